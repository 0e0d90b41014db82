"""The first screen. It imports nothing that it leads to, so that it opens at once."""

from argparse import Namespace
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical

from ciaotui.app.rivals_card import rivals_card
from ciaotui.art.boxes import Area
from ciaotui.art.welcome import on_the_ladder, title
from ciaotui.base.feature import HomeItem
from ciaotui.base.language import N_, Phrase, tr, tr_in
from ciaotui.base.lines import Line, Span, joined, line
from ciaotui.base.text import comma
from ciaotui.base.threads import in_thread
from ciaotui.bots.rivals import bot_note, rival_name
from ciaotui.bots.styles import STYLES, WEAKEST
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.settings import Settings
from ciaotui.table.prompts.terms import cycled, preset
from ciaotui.tui.local import FirstScreen, attempt
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.menu import Item, Menu
from ciaotui.tui.widgets.screen import BaseScreen, Bindings, Dialog

if TYPE_CHECKING:
    from ciaotui.app.rivalry import HomeRecord


def _standing(folder: Path, settings: Settings) -> "HomeRecord":
    from ciaotui.app.rivalry import standing

    return standing(folder, settings)


class Door(Dialog[HomeItem]):
    about = Phrase("Each of these keys works on the home screen too.")

    def __init__(self, heading: str, offered: Sequence[HomeItem]) -> None:
        super().__init__()
        self.heading = heading
        self._offered = offered

    def parts(self) -> ComposeResult:
        yield Menu([self._item(each) for each in self._offered])

    def _item(self, offered: HomeItem) -> Item:
        status = offered.status() if offered.status else ""
        action = partial(self.finish, offered)
        return Item(offered.label, action, key=offered.key, value=status, note=offered.note)


class HomeScreen(BaseScreen[None]):
    BINDINGS: ClassVar[Bindings] = [
        Binding("f", "open('f')", N_("phones")),
        Binding("s", "open('s')", N_("settings")),
        Binding("r", "resume"),
        Binding("escape,q", "leave", N_("quit")),
    ]
    about = Phrase("Press Enter to play at once. The left and right arrows choose the rival.")

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.rules = Rules()
        self._folder = folder
        self._record: Mapping[str, tuple[int, int]] = {}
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
        yield Drawing(self._paint_ladder, id="ladder")

    def _paint_ladder(self, area: Area) -> list[Line]:
        return on_the_ladder([self.base_app.settings.you, Player(self._rival, self._rival)], area)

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
        doors = [
            Item(
                tr_in("a game", "Play"),
                self._play,
                key="p",
                value=rival_name(self._rival),
                change=lambda step: self.action_pick(cycled(list(STYLES), self._rival, step)),
                note=joined(rival_note),
            ),
            self._rules_item(),
            Item(
                tr("Together"),
                self._set_up,
                key="n",
                note=tr("Up to five: at this keyboard, on phones, over SSH, or bots."),
            ),
            *self._door("review", tr("Review"), "v"),
            *self._door("train", tr("Train"), "g"),
        ]
        if not self._unfinished:
            return doors
        note = tr("Go on with {unfinished}.", unfinished=self._unfinished)
        waiting = Span(self._unfinished, "accent")
        return [Item(tr("Continue"), self.action_resume, key="r", value=waiting, note=note), *doors]

    def _door(self, name: str, label: str, key: str) -> list[Item]:
        """One item, unless there is nothing behind it."""
        offered = [each for each in self._offered if each.door == name]
        if not offered:
            return []
        note = comma().join(str(each.label) for each in offered)
        return [Item(label, partial(self._open_door, label, offered), key=key, note=note)]

    @work
    async def _open_door(self, label: str, offered: list[HomeItem]) -> None:
        if chosen := await self.app.push_screen_wait(Door(label, offered)):
            self._open(chosen)

    def on_key(self, event: events.Key) -> None:
        if self.is_active and any(each.key == event.key for each in self._offered):
            event.stop()
            self.action_open(event.key)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "open" or any((each.key,) == parameters for each in self._offered)

    def action_open(self, key: str) -> None:
        self._open(next(each for each in self._offered if each.key == key))

    def _play(self) -> None:
        from ciaotui.app.play_on_screen import play_rival

        attempt(self, play_rival, self._rival)

    def _set_up(self) -> None:
        from ciaotui.app.setup import set_up_together

        attempt(self, set_up_together)

    def _set_up_alone(self) -> None:
        from ciaotui.app.setup import set_up_alone

        attempt(self, set_up_alone)

    def _rules_item(self) -> Item:
        """The arrows step through the presets, unless that would lose one's own rules."""
        rules = preset(self.base_app.settings.rules)
        note = joined([rules.note, tr("Enter starts a match, or sets other rules.")])
        item = Item(line("  ", rules.label), self._set_up_alone, value=rules.shown, note=note)
        if rules.current not in rules.values:
            return item
        return replace(item, change=lambda step: self._pick_rules(rules.stepped(step)))

    def _pick_rules(self, rules: Rules) -> None:
        self.base_app.change(rules=rules)
        self._show()

    def action_resume(self) -> None:
        from ciaotui.app.resume_on_screen import resume_latest

        attempt(self, resume_latest)

    def _open(self, offered: HomeItem) -> None:
        if offered.while_opening:
            self.notice = str(offered.while_opening)
            self.call_after_refresh(lambda: attempt(self, offered.open))
        else:
            attempt(self, offered.open)

    def _show(self) -> None:
        self.rules = self.base_app.settings.rules
        self.query_one(Menu).show(self._items())
        for drawing in self.query(Drawing):
            drawing.show()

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
