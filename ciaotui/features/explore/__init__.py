"""The analysis board: set up any position, and see what each move is worth."""

from ciaotui.base.arguments import Arguments
from ciaotui.base.feature import Feature, HomeItem, Subcommand, later
from ciaotui.base.language import Phrase, tr


def _arguments(arguments: Arguments) -> None:
    from ciaotui.command_helpers.game_flags import add_rules

    position = tr("such as 2@4,2@0/0101; by default the opening")
    arguments.add("position", position, "POSITION", nargs="?")
    against = tr("the rival to assume: parrot, sloth, crocodile or monkey, or its style")
    arguments.add("--against", against, "STYLE")
    add_rules(arguments)
    arguments.json()


FEATURE = Feature(
    commands=[
        Subcommand(
            name="explore",
            does=Phrase("set up a position, and see what each move is worth"),
            example="2@4,2@0/0101 --against monkey",
            arguments=_arguments,
            run=later("features.explore.plain:run"),
            screen=later("features.explore.screen:first_screen"),
        )
    ],
    home_items=[
        HomeItem(
            door="train",
            label=Phrase("Analysis board"),
            key="b",
            note=Phrase("Set up any position, and see what each move is worth."),
            open=later("features.explore.screen:open_board"),
        )
    ],
    analysis_screen=later("features.explore.screen:analysis_screen"),
)
