"""One guest's session: the game on their screen, or the log. There is nothing else to ask for."""

import asyncio
from contextlib import suppress
from contextvars import Context

import asyncssh

from ciaotui.record import variants, writer
from ciaotui.ssh import limits
from ciaotui.ssh.door import Door
from ciaotui.ssh.driver import RESTORE, Keyboard, screen_size
from ciaotui.ssh.guest import GuestApp
from ciaotui.table.guestlist import digest, new_code
from ciaotui.table.room import Chair, Room

_FEW_COLOURS = ("linux", "ansi", "vt100", "vt220", "xterm-color", "xterm-16color")


class Visit(asyncssh.SSHServerSession[bytes]):
    def __init__(self, room: Room, door: Door, code: str, visits: set["Visit"]) -> None:
        self.room, self._door, self._visits, self._invitation = room, door, visits, code
        self.chair: Chair | None = room.chair_for(code)
        self.code = code if self.chair else new_code()
        """Their personal code, which counts once they have a seat."""
        self.keyboard = Keyboard()
        self._bytes = limits.input_bytes()
        self._app: GuestApp | None = None
        self._wants_log = self._over = False

    @property
    def way_back(self) -> str:
        return self._door.command(self.code)

    @property
    def log_command(self) -> str:
        return f"{self._door.command(self.code if self.chair else self._invitation)} log"

    @property
    def has_joined(self) -> bool:
        """Whether they play or watch, rather than linger at the door."""
        return self._app is not None and not self._app.is_at_the_door

    def sit(self, name: str) -> None:
        self.chair = self.room.sit(name, digest(self.code))

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        self._wants_log = command.strip() == "log"
        return self._wants_log

    def session_started(self) -> None:
        terminal = self._channel.get_terminal_type()
        if self._wants_log:
            self._send_log()
        elif not terminal or terminal == "dumb":
            self.end("The game needs a full-screen terminal: try ssh -t.", 1)
        elif not self.chair and sum(not visit.chair for visit in self._visits) >= limits.WATCHERS:
            self.end("There is no more room to watch.", 1)
        else:
            self._show(terminal)

    def _send_log(self) -> None:
        if not self.room.table:
            self.end("The game has not started, so there is no log yet.", 1)
            return
        self._channel.write(writer.dumps(variants.for_guests(self.room.table.game).events))
        self.end("")

    def _show(self, terminal: str) -> None:
        if self.chair:
            for other in [visit for visit in self._visits if visit.chair is self.chair]:
                other.end("Your seat has moved to another terminal.")
            self.room.mark(self.chair, present=True)
        if self.chair or self.room.has_room:
            self.write(
                f"Once you have a seat, this line brings you back to it:\r\n{self.way_back}\r\n"
            )
        self._visits.add(self)
        self.room.listeners.append(self._check_welcome)
        colours = 16 if terminal in _FEW_COLOURS else 256
        colours *= not self._channel.get_environment().get("NO_COLOR")
        self._app = app = GuestApp(self, colours=colours, only_ascii=terminal.startswith("vt"))
        size = screen_size(*self._channel.get_terminal_size()[:2])
        # A context of its own, or Textual would take the host's app for this one's.
        self._task = asyncio.create_task(app.run_async(size=size), context=Context())
        self._task.add_done_callback(
            lambda _: self.end("Sorry, your screen failed." if app.failure else "Ciao ciao!")
        )

    def _check_welcome(self) -> None:
        if self.chair and self.chair.key != digest(self.code):
            self.chair = None
            self.end("Your seat is no longer at this table.")

    def write(self, text: str) -> None:
        if self._over or self._channel.is_closing():
            return
        if self._channel.get_write_buffer_size() > limits.UNSENT_BYTES:
            self._channel.get_connection().abort()
        else:
            self._channel.write(text.encode(errors="replace"))

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if self._over or not self._app:
            return
        if self._bytes.take(len(data)):
            self.keyboard.feed(data)
        else:
            self.end("That was far more than anyone types.", 1)

    def eof_received(self) -> bool:
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.keyboard.resize(screen_size(width, height))

    def end(self, farewell: str, status: int = 0) -> None:
        """Gives the terminal back as it was."""
        if self._over:
            return
        back = f" To come back:\r\n{self.way_back}" if self.chair in self.room.chairs else ""
        with suppress(OSError):
            if self._app:
                self.write(f"{RESTORE}{farewell}{back}\r\n")
            elif farewell:
                self._channel.write_stderr(f"{farewell}\n".encode())
            self._channel.exit(status)
        self.connection_lost(None)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._over:
            return
        self._over = True
        # A client that never closes its end must not keep one of the table's connections.
        asyncio.get_running_loop().call_later(
            limits.LOGIN_SECONDS, self._channel.get_connection().abort
        )
        if self._app:
            self._visits.discard(self)
            self.room.listeners.remove(self._check_welcome)
            self._app.exit()
            if self.chair:
                self.room.mark(self.chair, present=False)
