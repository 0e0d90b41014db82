"""Whether the coach is right against the simple styles, and when it sees a habit mended."""

from concurrent.futures import ProcessPoolExecutor
from itertools import product
from statistics import median

from benchmarks.measure import report
from ciaotui.bots.simple import DOUBTS
from ciaotui.coach.coaching import Coaching
from ciaotui.coach.dilemmas import SLIP
from ciaotui.table.bot_games import bot_games
from tests.bots.people import Person
from tests.coach.best_reply import BestReply
from tests.coach.learners import FAULTS, is_mended, played
from tests.helpers import HOUSE

GAMES = 200
LEARNERS = 20
BEFORE = 6
MOST_AFTER = 8
KEPT_FOR = 20


def judged(style):
    best = BestReply(style)
    games = bot_games([best, style], HOUSE, GAMES, 1)
    told = sum(Coaching(game).given_away(0) > 1e-6 for game in games)
    suggestions = worse = farthest = 0
    for game in bot_games([Person("careful"), style], HOUSE, GAMES, 1):
        for _, dilemma, chosen, cost in Coaching(game).decisions(0):
            worths = best.worths(dilemma.board, dilemma.roll, dilemma.claim)
            farthest = max(farthest, *(abs(worths[o.choice] - o.worth) for o in dilemma.options))
            if cost >= SLIP:
                suggestions += 1
                worse += worths[dilemma.best.choice] < worths[dilemma.options[chosen].choice]
    return (
        f"best reply faulted in {told} of {GAMES} games; {worse} of {suggestions} suggestions"
        f" worse; worths off by {farthest:.0e}"
    )


def games_to_notice(case):
    habit, seed = case
    before = played(habit, BEFORE, seed)
    after = played(None, MOST_AFTER, 1000 + seed)
    counts = range(1, MOST_AFTER + 1)
    return next((n for n in counts if is_mended(habit, before + after[:n])), MOST_AFTER + 1)


def is_wrongly_praised(case):
    habit, seed = case
    games = played(habit, KEPT_FOR, seed)
    return any(is_mended(habit, games[:count]) for count in range(3, KEPT_FOR + 1))


def run(work):
    with ProcessPoolExecutor() as pool:
        for style, found in zip(DOUBTS, pool.map(judged, DOUBTS), strict=True):
            report(f"against {style}", found)
        for habit in FAULTS:
            cases = list(product([habit], range(LEARNERS)))
            waits = list(pool.map(games_to_notice, cases))
            soon = sum(wait <= 3 for wait in waits)
            at_all = sum(wait <= MOST_AFTER for wait in waits)
            wrong = sum(pool.map(is_wrongly_praised, cases))
            report(
                f"{habit}, of {LEARNERS} players",
                f"mended after {median(waits)} games; {soon} by 3, {at_all} by {MOST_AFTER};"
                f" {wrong} who kept it were praised",
            )
