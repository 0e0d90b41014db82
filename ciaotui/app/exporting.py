"""The command export."""

from argparse import Namespace

from ciaotui.base.folders import typed_path
from ciaotui.base.language import tr
from ciaotui.base.text import printable
from ciaotui.command_helpers.common import warn
from ciaotui.command_helpers.logs import game_named
from ciaotui.export import files
from ciaotui.plain.progress import progress_bar


def export(args: Namespace) -> None:
    out = typed_path(args.output)
    options = files.ExportOptions(out, args.turns, args.public, args.anonymize, args.force, args.at)
    files.check(out.suffix.lower(), args.turns, args.at)
    game, source = game_named(args)
    with progress_bar(tr("Writing")) as progress:
        files.export(game, options, source, progress)
    warn(tr("Wrote {out}.", out=printable(out)), *files.caveats(out))
