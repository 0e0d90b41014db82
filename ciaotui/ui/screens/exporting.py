"""The export page."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ciaotui.errors import CiaoError, UsageError
from ciaotui.export.files import FORMATS, Exists, export
from ciaotui.folders import typed_path
from ciaotui.lines import Part
from ciaotui.record.saves import file_stem
from ciaotui.rules.game import Game
from ciaotui.text import printable
from ciaotui.threads import in_thread
from ciaotui.ui.screens.dialogs import Ask, Choose, MenuPage, complaint
from ciaotui.ui.widgets.lists import Item, cycled


class Exporting(MenuPage):
    heading = "Export"

    def __init__(self, game: Game, source: Path | None) -> None:
        super().__init__()
        self._game, self._source = game, source
        self._suffix, self._stem = ".html", ""
        self._options = {"public": False, "anonymize": False}
        self._status = ""

    @property
    def _out(self) -> Path:
        usual = "ciao-ciao" if self._options["anonymize"] else file_stem(self._game.start)
        return typed_path((self._stem or usual) + self._suffix)

    def text(self) -> Sequence[Part]:
        return [self._status] * bool(self._status)

    def items(self) -> list[Item]:
        what = f"{FORMATS[self._suffix][0].upper()}{FORMATS[self._suffix][1:]}."
        return [
            Item("Write the file", self._export, note=what),
            Item("Format", value=self._suffix, change=self._change_format, note=what),
            Item("File", self._rename, value=printable(self._out), note="Enter changes the name."),
            self._switch("public", "Hide unseen rolls", "Keep only the rolls that the table saw."),
            self._switch("anonymize", "Hide names", "Take out names and times."),
        ]

    def _switch(self, option: str, label: str, note: str) -> Item:
        is_on = self._options[option]
        return Item(
            label,
            None,
            "",
            "yes" if is_on else "no",
            lambda _: self._options.update({option: not is_on}),
            note,
        )

    def _change_format(self, step: int) -> None:
        self._suffix = cycled(list(FORMATS), self._suffix, step)

    def _rename(self) -> None:
        def accept(typed: str) -> None:
            if not typed:
                raise UsageError("Type a file name.")
            suffix = Path(typed).suffix
            if suffix.lower() in FORMATS:
                typed, self._suffix = typed.removesuffix(suffix), suffix.lower()
            self._stem = typed

        self.shell.open(Ask("Export", "To which file?", accept, str(self._out)))

    def _export(self, *, force: bool = False) -> None:
        if self._status:
            return
        out, options = self._out.absolute(), self._options
        work = partial(
            export,
            self._game,
            out,
            source=self._source,
            force=force,
            public=options["public"],
            anonymize=options["anonymize"],
        )

        async def write() -> None:
            try:
                await in_thread(work)
            except Exists:
                choices = [Item("Keep it"), Item("Replace it", partial(self._export, force=True))]
                self.shell.open(Choose("Export", [f"{printable(out)} exists already."], choices))
            except CiaoError as error:
                self.shell.open(complaint(error))
            else:
                self.shell.swap(Choose("Exported", [f"Wrote {printable(out)}"]))
            self._status = ""

        self._status = "Writing…"
        self.run_worker(write())
