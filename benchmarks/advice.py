"""Whether the coach's advice and mistakes are right, by truth that is worked out apart."""

from concurrent.futures import ProcessPoolExecutor

from benchmarks.measure import report
from ciaotui.bots.simple import DOUBTS
from ciaotui.coach.coaching import Coaching
from ciaotui.rules.board import Board
from ciaotui.rules.options import PRESETS, QUICK
from ciaotui.solver import endgames, tablebase
from ciaotui.solver.arrays import index
from ciaotui.solver.oracle import Tabled
from ciaotui.table.game.bot_games import bot_games
from tests.bots.people import Person
from tests.coach.best_reply import BestReply
from tests.coach.follower import share_won_by_following
from tests.helpers import HOUSE

GAMES = 200


def judged(style):
    best = BestReply(style)
    games = bot_games([best, style], HOUSE, GAMES, 1)
    told = sum(Coaching(game).given_away(0) > 1e-6 for game in games)
    suggestions = worse = farthest = 0
    for game in bot_games([Person("careful"), style], HOUSE, GAMES, 1):
        for _, dilemma, chosen, _, is_costly in Coaching(game).decisions(0):
            worths = best.worths(dilemma.board, dilemma.roll, dilemma.claim)
            farthest = max(farthest, *(abs(worths[o.choice] - o.worth) for o in dilemma.options))
            if is_costly:
                suggestions += 1
                worse += worths[dilemma.best.choice] < worths[dilemma.options[chosen].choice]
    return (
        f"best reply faulted in {told} of {GAMES} games; {worse} of {suggestions} suggestions"
        f" worse; worths off by {farthest:.0e}"
    )


def real_cost(outlook, turn, decision):
    if decision.seat == turn.seat:
        worths = outlook.claim_worth()[index(turn.roll)]
    else:
        faces = outlook.meaning(turn.claim)
        worths = outlook.chances_by_answer(decision.seat, turn.claim, faces)[:, decision.seat]
    return worths.max() - worths[decision.chosen]


def named_mistakes():
    """Against the whole quick game for three, solved. It takes a minute and 1 GB."""
    solved = Tabled(tablebase.solve(endgames.endgame([Board.opening(QUICK, 3)], 200_000)))
    people = [Person(name, at) for at, name in enumerate(("stretcher", "fours", "careful"))]
    named = []
    total = 0
    for game in bot_games(people, QUICK, GAMES, 11):
        by_turn = Coaching(game).by_turn
        for turn in game.turns:
            for decision in by_turn[turn.number]:
                if decision.dilemma.can_only_be_worse(decision.chosen):
                    continue  # The rules say so, and perfect play never puts it to the test.
                cost = real_cost(solved.outlook(turn.before), turn, decision)
                total += cost
                named += [cost] * decision.is_costly
    sound = sum(cost < 0.005 for cost in named)
    return f"{sound} of {len(named)} are sound; they hold {sum(named) / total:.0%} of the real cost"


def run(work):
    with ProcessPoolExecutor() as pool:
        mistakes = pool.submit(named_mistakes)
        shares = pool.map(share_won_by_following, PRESETS.values())
        for preset, share in zip(PRESETS, shares, strict=True):
            report(f"safe advice by its shares, {preset}", f"wins {share:.1%}")
        report("named mistakes", mistakes.result())
        for style, found in zip(DOUBTS, pool.map(judged, DOUBTS), strict=True):
            report(f"against {style}", found)
