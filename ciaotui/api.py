"""The public Python surface. Import it from `ciaotui` itself."""

import os
from collections.abc import Sequence
from typing import Any

from ciaotui.bots.styles import Bot
from ciaotui.errors import CiaoError
from ciaotui.record import reader, variants
from ciaotui.review.audit import as_json
from ciaotui.rules.game import Game
from ciaotui.rules.options import PRESETS, Rules
from ciaotui.rules.view import View
from ciaotui.table.simulate import matches, wins

__all__ = ["Bot", "CiaoError", "Game", "Rules", "View", "audit", "load", "simulate"]


def load(path: str | os.PathLike[str], *, reveal: bool = False) -> Game:
    """Read a log and check it. An unfinished game keeps its rolls hidden without `reveal`."""
    return variants.shareable(reader.read(path).whole(), reveal=reveal)


def audit(game: Game) -> dict[str, Any]:
    """What `ciaotui audit --json` prints."""
    return as_json(game)


def simulate(
    bots: Sequence[str | Bot],
    *,
    games: int = 1000,
    rules: Rules = PRESETS["house"],
    seed: int | None = None,
) -> list[float]:
    """The wins of each bot, given by its style or as an object. A shared win is split."""
    return wins(matches(bots, rules, games, seed), len(bots))
