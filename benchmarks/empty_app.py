"""The floor for our screens: a Textual app that only shows the last key."""

from textual.app import App
from textual.widgets import Static


class Empty(App):
    def compose(self):
        yield Static("Ready")

    def on_key(self, event):
        self.query_one(Static).update(event.key)


Empty().run()
