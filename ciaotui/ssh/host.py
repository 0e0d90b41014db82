"""The host's own pages: the lobby, the table, and the seats during a game."""

from collections.abc import Sequence
from functools import partial

from ciaotui.bots.styles import STYLES
from ciaotui.errors import CiaoError
from ciaotui.lines import Part, line
from ciaotui.review.wording import rules_in_brief
from ciaotui.rules.game import Game
from ciaotui.ssh.pages import RemoteTable, follow, occupant, rematch_label
from ciaotui.ssh.server import Server
from ciaotui.table.guestlist import HOST
from ciaotui.table.room import STAND_IN, Chair
from ciaotui.ui.app import LocalApp
from ciaotui.ui.page import Key
from ciaotui.ui.screens.dialogs import Ask, Choose, MenuPage
from ciaotui.ui.screens.setup import bot_note, rule_items
from ciaotui.ui.table.local import OwnedTable
from ciaotui.ui.widgets.lists import Item, cycled

_TIMERS = (None, 10, 20, 30, 60)


class Hosting:
    """Runs a server for as long as the host stays at its pages."""

    def __init__(self, app: LocalApp, server: Server) -> None:
        self.app, self.server, self.room = app, server, server.room
        self._depth = len(app.screen_stack)
        self._worker = app.run_worker(server.run(app.pace))
        self._stop_following = follow(self.room, app, lambda: HostTable(self))
        if not self.room.table:
            app.open(Seats(self))

    def ask_to_close(self) -> None:
        choices = [Item("Stay"), Item("Close it", self._close)]
        self.app.open(
            Choose("Close the table?", ["Every guest is disconnected. The game is kept."], choices)
        )

    def _close(self) -> None:
        self._stop_following()
        self._worker.cancel()
        while len(self.app.screen_stack) > self._depth + 1:
            self.app.pop_screen()
        self.app.close()


class Seats(MenuPage):
    """The lobby; and, during a game, the page on which seats change hands."""

    heading = "Your table"
    about = (
        "Send friends the ssh line; c offers it to the clipboard. Their ssh shows the host key the"
        " first time, and it should match. This machine holds every roll."
    )

    def __init__(self, hosting: Hosting) -> None:
        super().__init__()
        self._hosting, self._room, self._door = hosting, hosting.room, hosting.server.door
        self.rules = self._room.rules

    def text(self) -> Sequence[Part]:
        invitation = line(self._door.command(self._room.code), style="heading", key="c")
        watchers = sum(not visit.chair for visit in self._hosting.server.visits)
        key, listening = self._door.particulars
        return [
            invitation,
            line(key, style="dim"),
            line(listening, f" Watching: {watchers}." * bool(watchers), style="dim"),
        ]

    def keys(self) -> list[Key]:
        return [*super().keys(), Key("c", "copy the line", self._copy)]

    def _copy(self) -> None:
        self.shell.copy_to_clipboard(self._door.command(self._room.code))
        self.notice = "Offered to the clipboard. Or hold Shift and select it."

    def items(self) -> list[Item]:
        room, self.rules = self._room, self._room.rules
        seats = [self._seat(seat, chair) for seat, chair in enumerate(room.chairs)]
        renew = Item(
            "New invitation", self._renew, note="The old line stops working, and watchers leave."
        )
        if room.table:
            return [
                Item("Back to the game", self.leave, note="Guests play on meanwhile."),
                *seats,
                renew,
            ]
        items = [
            Item("Start", self._start, note="The first seat moves first. Later arrivals watch."),
            *seats,
        ]
        if room.has_room:
            items.append(Item("Add a bot", partial(room.add_bot, self.shell.settings.rival)))
            if not any(chair.key == HOST for chair in room.chairs):
                items.append(Item("Take a seat", self._sit, note="Without one, you watch."))
        timer = f"{room.timer} seconds" if room.timer else "off"
        return [
            *items,
            Item(
                "Rules",
                lambda: self.shell.open(HostRules(self._hosting)),
                value=rules_in_brief(room.rules),
            ),
            Item(
                "Timer",
                None,
                "",
                timer,
                lambda step: room.change(timer=cycled(_TIMERS, room.timer, step)),
                'Answers "believe" for a silent player.',
            ),
            renew,
        ]

    def _seat(self, seat: int, chair: Chair) -> Item:
        room, style = self._room, self._room.players[seat].bot
        item = Item(
            f"Seat {seat + 1}", partial(self._offer, seat, chair), value=occupant(room, seat)
        )
        if style and not room.table:
            return item._replace(
                note=bot_note(style),
                change=lambda step: room.set_bot(chair, cycled(list(STYLES), style, step)),
            )
        return item._replace(note="Enter hands this seat over, or frees it.")

    def _offer(self, seat: int, chair: Chair) -> None:
        room, choices = self._room, [Item("Leave it as it is")]
        style = room.players[seat].bot
        if room.table and style and chair.key:
            choices.append(Item("Hand the seat back", partial(room.set_bot, chair, None)))
        elif room.table and not style and (chair.is_away or chair.key == HOST):
            choices.append(Item(f"Let {STAND_IN} play it", partial(room.set_bot, chair, STAND_IN)))
        if not room.table or chair.key not in ("", HOST):
            label = "Only watch" if chair.key == HOST else "Remove from the table"
            choices.append(Item(label, partial(room.remove, chair)))
        self.shell.open(Choose(f"Seat {seat + 1}", [occupant(room, seat)], choices))

    def _sit(self) -> None:
        sit = partial(self._room.sit, key=HOST)
        self.shell.open(Ask("Take a seat", "What is your name?", sit, self.shell.settings.name))

    def _renew(self) -> None:
        self._room.renew_code()
        self._hosting.server.dismiss_watchers()

    def _start(self) -> None:
        try:
            self._room.start()
        except CiaoError as error:
            self.notice = str(error)

    def leave(self) -> None:
        if self._room.table:
            super().leave()
        else:
            self._hosting.ask_to_close()


class HostRules(MenuPage):
    heading = "Rules"

    def __init__(self, hosting: Hosting) -> None:
        super().__init__()
        self._room = hosting.room

    def items(self) -> list[Item]:
        self.rules = self._room.rules
        return [
            *rule_items(self.rules, lambda rules: self._room.change(rules=rules)),
            Item("Done", self.leave),
        ]


class HostTable(RemoteTable, OwnedTable):
    def __init__(self, hosting: Hosting) -> None:
        room, door = hosting.room, hosting.server.door
        assert room.table
        super().__init__(room.table, room.place_for(HOST))
        self._hosting, self.room = hosting, room
        self.footnote, self.notice = (
            f"listening on {door.listening}, port {door.port}",
            room.warning or "",
        )

    def keys(self) -> list[Key]:
        return [
            *super().keys(),
            Key("m f2", "seats", lambda: self.shell.open(Seats(self._hosting))),
        ]

    def leave(self) -> None:
        self._hosting.ask_to_close()

    def rematch_item(self, game: Game) -> Item:
        return Item(rematch_label(self.room), partial(self.room.ask_for_rematch, HOST), "r")
