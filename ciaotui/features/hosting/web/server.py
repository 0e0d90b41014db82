"""The HTTP server, and its limits on connections."""

import asyncio
import logging
import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from aiohttp import web

from ciaotui.features.hosting import limits
from ciaotui.features.hosting.access import Access
from ciaotui.features.hosting.web.site import Site

# A stranger's bad request is no news, and a traceback would land on the host's screen.
_SILENT = logging.Logger("ciaotui.features.hosting.web", logging.CRITICAL + 1)
_GOODBYE_SECONDS = 0.5


class _Server(web.Server):
    """A socket must soon be used to join. Beyond the limit, the oldest that was not is closed."""

    def __init__(self, site: Site, most_connections: int) -> None:
        super().__init__(
            site.handle,
            handler_cancellation=True,
            access_log=None,
            logger=_SILENT,
            keepalive_timeout=limits.LOGIN_SECONDS,
            auto_decompress=False,
        )
        self._most = most_connections
        self._strangers: dict[Any, asyncio.TimerHandle] = {}
        site.on_known = lambda request: self._forget(request.protocol)

    def connection_made(self, handler: Any, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        loop = asyncio.get_running_loop()
        self._strangers[handler] = loop.call_later(limits.LOGIN_SECONDS, handler.force_close)
        if len(self.connections) > self._most:
            oldest = next(iter(self._strangers))
            self._forget(oldest)
            loop.call_soon(oldest.force_close)

    def connection_lost(self, handler: Any, exc: BaseException | None = None) -> None:
        self._forget(handler)
        super().connection_lost(handler, exc)

    def _forget(self, handler: Any) -> None:
        if timer := self._strangers.pop(handler, None):
            timer.cancel()


@asynccontextmanager
async def serving(
    access: Access, listener: socket.socket, url: str | None, tls: ssl.SSLContext | None
) -> AsyncIterator[None]:
    site = Site(access, url)
    runner = web.ServerRunner(
        _Server(site, access.most_web_connections), shutdown_timeout=_GOODBYE_SECONDS
    )
    await runner.setup()
    try:
        await web.SockSite(runner, listener, ssl_context=tls).start()
        yield
    finally:
        site.close()
        await runner.cleanup()
