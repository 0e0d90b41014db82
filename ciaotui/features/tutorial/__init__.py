"""The tutorial: a first game whose first turns are set, each with a lesson."""

from ciaotui.base.arguments import Arguments
from ciaotui.base.feature import Feature, HomeItem, Subcommand, later
from ciaotui.base.language import Phrase, tr


def _arguments(arguments: Arguments) -> None:
    from ciaotui.rules.options import PRESETS

    does = tr("the preset to teach; by default the last one set up")
    arguments.add("--rules", does, choices=list(PRESETS))


FEATURE = Feature(
    commands=[
        Subcommand(
            name="tutorial",
            does=Phrase("learn the game by playing, in about three minutes"),
            arguments=_arguments,
            run=later("features.tutorial.plain:run"),
            screen=later("features.tutorial.screen:first_screen"),
        )
    ],
    home_items=[
        HomeItem(
            door="train",
            label=Phrase("Learn by playing"),
            key="t",
            note=Phrase("It takes three minutes."),
            open=later("features.tutorial.screen:open_tutorial"),
            for_newcomers=Phrase("New here? Press t to learn it in three minutes."),
        )
    ],
)
