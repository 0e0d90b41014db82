"""What if: the other answers and claims of one turn, and playing on from one of them."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from ciaotui.art.board import ladder_with_scores
from ciaotui.art.boxes import Area, box, inside, wrapped
from ciaotui.art.scene import Scene
from ciaotui.auditing.wording import Wording
from ciaotui.base.language import N_, Phrase, tr
from ciaotui.base.lines import Line, Span, beside, fit, joined, line
from ciaotui.coach.what_if import label, supposing, told, what_ifs
from ciaotui.rules.game import Game, Turn
from ciaotui.solver.outlook import Outlook
from ciaotui.tui.local import LocalApp, attempt
from ciaotui.tui.modals.choose import Choose
from ciaotui.tui.sitting import factory_of, sit_at
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.screen import BaseScreen, Bindings

_TEXT_ROWS = 6


class WhatIfScreen(BaseScreen[None]):
    BINDINGS: ClassVar[Bindings] = [
        Binding("down,right", "step(1)", N_("choose"), key_display="↑↓"),
        Binding("up,left", "step(-1)"),
        *(Binding(str(at + 1), f"pick({at})") for at in range(9)),
        Binding("p", "play_on", N_("play on")),
        Binding("w,q", "leave"),
    ]
    about = Phrase(
        "Each line changes one choice, and leaves the roll and the other choices as they were."
        " Nothing is saved unless you play on."
    )

    def __init__(self, game: Game, turn: Turn) -> None:
        """`turn` has only what may be known of it."""
        super().__init__()
        self.rules = game.rules
        self.turn = turn
        self._game = game
        self._words = Wording(game.start.players)
        self._what_ifs = what_ifs(turn)
        people = (at for at, each in enumerate(self._what_ifs) if not turn.bots[each.seat])
        self._at = next(people, 0)
        self._outlook: Outlook | None = None
        self._drawing = Drawing(self._paint)

    def body(self) -> ComposeResult:
        yield self._drawing

    def fill_in(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._drawing.show()

    def _choices(self, width: int) -> list[Line]:
        rows = []
        for at, each in enumerate(self._what_ifs):
            outcome = (
                self._words.consequences(each.cases[0])
                if len(each.cases) == 1
                else line(tr("It depends on the roll."))
            )
            mark = Span("▶" if at == self._at else " ", "accent")
            row = line(mark, Span(f"{at + 1} ", "key"), label(each, self._words), ": ", outcome)
            rows.append(
                line(
                    fit(row, width),
                    style="on-select" if at == self._at else "",
                    action=f"pick({at})",
                )
            )
        return rows

    def _boards(self, area: Area) -> list[Line]:
        cases = self._what_ifs[self._at].cases
        width = area.width // len(cases)
        columns = []
        for case in cases:
            scene = Scene(case.after)
            title = [line(supposing(case))] if len(cases) > 1 else []
            room = Area(width - len(title), area.height - len(title), area.flat)
            columns.append(([*title, *ladder_with_scores(scene, self._words, room)], width))
        return beside(*columns)

    def _paint(self, area: Area) -> list[Line]:
        if self.is_tiny or area.width < 40 or area.height < 12:
            return []
        width = inside(area).width
        text = wrapped(told(self._what_ifs[self._at], self.turn, self._outlook, self._words), width)
        text_rows = max(len(text), _TEXT_ROWS)
        choices = self._choices(width)
        room = max(1, area.height - text_rows - 3 - 6)
        first = max(0, min(self._at - room // 2, len(choices) - room))
        rows = [*choices[first : first + room], [], *text]
        height = min(room, len(choices)) + text_rows + 3
        real = self._words.claim(self.turn.seat, self.turn.claim, self.turn.roll)
        title = joined([tr("Turn {number}.", number=self.turn.number), real, tr("What if…")])
        return [
            *self._boards(area._replace(height=area.height - height)),
            *box(rows, area._replace(height=height), title, style="accent"),
        ]

    def action_pick(self, at: int) -> None:
        self._at = min(at, len(self._what_ifs) - 1)
        self._drawing.show()
        self.show_keys()

    def action_step(self, step: int) -> None:
        self.action_pick((self._at + step) % len(self._what_ifs))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        [case, *others] = self._what_ifs[self._at].cases
        can_go_on = self.base_app.has_files and not others and not case.after.winners()
        return action != "play_on" or can_go_on

    @work
    async def action_play_on(self) -> None:
        what_if = self._what_ifs[self._at]
        after = what_if.cases[0].after
        chooser_first = sorted(after.seats, key=lambda seat: seat != what_if.seat)
        seats = {self._words.names[seat]: seat for seat in chooser_first if not after.is_out(seat)}
        question = [tr("Which seat is yours? Bots take the others.")]
        seat = await self.app.push_screen_wait(Choose(tr("Play on from here"), question, seats))
        if seat is not None:
            attempt(self, self._play_on, seat)

    async def _play_on(self, app: LocalApp, seat: int) -> None:
        self.finish()
        case = self._what_ifs[self._at].cases[0]
        await sit_at(app, factory_of(app).fork(self._game, case, seat))
