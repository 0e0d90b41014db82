"""Solves a two-player game layer by layer from its end, and checks the result."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ciaotui.base.threads import Progress
from ciaotui.rules.board import Board
from ciaotui.solver.arrays import BLANK, ODDS, Floats, Ints
from ciaotui.solver.positions import CAUGHT, UPHELD, Layer, Positions
from ciaotui.solver.simplex import solve_two_player_turns


class Solution(NamedTuple):
    values: Floats
    """See `Positions`."""
    places: Ints
    """The playable positions, in the order of `mixes`."""
    mixes: NDArray[np.float32]
    """[position]: 5 × 5 chances of claims, then 4 chances of doubts."""
    exploitability: float


def payoffs(
    positions: Positions, layer: Layer, values: Floats
) -> tuple[Floats, Floats, Floats | None]:
    """The mover's chances when believed [claim], doubted [face, claim], and on admitting an X."""
    after = values.take(layer.following)
    believed = after[:UPHELD]
    doubted = after.take(positions.if_doubted, 0)
    if len(layer.unopposed):
        doubted[:, :, layer.unopposed] = believed[:, layer.unopposed]
    return believed, doubted, after[CAUGHT] if positions.rules.admit_x else None


def record(layer: Layer, values: Floats, chance: Floats, others: Floats) -> None:
    """Enter a layer's chances: the mover's in `values`, and the rest of them in `others`."""
    others[layer.mirrors] = 1 - chance
    values[layer.places[layer.alone]] = chance[layer.alone]


def first_movers_chance(positions: Positions, values: Floats) -> float:
    return 1 - float(values[positions.place(Board.opening(positions.rules, 2), 1)])


def solve(positions: Positions, progress: Progress = lambda _: None) -> Solution:
    values = positions.endings()
    places = positions.playable()
    mixes = np.empty((len(places), 29), np.float32)
    solved = 0
    for layer in positions.layers():
        believed, doubted, admitted = payoffs(positions, layer, values)
        chance, claims, doubts = solve_two_player_turns(believed, doubted, admitted)
        # A perfect rival never lies where a doubt is free, but a person might.
        doubts[doubted.max(0) <= believed] = 1
        doubts[:, layer.unopposed] = 0
        record(layer, values, chance, values)
        mixes[layer.rows] = np.concatenate([claims.reshape(25, -1), doubts]).T
        solved += len(layer.rows)
        progress(solved / len(places))
    return Solution(values, places, mixes, exploitability(positions, mixes))


def worth_of_claims(positions: Positions, layer: Layer, values: Floats, doubts: Floats) -> Floats:
    """[face, claim, position]: the mover's chances against these doubts; 0 where forbidden."""
    believed, doubted, admitted = payoffs(positions, layer, values)
    worth = np.zeros((5, 5, len(layer.rows)))
    doubted -= believed
    doubted *= doubts
    np.add(believed, doubted, out=worth[:, :4])
    if admitted is not None:
        worth[BLANK, BLANK] = admitted
    return worth


def worth_of_answers(
    positions: Positions, layer: Layer, values: Floats, joint: Floats
) -> tuple[Floats, Floats, Floats | float]:
    """What each claim adds to the mover's chances if believed and if doubted, and a shown X."""
    believed, doubted, admitted = payoffs(positions, layer, values)
    said = joint[:, :4]
    shown = 0 if admitted is None else joint[BLANK, BLANK] * admitted
    return said.sum(0) * believed, np.einsum("fc...,fc...->c...", said, doubted), shown


def joint_of(claims: Floats) -> Floats:
    """[face, claim, position]: the chance of rolling one and saying the other."""
    return np.asarray(claims * (ODDS[:, None] / claims.sum(1))[:, None])


def best_claims(positions: Positions, layer: Layer, values: Floats, doubts: Floats) -> Floats:
    """The mover's chances with the best claims against these doubts."""
    return np.asarray(ODDS @ worth_of_claims(positions, layer, values, doubts).max(1))


def best_doubts(positions: Positions, layer: Layer, values: Floats, joint: Floats) -> Floats:
    """The mover's chances with these claims against the best doubts."""
    if_believed, if_doubted, shown = worth_of_answers(positions, layer, values, joint)
    return np.asarray(np.minimum(if_believed, if_doubted).sum(0) + shown)


def exploitability(positions: Positions, mixes: NDArray[np.float32]) -> float:
    """What a best response wins beyond half its games against `mixes`, over both seats.

    This uses the stored mixes alone, and none of the values that they were computed from.
    """
    # The chance of whoever has just moved, where that is the responder and where it is the mixer.
    responder = positions.endings()
    mixer = positions.endings()
    for layer in positions.layers():
        mix = mixes[layer.rows].T.astype(np.float64, order="C")
        joint = joint_of(mix[:25].reshape(5, 5, -1))
        doubts = mix[25:]

        record(layer, responder, best_claims(positions, layer, responder, doubts), mixer)
        record(layer, mixer, best_doubts(positions, layer, mixer, joint), responder)
    moving_first = first_movers_chance(positions, mixer)
    moving_second = 1 - first_movers_chance(positions, responder)
    return max(0.0, (moving_first + moving_second - 1) / 2)
