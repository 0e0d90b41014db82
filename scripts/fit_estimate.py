"""Fit the estimate of win chances by self-play, or check the one that is shipped.

python scripts/fit_estimate.py fit      # writes ciaotui/solver/estimate.npz
python scripts/fit_estimate.py refine   # goes on from it, after a small change to the play
python scripts/fit_estimate.py check    # calibration over fresh games
"""

import argparse
import os
import random
from concurrent.futures import ProcessPoolExecutor

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The matrices are small; threads only get in the way.

import numpy as np

from ciaotui.rules.board import Board
from ciaotui.rules.options import PRESETS, QUICK, Rules
from ciaotui.solver import estimate
from ciaotui.solver.arrays import ODDS
from ciaotui.solver.oracle import Estimated
from ciaotui.solver.outlook import answer_odds, successors

WIDTH = 64
LAMBDA = 0.75
WANDER = 0.1
"""How often training games take a random choice, to meet the positions that people reach."""
KEPT_ROUNDS = 8


def some_table(rng):
    if rng.random() < 0.55:
        return rng.choice([*PRESETS.values(), Rules(), QUICK]), rng.choice([3, 4, 4, 5])
    pawns = rng.randint(1, 9)
    goal = rng.randint(1, min(4, pawns))
    rules = Rules(
        rng.randint(2, 20), pawns, goal, rng.choice(["difference", "claim"]), rng.random() < 0.5
    )
    return rules, rng.randint(2, 5)


def self_play(oracle, rules, seats, rng, wander=0.0):
    """The outlook of each turn of one game, and the last board."""
    board, outlooks = Board.opening(rules, seats), []
    while not board.winners():
        outlook = oracle.outlook(board)
        outlooks.append(outlook)
        [face] = rng.choices(range(5), ODDS)
        [claim] = rng.choices(range(5), outlook.claims[face])
        if rng.random() < wander:
            claim = rng.randrange(4)
        odds = answer_odds(outlook.doubts)[claim]
        [answer] = rng.choices(range(len(odds)), None if rng.random() < wander else odds)
        boards, which = successors(board)
        board = boards[which[face, claim, answer]]
    return outlooks, board


def gather(weights, seed, games):
    """Inputs and targets by table size. A target is a sum of one-turn corrections: TD(λ)."""
    rng, oracle = random.Random(seed), Estimated(weights)
    found = {seats: [] for seats in range(2, 6)}
    for _ in range(games):
        rules, seats = some_table(rng)
        outlooks, _ = self_play(oracle, rules, seats, rng, rng.choice([0, WANDER, 2 * WANDER]))
        inputs = estimate.features([outlook.board for outlook in outlooks])
        stated = estimate.forward(weights, inputs)[0]
        targets = np.array([outlook.chances for outlook in outlooks])
        for turn in reversed(range(len(outlooks) - 1)):
            targets[turn] += LAMBDA * (targets[turn + 1] - stated[turn + 1])
        targets = targets.clip(0)
        found[seats].append((inputs.astype(np.float32), targets / targets.sum(1, keepdims=True)))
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


def fit(rounds, games, pool, *, refine):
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
    weights = estimate.fitted() if refine else weights
    mean, spread = ({name: 0 * value for name, value in weights.items()} for _ in range(2))
    kept, steps = [], 0
    for turn in range(rounds):
        kept += pool.map(gather, [weights] * 2, [2 * turn, 2 * turn + 1], [games // 2] * 2)
        kept = kept[-2 * KEPT_ROUNDS :]
        sets = [
            [
                np.concatenate(column)
                for column in zip(*(game for part in kept for game in part[seats]), strict=True)
            ]
            for seats in range(2, 6)
        ]
        sizes = np.array([len(inputs) for inputs, _ in sets])
        rate = 1e-4 * 0.3 ** (turn / rounds) if refine else 2e-3 * 0.02 ** (turn / rounds)
        for _ in range(600 if refine else 2500):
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


def regret(outlook):
    """The most that any one player gains by leaving this turn's mix."""
    worth = outlook.claim_worth()
    gains = [ODDS @ worth.max(1) - outlook.chances[outlook.board.mover]]
    for place, seat in enumerate(outlook.doubters):
        gain = 0.0
        for claim in range(4):
            believe, doubt = outlook.chances_by_answer(seat, claim + 1, outlook.meaning(claim + 1))[
                :, seat
            ]
            reached = ODDS @ outlook.claims[:, claim]
            wish = outlook.doubts[place, claim]
            gain += reached * (max(believe, doubt) - wish * doubt - (1 - wish) * believe)
        gains.append(gain)
    return max(gains)


def calibration(seats, games):
    rng, oracle = random.Random(f"fresh {seats}"), Estimated(estimate.fitted())
    tenths, regrets = np.zeros((3, 10)), []
    for game in range(games):
        outlooks, last = self_play(oracle, list(PRESETS.values())[game % 2], seats, rng)
        stated = np.array([outlook.chances for outlook in outlooks])
        won = np.broadcast_to(oracle.chances([last]), stated.shape)
        tenth = (stated * 10).astype(int).clip(0, 9).ravel()
        tenths += [np.bincount(tenth, by, 10) for by in (None, stated.ravel(), won.ravel())]
        regrets += [regret(outlook) for outlook in outlooks] if game < 100 else []
    gaps = 100 * (tenths[2] - tenths[1]) / tenths[0]
    return (
        f"{seats} players, {games} games. Won minus stated, in points, by tenth: {gaps.round(1)}\n"
        f"  gain from leaving the mix: mean {100 * np.mean(regrets):.3f} points,"
        f" 99th percentile {100 * np.quantile(regrets, 0.99):.2f}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("task", choices=["fit", "refine", "check"])
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--games", type=int, help="in each round, or at each table size")
    args = parser.parse_args()
    with ProcessPoolExecutor(2) as pool:
        if args.task != "check":
            refine = args.task == "refine"
            fit(args.rounds or (12 if refine else 80), args.games or 600, pool, refine=refine)
        else:
            print(*pool.map(calibration, [5, 4, 3], [args.games or 4000] * 3), sep="\n")
