"""Players' records and habits."""

from pathlib import Path
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from ciaotui.base.blocks import Block, Heading, paragraphs
from ciaotui.base.language import N_, Phrase, tr
from ciaotui.base.threads import Progress, in_thread
from ciaotui.coach.debrief import Debrief, MissionStore
from ciaotui.coach.findings import Assessment
from ciaotui.features.records.stats import Stats, gather
from ciaotui.features.records.words import disputes, stats_blocks
from ciaotui.rules.players import name_key, typed_name
from ciaotui.tui.evidence import TellsScreen
from ciaotui.tui.local import LocalApp
from ciaotui.tui.modals.ask import Ask
from ciaotui.tui.modals.choose import Choose, confirm
from ciaotui.tui.modals.working import ProgressView
from ciaotui.tui.widgets.report import Report
from ciaotui.tui.widgets.screen import BaseScreen, Bindings


class RecordsScreen(BaseScreen[None]):
    BINDINGS: ClassVar[Bindings] = [
        Binding("e", "evidence", N_("evidence")),
        Binding("n", "rename", N_("rename or join")),
        Binding("u", "undo", N_("undo a renaming")),
    ]
    about = Phrase(
        "From your finished games. A tell is named only if chance would hardly explain it."
    )

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._people: dict[str, Assessment] = {}
        self._logged_names: list[str] = []
        self._report = Report(classes="card")
        self._report.border_title = tr("Records")

    def body(self) -> ComposeResult:
        yield ProgressView(tr("Reading the saved games"))
        yield self._report

    def on_mount(self) -> None:
        self._read()

    @work(exclusive=True, group="read")
    async def _read(self) -> None:
        bar = self.query_one(ProgressView)
        bar.display = True
        self._report.display = False
        self._people = {}  # They may have other names by now.
        self._logged_names = []
        self.show_keys()
        stats, blocks = await in_thread(lambda: self._gather(bar.note))
        self._people = {each.name: each.assessment for each in stats.records if not each.bot}
        self._logged_names = list(stats.logged_names.values())
        self._report.show(blocks)
        bar.display = False
        self._report.display = True
        self._report.focus()
        self.show_keys()

    def _gather(self, progress: Progress) -> tuple[Stats, list[Block]]:
        folders = [self._folder] if self._folder.is_dir() else []
        stats = gather(folders, progress, self.base_app.settings.aliases)
        blocks = stats_blocks(stats, progress)
        if skipped := [*stats.skipped.values(), *disputes(stats)]:
            blocks += [Heading(tr("Skipped")), *paragraphs(skipped)]
        return stats, blocks

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "undo":
            return bool(self._renamed)
        return bool(self._people) or action not in ("rename", "evidence")

    @property
    def _renamed(self) -> list[str]:
        return list(filter(self.base_app.settings.is_renamed, self._logged_names))

    @work
    async def action_evidence(self) -> None:
        people = self._people
        names = {name: name for name in people}
        name = next(iter(names), None)
        if len(names) > 1:
            name = await self.app.push_screen_wait(Choose(tr("Evidence"), [], names))
        if name:
            store = MissionStore(name, self.base_app.settings.aliases)
            debrief = await in_thread(lambda: Debrief.in_full(people[name], store))
            debrief.note_shown()
            await self.app.push_screen_wait(TellsScreen(debrief, debrief.set_mission_aside))
            self._read()

    @work
    async def action_undo(self) -> None:
        names = {name: name for name in self._renamed}
        question = Choose(tr("Rename"), [tr("Who gets their own record back?")], names)
        if old := await self.app.push_screen_wait(question):
            self.base_app.change_by(lambda now: now.after_undoing(old))
            self._read()

    @work
    async def action_rename(self) -> None:
        people = {name: name for name in self._people}
        old = await self.app.push_screen_wait(Choose(tr("Rename"), [tr("Whose records?")], people))
        if not old:
            return
        question = tr("To which name? Someone else's joins the two records. No log is changed.")

        def checked(typed: str) -> str:
            name = typed_name(typed)
            self.base_app.settings.check_renaming(old, name)
            return name

        new = await self.app.push_screen_wait(Ask(tr("Rename"), question, checked, old))
        if not new:
            return
        joins = any(name_key(name) == name_key(new) for name in self._people if name != old)
        if joins:
            fact = tr("{old} and {new} both have games.", old=old, new=new)
            agreement = confirm(tr("Rename"), [fact], tr("They are one person"))
            if not await self.app.push_screen_wait(agreement):
                return
        self.base_app.change_by(lambda now: now.after_renaming(old, new, joins=joins))
        self._read()


async def open_records(app: LocalApp) -> None:
    await app.push_screen_wait(RecordsScreen(app.folder))
