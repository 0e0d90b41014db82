"""The SSH server. The user name is the code, and no other way in exists."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import asyncssh

from ciaotui.features.hosting import limits
from ciaotui.features.hosting.access import Access, Peer
from ciaotui.features.hosting.ssh.channel import GuestChannel
from ciaotui.table import words as says

_GOODBYE_SECONDS = 0.5


@asynccontextmanager
async def serving(
    access: Access, listener: socket.socket, key: asyncssh.SSHKey
) -> AsyncIterator[None]:
    connections: set[SshConnection] = set()
    server = await asyncssh.listen(
        sock=listener,
        server_factory=lambda: SshConnection(access, connections),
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
        await _disconnect_all(list(connections))


async def _disconnect_all(connections: "list[SshConnection]") -> None:
    channels = [each.channel for each in connections if each.channel]
    for channel in channels:
        channel.end(says.CLOSED)
    # OpenSSH drops what it has not shown yet when it is disconnected, so it gets to hang up.
    with suppress(TimeoutError):
        async with asyncio.timeout(_GOODBYE_SECONDS):
            for each in connections:
                await each.link.wait_closed()
    for each in connections:
        each.link.close()
    if screens := [channel.screen for channel in channels if channel.screen]:
        await asyncio.wait(screens, timeout=5)


class SshConnection(asyncssh.SSHServer):
    """Whatever is not allowed here, asyncssh refuses: forwarding, for one."""

    def __init__(self, access: Access, connections: "set[SshConnection]") -> None:
        self.channel: GuestChannel | None = None
        self._access = access
        self._connections = connections
        self._peer: Peer | None = None
        self._code: str | None = None
        self._has_guessed = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.link = conn
        self._peer = self._access.arrive(str((conn.get_extra_info("peername") or "?")[0]))
        if self._peer:
            self._connections.add(self)
        else:
            conn.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self)
        if self._peer:
            self._access.depart(self._peer)

    async def begin_auth(self, username: str) -> bool:
        """Returns whether more proof is needed. As no method is on offer, True is a refusal."""
        if self._peer and not self._has_guessed:
            self._has_guessed = True
            self._code = await self._access.check(self._peer, username)
            if self._code:
                asyncio.get_running_loop().call_later(limits.JOIN_SECONDS, self._close_if_idle)
                return False
        self.link.disconnect(asyncssh.DISC_ILLEGAL_USER_NAME, str(says.WRONG_CODE))
        return True

    def _close_if_idle(self) -> None:
        if not self.channel:
            self.link.close()
        elif self.channel.is_still_joining:
            self.channel.end(says.SLOW_TO_JOIN)

    def session_requested(self) -> GuestChannel | bool:
        if self.channel or not self._code:
            return False
        self.channel = GuestChannel(self._access, self._code)
        return self.channel
