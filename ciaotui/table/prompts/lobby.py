"""The lobby: a guest gives a name and waits, and the host sets the table for the next game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from ipaddress import ip_address

from ciaotui.audit.wording import Wording, rules_in_brief
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Part, line
from ciaotui.rules.options import Rules
from ciaotui.rules.players import as_seen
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
    Field,
    Kind,
    Local,
    Prompt,
    Role,
)
from ciaotui.table.snapshot import HostView, Seat, Snapshot


def lobby_prompt(snapshot: Snapshot, local: Local) -> Prompt:
    if snapshot.host:
        choices = [*_host_choices(snapshot, snapshot.host, local), *menu.copying(snapshot, local)]
        return Prompt("host", Kind.LOBBY, line(tr("Your table")), choices=choices)
    lines = _company(snapshot)
    if snapshot.mine:
        start = (
            tr("The host starts the game.")
            if snapshot.has_host
            else tr("It starts when the seats are full.")
        )
        pick = figure_choice(local, snapshot.seats[snapshot.mine[0]].chair)
        choices = [replace(pick, keys=("f",)), *menu.copying(snapshot, local)]
        return Prompt("seated", Kind.LOBBY, line(tr("You are in!")), [line(start), *lines], choices)
    if not snapshot.has_free_seat:
        return Prompt("full", Kind.LOBBY, line(tr("Ciao Ciao")), [line(says.SEATS_TAKEN), *lines])
    sit = Choice("sit", tr("Take a seat"), [replace(local, is_only_watching=False)], ("s",))
    return Prompt("watching", Kind.LOBBY, line(tr("Ciao Ciao")), lines, [sit])


def _company(snapshot: Snapshot) -> list[Line]:
    words = Wording(snapshot.players)
    rows = [
        line(f"{at + 1}. ", status.occupant(seat, words.name(at)))
        for at, seat in enumerate(snapshot.seats)
    ]
    rules = line(tr("We play {rules}.", rules=rules_in_brief(snapshot.rules)), style="dim")
    return [*rows, rules, *status.next_head_starts(snapshot)]


def _name_field(actions: Callable[[str], list[Action]], value: str = "") -> Field:
    return Field(tr("What is your name?"), tr("Sit down"), actions, value)


def join_dialog(snapshot: Snapshot, local: Local) -> Prompt | None:
    """It opens by itself for a guest who could sit down before the first game."""
    if snapshot.play or not snapshot.is_watcher or not snapshot.has_free_seat:
        return None
    if local.is_only_watching or snapshot.seat_request_number:
        return None
    welcome = line(tr("Roll in secret, say a number, and be believed or fall."))
    watching = replace(local, is_only_watching=True)
    watch = Choice("watch", tr("Just watch"), [watching], ("escape",), role=Role.SIDE)
    choices = seats.ways_back(snapshot, only_this_browsers=True)
    lines = [*(seats.lost_seats(snapshot) or [welcome]), *_company(snapshot)]
    field = _name_field(partial(_sit_or_ask, snapshot, local))
    return Prompt("join", Kind.DIALOG, line(tr("Welcome!")), lines, [*choices, watch], field)


def _sit_or_ask(snapshot: Snapshot, local: Local, typed: str) -> list[Action]:
    for seat in snapshot.seats:
        if seat.kind == "guest" and as_seen(seat.player.name) == as_seen(typed):
            return [local.opening(_same_person, seat)]
    return [c.Sit(typed)]


def _same_person(snapshot: Snapshot, local: Local, seat: Seat) -> Prompt | None:
    if snapshot.play:
        return None
    question = tr("Someone here is called {name} already. Is that you?", name=seat.player.name)
    choices = [
        Choice("no", tr("No, I will use another name"), [closed(local)], ("n", "escape")),
        Choice(
            "yes", tr("Yes, that is my seat"), [c.AskForSeat(seat.chair), closed(local)], ("y",)
        ),
    ]
    return Prompt("same person", Kind.DIALOG, line(tr("Welcome!")), [line(question)], choices)


def _sit_here(snapshot: Snapshot, local: Local) -> Prompt:
    name = "" if snapshot.my_next_seats else local.usual_name
    field = _name_field(lambda typed: [c.Sit(typed), local.going_back()], name)
    return dialog(local, "sit", tr("Sit here"), field=field)


def _with_rules(snapshot: Snapshot, rules: Rules) -> c.Command:
    return c.SetTerms(rules, snapshot.timer, snapshot.first_to)


def _rules(snapshot: Snapshot, local: Local) -> Prompt | None:
    if not snapshot.is_between_games:
        return None
    options = [terms.preset(snapshot.rules), *terms.rule_options(snapshot.rules)]
    choices = [setting(option, partial(_with_rules, snapshot), local) for option in options]
    done = Choice("done", tr("Done"), [local.going_back()])
    return dialog(local, "rules", tr("Rules"), choices=[*choices, done])


def _timer(snapshot: Snapshot, local: Local) -> Choice:
    with_timer = partial(c.SetTerms, snapshot.rules, first_to=snapshot.first_to)
    return setting(terms.timer(snapshot.timer), with_timer, local)


def change_the_table(snapshot: Snapshot, local: Local) -> Prompt | None:
    """The lobby again, between games."""
    if not snapshot.is_between_games:
        return None
    lines: list[Part] = []
    if snapshot.is_in_a_match:
        lines = [says.IN_A_MATCH]
        question = tr("Nobody wins it. You play on from its score.")
        asked = Confirmation(question, tr("End it"), tr("Play on"), tr("End the match?"))
        end = Choice("end", tr("End the match"), [c.EndMatch(), local], confirmation=asked)
        choices = [_timer(snapshot, local), end]
    else:
        choices = _seats_and_terms(snapshot, local)
    choices.append(Choice("done", tr("Done"), [closed(local)]))
    return dialog(local, "change", tr("The next game"), lines, choices)


def _seats_and_terms(snapshot: Snapshot, local: Local) -> list[Choice]:
    choices = [_seat_choice(snapshot, local, number) for number in range(len(snapshot.lineup))]
    if snapshot.has_free_seat:
        bot = c.AddBot(local.usual_rival)
        detail = [tr("You can change its style.")]
        choices.append(Choice("bot", tr("Add a bot"), [bot], detail=detail))
        detail = [tr("Someone plays at this keyboard.")]
        choices.append(Choice("sit", tr("Sit here"), [local.opening(_sit_here)], detail=detail))
    rules = setting(terms.preset(snapshot.rules), partial(_with_rules, snapshot), local)
    with_match = partial(c.SetTerms, snapshot.rules, snapshot.timer)
    return [
        *choices,
        replace(rules, actions=[local.opening(_rules)]),
        setting(terms.match(snapshot.first_to), with_match, local),
        _timer(snapshot, local),
        head_start_choice(snapshot, local),
    ]


def _host_choices(snapshot: Snapshot, host: HostView, local: Local) -> list[Choice]:
    start = Choice("start", tr("Start"), [c.Start()], detail=[_advice(snapshot, host)])
    choices = [start, *_seats_and_terms(snapshot, local), *address_choices(snapshot, local)]
    choices.append(replace(menu.renew_invitation(), detail=[tr("The old code stops working.")]))
    return [replace(choice, typed=choice.typed or choice.id) for choice in choices]


def _seat_choice(snapshot: Snapshot, local: Local, number: int) -> Choice:
    seat = snapshot.lineup[number]
    words = Wording([each.player for each in snapshot.lineup])
    id = f"place {number + 1}"
    choice = Choice(id, "", [], detail=[tr("This seat can be renamed, moved or freed.")])
    if seat.player.bot:
        style = terms.bot_style(id, seat.player.bot)
        choice = setting(style, partial(c.ChangeBot, seat.chair), local)
    return replace(
        choice,
        label=tr("Seat {number}", number=number + 1),
        actions=[local.opening(seats.seat_dialog, seat.chair)],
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
    if host.is_lonely:
        return tr(
            "Nobody yet? Phones need this same Wi-Fi, not a guest network. Let Python"
            " through the firewall, turn off any VPN, or try another address."
        )
    if addresses.url:
        return tr("Point each phone's camera at the code, and give a name. Then start.")
    return tr("Send friends the ssh line. Start when they are here.")
