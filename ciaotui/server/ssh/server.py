"""The SSH server. The user name is the code, and no other way in exists."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import asyncssh

from ciaotui.server import limits
from ciaotui.server.access import Caller, Door
from ciaotui.server.ssh.channel import Visit
from ciaotui.words import room as says

_GOODBYE_SECONDS = 0.5


@asynccontextmanager
async def serving(door: Door, listener: socket.socket, key: asyncssh.SSHKey) -> AsyncIterator[None]:
    connections: set[Connection] = set()
    server = await asyncssh.listen(
        sock=listener,
        server_factory=lambda: Connection(door, connections),
        server_host_keys=[key],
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
        yield
    finally:
        server.close()
        await _see_out(list(connections))


async def _see_out(connections: "list[Connection]") -> None:
    visits = [each.visit for each in connections if each.visit]
    for visit in visits:
        visit.end(says.CLOSED)
    # OpenSSH drops what it has not shown yet when it is disconnected, so it gets to hang up.
    with suppress(TimeoutError):
        async with asyncio.timeout(_GOODBYE_SECONDS):
            for each in connections:
                await each.link.wait_closed()
    for each in connections:
        each.link.close()
    if screens := [visit.screen for visit in visits if visit.screen]:
        await asyncio.wait(screens, timeout=5)


class Connection(asyncssh.SSHServer):
    """Whatever is not allowed here, asyncssh refuses: forwarding, for one."""

    def __init__(self, door: Door, connections: "set[Connection]") -> None:
        self.visit: Visit | None = None
        self._door = door
        self._connections = connections
        self._caller: Caller | None = None
        self._code: str | None = None
        self._has_guessed = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.link = conn
        self._caller = self._door.arrive(str((conn.get_extra_info("peername") or "?")[0]))
        if self._caller:
            self._connections.add(self)
        else:
            conn.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self)
        if self._caller:
            self._door.depart(self._caller)

    async def begin_auth(self, username: str) -> bool:
        """Returns whether more proof is needed. As no method is on offer, True is a refusal."""
        if self._caller and not self._has_guessed:
            self._has_guessed = True
            self._code = await self._door.check(self._caller, username)
            if self._code:
                asyncio.get_running_loop().call_later(limits.JOIN_SECONDS, self._close_if_idle)
                return False
        self.link.disconnect(asyncssh.DISC_ILLEGAL_USER_NAME, says.WRONG_CODE)
        return True

    def _close_if_idle(self) -> None:
        if not self.visit:
            self.link.close()
        elif self.visit.is_at_the_door:
            self.visit.end(says.SLOW_TO_JOIN)

    def session_requested(self) -> Visit | bool:
        if self.visit or not self._code:
            return False
        self.visit = Visit(self._door, self._code)
        return self.visit
