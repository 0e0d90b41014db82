"""The app on this machine: the one that may read and write files.

Screens are imported when they are opened, so that the home screen waits for none of them.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from textual import events
from textual.binding import Binding

from ciaotui import settings as stored
from ciaotui.base.errors import CiaoError
from ciaotui.base.language import tr
from ciaotui.base.small_files import Unreadable
from ciaotui.base.threads import in_thread
from ciaotui.bots.styles import WEAKEST
from ciaotui.rules.board import Board
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.tui import requests
from ciaotui.tui.app import CiaoApp
from ciaotui.tui.widgets.screen import BaseScreen, Bindings

if TYPE_CHECKING:
    from ciaotui.coach.histories import Histories
    from ciaotui.log.loading import Loaded
    from ciaotui.rules.game import Game
    from ciaotui.table.factory import TableFactory
    from ciaotui.table.room import Room
    from ciaotui.table.table import Table

_REST_OF_A_PASTE = 0.001
Serve = Callable[[], Coroutine[Any, Any, None]]
"""Serves a room's guests and runs the room, until it is closed."""
FirstScreen = Callable[["LocalApp"], Awaitable[object]]


class LocalApp(CiaoApp):
    # Not in a guest's app, which runs in the host's process.
    BINDINGS: ClassVar[Bindings] = [Binding("ctrl+z", "suspend_process", show=False, priority=True)]
    folder: Path

    def __init__(
        self,
        folder: Path,
        start: FirstScreen,
        open_server: "Callable[[Room, Table | None, bool], Serve]",
        *,
        only_ascii: bool = False,
        is_light: bool = False,
    ) -> None:
        """`open_server` takes a room, the hosted game to go on with, and whether to renew codes."""
        settings, self._notice = stored.load()
        super().__init__(settings, only_ascii=only_ascii, is_light=is_light)
        self.folder = folder
        self._start = start
        self._open_server = open_server
        self._room: Room | None = None
        self._is_asking_to_quit = False

    @property
    def where_saved(self) -> str | None:
        """Of the latest game."""
        room = self._room
        if room and room.table and room.is_hosted and not room.is_over:
            return tr(
                "{where_saved} To go on with it, run ciaotui host --resume.",
                where_saved=room.where_saved,
            )
        if room and room.table and room.table.save.kept_in and not room.is_over:
            return tr(
                "{where_saved} To go on with it, run ciaotui resume.", where_saved=room.where_saved
            )
        return room.where_saved if room else None

    @property
    def factory(self) -> "TableFactory":
        from ciaotui.table.factory import TableFactory

        return TableFactory(self.folder, self.settings.remember, self.settings.aliases)

    async def on_event(self, event: events.Event) -> None:
        is_key = isinstance(event, events.Key) and not event.is_forwarded
        if is_key and self.guards_input:
            # A thread reads this terminal, and needs a moment to hand over the rest of a paste.
            await asyncio.sleep(_REST_OF_A_PASTE)
        await super().on_event(event)

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _: self._show_notice())
        self.run_worker(self._run())

    async def _run(self) -> None:
        await self._start(self)
        self.exit()

    def _show_notice(self) -> None:
        if self._notice and isinstance(self.screen, BaseScreen):
            self.screen.notice = self._notice
            self._notice = None

    def change_by(self, update: stored.Update) -> None:
        super().change_by(update)
        self.tell_soon(stored.store(update))
        self._show_notice()

    def tell_soon(self, notice: str | None) -> None:
        self._notice = notice or self._notice

    async def action_quit(self) -> None:
        """With guests at the table, it asks first."""
        if not self._room or not self._room.has_guests:
            self._quit()
        elif not self._is_asking_to_quit:
            self.run_worker(self._quit_if_confirmed())

    def _quit(self) -> None:
        if self._room and self._room.is_hosted:
            self._room.quit()
        self.exit()

    async def _quit_if_confirmed(self) -> None:
        from ciaotui.table.prompts.menu import closing_the_table
        from ciaotui.tui.modals.choose import confirm

        question, yes, no, title = closing_the_table()
        self._is_asking_to_quit = True
        if await self.push_screen_wait(confirm(title, [question], yes, no)):
            self._quit()
        self._is_asking_to_quit = False

    def _attempt(self, request: Awaitable[object]) -> None:
        """A refusal gets a dialog. For what the command line asked, it ends the program instead."""

        async def run() -> None:
            try:
                await request
            except CiaoError as error:
                from ciaotui.tui.modals.choose import complaint

                self.push_screen(complaint(error))

        self.run_worker(run())

    async def home(self) -> None:
        from ciaotui.app.home import HomeScreen

        await self.push_screen_wait(HomeScreen(self.folder))

    async def sit(self, room: "Room", serve: Serve | None = None) -> None:
        """Runs the room for as long as this keyboard stays in it."""
        from ciaotui.table.connect import connect_keyboard
        from ciaotui.table.prompts.prompt import Medium, ScreenState
        from ciaotui.table.prompts.prompter import Prompter
        from ciaotui.table.scheduler import run_room
        from ciaotui.tui.attend import attend

        self._room = room
        room.pace = self.pace
        room.chatter = self.settings.chatter
        if not self.settings.welcomed:
            self.change(welcomed=True, rival=WEAKEST)
        settings = self.settings
        local = ScreenState(
            Medium.FULL_SCREEN, settings.name, settings.rival, not settings.has_shared
        )
        prompter = Prompter(connect_keyboard(room), local)
        running = asyncio.create_task(serve() if serve else run_room(room))
        try:
            await attend(self, prompter)
        finally:
            room.close()
            await running
        snapshot = prompter.snapshot
        if snapshot.is_shared and snapshot.play and snapshot.play.view.history:
            self.change(has_shared=True)
        picked = [
            seat.player
            for seat in snapshot.lineup
            if seat.kind == "keyboard" and seat.player.figure
        ]
        if picked and room.is_hosted:  # Elsewhere the setup has kept them.
            self.change_by(lambda now: now.after_picking(picked))
        if room.chosen_rival:
            self.change(rival=room.chosen_rival)

    async def sit_at(self, table: "Table") -> None:
        from ciaotui.table.room import room_around

        await self.sit(room_around(table, self.factory))

    async def play(self, game: requests.NewGame) -> None:
        table = self.factory.new(
            game.rules, game.players, first_to=game.first_to, head_starts=game.head_starts
        )
        await self.sit_at(table)

    async def introduce(self) -> None:
        from ciaotui.tui.modals.preferences import introduce

        await introduce(self)

    async def play_rival(self, style: str) -> None:
        await self.introduce()
        self.change(rival=style, welcomed=True)
        players = self.settings.player(self.settings.name), Player(style, style)
        await self.sit_at(self.factory.new(Rules(), players))

    async def tutorial(self, rules: Rules) -> None:
        from ciaotui.features.tutorial.lessons import tutorial_table

        await self.introduce()
        learner = self.settings.player(self.settings.name)
        await self.sit_at(tutorial_table(self.folder, learner, rules))

    async def puzzles(self, day: date) -> None:
        from ciaotui.features.puzzles.daily import of_the_day
        from ciaotui.features.puzzles.screen import PuzzleScreen
        from ciaotui.features.puzzles.streak import Attempt

        attempt = Attempt(day, date.today())
        await self.push_screen_wait(PuzzleScreen(attempt, list(of_the_day(day)), self.folder))

    async def expedition(self, day: date | None = None, *, is_after_a_game: bool = False) -> None:
        from ciaotui.features.expedition.expeditions import Expeditions
        from ciaotui.features.expedition.screen import ExpeditionScreen

        await self.introduce()
        expeditions = await in_thread(partial(Expeditions, self.factory))
        day = day or expeditions.usual_day()
        await self.push_screen_wait(
            ExpeditionScreen(expeditions, day, is_after_a_game=is_after_a_game)
        )

    async def _meet_stranger(self, request: requests.MeetStranger) -> None:
        you = self.settings.player(self.settings.name)
        try:
            await self.sit_at(request.expeditions.next_table(request.day, you))
        finally:
            request.when_done()

    async def _resume_here(self, path: Path) -> None:
        from ciaotui.features.expedition.progress import day_of_game

        table = self.factory.resume(path, recover=True)
        await self.sit_at(table)
        day = day_of_game(table.game)
        if day and table.game.finished:
            await self.expedition(day, is_after_a_game=True)

    async def host(self, *, takes_a_seat: bool) -> None:
        from ciaotui.table.room import Room, Terms

        if takes_a_seat:
            await self.introduce()
        players = [self.settings.player(self.settings.name)] if takes_a_seat else []
        room = Room(self.factory, Terms(self.settings.rules), players)
        await self.sit(room, self._open_server(room, None, False))

    async def resume(
        self, path: Path, *, recover: bool = False, warns_of_damage: bool = False
    ) -> None:
        from ciaotui.log import saves
        from ciaotui.table import guestlist
        from ciaotui.table.room import Room, Terms
        from ciaotui.table.words import diverged_copies
        from ciaotui.tui.modals.choose import Choose, confirm

        loaded = self.factory.look_at(path, recover=True)
        if loaded.damage and not recover and not await self._accepts_part(loaded):
            return
        warnings = saves.damaged_since(path.parent, path) if warns_of_damage else []
        if others := saves.diverged_copies(path, loaded.game):
            warnings.append(diverged_copies(others))
        if warnings:
            question = Choose(
                tr("Resume"),
                warnings,
                {tr("Go on with this one"): True, tr("Cancel"): False},
            )
            if not await self.push_screen_wait(question):
                return
        start = loaded.game.start
        hosts: bool | None = False
        if guestlist.was_hosted(start):
            ways = {tr("Host it again"): True, tr("Play it at this keyboard"): False}
            hosts = await self.push_screen_wait(
                Choose(tr("Resume"), [tr("This game was hosted.")], ways)
            )
        if hosts is None:
            return
        if not hosts:
            await self._resume_here(path)
            return
        new_codes = False
        try:
            guestlist.load(start)
        except Unreadable as error:
            new_codes = bool(
                await self.push_screen_wait(
                    confirm(tr("Resume"), [str(error)], tr("Make new codes"))
                )
            )
            if not new_codes:
                return
        room = Room(self.factory, Terms(start.rules), [Player(self.settings.name)])
        table = self.factory.resume(path, recover=True)
        await self.sit(room, self._open_server(room, table, new_codes))

    async def _accepts_part(self, loaded: "Loaded") -> bool:
        from ciaotui.tui.modals.choose import Choose

        text = [f"{loaded.source}: {loaded.damage}.", tr("The file itself stays as it is.")]
        choices = {
            tr("Use the valid part ({valid_part})", valid_part=loaded.valid_part): True,
            tr("Cancel"): False,
        }
        return bool(await self.push_screen_wait(Choose(tr("This log is damaged"), text, choices)))

    async def unpack(
        self, loaded: "Loaded", *, reveal: bool = False, recover: bool = False
    ) -> "Game | None":
        """As much of a log as may be shown, asking first if it is damaged."""
        from ciaotui.log.copies import shareable

        if loaded.damage and not recover and not await self._accepts_part(loaded):
            return None
        if loaded.damage:
            self._notice = tr("Only the valid part: {valid_part}.", valid_part=loaded.valid_part)
        return shareable(loaded.game, reveal=reveal)

    async def replay(self, game: "Game", path: Path | None, turn: int = 0) -> None:
        from ciaotui.replay.screen import ReplayScreen

        histories = partial(self._histories, game)
        await self.push_screen_wait(ReplayScreen(game, turn, source=path, histories=histories))

    def _histories(self, game: "Game") -> "Histories":
        from ciaotui.table.histories import histories_for

        return histories_for(game, self.folder, self.settings)

    async def export(self, game: "Game", source: Path | None) -> None:
        from ciaotui.tui.modals.exporting import export_with_dialogs

        await export_with_dialogs(self, game, source)

    async def _with_file(self, path: Path, use: Callable[["Game", Path], Awaitable[None]]) -> None:
        from ciaotui.log.loading import read

        if game := await self.unpack(read(path)):
            await use(game, path)

    async def _play_on(self, request: requests.PlayOn) -> None:
        fork = self.factory.fork(
            request.game, request.turn, request.seat, claimed=request.claimed, rival=request.rival
        )
        await self.sit_at(fork)

    async def explore(self, board: Board, against: str | None) -> None:
        from ciaotui.features.explore.screen import ExploreScreen

        await self.push_screen_wait(ExploreScreen(board, against))

    async def _practise(self, request: requests.Practise) -> None:
        you = self.settings.player(self.settings.name)
        await self.sit_at(self.factory.practice(request.board, request.seat, you, request.rival))

    def on_practise(self, request: requests.Practise) -> None:
        self._attempt(self._practise(request))

    def on_new_game(self, request: requests.NewGame) -> None:
        self._attempt(self.play(request))

    def on_play_rival(self, request: requests.PlayRival) -> None:
        self._attempt(self.play_rival(request.style))

    def on_puzzles(self, request: requests.Puzzles) -> None:
        self._attempt(self.puzzles(request.day))

    def on_expedition(self) -> None:
        self._attempt(self.expedition())

    def on_meet_stranger(self, request: requests.MeetStranger) -> None:
        self._attempt(self._meet_stranger(request))

    def on_learn(self) -> None:
        self._attempt(self.tutorial(self.settings.rules))

    def on_host(self, request: requests.Host) -> None:
        self._attempt(self.host(takes_a_seat=request.takes_a_seat))

    def on_resume(self, request: requests.Resume) -> None:
        self._attempt(self.resume(request.path, warns_of_damage=request.warns_of_damage))

    def on_watch(self, request: requests.Watch) -> None:
        self._attempt(self._with_file(request.path, partial(self.replay, turn=request.turn)))

    def on_export_file(self, request: requests.ExportFile) -> None:
        self._attempt(self._with_file(request.path, self.export))

    def on_export(self, request: requests.Export) -> None:
        self._attempt(self.export(request.game, request.source))

    def on_play_on(self, request: requests.PlayOn) -> None:
        self._attempt(self._play_on(request))
