"""Whether the chances that are stated for a head start come true when `expert` plays itself."""

from random import Random
from unittest.mock import patch

from benchmarks.measure import report
from ciaotui.bots import expert
from ciaotui.rules import events as ev
from ciaotui.rules.head_start import board_with, opening_with
from ciaotui.rules.options import DIE, PRESETS
from ciaotui.rules.referee import answered, claimed
from ciaotui.solver.oracle import oracle_at
from tests.helpers import NAMES, new_game

GAMES = 3000
CASES = (
    ("house", (0, 9)),
    ("house", (21, 0)),
    ("published", (0, 15)),
    ("quick", (0, 4)),
    ("quick", (0, 0, 4)),
    ("quick", (0, 8, 0, 6)),
    ("house", (0, 9, 0)),
    ("house", (0, 0, 21)),
    ("published", (0, 15, 0, 0)),
    ("house", (0, 0, 18, 0, 6)),
)


def play_a_turn(game, bot, rng):
    board = game.board
    game.play(ev.Rolled(board.mover, rng.choice(DIE)))
    game.play(claimed(board.mover, bot.claim(game.view(board.mover))))
    if game.state.phase == "answer":
        answers = [None] * len(board.pawns)
        for seat in board.doubters():
            answers[seat] = "doubt" if bot.doubt(game.view(seat)) else "believe"
        game.play(answered(board, tuple(answers)))


def shares(rules, head_starts):
    """The games go on side by side, as many turns are solved at once far faster than one by one."""
    rng = Random(1)
    bot = expert.Expert(rng)
    opening = opening_with(rules, head_starts)
    games = [new_game(NAMES[: len(head_starts)], rules, opening=opening) for _ in range(GAMES)]
    oracle = oracle_at(games[0].board)
    while unfinished := [game for game in games if not game.finished]:
        boards = list({game.board for game in unfinished})
        outlooks = dict(zip(boards, oracle.outlooks(boards), strict=True))
        with patch.object(expert, "outlook_of", outlooks.__getitem__):
            for game in unfinished:
                play_a_turn(game, bot, rng)
    seats = range(len(head_starts))
    return [sum((s in game.winners) / len(game.winners) for game in games) / GAMES for s in seats]


def run(work):
    for preset, head_starts in CASES:
        board = board_with(PRESETS[preset], head_starts)
        stated = oracle_at(board).outlook(board).chances
        won = shares(board.rules, head_starts)
        miss = max(abs(stated - won))
        pairs = ", ".join(f"{a:.0%} won {b:.0%}" for a, b in zip(stated, won, strict=True))
        report(f"{preset}, head starts {head_starts}", f"off by {100 * miss:.1f} at most: {pairs}")
