"""Whether the coach's tells, praise and pauses are right. The truth is what was planted."""

from concurrent.futures import ProcessPoolExecutor
from itertools import product
from random import Random
from statistics import median

from benchmarks.highs import OtherEquilibrium, mixes_of
from benchmarks.measure import report
from ciaotui.bots.tells import Tendency
from ciaotui.rules.options import FACES, QUICK
from ciaotui.solver.oracle import oracle_for
from ciaotui.solver.replies import Strategy, best_reply
from tests.coach.learners import (
    PLANTED,
    Learner,
    about,
    assessed,
    coached,
    counted,
    games_of,
    played,
    timed,
)

PLAYERS = 50
TEN = 10
SAYS_4 = Tendency(says={"X": 4})
BELIEVES_ALL = Tendency(doubts=dict.fromkeys((1, 2, 3, 4), False))
BELIEVES_1 = Tendency(doubts={1: False})
DOUBTS_BIG = Tendency(doubts={3: True, 4: True})
UNCHANGED = {
    "says 4 on every X": [(SAYS_4, 1)],
    "says 4 on an X 6 times in 10": [(SAYS_4, 0.6)],
    "believes everything": [(BELIEVES_ALL, 1)],
    "doubts a 3 or 4 7 times in 10": [(DOUBTS_BIG, 0.7)],
}
CHANGED = {
    "drops saying 4, keeps doubting a 3 or 4": ([SAYS_4, DOUBTS_BIG], DOUBTS_BIG),
    "drops doubting a 3 or 4, keeps saying 4": ([SAYS_4, DOUBTS_BIG], SAYS_4),
    "believes everything, then only every 1": ([BELIEVES_ALL], BELIEVES_1),
}


def open_tells(games):
    return [each for each in assessed(games).tells() if not each.has_ended]


def ours_has_a_tell(seed):
    return bool(open_tells(played(None, TEN, seed)))


def another_has_a_tell(seed):
    return bool(open_tells(games_of(OtherEquilibrium(seed), TEN, seed)))


def is_found(case):
    tell, seed = case
    games = played(tell, TEN, seed)
    found = about(tell, games)
    shown = found and found.as_json()["tell"]
    assert not found or counted(shown, games) == (shown["count"], shown["of"])
    return bool(found)


def unchanged(case):
    """Whether they were given a mission, and whether they were praised."""
    habits, seed = case
    *_, last = coached(games_of(Learner(seed, habits), 2 * TEN, seed))
    return bool(last.missions.all), bool(last.missions.mended)


def changed(case):
    """The games until the dropped habit was praised, and whether the kept one was."""
    (habits, kept), seed = case
    games = games_of(Learner(seed, [(each, 1) for each in habits]), TEN, seed)
    games += games_of(Learner(seed, [(kept, 1)]), TEN, 1000 + seed)
    praise = [[each.tell.tendency for each in debrief.just_mended] for debrief in coached(games)]
    is_dropped = [
        any(tendency.overlaps(each) for tendency in now for each in habits) for now in praise
    ]
    wait = is_dropped.index(True) + 1 - TEN if any(is_dropped) else None
    return wait, any(tendency.overlaps(kept) for now in praise for tendency in now)


def gain_told(case):
    tendency, seed = case
    tells = open_tells(games_of(Learner(seed, [(tendency, 1)]), TEN, seed))
    return next((each.gain for each in tells if each.tendency.overlaps(tendency)), 0)


def true_gain(tendency):
    """By the exact best reply to the whole game, for a tendency about claims."""
    solved = oracle_for(QUICK, 2)
    sound = Strategy.sound(solved)
    claims = sound.claims.copy()
    for roll, claim in tendency.says.items():
        claims[:, FACES.index(roll)] = [each == claim for each in FACES]
    return best_reply(solved.positions, Strategy(claims, sound.doubts)).share - 0.5


def has_a_pause(case):
    """Times are log-normal, as people's are. The median truth takes 2.5 seconds."""
    (ratio, spread), seed = case
    rng = Random(seed)

    def seconds(is_lie):
        return 2.5 * (ratio if is_lie else 1) * rng.lognormvariate(0, spread)

    pause = assessed([timed(game, seconds) for game in played(None, 5, seed)]).pause
    return bool(pause and pause.is_tell)


def run(work):
    mixes_of(QUICK)
    with ProcessPoolExecutor() as pool:

        def each_player(measure, case, players=PLAYERS):
            return list(pool.map(measure, product([case], range(players)), chunksize=5))

        for name, measure in ("ours", ours_has_a_tell), ("HiGHS's", another_has_a_tell):
            told = sum(pool.map(measure, range(4 * PLAYERS), chunksize=5))
            report(f"perfect play is given a tell, {name}", f"{told} of {4 * PLAYERS}")
        for tell in PLANTED:
            report(f"{tell} is found", f"{sum(each_player(is_found, tell))} of {PLAYERS}")
        for tendency in SAYS_4, Tendency(says={"X": 2}), Tendency(says={1: 4, 2: 4}):
            told = median(each_player(gain_told, tendency))
            report(
                f"a rival's gain from {tendency.says}",
                f"{told:.0%}, truly {true_gain(tendency):.0%}",
            )
        for name, habits in UNCHANGED.items():
            given, praised = map(sum, zip(*each_player(unchanged, habits), strict=True))
            report(f"{name}, of {PLAYERS}", f"{given} given a mission, {praised} praised")
        for name, case in CHANGED.items():
            waits, wrongly = zip(*each_player(changed, case), strict=True)
            waits = [each for each in waits if each is not None]
            report(
                f"{name}, of {PLAYERS}",
                f"{len(waits)} praised, after {median(waits)} games; {sum(wrongly)} for the other",
            )
        for case in product((2, 1), (0.4, 0.5, 0.6)):
            told = sum(each_player(has_a_pause, case, 20 * PLAYERS))
            report(f"lies take {case[0]}x, spread {case[1]}: a tell", f"{told} of {20 * PLAYERS}")
