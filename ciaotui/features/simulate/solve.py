"""The command solve."""

from argparse import Namespace

from ciaotui.base.language import grouped, tr, tr_n
from ciaotui.command_helpers.common import print_json, print_text, warn
from ciaotui.command_helpers.game_flags import rules_of
from ciaotui.plain.progress import progress_bar
from ciaotui.rules.board import Board
from ciaotui.solver.oracle import MAX_POSITIONS, Solved, build


def solve(args: Namespace) -> None:

    rules = rules_of(args)
    with progress_bar(tr("Solving")) as progress:
        oracle = build(rules, 2, progress, use_cache=not args.no_cache)
    opening = Board.opening(rules, 2)
    if isinstance(oracle, Solved):
        value = float(oracle.chances([opening])[0, 0])
        solution = oracle.solution
        positions = len(solution.places)
        exploitability = solution.exploitability
        told = [
            tr("The first mover wins {value} of the time.", value=f"{value:.9f}"),
            tr_n(
                "{count} position; exploitability {exploitability}.",
                "{count} positions; exploitability {exploitability}.",
                positions,
                exploitability=f"{exploitability:.1e}",
            ),
        ]
    else:
        warn(
            tr(
                "These rules have over {max_positions} positions, too many to solve.",
                max_positions=grouped(MAX_POSITIONS),
            )
        )
        value = float(oracle.outlook(opening).chances[0])
        positions = 0
        exploitability = None
        told = [tr("The first mover wins an estimated {value} of the time.", value=f"{value:.2f}")]
    if args.json:
        found = {"value": value, "positions": positions, "exploitability": exploitability}
        print_json({**found, "exact": oracle.exact})
    else:
        print_text("\n".join(told) + "\n", args)
