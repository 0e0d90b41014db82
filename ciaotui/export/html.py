"""One self-contained HTML page. Its script only draws the frames that are computed here."""

from typing import Any

import orjson
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ciaotui.auditing import report
from ciaotui.auditing.frames import Frames, caption
from ciaotui.auditing.wording import VERDICTS, Wording
from ciaotui.base.language import language_code, tr
from ciaotui.base.lines import plain
from ciaotui.base.threads import Progress
from ciaotui.coach import advice
from ciaotui.coach.coaching import Coaching, Decision
from ciaotui.coach.finding_words import habit_blocks
from ciaotui.coach.histories import Histories
from ciaotui.export.boards import (
    TEMPLATES,
    board_json,
    lines_json,
    policy_hash,
    replay_script,
    table_json,
)
from ciaotui.log import writer
from ciaotui.log.decode import HTML_MARK
from ciaotui.log.saves import file_stem
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.words import for_newcomers

_JINJA = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_JINJA.globals["tr"] = tr
_JINJA.filters["kind"] = lambda block: type(block).__name__


def _script_safe(json: bytes) -> Markup:
    """JSON that cannot end the script element around it."""
    return Markup(json.decode().replace("<", "\\u003c"))


def _frames(frames: Frames, words: Wording) -> list[dict[str, Any]]:
    """Pairs are without spoilers, and with them."""
    return [
        {
            "turn": frame.number,
            "stage": frame.stage,
            "played": frame.played,
            "mover": frame.mover,
            "claim": frame.claim,
            "roll": [frame.roll("table"), frame.roll("all")],
            "text": [lines_json(caption(frames, words, index, eyes)) for eyes in ("table", "all")],
        }
        for index, frame in enumerate(frames.all)
    ]


def _weighed(words: Wording, game: Game, decision: Decision) -> dict[str, Any]:
    return {
        "text": lines_json([advice.weighed(words, game, decision)]),
        "grid": list(map(lines_json, advice.option_grid(words, decision).rows)),
    }


def _marks(coaching: Coaching, words: Wording) -> list[dict[str, Any]]:
    sizes = advice.mark_sizes(coaching)
    marks = []
    for number, mark in sorted(advice.graph_marks(coaching).items()):
        told = lines_json([advice.swing(coaching, words, number)])
        marks.append(
            {
                "turn": number,
                "sign": mark.text,
                "style": mark.style,
                "size": sizes[number],
                "told": told,
            }
        )
    return marks


def _data(game: Game, words: Wording, coaching: Coaching) -> dict[str, Any]:
    frames = Frames(game)
    boards = [frames.all[0].board, *(turn.after for turn in game.turns)]
    turns = [
        {
            "seat": turn.seat,
            "lie": turn.lie,
            "doubted": turn.doubter is not None,
            "told": lines_json([words.turn(turn.seen(), turn.roll)]),
            "decisions": [
                _weighed(words, game, each) for each in sorted(made, key=lambda d: -d.cost)
            ],
        }
        for turn, made in zip(game.turns, coaching.by_turn[1:], strict=True)
    ]
    return {
        "table": table_json(words, game.rules),
        "boards": list(map(board_json, boards)),
        "frames": _frames(frames, words),
        "firsts": frames.firsts,
        "turns": turns,
        "chances": [[round(chance, 3) for chance in row] for row in coaching.chances],
        "marks": _marks(coaching, words),
    }


def page(game: Game, histories: Histories, progress: Progress = lambda _: None) -> bytes:
    coaching = Coaching(game, progress)
    words = Wording(game.start.players)
    seats = game.board.seats
    script = replay_script()
    text = _JINJA.get_template("page.html").render(
        language=language_code(),
        title=plain(report.title(game)),
        occasion=report.occasion(game, with_length=False),
        newcomer=for_newcomers(game.rules),
        table=table_json(words, game.rules),
        board=board_json(game.board),
        verdicts=VERDICTS,
        glance=report.glance_blocks(game),
        turns=report.turn_grid(words, game.turns),
        basis=advice.basis(coaching.exact),
        legend=advice.graph_legend(),
        slips=advice.slip_blocks(coaching),
        coach=[
            *habit_blocks(histories),
            *advice.turning_blocks(coaching),
            *advice.luck_blocks(coaching, seats),
        ],
        story=report.story_blocks(game),
        tables=report.table_blocks(game),
        download=f"{file_stem(game.start, dated_today=False)}.json",
        data=_script_safe(orjson.dumps(_data(game, words, coaching))),
        script=Markup(script),
        script_hash=policy_hash(script),
        log_mark=Markup(HTML_MARK),
        log=_script_safe(writer.dumps(game.events)),
    )
    return text.encode()


def render(game: Game, turns: list[Turn], progress: Progress) -> bytes:
    return page(game, Histories.alone(game), progress)
