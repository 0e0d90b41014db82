"""Before the first game: the invitation, who has come, and the host's choices."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from ciaotui.art.boxes import Area, middled, wrapped
from ciaotui.art.figures import side_by_side
from ciaotui.art.qr import qr_code
from ciaotui.art.welcome import on_the_ladder
from ciaotui.base.language import Phrase, tr
from ciaotui.base.lines import Line, fit, width_of
from ciaotui.table.prompts.prompt import Kind, Role
from ciaotui.table.prompts.prompter import Prompter
from ciaotui.tui.table.invitation import in_words, link_of
from ciaotui.tui.table.stage import Stage
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.menu import Menu
from ciaotui.tui.widgets.words import Words, content_of

_MENU_WIDTH = 34
_ABOUT_SEATS = Phrase("The left and right arrows change a value. Enter chooses.")
_ABOUT_GUESTS = Phrase(
    "Friends scan the code, open the link, or run the ssh line; their ssh shows"
    " the host key the first time, and it should match. The host's machine holds"
    " every roll."
)


class LobbyScreen(Stage):
    def __init__(self, prompter: Prompter) -> None:
        super().__init__(prompter)
        self.about = _ABOUT_GUESTS if self.snapshot.is_hosted else _ABOUT_SEATS

    def body(self) -> ComposeResult:
        with Horizontal(id="lobby"):
            yield Drawing(id="code")
            with Vertical(id="beside-code"):
                with Vertical(id="seats", classes="card"):
                    yield Drawing(self._paint_figures, id="figures")
                    yield Words(id="company")
                    yield Menu()
                yield Drawing(
                    lambda area: on_the_ladder(self.snapshot.players, area), id="arrivals"
                )
        yield Drawing(id="directions")

    def _paint_figures(self, area: Area) -> list[Line]:
        return side_by_side(self.words, area) if self.snapshot.seats else []

    def is_over(self) -> bool:
        return self.prompt.kind is not Kind.LOBBY

    def show(self) -> None:
        prompt = self.prompt
        if self.snapshot.is_hosted:
            self._show_invitation()
        self.query_one("#arrivals" if self.snapshot.is_hosted else "#figures", Drawing).show()
        self.query_one("#seats").border_title = content_of(prompt.title)
        company = self.query_one("#company", Words)
        company.display = bool(prompt.lines)
        company.say([*prompt.lines, ""])
        choices = prompt.with_role(Role.MAIN)
        if not self.snapshot.host:
            choices += prompt.with_role(Role.SIDE)
        self.query_one(Menu).show(self.menu_items(choices))

    def _show_invitation(self) -> None:
        width, height = self.app.size
        code: list[Line] = []
        if link := link_of(self.snapshot):
            rows = height - 1 - len(wrapped([link], width))
            code = qr_code(link, rows, width - _MENU_WIDTH, only_ascii=self.base_app.only_ascii)
        text = in_words(self.snapshot, width, min(5, height - 1 - len(code)))
        if link and not code:
            text.append(fit(tr("Tab shows the invitation."), width, "^"))
        picture = self.query_one("#code", Drawing)
        picture.styles.width = width_of(code[0]) + 1 if code else 0
        picture.show(lambda area: middled(code, area.height))
        directions = self.query_one("#directions", Drawing)
        directions.styles.height = len(text)
        directions.show(lambda area: text)
