"""A prompt as a framed panel. It gives up air and pictures before words, and never cuts any."""

from collections.abc import Iterator, Sequence

from ciaotui.art.banner import small_banner
from ciaotui.art.boxes import Area, box, button, inside, middled, progress, wrapped
from ciaotui.art.die import die
from ciaotui.art.portraits import WIDTH, portrait
from ciaotui.auditing.wording import Wording
from ciaotui.base.lines import Column, Line, beside, fit, line, width_of, wrap
from ciaotui.bots.rivals import rival_of
from ciaotui.table.prompts.prompt import Choice, Prompt, Role
from ciaotui.tui.widgets.keybar import key_cap

_NO_PICTURE: Column = ([], 0)
_GAP = 2
_WIDTH_FOR_A_PORTRAIT = 76


def _click(choice: Choice) -> str:
    return f"choose({choice.id!r})"


def _beside(picture: Column, space: Area) -> int:
    """The width that it leaves."""
    return space.width - (picture[1] + _GAP if picture[1] else 0)


def _side_by_side(buttons: Sequence[Line], width: int) -> list[Line]:
    rows: list[Line] = []
    for each in buttons:
        if rows and width_of(rows[-1]) + 4 + width_of(each) <= width:
            rows[-1] = line(rows[-1], "    ", each)
        else:
            rows += wrap(each, width, 4)
    return rows


def _with_details(choice: Choice, head: Line, column: int, width: int) -> list[Line]:
    if column > width // 2:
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
        rival: str | None = None,
        picture: Column | None = None,
        *,
        has_banner: bool = False,
    ) -> None:
        """`rival` is the bot whose portrait may be shown. `picture` takes the die's place.

        Without a banner above it, the panel shows the claim and the die itself.
        """
        self._prompt = prompt
        self._words = words
        self._rival = rival
        self._picture = picture
        self._has_banner = has_banner
        self._choices = prompt.with_role(Role.MAIN)
        self._is_for_everyone = any(choice.doubter is not None for choice in self._choices)

    def least_height(self, width: int) -> int:
        space = inside(Area(width, 0))
        return len(self._barest_text(space)) + 2

    def paint(self, area: Area) -> list[Line]:
        space = inside(area)
        (picture, taken), text = self._best_layout(space)
        rows = middled(text, space.height)
        if taken:
            columns = (
                (middled(picture, space.height), taken + _GAP),
                (rows, space.width - taken - _GAP),
            )
            rows = beside(*columns)
        title, foot, _ = self._edges(space.width)
        return box(rows, area, title, foot, style="accent" if self._choices else "frame")

    def _button(self, choice: Choice) -> Line:
        label = line(choice.label, style="bold")
        if choice.doubter is not None:
            label = line(self._words.pawn(choice.doubter), " ", label)
        return button(key_cap(choice.keys[0]), label, _click(choice))

    def _choice_rows(self, width: int, *, is_airy: bool) -> list[Line]:
        buttons = list(map(self._button, self._choices))
        if not any(choice.detail for choice in self._choices):
            return _side_by_side(buttons, width)
        column = max(map(width_of, buttons)) + _GAP
        rows: list[Line] = []
        for choice, head in zip(self._choices, buttons, strict=True):
            if rows and is_airy and len(buttons) == 2:
                rows.append([])
            rows += _with_details(choice, head, column, width)
        return rows

    def _edges(self, width: int) -> tuple[Line, Line, list[Line]]:
        """The title, the foot, and whichever of them is too long for the frame."""
        title = self._prompt.title
        feet = [
            line(self._button(each), style="ink") for each in self._prompt.with_role(Role.ONWARD)
        ]
        if self._prompt.time_limit:
            feet.append(line(self._prompt.time_limit, style="dim"))
        foot: Line = []
        if feet and width_of(feet[0]) <= width - 2:
            foot = feet.pop(0)
        if width_of(title) <= width - 2:
            return title, foot, feet
        return [], foot, [line(title, style="bold"), *feet]

    def _text(self, space: Area, picture: Column, *, is_airy: bool) -> list[Line]:
        width = _beside(picture, space)
        rows = self._lines(space, width)
        if rows and self._choices and is_airy:
            rows.append([])
        return rows + self._choice_rows(width, is_airy=is_airy)

    def _lines(self, space: Area, width: int) -> list[Line]:
        rows = wrapped([*self._edges(space.width)[2], *self._prompt.lines], width)
        if self._prompt.progress is not None:
            rows.append(progress(self._prompt.progress))
        return rows

    def _barest_text(self, space: Area) -> list[Line]:
        """Four doubters' stakes would leave no room for the ladder."""
        if not self._is_for_everyone:
            return self._text(space, self._least_picture(space), is_airy=False)
        width = _beside(self._least_picture(space), space)
        buttons = map(self._button, self._choices)
        return self._lines(space, width) + wrapped(list(buttons), width)

    def _least_picture(self, space: Area) -> Column:
        headline = self._prompt.headline
        if self._picture:
            return self._picture
        if headline and headline.claim:
            return (
                _NO_PICTURE if self._has_banner else small_banner(headline, self._words, space.flat)
            )
        return die(self._prompt.face, 5, flat=space.flat) if self._prompt.face else _NO_PICTURE

    def _pictures(self, space: Area) -> Iterator[Column]:
        """The best first."""
        has_room = not self._least_picture(space)[1] and space.width >= _WIDTH_FOR_A_PORTRAIT
        if has_room and self._rival and rival_of(self._rival) and not self._is_for_everyone:
            yield portrait(self._rival, flat=space.flat), WIDTH
        yield self._least_picture(space)

    def _best_layout(self, space: Area) -> tuple[Column, list[Line]]:
        for picture in self._pictures(space):
            for is_airy in (True, False):
                text = self._text(space, picture, is_airy=is_airy)
                if len(text) <= space.height:
                    return picture, text
        return self._least_picture(space), self._barest_text(space)
