"""The commands audit and export, and the replay in line mode."""

from argparse import Namespace
from pathlib import Path

from ciaotui.auditing.counts import as_json
from ciaotui.auditing.report import audit_blocks, head_blocks, turn_blocks
from ciaotui.base.blocks import Block
from ciaotui.base.folders import typed_path
from ciaotui.base.language import tr
from ciaotui.base.text import printable
from ciaotui.cli.common import (
    print_json,
    print_report,
    warn,
)
from ciaotui.cli.logs import check_reveal, game_of, named_or_latest, turn_named
from ciaotui.coach.histories import Histories
from ciaotui.export import files
from ciaotui.log.loading import read_stdin
from ciaotui.plain.progress import progress_bar
from ciaotui.plain.replay import replay_in_lines
from ciaotui.rules.game import Game

_STANDARD_INPUT = 0


def _game(args: Namespace) -> tuple[Game, Path | int]:
    """The game, and the path or the descriptor that it came from."""
    if args.file == "-":
        loaded = read_stdin()
        check_reveal(loaded.game, Path.cwd(), args)
        return game_of(loaded, args), _STANDARD_INPUT
    path, loaded = named_or_latest(args)
    if not args.file:
        warn(tr("The latest game is {source}.", source=loaded.source))
    return game_of(loaded, args), path


def replay(args: Namespace) -> None:
    _, loaded = named_or_latest(args)
    replay_in_lines(game_of(loaded, args), turn_named(args, loaded))


def audit(args: Namespace) -> None:
    game, _ = _game(args)
    found = as_json(game)
    advice: list[Block] = []
    if args.coach:
        from ciaotui.coach.coaching import Coaching
        from ciaotui.coach.lesson_words import coach_blocks

        with progress_bar(tr("Solving")) as progress:
            coaching = Coaching(game, progress)
            if args.json:
                coaching.add_to(found)
            else:
                advice = coach_blocks(coaching, Histories.alone(game))
    if args.json:
        print_json(found)
        return
    turns = turn_blocks(game, game.turns)
    print_report([*head_blocks(game), *audit_blocks(game), *turns, *advice], args)


def export(args: Namespace) -> None:
    options = files.ExportOptions(
        typed_path(args.output), args.turns, args.public, args.anonymize, args.force
    )
    files.check(options.out.suffix.lower(), options.turns)
    game, source = _game(args)
    with progress_bar(tr("Writing")) as progress:
        files.export(game, options, source, progress)
    warn(tr("Wrote {out}.", out=printable(options.out)))
    warn(*files.caveats(options.out))
