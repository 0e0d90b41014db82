"""One guest's session: the game on their screen, or the log. There is nothing else to ask for."""

import asyncio
from contextlib import suppress
from contextvars import Context

import asyncssh

from ciaotui import locales
from ciaotui.base.language import ENGLISH, Phrase, catalogue, speaking, tr
from ciaotui.features.hosting import limits
from ciaotui.features.hosting.access import Access
from ciaotui.features.hosting.ssh.driver import RESTORE, Wire, screen_size
from ciaotui.features.hosting.ssh.guest import GuestApp
from ciaotui.locales import preferred
from ciaotui.table import words as says
from ciaotui.table.commands import Refusal
from ciaotui.table.connection import Connection

_FEW_COLOURS = ("linux", "ansi", "vt100", "vt220", "xterm-color", "xterm-16color")


def _is_ascii(terminal: str) -> bool:
    return terminal.startswith("vt")


class GuestChannel(asyncssh.SSHServerSession[bytes]):
    def __init__(self, access: Access, code: str) -> None:
        self.screen: asyncio.Task[None] | None = None
        self._access = access
        self._code = code
        self._wire = Wire(self._write)
        self._bytes = limits.input_bytes()
        self._connection: Connection | None = None
        self._app: GuestApp | None = None
        self._wants_log = False
        self._language = ENGLISH
        self._is_over = False

    @property
    def is_still_joining(self) -> bool:
        return self._app is None or self._app.is_asking_name

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        self._wants_log = command.strip() == "log"
        return self._wants_log

    def session_started(self) -> None:
        terminal = self._channel.get_terminal_type() or ""
        variables = self._channel.get_environment()
        asked = [variables.get("CIAOTUI_LANG", ""), *preferred.of_environment(variables)]
        code = locales.first_known(asked) or "en"
        self._language, notice = locales.readable(code, only_ascii=_is_ascii(terminal))
        if notice:
            self._write(f"{notice}\r\n")
        with speaking(self._language):
            self._serve(terminal)

    def _serve(self, terminal: str) -> None:
        if not self._wants_log and (not terminal or terminal == "dumb"):
            self.end(says.NEEDS_TERMINAL, 1)
            return
        found = (
            self._access.log(self._code)
            if self._wants_log
            else self._access.join_terminal(self._code)
        )
        if isinstance(found, Refusal):
            self.end(found.reason, 1)
        elif isinstance(found, bytes):
            self._channel.write(found)
            self.end("")
        else:
            self._show(found, terminal)

    def _show(self, connection: Connection, terminal: str) -> None:
        self._connection = connection
        snapshot = connection.look()
        if snapshot.addresses and snapshot.code:
            # Under the full screen, where it outlasts a host's crash.
            told = tr("To come back:") if snapshot.club else says.WAY_BACK
            self._write(f"{told}\r\n{snapshot.addresses.ssh(snapshot.code)}\r\n")
        colours = 16 if terminal in _FEW_COLOURS else 256
        if self._channel.get_environment().get("NO_COLOR") or terminal.endswith(("-m", "-mono")):
            colours = 0
        app = GuestApp(
            connection,
            self._wire,
            self._access.features,
            colours=colours,
            only_ascii=_is_ascii(terminal),
        )
        self._app = app
        size = screen_size(*self._channel.get_terminal_size()[:2])
        # A context of its own, or Textual would take the host's app for this one's.
        self.screen = asyncio.create_task(self._run(app, size), context=Context())
        self.screen.add_done_callback(lambda _: self._screen_ended(app, connection))

    async def _run(self, app: GuestApp, size: tuple[int, int]) -> None:
        with speaking(self._language):
            try:
                await app.run_async(size=size)
            finally:
                self._language = catalogue()

    def _screen_ended(self, app: GuestApp, connection: Connection) -> None:
        self.end(says.SCREEN_FAILED if app.failure else connection.look().farewell or says.LEFT)

    def _write(self, text: str) -> None:
        if self._is_over or self._channel.is_closing():
            return
        if self._channel.get_write_buffer_size() > limits.UNSENT_BYTES:
            self._channel.get_connection().abort()
        else:
            self._channel.write(text.encode(errors="replace"))

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if self._is_over or not self._app:
            return
        if self._bytes.take(len(data)):
            self._wire.feed(data)
        else:
            self.end(says.FLOOD, 1)

    def eof_received(self) -> bool:
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._wire.resize(screen_size(width, height))

    def end(self, farewell: Phrase | str, status: int = 0) -> None:
        """Gives the terminal back as it was."""
        if self._is_over:
            return
        with suppress(OSError), speaking(self._language):
            if self._connection:
                self._write(f"{RESTORE}{farewell}{self._way_back(self._connection)}\r\n")
            elif farewell:
                self._channel.write_stderr(f"{farewell}\n".encode())
            self._channel.exit(status)
        self.connection_lost(None)

    def _way_back(self, connection: Connection) -> str:
        snapshot = connection.look()
        if snapshot.addresses and snapshot.code and self._access.is_personal(snapshot.code):
            return f" {tr('To come back:')}\r\n{snapshot.addresses.ssh(snapshot.code)}"
        return ""

    def connection_lost(self, exc: Exception | None) -> None:
        if self._is_over:
            return
        self._is_over = True
        # A client that never closes its end must not keep one of the table's connections.
        link = self._channel.get_connection()
        asyncio.get_running_loop().call_later(limits.LOGIN_SECONDS, link.abort)
        if self._app and self._connection:
            self._app.exit()
            self._connection.close()
