"""The report in Markdown."""

import re
from string import punctuation

from ciaotui.lines import Line
from ciaotui.review.blocks import Block, Heading, Paragraph
from ciaotui.review.report import audit_blocks, occasion, title, turn_blocks
from ciaotui.rules.game import Game, Turn

_MARKS = re.compile(f"[{re.escape(punctuation)}]")


def _literal(text: str) -> str:
    """Any punctuation can be markup somewhere, and leading spaces can start a code block."""
    return re.sub("^ ", "&#32;", _MARKS.sub(r"\\\g<0>", text))


def _inline(spans: Line) -> str:
    return "".join(_literal(span.text) if "seat" in span.style else span.text for span in spans)


def _block(block: Block) -> str:
    if isinstance(block, Heading):
        return f"## {block.text}"
    if isinstance(block, Paragraph):
        return _inline(block.text)
    rows = [list(map(_inline, row)) for row in block.rows]
    rows.insert(1, ["--:" if align == ">" else ":--" for align in block.align])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def render(game: Game, turns: list[Turn]) -> bytes:
    head = f"# {_inline(title(game))}", occasion(game)
    blocks = map(_block, [*audit_blocks(game), *turn_blocks(game, turns)])
    return ("\n\n".join([*head, *blocks]) + "\n").encode()
