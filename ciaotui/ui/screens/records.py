"""Players' records and tells."""

from pathlib import Path

from ciaotui.lines import Line, line
from ciaotui.review.blocks import Block, Heading, paragraphs
from ciaotui.threads import in_thread
from ciaotui.ui.screens.dialogs import Reading, Sheet
from ciaotui.ui.widgets.boxes import centred, progress


class Records(Reading):
    about = "From your finished games. A tell is stated only if chance would hardly explain it."

    def __init__(self, folder: Path) -> None:
        super().__init__("", [])
        self._folder = folder
        self._done: float | None = 0

    def on_mount(self) -> None:
        self.run_worker(self._load())

    async def _load(self) -> None:
        ticker = self.set_interval(0.1, self.redraw)
        self.report = Sheet("Records and tells", await in_thread(self._blocks))
        self._done = None
        ticker.stop()
        self.redraw()

    def _blocks(self) -> list[Block]:
        from ciaotui.review.stats import gather
        from ciaotui.review.tells import stats_blocks

        stats = gather(
            [self._folder] * self._folder.is_dir(), lambda done: setattr(self, "_done", done)
        )
        skipped = [Heading("Skipped"), *paragraphs(stats.skipped.values())] if stats.skipped else []
        return stats_blocks(stats) + skipped

    def paint(self, width: int, height: int) -> list[Line]:
        if self._done is None:
            return super().paint(width, height)
        return centred([line("Reading the saved games"), progress(self._done)], width, height)
