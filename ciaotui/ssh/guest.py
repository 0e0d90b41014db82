"""A guest's app. It is built on the shell alone, so no page of it leads to the host's files."""

import sys
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from rich.color import ColorSystem
from textual.screen import Screen

from ciaotui.lines import Part, line
from ciaotui.review.wording import rules_in_brief
from ciaotui.rules.game import Game
from ciaotui.settings import Settings
from ciaotui.ssh import limits
from ciaotui.ssh.driver import ChannelDriver
from ciaotui.ssh.pages import RemoteTable, follow, occupant, rematch_label
from ciaotui.ui.page import Key
from ciaotui.ui.replay.page import Replay
from ciaotui.ui.screens.dialogs import Ask, Choose, MenuPage
from ciaotui.ui.screens.preferences import Preferences
from ciaotui.ui.screens.sharing import Sharing
from ciaotui.ui.shell import Shell
from ciaotui.ui.widgets.lists import Item

if TYPE_CHECKING:
    from ciaotui.ssh.visit import Visit


class GuestApp(Shell):
    def __init__(self, visit: "Visit", *, colours: int, only_ascii: bool) -> None:
        super().__init__(Settings(), only_ascii=only_ascii, colours=colours, driver=ChannelDriver)
        self.visit = visit
        # Textual takes these from the process, which is the host's.
        self.console._color_system = ColorSystem.EIGHT_BIT
        vars(self).update(_capture_stdout=sys.stdout, _capture_stderr=sys.stderr)

    @property
    def is_at_the_door(self) -> bool:
        return not self.visit.chair and any(isinstance(page, Ask) for page in self.screen_stack[:3])

    def open(self, page: Screen[None]) -> None:
        self.visit.keyboard.allowance.charge(limits.HEAVY)
        super().open(page)

    def on_mount(self) -> None:
        visit = self.visit
        self._stop_following = follow(visit.room, self, lambda: GuestTable(visit))
        if not visit.room.table:
            self.open(lobby := GuestLobby(visit))
            if visit.room.has_room and not visit.chair:
                self.open(lobby.name_page())

    def on_unmount(self) -> None:
        self._stop_following()


class GuestLobby(MenuPage):
    heading = "Ciao Ciao"
    about = "The game starts when the host says so, or when the seats are full."

    def __init__(self, visit: "Visit") -> None:
        super().__init__()
        self._visit, self._room, self.rules = visit, visit.room, visit.room.rules

    def name_page(self) -> Ask:
        return Ask("Ciao Ciao", "Welcome! What is your name?", self._visit.sit)

    def text(self) -> Sequence[Part]:
        room, visit, self.rules = self._room, self._visit, self._room.rules
        text: list[Part] = [f"Waiting to start: {rules_in_brief(room.rules)}.", ""]
        text += [line(f"{seat + 1}  ", occupant(room, seat)) for seat in range(len(room.chairs))]
        if not visit.chair:
            return [*text, "", "You are watching."]
        return [
            *text,
            "",
            "If you are cut off, this is your own way back:",
            line(visit.way_back, style="accent"),
        ]

    def items(self) -> list[Item]:
        shell, may_sit = self.shell, self._room.has_room and not self._visit.chair
        return [
            *[Item("Take a seat", lambda: shell.open(self.name_page()))] * may_sit,
            Item("Settings", lambda: shell.open(Preferences(looks_only=True))),
            Item("Leave", self.leave),
        ]

    def leave(self) -> None:
        if self._visit.chair in self._room.chairs and self._visit.chair:
            self._room.remove(self._visit.chair)
        super().leave()


class GuestTable(RemoteTable):
    def __init__(self, visit: "Visit") -> None:
        super().__init__(visit.room.place_for(visit.chair.key if visit.chair else None))
        self._visit, self.room = visit, visit.room
        # In sight all the time, so that it is still there on a frozen screen.
        self.footnote = f"your way back: {visit.way_back}" if visit.chair else "you are watching"

    def keys(self) -> list[Key]:
        return [*super().keys(), Key("m", "menu", self._menu)]

    def _menu(self) -> None:
        shell, visit = self.shell, self._visit
        text = ["Your own way back to this seat:", visit.way_back] if visit.chair else []
        settings = Item("Settings", lambda: shell.open(Preferences(looks_only=True)))
        shell.open(
            Choose("Table", text, [Item("Back to the game"), settings, Item("Leave", shell.exit)])
        )

    leave = _menu

    def ending_items(self, game: Game) -> list[Item]:
        shell, chair = self.shell, self._visit.chair
        log = ["Fetch the log from your own terminal:", f"{self._visit.log_command} > game.json"]
        items = [Item("Replay: who lied?", lambda: shell.open(Replay(game)), "v")]
        if chair:
            items.append(
                Item(rematch_label(self.room), partial(self.room.ask_for_rematch, chair.key), "r")
            )
        return [
            *items,
            Item("Get the log", lambda: shell.open(Choose("The log", log)), "e"),
            Item("Share the result", lambda: shell.open(Sharing(game)), "s"),
            Item("Leave", shell.exit, "q"),
        ]
