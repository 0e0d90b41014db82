"""Slow work in a thread, behind a progress bar."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from textual.app import ComposeResult

from ciaotui.art.boxes import Area, centred, progress
from ciaotui.base.lines import Line, line
from ciaotui.base.threads import Progress, in_thread
from ciaotui.tui.base_app import BaseApp
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.screen import Dialog

T = TypeVar("T")


class ProgressView(Drawing):
    def __init__(self, label: str, *, id: str | None = None) -> None:
        super().__init__(self._paint_bar, id=id)
        self._label = label
        self._done = 0.0

    def note(self, done: float) -> None:
        """Notes the progress, from any thread."""
        self._done = done

    def on_mount(self) -> None:
        self.set_interval(0.1, self.show)

    def _paint_bar(self, area: Area) -> list[Line]:
        return centred([line(self._label), progress(self._done)], area)


class _Working(Dialog[None]):
    def __init__(self, label: str) -> None:
        super().__init__()
        self.bar = ProgressView(label)

    def body(self) -> ComposeResult:
        yield self.bar


async def with_progress(base_app: BaseApp, label: str, work: Callable[[Progress], T]) -> T | None:
    """Returns the work's result, or None if the person does not wait. Quick work shows no bar."""
    dialog = _Working(label)
    task = asyncio.create_task(in_thread(partial(work, dialog.bar.note)))
    await asyncio.wait([task], timeout=0.1)
    if task.done():
        return task.result()
    await base_app.push_screen(dialog)
    await asyncio.wait([task])
    if dialog not in base_app.screen_stack:
        return None
    base_app.return_to(dialog)
    dialog.finish()
    return task.result()
