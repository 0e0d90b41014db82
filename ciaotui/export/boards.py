"""What `templates/board.js` draws from: the board and text as JSON, and its catalogue."""

import re
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any

import orjson

from ciaotui.base.language import catalogue
from ciaotui.base.lines import Line
from ciaotui.base.pixel_art import PAINTS, SHIRT, sprite
from ciaotui.rules.board import Board
from ciaotui.rules.options import Rules
from ciaotui.wording import Wording

TEMPLATES = Path(__file__).with_name("templates")
_LANE_NAME = 7
"""The cells of text that fit beside a lane."""


def with_catalogue(script: str) -> str:
    """The script, led by the translations of what it passes to its own `tr`."""
    messages = re.findall(r'\btr\("([^"]*)"', script)
    found = {each: said for each in messages if (said := catalogue().gettext(each)) != each}
    json = orjson.dumps(found).decode().replace("<", "\\u003c")
    return f'"use strict";\nconst CATALOGUE = {json};\n{script}'


def replay_script() -> str:
    names = "board.js", "sliding.js", "lanes.js", "page.js"
    return with_catalogue("".join((TEMPLATES / name).read_text("utf-8") for name in names))


def policy_hash(script: str) -> str:
    """How a Content-Security-Policy names a script."""
    return "sha256-" + b64encode(sha256(script.encode()).digest()).decode()


def table_json(words: Wording, rules: Rules) -> dict[str, Any]:
    players = [
        {
            "name": words.names[seat],
            "shortName": words.short_name(seat, _LANE_NAME).text,
            "colour": words.colours[seat],
            "letter": words.letters[seat],
            "poses": {pose: sprite(figure, pose) for pose in ("stand", "teeter", "fall")},
        }
        for seat, figure in enumerate(words.figures)
    ]
    paints = {mark: paint.hex for mark, paint in PAINTS.items()} | {SHIRT: "currentColor"}
    return {"players": players, "ladder": rules.ladder, "goal": rules.goal, "paints": paints}


def board_json(board: Board) -> dict[str, Any]:
    scores = board.scores
    seats = [
        {
            "rung": board.rungs[seat] if board.pawns[seat] else None,
            "left": board.pawns[seat],
            "fallen": board.fallen(seat),
            "across": board.across(seat),
            "score": scores[seat],
        }
        for seat in board.seats
    ]
    return {"seats": seats, "steps": board.steps}


def lines_json(lines: Iterable[Line]) -> list[list[tuple[str, str]]]:
    return [[(span.text, span.style) for span in each] for each in lines]
