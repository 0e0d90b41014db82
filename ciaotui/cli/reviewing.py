"""audit, export and stats."""

import shutil
from argparse import Namespace
from pathlib import Path

from ciaotui.cli.common import game_of, print_json, print_text, progress_bar, warn
from ciaotui.errors import CiaoError
from ciaotui.folders import saves_folder
from ciaotui.record.reader import read, read_stdin
from ciaotui.review.audit import as_json
from ciaotui.review.blocks import Block, as_text
from ciaotui.review.report import audit_blocks, head_blocks, turn_blocks
from ciaotui.rules.game import Game
from ciaotui.text import printable


def _game(args: Namespace) -> Game:
    return game_of(read_stdin() if args.file == "-" else read(args.file), args)


def _print_report(blocks: list[Block], args: Namespace) -> None:
    print_text(as_text(blocks, max(60, shutil.get_terminal_size((160, 24)).columns - 1)), args)


def audit(args: Namespace) -> None:
    game, coaching = _game(args), None
    if args.coach:
        from ciaotui.review.coach import Coaching

        with progress_bar("Solving") as progress:
            coaching = Coaching(game, progress)
    if args.json:
        found = as_json(game)
        if coaching:
            coaching.add_to(found)
        print_json(found)
        return
    blocks = [*head_blocks(game), *audit_blocks(game), *turn_blocks(game, game.turns)]
    if coaching:
        from ciaotui.review.advice import coach_blocks

        blocks += coach_blocks(coaching)
    _print_report(blocks, args)


def export(args: Namespace) -> None:
    from ciaotui.export import files

    out = Path(args.output)
    files.check(out.suffix.lower(), args.turns)
    options = {name: getattr(args, name) for name in ("turns", "anonymize", "public", "force")}
    files.export(_game(args), out, source=0 if args.file == "-" else Path(args.file), **options)
    warn(f"Wrote {printable(out)}.")


def stats(args: Namespace) -> None:
    from ciaotui.review.stats import gather

    paths, saves = list(map(Path, args.paths)), saves_folder(args.saves)
    for path in paths:
        if not path.exists():
            raise CiaoError(f"{printable(path)}: no such file or folder.")
    with progress_bar("Reading") as progress:
        found = gather(paths or [saves] * saves.is_dir(), progress)
    for reason in found.skipped.values():
        warn(f"Skipped {reason}")
    if args.json:
        print_json(found.as_json())
    else:
        from ciaotui.review.tells import stats_blocks

        _print_report(stats_blocks(found), args)
