"""The equilibrium of a turn among any number of players, as the rules have it: of those who want
to doubt, the nearest does.

Every choice is given a share inversely proportional to how far it falls short of the best:
share × shortfall = blur. With much blur, all shares are even. As the blur fades, the solutions form
a path that ends at an equilibrium, in which even a claim that is never made has a meaning. The path
may bend back, so it is followed by its own length, with Newton's method, for many turns at once.

A point on the path is a row: 25 logarithms of claims' shares [face, claim], the log-odds of each
doubt [claim, doubter], and last the logarithm of the blur.
"""

from typing import NamedTuple

import numpy as np

from ciaotui.solver.arrays import BLANK, ODDS, Floats

_LEAST_BLUR = np.log(2e-7)
_LEAST_SHARE = 4e-4
"""Below it, a share is blur and nothing else."""
_SETTLED = 2e-5
_CLOSE = 1.0
_LOST = 2.5
"""Sizes of a correction: back on the path; too far from it."""
_BEND = 0.2
"""The least cosine between two headings on one stretch of the path."""
_CREEP = 0.01
"""With a stride this short, any bend is real."""
# These set only how fast a path is followed. Any near value finds the same equilibrium.
_FIRST_STRIDE = 2.0
_LONGER = 1.6
_SHORTER = 0.4
"""A stride that needed no correction grows, and one that lost the path shrinks by more."""
_MOST_CORRECTIONS = 4
_OVERSHOOT = 0.3
"""The last stride aims this far past the least blur, so that a correction leaves it beyond."""
_LEAST_LEAN = -2.5
"""Later tries start from shares that are uneven by up to this logarithm."""
_LARGEST_LOG = 34
"""Beyond it, a share is 0 or 1 to a float's precision."""
_TRIES = ((1, 6.0, 36), (8, 5.0, 70), (32, 1.0, 300), (32, 0.25, 2000))
"""Paths for each turn, their longest stride, and the most Newton steps. Most need one try."""
_FORBIDDEN = -3.0
_CLAIMS = np.arange(4)


class Equilibria(NamedTuple):
    claims: Floats
    """[turn, face, claim]"""
    doubts: Floats
    """[turn, doubter, claim]"""
    meanings: Floats
    """[turn, face, claim]: the chance of each face behind a claim."""


class _Stakes(NamedTuple):
    claimed: Floats
    """[answer, turn, player, face, claim]. Player 0 moves, and answer k is player k's doubt."""
    admitted: Floats
    """[turn, face]"""
    leans: Floats
    """[turn, choice]: each choice's part of the blur. Other parts make another path."""

    def only(self, turns: np.ndarray) -> "_Stakes":
        return _Stakes(self.claimed[:, turns], self.admitted[turns], self.leans[turns])


class _Slopes(NamedTuple):
    """The equations near a point. Columns are the doubts, the blur, and a constant."""

    claims: Floats
    """[turn, 25, column]: how the claims' part of the point must change."""
    doubts: Floats
    """[turn, doubt, column]: each row must come to zero."""
    error: Floats


def _stakes(after: Floats, may_admit: np.ndarray, may_doubt: np.ndarray) -> _Stakes:
    """Each player's chances are stretched over 0 to 1, so nearly decided games are as sharp."""
    chances = after.transpose(3, 0, 4, 1, 2).copy()
    # Where nothing is at stake, players tell the truth, and doubt only a claim that would win.
    chances[:, :, 0, _CLAIMS, _CLAIMS] += 1e-10
    would_win = after[:, :, :, 0, 0] == 1
    for player in range(1, len(chances)):
        chances[player, :, player] += np.where(would_win, 1e-10, -1e-10)
    chances -= chances.min((0, 3, 4), keepdims=True)
    chances /= chances.max((0, 3, 4), keepdims=True)
    for player in range(1, len(chances)):
        chances[player, ~may_doubt[:, player - 1], player] = _FORBIDDEN
    admitted = np.full((len(after), 5), _FORBIDDEN)
    admitted[may_admit, BLANK] = chances[0, may_admit, 0, BLANK, BLANK]
    leans = np.ones((len(after), 25 + 4 * may_doubt.shape[1]))
    return _Stakes(np.ascontiguousarray(chances[..., :4]), admitted, leans)


def _total(values: Floats) -> Floats:
    """Along the last axis, which is kept. numpy's own sum is slow along so short a one."""
    return np.asarray(np.einsum("...i->...", values)[..., None])


def _shares(point: Floats) -> tuple[Floats, Floats, Floats]:
    """Claims [turn, face, claim], their meanings, and doubts [turn, claim, doubter]."""
    claims = np.exp(point[:, :25]).reshape(-1, 5, 5)
    claims /= _total(claims)
    joint = claims[:, :, :4] * ODDS[:, None]
    doubts = 1 / (1 + np.exp(-point[:, 25:-1]))
    return claims, joint / np.einsum("tfc->tc", joint)[:, None], doubts.reshape(len(point), 4, -1)


def _slopes(point: Floats, stakes: _Stakes) -> _Slopes:
    claims, meanings, doubts = _shares(point)
    turns, _, doubters = doubts.shape
    count = 4 * doubters
    blur = np.exp(point[:, -1:]) * stakes.leans
    believes = 1 - doubts

    # From the farthest doubter to the nearest: what a doubt changes, for everyone.
    value = stakes.claimed[0]
    changes = np.empty((doubters, *value.shape))
    for k in reversed(range(doubters)):
        np.subtract(stakes.claimed[k + 1], value, out=changes[k])
        value = value + changes[k] * doubts[:, None, None, :, k]
    passed = np.cumprod(believes, 2)
    pull = passed * doubts

    shortfall = blur[:, :25].reshape(-1, 5, 5) / claims
    level = np.concatenate([value[:, 0], stakes.admitted[:, :, None]], 2) + shortfall
    weights = claims / shortfall
    total = _total(weights)
    weights /= total
    level -= _total(weights * level)
    # [turn, face, claim, doubter]: how each doubt moves the worth of the claim that it answers.
    worth = changes[:, :, 0].transpose(1, 2, 3, 0) * pull[:, None]
    moves = np.empty((turns, 5, 5, count + 2))
    moves[..., :count] = (worth * -weights[:, :, :4, None]).reshape(turns, 5, 1, count)
    for claim in range(4):
        moves[:, :, claim, claim * doubters : (claim + 1) * doubters] += worth[:, :, claim]
    moves[..., count] = shortfall - 1 / total
    moves[..., count + 1] = level
    moves *= (1 / shortfall)[..., None]

    players = np.arange(doubters)
    gains = changes[players, :, players + 1].transpose(1, 3, 0, 2)
    faces = meanings.transpose(0, 2, 1)[:, :, None]
    gain = np.einsum("tcdf,tfc->tcd", gains, meanings)
    rows = ((gains - gain[..., None]) * faces) @ moves[:, :, :4].transpose(0, 2, 1, 3)
    for near in range(doubters):
        for far in range(near + 1, doubters):
            felt = np.einsum("tfc,tfc->tc", changes[far, :, near + 1], meanings)
            effect = felt * pull[:, :, far] / passed[:, :, near]
            rows[:, _CLAIMS, near, _CLAIMS * doubters + far] -= effect
    rows = rows.reshape(turns, count, count + 2)
    odds = point[:, 25:-1]
    needed = 2 * blur[:, 25:] * np.sinh(odds)
    missing = gain.reshape(turns, count) - needed
    rows[:, range(count), range(count)] -= 2 * blur[:, 25:] * np.cosh(odds)
    rows[:, :, count] -= needed
    rows[:, :, count + 1] += missing
    # What is far from a tie may be known roughly.
    error = np.maximum(
        (np.abs(level) - shortfall / 10).reshape(turns, 25).max(1),
        (np.abs(missing) - np.abs(needed) / 10).max(1),
    )
    return _Slopes(moves.reshape(turns, 25, -1), rows, error)


def _newton(slopes: _Slopes, heading: Floats) -> tuple[Floats, Floats]:
    """The correction at right angles to `heading`, and the path's own heading here."""
    across = (heading[:, None, :25] @ slopes.claims)[:, 0]
    across[:, :-1] += heading[:, 25:]
    rows = np.concatenate([slopes.doubts, across[:, None]], 1)
    wanted = np.zeros((*rows.shape[:2], 2))
    wanted[:, :, 0] = -rows[:, :, -1]
    wanted[:, -1, 1] = 1
    try:
        solved = np.linalg.solve(rows[:, :, :-1], wanted)
    except np.linalg.LinAlgError:  # One singular matrix must not fail the whole batch.
        solved = np.linalg.pinv(np.nan_to_num(rows[:, :, :-1])) @ wanted
    claims = slopes.claims[:, :, :-1] @ solved
    claims[:, :, 0] += slopes.claims[:, :, -1]
    both = np.concatenate([claims, solved], 1)
    return both[:, :, 0], both[:, :, 1] / np.abs(both[:, :, 1]).max(1, keepdims=True)


def _cosine(one: Floats, other: Floats) -> Floats:
    return np.asarray(_total(one * other) / np.sqrt(_total(one**2) * _total(other**2)))[:, 0]


def _follow(
    stakes: _Stakes, paths: int, longest: float, most_steps: int
) -> tuple[Floats, np.ndarray]:
    """For each turn, the last point on a path, and whether it is the end. The first end counts."""
    doubters = len(stakes.claimed) - 1
    found = np.zeros((len(stakes.admitted), 26 + 4 * doubters))
    has_ended = np.zeros(len(found), bool)
    going = np.arange(len(found)).repeat(paths)
    turns = len(going)
    if paths > 1:
        leans = np.random.default_rng(most_steps).uniform(
            _LEAST_LEAN, 0, (paths, stakes.leans.shape[1])
        )
        stakes = stakes.only(going)._replace(leans=np.tile(np.exp(leans), (len(found), 1)))
    point = np.zeros((turns, 26 + 4 * doubters))
    heading = point.copy()
    point[:, -1] = 1 - np.log(stakes.leans.min(1))
    heading[:, -1] = -1
    anchor = point.copy()
    stride = np.full(turns, min(_FIRST_STRIDE, longest))
    corrections = np.zeros(turns)
    for step in range(most_steps):
        slopes = _slopes(point, stakes)
        ends = (point[:, -1] < _LEAST_BLUR) & (slopes.error < _SETTLED)
        found[going[ends]] = point[ends]
        has_ended[going[ends]] = True
        keep = ~has_ended[going]
        if not keep.any():
            break
        correction, onward = _newton(slopes, heading)
        size = np.abs(correction).max(1)
        is_start = step == 0
        is_near = (size < np.minimum(_CLOSE, stride / 3)) | is_start
        # A sharp change of heading may be a jump to another stretch of the path.
        is_close = is_near & ((_cosine(heading, onward) > _BEND) | (stride < _CREEP) | is_start)
        is_lost = ~is_close & (is_near | ~(size < _LOST) | (corrections >= _MOST_CORRECTIONS))
        point += correction
        anchor[is_close] = point[is_close]
        heading[is_close] = onward[is_close]
        stride[is_close & (corrections == 0)] *= _LONGER
        stride[is_lost] *= _SHORTER
        stride = stride.clip(max=longest)
        to_the_end = (anchor[:, -1] - _LEAST_BLUR + _OVERSHOOT) / np.maximum(-heading[:, -1], 1e-9)
        reach = np.minimum(stride, to_the_end.clip(0))
        strides_on = is_close | is_lost
        point[strides_on] = (anchor + reach[:, None] * heading)[strides_on]
        corrections = np.where(strides_on, 0, corrections + 1)
        point = point.clip(-_LARGEST_LOG, _LARGEST_LOG)
        if not keep.all():
            stakes = stakes.only(keep)
            going = going[keep]
            point = point[keep]
            anchor = anchor[keep]
            heading = heading[keep]
            stride = stride[keep]
            corrections = corrections[keep]
    else:
        found[going] = anchor
    return found, has_ended


def solve_turns(after: Floats, may_admit: np.ndarray, may_doubt: np.ndarray) -> Equilibria:
    """`after` is [turn, face, claim, answer, player]: win chances, the mover's first and then the
    doubters', the nearest first. `may_doubt` [turn, doubter] is false for one who is out.
    """
    stakes = _stakes(after, may_admit, may_doubt)
    points = np.zeros((len(after), 26 + 4 * may_doubt.shape[1]))
    unsolved = np.arange(len(after))
    with np.errstate(all="ignore"):
        for attempt in _TRIES:
            points[unsolved], has_ended = _follow(stakes.only(unsolved), *attempt)
            unsolved = unsolved[~has_ended]
            if not len(unsolved):
                break
    claims, meanings, doubts = _shares(points)
    claims[claims < _LEAST_SHARE] = 0
    claims[:, :BLANK, BLANK] = 0
    claims[~may_admit, BLANK, BLANK] = 0
    doubts[doubts < _LEAST_SHARE] = 0
    doubts[doubts > 1 - _LEAST_SHARE] = 1
    doubts = doubts.transpose(0, 2, 1) * may_doubt[:, :, None]
    return Equilibria(claims / claims.sum(2, keepdims=True), doubts, meanings)
