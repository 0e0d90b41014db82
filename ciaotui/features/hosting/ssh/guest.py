"""A guest's app. It holds only a connection, so none of it leads to the host's files."""

from collections.abc import Sequence

from ciaotui.base.feature import Feature
from ciaotui.features.hosting import limits
from ciaotui.features.hosting.ssh.driver import Wire
from ciaotui.settings import Settings
from ciaotui.table.connection import Connection
from ciaotui.table.prompts.prompt import Medium, ScreenState
from ciaotui.table.prompts.prompter import Prompter
from ciaotui.tui.app import CiaoApp
from ciaotui.tui.internals import serve_elsewhere
from ciaotui.tui.sitting import attend


class GuestApp(CiaoApp):
    def __init__(
        self,
        connection: Connection,
        wire: Wire,
        features: Sequence[Feature],
        *,
        colours: int,
        only_ascii: bool,
    ) -> None:
        super().__init__(
            Settings(), features, only_ascii=only_ascii, colours=colours, driver=wire.driver()
        )
        serve_elsewhere(self)
        self._prompter = Prompter(connection, ScreenState(Medium.FULL_SCREEN))
        self._wire = wire

    @property
    def is_asking_name(self) -> bool:
        return self._prompter.look().topmost.id == "join"

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _: self._wire.keys.charge(limits.HEAVY))
        self.run_worker(self._stay())

    async def _stay(self) -> None:
        await attend(self, self._prompter)
        self.exit()
