"""The export dialog, and what follows it."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from textual import work

from ciaotui.base.errors import UsageError
from ciaotui.base.folders import typed_path
from ciaotui.base.language import Phrase, tr, tr_in, tr_n
from ciaotui.base.text import printable, turn_range
from ciaotui.export.files import FORMATS, WHOLE_GAMES, Exists, ExportOptions, caveats, export
from ciaotui.log.saves import file_stem
from ciaotui.rules.game import Game
from ciaotui.table.prompts.terms import cycled
from ciaotui.tui.base_app import BaseApp
from ciaotui.tui.modals.ask import Ask
from ciaotui.tui.modals.choose import confirm, notice
from ciaotui.tui.modals.form import Form
from ciaotui.tui.modals.working import with_progress
from ciaotui.tui.widgets.menu import Item


class Moment(NamedTuple):
    """The turn under the replay's cursor."""

    turn: int
    suffix: str | None = None
    """The format to share it in. Without one, the whole game is offered first."""


class ExportForm(Form[ExportOptions]):
    heading = Phrase("Export")

    def __init__(self, game: Game, moment: Moment) -> None:
        super().__init__()
        self._game = game
        self._here = moment.turn, moment.turn
        self._suffix = moment.suffix or ".html"
        self._stem = ""
        self._turns: tuple[int, int] | None = self._here if moment.suffix else None
        self._switches = {"public": False, "anonymize": False}

    @property
    def _options(self) -> ExportOptions:
        usual = "ciao-ciao" if self._switches["anonymize"] else file_stem(self._game.start)
        at = self._here[0] if self._suffix == ".html" and self._turns == self._here else None
        turns = None if self._suffix in WHOLE_GAMES else self._turns
        if at or turns == self._here:
            usual += f"-turn-{self._here[0]}"
        return ExportOptions(
            typed_path((self._stem or usual) + self._suffix),
            turns=turns,
            at=at,
            public=self._switches["public"],
            anonymize=self._switches["anonymize"],
        )

    def items(self) -> list[Item]:
        options = self._options
        what = FORMATS[self._suffix]
        return [
            Item(tr("Write the file"), lambda: self.finish(self._options), note=what),
            Item(tr("Format"), value=self._suffix, change=self._change_format, note=what),
            Item(
                tr("File"),
                self._rename,
                value=printable(options.out),
                note=tr("Enter changes the name."),
            ),
            Item(
                tr("Turns"),
                self._pick_turns,
                value=_turns_in_brief(options),
                change=self._toggle_turn if self._here[0] else None,
                note=tr("A page can open on one turn. A GIF, a report or a sheet can have a few."),
            ),
            self._switch(
                "public", tr("Hide unseen rolls"), tr("Keep only the rolls that the table saw.")
            ),
            self._switch("anonymize", tr("Hide names"), tr("Take out names and times.")),
        ]

    def _switch(self, option: str, label: str, note: str) -> Item:
        def flip(step: int) -> None:
            self._switches[option] = not self._switches[option]

        return Item(
            label, value=tr("yes") if self._switches[option] else tr("no"), change=flip, note=note
        )

    def _toggle_turn(self, step: int) -> None:
        self._turns = None if self._turns else self._here

    def _change_format(self, step: int) -> None:
        self._suffix = cycled(list(FORMATS), self._suffix, step)

    @work
    async def _rename(self) -> None:
        def named(typed: str) -> str:
            if not typed:
                raise UsageError(tr("Type a file name."))
            return typed

        ask = Ask(tr("Export"), tr("To which file?"), named, str(self._options.out))
        if typed := await self.app.push_screen_wait(ask):
            suffix = Path(typed).suffix
            if suffix.lower() in FORMATS:
                self._suffix = suffix.lower()
                typed = typed.removesuffix(suffix)
            self._stem = typed
            self.show_items()

    @work
    async def _pick_turns(self) -> None:
        count = len(self._game.turns)

        def within_the_game(typed: str) -> tuple[int, int]:
            first, last = turn_range(typed) if typed else (1, count)
            if last > count:
                raise UsageError(
                    tr_n("The game has {count} turn.", "The game has {count} turns.", count)
                )
            return first, last

        ask = Ask(
            tr("Export"), tr("Which turns? For example, 1-{count}.", count=count), within_the_game
        )
        if turns := await self.app.push_screen_wait(ask):
            self._turns = None if turns == (1, count) else turns
            if self._turns not in (None, self._here) and self._suffix in WHOLE_GAMES:
                self._suffix = ".gif"
            self.show_items()


def _turns_in_brief(options: ExportOptions) -> str:
    if options.at:
        return tr("all, opening on {number}", number=options.at)
    if not options.turns:
        return tr_in("turns", "all")
    first, last = options.turns
    return str(first) if first == last else f"{first}-{last}"


async def export_with_dialogs(
    base_app: BaseApp, game: Game, source: Path | None, moment: Moment | None = None
) -> None:
    options = await base_app.push_screen_wait(ExportForm(game, moment or Moment(0)))
    if not options:
        return
    name = printable(options.out.absolute())
    try:
        done = await with_progress(base_app, tr("Writing"), partial(export, game, options, source))
    except Exists:
        question = confirm(
            tr("Export"), [tr("{name} exists already.", name=name)], tr("Replace it"), tr("Keep it")
        )
        if not await base_app.push_screen_wait(question):
            return
        options = replace(options, force=True)
        done = await with_progress(base_app, tr("Writing"), partial(export, game, options, source))
    if done:
        told = [tr("Wrote {name}", name=name), *caveats(options.out)]
        await base_app.push_screen_wait(notice(tr("Exported"), told))
