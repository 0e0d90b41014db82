"""The lobby: a guest gives a name and waits, and the host sets the table for the next game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from ipaddress import ip_address

from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Part, line
from ciaotui.rules.options import Rules
from ciaotui.rules.players import name_key
from ciaotui.table import commands as c
from ciaotui.table import words as says
from ciaotui.table.prompts import menu, seats, status, terms
from ciaotui.table.prompts.dialogs import closed, dialog, setting
from ciaotui.table.prompts.figures import figure_choice
from ciaotui.table.prompts.head_start import head_start_choice
from ciaotui.table.prompts.network import address_choices
from ciaotui.table.prompts.prompt import (
    Action,
    Choice,
    Confirmation,
    Kind,
    Prompt,
    Role,
    ScreenState,
    TextField,
)
from ciaotui.table.snapshot import HostView, Seat, Snapshot
from ciaotui.wording import Wording, rules_in_brief


def lobby_prompt(snapshot: Snapshot, screen: ScreenState) -> Prompt:
    if snapshot.host:
        choices = [*_host_choices(snapshot, snapshot.host, screen), *menu.copying(snapshot, screen)]
        return Prompt("host", Kind.LOBBY, line(tr("Your table")), choices=choices)
    lines = _company(snapshot)
    if snapshot.mine:
        start = (
            tr("The host starts the game.")
            if snapshot.has_host
            else tr("It starts when the seats are full.")
        )
        pick = figure_choice(screen, snapshot.seats[snapshot.mine[0]].chair)
        choices = [replace(pick, keys=("f",)), *menu.copying(snapshot, screen)]
        return Prompt("seated", Kind.LOBBY, line(tr("You are in!")), [line(start), *lines], choices)
    if not snapshot.has_free_seat:
        return Prompt("full", Kind.LOBBY, line(tr("Ciao Ciao")), [line(says.SEATS_TAKEN), *lines])
    sit = Choice(
        "sit", tr("Take a seat"), [replace(screen, is_only_watching=False)], ("s",), look="main"
    )
    return Prompt("watching", Kind.LOBBY, line(tr("Ciao Ciao")), lines, [sit])


def _company(snapshot: Snapshot) -> list[Line]:
    words = Wording(snapshot.players)
    rows = [
        line(f"{at + 1}. ", status.occupant(seat, words.name(at)))
        for at, seat in enumerate(snapshot.seats)
    ]
    rules = line(tr("We play {rules}.", rules=rules_in_brief(snapshot.rules)), style="dim")
    return [*rows, rules, *status.next_head_starts(snapshot)]


def _name_field(actions: Callable[[str], list[Action]], value: str = "") -> TextField:
    return TextField(tr("What is your name?"), tr("Sit down"), actions, value)


def join_dialog(snapshot: Snapshot, screen: ScreenState) -> Prompt | None:
    """It opens by itself for a guest who could sit down before the first game."""
    if snapshot.play or not snapshot.is_watcher or not snapshot.has_free_seat:
        return None
    if screen.is_only_watching or snapshot.seat_request_number:
        return None
    welcome = line(tr("Roll in secret, say a number, and be believed or fall."))
    watching = replace(screen, is_only_watching=True)
    watch = Choice("watch", tr("Just watch"), [watching], ("escape",), role=Role.SIDE)
    choices = seats.ways_back(snapshot, only_this_browsers=True)
    lines = [*(seats.lost_seats(snapshot) or [welcome]), *_company(snapshot)]
    field = _name_field(partial(_sit_or_ask, snapshot, screen))
    return Prompt("join", Kind.DIALOG, line(tr("Welcome!")), lines, [*choices, watch], field)


def _sit_or_ask(snapshot: Snapshot, screen: ScreenState, typed: str) -> list[Action]:
    for seat in snapshot.seats:
        if seat.kind == "guest" and name_key(seat.player.name) == name_key(typed):
            return [screen.opening(_same_person, seat)]
    return [c.Sit(typed)]


def _same_person(snapshot: Snapshot, screen: ScreenState, seat: Seat) -> Prompt | None:
    if snapshot.play:
        return None
    question = tr("Someone here is called {name} already. Is that you?", name=seat.player.name)
    choices = [
        Choice(
            "no", tr("No, I will use another name"), [closed(screen)], ("n", "escape"), look="main"
        ),
        Choice(
            "yes", tr("Yes, that is my seat"), [c.AskForSeat(seat.chair), closed(screen)], ("y",)
        ),
    ]
    return Prompt("same person", Kind.DIALOG, line(tr("Welcome!")), [line(question)], choices)


def _sit_here(snapshot: Snapshot, screen: ScreenState) -> Prompt:
    name = "" if snapshot.my_next_seats else screen.usual_name
    field = _name_field(lambda typed: [c.Sit(typed), screen.going_back()], name)
    return dialog(screen, "sit", tr("Sit here"), field=field)


def _with_rules(snapshot: Snapshot, rules: Rules) -> c.Command:
    return c.SetTerms(rules, snapshot.timer, snapshot.first_to)


def _rules(snapshot: Snapshot, screen: ScreenState) -> Prompt | None:
    if not snapshot.is_between_games:
        return None
    options = [terms.preset(snapshot.rules), *terms.rule_options(snapshot.rules)]
    choices = [setting(option, partial(_with_rules, snapshot), screen) for option in options]
    done = Choice("done", tr("Done"), [screen.going_back()])
    return dialog(screen, "rules", tr("Rules"), choices=[*choices, done])


def _timer(snapshot: Snapshot, screen: ScreenState) -> Choice:
    with_timer = partial(c.SetTerms, snapshot.rules, first_to=snapshot.first_to)
    return setting(terms.timer(snapshot.timer), with_timer, screen)


def change_the_table(snapshot: Snapshot, screen: ScreenState) -> Prompt | None:
    """The lobby again, between games."""
    if not snapshot.is_between_games:
        return None
    lines: list[Part] = []
    if snapshot.is_in_a_match:
        lines = [says.IN_A_MATCH]
        question = tr("Nobody wins it. You play on from its score.")
        asked = Confirmation(question, tr("End it"), tr("Play on"), tr("End the match?"))
        end = Choice("end", tr("End the match"), [c.EndMatch(), screen], confirmation=asked)
        choices = [_timer(snapshot, screen), end]
    else:
        choices = _seats_and_terms(snapshot, screen)
    choices.append(Choice("done", tr("Done"), [closed(screen)]))
    return dialog(screen, "change", tr("The next game"), lines, choices)


def _seats_and_terms(snapshot: Snapshot, screen: ScreenState) -> list[Choice]:
    choices = [_seat_choice(snapshot, screen, number) for number in range(len(snapshot.lineup))]
    if snapshot.has_free_seat:
        bot = c.AddBot(screen.usual_rival)
        detail = [tr("You can change its style.")]
        choices.append(Choice("bot", tr("Add a bot"), [bot], detail=detail))
        detail = [tr("Someone plays at this keyboard.")]
        choices.append(Choice("sit", tr("Sit here"), [screen.opening(_sit_here)], detail=detail))
    rules = setting(terms.preset(snapshot.rules), partial(_with_rules, snapshot), screen)
    with_match = partial(c.SetTerms, snapshot.rules, snapshot.timer)
    return [
        *choices,
        replace(rules, actions=[screen.opening(_rules)]),
        setting(terms.match(snapshot.first_to), with_match, screen),
        _timer(snapshot, screen),
        head_start_choice(snapshot, screen),
    ]


def _host_choices(snapshot: Snapshot, host: HostView, screen: ScreenState) -> list[Choice]:
    start = Choice("start", tr("Start"), [c.Start()], detail=[_advice(snapshot, host)])
    choices = [start, *_seats_and_terms(snapshot, screen), *address_choices(snapshot, screen)]
    choices.append(replace(menu.renew_invitation(), detail=[tr("The old code stops working.")]))
    return [replace(choice, typed=choice.typed or choice.id) for choice in choices]


def _seat_choice(snapshot: Snapshot, screen: ScreenState, number: int) -> Choice:
    seat = snapshot.lineup[number]
    words = Wording([each.player for each in snapshot.lineup])
    id = f"place {number + 1}"
    choice = Choice(id, "", [], detail=[tr("This seat can be renamed, moved or freed.")])
    if seat.player.bot:
        style = terms.bot_style(id, seat.player.bot)
        choice = setting(style, partial(c.ChangeBot, seat.chair), screen)
    return replace(
        choice,
        label=tr("Seat {number}", number=number + 1),
        actions=[screen.opening(seats.seat_dialog, seat.chair)],
        typed=str(number + 1),
        value=status.occupant(seat, words.name(number)),
    )


def _advice(snapshot: Snapshot, host: HostView) -> str:
    addresses = snapshot.addresses
    assert addresses
    if host.watchers:
        return tr(
            "Here without a seat: {watchers}. Once you start, they watch.", watchers=host.watchers
        )
    if any(seat.kind == "guest" for seat in snapshot.seats):
        return tr("The first seat moves first. Later arrivals watch.")
    if addresses.is_inside_wsl:
        return str(says.INSIDE_WSL)
    if ip_address(addresses.listening).is_loopback and addresses.address in (addresses.url or ""):
        return tr("Only this machine can reach the table. Pick another address, or use a tunnel.")
    if host.no_guest_yet:
        return tr(
            "Nobody yet? Phones need this same Wi-Fi, not a guest network. Let Python"
            " through the firewall, turn off any VPN, or try another address."
        )
    if addresses.url:
        return tr("Point each phone's camera at the code, and give a name. Then start.")
    return tr("Send friends the ssh line. Start when they are here.")
