"""The public Python surface. Import it from `ciaotui` itself."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ciaotui.auditing.counts import as_json
from ciaotui.base.errors import CiaoError
from ciaotui.base.folders import saves_folder
from ciaotui.bots.styles import Bot
from ciaotui.log import copies, loading
from ciaotui.log.savefile import check_not_being_played
from ciaotui.rules.game import Game
from ciaotui.rules.options import PRESETS, Rules
from ciaotui.rules.view import View
from ciaotui.table.game.bot_games import bot_games, saving_in, wins

__all__ = ["Bot", "CiaoError", "Game", "Rules", "View", "audit", "load", "simulate"]


def load(path: str | os.PathLike[str], *, reveal: bool = False) -> Game:
    """Read a log and check it. An unfinished game keeps its rolls hidden without `reveal`."""
    game = loading.read(path).whole()
    if reveal:
        check_not_being_played(game, [Path(path).resolve().parent, saves_folder()])
    return copies.shareable(game, reveal=reveal)


def audit(game: Game, coach: bool = False) -> dict[str, Any]:
    """What `ciaotui audit --json` prints, with `--coach` or without."""
    found = as_json(game)
    if coach:
        from ciaotui.coach.coaching import Coaching

        Coaching(game).add_to(found)
    return found


def simulate(
    bots: Sequence[str | Bot],
    *,
    games: int = 1000,
    rules: Rules = PRESETS["house"],
    seed: int | None = None,
    remember: bool = False,
    out: str | os.PathLike[str] | None = None,
) -> list[float]:
    """The wins of each bot, given by its style or as an object. A shared win is split."""
    keep = saving_in(Path(out)) if out else None
    return wins(bot_games(bots, rules, games, seed, remember=remember, keep=keep), len(bots))
