"""The replay's first tab: the table as it stood, the die and the claim, and the turns near it."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from ciaotui.art.boxes import Area, blank, box, button, inside
from ciaotui.art.die import beside_die
from ciaotui.art.scene import Scene
from ciaotui.auditing.frames import caption, known_roll
from ciaotui.auditing.wording import VERDICTS, marked
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span, fit, joined, line
from ciaotui.replay.cursor import Cursor
from ciaotui.tui.widgets.board import BoardView
from ciaotui.tui.widgets.drawing import Drawing


def _title(cursor: Cursor) -> Line:
    frame = cursor.frame
    if not frame.turn:
        title = line(tr("The start"))
    elif cursor.eyes == "all":
        title = line(tr("Turn {number} of {total}", number=frame.number, total=cursor.turns))
    else:
        title = line(tr("Turn {number}", number=frame.number))
    if frame.stage == "result":
        title += line("  ", marked(cursor.verdicts(cursor.eyes)[frame.number - 1]))
    if cursor.eyes == "table" and cursor.guesses:
        right = cursor.guesses.get(frame.number) if frame.stage == "result" else None
        if right is not None:
            title += line("  ", tr("Right!") if right else tr("Wrong."), style="accent")
        guesses = cursor.guesses.values()
        title += line("  ", tr("Quiz: {right} of {total}", right=sum(guesses), total=len(guesses)))
    return title


def _caption(cursor: Cursor, area: Area) -> list[Line]:
    text = caption(cursor.frames, cursor.words, cursor.index, cursor.eyes)
    foot = line(text.pop(), style="ink") if cursor.at_end else ""
    if cursor.is_quizzing:
        buttons = button("t", tr("truth"), "guess(False)"), button("l", tr("lie"), "guess(True)")
        text.append(line(Span(tr("Truth or lie?"), "bold"), "  ", joined(buttons, "   ")))
    rows = beside_die(cursor.frame.roll(cursor.eyes), [*text, *blank(3)][:3], inside(area))
    return box(rows, area, _title(cursor), foot)


def _turns_near(cursor: Cursor, area: Area) -> list[Line]:
    is_boxed = area.height > 4
    width, height, _ = inside(area) if is_boxed else area
    first = max(0, min(cursor.frame.number - (height + 1) // 2, cursor.known - height))
    rows = []
    for turn in cursor.game.turns[first : min(cursor.known, first + height)]:
        verdict = cursor.verdicts(cursor.eyes)[turn.number - 1]
        is_here = turn.number == cursor.frame.number
        told = line(
            Span("▶ " if is_here else "  ", "accent"),
            Span(f"{turn.number:>2} ", "dim"),
            Span(f"{VERDICTS[verdict][0]} ", verdict),
            cursor.words.turn(turn.seen(), known_roll(turn, cursor.eyes)),
        )
        style = "on-select" if is_here else ""
        rows.append(line(fit(told, width), style=style, action=f"show_turn({turn.number})"))
    legend = joined(map(marked, list(VERDICTS)[:-1]), "  ")
    return box(rows, area, tr("Log"), legend) if is_boxed else rows


class BoardTab(Vertical):
    def compose(self) -> ComposeResult:
        yield BoardView()
        with Vertical(id="moment"):
            yield Drawing(id="caption")
            yield Drawing(id="turns-near")

    def follow(self, cursor: Cursor) -> None:
        frame = cursor.frame
        scene = Scene(frame.board, frame.mover, (frame.claim,) if frame.claim else ())
        self.query_one(BoardView).show_scene(scene, cursor.words)
        self.query_one("#caption", Drawing).show(partial(_caption, cursor))
        self.query_one("#turns-near", Drawing).show(partial(_turns_near, cursor))
