"""Runs a room in line mode, and ends it cleanly whatever stops it."""

import asyncio
import signal
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from ciaotui.base import event_loop
from ciaotui.base.errors import CiaoError, SaveError, crash_report
from ciaotui.base.language import for_this_reader
from ciaotui.plain.console import is_interactive
from ciaotui.plain.table import LineTable
from ciaotui.settings import Settings
from ciaotui.table.connect import connect_keyboard
from ciaotui.table.prompts.prompt import Medium, ScreenState
from ciaotui.table.prompts.prompter import Prompter
from ciaotui.table.room import Room
from ciaotui.table.scheduler import do_what_is_due, run_room

Running = Callable[[], Coroutine[Any, Any, None]]


def _interrupt(*_: object) -> None:
    raise KeyboardInterrupt


def play_in_lines(room: Room, settings: Settings, run: Running | None = None) -> None:
    """`run` serves the guests of a hosted room."""
    stops = (signal.SIGINT, signal.SIGTERM)
    # asyncio's own handler would wait for a read that never ends.
    usual = [signal.signal(stop, _interrupt) for stop in stops]
    try:
        with suppress(EOFError, KeyboardInterrupt):
            event_loop.run(_sit(room, settings, run or partial(run_room, room)))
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
    if room.live and room.live.save_error:
        raise SaveError(f"{room.live.save_error} {room.where_saved}")
    if room.where_saved:
        print(room.where_saved, file=sys.stderr)


def _catch_up(room: Room) -> None:
    while do_what_is_due(room):
        pass
    # A read blocks the event loop, so the room's own thread for this would never start.
    if room.current and room.current.missions is None and not room.hosting and is_interactive():
        room.current.work_out_missions(room.histories, room.coached_in_private)


async def _sit(room: Room, settings: Settings, run: Running) -> None:
    room.known_player = settings.player
    medium = Medium.LINES if is_interactive() else Medium.SCRIPT
    local = ScreenState(medium, usual_name=settings.name, usual_rival=settings.rival)
    live = LineTable(Prompter(connect_keyboard(room), local), partial(_catch_up, room))
    live.narrator.tell_news()
    # Each turn is told as it is saved, also while bots play on without a pause.
    tell_news = for_this_reader(live.narrator.tell_news)
    room.listeners.append(tell_news)
    running = asyncio.create_task(run())
    try:
        await live.run()
    except (EOFError, KeyboardInterrupt, asyncio.CancelledError):
        room.close(for_good=not room.live)
        raise
    finally:
        room.listeners.remove(tell_news)
        room.close()
        await running
