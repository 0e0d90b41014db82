"""simulate and solve."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from pathlib import Path

from ciaotui.cli.common import print_json, print_text, progress_bar, rules_of, warn
from ciaotui.rules.board import Board
from ciaotui.rules.game import Game
from ciaotui.text import plural


def simulate(args: Namespace) -> None:
    from ciaotui.record.savefile import SaveFile
    from ciaotui.review.blocks import as_text, grid
    from ciaotui.rules.players import check_table
    from ciaotui.table.simulate import matches, players_for, wins

    styles = [word.lower().removeprefix("bot:") for word in args.players]
    players, rules = players_for(styles), rules_of(args)
    check_table(players)

    def games(progress: Callable[[float], None]) -> Iterator[Game]:
        played = matches(styles, rules, args.games, args.seed, remember=args.remember)
        for number, game in enumerate(played, 1):
            if args.out:
                save = SaveFile(Path(args.out), game, tag=f"-{number}")
                try:
                    save.append([])
                finally:
                    save.close()
            progress(number / args.games)
            yield game

    with progress_bar("Playing") as progress:
        won = dict(zip((p.name for p in players), wins(games(progress), len(players)), strict=True))
    if args.json:
        results = [{"name": name, "wins": round(count, 9)} for name, count in won.items()]
        print_json({"games": args.games, "players": results})
    else:
        rows = [[name, f"{count:,.1f}", f"{count / args.games:.1%}"] for name, count in won.items()]
        print_text(as_text([grid([[plural(args.games, "game"), "wins", "share"], *rows])]), args)


def solve(args: Namespace) -> None:
    from ciaotui.solver.oracle import MAX_POSITIONS, Solved, build

    rules = rules_of(args)
    with progress_bar("Solving") as progress:
        oracle = build(rules, 2, progress, use_cache=not args.no_cache)
    opening = Board.opening(rules, 2)
    if isinstance(oracle, Solved):
        value, solution = float(oracle.chances([opening])[0, 0]), oracle.solution
        positions, exploitability = len(solution.places), solution.exploitability
        text = (
            f"The first mover wins {value:.9f} of the time.\n"
            f"{plural(positions, 'position')}; exploitability {exploitability:.1e}.\n"
        )
    else:
        warn(f"These rules have over {MAX_POSITIONS:,} positions, too many to solve.")
        value, positions, exploitability = float(oracle.outlook(opening).chances[0]), 0, None
        text = f"The first mover wins an estimated {value:.2f} of the time.\n"
    if args.json:
        found = {"value": value, "positions": positions, "exploitability": exploitability}
        print_json({**found, "exact": oracle.exact})
    else:
        print_text(text, args)
