"""The log that a command is to read, and how much of it may be shown."""

from argparse import Namespace
from pathlib import Path

from ciaotui.base.errors import CiaoError, UsageError
from ciaotui.base.folders import examples, saves_folder
from ciaotui.base.language import Phrase, tr
from ciaotui.base.text import printable
from ciaotui.command_helpers.common import path_named, warn
from ciaotui.command_helpers.players import style_named
from ciaotui.log import saves
from ciaotui.log.copies import shareable
from ciaotui.log.loading import Loaded, read, read_stdin
from ciaotui.rules.game import Game

UNFINISHED_TEXT = Phrase("The game is unfinished, so rolls and notes are hidden without --reveal.")
_STANDARD_INPUT = 0


def check_reveal(game: Game, folder: Path, args: Namespace) -> None:
    """Refuses `--reveal` while the game is being played, in the saves folder or in `folder`."""
    if args.reveal:
        from ciaotui.log.savefile import check_not_being_played  # Locks would slow every audit.

        check_not_being_played(game, [folder, saves_folder(args.saves)])


def _latest(folder: Path) -> tuple[Path, Loaded]:
    own = saves.latest(folder)
    warn(*saves.damaged_since(folder, own[0] if own else None))
    if latest := own or next(saves.load_all(examples()), None):
        return latest
    raise CiaoError(tr("There is no game in {folder}.", folder=printable(folder)))


def named_or_latest(args: Namespace) -> tuple[Path, Loaded]:
    if args.file:
        path = path_named(args.file)
        loaded = read(path)
    else:
        path, loaded = _latest(saves_folder(args.saves))
    check_reveal(loaded.game, path.resolve().parent, args)
    return path, loaded


def game_named(args: Namespace) -> tuple[Game, Path | int]:
    """The game, and the path or the descriptor that it came from."""
    if args.file == "-":
        loaded = read_stdin()
        check_reveal(loaded.game, Path.cwd(), args)
        return game_of(loaded, args), _STANDARD_INPUT
    path, loaded = named_or_latest(args)
    if not args.file:
        warn(tr("The latest game is {source}.", source=loaded.source))
    return game_of(loaded, args), path


def turn_named(args: Namespace, loaded: Loaded) -> int:
    turn: int = args.turn or 0
    if turn > len(loaded.game.turns):
        raise UsageError(
            tr(
                "There is no turn {turn}: {source} has {total}.",
                turn=turn,
                source=loaded.source,
                total=len(loaded.game.turns),
            )
        )
    return turn


def game_of(loaded: Loaded, args: Namespace) -> Game:
    """What `--recover` and `--reveal` allow of a log."""
    if loaded.damage and args.recover:
        warn(
            tr(
                "{source}: {damage}. Using the valid part: {valid_part}.",
                source=loaded.source,
                damage=loaded.damage,
                valid_part=loaded.valid_part,
            )
        )
    game = loaded.game if args.recover else loaded.whole()
    if loaded.is_typed and not game.finished and not args.reveal:
        warn(str(UNFINISHED_TEXT))
    return shareable(game, reveal=args.reveal)


def path_to_resume(args: Namespace) -> Path:
    for word in args.bot or ():
        style_named(word)
    if args.file:
        return path_named(args.file)
    folder = saves_folder(args.saves)
    path = saves.latest_unfinished(folder)
    warn(*saves.damaged_since(folder, path))
    if not path:
        raise CiaoError(tr("There is no unfinished game in {folder}.", folder=printable(folder)))
    return path
