"""The front page: a member's games, those that wait for them first."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from ciaotui.base.language import Phrase, tr, tr_n
from ciaotui.base.lines import Line, Part, joined, line, sentence
from ciaotui.base.text import comma, listing
from ciaotui.bots.rivals import bot_note, rival_name
from ciaotui.bots.styles import STYLES
from ciaotui.features.hosting.club import commands as cc
from ciaotui.features.hosting.club import limits
from ciaotui.features.hosting.club import words as says
from ciaotui.features.hosting.club.records import TableSummary
from ciaotui.features.hosting.club.store import Member, Store
from ciaotui.log.text.writing import write_text
from ciaotui.table import commands as c
from ciaotui.table.prompts import menu
from ciaotui.table.prompts.dialogs import closed, dialog, to_copy
from ciaotui.table.prompts.prompt import (
    Choice,
    Kind,
    Medium,
    Prompt,
    Role,
    ScreenState,
    Show,
    TextField,
)
from ciaotui.table.snapshot import Snapshot
from ciaotui.wording import Wording

_SHOWN_GAMES = 3
_DAY = 24 * 3600


class ListedTable(NamedTuple):
    id: int
    is_my_turn: bool
    seat: int | None
    summary: TableSummary


class ListedGame(NamedTuple):
    id: str
    seat: int
    summary: TableSummary
    table: int | None
    """Where it was played, if the member still has a seat there."""


class Listing(NamedTuple):
    tables: Sequence[ListedTable] = ()
    games: Sequence[ListedGame] = ()

    @property
    def turns_waiting(self) -> int:
        return sum(table.is_my_turn for table in self.tables)


def listing_for(store: Store, member: int) -> Listing:
    """A row that is damaged hides no other."""
    tables = []
    for table, status, seat, summary in store.open_tables(member):
        with suppress(ValueError):
            tables.append(
                ListedTable(
                    table, status == "turn", seat, TableSummary.model_validate_json(summary)
                )
            )
    games = []
    for game, seat, summary, played_at in store.finished_games(member, limits.LISTED_GAMES):
        with suppress(ValueError):
            games.append(
                ListedGame(game, seat, TableSummary.model_validate_json(summary), played_at)
            )
    return Listing(tables, games)


def _nudge_text(snapshot: Snapshot, screen: ScreenState, text: str) -> Prompt:
    return to_copy(screen, "nudge", tr("A nudge"), text)


def nudge(snapshot: Snapshot, screen: ScreenState, table: int, name: str) -> Choice:
    """Its link has no code. It opens the table only in a browser that the club knows."""
    assert snapshot.addresses
    link = snapshot.addresses.link(f"table-{table}")
    text = tr("{name}, it is your turn at Ciao Ciao! {link}", name=name, link=link)
    return Choice(
        f"nudge {table}",
        tr("Send {name} a nudge", name=name),
        [screen.opening(_nudge_text, text)],
        to_share=text,
        valid_on_next_prompt=True,
    )


def _what_waits(table: ListedTable, words: Wording) -> Part:
    summary = table.summary
    if summary.stage == "lobby":
        return tr("Your table is ready to start.")
    if summary.stage == "over":
        return tr("The next game waits for you.")
    if summary.claim:
        return sentence(
            "{name} says {claim}. Do you believe it?",
            name=words.name(summary.mover),
            claim=summary.claim,
        )
    others = [seat for seat in range(len(summary.players)) if seat != table.seat]
    return sentence("Your roll, against {names}.", names=words.several(others))


def _whom_it_waits_for(table: ListedTable, words: Wording, now: float) -> Part:
    summary = table.summary
    if table.seat in summary.stand_ins:
        return tr("A bot plays for you, until you come back.")
    if not summary.waiting_for:
        return (
            tr("Nobody has sat down yet.") if summary.stage == "lobby" else tr("The game goes on.")
        )
    waiting = sentence("Waiting for {names}.", names=words.several(summary.waiting_for))
    days = int((now - summary.since) // _DAY)
    return (
        joined([waiting, tr_n("For {count} day.", "For {count} days.", days)])
        if days > 0
        else waiting
    )


def _standing(summary: TableSummary, words: Wording) -> Line:
    if not summary.across:
        return words.several(range(len(summary.players)))
    each = (line(words.name(seat), f" {count}") for seat, count in enumerate(summary.across))
    return sentence("Across: {counts}", counts=joined(each, comma()))


def _table_rows(
    table: ListedTable, snapshot: Snapshot, screen: ScreenState, now: float
) -> list[Choice]:
    summary = table.summary
    words = Wording(summary.players)
    row = Choice(
        f"table {table.id}",
        _what_waits(table, words) if table.is_my_turn else _whom_it_waits_for(table, words, now),
        [cc.GoToTable(table.id)],
        detail=[_standing(summary, words)],
        button_style="row main" if table.is_my_turn else "row",
        valid_on_next_prompt=True,
    )
    if table.is_my_turn or not summary.waiting_for:
        return [row]
    name = words.names[summary.waiting_for[-1]]
    return [row, replace(nudge(snapshot, screen, table.id, name), button_style="row")]


def _game_row(game: ListedGame, screen: ScreenState) -> Choice:
    summary = game.summary
    words = Wording(summary.players)
    if game.seat in summary.winners:
        others = [seat for seat in range(len(summary.players)) if seat != game.seat]
        result = sentence("You won against {names}. Who lied?", names=words.several(others))
    else:
        result = sentence("{names} won. Who lied?", names=words.several(summary.winners))
    return Choice(
        f"game {game.id}",
        result,
        [cc.OpenGame(game.id), screen.opening(_finished_game, game.table)],
        detail=[f"{datetime.fromtimestamp(summary.since):%Y-%m-%d}", listing(words.names)],
        button_style="row",
        valid_on_next_prompt=True,
    )


def _as_text(snapshot: Snapshot, screen: ScreenState) -> Prompt | None:
    if not snapshot.finished_games:
        return None
    return to_copy(
        screen, "as text", tr("The game as text"), write_text(snapshot.finished_games[-1])
    )


def _finished_game(snapshot: Snapshot, screen: ScreenState, table: int | None) -> Prompt | None:
    if not snapshot.finished_games:
        return None
    game = snapshot.finished_games[-1]
    choices = [Choice("replay", tr("The replay and the audit"), [Show.REPLAY])]
    if screen.medium is Medium.PHONE:
        choices.append(Choice("log", tr("Download the log"), [Show.LOG]))
    choices.append(Choice("text", tr("The game as text"), [screen.opening(_as_text)]))
    if table is not None:
        choices.append(
            Choice(
                "table", tr("To its table, for a rematch"), [closed(screen), cc.GoToTable(table)]
            )
        )
    result = Wording(game.start.players).result(game.board)
    return dialog(screen, f"finished {game.start.id}", tr("A finished game"), [result], choices)


def _earlier_games(snapshot: Snapshot, screen: ScreenState, games: Sequence[ListedGame]) -> Prompt:
    return dialog(
        screen, "earlier", tr("Earlier games"), choices=[_game_row(each, screen) for each in games]
    )


def _under(heading: str, rows: list[Choice]) -> list[Choice]:
    return [replace(rows[0], heading=heading), *rows[1:]] if rows else []


def _rows(found: Listing, snapshot: Snapshot, screen: ScreenState, now: float) -> list[Choice]:
    mine: list[Choice] = []
    others: list[Choice] = []
    for table in sorted(found.tables, key=lambda each: each.summary.since):
        (mine if table.is_my_turn else others).extend(_table_rows(table, snapshot, screen, now))
    games = [_game_row(each, screen) for each in found.games[:_SHOWN_GAMES]]
    if earlier := found.games[_SHOWN_GAMES:]:
        opened = screen.opening(_earlier_games, earlier)
        games.append(Choice("earlier", tr("Earlier games"), [opened], button_style="row"))
    return [
        *_under(tr("Your turn"), mine),
        *_under(tr("Waiting"), others),
        *_under(tr("Finished"), games),
    ]


def _personal_link(snapshot: Snapshot, screen: ScreenState) -> Prompt:
    assert snapshot.addresses and snapshot.code
    lines = [
        tr("It makes any browser yours, so keep it to yourself. In a terminal:"),
        snapshot.addresses.ssh(snapshot.code),
    ]
    link = snapshot.addresses.link(snapshot.code) or ""
    return to_copy(screen, "personal link", tr("Your personal link"), link, lines)


def personal_link(screen: ScreenState) -> Choice:
    return Choice("personal link", tr("Your personal link"), [screen.opening(_personal_link)])


def _rivals(snapshot: Snapshot, screen: ScreenState) -> Prompt:
    choices = [
        Choice(
            style,
            rival_name(style),
            [cc.PickRival(style), closed(screen)],
            detail=[bot_note(style)],
        )
        for style in STYLES
    ]
    return dialog(screen, "rivals", tr("Bot"), choices=choices)


def _menu(snapshot: Snapshot, screen: ScreenState, member: Member) -> Prompt:
    choices = [
        personal_link(screen),
        Choice("rules", tr("How to play"), [closed(screen), Show.RULES]),
    ]
    if member.invited_to is None:
        choices.append(
            Choice("rival", tr("Bot"), [screen.opening(_rivals)], value=rival_name(member.rival))
        )
    return dialog(screen, "member", member.name, choices=[*choices, menu.preferences(screen)])


def _leave() -> Choice:
    return Choice("leave", tr("Leave"), [c.Leave()], ("escape",), role=Role.SIDE)


def asking_for_a_name() -> Prompt:
    welcome = line(tr("Roll in secret, say a number, and be believed or fall."))
    field = TextField(tr("What is your name?"), tr("Join"), lambda typed: [cc.GiveName(typed)])
    asked = Prompt("join", Kind.DIALOG, line(tr("Welcome!")), [welcome], [_leave()], field)
    return Prompt("nameless", Kind.FRONT_PAGE, line(tr("Ciao Ciao")), dialog=asked)


def asking_to_switch(own: str, other: str, screen: ScreenState) -> Prompt:
    question = tr(
        "That is the personal link of {other}, and this browser belongs to {own}. If you switch,"
        " only the personal link of {own} leads back.",
        own=own,
        other=other,
    )
    choices = [
        Choice(
            "stay",
            tr("Stay {name}", name=own),
            [cc.SwitchMember(is_wanted=False)],
            button_style="row main",
        ),
        replace(personal_link(screen), button_style="row"),
        Choice(
            "switch",
            tr("Switch to {name}", name=other),
            [cc.SwitchMember(is_wanted=True)],
            button_style="row",
        ),
    ]
    return Prompt("switch", Kind.FRONT_PAGE, line(tr("Ciao Ciao")), [line(question)], choices)


def _without_games(member: Member, snapshot: Snapshot, screen: ScreenState) -> list[Line]:
    assert snapshot.addresses and snapshot.code
    if member.invited_to is not None:
        return [line(says.MEMBERS_ONLY)]
    way_back = line(says.KEEP_YOUR_LINK)
    if screen.medium is not Medium.PHONE:
        way_back = joined([tr("To come back:"), snapshot.addresses.ssh(snapshot.code)])
    return [line(tr("You have no games yet.")), way_back]


def front_page(
    member: Member,
    found: Listing,
    news: Phrase | None,
    now: float,
    snapshot: Snapshot,
    screen: ScreenState,
) -> Prompt:
    lines = [line(news, style="accent")] if news else []
    choices = _rows(found, snapshot, screen, now)
    if not choices:
        lines += _without_games(member, snapshot, screen)
    if member.invited_to is None:
        invite = [tr("Set a table up")]
        against = [tr("Against: {rival}", rival=rival_name(member.rival))]
        choices += [
            Choice(
                "open",
                tr("Invite friends"),
                [cc.OpenTable()],
                ("i",),
                detail=invite,
                role=Role.ONWARD,
            ),
            Choice(
                "bot", tr("Play a bot"), [cc.PlayBot()], ("p",), detail=against, role=Role.ONWARD
            ),
        ]
    opened = screen.opening(_menu, member)
    choices += [Choice("menu", tr("Menu"), [opened], ("tab",), role=Role.SIDE), _leave()]
    return Prompt("front page", Kind.FRONT_PAGE, line(tr("Your games")), lines, choices)
