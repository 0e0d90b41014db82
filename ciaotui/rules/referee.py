"""`decide` says what a move brings about; `evolve` applies one event."""

from typing import NamedTuple

from ciaotui.base.errors import IllegalMove
from ciaotui.base.language import Phrase, tr
from ciaotui.rules import events as ev
from ciaotui.rules.board import Board
from ciaotui.rules.options import FACES, NUMBERS, Claim, Face, X
from ciaotui.rules.outcome import outcome
from ciaotui.rules.position import fault_in
from ciaotui.rules.view import Phase

_AWAITED = {
    "roll": Phrase("the table is waiting for a roll"),
    "claim": Phrase("the table is waiting for a claim"),
    "answer": Phrase("the table is waiting for the answers to a claim"),
}


class State(NamedTuple):
    board: Board
    phase: Phase = "roll"
    roller: int = 0
    roll: Face | None = None
    claim: int | None = None


def begin(start: ev.GameStarted) -> State:
    if start.first not in range(len(start.players)):
        raise IllegalMove(tr("there is no seat {first} to move first", first=start.first))
    seats = len(start.players)
    opening = start.opening
    if not opening:
        return State(Board.opening(start.rules, seats, start.first))
    if not len(opening.pawns) == len(opening.rungs) == seats:
        raise IllegalMove(tr("the opening must have pawns and a rung for each seat"))
    board = Board(start.rules, opening.pawns, opening.rungs, opening.steps, start.first)
    if fault := fault_in(board):
        raise IllegalMove(tr("the opening is illegal: {fault}", fault=fault))
    return State(board)


def claimed(
    seat: int, claim: Claim, at: str | None = None, took: float | None = None
) -> ev.Claimed | ev.Admitted:
    return ev.Admitted(seat, at, took) if claim == X else ev.Claimed(seat, claim, at, took)


def answered(board: Board, answers: ev.Answers, at: str | None = None) -> ev.Believed | ev.Doubted:
    """The move that these answers come to: the doubt nearest to the mover's left, if any."""
    if "doubt" in answers:
        for seat in board.doubters():
            if answers[seat] == "doubt":
                return ev.Doubted(seat, answers, at)
    return ev.Believed(answers, at)


def decide(state: State, move: ev.Move) -> list[ev.Event]:
    """The move and all that follows from it. No refusal names a roll."""
    board = state.board
    if state.phase == "over":
        raise IllegalMove(tr("the game is already over"))
    if isinstance(move, ev.Rolled):
        _expect(state, "roll", move.seat)
        if move.face is not None and move.face not in FACES:
            raise IllegalMove(tr("the die has no such face"))
    elif isinstance(move, ev.Claimed):
        _expect(state, "claim", move.seat)
        if type(move.number) is not int or move.number not in NUMBERS:
            raise IllegalMove(tr("a claim is a number from 1 to 4"))
    elif isinstance(move, ev.Believed | ev.Doubted):
        return _settle(state, move)
    elif isinstance(move, ev.Admitted):
        _expect(state, "claim", move.seat)
        if not board.rules.admit_x:
            raise IllegalMove(tr("these rules do not allow admitting an X"))
        if state.roll not in (X, None):
            raise IllegalMove(tr("only a real X can be admitted"))
        return [move, ev.Revealed(X), *_consequences(board, X, None, X)]
    elif move.seat not in board.seats:
        raise IllegalMove(tr("there is no seat {seat}", seat=move.seat))
    return [move]


def evolve(state: State, event: ev.Event) -> State:
    board, _, roller, roll, _ = state
    if isinstance(event, ev.Rolled):
        return State(board, "claim", event.seat, event.face)
    if isinstance(event, ev.Claimed):
        return State(board, "answer", roller, roll, event.number)
    if isinstance(event, ev.Advanced):
        board = board.advance(event.seat, event.by)
    elif isinstance(event, ev.Fell):
        board = board.fall(event.seat)
    elif isinstance(event, ev.Crossed):
        board = board.cross(event.seat)
    elif isinstance(event, ev.GameEnded):
        return State(board, "over")
    else:
        return state
    return State(board.passed_on(roller), "roll", roller)


def _expect(state: State, phase: Phase, seat: int) -> None:
    if state.phase != phase:
        raise IllegalMove(str(_AWAITED[state.phase]))
    if seat != state.board.mover:
        raise IllegalMove(
            tr(
                "seat {seat} moves out of turn; it is seat {mover}'s turn",
                seat=seat,
                mover=state.board.mover,
            )
        )


def _settle(state: State, move: ev.Believed | ev.Doubted) -> list[ev.Event]:
    board, _, _, roll, claim = state
    _expect(state, "answer", board.mover)
    assert claim is not None
    doubter = move.seat if isinstance(move, ev.Doubted) else None
    if move.answers is not None:
        _check_answers(board, move.answers, doubter)
    if move.guesses is not None and len(move.guesses) != len(board.pawns):
        raise IllegalMove(tr("the guesses must have one entry for each seat"))
    if doubter is None:
        return [move, *_consequences(board, claim, None, None)]
    if doubter not in board.doubters():
        raise IllegalMove(tr("seat {doubter} may not doubt this claim", doubter=doubter))
    if roll is None:
        raise IllegalMove(tr("a doubted roll must be revealed"))
    return [move, ev.Revealed(roll), *_consequences(board, claim, doubter, roll)]


def _check_answers(board: Board, answers: ev.Answers, doubter: int | None) -> None:
    if len(answers) != len(board.pawns):
        raise IllegalMove(tr("the answers must have one entry for each seat"))
    asked = board.doubters()
    for seat, answer in enumerate(answers):
        if answer is not None and answer not in ev.ANSWERS:
            raise IllegalMove(tr("seat {seat} gives an answer that there is not", seat=seat))
        if answer and seat not in asked:
            raise IllegalMove(tr("seat {seat} answers a claim that it may not doubt", seat=seat))
    nearest = next((seat for seat in asked if answers[seat] == "doubt"), None)
    if nearest == doubter:
        return
    if nearest is None:
        raise IllegalMove(tr("by the answers, nobody doubts"))
    raise IllegalMove(tr("by the answers, seat {nearest} doubts", nearest=nearest))


def _consequences(
    board: Board, claim: Claim, doubter: int | None, face: Face | None
) -> list[ev.Event]:
    faller, runner, by = outcome(board, claim, doubter, face)
    events: list[ev.Event] = []
    before = board
    if faller is not None:
        events.append(ev.Fell(faller, board.stake(faller)))
        board = board.fall(faller)
    if runner is not None:
        events.append(ev.Advanced(runner, by))
        if board.would_cross(runner, by):
            events.append(ev.Crossed(runner, board.free_step))
            board = board.cross(runner)
    if board is not before and (winners := board.winners()):
        events.append(ev.GameEnded(winners, board.scores))
    return events
