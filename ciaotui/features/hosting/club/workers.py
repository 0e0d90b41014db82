"""Slow work in other processes. In this one it would hold up every table, also from a thread."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from functools import lru_cache
from threading import Lock, Thread
from typing import ParamSpec, TypeVar

from ciaotui import locales
from ciaotui.base.language import speaking
from ciaotui.bots.styles import Bot, make_bot
from ciaotui.coach.histories import Histories
from ciaotui.rules.game import Game
from ciaotui.rules.options import Claim
from ciaotui.rules.view import View
from ciaotui.table.game.dice import generator

P = ParamSpec("P")
T = TypeVar("T")
_NICENESS = 10
_KEPT_BOTS = 200


def _end_with_the_club() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    Thread(target=_end_with_the_club, daemon=True).start()


class Worker:
    """One process, started when it is first needed and again if it dies."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._starting = Lock()

    def submit(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        with self._starting:
            if self._pool:
                with suppress(BrokenExecutor):
                    return self._pool.submit(work, *args, **kwargs)
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _begin)
            return self._pool.submit(work, *args, **kwargs)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)


@lru_cache(maxsize=_KEPT_BOTS)
def _bot(name: str, style: str) -> Bot:
    """One that was forgotten catches up from the view."""
    return make_bot(style, generator(None, name))


def _claim(name: str, style: str, view: View) -> Claim:
    return _bot(name, style).claim(view)


def _doubt(name: str, style: str, view: View) -> bool:
    return _bot(name, style).doubt(view)


class RemoteBot:
    """Its calls wait for the worker, so they need a thread."""

    def __init__(self, worker: Worker, name: str, style: str) -> None:
        self._worker = worker
        self._name = name
        self._style = style

    def claim(self, view: View) -> Claim:
        return self._worker.submit(_claim, self._name, self._style, view).result()

    def doubt(self, view: View) -> bool:
        return self._worker.submit(_doubt, self._name, self._style, view).result()


def replay_page(game: Game, language: str) -> bytes:
    """It shows nobody's tells."""
    from ciaotui.export.html import page

    with speaking(locales.translations(language)):
        return page(game, Histories(game, ()))
