"""A live table as lines of text."""

import asyncio
import signal
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from ciaotui.bots.styles import STYLES
from ciaotui.errors import CiaoError, SaveError, crash_report
from ciaotui.folders import typed_path
from ciaotui.plain import hosting
from ciaotui.plain.console import can_erase, is_interactive, say
from ciaotui.plain.desk import Desk, MovedOn
from ciaotui.plain.ending import Closer
from ciaotui.plain.progress import progress_bar
from ciaotui.plain.turns import Asker
from ciaotui.session import commands as c
from ciaotui.session.connect import connect_keyboard
from ciaotui.session.connection import Connection
from ciaotui.session.room import Room
from ciaotui.session.scheduler import run_room
from ciaotui.session.snapshot import Play, Snapshot
from ciaotui.session.telling import occupant, seat_wanted
from ciaotui.study.tutorial import AFTERWORD, STEPS
from ciaotui.words.ending import running_score
from ciaotui.words.lines import Line, joined, line
from ciaotui.words.rivals import when_caught
from ciaotui.words.room import unknown_bot
from ciaotui.words.turns import Wording, rules_in_brief

_PRIVACY = (
    "Rolls are private only as far as lines allow: the others must look away, and a screen reader"
    " needs headphones. After each claim the roll is {}."
)
_ERASED = "erased from the screen and the scrollback, but not from a recording"
_SCROLLED = "pushed off the screen, where scrolling back would still find it"

Running = Callable[[], Coroutine[Any, Any, None]]


def _interrupt(*_: object) -> None:
    raise KeyboardInterrupt


def play(room: Room, run: Running | None = None, *, guided: bool = False) -> bool:
    """`run` serves the guests of a hosted room. Returns whether to go on to the first rival."""
    stops = (signal.SIGINT, signal.SIGTERM)
    # asyncio's own handler would wait for a read that never ends.
    usual = [signal.signal(stop, _interrupt) for stop in stops]
    wants_rival = False
    try:
        with suppress(EOFError, KeyboardInterrupt):
            wants_rival = asyncio.run(_sit(room, run or partial(run_room, room), guided))
    except CiaoError as error:
        raise CiaoError(f"{error} {room.where_saved or ''}".strip()) from None
    except OSError:
        raise
    except Exception as error:
        raise CiaoError(f"{crash_report(error)} {room.where_saved or ''}".strip()) from None
    finally:
        room.close()
        for stop, handler in zip(stops, usual, strict=True):
            signal.signal(stop, handler)
    if room.table and room.table.trouble:
        raise SaveError(f"{room.table.trouble} {room.where_saved}")
    if room.where_saved:
        print(room.where_saved, file=sys.stderr)
    return wants_rival


async def _sit(room: Room, run: Running, guided: bool) -> bool:
    narrator = _Narrator(connect_keyboard(room), guided)
    # Each turn is told as it is saved, also while bots play on without a pause.
    room.listeners.append(narrator.tell_news)
    running = asyncio.create_task(run())
    try:
        return await narrator.run()
    finally:
        narrator.desk.close()
        room.listeners.remove(narrator.tell_news)
        room.close()
        await running


class _Narrator:
    def __init__(self, connection: Connection, guided: bool) -> None:
        self.desk = Desk(connection, self.tell_news)
        self._connection = connection
        self._guided = guided
        self._game = ""
        self._turns_told = 0
        self._notices: list[Line] = []
        self._closer: Closer | None = None

    async def run(self) -> bool:
        if (snapshot := self._connection.look()).addresses:
            hosting.invite(snapshot)
            self.desk.at_any_time = partial(hosting.obey, self.desk)
            self.desk.more_help = [hosting.AT_ANY_TIME]
        while not (snapshot := self._connection.look()).farewell:
            self.tell_news()
            with suppress(MovedOn):
                await self._take_part(snapshot)
        return bool(self._closer and self._closer.wants_rival)

    async def _take_part(self, snapshot: Snapshot) -> None:
        play = snapshot.play
        if not play:
            await self.desk.ask(
                "Type start when everyone is here (?: help):", {"?": hosting.IN_THE_LOBBY}
            )
            return
        asker = Asker(self.desk, snapshot, play, guided=self._guided)
        if play.is_paused:
            await self._mend(snapshot)
        elif play.ending:
            self._closer = self._closer or Closer(self.desk, play.ending, guided=self._guided)
            await self._closer.go_on(play)
        elif play.lacks_bot is not None:
            await self._replace(snapshot, play.lacks_bot)
        elif play.asked:
            await (asker.answer() if play.view.claim else asker.claim())
        elif play.may_guess and is_interactive():
            await asker.guess()
        elif play.solving is not None:
            await self._watch_solver()
        else:
            await self.desk.wait()

    async def _watch_solver(self) -> None:
        with progress_bar("The bot is working out this game") as progress:
            while not (snapshot := self._connection.look()).farewell:
                if not snapshot.play or snapshot.play.solving is None:
                    return
                progress(snapshot.play.solving)
                await self.desk.wait()

    def tell_news(self) -> None:
        snapshot = self._connection.look()
        words = Wording(snapshot.players)
        if snapshot.addresses and not snapshot.farewell:
            self._tell_of_guests(snapshot, words)
        if not (play := snapshot.play):
            return
        if play.game != self._game:
            self._open_game(snapshot, play, words)
        for turn in play.view.history[self._turns_told :]:
            self._turns_told = turn.number
            remark = (
                when_caught(snapshot.players[turn.seat].bot, turn) if snapshot.chatter else None
            )
            aside = line(" ", words.name(turn.seat), f': "{remark}"') if remark else ""
            say(f"Turn {turn.number}. ", words.turn(turn), aside)
            if self._guided and turn.number == len(STEPS):
                say(AFTERWORD)

    def _tell_of_guests(self, snapshot: Snapshot, words: Wording) -> None:
        seats = list(enumerate(snapshot.seats))
        notices = [
            line(
                "At the table: ",
                joined((occupant(s, words, at) for at, s in seats), ", ") or "nobody",
            )
        ]
        if wish := seat_wanted(snapshot, words):
            notices.append(line(wish, " Type approve and the number on their screen."))
        warning = snapshot.host.warning if snapshot.host else None
        notices += [line(each) for each in (snapshot.news, warning) if each]
        for notice in notices:
            if notice not in self._notices:
                say(notice)
        self._notices = notices

    def _open_game(self, snapshot: Snapshot, play: Play, words: Wording) -> None:
        say(
            "Ciao Ciao: ",
            words.several(play.view.board.seats),
            f"; {rules_in_brief(snapshot.rules)}.",
        )
        if not play.ending and (score := running_score(play.score, words, sys.maxsize)):
            say(score, ".")
        if not self._game:
            say("At any prompt, ? gives help, and q stops and keeps the game.")
            if snapshot.is_shared and snapshot.mine:
                say(_PRIVACY.format(_ERASED if can_erase() else _SCROLLED))
        self._game = play.game
        self._turns_told = len(play.view.history)
        self._closer = None

    async def _mend(self, snapshot: Snapshot) -> None:
        assert snapshot.host
        say(f"{snapshot.host.trouble} The game is paused.")
        typed = await self.desk.read("Press Enter to try again, or type another folder:")
        if typed == "q":
            raise EOFError
        if typed == "?":
            say("Free some space, or type the path of a folder to save in. q stops.")
            return
        self.desk.send(c.RetrySave(typed_path(typed) if typed else None))

    async def _replace(self, snapshot: Snapshot, number: int) -> None:
        seat = snapshot.seats[number]
        styles = {str(key): style for key, style in enumerate(STYLES, 1)}
        offer = ", ".join(map(" ".join, styles.items()))
        say(unknown_bot(seat.bot))
        key = await self.desk.ask(f"Who takes over? {offer}:", dict.fromkeys(styles, ""))
        self.desk.send(c.ChangeBot(seat.chair, styles[key]))
        await asyncio.sleep(0)
