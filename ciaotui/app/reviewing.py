"""The command audit, and the replay in line mode."""

from argparse import Namespace

from ciaotui.auditing.counts import as_json
from ciaotui.auditing.report import audit_blocks, head_blocks, turn_blocks
from ciaotui.base.blocks import Block
from ciaotui.base.folders import saves_folder
from ciaotui.base.language import tr
from ciaotui.coach.histories import Histories
from ciaotui.command_helpers.common import (
    print_json,
    print_report,
)
from ciaotui.command_helpers.logs import game_named, game_of, named_or_latest, turn_named
from ciaotui.plain.progress import progress_bar
from ciaotui.plain.replay import replay_in_lines


def replay(args: Namespace) -> None:
    from ciaotui.log.keeping import is_kept

    path, loaded = named_or_latest(args)
    own = path if is_kept(path, saves_folder(args.saves)) else None
    replay_in_lines(game_of(loaded, args), turn_named(args, loaded), own)


def audit(args: Namespace) -> None:
    game, _ = game_named(args)
    found = as_json(game)
    advice: list[Block] = []
    if args.coach:
        from ciaotui.coach.coaching import Coaching
        from ciaotui.coach.review import as_blocks, review

        with progress_bar(tr("Solving")) as progress:
            coaching = Coaching(game, progress)
            if args.json:
                coaching.add_to(found)
            else:
                advice = as_blocks(review(coaching, Histories.alone(game)))
    if args.json:
        print_json(found)
        return
    turns = turn_blocks(game, game.turns)
    print_report([*head_blocks(game), *audit_blocks(game), *turns, *advice], args)
