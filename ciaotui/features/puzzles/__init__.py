"""Five puzzles a day, the same for everyone, and practice from one's own games."""

from ciaotui.base.arguments import Arguments
from ciaotui.base.feature import Feature, HomeItem, Subcommand, later
from ciaotui.base.language import Phrase, tr


def _arguments(arguments: Arguments) -> None:
    arguments.date(tr("another day's puzzles"))
    arguments.json()


FEATURE = Feature(
    commands=[
        Subcommand(
            name="puzzle",
            does=Phrase("solve today's five puzzles"),
            example="--date 2027-01-31",
            arguments=_arguments,
            run=later("features.puzzles.plain:run"),
            screen=later("features.puzzles.screen:first_screen"),
        )
    ],
    home_items=[
        HomeItem(
            door="train",
            label=Phrase("Puzzles"),
            key="z",
            note=Phrase("{count} new ones every day, the same for everyone.", count=5),
            open=later("features.puzzles.screen:open_puzzles"),
            status=later("features.puzzles.streak:status"),
            while_opening=Phrase("Setting today's puzzles…"),
        )
    ],
)
