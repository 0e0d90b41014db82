"""The app with its help, for the host and for guests alike."""

from ciaotui.tui.base_app import BaseApp
from ciaotui.tui.widgets.screen import BaseScreen


class CiaoApp(BaseApp):
    def action_help(self) -> None:
        from ciaotui.tui.modals.reading import help_on

        if isinstance(self.screen, BaseScreen):
            self.push_screen(help_on(self.screen))
