"""Reads the command line. `--help` waits for this module alone, so it imports little."""

import os
from argparse import (
    SUPPRESS,
    ArgumentParser,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Mapping
from unicodedata import east_asian_width

from ciaotui import __version__
from ciaotui.app.features import FEATURES
from ciaotui.base.arguments import Arguments
from ciaotui.base.errors import UsageError
from ciaotui.base.language import tr, tr_in
from ciaotui.base.text import capitalised, printable, suggestion
from ciaotui.locales import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

COMMANDS = {command.name: command for feature in FEATURES for command in feature.commands}


class _Help(RawDescriptionHelpFormatter):
    def _split_lines(self, text: str, width: int) -> list[str]:
        """argparse counts characters, and many of Japanese or Korean take two cells."""
        if not any(east_asian_width(each) == "W" for each in text):
            return super()._split_lines(text, width)
        from ciaotui.base.lines import plain, wrap

        return [plain(row) for row in wrap(text, width)]


class _Parser(ArgumentParser):
    def error(self, message: str) -> "NoReturn":
        raise UsageError(
            tr("{message}. See {prog} --help.", message=printable(message), prog=self.prog)
        )


def _add_common(arguments: Arguments, *, has_screen: bool) -> None:
    """These may stand before the command or after it."""
    if has_screen:
        arguments.add("--plain", tr("lines of text, no screen"), default=SUPPRESS)
    languages = tr(
        "the language: {codes}; by default the setting, or the system's", codes=", ".join(codes())
    )
    arguments.add("--lang", languages, "CODE", default=SUPPRESS)
    arguments.add("--ascii", tr("draw without special characters"), default=SUPPRESS)
    arguments.add("--saves", tr("the folder of saved games"), "DIR", default=SUPPRESS)


def build(
    words: list[str] | None = None, completions: Mapping[str, object] | None = None
) -> ArgumentParser:
    """Only commands among `words` get their options, which saves time at the start."""
    root = _Parser(
        prog="ciaotui",
        description=tr(
            "Ciao Ciao, the bluffing dice game. Without a command, the home screen opens."
        ),
        epilog=tr("example: {command}", command="ciaotui play Ana Bo bot:jaguar"),
        formatter_class=_Help,
    )
    root.add_argument(
        "--version",
        action="version",
        version=f"ciaotui {__version__}",
        help=tr("show program's version number and exit"),
    )
    root.set_defaults(saves=None, ascii=False, plain=False, features=FEATURES)
    _add_common(Arguments(root, completions or {}), has_screen=True)
    subparsers = root.add_subparsers(
        dest="command", metavar="COMMAND", title=tr("commands"), prog="ciaotui"
    )
    for name, command in COMMANDS.items():
        is_named = words is None or name in words
        does = capitalised(str(command.does))
        parser = subparsers.add_parser(
            name,
            help=str(command.does),
            description=tr_in("what a command does", "{does}.", does=does),
            epilog=tr("example: {command}", command=f"ciaotui {name} {command.example}".strip()),
            formatter_class=_Help,
            add_help=is_named,
        )
        if is_named:
            arguments = Arguments(parser, completions or {})
            if command.arguments:
                command.arguments(arguments)
            _add_common(arguments, has_screen=command.screen is not None)
    return root


def _with_replay_for_a_file(words: list[str]) -> list[str]:
    """`ciaotui FILE` is `ciaotui replay FILE`."""
    for before, word in zip(["", *words], words, strict=False):
        if word.startswith("-") or before in ("--lang", "--saves", "--turn"):
            continue
        is_a_file = os.path.isfile(word) or any(mark in word for mark in "./\\")  # noqa: PTH113
        return ["replay", *words] if is_a_file and not COMMANDS.keys() & words else words
    return words


def parse(words: list[str]) -> Namespace:
    words = _with_replay_for_a_file(words)
    if words and words[0] not in COMMANDS and not words[0].startswith("-"):
        advice = suggestion(words[0], list(COMMANDS))
        raise UsageError(
            tr('There is no command "{word}". {advice}', word=printable(words[0]), advice=advice)
        )
    args, strays = build(words).parse_known_args(words)
    # argparse takes only one run of positional words, but people put options between them.
    many = getattr(args, "players", getattr(args, "paths", None))
    if strays and (many is None or any(word.startswith("-") for word in strays)):
        name = f"ciaotui {args.command or ''}".strip()
        _Parser(prog=name).error(tr("cannot make sense of: {join}", join=" ".join(strays)))
    if many is not None:
        many += strays
    return args
