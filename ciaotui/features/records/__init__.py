"""The library of saved games, and each player's record over them."""

from ciaotui.base.arguments import Arguments
from ciaotui.base.feature import Feature, HomeItem, Subcommand, later
from ciaotui.base.language import Phrase, tr


def _stats(arguments: Arguments) -> None:
    arguments.add("paths", tr("files or folders; by default the saves"), "PATH", nargs="*")
    arguments.json()


def _rename(arguments: Arguments) -> None:
    arguments.add("old", tr("a name in the records"), "OLD")
    arguments.add("new", tr("the name to count those games for"), "NEW", nargs="?")
    arguments.add("--join", tr("join two people who both have games"))
    arguments.add("--undo", tr("give OLD their own record back"))


FEATURE = Feature(
    commands=[
        Subcommand(
            name="stats",
            does=Phrase("show players' records and habits"),
            example="saves/",
            arguments=_stats,
            run=later("features.records.command:stats"),
        ),
        Subcommand(
            name="rename",
            does=Phrase("rename a person in the records, or join two"),
            example="Player Ana",
            arguments=_rename,
            run=later("features.records.command:rename"),
        ),
    ],
    home_items=[
        HomeItem(
            door="review",
            label=Phrase("Replays and saved games"),
            key="l",
            note=Phrase("See who lied."),
            open=later("features.records.library_screen:open_library"),
        ),
        HomeItem(
            door="review",
            label=Phrase("Records"),
            key="a",
            note=Phrase("What your games give away about you."),
            open=later("features.records.screen:open_records"),
        ),
    ],
)
