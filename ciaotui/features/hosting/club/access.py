"""Who gets into the club. Behind a proxy all share one address, so no limit here goes by that."""

import asyncio
import re
import time
from collections import OrderedDict
from collections.abc import Sequence

from ciaotui.base.errors import UsageError
from ciaotui.base.feature import Feature
from ciaotui.base.language import language_code
from ciaotui.features.hosting import limits as guest_limits
from ciaotui.features.hosting.access import Access, Knock
from ciaotui.features.hosting.club import limits
from ciaotui.features.hosting.club import words as says
from ciaotui.features.hosting.club.club import Club
from ciaotui.features.hosting.club.visit import Visit
from ciaotui.features.hosting.club.workers import replay_page
from ciaotui.log import writer
from ciaotui.rules.game import Game
from ciaotui.table import words as table_says
from ciaotui.table.commands import Refusal
from ciaotui.table.connection import Connection

_NUDGE = re.compile(r"table-([0-9]{1,9})")
_KEPT_PAGES = 8
_HEALTH_SECONDS = 1
"""However often it is asked, the disk is tried only this often."""


class ClubAccess(Access):
    most_web_connections = limits.WEB_CONNECTIONS

    def __init__(self, club: Club, features: Sequence[Feature]) -> None:
        # On the analysis board, anyone could make this process solve a large game.
        super().__init__([each for each in features if not each.analysis_screen])
        self.cookie_name = f"ciaotui-member-{club.store.club().id}"
        self._club = club
        self._store = club.store
        self._pages: OrderedDict[tuple[str | None, str], bytes] = OrderedDict()
        self._rendering = asyncio.Lock()
        self._health = False, float("-inf")

    def lets_ask(self, address: str) -> bool:
        return True

    def is_personal(self, code: str) -> bool:
        return self._store.member_with(code) is not None

    def _is_a_link(self, code: str) -> bool:
        return self._store.is_clubs_link(code) or self._store.table_with(code) is not None

    def admits(self, code: str) -> bool:
        return self.is_personal(code) or self._is_a_link(code)

    def join_terminal(self, code: str) -> Connection | Refusal:
        if self._club.is_closed:
            return Refusal(table_says.CLUB_CLOSED)
        if self.is_personal(code):
            return Visit(self._club, code, on_phone=False).connection
        if not self._is_a_link(code):
            return Refusal(says.LINK_ENDED)
        visit = Visit(self._club, None, on_phone=False)
        visit.follow_link(code)
        return visit.connection

    async def join_page(self, knock: Knock) -> Connection | Refusal:
        link = knock.codes[0] if knock.codes else ""
        nudged = _NUDGE.fullmatch(link)
        own = next(filter(self.is_personal, (knock.cookie, link)), None)
        if not own and not self._is_a_link(link):
            await asyncio.sleep(guest_limits.TOO_FAST_SECONDS)
            return Refusal(says.LINK_ENDED if link and not nudged else says.UNKNOWN)
        if self._club.is_closed:
            return Refusal(table_says.TOO_FAST)  # So the page tries again.
        visit = Visit(self._club, own, on_phone=True)
        if nudged:
            visit.return_to(int(nudged[1]))
        elif self.is_personal(link):
            visit.offer_switch(link)
        elif link:
            visit.follow_link(link)
        elif knock.table is not None:
            visit.return_to(knock.table)
        return visit.connection

    def log(self, code: str) -> bytes | Refusal:
        """Of the member's latest finished game."""
        member = self._store.member_with(code)
        games = self._store.finished_games(member.id, 1) if member else []
        if not member or not games:
            return Refusal(says.NO_GAME_YET)
        try:
            game = self._club.finished_game(member.id, games[0][0])
        except UsageError as refusal:
            return Refusal(refusal.args[0])
        return writer.in_ascii(writer.dumps(game.events))

    async def replay_page(self, game: Game, coached: tuple[int, ...]) -> bytes:
        key = game.start.id, language_code()
        async with self._rendering:
            if key not in self._pages:
                rendered = self._club.pages.submit(replay_page, game, language_code())
                self._pages[key] = await asyncio.wrap_future(rendered)
            if len(self._pages) > _KEPT_PAGES:
                self._pages.popitem(last=False)
            return self._pages[key]

    def is_healthy(self) -> bool:
        is_healthy, checked_at = self._health
        if time.monotonic() - checked_at >= _HEALTH_SECONDS:
            is_healthy = self._club.can_save()
            self._health = is_healthy, time.monotonic()
        return is_healthy
