"""One self-contained HTML page. Its script only draws the frames that are computed here."""

from pathlib import Path
from typing import Any

import orjson
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ciaotui.lines import Line, plain
from ciaotui.record import writer
from ciaotui.record.decode import HTML_MARK
from ciaotui.review.advice import basis, coach_blocks, judgement, option_grid
from ciaotui.review.coach import Coaching
from ciaotui.review.frames import Frames, known_verdict
from ciaotui.review.report import audit_blocks, occasion, title, turn_grid
from ciaotui.review.wording import VERDICTS
from ciaotui.rules.board import Board
from ciaotui.rules.game import Game, Turn

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def _script_safe(json: bytes) -> Markup:
    """JSON that cannot end the script element around it."""
    return Markup(json.decode().replace("<", "\\u003c"))


def _board(board: Board) -> dict[str, Any]:
    seats = [
        {
            "rung": board.rungs[seat] if board.pawns[seat] else None,
            "reserve": board.reserve(seat),
            "fallen": board.fallen(seat),
            "score": board.scores[seat],
        }
        for seat in board.seats
    ]
    return {"seats": seats, "steps": board.steps}


def _lines(lines: list[Line]) -> list[list[tuple[str, str]]]:
    return [[(span.text, span.style) for span in each] for each in lines]


def _frames(frames: Frames) -> list[dict[str, Any]]:
    return [
        {
            "turn": frame.number,
            "board": frame.played,
            "mover": frame.mover,
            "landing": frame.claim and frame.board.landing(frame.mover, frame.claim),
            "roll": [frame.roll("table"), frame.roll("all")],
            "text": [_lines(frames.caption(index, "table")), _lines(frames.caption(index, "all"))],
        }
        for index, frame in enumerate(frames.all)
    ]


def render(game: Game, turns: list[Turn]) -> bytes:
    frames, coaching = Frames(game), Coaching(game)
    words, boards = frames.words, [frames.all[0].board, *(turn.after for turn in turns)]
    data = {
        "names": words.names,
        "letters": words.letters,
        "ladder": game.rules.ladder,
        "steps": max(8, *(len(board.steps) for board in boards)),
        "boards": list(map(_board, boards)),
        "frames": _frames(frames),
        "firsts": frames.firsts,
        "verdicts": [[known_verdict(turn, "table"), turn.verdict] for turn in turns],
        "marks": {verdict: mark for verdict, (mark, _) in VERDICTS.items()},
        "chances": [[round(chance, 3) for chance in row] for row in coaching.chances],
        "turning": coaching.turning_points(),
    }
    page = _TEMPLATES.get_template("page.html").render(
        title=plain(title(game)),
        occasion=occasion(game),
        verdicts=VERDICTS,
        basis=basis(coaching.exact),
        audit=audit_blocks(game),
        coach=coach_blocks(coaching),
        decisions=[
            [(judgement(words, each), option_grid(words, each)) for each in turn]
            for turn in coaching.by_turn
        ],
        turns=turn_grid(words, turns),
        data=_script_safe(orjson.dumps(data)),
        log_mark=Markup(HTML_MARK),
        log=_script_safe(writer.dumps(game.events)),
    )
    return page.encode()
