"""One turn's line, such as "2. Bo: 4 4 Cleo  # She was so sure.", played through the rules."""

import re
from typing import NamedTuple

from ciaotui.base.errors import UsageError
from ciaotui.base.language import tr
from ciaotui.log.text.cells import Cell, cut, plainly
from ciaotui.log.text.header import seat_named, seat_of
from ciaotui.rules import events as ev
from ciaotui.rules.game import Game
from ciaotui.rules.notes import checked_note
from ciaotui.rules.options import MAX_SEATS, Claim, Face, X
from ciaotui.rules.referee import answered, claimed

_NUMBER = re.compile(r"(?P<number>\d{1,9})(?: ?[.)。] ?| |$)")
_NUMBER_WITH_A_MARK = re.compile(r"(?P<number>\d{1,9}) ?[.)。] ?")
_MOVE = re.compile(r"(?P<roll>[1-4x×?]) (?P<claim>[1-4x×])(?: ?$| (?P<rest>.*))", re.IGNORECASE)
_LIKE_A_TURN = re.compile(
    r"(?:\d{1,9} ?[.)。] ?)?(?:[^:]{1,40}: ?)?[1-4x×?] [1-4x×](?:[ #].*)?", re.IGNORECASE
)


class TypedTurn(NamedTuple):
    roll: Face | None
    claim: Claim
    doubters: list[int]


def is_like_a_turn(line: str) -> bool:
    return bool(_LIKE_A_TURN.fullmatch(plainly(line)))


def _face(mark: str) -> Face:
    return int(mark) if mark.isdecimal() else X


def _without_number(cell: Cell, pattern: re.Pattern[str], game: Game) -> Cell:
    found = pattern.match(cell.bare)
    if not found:
        return cell
    due = len(game.turns) + 1
    if int(found["number"]) != due:
        raise UsageError(
            tr("This is turn {due}, not {number}.", due=due, number=int(found["number"]))
        )
    return cell._replace(bare=cell.bare[found.end() :])


def _check_mover(cell: Cell, game: Game) -> None:
    """The cell before the colon has a number, a name or both."""
    players = game.start.players
    if cell.quoted is not None or seat_named(cell.bare, players) is None:
        cell = _without_number(cell, _NUMBER, game)
    if not cell.is_empty and seat_of(cell.text, players) != game.board.mover:
        raise UsageError(tr("It is {name}'s turn.", name=game.names[game.board.mover]))


def _typed_turn(cells: list[Cell], game: Game) -> TypedTurn:
    if cells[0].end == ":":
        _check_mover(cells[0], game)
        first, *others = cells[1:]
    else:
        first = _without_number(cells[0], _NUMBER_WITH_A_MARK, game)
        others = cells[1:]
    move = _MOVE.fullmatch(first.bare)
    if not move or any(cell.end == ":" for cell in (first, *others)):
        raise UsageError(
            tr(
                "Write the roll (1 to 4, X or ?), a space, the claim, and anyone who doubted, as in"
                ' "X 3" or "4 4 {name}".',
                name=game.names[game.board.mover - 1],
            )
        )
    named = [first._replace(bare=move["rest"] or ""), *others]
    doubters = [seat_of(cell.text, game.start.players) for cell in named if not cell.is_empty]
    roll = None if move["roll"] == "?" else _face(move["roll"])
    return TypedTurn(roll, _face(move["claim"]), doubters)


def _check(turn: TypedTurn, game: Game) -> None:
    """The referee would refuse these too, but by seats and not by names."""
    if turn.claim == X and turn.doubters:
        raise UsageError(tr("An X that is shown cannot be doubted."))
    if turn.claim == X and not game.rules.admit_x:
        raise UsageError(tr("By these rules an X cannot be shown."))
    if turn.claim == X and turn.roll not in (X, None):
        raise UsageError(tr("Only a real X can be shown."))
    if turn.doubters and turn.roll is None:
        raise UsageError(tr("A doubted roll was seen by all, so it cannot be ?."))
    for seat in turn.doubters:
        if seat == game.board.mover:
            raise UsageError(
                tr("It is {name}'s turn, and nobody doubts their own claim.", name=game.names[seat])
            )
        if seat not in game.board.doubters():
            raise UsageError(tr("{name} has no pawn left to doubt with.", name=game.names[seat]))


def _answer(turn: TypedTurn, game: Game) -> ev.Believed | ev.Doubted:
    if not turn.doubters:
        return ev.Believed()
    if len(turn.doubters) == 1:
        return ev.Doubted(turn.doubters[0])
    answers: list[ev.Answer | None] = [None] * len(game.names)
    for seat in game.board.doubters():
        answers[seat] = "doubt" if seat in turn.doubters else "believe"
    return answered(game.board, tuple(answers))


def play_line(line: str, game: Game) -> None:
    """Raises UsageError before it changes anything."""
    if game.finished:
        raise UsageError(
            tr(
                "The game was over after turn {number}. If not, check its rules.",
                number=len(game.turns),
            )
        )
    cells, comment = cut(line, MAX_SEATS + 1)
    turn = _typed_turn(cells, game)
    _check(turn, game)
    number = len(game.turns) + 1
    note = checked_note(number, comment)
    mover = game.board.mover
    game.play(ev.Rolled(mover, turn.roll))
    game.play(claimed(mover, turn.claim))
    if turn.claim != X:
        game.play(_answer(turn, game))
    if note:
        game.notes = game.notes.with_text(number, note)
