"""What the lobby, the table and the ending share: each follows one place."""

from typing import ClassVar

from textual import work
from textual.binding import Binding
from textual.message import Message

from ciaotui.session.commands import Command, Leave
from ciaotui.session.connection import Connection
from ciaotui.tui.widgets.screen import BaseScreen, Bindings
from ciaotui.words.turns import Wording


class PlaceScreen(BaseScreen[None]):
    BINDINGS: ClassVar[Bindings] = [
        Binding("slash", "react", "react"),
        Binding("tab,f2", "menu", "menu"),
        Binding("escape", "leave", "leave"),
    ]

    class Changed(Message, bubble=False):
        pass

    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self.connection = connection
        self.snapshot = connection.look()
        self.words = Wording(self.snapshot.players)
        self.rules = self.snapshot.rules
        self._is_behind = False

    def is_over(self) -> bool:
        """Whether the table has moved past what this screen is for."""
        raise NotImplementedError

    def show(self) -> None:
        """Bring every part up to date with `snapshot`."""
        raise NotImplementedError

    def on_mount(self) -> None:
        self.connection.listen(self._note_change)
        self.follow()

    def _note_change(self) -> None:
        # The room calls from whichever app made the move, so this screen only leaves itself a note.
        if not self._is_behind:
            self._is_behind = self.post_message(self.Changed())

    def on_place_screen_changed(self) -> None:
        self._is_behind = False
        self.follow()

    def follow(self) -> None:
        if self not in self.app.screen_stack:
            return
        players = self.snapshot.players
        self.snapshot = self.connection.look()
        self.rules = self.snapshot.rules
        if self.snapshot.players != players:
            self.words = Wording(self.snapshot.players)
        if self.snapshot.farewell or self.is_over():
            self.base_app.return_to(self)
            self.finish()
        else:
            self.show()

    def send(self, command: Command) -> bool:
        refusal = self.connection.send(command)
        self.notice = str(refusal.reason) if refusal else ""
        self.follow()
        return refusal is None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "react":
            return bool(self.snapshot.addresses and self.snapshot.mine)
        return True

    @work
    async def action_menu(self) -> None:
        from ciaotui.tui.table.errands import table_menu

        await table_menu(self.base_app, self.connection)

    @work
    async def action_react(self) -> None:
        from ciaotui.tui.table.errands import react

        await react(self.base_app, self.connection)

    def action_leave(self) -> None:
        if not self.snapshot.addresses:
            self.send(Leave())
            return
        from ciaotui.tui.table.errands import leave

        self.run_worker(leave(self.base_app, self.connection))
