"""The few things that the server answers: its own files, four calls, and the replay."""

import asyncio
import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from html import escape
from pathlib import Path
from urllib.parse import quote, urlsplit

import orjson
from aiohttp import web

from ciaotui.export.boards import TEMPLATES, with_catalogue
from ciaotui.language import Phrase, catalogue, tr
from ciaotui.prompts.prompt import Show
from ciaotui.record.saves import file_stem
from ciaotui.rules.game import Game
from ciaotui.server import limits
from ciaotui.server.access import Access
from ciaotui.server.web.messages import Message, command_in
from ciaotui.server.web.pages import PageConnection, Replays
from ciaotui.session.commands import Refusal
from ciaotui.threads import in_thread
from ciaotui.words import room as says

_STATIC = Path(__file__).with_name("static")
FILES = {
    "/": ("text/html", [_STATIC / "phone.html"]),
    "/phone.css": ("text/css", [TEMPLATES / "board.css", _STATIC / "phone.css"]),
    "/phone.js": (
        "text/javascript",
        [TEMPLATES / "board.js", _STATIC / "link.js", _STATIC / "phone.js"],
    ),
}
_MARKED = re.compile(r'\{\{ tr\("([^"]*)"\) \}\}')
"""Text to translate, marked as in the exported page. Jinja would slow a table's opening."""
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:;"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Server": "ciaotui",
}


def _respond(body: bytes, kind: str, status: int = 200) -> web.Response:
    return web.Response(
        body=body, status=status, content_type=kind, charset="utf-8", headers=_HEADERS
    )


def _json(value: object, status: int = 200) -> web.Response:
    """Phrases become text here."""
    return _respond(orjson.dumps(value, default=str), "application/json", status)


def _refuse(status: int, reason: Phrase) -> web.Response:
    response = _json({"refusal": reason}, status)
    response.force_close()
    return response


async def _slow_down() -> web.Response:
    """The wait holds a flood to a few requests a second on each connection."""
    await asyncio.sleep(limits.TOO_FAST_SECONDS)
    return _json({"refusal": says.TOO_FAST}, 429)


@cache
def _file(path: str, language: object) -> bytes:
    kind, parts = FILES[path]
    text = "".join(part.read_text("utf-8") for part in parts)
    if kind == "text/javascript":
        text = with_catalogue(text)
    elif kind == "text/html":
        text = _MARKED.sub(lambda found: escape(tr(found[1])), text)
    return text.encode()


@lru_cache(maxsize=8)
def _replay_page(game: Game, coached: tuple[int, ...], language: object) -> bytes:
    from ciaotui.export.html import page
    from ciaotui.review.histories import Histories

    return page(game, Histories(game, coached))


class Site:
    def __init__(self, access: Access, url: str | None) -> None:
        self.on_known: Callable[[web.BaseRequest], object] = lambda request: None
        """Is told of each request that comes from a page with a connection."""
        self._access = access
        self._public_host = urlsplit(url).netloc.lower() if url else None
        self._pages: dict[str, PageConnection] = {}
        self._replays: Replays = {}
        self._rendering = asyncio.Lock()

    def close(self) -> None:
        for page in list(self._pages.values()):
            page.close()

    async def handle(self, request: web.BaseRequest) -> web.Response:
        if request.method == "POST" and request.path in ("/join", "/look", "/choose", "/send"):
            return await self._call(request)
        if not self._access.lets_ask(request.remote or "?"):
            return await _slow_down()
        if request.method in ("GET", "HEAD") and request.path in FILES:
            return _respond(_file(request.path, catalogue()), FILES[request.path][0])
        if request.method == "GET" and request.path == "/replay":
            return await self._replay(request)
        return _refuse(404, says.NO_SUCH_PAGE)

    def _is_own_page(self, request: web.BaseRequest) -> bool:
        """No other origin's page can send JSON without asking first, which is never allowed."""
        origin = request.headers.get("Origin")
        host = origin.partition("://")[2].lower() if origin else request.host.lower()
        is_same_origin = request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"
        is_own_host = host in (request.host.lower(), self._public_host)
        return is_same_origin and is_own_host and request.content_type == "application/json"

    async def _call(self, request: web.BaseRequest) -> web.Response:
        if not self._is_own_page(request):
            return _refuse(403, says.OTHER_ORIGIN)
        if not request.content_length or request.content_length > limits.MESSAGE_BYTES:
            return _refuse(413, says.NO_SENSE)
        try:
            async with asyncio.timeout(limits.LOGIN_SECONDS):
                message = Message.model_validate_json(await request.read())
        except (ValueError, TimeoutError, ConnectionError, web.RequestPayloadError):
            return _refuse(400, says.NO_SENSE)
        page = self._pages.get(message.session)
        if not (page.requests.take() if page else self._access.lets_ask(request.remote or "?")):
            return await _slow_down()
        if request.path == "/join":
            return await self._join(request, message, page)
        if not page:
            return _json({"refusal": says.NO_SESSION}, 410)
        self.on_known(request)
        if request.path == "/look":
            mark, state = await page.news(message.seen)
            return _json(
                {"seen": mark, "state": None if mark == message.seen else orjson.Fragment(state)}
            )
        if request.path == "/choose":
            outcome = page.choose(message.prompt, message.choice, message.text)
            refused = outcome.reason if isinstance(outcome, Refusal) else None
            shows = outcome.name.lower() if isinstance(outcome, Show) else None
            return _json({"refusal": refused, "shows": shows})
        try:
            command = command_in(message)
        except (ValueError, TypeError):
            return _refuse(400, says.NO_SENSE)
        refusal = page.connection.send(command)
        return _json({"refusal": refusal.reason if refusal else None})

    async def _join(
        self, request: web.BaseRequest, message: Message, old: PageConnection | None
    ) -> web.Response:
        peer = self._access.arrive(request.remote or "?")
        if not peer:
            return await _slow_down()
        try:
            code = await self._access.check(peer, *message.codes)
        finally:
            self._access.depart(peer)
        connection = self._access.join(code, on_phone=True) if code else Refusal(says.WRONG_CODE)
        if isinstance(connection, Refusal):
            return _json({"refusal": connection.reason}, 403)
        if old:
            old.close()
        page = PageConnection(
            connection, lambda gone: self._pages.pop(gone.token, None), self._replays
        )
        self._pages[page.token] = page
        return _json({"session": page.token, "ticket": page.ticket, "code": connection.look().code})

    async def _replay(self, request: web.BaseRequest) -> web.Response:
        ending = self._replays.get(request.query.get("ticket", ""))
        if not ending:
            return _respond(str(says.NO_REPLAY).encode(), "text/plain", 404)
        async with self._rendering:
            html = await in_thread(partial(_replay_page, ending.game, ending.coached, catalogue()))
        response = _respond(html, "text/html")
        # The page has its own policy, which allows its one script and no network.
        response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"
        if "keep" in request.query:
            name = quote(file_stem(ending.game.start))
            response.headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{name}.html"
        return response
