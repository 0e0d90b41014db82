"""The few things that the server answers: its own files, three calls, and the replays."""

import asyncio
import re
from collections.abc import Callable, Mapping
from functools import cache
from gettext import NullTranslations
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlsplit

import orjson
from aiohttp import web

from ciaotui import locales
from ciaotui.base.language import Phrase, catalogue, language_tag, speaking, tr
from ciaotui.export.boards import TEMPLATES, policy_hash, replay_script, with_catalogue
from ciaotui.features.hosting import limits
from ciaotui.features.hosting.access import Access, Knock
from ciaotui.features.hosting.web.messages import Message
from ciaotui.features.hosting.web.pages import PageConnection, Tickets
from ciaotui.locales import preferred
from ciaotui.log import writer
from ciaotui.log.saves import file_stem
from ciaotui.rules.game import Game
from ciaotui.table import words as says
from ciaotui.table.commands import PickFigure, Refusal
from ciaotui.table.prompts.prompt import FollowUp, Show, Speak

_STATIC = Path(__file__).with_name("static")
_SCRIPTS = ("link.js", "device.js", "sheets.js", "replays.js", "pause.js", "choices.js", "phone.js")
FILES = {
    "/": ("text/html", [_STATIC / "phone.html"]),
    "/phone.css": ("text/css", [TEMPLATES / "board.css", _STATIC / "phone.css"]),
    "/phone.js": (
        "text/javascript",
        [TEMPLATES / "board.js", *(_STATIC / name for name in _SCRIPTS)],
    ),
}
_LANGUAGE_COOKIE = "ciaotui-language"
_YEAR = 365 * 24 * 3600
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


class _Origin(NamedTuple):
    scheme: str
    host: bytes
    port: int


def _origin_of(url: str) -> _Origin | None:
    try:
        parts = urlsplit(url)
        port = parts.port or {"http": 80, "https": 443}[parts.scheme]
        return _Origin(parts.scheme, (parts.hostname or "").encode("idna"), port)
    except (KeyError, ValueError):
        return None


def _language_of(request: web.BaseRequest) -> NullTranslations:
    picked = request.query.get("lang") or request.cookies.get(_LANGUAGE_COOKIE, "")
    asked = preferred.of_browser(request.headers.get("Accept-Language", ""))
    return locales.translations(locales.first_known([picked, *asked]) or "en")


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


def _chosen(outcome: FollowUp | None) -> dict[str, object]:
    return {
        "refusal": outcome.reason if isinstance(outcome, Refusal) else None,
        "shows": outcome.name.lower() if isinstance(outcome, Show) else None,
        "speaks": outcome.code if isinstance(outcome, Speak) else None,
    }


@cache
def _file(path: str, language: object) -> bytes:
    kind, parts = FILES[path]
    text = "".join(part.read_text("utf-8") for part in parts)
    if kind == "text/javascript":
        text = with_catalogue(text)
    elif kind == "text/html":
        text = _MARKED.sub(lambda found: escape(tr(found[1])), text)
        text = text.replace("{{ language }}", language_tag())
    return text.encode()


@cache
def _page_policy(language: object) -> str:
    """A replay that the page has kept runs under this too, with its own script and styles."""
    policy = _POLICY.replace("script-src", f"script-src '{policy_hash(replay_script())}'")
    return policy.replace("style-src", "style-src 'unsafe-inline'")


class Site:
    def __init__(self, access: Access, url: str | None) -> None:
        self.on_known: Callable[[web.BaseRequest], object] = lambda request: None
        """A function that is told of each request from a page with a connection."""
        self._access = access
        self._public_origin = _origin_of(url) if url else None
        self._path = urlsplit(url).path if url else "/"
        self._pages: dict[str, PageConnection] = {}
        self._tickets: Tickets = {}

    def close(self) -> None:
        for page in list(self._pages.values()):
            page.close()

    async def handle(self, request: web.BaseRequest) -> web.Response:
        with speaking(_language_of(request)):
            return await self._answer(request)

    async def _answer(self, request: web.BaseRequest) -> web.Response:
        if request.method == "POST" and request.path in ("/join", "/look", "/choose"):
            return await self._call(request)
        if not self._access.lets_ask(request.remote or "?"):
            return await _slow_down()
        if request.method in ("GET", "HEAD") and request.path in FILES:
            response = _respond(_file(request.path, catalogue()), FILES[request.path][0])
            response.headers["Content-Security-Policy"] = _page_policy(catalogue())
            return response
        if request.method == "GET" and request.path == "/replay":
            return await self._replay(request)
        is_asked_for_health = request.method in ("GET", "HEAD") and request.path == "/health"
        if is_asked_for_health and (is_healthy := self._access.is_healthy()) is not None:
            return _respond(b"", "text/plain", 200 if is_healthy else 503)
        return _refuse(404, says.NO_SUCH_PAGE)

    def _is_own_page(self, request: web.BaseRequest) -> bool:
        """No other origin's page can send JSON without asking first, which is never allowed."""
        is_same_origin = request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"
        if not is_same_origin or request.content_type != "application/json":
            return False
        if "Origin" not in request.headers:
            return True
        origin = _origin_of(request.headers["Origin"])
        if not origin:
            return False
        # A proxy may have taken the encryption off, so the host is read by the page's scheme.
        return origin in (_origin_of(f"{origin.scheme}://{request.host}"), self._public_origin)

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
            return _json({"seen": mark, "state": orjson.Fragment(state) if state else None})
        outcome = page.choose(message.prompt, message.choice, message.text, message.since_peek)
        if message.figure and not outcome:
            page.connection.send(PickFigure(message.figure))  # Someone else may have it by now.
        response = self._with_code(request, page, _chosen(outcome))
        if isinstance(outcome, Speak):
            response.set_cookie(_LANGUAGE_COOKIE, outcome.code, max_age=_YEAR, samesite="Lax")
        return response

    async def _join(
        self, request: web.BaseRequest, message: Message, old: PageConnection | None
    ) -> web.Response:
        cookie = request.cookies.get(self._access.cookie_name or "", "")
        knock = Knock(
            request.remote or "?", message.codes, message.remembered, cookie, message.table
        )
        connection = await self._access.join_page(knock)
        if connection == Refusal(says.TOO_FAST):
            return await _slow_down()
        if isinstance(connection, Refusal):
            return _json({"refusal": connection.reason}, 403)
        if old:
            old.close()
        page = PageConnection(
            connection, lambda gone: self._pages.pop(gone.token, None), self._tickets
        )
        self._pages[page.token] = page
        return self._with_code(request, page, {"session": page.token, "ticket": page.ticket})

    def _with_code(
        self, request: web.BaseRequest, page: PageConnection, answer: Mapping[str, object]
    ) -> web.Response:
        """A member's code goes into a cookie, which no script reads and Safari does not clear."""
        code = page.connection.look().code
        if not self._access.cookie_name:
            return _json({**answer, "code": code})
        response = _json({**answer, "isKnown": code is not None})
        if code:
            is_secure = request.secure or request.headers.get("Origin", "").startswith("https:")
            response.set_cookie(
                self._access.cookie_name,
                code,
                max_age=_YEAR,
                path=self._path,
                secure=is_secure,
                httponly=True,
                samesite="Lax",
            )
        return response

    def _asked_for(self, ticket: str, game_id: str | None) -> tuple[Game | None, tuple[int, ...]]:
        """The game that a ticket opens, and the seats whose habits it may show: the asker's own."""
        games, ending = self._tickets.get(ticket, ((), None))
        if ending and game_id in (None, ending.game.start.id):
            return ending.game, ending.coached
        return next((game for game in games if game_id and game.start.id == game_id), None), ()

    async def _replay(self, request: web.BaseRequest) -> web.Response:
        game, coached = self._asked_for(request.query.get("ticket", ""), request.query.get("game"))
        if not game:
            return _respond(str(says.NO_REPLAY).encode(), "text/plain", 404)
        name = quote(file_stem(game.start))
        if "log" in request.query:
            response = _respond(writer.dumps(game.events), "application/json")
            response.headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{name}.json"
            return response
        response = _respond(await self._access.replay_page(game, coached), "text/html")
        # The page has its own policy, which allows its one script and no network.
        response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"
        if "keep" in request.query:
            response.headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{name}.html"
        return response
