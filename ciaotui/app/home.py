"""The first screen. It imports each of the others only when it is opened."""

import time
from datetime import date
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical

from ciaotui.app.rivals_card import rivals_card
from ciaotui.base.language import N_, Phrase, tr, tr_n
from ciaotui.base.lines import Line, Span, joined, line
from ciaotui.base.text import comma, listing
from ciaotui.base.threads import in_thread
from ciaotui.bots.rivals import bot_note, rival_name, shown_names
from ciaotui.bots.styles import STYLES, WEAKEST
from ciaotui.features.puzzles import streak
from ciaotui.rules.board import Board
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.settings import Settings
from ciaotui.table.prompts.terms import cycled
from ciaotui.tui import requests
from ciaotui.tui.art.boxes import Area
from ciaotui.tui.art.welcome import ravine, title
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.menu import Item, Menu
from ciaotui.tui.widgets.screen import BaseScreen, Bindings

_FILES_AT_ONCE = 25


def _standing(
    folder: Path, settings: Settings
) -> tuple[dict[str, tuple[int, int]], str | None, str]:
    """The record against each rival, whom to beat next, and the players of a game that waits."""
    from ciaotui.app.rivalry import against_rivals, next_to_beat
    from ciaotui.log import saves
    from ciaotui.log.summary import quick_summary, seemingly_unfinished

    games = []
    for count, path in enumerate(saves.files(folder), 1):
        if count % _FILES_AT_ONCE == 0:
            time.sleep(0.001)  # Lets the screen's thread have Python for a while.
        if game := quick_summary(path):
            games.append(game)
    record = against_rivals(settings.name, games, settings.aliases)
    unfinished = next(seemingly_unfinished(games), None)
    names = shown_names(unfinished.players) if unfinished else ()
    return dict(record), next_to_beat(record), listing(names)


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
        self._puzzles = self._puzzle_news()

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
        base_app = self.base_app
        return title(area, is_new=not base_app.settings.welcomed, only_ascii=base_app.only_ascii)

    def _paint_rivals(self, area: Area) -> list[Line]:
        return rivals_card(self._rival, self._record, self._to_beat, area)

    def _puzzle_news(self) -> Line:
        days = streak.load()
        today = date.today()
        done = len(days.get(today.isoformat(), []))
        run = streak.streak(days, today)
        count = Span(f"{done}/{streak.A_DAY}", "dim" if done == streak.A_DAY else "accent")
        if not run:
            return [count]
        return line(count, Span(comma() + tr("streak {days}", days=run), "dim"))

    def _items(self) -> list[Item]:
        send = self.post_message
        won, lost = self._record.get(self._rival, (0, 0))
        rival_note = [bot_note(self._rival)]
        if won or lost:
            rival_note.append(tr("You: {won} won, {lost} lost.", won=won, lost=lost))
        resume_note = (
            tr("Go on with {unfinished}.", unfinished=self._unfinished)
            if self._unfinished
            else tr("No game is waiting.")
        )
        return [
            Item(
                tr("Play against"),
                lambda: send(requests.PlayRival(self._rival)),
                key="p",
                value=rival_name(self._rival),
                change=lambda step: self.action_pick(cycled(list(STYLES), self._rival, step)),
                note=joined(rival_note),
            ),
            Item(
                tr("Play with phones"),
                partial(self._host, takes_a_seat=False),
                key="f",
                note=tr("Everyone scans a code, and rolls in secret on their own phone."),
            ),
            Item(
                tr("New game"),
                self._set_up,
                key="n",
                note=tr("Friends at this keyboard, bots, and matches."),
            ),
            Item(
                tr("Resume"),
                self._resume,
                key="r",
                value=Span(self._unfinished, "accent"),
                note=resume_note,
            ),
            Item(
                tr("Expedition"),
                lambda: send(requests.Expedition()),
                key="e",
                note=tr("Five strangers a day. Find each one's tell, and beat it."),
            ),
            Item(
                tr("Puzzles"),
                self._open_puzzles,
                key="z",
                value=self._puzzles,
                note=tr_n(
                    "{count} new one every day, the same for everyone.",
                    "{count} new ones every day, the same for everyone.",
                    streak.A_DAY,
                ),
            ),
            Item(
                tr("Host and play"),
                partial(self._host, takes_a_seat=True),
                key="o",
                note=tr("You play here. Friends join over SSH or by phone."),
            ),
            Item(tr("Replays and saved games"), self._library, key="l", note=tr("See who lied.")),
            Item(
                tr("Analysis board"),
                self._explore,
                key="b",
                note=tr("Set up any position, and see what each move is worth."),
            ),
            Item(
                tr("Records"),
                self._records,
                key="a",
                note=tr("What your games give away about you."),
            ),
            Item(
                tr("Learn by playing"),
                self.action_learn,
                key="t",
                note=tr("It takes three minutes."),
            ),
            Item(
                tr("Settings"),
                self._preferences,
                key="s",
                note=tr("Language, theme, animations and your name."),
            ),
        ]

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
        self._puzzles = self._puzzle_news()
        self._show()

    def action_pick(self, style: str) -> None:
        self.base_app.change(rival=style, welcomed=True)
        self._show()

    def action_learn(self) -> None:
        self.post_message(requests.Learn())

    def _open_puzzles(self) -> None:
        self.notice = tr("Setting today's puzzles…")
        self.call_after_refresh(self.post_message, requests.Puzzles(date.today()))

    def _host(self, *, takes_a_seat: bool) -> None:
        self.notice = tr("Opening the table…")
        self.call_after_refresh(self.post_message, requests.Host(takes_a_seat))

    @work
    async def _set_up(self) -> None:
        from ciaotui.tui.modals.preferences import introduce
        from ciaotui.tui.modals.setup import Setup

        await introduce(self.base_app)
        settings = self.base_app.settings
        usual = settings.player(settings.name), Player(self._rival, self._rival)
        if game := await self.app.push_screen_wait(
            Setup(settings.players or usual, settings.rules)
        ):
            self.base_app.change_by(lambda now: now.after_setup(game.players, game.rules))
            self.post_message(game)

    def _resume(self) -> None:
        from ciaotui.log.saves import damaged_since, latest_unfinished

        if path := latest_unfinished(self._folder):
            self.post_message(requests.Resume(path, warns_of_damage=True))
        elif faults := damaged_since(self._folder, None):
            from ciaotui.tui.modals.choose import notice

            self.app.push_screen(notice(tr("There is no unfinished game."), faults))
        else:
            self.notice = tr("There is no unfinished game.")

    def _library(self) -> None:
        from ciaotui.features.records.library_screen import LibraryScreen

        self.app.push_screen(LibraryScreen(self._folder))

    def _explore(self) -> None:
        from ciaotui.features.explore.screen import ExploreScreen

        self.app.push_screen(ExploreScreen(Board.opening(self.base_app.settings.rules, 2)))

    def _records(self) -> None:
        from ciaotui.features.records.screen import RecordsScreen

        self.app.push_screen(RecordsScreen(self._folder))

    def _preferences(self) -> None:
        from ciaotui.tui.modals.preferences import Preferences

        self.app.push_screen(Preferences())
