"""The report as plain text."""

from ciaotui.rules.game import Game, Turn
from ciaotui.threads import Progress
from ciaotui.words.blocks import as_text
from ciaotui.words.report import audit_blocks, head_blocks, turn_blocks


def render(game: Game, turns: list[Turn], progress: Progress) -> bytes:
    return as_text([*head_blocks(game), *audit_blocks(game), *turn_blocks(game, turns)]).encode()
