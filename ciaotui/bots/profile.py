"""A model of one player, fitted to what they did, that says what they would do anywhere.

Claims and answers are each a blend of three parts: the equilibrium's mix, its likeliest choice,
and a habit. The habit is a table, bent by the position's cues. The fit is by EM.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ciaotui.bots.cues import Side, answer_cues, claim_cues, leading_rival, side_of, sides_in
from ciaotui.bots.habits import Habits
from ciaotui.solver.arrays import BLANK, ODDS, Floats, Ints, index
from ciaotui.solver.oracle import Solved, usual_outlooks
from ciaotui.solver.replies import Strategy

_ROUNDS = 24
_IMAGINED = np.array([1.0, 0.05, 0.3])
"""Observations that each part is given beforehand."""
_BEYOND_ANY = 32
"""More than any rung or count of pawns."""
_SLIP = 0.01
_TABLE_SPREAD = 1.3
_COMMON_SPREAD = 3.0
_CUE_SPREAD = 0.35
"""Most cues mean nothing to most people, so their prior is narrow, with heavy tails."""
_TRUTH = np.diag([1.0, 1, 1, 1, 0])
_SHOWING = np.diag([0.0, 0, 0, 0, 1])
_USUAL_CLAIMS = 3.5 * _TRUTH - 1.5 * _SHOWING
_USUAL_DOUBT = -0.8


class Blend(NamedTuple):
    parts: Floats
    """The weights of the equilibrium, its likeliest choice and the habit."""
    slopes: Floats


def _softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    return np.asarray(odds / odds.sum(-1, keepdims=True))


def _likeliest(mix: Floats) -> Floats:
    return np.asarray(np.eye(mix.shape[-1])[mix.argmax(-1)])


def _fit(
    sound: Floats, seen: Floats, cues: Floats, usual: Floats, spreads: Floats, fixed: int
) -> Blend:
    """Arrays are [case, face, choice]. `seen` is 1 for each pair that may have happened.

    `cues` has one axis more. The first `fixed` of them keep their prior's spread.
    """
    parts = _IMAGINED / _IMAGINED.sum()
    slopes = np.zeros(len(spreads))
    steady = np.stack([sound, _likeliest(sound)]) * (1 - _SLIP) + _SLIP / sound.shape[-1]
    flat = cues.reshape(-1, len(spreads))
    for turn in range(_ROUNDS):
        habit = _softmax(usual + cues @ slopes)
        blame = parts[:, None, None, None] * np.concatenate([steady, habit[None]]) * seen
        blame /= blame.sum((0, 2, 3), keepdims=True)
        parts = blame.sum((1, 2, 3)) + _IMAGINED
        parts /= parts.sum()

        # One Newton step for the habit, on the cases that it is blamed for.
        variances = spreads**2
        variances[fixed:] = (variances[fixed:] + slopes[fixed:] ** 2) / 2 + 0.5 ** (turn / 2)
        weight = blame[2].sum(-1, keepdims=True)
        expected = (weight * habit).reshape(-1, 1)
        mean = np.einsum("nfc,nfck->nfk", habit, cues).reshape(-1, len(spreads))
        curve = flat.T @ (flat * expected) - mean.T @ (mean * weight.reshape(-1, 1))
        slope = (blame[2].reshape(-1) - expected[:, 0]) @ flat - slopes / variances
        step = np.linalg.solve(curve + np.diag(1 / variances), slope)
        slopes += step / max(1, np.abs(step).max())
    return Blend(parts, slopes)


def _claim_tables() -> Floats:
    """[face, claim, cue]: what does not depend on the position."""
    cells = np.eye(25).reshape(25, 5, 5)
    columns = np.repeat(np.eye(5)[:4, None], 5, 1) * (1 - _TRUTH)
    return np.concatenate([_TRUTH[None], columns, cells]).transpose(1, 2, 0)


_CLAIM_TABLES = _claim_tables()
_ANSWER_TABLES = np.column_stack([np.ones(4), [-1, -1 / 3, 1 / 3, 1], np.eye(4)])


def _allowed(may_admit: np.ndarray) -> Floats:
    """[position, face, claim]: 0, or a score too low to be chosen."""
    scores = np.zeros((len(may_admit), 5, 5))
    scores[:, :BLANK, BLANK] = -30
    scores[~may_admit, BLANK, BLANK] = -30
    return scores


def _spreads(common: int, tables: int, cues: int) -> Floats:
    counts = [common, tables - common, cues]
    return np.repeat([_COMMON_SPREAD, _TABLE_SPREAD, _CUE_SPREAD], counts)


def _fit_claims(habits: Habits) -> Blend:
    boards = [each.board for each in habits.said]
    sound = np.array([outlook.claims for outlook in usual_outlooks(boards)]).reshape(-1, 5, 5)
    seen = np.zeros(sound.shape)
    for row, each in enumerate(habits.said):
        faces = slice(None) if each.face is None else index(each.face)
        seen[row, faces, index(each.claim)] = ODDS[faces]
    mover = side_of(boards, [board.mover for board in boards])
    rival = side_of(boards, list(map(leading_rival, boards)))
    bent = np.stack([mood * shape for mood, shape in claim_cues(mover, rival)], 3)
    tables = np.broadcast_to(_CLAIM_TABLES, (len(boards), *_CLAIM_TABLES.shape))
    usual = _USUAL_CLAIMS + _allowed(np.array([board.rules.admit_x for board in boards], bool))
    fixed = tables.shape[3]
    cues = np.concatenate([tables, bent], 3)
    return _fit(sound, seen, cues, usual, _spreads(1, fixed, bent.shape[3]), fixed)


def sound_doubts(habits: Habits) -> Floats:
    """For each answer, the equilibrium's chance to doubt there."""
    outlooks = usual_outlooks([each.board for each in habits.asked])
    return np.array(
        [
            outlook.doubts[outlook.doubters.index(each.seat), each.claim - 1]
            for each, outlook in zip(habits.asked, outlooks, strict=True)
        ]
    )


def _fit_answers(habits: Habits) -> Blend:
    boards = [each.board for each in habits.asked]
    claims = np.array([each.claim - 1 for each in habits.asked], int)
    doubt_chances = sound_doubts(habits)
    sound = np.column_stack([1 - doubt_chances, doubt_chances])[:, None]
    seen = np.eye(2)[[int(each.doubted) for each in habits.asked]][:, None]
    doubter = side_of(boards, [each.seat for each in habits.asked])
    mover = side_of(boards, [board.mover for board in boards])
    bent = answer_cues(doubter, mover)[range(len(claims)), claims]
    on_doubt = np.hstack([_ANSWER_TABLES[claims], bent])
    cues = np.stack([np.zeros(on_doubt.shape), on_doubt], 1)[:, None]
    fixed = _ANSWER_TABLES.shape[1]
    usual = np.array([0, _USUAL_DOUBT])
    return _fit(sound, seen, cues, usual, _spreads(1, fixed, bent.shape[1]), fixed)


class _Ground(NamedTuple):
    """What every profile needs of one solved game."""

    claim_cues: Sequence[tuple[Floats, Floats]]
    moods: Ints
    """For each position, its row in the claims' cues. Most positions share theirs with others."""
    answer_cues: Floats
    claims: Floats
    likeliest_claims: Ints
    """The likeliest claims, as indexes into all of `claims`."""
    doubts: Floats


@lru_cache(maxsize=2)
def _ground(solved: Solved) -> _Ground:
    sides: tuple[Side, Side] = sides_in(solved.positions)
    sound = Strategy.sound(solved)
    cues = answer_cues(*reversed(sides))
    mover, rival = sides
    facts = mover.rung, mover.across, mover.is_short, rival.rung, rival.across
    standings = np.ravel_multi_index(np.array(facts, int), [_BEYOND_ANY] * len(facts))
    _, examples, moods = np.unique(standings, return_index=True, return_inverse=True)
    likeliest = np.arange(0, sound.claims.size, 5) + sound.claims.argmax(2).reshape(-1)
    distinct = (Side(*(each[examples] for each in side)) for side in sides)
    return _Ground(claim_cues(*distinct), moods, cues, sound.claims, likeliest, sound.doubts)


class Profile(NamedTuple):
    claiming: Blend
    answering: Blend

    @classmethod
    def of(cls, habits: Habits) -> "Profile":
        return cls(_fit_claims(habits), _fit_answers(habits))

    def strategy(self, solved: Solved) -> Strategy:
        """How they would play this two-player game."""
        ground = _ground(solved)
        return Strategy(self._claims(ground, solved.positions.rules.admit_x), self._doubts(ground))

    def _claims(self, ground: _Ground, may_admit: bool) -> Floats:
        parts, slopes = self.claiming
        tables, bends = np.split(slopes, [_CLAIM_TABLES.shape[2]])
        scores = _USUAL_CLAIMS + _CLAIM_TABLES @ tables + _allowed(np.array([may_admit]))
        for bend, (mood, shape) in zip(bends, ground.claim_cues, strict=True):
            scores = scores + mood * (bend * shape)
        habit = np.exp(scores)
        habit *= parts[2] / (habit @ np.ones((5, 1)))
        claims: Floats = habit.take(ground.moods, 0)
        claims += parts[0] * ground.claims
        claims.reshape(-1)[ground.likeliest_claims] += parts[1]
        return claims

    def _doubts(self, ground: _Ground) -> Floats:
        parts, slopes = self.answering
        tables, bends = np.split(slopes, [_ANSWER_TABLES.shape[1]])
        bent = np.tensordot(ground.answer_cues, bends, 1)
        scores = _USUAL_DOUBT + _ANSWER_TABLES @ tables + bent
        habit = 1 / (1 + np.exp(-scores))
        return np.asarray(
            parts[0] * ground.doubts + parts[1] * (ground.doubts > 0.5) + parts[2] * habit
        )
