"""A club's front page: one member's games."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import Vertical

from ciaotui.art.welcome import title
from ciaotui.base.language import Phrase
from ciaotui.base.lines import Span, fit, line, width_of
from ciaotui.coach.histories import Histories
from ciaotui.table.prompts.prompt import Kind, Role, Show, ShowTells
from ciaotui.tui.table.stage import Stage
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.menu import Menu
from ciaotui.tui.widgets.words import Words, content_of


class FrontPageScreen(Stage):
    about = Phrase(
        "Your games at this club, those that wait for you first. They wait while you are away."
    )

    def body(self) -> ComposeResult:
        yield Drawing(lambda area: title(area, "", only_ascii=self.base_app.only_ascii), id="title")
        with Vertical(id="front-page", classes="card"):
            yield Words(id="company")
            yield Menu()

    def is_over(self) -> bool:
        return self.prompt.kind is not Kind.FRONT_PAGE

    def show(self) -> None:
        self.query_one("#front-page").border_title = content_of(self.prompt.title)
        news = self.query_one("#company", Words)
        news.display = bool(self.prompt.lines)
        news.say([*self.prompt.lines, ""])
        choices = self.prompt.with_role(Role.MAIN, Role.ONWARD)
        width = max((width_of(line(each.heading)) for each in choices), default=0)
        rows = [
            replace(each, label=line(fit(Span(each.heading, "heading"), width), " ", each.label))
            for each in choices
        ]
        self.query_one(Menu).show(self.menu_items(rows))

    def present(self, shown: Show | ShowTells) -> None:
        if shown is not Show.REPLAY:
            super().present(shown)
            return
        game = self.snapshot.finished_games[-1]
        self.app.push_screen(
            self.base_app.replay_screen(game, histories=lambda: Histories(game, ()))
        )
