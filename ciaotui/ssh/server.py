"""The SSH server. The user name is the code, and no other way in exists."""

import asyncio
from collections import OrderedDict
from contextlib import suppress
from typing import NamedTuple

import asyncssh

from ciaotui.errors import CiaoError
from ciaotui.ssh import limits
from ciaotui.ssh.door import Door
from ciaotui.ssh.limits import Allowance
from ciaotui.ssh.visit import Visit
from ciaotui.table.guestlist import Address
from ciaotui.table.room import Room
from ciaotui.ui.table.local import BOT_PAUSE
from ciaotui.ui.table.motion import REVEAL_SECONDS

_ADDRESSES = 1000


class _Record(NamedTuple):
    connections: Allowance
    wrong_codes: Allowance


class Server:
    def __init__(self, room: Room, address: Address) -> None:
        """Listens from now on, so that a busy port is reported at once."""
        try:
            self.room, self.door = room, Door(address)
        except CiaoError:
            room.close()
            raise
        room.move_to(self.door.asked)
        self.visits: set[Visit] = set()
        self.callers: set[_Caller] = set()
        self._records: OrderedDict[str, _Record] = OrderedDict()

    def record_of(self, address: str) -> _Record:
        record = self._records.pop(address, None)
        self._records[address] = record or _Record(limits.new_connections(), limits.wrong_codes())
        if len(self._records) > _ADDRESSES:
            self._records.popitem(last=False)
        return self._records[address]

    def dismiss_watchers(self) -> None:
        for visit in [visit for visit in self.visits if not visit.chair]:
            visit.end("The host has changed the invitation.")

    async def run(self, pace: float) -> None:
        """Until it is cancelled."""
        listener = await asyncssh.listen(
            sock=self.door.socket,
            server_factory=lambda: _Caller(self),
            server_host_keys=[self.door.key],
            config=None,
            gss_host=None,
            agent_forwarding=False,
            x11_forwarding=False,
            line_editor=False,
            encoding=None,
            compression_algs=None,
            login_timeout=limits.LOGIN_SECONDS,
            keepalive_interval=15,
            keepalive_count_max=3,
            window=32_000,
        )
        try:
            await self.room.run(pause=BOT_PAUSE * pace, rest=REVEAL_SECONDS * pace)
        finally:
            listener.close()
            await self._see_guests_out()

    async def _see_guests_out(self) -> None:
        for visit in list(self.visits):
            visit.end("The host has closed the table.")
        # OpenSSH drops what it has not shown yet when it is disconnected, so it gets to hang up.
        for _ in range(25):
            with suppress(asyncio.CancelledError):
                await asyncio.sleep(0.02 * bool(self.callers))
        for caller in list(self.callers):
            caller.connection.close()


class _Caller(asyncssh.SSHServer):
    """One connection. Whatever is not allowed here, asyncssh refuses: forwarding, for one."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._code: str | None = None
        self._has_guessed = False
        self._visit: Visit | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        server, self.connection = self._server, conn
        self._address = str((conn.get_extra_info("peername") or "?")[0])
        self._record = server.record_of(self._address)
        strangers = sum(not c._code and c._address == self._address for c in server.callers)
        is_full = (
            len(server.callers) >= limits.CONNECTIONS or strangers >= limits.STRANGERS_PER_ADDRESS
        )
        if is_full or not self._record.connections.take():
            conn.abort()
        else:
            server.callers.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.callers.discard(self)

    async def begin_auth(self, username: str) -> bool:
        """Returns whether more proof is needed. As no method is on offer, True is a refusal."""
        has_guessed, self._has_guessed = self._has_guessed, True
        if self._record.wrong_codes.left() < 1:
            await asyncio.sleep(limits.WRONG_CODE_SECONDS)
        if not has_guessed and self._server.room.admits(username):
            self._code = username
            asyncio.get_running_loop().call_later(limits.JOIN_SECONDS, self._close_if_idle)
            return False
        self._record.wrong_codes.take()
        self.connection.disconnect(
            asyncssh.DISC_ILLEGAL_USER_NAME, "That code does not open this table."
        )
        return True

    def _close_if_idle(self) -> None:
        if not self._visit:
            self.connection.close()
        elif not self._visit.has_joined:
            self._visit.end("You were a long time giving a name. Connect again to join.")

    def session_requested(self) -> Visit | bool:
        server = self._server
        if self._visit or not self._code or not server.room.admits(self._code):
            return False
        self._visit = Visit(server.room, server.door, self._code, server.visits)
        return self._visit
