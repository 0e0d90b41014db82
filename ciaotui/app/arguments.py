"""Every command and option. `--help` waits for this module alone, so it imports little."""

from argparse import (
    SUPPRESS,
    ArgumentParser,
    ArgumentTypeError,
    Namespace,
    RawDescriptionHelpFormatter,
)
from unicodedata import east_asian_width

from ciaotui import __version__
from ciaotui.base.errors import UsageError
from ciaotui.base.language import Phrase, grouped, tr, tr_in
from ciaotui.base.text import capitalised, in_half_width, printable, suggestion, turn_range
from ciaotui.locales import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from datetime import date
    from typing import NoReturn

COMMANDS = {
    "play": ("app.playing", Phrase("start a game"), "play Ana Bo bot:jaguar"),
    "resume": (
        "app.playing",
        Phrase("go on with a game, by default the latest unfinished one"),
        "resume",
    ),
    "replay": (
        "app.playing",
        Phrase("step through a game, by default the latest"),
        "replay game.json --turn 12",
    ),
    "tutorial": (
        "app.playing",
        Phrase("learn the game by playing, in about three minutes"),
        "tutorial",
    ),
    "puzzle": ("app.playing", Phrase("solve today's five puzzles"), "puzzle --date 2027-01-31"),
    "expedition": (
        "app.playing",
        Phrase("beat today's five strangers, by finding their tells"),
        "expedition --date 2026-12-01",
    ),
    "explore": (
        "features.explore.command",
        Phrase("set up a position, and see what each move is worth"),
        "explore 2@4,2@0/0101 --against monkey",
    ),
    "host": (
        "features.hosting.command",
        Phrase("host a table that friends join by phone or over SSH"),
        "host Ana bot:owl",
    ),
    "audit": ("app.reviewing", Phrase("check a log and show who lied"), "audit game.json --coach"),
    "export": (
        "app.reviewing",
        Phrase("make a page, a GIF or a report"),
        "export game.json -o game.html",
    ),
    "stats": ("app.reviewing", Phrase("show players' records and habits"), "stats saves/"),
    "rename": (
        "app.reviewing",
        Phrase("rename a person in the records, or join two"),
        "rename Player Ana",
    ),
    "simulate": (
        "features.simulate.command",
        Phrase("play bots against each other"),
        "simulate bot:jaguar bot:monkey",
    ),
    "solve": (
        "features.simulate.command",
        Phrase("solve the two-player game"),
        "solve --rules published",
    ),
    "schema": (
        "app.tooling",
        Phrase("print the JSON Schema of the log"),
        "schema > log.schema.json",
    ),
    "completion": ("app.tooling", Phrase("print a shell's completion script"), "completion bash"),
}
"""For each: its module, what it does, and an example."""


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


def _between(low: int, high: int) -> "Callable[[str], int]":
    def number(text: str) -> int:
        if not low <= int(text) <= high:
            raise ArgumentTypeError(tr("must be {low} to {high}", low=low, high=grouped(high)))
        return int(text)

    return number


def _turns(text: str) -> tuple[int, int]:
    try:
        return turn_range(text)
    except UsageError:
        raise ArgumentTypeError(tr("must be a range of turns, such as 3-12")) from None


def _head_start(text: str) -> tuple[str, int]:
    name, _, rungs = (part.strip() for part in text.rpartition("="))
    if not name or not rungs.isdecimal() or len(rungs) > 9:
        raise ArgumentTypeError(tr("must be a name and a number of rungs, such as Ana=4"))
    return name, int(rungs)


def _date(text: str) -> "date":
    from datetime import date

    try:
        return date.fromisoformat(in_half_width(text))
    except ValueError:
        raise ArgumentTypeError(tr("must be a date, such as 2027-01-31")) from None


def _url(text: str) -> str:
    import re

    if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w.~%/-]*)?", text, re.ASCII):
        raise ArgumentTypeError(tr("must be an address such as https://ciao.example.org/"))
    return text if text.endswith("/") else f"{text}/"


def build(files: object = None, folders: object = None, only: str | None = None) -> ArgumentParser:
    """`files` and `folders` are what shell completion offers for such arguments.

    With `only`, the other commands are left out, which saves time at the start.
    """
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
    root.set_defaults(module="app.playing", saves=None, ascii=False, plain=False)
    subparsers = root.add_subparsers(
        dest="command", metavar="COMMAND", title=tr("commands"), prog="ciaotui"
    )
    parsers: dict[str, ArgumentParser] = {"": root}
    for name, (module, does, example) in COMMANDS.items():
        if only not in (None, name):
            continue
        parsers[name] = subparsers.add_parser(
            name,
            help=str(does),
            description=tr_in("what a command does", "{does}.", does=capitalised(str(does))),
            epilog=tr("example: {command}", command=f"ciaotui {example}"),
            formatter_class=_Help,
        )
        parsers[name].set_defaults(module=module)

    offers = {"FILE": files, "PATH": files, "OUT": files, "DIR": folders}

    def add(commands: str, names: str, does: str, **details: object) -> None:
        if names[0] == "-" and not {"metavar", "choices"} & set(details):
            details["action"] = "store_true"
        for command in parsers.keys() & commands.split(" "):
            action = parsers[command].add_argument(*names.split(), help=does, **details)  # type: ignore[arg-type]
            if offer := offers.get(str(action.metavar)):
                action.complete = offer  # type: ignore[attr-defined]

    bots = tr(
        "bot:ANIMAL (parrot, sloth, crocodile, monkey, owl, jaguar), bot:STYLE, bot:stranger-N"
        " or bot:FILE.py"
    )
    add("simulate", "players", bots, nargs="*", metavar="PLAYER")
    add("play host", "players", tr("a name, {bots}", bots=bots), nargs="*", metavar="PLAYER")
    add("resume replay", "file", tr("a saved game"), nargs="?", metavar="FILE")
    logs = tr("a saved game, or - for standard input; by default the latest")
    add("audit export", "file", logs, nargs="?", metavar="FILE")
    add("rename", "old", tr("a name in the records"), metavar="OLD")
    add("rename", "new", tr("the name to count those games for"), nargs="?", metavar="NEW")
    add("rename", "--join", tr("join two people who both have games"))
    add("rename", "--undo", tr("give OLD their own record back"))
    add("stats", "paths", tr("files or folders; by default the saves"), nargs="*", metavar="PATH")
    add("completion", "shell", tr("the shell"), choices=("bash", "zsh", "tcsh"))

    position = tr("such as 2@4,2@0/0101; by default the opening")
    add("explore", "position", position, nargs="?", metavar="POSITION")
    against = tr("the rival to assume: parrot, sloth, crocodile or monkey, or its style")
    add("explore", "--against", against, metavar="STYLE")

    ruled = "play host simulate solve explore"
    presets = ("house", "published", "quick")
    add(ruled, "--rules", tr("the preset; house by default"), choices=presets)
    add(
        "tutorial",
        "--rules",
        tr("the preset to teach; by default the last one set up"),
        choices=presets,
    )
    add(ruled, "--ladder", tr("rungs to the far side, 2 to 20"), type=int, metavar="N")
    add(ruled, "--pawns", tr("pawns for each player, 1 to 9"), type=int, metavar="N")
    add(ruled, "--goal", tr("pawns across that win, 1 to 4"), type=int, metavar="N")
    add(
        "play simulate",
        "--seed",
        tr("the same seed and moves give the same game"),
        type=int,
        metavar="N",
    )

    add(
        "play host",
        "--match",
        tr("play until someone has N wins"),
        type=_between(1, 99),
        metavar="N",
    )
    ahead = tr("NAME starts N rungs ahead; each whole ladder is a pawn across")
    add("play host", "--head-start", ahead, type=_head_start, action="append", metavar="NAME=N")
    own = tr("load a bot of your own that plays in this game")
    add("resume host", "--bot", own, action="append", metavar="FILE")
    add("puzzle", "--date", tr("another day's puzzles"), type=_date, metavar="YYYY-MM-DD")
    add("expedition", "--date", tr("another day's strangers"), type=_date, metavar="YYYY-MM-DD")
    add("expedition", "--json", tr("print the answers as JSON"))

    formats = tr("the file to write: .html, .gif, .md, .txt, .csv or .json")
    add("export", "-o --output", formats, required=True, metavar="OUT")
    add("export", "--turns", tr("only these turns"), type=_turns, metavar="A-B")
    add("export", "--anonymize", tr("take out names and times"))
    add("export", "--public", tr("hide every roll that the table never saw"))
    add("export", "--force", tr("replace OUT if it exists"))
    add("replay", "--turn", tr("open at this turn"), type=_between(0, 10_000), metavar="N")
    add("audit", "--coach", tr("weigh each decision, and sum up what was given away"))
    add("replay audit export", "--reveal", tr("show the hidden rolls of an unfinished game"))
    add("resume replay audit export host", "--recover", tr("use the valid part of a damaged log"))

    games = _between(1, 10**8)
    add(
        "simulate",
        "--games",
        tr("how many; 1000 by default"),
        type=games,
        default=1000,
        metavar="N",
    )
    add("simulate", "--out", tr("save each game in this folder"), metavar="DIR")
    add("simulate", "--remember", tr("let the jaguar carry what it learns from game to game"))
    add("simulate", "--league", tr("play every pair of any number of bots"))
    add("solve", "--no-cache", tr("neither read nor write the cache"))
    add("audit stats simulate solve puzzle explore", "--json", tr("print JSON"))

    listen = tr(
        "the address to listen on; by default CIAOTUI_LISTEN, or this machine's on its network"
    )
    add("host", "--listen", listen, metavar="ADDRESS")
    port = tr("for SSH: 2222 by default; 0 picks a free one")
    add("host", "--port", port, type=_between(0, 65535), metavar="N")
    web_port = tr("for the phones' page: 8222 by default; 0 picks a free one")
    add("host", "--web-port", web_port, type=_between(0, 65535), metavar="N")
    network = tr("serve the phones' page over HTTP at home, or over HTTPS on a shared network")
    add("host", "--network", network, choices=("home", "shared"))
    add("host", "--no-web", tr("serve no page for phones"))
    add(
        "host", "--url", tr("the page's address behind a tunnel or proxy"), type=_url, metavar="URL"
    )
    add("host", "--address", tr("the address to put in the invitation"), metavar="NAME")
    add("host", "--headless", tr("no screen: print the invitation, start when the seats are full"))
    add(
        "host", "--seats", tr("seats at the table, bots included"), type=_between(2, 5), metavar="N"
    )
    timer = tr("answer 'believe' for a player who is silent this long")
    add("host", "--timer", timer, type=_between(1, 3600), metavar="SECONDS")
    resume = tr("go on with a hosted game, by default the latest")
    add("host", "--resume", resume, nargs="?", const="", metavar="FILE")

    add(
        "host",
        "--new-codes",
        tr("with --resume, give every guest a new code"),
    )

    # These may stand before the command or after it.
    everywhere = " ".join(parsers)
    add(
        " play resume replay tutorial puzzle expedition host explore",
        "--plain",
        tr("lines of text, no screen"),
        default=SUPPRESS,
    )
    languages = tr(
        "the language: {codes}; by default the setting, or the system's", codes=", ".join(codes())
    )
    add(everywhere, "--lang", languages, default=SUPPRESS, metavar="CODE")
    add(everywhere, "--ascii", tr("draw without special characters"), default=SUPPRESS)
    add(everywhere, "--saves", tr("the folder of saved games"), default=SUPPRESS, metavar="DIR")
    return root


def parse(words: list[str]) -> Namespace:
    if words and words[0] not in COMMANDS and not words[0].startswith("-"):
        advice = suggestion(words[0], list(COMMANDS))
        raise UsageError(
            tr('There is no command "{word}". {advice}', word=printable(words[0]), advice=advice)
        )
    first = words[0] if words else ""
    args, strays = build(only=None if first.startswith("-") else first).parse_known_args(words)
    # argparse takes only one run of positional words, but people put options between them.
    many = getattr(args, "players", getattr(args, "paths", None))
    if strays and (many is None or any(word.startswith("-") for word in strays)):
        name = f"ciaotui {args.command or ''}".strip()
        _Parser(prog=name).error(tr("cannot make sense of: {join}", join=" ".join(strays)))
    if many is not None:
        many += strays
    return args
