"""The report in Markdown."""

import re
from string import punctuation

from ciaotui.auditing.report import audit_blocks, occasion, title, turn_blocks
from ciaotui.base.blocks import Block, Cards, Heading, Paragraph
from ciaotui.base.lines import Line
from ciaotui.rules.game import Game, Turn
from ciaotui.wording import is_users_text

_MARKS = re.compile(f"[{re.escape(punctuation)}]")


def _literal(text: str) -> str:
    """Any punctuation can be markup somewhere, and leading spaces can start a code block."""
    text = _MARKS.sub(r"\\\g<0>", text)
    # GitHub finds @name and #1 even when they are escaped, but not with a word joiner in them.
    text = re.sub(r"[@#](?=\w)", "\\g<0>&#8288;", text)
    return re.sub("^ ", "&#32;", text)


def _inline(spans: Line) -> str:
    return "".join(_literal(span.text) if is_users_text(span) else span.text for span in spans)


def _block(block: Block) -> str:
    if isinstance(block, Heading):
        return f"## {block.text}"
    if isinstance(block, Paragraph):
        return _inline(block.text)
    if isinstance(block, Cards):
        parts = ([f"### {_inline([name])}", *map(_block, blocks)] for name, blocks in block.cards)
        return "\n\n".join(part for card in parts for part in card)
    rows = [list(map(_inline, row)) for row in block.rows]
    rows.insert(1, ["--:" if align == ">" else ":--" for align in block.align])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def render(game: Game, turns: list[Turn]) -> bytes:
    head = f"# {_inline(title(game))}", occasion(game)
    blocks = map(_block, [*audit_blocks(game), *turn_blocks(game, turns)])
    return ("\n\n".join([*head, *blocks]) + "\n").encode()
