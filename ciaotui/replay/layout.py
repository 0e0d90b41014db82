"""What stands above the lanes: the board, the turn and the list of turns. It folds when small."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache

from ciaotui.art.board import framed_ladder, ladder_with_scores
from ciaotui.art.boxes import Area, blank, box, button, inside, wrapped
from ciaotui.art.die import beside_die
from ciaotui.art.scene import Scene, scene_at
from ciaotui.art.scoreboard import scoreboard, scoreboard_height, scoreline
from ciaotui.auditing.cards import headline
from ciaotui.auditing.frames import caption, known_roll
from ciaotui.base.language import Phrase, tr
from ciaotui.base.lines import Line, Span, at_most, beside, fit, joined, line, sentence, width_of
from ciaotui.replay.cursor import Cursor
from ciaotui.rules.game import Turn
from ciaotui.wording import NOTE_MARK, VERDICTS, legend, marked, noted

TABS = {"replay": Phrase("Replay"), "audit": Phrase("Audit"), "coach": Phrase("Coach")}
_SIDE = 40
_TURN_BOX = 7
_TURN_LINES = 4
_BESIDE_DIE = 16
"""The columns that the frame and the die take."""
_headline = lru_cache(maxsize=1)(lambda game, language: headline(game))


def _view(cursor: Cursor) -> Line:
    if isinstance(cursor.eyes, int):
        return sentence("view: {name}'s", name=cursor.words.name(cursor.eyes))
    if cursor.eyes == "table":
        return line(tr("view: the table's"))
    return line(tr("view: known rolls") if cursor.game.has_hidden_rolls else tr("view: all rolls"))


def top_row(cursor: Cursor, open_tab: str, width: int) -> Line:
    tabs = [
        Span(f" {title} ", "accent chip" if name == open_tab else "dim", f"open_tab({name!r})")
        for name, title in TABS.items()
    ]
    room = width - width_of(tabs)
    view = line(_view(cursor), " ", action="view")
    title_room = max(0, room - width_of(view) - 2)
    title = at_most(line("  ", Span(cursor.game.notes.title or "", "note")), title_room)
    room -= width_of(title)
    return line(tabs, line(title, action="title"), fit(at_most(view, room), room, ">"))


def _title(cursor: Cursor) -> Line:
    frame = cursor.frame
    if not frame.turn:
        return line(tr("The start"))
    title = line(tr("Turn {number}", number=frame.number))
    if cursor.eyes == "all":
        title = line(tr("Turn {number} of {total}", number=frame.number, total=cursor.turns))
    if frame.stage == "result" or cursor.eyes == "all":
        title += line("  ", marked(cursor.verdicts(cursor.eyes)[frame.number - 1]))
    if cursor.eyes == "table" and cursor.guesses:
        right = cursor.guesses.get(frame.number) if frame.stage == "result" else None
        if right is not None:
            title += line("  ", tr("Right!") if right else tr("Wrong."), style="accent")
        guesses = cursor.guesses.values()
        title += line("  ", tr("Quiz: {right} of {total}", right=sum(guesses), total=len(guesses)))
    return title


def _text(cursor: Cursor, remarks: Sequence[Line]) -> list[Line]:
    """The turn in one paragraph, and then what else there is to say, the weightiest first."""
    told = caption(cursor.frames, cursor.words, cursor.index, cursor.eyes)
    last_word = [told.pop()] if cursor.at_end else []
    text = [joined(told), *last_word]
    if cursor.frame.number in cursor.noted:
        text.append(line(noted(cursor.game.notes.on(cursor.frame.number)), action="note"))
    if cursor.is_quizzing:
        buttons = button("t", tr("truth"), "guess(False)"), button("l", tr("lie"), "guess(True)")
        text.append(line(Span(tr("Truth or lie?"), "bold"), "  ", joined(buttons, "   ")))
    if not cursor.frame.turn and cursor.eyes == "all":
        most = line(_headline(cursor.game, cursor.words.language), action="open_tab('audit')")
        return [most, *text, legend()]
    return [*text, *remarks]


def _listed(cursor: Cursor, turn: Turn, name_width: int) -> Line:
    words = cursor.words
    verdict = cursor.verdicts(cursor.eyes)[turn.number - 1]
    roll = known_roll(turn, cursor.eyes)
    said = line(str(roll or "?"), Span("→", "dim"), Span(str(turn.claim), "bold"))
    outcome = line(marked(verdict))
    if turn.doubter is not None:
        doubted = sentence("{name} doubts", name=words.name(turn.doubter))
        outcome = line(Span(f"{VERDICTS[verdict][0]} ", verdict), doubted)
    name = fit(words.short_name(turn.seat, name_width), name_width)
    if turn.number in cursor.noted:
        outcome = line(NOTE_MARK, outcome)
    return joined([Span(f"{turn.number:>3}", "dim"), name, said, outcome])


def _turns(cursor: Cursor, area: Area) -> list[Line]:
    width, height, _ = inside(area)
    numbers: Sequence[int] = range(1, cursor.known + 1)
    if cursor.selection:
        numbers = cursor.selection.numbers[
            : bisect_left(cursor.selection.numbers, cursor.known + 1)
        ]
    here = cursor.frame.number
    # The list turns by half pages, so that most steps leave its rows where they are.
    half = max(1, height // 2)
    first = max(
        0, min(bisect_left(numbers, here) // half * half - half // 2, len(numbers) - height)
    )
    name_width = min(
        8, max(width_of([cursor.words.name(seat)]) for seat in cursor.game.board.seats)
    )
    rows = []
    for number in numbers[first : first + height]:
        told = _listed(cursor, cursor.game.turns[number - 1], name_width)
        row = fit(line(Span("▶" if number == here else " ", "accent"), told), width + 2)
        rows.append(
            line(row, style="on-select" if number == here else "", action=f"show_turn({number})")
        )
    if not cursor.selection:
        return box(rows, area, tr("Turns"), tr("roll → claim"), padding=0)
    title = line(cursor.selection.title, f" ({len(numbers)})")
    return box(rows or [line(" ", tr("No such turn."))], area, title, tr("roll → claim"), padding=0)


def _folded(cursor: Cursor, remarks: Sequence[Line], area: Area) -> list[Line]:
    text = wrapped([line(_title(cursor), style="bold"), *_text(cursor, remarks)], area.width)
    lines = _TURN_LINES + (area.height > 12)
    if cursor.frame.number in cursor.noted:
        lines = max(lines, min(len(text), area.height))  # A long note takes the ladder's room.
    top = area._replace(height=max(0, area.height - lines))
    side = min(_SIDE, area.width // 2) if cursor.selection and top.height > 2 else 0
    rows = ladder_with_scores(
        scene_at(cursor.frame), cursor.words, top._replace(width=area.width - side)
    )
    if side:
        turns = _turns(cursor, Area(side, top.height - 1))
        rows = beside((rows[:-1], area.width - side), (turns, side))
        rows.append(scoreline(scene_at(cursor.frame), cursor.words, area.width))
    return [*rows, *text[:lines]]


def _rows_for_the_note(cursor: Cursor, area: Area) -> int:
    """Beyond its first."""
    number = cursor.frame.number
    note = noted(cursor.game.notes.on(number)) if number in cursor.noted else []
    return max(0, len(wrapped([note], area.width - _BESIDE_DIE)) - 1)


def above_the_lanes(cursor: Cursor, remarks: Sequence[Line], area: Area) -> list[Line]:
    """`remarks` are the coach's on this turn."""
    if area.width < 40:
        return []
    if area.width < 100 or area.height < 17:
        return _folded(cursor, remarks, area)
    frame = cursor.frame
    left = area._replace(width=area.width - _SIDE)
    turn = left._replace(height=_TURN_BOX + _rows_for_the_note(cursor, left))
    text = beside_die(
        frame.roll(cursor.eyes), [*_text(cursor, remarks), *blank(turn.height)], inside(turn)
    )
    board = framed_ladder(
        scene_at(frame), cursor.words, left._replace(height=area.height - turn.height)
    )
    scores = scoreboard(
        Scene(frame.board, frame.mover), cursor.words, Area(_SIDE, scoreboard_height(frame.board))
    )
    turns = _turns(cursor, Area(_SIDE, area.height - len(scores)))
    return beside((board + box(text, turn, _title(cursor)), left.width), (scores + turns, _SIDE))
