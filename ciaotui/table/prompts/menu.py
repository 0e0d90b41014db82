"""What can be done at a table besides playing."""

from dataclasses import replace

from ciaotui import locales
from ciaotui.base.language import tr
from ciaotui.base.lines import Part, Span, joined
from ciaotui.table import commands as c
from ciaotui.table.prompts import seats, status
from ciaotui.table.prompts.dialogs import closed, dialog, sending, to_copy
from ciaotui.table.prompts.network import address_choices
from ciaotui.table.prompts.prompt import (
    Choice,
    Confirmation,
    Field,
    Kind,
    Local,
    Medium,
    Prompt,
    Role,
    Show,
    Speak,
)
from ciaotui.table.snapshot import Snapshot
from ciaotui.table.words import REACTIONS

AT_ANY_TIME = ("queue", "react", "menu", "leave")
"""The ids of the side choices."""


def side_choices(snapshot: Snapshot, local: Local) -> list[Choice]:
    choices = [
        Choice(
            "menu",
            tr("Menu"),
            [local.opening(_menu)],
            ("tab", "f2"),
            typed="m",
            role=Role.SIDE,
            lasts=True,
        ),
        replace(leave(snapshot), keys=("escape",), typed="q", role=Role.SIDE),
    ]
    if snapshot.is_hosted and snapshot.mine:
        choices.insert(
            0, replace(_react(local), keys=("slash",), typed="/", role=Role.SIDE, lasts=True)
        )
    return choices


def closing_the_table() -> Confirmation:
    question = tr("Every guest is disconnected. The game is kept.")
    return Confirmation(question, tr("Close it"), tr("Stay"), tr("Close the table?"))


def leave(snapshot: Snapshot) -> Choice:
    confirmation = None
    everyone = (*snapshot.seats, *snapshot.lineup, *snapshot.queue)
    has_guests = any(seat.kind == "guest" for seat in everyone)
    if snapshot.host and (has_guests or snapshot.host.watchers):
        confirmation = closing_the_table()
    elif not snapshot.host and (snapshot.mine or snapshot.my_next_seats):
        is_kept = snapshot.mine and (snapshot.is_in_a_match or not snapshot.is_between_games)
        question = tr("Your seat is kept for you.") if is_kept else tr("Your seat is freed.")
        confirmation = Confirmation(question, tr("Leave"), tr("Stay"), tr("Leave the table?"))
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


def _menu(snapshot: Snapshot, local: Local) -> Prompt:
    choices = []
    if snapshot.host and snapshot.host.wanted_seats:
        choices.append(Choice("approve", tr("Someone asks for a seat"), [local.opening(_approve)]))
    choices.append(Choice("rules", tr("How to play"), [closed(local), Show.RULES]))
    if snapshot.is_hosted and snapshot.mine:
        choices.append(_react(local))
    choices += seats.own_choices(snapshot, local)
    if snapshot.finished_games and local.medium is Medium.PHONE:
        choices.append(Choice("replays", tr("Replays"), [closed(local), Show.REPLAYS]))
    if snapshot.host and not snapshot.is_between_games:
        choices.append(Choice("seats", tr("Seats"), [local.opening(seats.in_this_game)]))
    if snapshot.host and snapshot.is_hosted:
        choices.append(
            Choice("invitation", tr("Show the invitation"), [local.opening(_invitation)])
        )
        choices += [renew_invitation(), *address_choices(snapshot, local)]
    elif snapshot.is_hosted and not snapshot.is_watcher:
        choices.append(Choice("way back", tr("Your way back"), [local.opening(_copy_way_back)]))
    if local.medium is Medium.FULL_SCREEN:
        choices.append(Choice("settings", tr("Settings"), [closed(local), Show.SETTINGS]))
    else:
        choices.append(Choice("language", tr("Language"), [local.opening(_languages)]))
    return dialog(local, "menu", tr("Table"), choices=[*choices, leave(snapshot)])


def _languages(snapshot: Snapshot, local: Local) -> Prompt:
    choices = [
        Choice(code, locales.own_name(code), [closed(local), Speak(code)])
        for code in locales.codes()
    ]
    return dialog(local, "language", tr("Language"), choices=choices)


def _react(local: Local) -> Choice:
    return Choice("react", tr("React"), [local.opening(_reactions)])


def _reactions(snapshot: Snapshot, local: Local, seat: int | None = None) -> Prompt | None:
    if not snapshot.mine:
        return None
    if seat is None and len(snapshot.mine) > 1:
        people = [
            Choice(str(each), snapshot.players[each].name, [local.opening(_reactions, each)])
            for each in snapshot.mine
        ]
        return dialog(local, "who reacts", tr("React"), [tr("Who says it?")], people)
    speaker = snapshot.mine[0] if seat is None else seat
    choices = [
        Choice(str(number), text, [closed(local), c.React(speaker, number)])
        for number, text in enumerate(REACTIONS)
    ]
    return dialog(local, "reactions", tr("React"), choices=choices)


def _approve_or_decline(number: str) -> c.Command:
    return c.Approve(number) if number else c.Decline()


def _approve(snapshot: Snapshot, local: Local) -> Prompt | None:
    request = status.seat_wanted(snapshot)
    if not request:
        return None
    warning = tr("They will see its rolls, and its old code will end.")
    how = tr("If it is really them, type the number on their screen. To refuse, just press Enter.")
    field = Field(how, tr("Done"), sending(_approve_or_decline, local))
    return dialog(local, "approve", tr("A seat"), [joined([request, warning])], field=field)


def _invitation(snapshot: Snapshot, local: Local) -> Prompt:
    shown = dialog(local, "invitation", tr("The invitation"), status.invitation(snapshot))
    choices = [*copying(snapshot, local), *shown.choices]
    return replace(shown, kind=Kind.INVITATION, choices=choices)


def copying(snapshot: Snapshot, local: Local) -> list[Choice]:
    """The choice to copy one's link. Only the full screen needs it, as it has the mouse."""
    if local.medium is not Medium.FULL_SCREEN or not (snapshot.host or snapshot.mine):
        return []
    opened = local.opening(_copy_invitation if snapshot.host else _copy_way_back)
    return [Choice("copy", tr("Copy or select"), [opened], ("c",), role=Role.SIDE)]


def _copy_invitation(snapshot: Snapshot, local: Local) -> Prompt:
    addresses = snapshot.addresses
    assert addresses and snapshot.host
    ssh = addresses.ssh(snapshot.host.invitation)
    link = addresses.link(snapshot.host.invitation)
    more: list[Part] = [tr("For friends with ssh:"), ssh] if link else []
    more.append(Span(tr("Host key {host_key}", host_key=addresses.host_key), "dim"))
    return to_copy(local, "copy invitation", tr("The invitation"), link or ssh, more)


def _copy_way_back(snapshot: Snapshot, local: Local) -> Prompt:
    assert snapshot.addresses and snapshot.code
    link = snapshot.addresses.link(snapshot.code)
    if link and local.medium is Medium.PHONE:
        warning = tr("Keep this link to yourself. It opens your seat anywhere.")
        return to_copy(local, "way back", tr("Your way back"), link, [warning])
    ssh = snapshot.addresses.ssh(snapshot.code)
    more = [tr("Keep it to yourself. This fetches the log:"), f"{ssh} log > game.json"]
    return to_copy(local, "way back", tr("Your way back"), ssh, more)
