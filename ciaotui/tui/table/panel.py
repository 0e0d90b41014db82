"""A prompt as a framed panel. It gives up air and pictures before words, and never cuts any."""

from collections.abc import Sequence

from ciaotui.art.boxes import Area, box, button, inside, middled, progress, wrapped
from ciaotui.base.language import tr
from ciaotui.base.lines import Column, Line, beside, fit, line, width_of, wrap
from ciaotui.table.prompts.prompt import Choice, Prompt, Role
from ciaotui.tui.widgets.keybar import key_cap
from ciaotui.wording import Wording

NO_PICTURE: Column = ([], 0)
_GAP = 2


def _click(choice: Choice) -> str:
    return f"choose({choice.id!r})"


def _side_by_side(buttons: Sequence[Line], width: int) -> list[Line]:
    rows: list[Line] = []
    for each in buttons:
        if rows and width_of(rows[-1]) + 4 + width_of(each) <= width:
            rows[-1] = line(rows[-1], "    ", each)
        else:
            rows += wrap(each, width, 4)
    return rows


def _with_details(choice: Choice, head: Line, column: int, width: int) -> list[Line]:
    if column > 3 * width // 5:
        rows = wrap(head, width, 4)
        rows += [line("    ", row) for row in wrapped(choice.detail, width - 4)]
    else:
        details = wrapped(choice.detail, width - column)
        rows = [line(fit(head, column), *details[:1])]
        rows += [line(" " * column, row) for row in details[1:]]
    return [line(row, action=_click(choice)) for row in rows]


class Panel:
    def __init__(
        self,
        prompt: Prompt,
        words: Wording,
        picture: Column = NO_PICTURE,
        optional: Column = NO_PICTURE,
    ) -> None:
        """Without a `picture`, the `optional` one is shown where the words leave room for it."""
        self._prompt = prompt
        self._words = words
        self._pictures = [picture] if picture[1] else [optional, NO_PICTURE]
        self._choices = prompt.with_role(Role.MAIN)

    def least_height(self, width: int, most: int) -> int:
        """Beyond `most`, a table of doubters does without what each one risks."""
        space = inside(Area(width, 0))
        picture = self._pictures[-1]
        rows = self._text(space, picture)
        if len(rows) + 2 > most:
            rows = self._text(space, picture, is_bare=True)
        return max(len(rows), len(picture[0])) + len(self._head(space.width)) + 2

    def paint(self, area: Area) -> list[Line]:
        space = inside(area)
        head = self._head(space.width)
        space = space._replace(height=space.height - len(head))
        (picture, taken), text = self._best_layout(space)
        rows = middled(text, space.height)
        if taken:
            rows = beside(
                (middled(picture, space.height), taken + _GAP), (rows, space.width - taken - _GAP)
            )
        foot = next(iter(self._feet(space.width)[0]), [])
        if name := self._prompt.only_for:
            title = line(tr("Only {name} may look", name=name.text), style="accent chip")
            card = box([*head, *rows], area, title, foot, style="accent", is_heavy=True)
            return [line(row, style="on-select") for row in card]
        title = [] if head else self._prompt.title
        return box([*head, *rows], area, title, foot, style="accent" if self._choices else "frame")

    def _head(self, width: int) -> list[Line]:
        """The title, where it cannot stand in the frame."""
        if self._prompt.only_for or width_of(self._prompt.title) > width - 2:
            return wrap(line(self._prompt.title, style="bold"), width)
        return []

    def _feet(self, width: int) -> tuple[list[Line], list[Line]]:
        """What stands in the frame's foot, and what has no room there."""
        feet = [
            line(self._button(each), style="ink") for each in self._prompt.with_role(Role.ONWARD)
        ]
        if self._prompt.time_limit:
            feet.append(line(self._prompt.time_limit, style="dim"))
        if feet and width_of(feet[0]) <= width - 2:
            return feet[:1], feet[1:]
        return [], feet

    def _button(self, choice: Choice) -> Line:
        label = line(choice.label, style="bold")
        if choice.doubter is not None:
            label = line(self._words.pawn(choice.doubter), " ", label)
        return button(key_cap(choice.keys[0]), label, _click(choice))

    def _choice_rows(self, width: int, *, is_airy: bool, is_bare: bool) -> list[Line]:
        buttons = list(map(self._button, self._choices))
        is_for_everyone = any(choice.doubter is not None for choice in self._choices)
        if not any(choice.detail for choice in self._choices) or (is_bare and is_for_everyone):
            return _side_by_side(buttons, width)
        column = max(map(width_of, buttons)) + (1 if is_for_everyone else _GAP)
        rows: list[Line] = []
        for choice, head in zip(self._choices, buttons, strict=True):
            if rows and is_airy and len(buttons) == 2:
                rows.append([])
            rows += _with_details(choice, head, column, width)
        return rows

    def _text(
        self, space: Area, picture: Column, *, is_airy: bool = False, is_bare: bool = False
    ) -> list[Line]:
        width = space.width - (picture[1] + _GAP if picture[1] else 0)
        rows = wrapped([*self._feet(space.width)[1], *self._prompt.lines], width)
        if self._prompt.progress is not None:
            rows.append(progress(self._prompt.progress))
        if rows and self._choices and is_airy:
            rows.append([])
        return rows + self._choice_rows(width, is_airy=is_airy, is_bare=is_bare)

    def _best_layout(self, space: Area) -> tuple[Column, list[Line]]:
        for picture in self._pictures:
            for is_airy in (True, False):
                text = self._text(space, picture, is_airy=is_airy)
                if len(text) <= space.height:
                    return picture, text
        return picture, self._text(space, picture, is_bare=True)
