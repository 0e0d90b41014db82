"""The command import."""

from argparse import Namespace
from pathlib import Path

from ciaotui.base.errors import CiaoError
from ciaotui.base.folders import saves_folder
from ciaotui.base.language import tr_n
from ciaotui.command_helpers.common import paths_named, warn
from ciaotui.log.keeping import keep, what_was_kept
from ciaotui.log.loading import read, read_stdin


def _import(path: Path, args: Namespace) -> None:
    loaded = read_stdin() if str(path) == "-" else read(path)
    game = loaded.game if args.recover else loaded.whole()
    kept = keep(game, saves_folder(args.saves), path)
    print(f"{loaded.source}: {what_was_kept(kept)}")


def run(args: Namespace) -> None:
    """A file that cannot be read stops no other."""
    failures = 0
    for path in (path for word in args.paths for path in paths_named(word)):
        try:
            _import(path, args)
        except CiaoError as error:
            warn(f"ciaotui: {error}")
            failures += 1
    if failures:
        raise CiaoError(
            tr_n("{count} file was not kept.", "{count} files were not kept.", failures)
        )
