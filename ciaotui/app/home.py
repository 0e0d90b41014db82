"""The first screen. It imports nothing that it leads to, so that it opens at once."""

from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical

from ciaotui.app.rivals_card import rivals_card
from ciaotui.art.boxes import Area
from ciaotui.art.welcome import ravine, title
from ciaotui.base.feature import HomeItem, later
from ciaotui.base.language import N_, Phrase, tr
from ciaotui.base.lines import Line, Span, joined
from ciaotui.base.threads import in_thread
from ciaotui.bots.rivals import bot_note, rival_name
from ciaotui.bots.styles import STYLES, WEAKEST
from ciaotui.rules.options import Rules
from ciaotui.table.prompts.terms import cycled
from ciaotui.tui.local import FirstScreen, attempt
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.menu import Item, Menu
from ciaotui.tui.widgets.screen import BaseScreen, Bindings

_standing = later("app.rivalry:standing")
_play_rival = later("app.play_screen:play_rival")
_resume_latest = later("app.resume_screen:resume_latest")


class HomeScreen(BaseScreen[None]):
    BINDINGS: ClassVar[Bindings] = [Binding("escape,q", "leave", N_("quit"))]
    about = Phrase("Press Enter to play at once. The left and right arrows choose the rival.")

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.rules = Rules()
        self._folder = folder
        self._record: dict[str, tuple[int, int]] = {}
        self._to_beat: str | None = None
        self._unfinished = ""

    @property
    def _rival(self) -> str:
        settings = self.base_app.settings
        return settings.rival if settings.welcomed else WEAKEST

    def body(self) -> ComposeResult:
        yield Drawing(self._paint_title, id="title")
        with Horizontal(id="choices"):
            with Vertical(id="ways", classes="card"):
                yield Menu(self._items())
            yield Drawing(self._paint_rivals, id="rivals")
        yield Drawing(ravine, id="ravine")

    def _paint_title(self, area: Area) -> list[Line]:
        first = self._for_newcomers
        invitation = str(first.for_newcomers) if first else ""
        return title(area, invitation, only_ascii=self.base_app.only_ascii)

    @property
    def _offered(self) -> list[HomeItem]:
        return [item for feature in self.base_app.installed_features for item in feature.home_items]

    @property
    def _for_newcomers(self) -> HomeItem | None:
        inviting = (item for item in self._offered if item.for_newcomers)
        return None if self.base_app.settings.welcomed else next(inviting, None)

    def action_accept(self) -> None:
        if self._for_newcomers:
            self._open(self._for_newcomers)

    def _paint_rivals(self, area: Area) -> list[Line]:
        return rivals_card(self._rival, self._record, self._to_beat, area)

    def _items(self) -> list[Item]:
        won, lost = self._record.get(self._rival, (0, 0))
        rival_note = [bot_note(self._rival)]
        if won or lost:
            rival_note.append(tr("You: {won} won, {lost} lost.", won=won, lost=lost))
        resume_note = (
            tr("Go on with {unfinished}.", unfinished=self._unfinished)
            if self._unfinished
            else tr("No game is waiting.")
        )
        by_place = {
            1: Item(
                tr("Play against"),
                lambda: attempt(self, _play_rival, self._rival),
                key="p",
                value=rival_name(self._rival),
                change=lambda step: self.action_pick(cycled(list(STYLES), self._rival, step)),
                note=joined(rival_note),
            ),
            4: Item(
                tr("Resume"),
                partial(attempt, self, _resume_latest),
                key="r",
                value=Span(self._unfinished, "accent"),
                note=resume_note,
            ),
        }
        by_place |= {each.place: self._item(each) for each in self._offered}
        return [by_place[place] for place in sorted(by_place)]

    def _item(self, offered: HomeItem) -> Item:
        status = offered.status() if offered.status else ""
        action = partial(self._open, offered)
        return Item(offered.label, action, key=offered.key, value=status, note=offered.note)

    def _open(self, offered: HomeItem) -> None:
        if offered.while_opening:
            self.notice = str(offered.while_opening)
            self.call_after_refresh(attempt, self, offered.open)
        else:
            attempt(self, offered.open)

    def _show(self) -> None:
        self.query_one(Menu).show(self._items())
        self.query_one("#title", Drawing).show()
        self.query_one("#rivals", Drawing).show()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self.call_after_refresh(self._count)

    def on_screen_suspend(self) -> None:
        self.workers.cancel_group(self, "count")
        self.notice = ""

    @work(exclusive=True, group="count")
    async def _count(self) -> None:
        """In a thread, so that no key waits for it."""
        record, to_beat, unfinished = await in_thread(
            partial(_standing, self._folder, self.base_app.settings)
        )
        if to_beat and self._to_beat == self._rival != to_beat:
            self.base_app.change(rival=to_beat)
        self._record = record
        self._to_beat = to_beat
        self._unfinished = unfinished
        self._show()

    def action_pick(self, style: str) -> None:
        self.base_app.change(rival=style, welcomed=True)
        self._show()


def home(args: Namespace) -> FirstScreen:
    return lambda app: app.push_screen_wait(HomeScreen(app.folder))
