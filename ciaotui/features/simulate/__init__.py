"""Studying the game by machine: bots against bots, and the solver."""

from ciaotui.base.arguments import Arguments, about_bots, between
from ciaotui.base.feature import Feature, Subcommand, later
from ciaotui.base.language import Phrase, tr


def _simulate(arguments: Arguments) -> None:
    from ciaotui.command_helpers.game_flags import add_rules

    add = arguments.add
    add("players", about_bots(), "PLAYER", nargs="*")
    add_rules(arguments)
    arguments.seed()
    add("--games", tr("how many; 1000 by default"), "N", type=between(1, 10**8), default=1000)
    add("--out", tr("save each game in this folder"), "DIR")
    add("--remember", tr("let the jaguar carry what it learns from game to game"))
    add("--league", tr("play every pair of any number of bots"))
    arguments.json()


def _solve(arguments: Arguments) -> None:
    from ciaotui.command_helpers.game_flags import add_rules

    add_rules(arguments)
    arguments.add("--no-cache", tr("neither read nor write the cache"))
    arguments.json()


FEATURE = Feature(
    commands=[
        Subcommand(
            name="simulate",
            does=Phrase("play bots against each other"),
            example="bot:jaguar bot:monkey",
            arguments=_simulate,
            run=later("features.simulate.command:simulate"),
        ),
        Subcommand(
            name="solve",
            does=Phrase("solve the two-player game"),
            example="--rules published",
            arguments=_solve,
            run=later("features.simulate.solve:solve"),
        ),
    ]
)
