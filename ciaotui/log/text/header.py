"""The lines above the turns, such as "Players: Ana, Bo"."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from difflib import get_close_matches
from typing import Any

from ciaotui.base.errors import UsageError
from ciaotui.base.language import tr
from ciaotui.base.text import alternatives, printable
from ciaotui.log.text.cells import NOTHING, TWO_NAMES, Cell, cut, plainly
from ciaotui.rules import events as ev
from ciaotui.rules.notation import rules_from_text
from ciaotui.rules.notes import TITLE, checked_note
from ciaotui.rules.options import MAX_SEATS, Rules
from ciaotui.rules.players import Player, check_table, checked_name, logged_name_key, name_key
from ciaotui.rules.position import from_text, opening_of

BY_SEAT = {"Bots": "bot", "Colours": "colour", "Letters": "letter", "Figures": "figure"}
"""The lists with an entry for each seat, and the field of `Player` that each fills."""
KEYS = ("Title", "Players", *BY_SEAT, "Rules", "First", "Opening", "Date", "Id", "Practice")
"""Each is read after those that it depends on."""
_KEY = re.compile("(?P<key>[^:：]{1,40})[:：](?P<value>.*)")
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?) ?[.日일]?")
_LONGEST_LABEL = 200
_NOON = 12


def key_and_value(line: str) -> tuple[str, str]:
    """The key is "" if the line has no colon, and may be an unknown one."""
    found = _KEY.fullmatch(line)
    return (plainly(found["key"]).capitalize(), found["value"]) if found else ("", line)


def misspelt(key: str) -> str | None:
    return next(iter(get_close_matches(key, KEYS, n=1, cutoff=0.8)), None)


def seat_named(name: str, players: Sequence[Player]) -> int | None:
    """A log may have names that only look alike, so the closest spelling wins."""
    for key in (logged_name_key, name_key):
        seats = [seat for seat, each in enumerate(players) if key(each.name) == key(name)]
        if len(seats) == 1:
            return seats[0]
    return None


def seat_of(name: str, players: Sequence[Player]) -> int:
    seat = seat_named(name, players)
    if seat is None:
        seat = seat_named(name.removesuffix("."), players)  # A phone adds it after two spaces.
    if seat is None:
        names = alternatives([each.name for each in players])
        raise UsageError(
            tr('"{name}" is not playing. Write {names}.', name=printable(name[:40]), names=names)
        )
    return seat


def cells_of(value: str) -> list[Cell]:
    cells, _ = cut(value, MAX_SEATS + 1)
    if any(cell.end == ":" for cell in cells):
        raise UsageError(tr("A name with a colon in it must stand in double quotes."))
    return cells[:-1] if len(cells) > 1 and cells[-1].is_empty else cells


def _only_cell(value: str) -> Cell:
    [cell, *others] = cells_of(value)
    if others:
        raise UsageError(tr("Only one value belongs here."))
    return cell


def label_in(cell: Cell, case: Callable[[str], str] = str.lower) -> str | None:
    """A style, a look or an id. Its letter case counts only in quotes."""
    if cell.quoted is not None:
        return printable(cell.text[:_LONGEST_LABEL]) or None
    return None if cell.bare in (NOTHING, "") else printable(case(cell.bare[:_LONGEST_LABEL]))


def _without_comment(value: str) -> str:
    return plainly(value).partition("#")[0].strip()


def _noon_of(typed: str) -> datetime:
    found = _YEAR_FIRST.fullmatch(typed)
    if not found:
        raise UsageError(
            tr(
                'Write the date with the year first, as in 2027-01-31. In "{date}", the day'
                " could be taken for the month.",
                date=printable(typed[:40]),
            )
        )
    year, month, day = map(int, found.groups())
    try:
        return datetime(year, month, day, _NOON).astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        raise UsageError(tr('There is no such day as "{date}".', date=typed)) from None


def _player(cell: Cell) -> Player:
    if TWO_NAMES.search(cell.bare):
        raise UsageError(
            tr(
                'Put commas between the names. If "{name}" is one player, put it in double quotes.',
                name=printable(cell.bare[:40]),
            )
        )
    return Player(checked_name(cell.text))


class Header:
    """Takes the header's lines in the order of `KEYS`."""

    def __init__(self) -> None:
        self.start = ev.GameStarted(Rules(), ())
        self.title = ""
        self.date = ""

    def take(self, key: str, value: str) -> None:
        start = self.start
        match key:
            case "Title":
                self.title = checked_note(TITLE, value)
            case "Players":
                players = tuple(map(_player, cells_of(value)))
                check_table(players, logged_name_key)
                self.start = replace(start, players=players)
            case "Rules":
                self.start = replace(start, rules=rules_from_text(_without_comment(value)))
            case "First":
                self.start = replace(start, first=seat_of(_only_cell(value).text, start.players))
            case "Opening":
                self.start = replace(start, opening=self._opening(_without_comment(value)))
            case "Date":
                noon = _noon_of(_without_comment(value))
                self.date = f"{noon.astimezone():%Y-%m-%d}"
                self.start = replace(start, at=noon.isoformat().replace("+00:00", "Z"))
            case "Id":
                self.start = replace(start, id=label_in(_only_cell(value)))
            case "Practice":
                self.start = replace(start, practice=_is_yes(_without_comment(value)))
            case _:
                self.start = replace(start, players=self._players_with(BY_SEAT[key], value))

    def _opening(self, typed: str) -> ev.Opening | None:
        board = from_text(typed, self.start.rules, self.start.first)
        if (len(board.pawns), board.rules) != (len(self.start.players), self.start.rules):
            raise UsageError(tr("The opening must have this game's seats and rules."))
        return opening_of(board)

    def _players_with(self, field: str, value: str) -> tuple[Player, ...]:
        cells = cells_of(value)
        if len(cells) != len(self.start.players):
            raise UsageError(tr("Give one entry for each player, and - for one who has none."))
        case = str.upper if field == "letter" else str.lower
        labels: list[dict[str, Any]] = [{field: label_in(cell, case)} for cell in cells]
        return tuple(
            replace(player, **label)
            for player, label in zip(self.start.players, labels, strict=True)
        )


def _is_yes(typed: str) -> bool:
    if typed.lower() not in ("yes", "no"):
        raise UsageError(tr("Write yes or no."))
    return typed.lower() == "yes"
