"""The command simulate."""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import redirect_stdout
from itertools import count

from ciaotui.base.blocks import as_text, grid, paragraphs
from ciaotui.base.errors import UsageError
from ciaotui.base.folders import typed_path
from ciaotui.base.language import tr, tr_in, tr_n
from ciaotui.bots.rivals import bot_name
from ciaotui.command_helpers.common import print_json, print_text
from ciaotui.command_helpers.game_flags import rules_of
from ciaotui.command_helpers.players import style_named
from ciaotui.features.simulate.league import Result, league, overall
from ciaotui.plain.progress import progress_bar
from ciaotui.rules.players import check_table
from ciaotui.table.game.bot_games import bot_games, players_for, saving_in, solve_for, wins

PlayGames = Callable[[list[str]], list[float]]


def simulate(args: Namespace) -> None:

    styles = [style_named(word, args.seed) for word in args.players]
    rules = rules_of(args)
    if not args.league:
        check_table(players_for(styles))
    elif len(styles) < 2:
        raise UsageError(tr("A league takes two bots or more."))
    with progress_bar(tr("Solving")) as progress:
        solve_for(styles, rules, 2 if args.league else len(styles), progress)
    keep = saving_in(typed_path(args.out)) if args.out else None
    tables = len(styles) * (len(styles) - 1) // 2 if args.league else 1
    played = count(1)
    names = [player.name for player in players_for(styles)]
    # What a user's bot prints is no part of the result.
    with progress_bar(tr("Playing")) as progress, redirect_stdout(sys.stderr):

        def play(bots: list[str]) -> list[float]:
            games = bot_games(bots, rules, args.games, args.seed, remember=args.remember, keep=keep)
            return wins(games, len(bots), lambda: progress(next(played) / tables / args.games))

        report = _league if args.league else _one_table
        found, text = report(names, styles, play, args.games)
    if args.json:
        print_json({"games": args.games, **found})
    else:
        print_text(text, args)


def _with_animal(name: str) -> str:
    """Whoever studies the bots knows them by their styles too."""
    return name if bot_name(name) == name else f"{bot_name(name)} ({name})"


def _one_table(
    names: list[str], styles: list[str], play: PlayGames, games: int
) -> tuple[dict[str, object], str]:

    won = dict(zip(names, play(styles), strict=True))
    players = [{"name": name, "wins": round(wins, 9)} for name, wins in won.items()]
    rows = [
        [_with_animal(name), f"{wins:,.1f}", f"{wins / games:.1%}"] for name, wins in won.items()
    ]
    return {"players": players}, as_text(
        [
            grid(
                [
                    [
                        tr_n("{count} game", "{count} games", games),
                        tr("wins"),
                        tr_in("of the wins", "share"),
                    ],
                    *rows,
                ]
            )
        ]
    )


def _league(
    names: list[str], styles: list[str], play: PlayGames, games: int
) -> tuple[dict[str, object], str]:

    def as_json(name: str, result: Result) -> dict[str, object]:
        wins = round(result.wins, 9)
        return {"name": name, "wins": wins, "share": result.share, "margin": result.margin}

    def as_cell(result: Result | None) -> str:
        return f"{100 * result.share:.1f} +-{100 * result.margin:.1f}" if result else "-"

    results = league(len(styles), lambda one, other: play([styles[one], styles[other]]))
    players = [
        as_json(name, overall(own))
        | {"against": [as_json(names[at], own[at]) for at in sorted(own)]}
        for name, own in zip(names, results, strict=True)
    ]
    order = sorted(range(len(names)), key=lambda at: -overall(results[at]).share)
    rows = [["", tr("overall"), *(bot_name(names[at]) for at in order)]]
    for at in order:
        cells = [overall(results[at]), *map(results[at].get, order)]
        rows.append([_with_animal(names[at]), *map(as_cell, cells)])
    note = tr_n(
        "The row's share of wins in %, with 95% error bars; {count} game for each pair.",
        "The row's share of wins in %, with 95% error bars; {count} games for each pair.",
        games,
    )
    return {"players": players}, as_text([grid(rows), *paragraphs([note])], 10_000)
