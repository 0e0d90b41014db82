"""The setup: the host says who plays the next game, and on which terms."""

from dataclasses import replace
from functools import partial
from ipaddress import ip_address

from ciaotui.base.language import tr
from ciaotui.base.lines import Part, line
from ciaotui.rules.options import MIN_SEATS, Rules
from ciaotui.table import commands as c
from ciaotui.table import words as says
from ciaotui.table.prompts import menu, seats, terms
from ciaotui.table.prompts.dialogs import closed, dialog, setting
from ciaotui.table.prompts.head_start import head_start_choice
from ciaotui.table.prompts.network import address_choices
from ciaotui.table.prompts.prompt import (
    Choice,
    Confirmation,
    Kind,
    Medium,
    Prompt,
    ScreenState,
    TextField,
)
from ciaotui.table.snapshot import HostView, Snapshot


def setup_prompt(snapshot: Snapshot, host: HostView, screen: ScreenState) -> Prompt:
    can_start = len(snapshot.lineup) >= MIN_SEATS
    advice = _advice(snapshot, host)
    start = Choice("start", tr("Start"), [c.Start()], detail=[advice], button_style="wide")
    choices = [replace(start, button_style="main wide") if can_start else start]
    if screen.medium is Medium.PHONE:
        sending = menu.sending_the_invitation(snapshot, screen)
        choices.append(replace(sending, button_style="wide") if can_start else sending)
    choices += [*_seats_and_terms(snapshot, screen), *address_choices(snapshot, screen)]
    if snapshot.is_hosted:
        choices.append(replace(menu.renew_invitation(), detail=[tr("The old code stops working.")]))
    choices = [replace(choice, typed=choice.typed or choice.id) for choice in choices]
    return Prompt(
        "host",
        Kind.LOBBY,
        line(tr("Your table")),
        choices=[*choices, *menu.copying(snapshot, screen)],
    )


def _new_person(snapshot: Snapshot, screen: ScreenState) -> Prompt:
    name = "" if snapshot.my_next_seats else screen.usual_name
    field = TextField(
        tr("Who sits here?"),
        tr("Sit down"),
        lambda typed: [c.Sit(typed), screen.going_back()],
        name,
    )
    return dialog(screen, "sit", tr("Add a player"), field=field)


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
    """The setup again, between games."""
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


def _more_seats(snapshot: Snapshot, screen: ScreenState) -> list[Choice]:
    if not snapshot.has_free_seat:
        return []
    bot = c.AddBot(screen.usual_rival)
    choices = [Choice("bot", tr("Add a bot"), [bot], detail=[tr("You can change its style.")])]
    if snapshot.keyboard:
        detail = [tr("Someone plays at this keyboard.")]
        choices.append(
            Choice("sit", tr("Add a player"), [screen.opening(_new_person)], detail=detail)
        )
    if screen.can_invite and not snapshot.is_hosted:
        detail = [tr("Someone scans a code or connects over SSH, and sits down after the others.")]
        choices.append(
            Choice("invite", tr("Add a phone or SSH"), [c.InviteGuests()], detail=detail)
        )
    return choices


def _seats_and_terms(snapshot: Snapshot, screen: ScreenState) -> list[Choice]:
    choices = [seats.seat_row(snapshot, screen, number) for number in range(len(snapshot.lineup))]
    choices += _more_seats(snapshot, screen)
    rules = setting(terms.preset(snapshot.rules), partial(_with_rules, snapshot), screen)
    choices.append(replace(rules, actions=[screen.opening(_rules)]))
    with_match = partial(c.SetTerms, snapshot.rules, snapshot.timer)
    choices.append(setting(terms.match(snapshot.first_to), with_match, screen))
    if snapshot.is_hosted:
        choices.append(_timer(snapshot, screen))
    return [*choices, head_start_choice(snapshot, screen)]


def _advice(snapshot: Snapshot, host: HostView) -> str:
    addresses = snapshot.addresses
    if not addresses:
        return tr("The first seat moves first.")
    if host.watchers:
        return tr(
            "Here without a seat: {watchers}. Once you start, they watch.", watchers=host.watchers
        )
    if any(seat.kind == "guest" and not seat.is_mine for seat in snapshot.seats):
        return tr("The first seat moves first. Later arrivals watch.")
    if not snapshot.keyboard:
        return tr("Send friends the invitation. Start when they have sat down.")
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
