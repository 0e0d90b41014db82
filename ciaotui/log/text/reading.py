"""Reads a game as text, as people type it on a phone or paste it from a chat."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from ciaotui.base.errors import LogError, UsageError
from ciaotui.base.language import tr
from ciaotui.base.text import printable
from ciaotui.log.copies import derived_id
from ciaotui.log.text.cells import plainly
from ciaotui.log.text.header import (
    KEYS,
    Header,
    cells_of,
    key_and_value,
    label_in,
    misspelt,
    seat_of,
)
from ciaotui.log.text.turns import is_like_a_turn, play_line
from ciaotui.rules import events as ev
from ciaotui.rules.game import Game
from ciaotui.rules.notes import TITLE, checked_note
from ciaotui.rules.options import PRESETS

STAND_IN = "Stand-in"
_FENCE = re.compile(r"\s*+(?:`{3,}+|~{3,}+)(?:[A-Za-z]++\s*+$)?")
_BEGINS_A_TURN = re.compile(r"[\d#?]|[xX] ?[\dxX]")
_LONGEST_LINE = 10_000
_MOST_LINES = 10_000
"""Far more than the longest game has."""


class _Line(NamedTuple):
    number: int
    text: str
    is_chatter: bool
    """Whether it comes after a code fence was closed."""


def _lines(text: str) -> Iterator[_Line]:
    """Those that say anything, without code fences. A chat may put one on a line of the game."""
    is_fenced = False
    was_fenced = False
    for number, line in enumerate(text.splitlines(), 1):
        if fence := _FENCE.match(line):
            is_fenced = not is_fenced
            was_fenced = True
            line = line[fence.end() :]
        is_chatter = was_fenced and not is_fenced
        if is_fenced and line.rstrip().endswith("```"):
            is_fenced = False
            line = line.rstrip().rstrip("`")
        if plainly(line):
            yield _Line(number, line.strip(), is_chatter)


def is_a_game_as_text(text: str) -> bool:
    return any(
        key_and_value(line.text)[0] == "Players" or is_like_a_turn(line.text)
        for line in islice(_lines(text), _MOST_LINES)
    )


def _slip(line: _Line, error: object) -> str:
    return tr("Line {number}: {fault}", number=line.number, fault=str(error).rstrip(".。"))


def _is_a_comment(line: _Line) -> bool:
    return plainly(line.text).startswith("#")


def _key_left_out(line: _Line) -> str | None:
    """Such a line must not pass for a heading: the game would get other rules in silence."""
    words = plainly(line.text).lower().replace(":", " ").split()
    if len(words) == 2 and words[1].partition(",")[0] in PRESETS:
        return "Rules"
    return "Players" if words[:1] == ["players"] and "," in line.text else None


def _without_chatter(lines: list[_Line]) -> list[_Line]:
    """What follows the last code fence is left out, up to anything that may be part of the game."""
    end = len(lines)
    while end and lines[end - 1].is_chatter and not _may_be_of_the_game(lines[end - 1]):
        end -= 1
    return lines[:end]


def _may_be_of_the_game(line: _Line) -> bool:
    return is_like_a_turn(line.text) or bool(_BEGINS_A_TURN.match(plainly(line.text)))


def _split(lines: list[_Line]) -> tuple[dict[str, _Line], list[_Line]]:
    """The header's lines by their keys, and the lines under it. A heading above it is left out."""
    header: dict[str, _Line] = {}
    for at, line in enumerate(lines):
        key, _ = key_and_value(line.text)
        # A player may be called Date.
        if _is_a_comment(line):
            continue
        is_a_turn = is_like_a_turn(line.text) and ("Players" in header or key not in KEYS)
        if is_a_turn and "Players" in header:
            return header, lines[at:]
        if is_a_turn:
            raise LogError(
                _slip(line, tr('The turns need a line such as "Players: Ana, Bo" above them.'))
            )
        if key in header:
            raise LogError(
                _slip(line, tr('"{key}" is given twice. A file holds one game.', key=key))
            )
        if key in KEYS:
            header[key] = line
        elif key and (meant := misspelt(key)):
            raise LogError(
                _slip(
                    line,
                    tr('"{key}" is no key. The nearest is {word}.', key=printable(key), word=meant),
                )
            )
        elif meant := _key_left_out(line):
            raise LogError(_slip(line, tr('Begin this line with "{key}:".', key=meant)))
        elif "Players" in header:
            return header, lines[at:]
    return header, []


def _read_header(lines: dict[str, _Line]) -> Header:
    header = Header()
    for key in sorted(lines, key=KEYS.index):
        value = key_and_value(lines[key].text)[1]
        try:
            if plainly(value) or key == "Players":
                header.take(key, value)
        except UsageError as error:
            raise LogError(_slip(lines[key], error)) from None
    return header


def _take(line: _Line, game: Game) -> None:
    if len(line.text) > _LONGEST_LINE:
        raise UsageError(tr("That is longer than any line of a game."))
    key, value = key_and_value(line.text)
    if _is_a_comment(line):
        _add_to_the_note(line.text[line.text.replace("＃", "#").index("#") + 1 :], game)
    elif is_like_a_turn(line.text) and key != STAND_IN:
        play_line(line.text, game)
    elif key == STAND_IN:
        _change_seat(value, game)
    elif key in KEYS and key.lower() not in map(str.lower, game.names):
        raise UsageError(tr('"{key}" belongs above the turns. A file holds one game.', key=key))
    else:
        play_line(line.text, game)


def _add_to_the_note(text: str, game: Game) -> None:
    if number := len(game.turns):
        note = checked_note(number, f"{game.notes.on(number)} {text}")
        game.notes = game.notes.with_text(number, note)


def _change_seat(value: str, game: Game) -> None:
    cells = cells_of(value)
    if len(cells) != 2 or game.finished:
        raise UsageError(tr("Before a turn, give a name and then a bot's style, or - for none."))
    game.play(ev.SeatChanged(seat_of(cells[0].text, game.start.players), label_in(cells[1])))


def read_text(text: str) -> tuple[Game, str | None]:
    """The game up to its first slip, and that slip. One in the header raises LogError."""
    lines = list(islice(_lines(text), _MOST_LINES + 1))
    if len(lines) > _MOST_LINES:
        raise LogError(tr("it has more lines than any game"))
    header_lines, turn_lines = _split(_without_chatter(lines))
    if "Players" not in header_lines:
        raise LogError(tr("it is not a ciaotui log"))
    header = _read_header(header_lines)
    game = Game(header.start)
    game.notes = game.notes.with_text(TITLE, header.title)
    slip = None
    for line in turn_lines:
        try:
            _take(line, game)
        except UsageError as error:
            slip = _slip(line, error)
            break
    start = replace(header.start, id=header.start.id or derived_id(game, header.date))
    return Game.of([start, *game.events[1:]]).with_notes(game.notes), slip
