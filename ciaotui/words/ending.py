"""The ending of a game, act by act. Every screen, phone and line of text plays the same ones."""

from typing import Literal, NamedTuple

from ciaotui.review.audit import tallies
from ciaotui.rules.board import Board
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.options import pips
from ciaotui.text import plural
from ciaotui.words.awards import awards
from ciaotui.words.lines import Line, Span, line
from ciaotui.words.noticed import noticed
from ciaotui.words.turns import Wording, a_face

_BOLD_CLAIMS = 3


class Act(NamedTuple):
    kind: Literal["podium", "guess", "reveal", "awards", "close"]
    title: str
    text: list[Line]
    turn: Turn | None = None


def ranks(board: Board) -> list[int]:
    """For each seat, from 1. Equals share a rank."""
    merits = [
        (seat in board.winners(), board.scores[seat], board.steps_of(seat)[-1:], board.rungs[seat])
        for seat in board.seats
    ]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def _podium(board: Board, words: Wording) -> list[Line]:
    places = ranks(board)
    return [
        line(
            f"{places[seat]}. ",
            words.name(seat),
            f": {board.across(seat)} across, {plural(board.scores[seat], 'point')}",
        )
        for seat in sorted(board.seats, key=places.__getitem__)
    ]


def _daring(turn: Turn) -> tuple[int, int]:
    """By what the table saw, so that it gives no answer away."""
    board = turn.before
    claim = pips(turn.claim)
    crossing = 6 if board.would_cross(turn.seat, claim) else 0
    victory = 20 if board.would_win(turn.seat, claim) else 0
    return victory + crossing + 2 * claim + board.rungs[turn.seat], turn.number


def bold_claims(game: Game) -> list[Turn]:
    """The boldest that were believed, with a truth and a lie among them where there is one."""
    believed = [t for t in game.turns if t.verdict in ("truth", "bluff") and t.before.doubters()]
    believed.sort(key=_daring, reverse=True)
    of_each_kind = {turn.lie: turn for turn in reversed(believed)}
    chosen = {turn.number: turn for turn in (*of_each_kind.values(), *believed)}
    return sorted(list(chosen.values())[:_BOLD_CLAIMS], key=lambda turn: turn.number)


def _turned_over(turn: Turn, words: Wording, title: str) -> list[Act]:
    board = turn.before
    claim = pips(turn.claim)
    if board.would_cross(turn.seat, claim):
        gain = "and won the game" if board.would_win(turn.seat, claim) else "and crossed"
    else:
        gain = f"and moved to rung {board.landing(turn.seat, claim)}"
    said = line(f"In turn {turn.number}, ", words.name(turn.seat), f" said {claim}, {gain}.")
    assert turn.roll
    if turn.lie:
        answer = line(f"A lie! It was {a_face(turn.roll)}.", style="bluff bold")
    else:
        answer = line(f"The truth! It was {a_face(turn.roll)}.", style="wrongly_doubted bold")
    question = line(Span("Truth or lie?", "bold"))
    return [Act("guess", title, [said, question], turn), Act("reveal", title, [said, answer], turn)]


def acts(game: Game) -> list[Act]:
    words = Wording(game.start.players)
    result = line(words.result(game.board), style="bold")
    played = [Act("podium", "The podium", [result, *_podium(game.board, words)])]
    claims = bold_claims(game)
    for number, turn in enumerate(claims, 1):
        played += _turned_over(turn, words, f"Bold claim {number} of {len(claims)}")
    if earned := awards(words, tallies(game)):
        played.append(Act("awards", "The awards", [*earned, *noticed(game)]))
    return [*played, Act("close", "Ciao ciao!", [result])]


def fingerprint_note(game: Game) -> list[str]:
    return [
        f"Fingerprint: {game.fingerprint()}",
        "An audit of this game's log shows the same one, unless a roll in it was changed.",
    ]
