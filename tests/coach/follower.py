"""Plays by the shares that the analysis board shows. The benchmark uses it too."""

import numpy as np

from ciaotui.coach.dilemmas import against_equilibrium
from ciaotui.rules.options import FACES, NUMBERS
from ciaotui.solver.oracle import oracle_for
from ciaotui.solver.replies import Strategy, best_reply


def _shown(outlook, seat, seen):
    options = against_equilibrium(outlook, seat, seen, is_exact=True).options
    percents = [round(100 * option.share) for option in options]
    return [each / sum(percents) for each in percents]


def share_won_by_following(rules):
    """Against the exact best reply to it."""
    solved = oracle_for(rules, 2)
    places = solved.positions.playable().tolist()
    claims = np.zeros((len(places), 5, 5))
    doubts = np.zeros((len(places), 4))
    for row, place in enumerate(places):
        outlook = solved.outlook(solved.positions.board(place))
        for at, roll in enumerate(FACES):
            shares = _shown(outlook, 0, roll)
            claims[row, at, : len(shares)] = shares
        if outlook.doubters:
            doubts[row] = [_shown(outlook, 1, claim)[1] for claim in NUMBERS]
    return 1 - best_reply(solved.positions, Strategy(claims, doubts)).share
