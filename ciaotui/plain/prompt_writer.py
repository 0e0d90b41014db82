"""A prompt as lines of text."""

from ciaotui.base.keyboard_layouts import ANY_KEY
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, joined, line, plain, sentence
from ciaotui.base.text import comma
from ciaotui.plain.console import say
from ciaotui.table.prompts import status
from ciaotui.table.prompts.prompt import ENDING, Choice, Kind, Prompt, Role
from ciaotui.table.snapshot import Snapshot
from ciaotui.wording import Wording

_REMINDERS = (60, 30, 10, 5)
"""Seconds left. Each second would drown the question."""


def _key(choice: Choice) -> str:
    key = choice.typed or choice.keys[0]
    return tr("Enter") if key in ("enter", ANY_KEY) else key


def _row(choice: Choice) -> Line:
    row = line(f"  {_key(choice)}: ", choice.label)
    if choice.value:
        row += line(" (", choice.value, ")")
    if choice.detail:
        row += line(" - ", joined(choice.detail))
    return row


def question(prompt: Prompt) -> Line:
    """The line that the answer is typed on."""
    if prompt.field and prompt.field.value:
        return line(prompt.field.label, " ", tr("Enter keeps {value}:", value=prompt.field.value))
    if prompt.field and prompt.way_out and prompt.way_out.typed:
        return line(prompt.field.label, f" ({prompt.way_out.typed}: ", prompt.way_out.label, ")")
    if prompt.field:
        return line(prompt.field.label)
    others = [line(f"{_key(each)}: ", each.label) for each in prompt.with_role(Role.SIDE)]
    others.append(line("?: ", tr("Help")))
    return sentence("Your choice ({others}):", others=joined(others, comma()))


def _rows(prompt: Prompt, snapshot: Snapshot) -> list[Line]:
    words = Wording(snapshot.players)
    rows = [prompt.title]
    if prompt.is_awaited and prompt.scene:
        board = prompt.scene.board
        if prompt.face:
            rows.insert(0, words.position(board, board.mover))
        if remark := status.bots_say(snapshot).get(board.mover):
            rows.insert(0, status.quoted(words.name(board.mover), remark))
    rows += [line(prompt.to_copy), *prompt.lines]
    if prompt.aside:
        rows.append(line(prompt.aside.text))
    choices = [] if prompt.automatic else prompt.with_role(Role.MAIN, Role.ONWARD)
    if any(choice.doubter is not None for choice in choices):
        rows.append(
            line(tr("To doubt, or to take a doubt back, type the number beside your name."))
        )
    if prompt.kind is Kind.DIALOG and choices and all(each.label == _key(each) for each in choices):
        first, last = choices[0].label, choices[-1].label
        return [*rows, sentence("Type a number from {first} to {last}.", first=first, last=last)]
    return [*rows, *map(_row, choices)]


class PromptWriter:
    """Writes prompts. Of one that changes, it says only what is new."""

    def __init__(self) -> None:
        self._last: Prompt | None = None
        self._time_limit = ""
        self._said: list[str] = []

    def forget(self) -> None:
        self._last = None

    def write(self, prompt: Prompt, snapshot: Snapshot) -> None:
        rows = [plain(row) for row in _rows(prompt, snapshot)]
        if prompt.kind is Kind.TURN and not prompt.with_role(Role.MAIN):
            # Turns are told as they end. Only guests can keep anyone waiting.
            rows = list(map(plain, prompt.lines)) if snapshot.is_hosted else []
        known = self._said if self._goes_on_from_last(prompt) else []
        for row in rows:
            if row and row not in known:
                say(row)
        is_reminder = prompt.seconds_left in _REMINDERS and prompt.time_limit != self._time_limit
        if prompt.is_awaited and prompt.time_limit and (not known or is_reminder):
            say(prompt.time_limit)
        self._time_limit = prompt.time_limit
        self._last = prompt
        self._said = rows

    def _goes_on_from_last(self, prompt: Prompt) -> bool:
        last = self._last
        if not last:
            return False
        is_next_act = prompt.kind in ENDING and prompt.title == last.title
        is_still_waiting = prompt.kind is Kind.TURN and not prompt.with_role(Role.MAIN)
        return prompt.id == last.id or is_next_act or is_still_waiting
