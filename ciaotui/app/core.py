"""The commands that need no feature: playing, resuming, the replay, the audit and the exports."""

from argparse import ArgumentTypeError

from ciaotui.base.arguments import Arguments, between
from ciaotui.base.errors import UsageError
from ciaotui.base.feature import Feature, HomeItem, Subcommand, later
from ciaotui.base.language import Phrase, tr
from ciaotui.base.text import turn_range


def _turns(text: str) -> tuple[int, int]:
    try:
        return turn_range(text)
    except UsageError:
        raise ArgumentTypeError(tr("must be a range of turns, such as 3-12")) from None


def _play(arguments: Arguments) -> None:
    from ciaotui.command_helpers.game_flags import add_table

    add_table(arguments)
    arguments.seed()


def _resume(arguments: Arguments) -> None:
    arguments.add("file", tr("a saved game"), "FILE", nargs="?")
    arguments.resuming()


def _reading(arguments: Arguments, file: str = "") -> None:
    usual = tr("a saved game, or - for standard input; by default the latest")
    arguments.add("file", file or usual, "FILE", nargs="?")
    arguments.add("--reveal", tr("show the hidden rolls of an unfinished game"))
    arguments.recover()


def _replay(arguments: Arguments) -> None:
    arguments.add("--turn", tr("open at this turn"), "N", type=between(0, 10_000))
    _reading(arguments, tr("a saved game"))


def _audit(arguments: Arguments) -> None:
    arguments.add("--coach", tr("weigh each decision, and sum up what was given away"))
    _reading(arguments)
    arguments.json()


def _export(arguments: Arguments) -> None:
    formats = tr("the file to write: .html, .gif, .md, .txt, .csv, .ciao or .json")
    arguments.add("-o --output", formats, "OUT", required=True)
    arguments.add("--turns", tr("only these turns"), "A-B", type=_turns)
    arguments.add("--at", tr("make a page that opens on this turn"), "N", type=between(1, 10_000))
    arguments.add("--anonymize", tr("take out names and times"))
    arguments.add("--public", tr("hide every roll that the table never saw"))
    arguments.add("--force", tr("replace OUT if it exists"))
    _reading(arguments)


def _import(arguments: Arguments) -> None:
    arguments.add(
        "paths", tr("a log, a page or a game as text, or - for standard input"), "FILE", nargs="+"
    )
    arguments.recover()


def _completion(arguments: Arguments) -> None:
    arguments.add("shell", tr("the shell"), choices=("bash", "zsh", "tcsh"))


FEATURE = Feature(
    commands=[
        Subcommand(
            name="play",
            does=Phrase("start a game"),
            example="Ana Bo bot:jaguar",
            arguments=_play,
            run=later("app.play_in_lines:play"),
            screen=later("app.play_on_screen:play"),
        ),
        Subcommand(
            name="resume",
            does=Phrase("go on with a game, by default the latest unfinished one"),
            arguments=_resume,
            run=later("app.resume_in_lines:resume"),
            screen=later("app.resume_on_screen:resume"),
        ),
        Subcommand(
            name="replay",
            does=Phrase("step through a game, by default the latest"),
            example="game.json --turn 12",
            arguments=_replay,
            run=later("app.reviewing:replay"),
            screen=later("replay.opening:replay"),
        ),
        Subcommand(
            name="audit",
            does=Phrase("check a log and show who lied"),
            example="game.json --coach",
            arguments=_audit,
            run=later("app.reviewing:audit"),
        ),
        Subcommand(
            name="export",
            does=Phrase("make a page, a GIF or a report"),
            example="game.json -o game.html",
            arguments=_export,
            run=later("app.exporting:export"),
        ),
        Subcommand(
            name="import",
            does=Phrase("keep games from elsewhere in the saves folder"),
            example="sunday.ciao friend.html",
            arguments=_import,
            run=later("app.importing:run"),
        ),
        Subcommand(
            name="schema",
            does=Phrase("print the JSON Schema of the log"),
            example="> log.schema.json",
            run=later("app.tooling:schema"),
        ),
        Subcommand(
            name="completion",
            does=Phrase("print a shell's completion script"),
            example="bash",
            arguments=_completion,
            run=later("app.tooling:completion"),
        ),
    ],
    home_items=[
        HomeItem(
            label=Phrase("Settings"),
            key="s",
            note=Phrase("Language, theme, animations and your name."),
            open=later("tui.modals.preferences:open_preferences"),
        ),
    ],
    replay_screen=later("replay.screen:replay_screen"),
)
