"""The first page. It imports each of the others only when it is opened."""

from functools import lru_cache
from typing import TYPE_CHECKING

from ciaotui.bots.styles import STYLES
from ciaotui.lines import Line, Span, fit, line
from ciaotui.record.saves import latest_unfinished
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.ui.page import Key, Page
from ciaotui.ui.widgets.jungle import scenery
from ciaotui.ui.widgets.lists import Item, Menu, cycled

if TYPE_CHECKING:
    from ciaotui.ui.app import LocalApp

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

    def __init__(self, local: "LocalApp") -> None:
        super().__init__()
        self._local, self.menu = local, Menu(self._items)

    def _items(self) -> list[Item]:
        local, rival = self._local, self._local.settings.rival

        def change_rival(step: int) -> None:
            local.change(rival=cycled(list(STYLES), rival, step))

        ways = (
            ("New game", self._set_up, "n", "Friends at this keyboard, bots, and the rules."),
            ("Resume", self._resume, "r", "Go on with the latest unfinished game."),
            ("Host over SSH", self._host, "o", "Friends join from their own screens."),
            ("Replays and saved games", self._library, "l", "See who lied."),
            ("Records and tells", self._records, "a", "What your games give away about you."),
            ("Learn by playing", local.tutorial, "t", "A guided game of three minutes."),
            ("How to play", self._how_to_play, "h", "The rules on one page."),
            ("Settings", self._preferences, "s", "Theme, animations, bell and your name."),
        )
        play = Item("Play against", self._play, "p", rival, change_rival, STYLES[rival])
        return [play, *(Item(label, action, key, note=note) for label, action, key, note in ways)]

    def _usual_players(self) -> list[Player]:
        settings = self._local.settings
        return [Player(settings.name), Player(settings.rival, settings.rival)]

    def _play(self) -> None:
        self._local.sit(self._local.opener.new(Rules(), self._usual_players()))

    def _set_up(self) -> None:
        from ciaotui.ui.screens.setup import Setup

        local, settings = self._local, self._local.settings

        def start(players: list[Player], rules: Rules) -> None:
            people = [player.name for player in players if not player.bot]
            name = people[0] if len(people) == 1 else settings.name
            local.change(players=tuple(players), rules=rules, name=name)
            local.pop_screen()
            local.sit(local.opener.new(rules, players))

        local.open(Setup(list(settings.players) or self._usual_players(), settings.rules, start))

    def _resume(self) -> None:
        if path := latest_unfinished(self._local.folder):
            self._local.resume(path)
        else:
            self.notice = "There is no unfinished game."

    def _host(self) -> None:
        self._local.attempt(lambda: self._local.host(self._local, None))

    def _library(self) -> None:
        from ciaotui.ui.screens.library import Library

        self.shell.open(Library(self._local))

    def _records(self) -> None:
        from ciaotui.ui.screens.records import Records

        self.shell.open(Records(self._local.folder))

    def _how_to_play(self) -> None:
        from ciaotui.ui.screens.dialogs import Reading
        from ciaotui.ui.screens.help import rule_blocks

        self.shell.open(Reading("How to play", rule_blocks(Rules())))

    def _preferences(self) -> None:
        from ciaotui.ui.screens.preferences import Preferences

        self.shell.open(Preferences())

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
