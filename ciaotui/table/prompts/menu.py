"""What can be done at a table besides playing."""

from dataclasses import replace

from ciaotui import locales
from ciaotui.auditing.ending import fingerprint_note
from ciaotui.base.language import tr
from ciaotui.base.lines import Part, Span, joined
from ciaotui.rules.game import Game
from ciaotui.table import commands as c
from ciaotui.table.prompts import seats, status
from ciaotui.table.prompts.dialogs import closed, dialog, sending, to_copy
from ciaotui.table.prompts.network import address_choices
from ciaotui.table.prompts.prompt import (
    Choice,
    Confirmation,
    Kind,
    Medium,
    Prompt,
    Role,
    ScreenState,
    Show,
    Speak,
    TextField,
)
from ciaotui.table.snapshot import Snapshot
from ciaotui.table.words import REACTIONS

AT_ANY_TIME = ("queue", "react", "menu", "leave", "games")
"""The ids of the side choices."""


def side_choices(snapshot: Snapshot, screen: ScreenState) -> list[Choice]:
    choices = [
        Choice(
            "menu",
            tr("Menu"),
            [screen.opening(_menu)],
            ("tab", "f2"),
            typed="m",
            role=Role.SIDE,
            valid_on_next_prompt=True,
        ),
        replace(leave(snapshot, screen), keys=("escape",), typed="q", role=Role.SIDE),
    ]
    if snapshot.is_hosted and snapshot.mine:
        choices.insert(
            0,
            replace(
                _react(screen),
                keys=("slash",),
                typed="/",
                role=Role.SIDE,
                valid_on_next_prompt=True,
            ),
        )
    return choices


def closing_the_table() -> Confirmation:
    question = tr("Every guest is disconnected. The game is kept.")
    return Confirmation(question, tr("Close it"), tr("Stay"), tr("Close the table?"))


def leave(snapshot: Snapshot, screen: ScreenState) -> Choice:
    if snapshot.club:
        waiting = snapshot.club.turns_waiting
        label = f"{tr('Games')} ({waiting})" if waiting else tr("Games")
        return Choice("games", label, [closed(screen), c.Leave()], valid_on_next_prompt=True)
    confirmation = None
    everyone = (*snapshot.seats, *snapshot.lineup, *snapshot.queue)
    has_guests = any(seat.kind == "guest" for seat in everyone)
    if snapshot.keyboard and snapshot.host and (has_guests or snapshot.host.watchers):
        confirmation = closing_the_table()
    elif not snapshot.keyboard and (snapshot.mine or snapshot.my_next_seats):
        is_kept = snapshot.mine and (snapshot.is_in_a_match or not snapshot.is_between_games)
        question = tr("Your seat is kept for you.") if is_kept else tr("Your seat is freed.")
        confirmation = Confirmation(question, tr("Leave"), tr("Stay"), tr("Leave the table?"))
    elif (
        snapshot.keyboard and not snapshot.is_between_games and screen.medium is Medium.FULL_SCREEN
    ):
        question = tr("It is saved, and you can go on with it later.")
        confirmation = Confirmation(question, tr("Leave"), tr("Stay"), tr("Leave the game?"))
    return Choice("leave", tr("Leave"), [c.Leave()], confirmation=confirmation)


def renew_invitation() -> Choice:
    question = tr("The old code stops working, and watchers leave. Players keep their seats.")
    return Choice(
        "renew",
        tr("New invitation"),
        [c.NewInvitation()],
        confirmation=Confirmation(
            question, tr("Make a new one"), tr("Cancel"), tr("New invitation")
        ),
    )


def _menu(snapshot: Snapshot, screen: ScreenState) -> Prompt:
    choices = []
    if snapshot.keyboard and snapshot.keyboard.wanted_seats:
        choices.append(Choice("approve", tr("Someone asks for a seat"), [screen.opening(_approve)]))
    choices.append(Choice("rules", tr("How to play"), [closed(screen), Show.RULES]))
    if snapshot.is_hosted and snapshot.mine:
        choices.append(_react(screen))
    choices += seats.own_choices(snapshot, screen)
    if snapshot.finished_games and screen.medium is Medium.PHONE:
        choices.append(Choice("replays", tr("Replays"), [closed(screen), Show.REPLAYS]))
    if snapshot.keyboard and not snapshot.is_between_games:
        choices.append(Choice("seats", tr("Seats"), [screen.opening(seats.in_this_game)]))
    if snapshot.host and snapshot.is_hosted:
        showing = Choice("invitation", tr("Show the invitation"), [screen.opening(_invitation)])
        choices.append(
            sending_the_invitation(snapshot, screen) if screen.medium is Medium.PHONE else showing
        )
        choices += [renew_invitation(), *address_choices(snapshot, screen)]
    if snapshot.club:
        choices += snapshot.club.menu(snapshot, screen)
    elif snapshot.code and not snapshot.is_watcher:
        choices.append(Choice("way back", tr("Your way back"), [screen.opening(_copy_way_back)]))
    if snapshot.play and snapshot.play.ending:
        opened = screen.opening(_fingerprint, snapshot.play.ending.game)
        choices.append(Choice("fingerprint", tr("Fingerprint"), [opened]))
    choices.append(preferences(screen))
    return dialog(screen, "menu", tr("Table"), choices=[*choices, leave(snapshot, screen)])


def preferences(screen: ScreenState) -> Choice:
    if screen.medium is Medium.FULL_SCREEN:
        return Choice("settings", tr("Settings"), [closed(screen), Show.SETTINGS])
    return Choice("language", tr("Language"), [screen.opening(_languages)])


def _fingerprint(snapshot: Snapshot, screen: ScreenState, game: Game) -> Prompt:
    return dialog(screen, "fingerprint", tr("The fingerprint"), fingerprint_note(game))


def _languages(snapshot: Snapshot, screen: ScreenState) -> Prompt:
    choices = [
        Choice(code, locales.own_name(code), [closed(screen), Speak(code)])
        for code in locales.codes()
    ]
    return dialog(screen, "language", tr("Language"), choices=choices)


def _react(screen: ScreenState) -> Choice:
    return Choice("react", tr("React"), [screen.opening(_reactions)])


def _reactions(snapshot: Snapshot, screen: ScreenState, seat: int | None = None) -> Prompt | None:
    if not snapshot.mine:
        return None
    if seat is None and len(snapshot.mine) > 1:
        people = [
            Choice(str(each), snapshot.players[each].name, [screen.opening(_reactions, each)])
            for each in snapshot.mine
        ]
        return dialog(screen, "who reacts", tr("React"), [tr("Who says it?")], people)
    speaker = snapshot.mine[0] if seat is None else seat
    choices = [
        Choice(str(number), text, [closed(screen), c.React(speaker, number)])
        for number, text in enumerate(REACTIONS)
    ]
    return dialog(screen, "reactions", tr("React"), choices=choices)


def _approve_or_decline(number: str) -> c.Command:
    return c.Approve(number) if number else c.Decline()


def _approve(snapshot: Snapshot, screen: ScreenState) -> Prompt | None:
    request = status.seat_wanted(snapshot)
    if not request:
        return None
    warning = tr("They will see its rolls, and its old code will end.")
    how = tr("If it is really them, type the number on their screen. To refuse, just press Enter.")
    field = TextField(how, tr("Done"), sending(_approve_or_decline, screen))
    return dialog(screen, "approve", tr("A seat"), [joined([request, warning])], field=field)


def _invitation(snapshot: Snapshot, screen: ScreenState) -> Prompt:
    shown = dialog(screen, "invitation", tr("The invitation"), status.invitation(snapshot))
    choices = [*copying(snapshot, screen), *shown.choices]
    return replace(shown, kind=Kind.INVITATION, choices=choices)


def copying(snapshot: Snapshot, screen: ScreenState) -> list[Choice]:
    """The choice to copy one's link. Only the full screen needs it, as it has the mouse."""
    has_a_link = snapshot.is_hosted and (snapshot.host or snapshot.mine)
    if screen.medium is not Medium.FULL_SCREEN or not has_a_link:
        return []
    opened = screen.opening(_copy_invitation if snapshot.host else _copy_way_back)
    return [Choice("copy", tr("Copy or select"), [opened], ("c",), role=Role.SIDE)]


def sending_the_invitation(snapshot: Snapshot, screen: ScreenState) -> Choice:
    assert snapshot.addresses and snapshot.host
    return Choice(
        "send",
        tr("Send the invitation"),
        [screen.opening(_copy_invitation)],
        button_style="main wide",
        to_share=snapshot.addresses.link(snapshot.host.invitation) or "",
    )


def _copy_invitation(snapshot: Snapshot, screen: ScreenState) -> Prompt:
    addresses = snapshot.addresses
    assert addresses and snapshot.host
    ssh = addresses.ssh(snapshot.host.invitation)
    link = addresses.link(snapshot.host.invitation)
    more: list[Part] = [tr("For friends with ssh:"), ssh] if link else []
    more.append(Span(tr("Host key {host_key}", host_key=addresses.host_key), "dim"))
    return to_copy(screen, "copy invitation", tr("The invitation"), link or ssh, more)


def _copy_way_back(snapshot: Snapshot, screen: ScreenState) -> Prompt:
    assert snapshot.addresses and snapshot.code
    link = snapshot.addresses.link(snapshot.code)
    if link and screen.medium is Medium.PHONE:
        warning = tr("Keep this link to yourself. It opens your seat anywhere.")
        return to_copy(screen, "way back", tr("Your way back"), link, [warning])
    ssh = snapshot.addresses.ssh(snapshot.code)
    more = [tr("Keep it to yourself. This fetches the log:"), f"{ssh} log > game.json"]
    return to_copy(screen, "way back", tr("Your way back"), ssh, more)
