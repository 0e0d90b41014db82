"""What `reader` believes about one opponent, by Bayes' rule.

Claims and doubts are weighed apart. For each there are two explanations: the equilibrium, or a
habit that pays no heed to the position, taken from a broad family of habits.
"""

from itertools import product
from math import exp, log

import numpy as np

from ciaotui.bots.habits import Habits
from ciaotui.rules.view import SeenTurn
from ciaotui.solver.arrays import BLANK, ODDS, Floats, index
from ciaotui.solver.outlook import Outlook

_HABIT_PRIOR = 0.85
_ENOUGH_TRUST = 0.3
_SLIP = 0.02
"""How often anyone does something that their explanation rules out."""
_MEMORY = 60
"""Earlier games weigh as this many decisions at most, because people change."""
_DECISIONS_TO_TRUST = 30
"""So many remembered decisions add 1 to the log-odds that a habit is the explanation."""

# What each trait adds to a habit's log prior. They were tuned by wins against the simple bots and
# three of the human-like styles of `scripts/bench bots`.
_FOR_A_RISE = -2.5
_FOR_A_DROP = -4.0
_FOR_TRUSTING = 2.6
_FOR_SPLITTING = 1.0
_FOR_AN_EVEN_X = 1.5
_FOR_GREED = -2.5
_FOR_ADMITTING = -2.0


def _doubting_habits() -> tuple[Floats, Floats]:
    """[habit, claim]: chances of doubting; and a prior that likes them even, or rising."""
    levels = np.array([0.003, 0.1, 0.22, 0.35, 0.55, 0.75, 0.95])
    picks = np.array(list(product(range(len(levels)), repeat=4)))
    rises = np.diff(picks)
    prior = np.select([rises > 0, rises < 0], [_FOR_A_RISE, _FOR_A_DROP], 0).sum(1)
    # Two kinds of player are common: those who trust all, and those who split low from high.
    trusting = ~picks.any(1)
    splitting = (rises[:, 1] > 0) & ~rises[:, ::2].any(1)
    prior[trusting] += _FOR_TRUSTING
    prior[splitting] += _FOR_SPLITTING
    return levels[picks], prior


def _claiming_habits() -> tuple[Floats, Floats]:
    """[habit, face, claim]: mixes; and a prior that likes the truth."""
    truth = np.eye(4)
    higher = np.triu(np.ones((4, 4)), 1) + np.diag([0, 0, 0, 1])
    stretches = [truth[[3, 3, 3, 3]], truth[[1, 2, 3, 3]], higher / higher.sum(1, keepdims=True)]
    on_x = [(1, 1, 1, 1), (0, 0, 0, 1), (0, 1, 3, 3), (3, 3, 1, 0), (1, 4, 4, 1), (1, 0, 0, 0)]
    mixes = []
    priors = []
    for greed, stretch, blind, admit in product((0, 0.15, 0.4, 0.7, 1), stretches, on_x, (0, 0.4)):
        mix = np.zeros((5, 5))
        mix[:4, :4] = (1 - greed) * truth + greed * stretch
        mix[BLANK] = [*(np.array(blind) / sum(blind) * (1 - admit)), admit]
        mixes.append(_loosened(mix))
        prior = _FOR_AN_EVEN_X if blind == on_x[0] else 0
        prior += _FOR_GREED if greed else 0
        prior += _FOR_ADMITTING if admit else 0
        priors.append(prior)
    return np.array(mixes), np.array(priors)


def _loosened(claims: Floats) -> Floats:
    return (1 - _SLIP) * claims + _SLIP / 5


def _answer_case(claim: int, doubted: bool) -> int:
    return 4 + claim if doubted else claim


def _claim_cases(claims: Floats) -> Floats:
    """The chance of each thing that can be seen: a face with a claim, or a claim alone."""
    joint = claims * ODDS[:, None]
    return np.concatenate([joint.reshape(*joint.shape[:-2], 25), joint.sum(-2)], -1)


_RATES, _RATE_PRIOR = _doubting_habits()
_MIXES, _MIX_PRIOR = _claiming_habits()
_ANSWER_LOGS = np.log(np.hstack([1 - _RATES, _RATES]))
_CLAIM_LOGS = np.log(_claim_cases(_MIXES))


class _Contest:
    """The equilibrium against a family of habits. A case is a column of `logs`."""

    def __init__(self, logs: Floats, prior: Floats, remembered: Floats) -> None:
        count = float(remembered.sum())
        scores = prior + logs @ remembered * min(1, _MEMORY / max(count, 1))
        self._logs = logs
        self._cases = count
        self.weights: Floats = np.exp(scores - scores.max())
        self.weights /= self.weights.sum()
        self._log_odds = (
            log(_HABIT_PRIOR / (1 - _HABIT_PRIOR)) + min(count, _MEMORY) / _DECISIONS_TO_TRUST
        )

    def see(self, case: int, equilibrium_chance: float) -> None:
        self._cases += 1
        self.weights *= np.exp(self._logs[:, case])
        habit_chance = float(self.weights.sum())
        self.weights /= habit_chance
        self._log_odds += log(habit_chance / equilibrium_chance)

    @property
    def trust(self) -> float:
        """The chance that a habit is the explanation."""
        return 1 / (1 + exp(min(50, -self._log_odds)))

    @property
    def daring(self) -> float:
        """How much of the time to leave the equilibrium for the best reply to a habit."""
        return min(1, self.trust / _ENOUGH_TRUST) if self._cases else 0


class Belief:
    def __init__(self, seat: int, remembered: Habits) -> None:
        answers = np.zeros(8)
        claims = np.zeros(30)
        for (number, doubted), times in remembered.answers.items():
            answers[_answer_case(number - 1, doubted)] = times
        for (face, claim), times in remembered.claims.items():
            claims[5 * (index(face) if face else 5) + index(claim)] = times
        self._seat = seat
        self.doubting = _Contest(_ANSWER_LOGS, _RATE_PRIOR, answers)
        self.claiming = _Contest(_CLAIM_LOGS, _MIX_PRIOR, claims)

    def see(self, turn: SeenTurn, outlook: Outlook) -> None:
        seat = self._seat
        claim = index(turn.claim)
        if turn.seat == seat:
            case = 5 * (index(turn.shown) if turn.shown else 5) + claim
            self.claiming.see(case, _claim_cases(_loosened(outlook.claims))[case])
        elif seat == turn.doubter or seat in turn.believers():
            doubt_chance = outlook.doubts[outlook.doubters.index(seat), claim].clip(
                _SLIP, 1 - _SLIP
            )
            doubted = seat == turn.doubter
            self.doubting.see(
                _answer_case(claim, doubted), doubt_chance if doubted else 1 - doubt_chance
            )

    def doubts(self, outlook: Outlook) -> Floats:
        """[claim]: the chance that they want to doubt it."""
        trust = self.doubting.trust
        sound = outlook.doubts[outlook.doubters.index(self._seat)]
        return np.asarray(trust * (self.doubting.weights @ _RATES) + (1 - trust) * sound)

    def claims(self, outlook: Outlook) -> Floats:
        """[face, claim]: their mix."""
        trust = self.claiming.trust
        habit = np.tensordot(self.claiming.weights, _MIXES, 1)
        return np.asarray(trust * habit + (1 - trust) * outlook.claims)

    def plainness(self) -> tuple[float, float]:
        """How well a plain habit describes them, from 0 to 1; and how often that habit doubts."""
        truthful = self.claiming.weights @ _MIXES[:, range(3), range(3)].mean(1)
        rate = (self.doubting.weights @ _RATES).mean()
        return float(self.doubting.trust * self.claiming.trust * truthful), float(rate)
