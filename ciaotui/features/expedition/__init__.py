"""The expedition: five strangers a day, each to be beaten by finding its tell."""

from ciaotui.base.arguments import Arguments
from ciaotui.base.feature import Feature, HomeItem, Subcommand, later
from ciaotui.base.language import Phrase, tr


def _arguments(arguments: Arguments) -> None:
    arguments.date(tr("another day's strangers"))
    arguments.add("--json", tr("print the answers as JSON"))


FEATURE = Feature(
    commands=[
        Subcommand(
            name="expedition",
            does=Phrase("beat today's five strangers, by finding their tells"),
            example="--date 2026-12-01",
            arguments=_arguments,
            run=later("features.expedition.plain:run"),
            screen=later("features.expedition.screen:first_screen"),
        )
    ],
    home_items=[
        HomeItem(
            door="train",
            label=Phrase("Expedition"),
            key="e",
            note=Phrase("Five strangers a day. Find each one's tell, and beat it."),
            open=later("features.expedition.screen:open_expedition"),
        )
    ],
    mode_of=later("features.expedition.mode:mode_of"),
    resume=later("features.expedition.screen:resume"),
    after_resume=later("features.expedition.plain:after_resume"),
)
