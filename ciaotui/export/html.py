"""One self-contained HTML page. Its script only draws the frames that are computed here."""

from collections.abc import Hashable, Iterable
from typing import Any

import orjson
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ciaotui.auditing import report
from ciaotui.auditing.cards import headline
from ciaotui.auditing.frames import Frames, caption
from ciaotui.base.language import language_tag, tr
from ciaotui.base.lines import Line, plain
from ciaotui.base.threads import Progress
from ciaotui.coach import what_if_words as says
from ciaotui.coach.advice import cost_text
from ciaotui.coach.coaching import Coaching
from ciaotui.coach.histories import Histories
from ciaotui.coach.review import graph_marks, mistakes_in, review, turning_point
from ciaotui.coach.what_if import chance_after, what_ifs
from ciaotui.export.boards import (
    TEMPLATES,
    board_json,
    policy_hash,
    replay_script,
    table_json,
)
from ciaotui.log import writer
from ciaotui.log.decode import HTML_MARK
from ciaotui.log.saves import file_stem
from ciaotui.rules.board import Board
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.view import SeenTurn
from ciaotui.rules.words import for_newcomers
from ciaotui.wording import NOTE_MARK, VERDICTS, Wording, legend, noted

_JINJA = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_JINJA.globals |= {"tr": tr, "cost_text": cost_text}
_JINJA.filters["kind"] = lambda block: type(block).__name__


def _script_safe(json: bytes) -> Markup:
    """JSON that cannot end the script element around it."""
    return Markup(json.decode().replace("<", "\\u003c"))


class _Pool:
    """Lines and seats recur all the time. The page has each once, and refers to it by number."""

    def __init__(self) -> None:
        self.numbers: dict[Hashable, int] = {}

    def _number(self, value: Hashable) -> int:
        return self.numbers.setdefault(value, len(self.numbers))

    def line(self, spans: Line) -> int:
        return self._number(tuple([span[:2] for span in spans]))

    def lines(self, lines: Iterable[Line]) -> list[int]:
        return list(map(self.line, lines))

    def board(self, board: Board) -> dict[str, Any]:
        seats = [self._number(tuple(seat.items())) for seat in board_json(board)["seats"]]
        return {"seats": seats, "steps": board.steps}


def _frame(
    frames: Frames, index: int, words: Wording, coaching: Coaching, pool: _Pool
) -> dict[str, Any]:
    """Pairs are without spoilers, and with them."""
    frame = frames.all[index]
    spoiled = caption(frames, words, index, "all")
    if frame.turn and (note := frames.game.notes.on(frame.number)):
        spoiled = [*spoiled, noted(note)]
    if frame.stage == "result":
        spoiled = [*spoiled, *turning_point(coaching, words, frame.number)]
    return {
        "turn": frame.number,
        "stage": frame.stage,
        "played": frame.played,
        "mover": frame.mover,
        "claim": frame.claim,
        "roll": [frame.roll("table"), frame.roll("all")],
        "text": [pool.lines(caption(frames, words, index, "table")), pool.lines(spoiled)],
    }


def _what_ifs(turn: Turn, words: Wording, coaching: Coaching, pool: _Pool) -> list[dict[str, Any]]:
    """Chances are in percent, and are those of the seat that chooses."""
    weighing = says.Weighing.of(coaching, turn.number)
    seen = turn.seen()

    def side(title: Line, case: SeenTurn, seat: int) -> tuple[int, int, int]:
        chance = round(100 * chance_after(weighing.outlook, case, seat))
        return pool.line(title), pool.line(says.outcome(case, seat, words)), chance

    found = []
    for each in what_ifs(turn):
        label = says.label(each.seat, each.choice, words)
        sides = [side(says.label(each.seat, each.instead_of, words), seen, each.seat)]
        for case in each.cases:
            title = label if len(each.cases) == 1 else [says.supposing(case)]
            sides.append(side(title, case, each.seat))
        found.append(
            {
                "seat": each.seat,
                "label": pool.line(label),
                "before": round(100 * weighing.chances[each.seat]),
                "sides": sides,
                "board": pool.board(each.cases[0].after) if len(each.cases) == 1 else None,
                "verdict": pool.line(says.verdict(each, weighing, words)),
            }
        )
    return found


def _turn(turn: Turn, words: Wording, coaching: Coaching, pool: _Pool) -> dict[str, Any]:
    notes = [
        *mistakes_in(coaching, words, turn.number),
        says.chances_in(coaching.chances, turn.number, words),
    ]
    return {
        "seat": turn.seat,
        "claim": turn.claim,
        "verdict": turn.verdict,
        "lie": turn.lie,
        "doubted": turn.doubter is not None,
        "notes": pool.lines(notes),
        "whatIfs": _what_ifs(turn, words, coaching, pool),
    }


def _rounded(chances: list[list[float]]) -> list[list[float]]:
    return [[round(chance, 3) for chance in row] for row in chances]


def _data(game: Game, words: Wording, coaching: Coaching) -> dict[str, Any]:
    frames = Frames(game)
    pool = _Pool()
    marks = graph_marks(coaching) | dict.fromkeys(game.notes.turns, NOTE_MARK)
    boards = [frames.all[0].board, *(turn.after for turn in game.turns)]
    return {
        "table": table_json(words, game.rules),
        "boards": list(map(pool.board, boards)),
        "frames": [_frame(frames, at, words, coaching, pool) for at in range(len(frames.all))],
        "firsts": frames.firsts,
        "turns": [_turn(turn, words, coaching, pool) for turn in game.turns],
        "chances": [_rounded(coaching.plain_chances), _rounded(coaching.chances)],
        "signs": {verdict: sign for verdict, (sign, _) in VERDICTS.items()},
        "marks": [(number, *mark[:2]) for number, mark in marks.items()],
        "noted": game.notes.turns,
        "turningPoint": coaching.turning_point,
        "pool": list(pool.numbers),
    }


def page(
    game: Game, histories: Histories, progress: Progress = lambda _: None, at: int | None = None
) -> bytes:
    coaching = Coaching(game, progress)
    words = Wording(game.start.players)
    script = replay_script()
    text = _JINJA.get_template("page.html").render(
        language=language_tag(),
        opens_on=f"#turn-{at}-ask" if at else "",
        title=plain(report.title(game)),
        occasion=report.occasion(game, with_length=False),
        newcomer=for_newcomers(game.rules),
        table=table_json(words, game.rules),
        board=board_json(game.board),
        legend=legend(),
        has_notes=bool(game.notes.turns),
        headline=headline(game),
        glance=report.glance_blocks(game),
        turns=report.turn_grid(words, game.turns),
        coach=review(coaching, histories),
        story=[*report.story_blocks(game), *report.note_blocks(game, game.turns)],
        tables=report.table_blocks(game),
        download=f"{file_stem(game.start, dated_today=False)}.json",
        data=_script_safe(orjson.dumps(_data(game, words, coaching))),
        script=Markup(script),
        script_hash=policy_hash(script),
        log_mark=Markup(HTML_MARK),
        log=_script_safe(writer.dumps(game.events, game.notes)),
    )
    return text.encode()
