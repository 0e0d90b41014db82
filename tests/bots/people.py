"""Ways that people play, for testing the coach and `reader`. The benchmark uses them too."""

from random import Random

import numpy as np

from ciaotui.coach.readability import house
from ciaotui.rules.options import FACES
from ciaotui.solver.replies import Strategy, best_reply

BLIND = (0.25, 0.25, 0.25, 0.25)


def only(number):
    return tuple(float(each == number) for each in (1, 2, 3, 4))


def blend(share, one, other):
    return tuple(share * a + (1 - share) * b for a, b in zip(one, other, strict=True))


def truthful(on_x):
    return lambda board, face: on_x if face == "X" else only(face)


def is_behind(board, seat):
    own, other = (board.across(s) * 9 + board.rungs[s] for s in (seat, 1 - seat))
    return own < other


def crosses(board, claim):
    return board.would_cross(board.mover, claim)


def chases(board, face):
    if is_behind(board, board.mover):
        return only(4) if face == "X" else blend(0.8, only(4), only(face))
    return (0.5, 0.5, 0, 0) if face == "X" else only(face)


def reaches(board, face):
    needed = 9 - board.rungs[board.mover]
    if needed <= 4 and (face == "X" or face < needed):
        return only(needed)
    return (0.1, 0.4, 0.4, 0.1) if face == "X" else only(face)


def stretches(board, face):
    return (0, 0.2, 0.6, 0.2) if face == "X" else blend(0.5, only(min(4, face + 1)), only(face))


def cowers(board, face):
    if board.rungs[board.mover] < 3:
        return (0, 0, 0.5, 0.5) if face in ("X", 1) else only(face)
    return only(1) if face == "X" else only(face)


def by_stakes(board, claim):
    return 0.75 if board.rungs[board.mover] > board.rungs[1 - board.mover] else 0.08


def big_or_crossing(board, claim):
    return 0.8 if crosses(board, claim) else (0.05, 0.1, 0.5, 0.7)[claim - 1]


def by_pawns(board, claim):
    return 0.06 * board.pawns[1 - board.mover] + 0.04 * claim


def at_the_end(board, claim):
    return 0.95 if board.would_win(board.mover, claim) else 0.4 if board.steps else 0.12


TUNED_ON = {
    "twos": (truthful(only(2)), big_or_crossing),
    "chaser": (chases, lambda board, claim: 0.3),
    "reckoner": (truthful(BLIND), by_stakes),
}
HELD_OUT = {
    "reacher": (reaches, by_pawns),
    "stretcher": (stretches, lambda board, claim: (0.1, 0.2, 0.35, 0.5)[claim - 1]),
    "coward": (cowers, at_the_end),
    "fours": (truthful(only(4)), lambda board, claim: 1.0 if claim == 4 else 0.1),
    "careful": (truthful((0.15, 0.35, 0.35, 0.15)), at_the_end),
}
"""No constant of the coach's or of `reader`'s was chosen by these."""
BUILT_IN = {
    "honest": (truthful(BLIND), lambda board, claim: 0),
    "novice": (truthful(BLIND), lambda board, claim: 1 / 3),
    "skeptic": (truthful(BLIND), lambda board, claim: 0.25 if claim < 3 else 0.75),
    "bluffer": (lambda board, face: only(4), lambda board, claim: 0.2),
}


class Person:
    def __init__(self, name, seed=0):
        self._says, self._doubts = {**TUNED_ON, **HELD_OUT, **BUILT_IN}[name]
        self._rng = Random(seed)

    def claim(self, view):
        return self._rng.choices((1, 2, 3, 4), self._says(view.board, view.roll))[0]

    def doubt(self, view):
        return self._rng.random() < self._doubts(view.board, view.claim)

    def true_readability(self):
        positions = house().positions
        boards = list(map(positions.board, positions.playable().tolist()))
        claims = [[(*self._says(board, face), 0) for face in FACES] for board in boards]
        doubts = [[self._doubts(board, claim) for claim in (1, 2, 3, 4)] for board in boards]
        return best_reply(positions, Strategy(np.array(claims), np.array(doubts))).share
