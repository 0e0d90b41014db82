"""The lobby, where a guest gives a name and waits for the host."""

from dataclasses import replace
from functools import partial

from ciaotui.base.language import tr
from ciaotui.base.lines import Line, line
from ciaotui.rules.players import name_key
from ciaotui.table import commands as c
from ciaotui.table import words as says
from ciaotui.table.prompts import menu, seats, status, terms
from ciaotui.table.prompts.dialogs import closed
from ciaotui.table.prompts.looks import figure_choice
from ciaotui.table.prompts.prompt import (
    Action,
    Choice,
    Kind,
    Prompt,
    Role,
    ScreenState,
    TextField,
)
from ciaotui.table.snapshot import Seat, Snapshot
from ciaotui.wording import Wording, rules_in_brief


def lobby_prompt(snapshot: Snapshot, screen: ScreenState) -> Prompt:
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
    name = snapshot.club and snapshot.club.name
    sitting = c.Sit(name) if name else replace(screen, is_only_watching=False)
    sit = Choice(
        "sit",
        tr("Take a seat"),
        [sitting],
        ("s",),
        button_style="main",
    )
    return Prompt("watching", Kind.LOBBY, line(tr("Ciao Ciao")), lines, [sit])


def _company(snapshot: Snapshot) -> list[Line]:
    words = Wording(snapshot.players)
    rows = [
        line(f"{at + 1}. ", status.occupant(seat, words.name(at)))
        for at, seat in enumerate(snapshot.seats)
    ]
    rules = line(tr("We play {rules}.", rules=rules_in_brief(snapshot.rules)), style="dim")
    agreed = [
        line(f"{each.label}: {each.shown}", style="dim")
        for each in (terms.match(snapshot.first_to), terms.timer(snapshot.timer))
        if each.current
    ]
    return [*rows, rules, *agreed, *status.next_head_starts(snapshot)]


def join_dialog(snapshot: Snapshot, screen: ScreenState) -> Prompt | None:
    """It opens by itself for a guest who could sit down before the first game."""
    if snapshot.play or not snapshot.is_watcher or not snapshot.has_free_seat:
        return None
    if snapshot.club or screen.is_only_watching or snapshot.seat_request_number:
        return None
    welcome = line(tr("Roll in secret, say a number, and be believed or fall."))
    watching = replace(screen, is_only_watching=True)
    watch = Choice("watch", tr("Just watch"), [watching], ("escape",), role=Role.SIDE)
    choices = seats.ways_back(snapshot, only_this_browsers=True)
    lines = [*(seats.lost_seats(snapshot) or [welcome]), *_company(snapshot)]
    field = TextField(
        tr("What is your name?"), tr("Sit down"), partial(_sit_or_ask, snapshot, screen)
    )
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
            "no",
            tr("No, I will use another name"),
            [closed(screen)],
            ("n", "escape"),
            button_style="main",
        ),
        Choice(
            "yes", tr("Yes, that is my seat"), [c.AskForSeat(seat.chair), closed(screen)], ("y",)
        ),
    ]
    return Prompt("same person", Kind.DIALOG, line(tr("Welcome!")), [line(question)], choices)
