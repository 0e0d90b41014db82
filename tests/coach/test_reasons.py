"""Each kind of reason, checked against the numbers that it cites, over many positions."""

import re
from functools import cache

import pytest

from ciaotui.coach.advice import hint
from ciaotui.coach.coaching import Coaching
from ciaotui.coach.dilemmas import LEVEL
from ciaotui.coach.reasons import reason
from ciaotui.rules.events import Opening
from ciaotui.rules.options import PRESETS, pips
from ciaotui.solver.oracle import oracle_at
from tests.helpers import HOUSE, NAMES, game_of, random_game

OFTEN = r"(never|almost never|almost always|every time|about once in 10|about \d times in 10)"
TENTHS = {
    "never": 0,
    "almost never": 0,
    "about once in 10": 1,
    "almost always": 10,
    "every time": 10,
}
RIVALS = ("Bo", "Bo:novice", "Bo:skeptic", "Bo:honest", "Bo:bluffer")
RARE = [
    ("XX-", ("Ana", "Bo:novice"), (6, 1), (7, 3), (1, 1, 0)),
    ("X1-", ("Ana", "Bo:novice"), (2, 3), (8, 0), ()),
    ("33-", ("Ana", "Bo"), (2, 6), (5, 7), (0, 0)),
]
"""A turn, its players and its position, for the reasons that play seldom comes to."""


@cache
def reasons():
    games = [random_game(seed, ("Ana", RIVALS[seed % 5]), HOUSE) for seed in range(150)]
    games += [random_game(seed, NAMES[:2], PRESETS["published"]) for seed in range(10)]
    games += [random_game(seed, NAMES[:3], HOUSE) for seed in range(4)]
    games += [game_of(*rare[:2], opening=Opening(*rare[2:])) for rare in RARE]
    found = []
    for game in games:
        for turn in Coaching(game).by_turn:
            for _, dilemma, chosen, _, is_costly in turn:
                found.append((dilemma, reason(dilemma)))
                if is_costly:
                    found.append((dilemma, reason(dilemma, dilemma.options[chosen])))
    return found


def is_so(often, share):
    tenths = TENTHS[often] if often in TENTHS else int(often.split()[1])
    is_sure = often in ("never", "every time")
    return tenths == round(10 * share) and is_sure == (min(share, 1 - share) < 1e-9)


def option(dilemma, number):
    return dilemma.options[int(number) - 1]


def gain(dilemma):
    believe, doubt = dilemma.options
    return doubt.if_so - believe.if_so


def loss(dilemma):
    believe, doubt = dilemma.options
    return believe.if_not - doubt.if_not


def says(dilemma, choice):
    return str(dilemma.best.choice) == choice


def spare(board, seat):
    return board.pawns[seat] + board.across(seat) - board.rules.goal


ANSWERS = {
    "the game is lost": lambda d: says(d, "doubt") and d.board.would_win(d.board.mover, d.claim),
    "hardly changes": lambda d: abs(gain(d)) <= LEVEL and abs(loss(d)) <= LEVEL,
    "come to the same": lambda d: d.is_all_the_same and d.against,
    "only this mix": lambda d: d.is_all_the_same and not d.against,
    "keeps it from paying": lambda d: (
        not d.against and oracle_at(d.board).outlook(d.board).claims[:, d.claim - 1].max() < 0.01
    ),
    "only against someone who often lies": lambda d: (
        says(d, "believe") and d.best.risk < 0.005 and not d.against
    ),
    "a wrong doubt is free": lambda d: says(d, "doubt") and loss(d) <= LEVEL,
    "catching it does not help": lambda d: says(d, "believe") and gain(d) <= LEVEL,
    rf"a lie {OFTEN}, which just balances": lambda d, often: (
        is_so(often, d.best.risk) and abs(d.options[0].worth - d.options[1].worth) <= LEVEL
    ),
    rf"true {OFTEN}, too often": lambda d, often: (
        says(d, "believe") and is_so(often, 1 - d.best.risk)
    ),
    "more likely a lie, but a wrong doubt loses more": lambda d: (
        says(d, "believe") and d.best.risk > 0.5 and loss(d) > gain(d) - 2 * LEVEL
    ),
    rf"a lie {OFTEN}, often enough": lambda d, often: (
        says(d, "doubt") and is_so(often, d.best.risk)
    ),
    "seldom a lie, but there is very little to lose": lambda d: (
        says(d, "doubt") and d.best.risk < 0.05 and loss(d) < 0.06
    ),
    rf"a lie only {OFTEN}, but a right doubt wins more": lambda d, often: (
        says(d, "doubt") and is_so(often, d.best.risk) and gain(d) > loss(d) - 2 * LEVEL
    ),
}
CLAIMS = {
    "Nobody is left": lambda d: not d.board.doubters(),
    "truth wins the game": lambda d: says(d, str(d.roll)) and d.board.would_win(d.seat, d.roll),
    "chances stay the same": lambda d: d.is_all_the_same,
    "as good as each other": lambda d: sum(d.best.worth - o.worth < LEVEL for o in d.options) > 1,
    "no better than losing it": lambda d: (
        says(d, "X") and all(o.if_not <= d.best.worth + LEVEL for o in d.options)
    ),
    rf"A lie is doubted {OFTEN} or more": lambda d, often: (
        says(d, "X") and any(is_so(often, o.risk) for o in d.options[:4])
    ),
    r"true (\d) goes farther than a (\d)": lambda d, roll, lie: says(d, roll) and d.roll > int(lie),
    "truth takes the pawn across": lambda d: (
        says(d, str(d.roll)) and d.board.would_cross(d.seat, d.roll)
    ),
    r"(\d)(?: [a-z ]+, but it)? would be no better": lambda d, number: (
        option(d, number).worth <= d.best.worth + LEVEL
    ),
    rf"A (\d) goes farther, but it is doubted {OFTEN}": lambda d, lie, often: (
        says(d, str(d.roll)) and int(lie) > d.roll and is_so(often, option(d, lie).risk)
    ),
    "being caught does no harm": lambda d: d.best.if_so > d.best.if_not,
    rf"for sure. A (\d) is doubted {OFTEN}": lambda d, lie, often: (
        says(d, lie) and d.roll == "X" and is_so(often, d.best.risk)
    ),
    rf"A (\d) takes the pawn across, and it is doubted {OFTEN}": lambda d, lie, often: (
        says(d, lie) and d.board.would_cross(d.seat, int(lie)) and is_so(often, d.best.risk)
    ),
    rf"(\d) goes farther than the true (\d), and .* doubted {OFTEN}": lambda d, lie, roll, often: (
        says(d, lie) and int(lie) > int(roll) == d.roll and is_so(often, d.best.risk)
    ),
    r"A (\d) would cross now, onto step (\d)": lambda d, number, step: (
        d.board.would_cross(d.seat, int(number))
        and not d.board.would_cross(d.seat, pips(d.best.choice))
        and d.board.free_step == int(step)
    ),
    rf"A (\d) is the safer lie: it is doubted {OFTEN}, and a (\d) {OFTEN}": lambda d, a, x, b, y: (
        says(d, a) and is_so(x, d.best.risk) and is_so(y, option(d, b).risk) and x != y
    ),
    rf"A (\d) goes farther than a (\d), which .* doubted {OFTEN}": lambda d, lie, other, often: (
        says(d, lie) and lie > other and is_so(often, d.best.risk)
    ),
    r"a (\d) moves the doubter less far than a (\d)": lambda d, lie, other: (
        says(d, lie) and d.best.if_so > option(d, other).if_so
    ),
    r"A (\d) is no worse than a (\d)": lambda d, lie, other: (
        says(d, lie) and d.best.worth >= option(d, other).worth - LEVEL
    ),
    r"A (\d) is never doubted": lambda d, lie: says(d, lie) and d.best.risk < 1e-9,
    r"(\d) goes farther than (?:a|the true) (\d)": lambda d, far, near: (
        d.board.landing(d.seat, int(far)) > d.board.landing(d.seat, int(near))
    ),
}
STAKES = {
    r"a pawn on step (\d)": lambda d, step: d.board.stake(d.seat) == int(step),
    "the last pawn": lambda d: d.board.pawns[d.seat] == 1,
    "cannot be spared": lambda d: spare(d.board, d.seat) == 0,
    r" a pawn on rung (\d)": lambda d, rung: d.board.rungs[d.seat] == int(rung),
    " a pawn that has not moved": lambda d: d.board.rungs[d.seat] == 0,
    "rival's last pawn": lambda d: d.board.pawns[d.board.mover] == 1,
    "rival needs to win": lambda d: d.board.across(d.board.mover) == 2,
    "rival cannot spare": lambda d: spare(d.board, d.board.mover) == 0,
    "about to cross": lambda d: d.board.would_cross(d.board.mover, d.claim),
    r"rival's pawn on rung (\d)": lambda d, rung: d.board.rungs[d.board.mover] == int(rung),
    "rival's pawn, which has not moved": lambda d: d.board.rungs[d.board.mover] == 0,
}
KINDS = ANSWERS | CLAIMS | STAKES


@pytest.mark.parametrize("pattern", KINDS)
@pytest.mark.slow
def test_each_kind_of_reason_comes_up_and_is_true_of_its_position(pattern):
    found = [(dilemma, re.search(pattern, text)) for dilemma, text in reasons()]
    assert any(match for _, match in found)
    for dilemma, match in found:
        assert not match or KINDS[pattern](dilemma, *match.groups()), (match.string, dilemma)


def test_every_reason_is_of_a_kind_that_is_checked():
    for text in {text for _, text in reasons()}:
        assert any(re.search(pattern, text) for pattern in ANSWERS | CLAIMS), text


def test_a_hint_has_no_percentages_and_never_argues_against_itself():
    for dilemma, _ in reasons():
        text = hint(dilemma, "Bo")
        assert not re.search(r"\b[Yy]our?\b", text)
        assert "%" not in text
        assert "doubted never" not in text
        assert not re.search(r": doubt\. .*a lie (only )?(almost )?never", text)
