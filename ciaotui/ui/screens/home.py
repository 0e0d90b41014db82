"""The first page."""

from collections.abc import Callable
from functools import lru_cache

from ciaotui.lines import Line, Span, fit, line
from ciaotui.rules.options import Rules
from ciaotui.ui.page import Key, Page
from ciaotui.ui.widgets.jungle import scenery
from ciaotui.ui.widgets.lists import Item, Menu

_WORD = ("▄▀▀▀ █ ▄▀▀▄ ▄▀▀▄", "█    █ █▄▄█ █  █", "▀▄▄▄ █ █  █ ▀▄▄▀")


@lru_cache(maxsize=2)
def _picture(width: int, height: int, flat: bool) -> list[Line]:
    """A slack ladder from the side, with one pawn that was not believed."""
    left, right, ledge = width // 8, width - width // 8, max(1, height // 3)
    canvas = scenery(
        width, height, left=left, right=right, ledge=ledge, depth=height - ledge - 1, flat=flat
    )
    canvas.put(left, ledge, ("══╪═" * width)[: right - left], "rope")
    for seat, share in ((1, 0.15), (2, 0.42), (4, 0.85)):
        canvas.put(left + round(share * (right - left)), ledge - 1, " ● ", f"seat{seat} chip")
    x = left + round(0.6 * (right - left))
    canvas.put(x, ledge + 1, "\\●/", "seat0 chip")
    canvas.put(x + 4, ledge + 1, " Ciao ciao! ", "accent", "page" if flat else "sky")
    canvas.put(right + 2, ledge, "⚑", "accent")
    return canvas.lines()


class Home(Page):
    about = "Press Enter to play at once. The left and right arrows choose the bot."
    rules = Rules()

    def __init__(self, items: Callable[[], list[Item]]) -> None:
        super().__init__()
        self.menu = Menu(items)

    def keys(self) -> list[Key]:
        return [*self.menu.keys(), Key("escape q", "quit", self.leave)]

    def pick(self, number: int) -> None:
        self.menu.pick(number)

    def paint(self, width: int, height: int) -> list[Line]:
        title = [line(Span(row, "seat0"), "    ", Span(row, "seat2")) for row in _WORD]
        if self.shell.only_ascii:
            title = [[], line("C I A O   C I A O", style="heading"), []]
        pitch = line("Roll in secret. Say a number. Be believed, or fall.", style="dim")
        if not self.shell.settings.welcomed:
            pitch = line(
                " New here? Press t to learn it in three minutes. ", style="accent chip", key="t"
            )
        menu, note = self.menu.lines(36), line(self.menu.item.note, style="dim")
        gap: list[Line] = [[]] * (height > 20)
        rows = [*title, *gap, pitch, *gap, *menu, note]
        scene = min(max(5, height - len(rows) - 1), max(7, height // 3))
        above = (height - scene - len(rows) + 1) // 2
        text = [*[[]] * above, *(fit(row, width, "^") for row in rows), *[[]] * height]
        sky = [line(fit(row, width), style="on-sky") for row in text[: height - scene]]
        return [*sky, *_picture(width, scene, self.shell.flat)]
