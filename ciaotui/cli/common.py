"""What several commands need: their rules, players and files, and ways to print."""

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import orjson

from ciaotui.base.errors import CiaoError
from ciaotui.base.folders import examples, saves_folder, typed_path
from ciaotui.base.glyphs import ASCII, is_unicode
from ciaotui.base.language import tr
from ciaotui.base.text import printable
from ciaotui.bots.styles import checked_style, register
from ciaotui.rules.options import LIMITS, PRESETS, Rules
from ciaotui.rules.players import Player, typed_name

if TYPE_CHECKING:
    from ciaotui.log.loading import Loaded
    from ciaotui.rules.game import Game


def rules_of(args: Namespace) -> Rules:
    given = {option: getattr(args, option) for option in LIMITS}
    changes = {option: value for option, value in given.items() if value is not None}
    return replace(PRESETS[args.rules or "house"], **changes)


_loaded: dict[str, str] = {}


def style_named(word: str, seed: int | None = None) -> str:
    """From STYLE, FILE.py or FILE.py:NAME, with bot: before it or not. A file is run here."""
    word = word[4:] if word.lower().startswith("bot:") else word
    file, name = (word, "") if word.lower().endswith(".py") else word.rpartition(":")[::2]
    if not file.lower().endswith(".py"):
        return checked_style(word.lower())
    if word not in _loaded:
        from ciaotui.bots.own import class_in

        _loaded[word] = register(class_in(typed_path(file), name or None, seed))
    return _loaded[word]


def player_named(word: str, seed: int | None = None) -> Player:
    if word.lower().startswith("bot:"):
        style = style_named(word, seed)
        return Player(style, style)
    return Player(typed_name(word))


def paths_named(word: str) -> list[Path]:
    """Windows' shells expand neither ~ nor *, so that is done here, unless a file has that name."""
    if Path(word).exists():
        return [Path(word)]
    import glob

    path = typed_path(word)
    return list(map(Path, sorted(glob.glob(str(path))))) or [path]  # noqa: PTH207


def path_named(word: str) -> Path:
    paths = paths_named(word)
    if len(paths) > 1:
        raise CiaoError(
            tr("{word} matches {total} files. Name one.", word=printable(word), total=len(paths))
        )
    return paths[0]


def check_reveal(game: "Game", folder: Path, args: Namespace) -> None:
    """Refuses `--reveal` while the game is being played, in the saves folder or in `folder`."""
    if args.reveal:
        from ciaotui.log.savefile import check_may_reveal

        check_may_reveal(game, [folder, saves_folder(args.saves)])


def named_or_latest(args: Namespace) -> "tuple[Path, Loaded]":
    path, loaded = _named_or_latest(args)
    check_reveal(loaded.game, path.resolve().parent, args)
    return path, loaded


def _named_or_latest(args: Namespace) -> "tuple[Path, Loaded]":
    from ciaotui.log import saves
    from ciaotui.log.loading import read

    if args.file:
        path = path_named(args.file)
        return path, read(path)
    folder = saves_folder(args.saves)
    own = saves.latest(folder)
    warn_of_damage(folder, own[0] if own else None)
    if latest := own or next(saves.load_all(examples()), None):
        return latest
    raise CiaoError(tr("There is no game in {folder}.", folder=printable(folder)))


def warn_of_damage(folder: Path, chosen: Path | None) -> None:
    from ciaotui.log.saves import damaged_since

    for fault in damaged_since(folder, chosen):
        warn(fault)


def game_of(loaded: "Loaded", args: Namespace) -> "Game":
    """What `--recover` and `--reveal` allow of a log."""
    from ciaotui.log.copies import shareable

    if loaded.damage and args.recover:
        warn(
            tr(
                "{source}: {damage}. Using the valid part: {valid_part}.",
                source=loaded.source,
                damage=loaded.damage,
                valid_part=loaded.valid_part,
            )
        )
    return shareable(loaded.game if args.recover else loaded.whole(), reveal=args.reveal)


def warn(text: str) -> None:
    print(text, file=sys.stderr)


def print_text(text: str, args: Namespace) -> None:
    print(text.translate(ASCII) if args.ascii else text, end="")


def print_json(value: object) -> None:
    # Older PowerShell garbles whatever goes through its pipes but ASCII.
    if is_unicode() and sys.platform != "win32":
        print(orjson.dumps(value).decode())
    else:
        import json

        print(json.dumps(value))
