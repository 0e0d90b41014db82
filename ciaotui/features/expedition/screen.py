"""An expedition's path, between its games."""

from argparse import Namespace
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from ciaotui.art.boxes import Area, box, inside, wrapped
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Part, line
from ciaotui.base.threads import in_thread
from ciaotui.features.expedition import words as says
from ciaotui.features.expedition.evidence_screen import open_evidence
from ciaotui.features.expedition.expeditions import Expeditions, day_typed
from ciaotui.features.expedition.progress import Expedition, Meeting, day_of_game
from ciaotui.features.expedition.trail import trail
from ciaotui.rules.game import Game
from ciaotui.rules.options import Rules
from ciaotui.tui.local import FirstScreen, LocalApp, attempt
from ciaotui.tui.modals.ask import Ask, introduce
from ciaotui.tui.modals.choose import Choose
from ciaotui.tui.modals.copying import Copying
from ciaotui.tui.modals.reading import Reading
from ciaotui.tui.sitting import factory_of, sit_at
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.menu import Item, Menu
from ciaotui.tui.widgets.screen import BaseScreen


class ExpeditionScreen(BaseScreen[None]):
    about = says.ABOUT

    def __init__(self, expeditions: Expeditions, day: date, *, is_after_a_game: bool) -> None:
        super().__init__()
        self.rules = Rules()
        self._expeditions = expeditions
        self._day = day
        self._is_after_a_game = is_after_a_game
        self._is_playing = False
        self._expedition: Expedition = expeditions.on(day)

    def body(self) -> ComposeResult:
        yield Drawing(self._paint_trail)
        with Horizontal(id="between-games"):
            with Vertical(classes="card"):
                yield Menu(self._items())
            yield Drawing(self._paint_standing)

    def on_mount(self) -> None:
        self.notice = self._expeditions.notice_on(self._day) or ""
        if self._is_after_a_game:
            self._study(self._expedition.latest)

    def _paint_trail(self, area: Area) -> list[Line]:
        return trail(self._expedition, self.base_app.settings.you, area)

    def _paint_standing(self, area: Area) -> list[Line]:
        expedition = self._expedition
        text: list[Part]
        if expedition.is_over:
            title = says.outcome(expedition)
            text = [*says.record(expedition), line(says.COME_BACK, style="dim")]
        else:
            title = expedition.met[-1].name
            text = [*says.standing(expedition)]
        return box(wrapped(text, inside(area).width), area, title)

    def _items(self) -> list[Item]:
        expedition = self._expedition
        if expedition.is_over:
            items = [Item(tr("Share the result"), self._share, key="s")]
        else:
            items = [Item(says.onward(expedition), self._play, key="p")]
        if expedition.latest:
            items.append(Item(tr("Evidence"), self._choose_evidence, key="e"))
        items.append(Item(tr("Field guide"), self._open_guide, key="g"))
        day = str(self._day)
        items.append(Item(tr("Day"), self._ask_for_day, key="d", value=day, change=self._step_day))
        return items

    def _show(self) -> None:
        self._expedition = self._expeditions.on(self._day)
        self.notice = self._expeditions.notice_on(self._day) or ""
        self.query_one(Menu).show(self._items())
        for drawing in self.query(Drawing):
            drawing.show()

    def _play(self) -> None:
        if not self._is_playing:
            self._is_playing = True
            attempt(self, self._meet_stranger)

    async def _meet_stranger(self, app: LocalApp) -> None:
        try:
            await sit_at(app, self._expeditions.next_game(self._day, app.settings.you))
        finally:
            self._come_back()

    @work
    async def _come_back(self) -> None:
        before = len(self._expedition.games)
        await in_thread(self._expeditions.read_logs)
        self._is_playing = False
        self._show()
        if len(self._expedition.games) > before:
            self._study(self._expedition.latest)

    @work
    async def _study(self, meeting: Meeting | None) -> None:
        if meeting:
            await open_evidence(self.base_app, self._expeditions, meeting)
            self._show()

    @work
    async def _choose_evidence(self) -> None:
        met = {each.name: each for each in reversed(self._expedition.met) if each.games}
        if len(met) == 1:
            self._study(self._expedition.latest)
        else:
            self._study(await self.app.push_screen_wait(Choose(tr("Evidence"), [], met)))

    def _open_guide(self) -> None:
        self.app.push_screen(
            Reading(tr("Field guide"), says.field_guide(self._expeditions.begun()))
        )

    def _share(self) -> None:
        self.app.push_screen(Copying(tr("Share the result"), says.for_chat(self._expedition)))

    def _step_day(self, step: int) -> None:
        is_possible = self._day < date.today() if step > 0 else self._day > date.min
        if is_possible:
            self._day += timedelta(step)
            self._show()

    @work
    async def _ask_for_day(self) -> None:
        question = tr("Which day's expedition? Each day has its own five strangers.")
        if day := await self.app.push_screen_wait(
            Ask(tr("Day"), question, day_typed, str(self._day))
        ):
            self._day = day
            self._show()


async def open_expedition(
    app: LocalApp, day: date | None = None, *, is_after_a_game: bool = False
) -> None:
    await introduce(app)
    expeditions = await in_thread(partial(Expeditions, factory_of(app)))
    day = day or expeditions.usual_day()
    await app.push_screen_wait(ExpeditionScreen(expeditions, day, is_after_a_game=is_after_a_game))


def first_screen(args: Namespace) -> FirstScreen:
    return partial(open_expedition, day=args.date)


async def resume(app: LocalApp, path: Path, game: Game) -> bool:
    if day := day_of_game(game):
        table = factory_of(app).resume(path, recover=True)
        await sit_at(app, table)
        if table.game.finished:
            await open_expedition(app, day, is_after_a_game=True)
    return day is not None
