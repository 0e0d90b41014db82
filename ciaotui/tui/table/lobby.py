"""Before the first game: the invitation, who has come, and the host's choices."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from ipaddress import ip_address
from typing import Any, ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical

from ciaotui.bots.styles import STYLES
from ciaotui.errors import CiaoError
from ciaotui.session import commands as c
from ciaotui.session.connection import Connection
from ciaotui.session.snapshot import Seat
from ciaotui.session.telling import NOBODY_YET, ON_THE_LOOPBACK, occupant
from ciaotui.tui.art.boxes import middled, wrapped
from ciaotui.tui.art.qr import qr_code
from ciaotui.tui.art.welcome import ravine
from ciaotui.tui.modals.choose import Choose, complaint, confirm
from ciaotui.tui.modals.rules import RulesForm, match_item, rules_item
from ciaotui.tui.table import errands
from ciaotui.tui.table.connection import PlaceScreen
from ciaotui.tui.table.invitation import in_words, link_of
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.menu import Item, Menu, cycled
from ciaotui.tui.widgets.screen import Bindings
from ciaotui.tui.widgets.words import Words
from ciaotui.words.lines import Line, Part, line, width_of
from ciaotui.words.rivals import bot_note
from ciaotui.words.turns import rules_in_brief

LONELY_SECONDS = 30
_TIMERS = (None, 10, 20, 30, 60)
_MENU_WIDTH = 34


class LobbyScreen(PlaceScreen):
    BINDINGS: ClassVar[Bindings] = [Binding("c", "copy", "copy or select")]
    about = (
        "Friends scan the code, open the link, or run the ssh line; their ssh shows the host key"
        " the first time, and it should match. The host's machine holds every roll."
    )

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self._is_lonely = False

    def body(self) -> ComposeResult:
        with Horizontal(id="lobby"):
            yield Drawing(id="code")
            with Vertical(id="beside-code"):
                with Vertical(id="seats", classes="card") as card:
                    card.border_title = "Your table" if self.snapshot.host else "Ciao Ciao"
                    if not self.snapshot.host:
                        yield Words(id="company")
                    yield Menu()
                yield Drawing(ravine)
        yield Drawing(id="directions")

    def on_mount(self) -> None:
        if self.snapshot.host:
            self.set_timer(LONELY_SECONDS, self._feel_lonely)
        elif self.snapshot.has_room and not self.snapshot.mine:
            self._run(errands.sit_down)

    def on_resize(self, event: events.Resize) -> None:
        self.follow()

    def _feel_lonely(self) -> None:
        self._is_lonely = True
        self.follow()

    def _run(self, errand: errands.Errand) -> None:
        self.run_worker(errand(self.base_app, self.connection))

    def is_over(self) -> bool:
        return self.snapshot.play is not None

    def show(self) -> None:
        self._show_invitation()
        if self.snapshot.host:
            self.query_one(Menu).show(self._host_items())
        else:
            self.query_one("#company", Words).say(self._company())
            self.query_one(Menu).show(self._guest_items())

    def _show_invitation(self) -> None:
        width, height = self.app.size
        code: list[Line] = []
        if link := link_of(self.snapshot):
            rows = height - 1 - len(wrapped([link], width))
            code = qr_code(link, rows, width - _MENU_WIDTH, only_ascii=self.base_app.only_ascii)
        text = in_words(self.snapshot, width, min(5, height - 1 - len(code)))
        picture = self.query_one("#code", Drawing)
        picture.styles.width = width_of(code[0]) + 1 if code else 0
        picture.show(lambda area: middled(code, area.height))
        addresses = self.query_one("#directions", Drawing)
        addresses.styles.height = len(text)
        addresses.show(lambda area: text)

    def _company(self) -> Sequence[Part]:
        seats = enumerate(self.snapshot.seats)
        rows = [line(f"{at + 1}  ", occupant(seat, self.words, at)) for at, seat in seats]
        return [f"Waiting to start: {rules_in_brief(self.snapshot.rules)}.", "", *rows, ""]

    def _guest_items(self) -> list[Item]:
        items = []
        if self.snapshot.has_room and not self.snapshot.mine:
            items.append(Item("Take a seat", partial(self._run, errands.sit_down)))
        return [*items, Item("Menu", self.action_menu), Item("Leave", self.action_leave)]

    def _host_items(self) -> list[Item]:
        snapshot = self.snapshot
        items = [Item("Start", partial(self.send, c.Start()), note=self._start_note())]
        items += [self._seat_item(at, seat) for at, seat in enumerate(snapshot.seats)]
        if snapshot.has_room:
            add = partial(self.send, c.AddBot(self.base_app.settings.rival))
            items.append(Item("Add a bot", add, note="The arrows then change its style."))
            note = "Someone plays at this keyboard."
            items.append(Item("Sit here", partial(self._run, errands.sit_down), note=note))
        timer = Item(
            "Timer",
            value=f"{snapshot.timer} seconds" if snapshot.timer else "off",
            change=lambda step: self._agree(timer=cycled(_TIMERS, snapshot.timer, step)),
            note="Silence believes a claim, and a stand-in plays for whoever never makes one.",
        )
        items += [
            rules_item(snapshot.rules, lambda rules: self._agree(rules=rules), self._open_rules),
            match_item(snapshot.first_to, lambda first_to: self._agree(first_to=first_to)),
            timer,
        ]
        if snapshot.host and snapshot.host.other_addresses and snapshot.addresses:
            note = "Enter lists this machine's addresses."
            address = snapshot.addresses.address
            items.append(Item("Address", self._pick_address, value=address, note=note))
        renew = partial(self._run, errands.renew_invitation)
        return [*items, Item("New invitation", renew, note="The old code stops working.")]

    def _start_note(self) -> str:
        snapshot = self.snapshot
        assert snapshot.host and snapshot.addresses
        watchers = snapshot.host.watchers
        if watchers:
            return f"Here without a seat: {watchers}. Once you start, they watch."
        if any(seat.kind == "guest" for seat in snapshot.seats):
            return "The first seat moves first. Later arrivals watch."
        is_loopback = ip_address(snapshot.addresses.listening).is_loopback
        if is_loopback and snapshot.addresses.address in (snapshot.addresses.url or ""):
            return ON_THE_LOOPBACK
        if self._is_lonely:
            return NOBODY_YET
        if link_of(snapshot):
            return "Point each phone's camera at the code, and give a name. Then start."
        return "Send friends the ssh line. Start when they are here."

    def _seat_item(self, at: int, seat: Seat) -> Item:
        item = Item(
            f"Seat {at + 1}",
            partial(self._run, partial(errands.offer_seat, seat.chair)),
            value=occupant(seat, self.words, at),
            note="Enter offers to free this seat.",
            name=f"chair {seat.chair}",
        )
        if not (style := seat.player.bot):
            return item

        def change(step: int) -> None:
            self.send(c.ChangeBot(seat.chair, cycled(list(STYLES), style, step)))

        return replace(item, change=change, note=bot_note(style))

    def _agree(self, **terms: Any) -> None:
        snapshot = self.snapshot
        self.send(replace(c.SetTerms(snapshot.rules, snapshot.timer, snapshot.first_to), **terms))

    @work
    async def _open_rules(self) -> None:
        if rules := await self.app.push_screen_wait(RulesForm(self.snapshot.rules)):
            self._agree(rules=rules)

    @work
    async def _pick_address(self) -> None:
        assert self.snapshot.host
        choices = {
            f"{each.ip}  ({each.adapter})": each for each in self.snapshot.host.other_addresses
        }
        text = ["Guests who have joined must scan the new code."]
        address = await self.app.push_screen_wait(Choose("Address", text, choices))
        if address and address.is_public:
            risk = [f"{address.ip} is public: the whole internet can reach it, over plain HTTP."]
            if not await self.app.push_screen_wait(confirm("Address", risk, "Listen there")):
                return
        try:
            if address:
                self.send(c.ListenOn(address.ip))
        except CiaoError as error:
            self.app.push_screen(complaint(error))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "copy":
            return bool(self.snapshot.host or self.snapshot.mine)
        return super().check_action(action, parameters)

    def action_copy(self) -> None:
        self._run(errands.copy_invitation if self.snapshot.host else errands.copy_way_back)
