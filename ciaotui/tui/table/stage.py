"""What the lobby, the table and the ending share: each follows its prompter."""

from typing import ClassVar

from textual import work
from textual.message import Message

from ciaotui.base.language import catalogue
from ciaotui.table.commands import Refusal, SetPace
from ciaotui.table.prompts.prompt import FollowUp, Kind, Prompt, Show, ShowTells
from ciaotui.table.prompts.prompter import Prompter
from ciaotui.table.snapshot import Snapshot
from ciaotui.tui.modals.preferences import Preferences
from ciaotui.tui.table.choosing import Choosing
from ciaotui.tui.table.overlay import Overlay
from ciaotui.tui.widgets.screen import HELP, BaseScreen, Bindings
from ciaotui.wording import Wording


def _overlay_class(kind: Kind) -> type[Overlay]:
    """They are imported when one is first needed, so that the table waits for none."""
    from ciaotui.tui.table.dialogs import BY_KIND

    return BY_KIND[kind]


class Stage(Choosing, BaseScreen[None], inherit_bindings=False):
    BINDINGS: ClassVar[Bindings] = [HELP]

    class Changed(Message, bubble=False):
        pass

    def __init__(self, prompter: Prompter) -> None:
        super().__init__()
        self.prompter = prompter
        self.prompt = prompter.look()
        self.words = Wording(self.snapshot.players)
        self.rules = self.snapshot.rules_in_force
        self._overlay: Overlay | None = None
        self._is_behind = False
        self._keys_shown: object = None
        self.set_class(self.snapshot.is_hosted, "-hosted", update=False)

    @property
    def snapshot(self) -> Snapshot:
        return self.prompter.snapshot

    def is_over(self) -> bool:
        """Whether the table has moved past what this screen is for."""
        raise NotImplementedError

    def show(self) -> None:
        """Bring every part up to date with the prompt."""
        raise NotImplementedError

    def on_mount(self) -> None:
        self.prompter.connection.listen(self._note_change)
        self.follow()

    def _note_change(self) -> None:
        # The room calls from whichever app made the move, so this screen only leaves itself a note.
        if not self._is_behind:
            self._is_behind = self.post_message(self.Changed())

    def on_stage_changed(self) -> None:
        if self._is_behind:
            self.follow()

    def resized(self) -> None:
        self.follow()

    def follow(self) -> None:
        self._is_behind = False
        if self not in self.app.screen_stack:
            return
        players = self.snapshot.players
        prompt = self.prompt = self.prompter.look()
        self.rules = self.snapshot.rules_in_force
        if self.snapshot.players != players or self.words.language is not catalogue():
            self.words = Wording(self.snapshot.players)
        if self.snapshot.farewell or self.is_over():
            self.base_app.return_to(self)
            self.finish()
            return
        self.show()
        keys = self.prompt.title, [(choice.id, choice.label) for choice in self.prompt.choices]
        if keys != self._keys_shown:
            self._keys_shown = keys
            self.show_keys()
        self._show_overlay(prompt.dialog)

    def _show_overlay(self, prompt: Prompt | None) -> None:
        if self._overlay and prompt and self._overlay.prompt.id == prompt.id:
            self._overlay.show(prompt, self.snapshot)
            return
        if self._overlay:
            self.base_app.return_to(self)
            self._overlay = None
        if prompt:
            self._overlay = _overlay_class(prompt.kind)(prompt, self.snapshot, self.send_choice)
            self.app.push_screen(self._overlay)

    def choose(self, choice_id: str, text: str = "") -> None:
        self.send_choice(self.prompt.id, choice_id, text)

    def send_choice(self, prompt_id: str, choice_id: str, text: str) -> FollowUp | None:
        outcome = self.prompter.choose(prompt_id, choice_id, text)
        self.follow()
        if isinstance(self.app.screen, BaseScreen):
            self.app.screen.notice = str(outcome.reason) if isinstance(outcome, Refusal) else ""
        if isinstance(outcome, Show | ShowTells):
            self.present(outcome)
        return outcome

    def present(self, shown: Show | ShowTells) -> None:
        if shown is Show.RULES:
            self.call_later(self.app.run_action, "help")
        elif shown is Show.SETTINGS:
            self._open_settings()

    @work
    async def _open_settings(self) -> None:

        await self.app.push_screen_wait(Preferences())
        self.follow()
        if self.snapshot.keyboard:
            settings = self.base_app.settings
            self.prompter.connection.send(SetPace(settings.pace, settings.chatter))
