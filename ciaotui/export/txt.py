"""The report as plain text."""

from ciaotui.auditing.report import audit_blocks, head_blocks, turn_blocks
from ciaotui.base.blocks import as_text
from ciaotui.rules.game import Game, Turn


def render(game: Game, turns: list[Turn]) -> bytes:
    return as_text([*head_blocks(game), *audit_blocks(game), *turn_blocks(game, turns)]).encode()
