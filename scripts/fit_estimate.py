"""Fit the estimate of win chances from nothing, or check the one that is shipped.

python scripts/fit_estimate.py fit      # writes ciaotui/solver/estimate.npz
python scripts/fit_estimate.py check    # calibration over fresh games
"""

import argparse
import gc
import os
import random
from concurrent.futures import ProcessPoolExecutor

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The matrices are small; threads only get in the way.

import numpy as np

from ciaotui.rules.board import Board
from ciaotui.rules.options import PRESETS, Rules
from ciaotui.solver import endgames, estimate, tablebase
from ciaotui.solver.arrays import ODDS
from ciaotui.solver.oracle import Estimated, Solved, Tabled, build
from ciaotui.solver.outlook import answer_odds, successors

gc.set_threshold(30_000)
WIDTH = 64
LAMBDA = 0.8
WANDER = 0.1
"""How often training games take a random choice, to meet the positions that people reach."""
KEPT_ROUNDS = 6
ROUNDS, GAMES, STEPS = 40, 400, 3000
HELD_OUT = Rules(4, 3, 2)
"""Its exact values test the fit, so they take no part in it."""


def some_table(rng):
    if rng.random() < 0.55:
        return rng.choice([*PRESETS.values(), Rules()]), rng.choice([3, 4, 4, 5])
    pawns = rng.randint(1, 9)
    goal = rng.randint(1, min(4, pawns))
    rules = Rules(
        rng.randint(2, 20), pawns, goal, rng.choice(["difference", "claim"]), rng.random() < 0.5
    )
    return rules, rng.randint(2, 5)


def next_board(outlook, rng, wander):
    [face] = rng.choices(range(5), ODDS)
    [claim] = rng.choices(range(5), outlook.claims[face])
    if rng.random() < wander:
        claim = rng.randrange(4)
    odds = answer_odds(outlook.doubts)[claim]
    [answer] = rng.choices(range(len(odds)), None if rng.random() < wander else odds)
    boards, which = successors(outlook.board)
    return boards[which[face, claim, answer]]


def self_play(oracle, boards, wanders, rng):
    """Games of one table size, side by side: the outlooks of each, and its last board."""
    boards, played = list(boards), [[] for _ in boards]
    while going := [at for at, board in enumerate(boards) if not board.winners()]:
        for at, outlook in zip(going, oracle.outlooks([boards[at] for at in going]), strict=True):
            played[at].append(outlook)
            boards[at] = next_board(outlook, rng, wanders[at])
    return list(zip(played, boards, strict=True))


def gather(weights, seed, games):
    """Inputs and targets by table size. A target is a sum of one-turn corrections: TD(λ)."""
    rng, oracle = random.Random(seed), Estimated(weights)
    tables = [some_table(rng) for _ in range(games)]
    found = {seats: [] for seats in range(2, 6)}
    for seats in found:
        openings = [Board.opening(*table) for table in tables if table[1] == seats]
        wanders = [rng.choice([0, WANDER, 2 * WANDER]) for _ in openings]
        for outlooks, _ in self_play(oracle, openings, wanders, rng):
            inputs = estimate.features([outlook.board for outlook in outlooks])
            stated = estimate.forward(weights, inputs)[0]
            targets = np.array([outlook.chances for outlook in outlooks])
            for turn in reversed(range(len(outlooks) - 1)):
                targets[turn] += LAMBDA * (targets[turn + 1] - stated[turn + 1])
            targets = targets.clip(0)
            targets /= targets.sum(1, keepdims=True)
            found[seats].append((inputs.astype(np.float32), targets))
    return found


def wandered(rules, seats, rng):
    """The boards of a game played at random."""
    boards = [Board.opening(rules, seats)]
    while not boards[-1].winners():
        following, which = successors(boards[-1])
        answer = rng.randrange(which.shape[2]) if rng.random() < 0.45 else 0
        boards.append(following[which[rng.randrange(5), rng.randrange(4), answer]])
    return boards[:-1]


def solved_sample(seed):
    """Exact values: of a two-player game, or of an endgame at a larger table."""
    rng = random.Random(f"solved {seed}")
    rules, seats = some_table(rng)
    found = {seats: [] for seats in range(2, 6)}
    if seed % 2:
        seats, oracle = 2, build(rules, 2, lambda _: None, use_cache=False)
        boards = [board for _ in range(40) for board in wandered(rules, 2, rng)]
        boards = boards if isinstance(oracle, Solved) else []
    else:
        games = (reversed(wandered(rules, seats, rng)) for _ in range(30))
        links = max((endgames.endgame(game, 4000) for game in games), key=len)
        oracle = Tabled(tablebase.solve(links))
        boards = rng.sample(list(links), min(600, len(links)))
    if boards and rules != HELD_OUT:
        found[seats].append((estimate.features(boards).astype(np.float32), oracle.chances(boards)))
    return found


def gradients(weights, inputs, targets):
    """Of the cross-entropy, by hand: the model is too small to need a framework."""
    chances, taken = estimate.forward(weights, inputs)
    error, found = ((chances - targets) / len(inputs))[:, :, None], {}
    for name, given in reversed(
        list(zip(("first", "second", "third", "last"), taken, strict=True))
    ):
        flat = error.reshape(-1, error.shape[2])
        found[name] = given.reshape(len(flat), -1).T @ flat
        found[f"{name}_bias"] = flat.sum(0)
        error = (flat @ weights[name].T).reshape(given.shape)
        if name == "second":
            own, rivals, left = np.split(error, 3, 2)
            rivals = (rivals.sum(1, keepdims=True) - rivals) / (given.shape[1] - 1)
            error, given = own + rivals + np.roll(left, 1, 1), given[:, :, :WIDTH]
        error = error * (given > 0)
    return found


def fit(pool):
    rng = np.random.default_rng(0)
    width = estimate.features([Board.opening(Rules(), 2)]).shape[2]
    weights = {}
    for name, shape in {
        "first": (width, WIDTH),
        "second": (3 * WIDTH, WIDTH),
        "third": (WIDTH, 32),
        "last": (32, 1),
    }.items():
        weights[name] = rng.normal(0, (1 / shape[0]) ** 0.5, shape)
        weights[f"{name}_bias"] = np.zeros(shape[1])
    solved = list(pool.map(solved_sample, range(80)))
    mean, spread = ({name: 0 * value for name, value in weights.items()} for _ in range(2))
    kept, steps = [], 0
    for turn in range(ROUNDS):
        kept += pool.map(gather, [weights] * 2, [2 * turn, 2 * turn + 1], [GAMES // 2] * 2)
        kept = kept[-2 * KEPT_ROUNDS :]
        sets = [
            [
                np.concatenate(column)
                for column in zip(
                    *(game for part in kept + solved for game in part[seats]), strict=True
                )
            ]
            for seats in range(2, 6)
        ]
        sizes = np.array([len(inputs) for inputs, _ in sets])
        rate = 2e-3 * 0.03 ** (turn / ROUNDS)
        for _ in range(STEPS):
            inputs, targets = sets[rng.choice(4, p=sizes / sizes.sum())]
            rows = rng.integers(len(inputs), size=256)
            steps += 1
            for name, slope in gradients(weights, inputs[rows], targets[rows]).items():  # Adam
                mean[name] += 0.1 * (slope - mean[name])
                spread[name] += 0.001 * (slope**2 - spread[name])
                size = np.sqrt(spread[name] / (1 - 0.999**steps)) + 1e-8
                weights[name] -= rate * mean[name] / (1 - 0.9**steps) / size
        misses = [
            np.abs(estimate.forward(weights, x[-3000:])[0] - y[-3000:]).mean() for x, y in sets
        ]
        print(f"round {turn + 1}: mean miss by table size", np.round(misses, 4), flush=True)
        np.savez_compressed(
            estimate.WEIGHTS, **{n: w.astype(np.float32) for n, w in weights.items()}
        )


def calibration(seats, games):
    rng, oracle = random.Random(f"fresh {seats}"), Estimated(estimate.fitted())
    tenths = np.zeros((3, 10))
    openings = [Board.opening(PRESETS[name], seats) for name in ("house", "published")]
    openings *= games // 2
    for outlooks, last in self_play(oracle, openings, [0] * games, rng):
        stated = np.array([outlook.chances for outlook in outlooks])
        won = np.broadcast_to(oracle.chances([last]), stated.shape)
        tenth = (stated * 10).astype(int).clip(0, 9).ravel()
        tenths += [np.bincount(tenth, by, 10) for by in (None, stated.ravel(), won.ravel())]
    gaps = 100 * (tenths[2] - tenths[1]) / tenths[0]
    return f"{seats} players, {games} games. Won minus stated, in points, by tenth: {gaps.round(1)}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("task", choices=["fit", "check"])
    with ProcessPoolExecutor(2) as pool:
        if parser.parse_args().task == "fit":
            fit(pool)
        else:
            print(*pool.map(calibration, [5, 4, 3], [1000] * 3), sep="\n")
