"""What if: the other answers and claims of one turn, and playing on from one of them."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from ciaotui.art.boxes import Area, blank, box, inside, wrapped
from ciaotui.art.ladder import ladder
from ciaotui.art.scene import Scene
from ciaotui.base.language import N_, Phrase, tr
from ciaotui.base.lines import Line, Span, beside, joined, line, plain, sentence, width_of
from ciaotui.coach import what_if_words as says
from ciaotui.coach.what_if import WhatIf, what_ifs
from ciaotui.coach.what_if_words import Weighing
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.view import SeenTurn
from ciaotui.tui.local import LocalApp, attempt
from ciaotui.tui.modals.choose import Choose
from ciaotui.tui.sitting import factory_of, sit_at
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.screen import BaseScreen, Bindings
from ciaotui.wording import Wording

_VERDICT_ROWS = 2
_OUTCOME_ROWS = 2
_LEAST_BOARD = Area(28, 5)


class WhatIfScreen(BaseScreen[None]):
    BINDINGS: ClassVar[Bindings] = [
        Binding("right,down", "step(1)", N_("choose"), key_display="←→"),
        Binding("up,left", "step(-1)"),
        *(Binding(str(at + 1), f"pick({at})") for at in range(9)),
        Binding("f", "figures", N_("figures")),
        Binding("p", "play_on", N_("play on")),
        Binding("w,q", "leave"),
    ]
    about = Phrase(
        "A what-if changes one choice, and leaves the roll and the other choices as they were."
        " The chances are hindsight, and the verdict is not. Nothing is saved unless you play on."
    )

    def __init__(self, game: Game, turn: Turn, *, is_over: bool, seat: int | None = None) -> None:
        """`turn` has only what may be known of it. It opens on a choice of `seat`, if given."""
        super().__init__()
        self.rules = game.rules
        self.turn = turn
        self._game = game
        self._is_over = is_over
        self._seat = seat
        self._words = Wording(game.start.players)
        self._what_ifs = what_ifs(turn)
        people = (at for at, each in enumerate(self._what_ifs) if not turn.bots[each.seat])
        self._at = next(people, 0)
        self._has_picked = False
        self._shows_figures = False
        self._weighing: Weighing | None = None
        self._drawing = Drawing(self._paint)

    @property
    def _what_if(self) -> WhatIf:
        return self._what_ifs[self._at]

    def body(self) -> ComposeResult:
        yield self._drawing

    def fill_in(self, weighing: Weighing) -> None:
        """If someone made a mistake in this turn, the better choice is the one to see first."""
        self._weighing = weighing
        if self._is_over and not self._has_picked:
            better = weighing.better_choice(self._what_ifs, self._seat)
            self._at = self._at if better is None else better
        self._drawing.show()

    def _choices(self, width: int) -> list[Line]:
        """Unlike words, a choice is never broken across two rows."""
        rows: list[Line] = [[]]
        for at, each in enumerate(self._what_ifs):
            label = line(f" {at + 1} ", says.label(each.seat, each.choice, self._words), " ")
            if at == self._at:
                label = [Span(f"▶{plain(label)[1:]}", "accent chip")]
            if rows[-1] and width_of(rows[-1]) + width_of(label) > width:
                rows.append([])
            rows[-1] += line(label, action=f"pick({at})")
        return rows

    def _column(self, title: Line, case: SeenTurn, area: Area) -> list[Line]:
        seat = self._what_if.seat
        text = wrapped([says.outcome(case, seat, self._words)], area.width - 2)
        text += blank(_OUTCOME_ROWS - len(text))
        if self._weighing:
            shift = Span(self._weighing.shift(case, seat), "bold")
            text += wrapped(
                [line(says.chance_label(seat, self._words), ": ", shift)], area.width - 2
            )
        else:
            text.append([])
        room = Area(area.width - 2, area.height - 2 - len(text), area.flat)
        has_board = room.width >= _LEAST_BOARD.width and room.height >= _LEAST_BOARD.height
        board = ladder(Scene(case.after), self._words, room) if has_board else []
        return box([*board, *text], area, title, padding=0)

    def _columns(self, area: Area) -> list[Line]:
        what_if = self._what_if
        label = says.label(what_if.seat, what_if.choice, self._words)
        sides = [(sentence("Instead: {choice}", choice=label), what_if.cases[0])]
        if len(what_if.cases) > 1:
            sides = [(line(says.supposing(case)), case) for case in what_if.cases]
        if self._is_over:
            real = says.label(what_if.seat, what_if.instead_of, self._words)
            sides.insert(0, (joined([tr("It happened:"), real]), self.turn.seen()))
        room = area._replace(width=area.width // len(sides))
        return beside(*((self._column(title, case, room), room.width) for title, case in sides))

    def _verdict(self) -> Line:
        if not self._is_over:
            return line(tr("The verdict comes once the turn is over."), style="dim")
        if not self._weighing:
            return line(tr("Weighing every decision…"), style="dim")
        told = says.figures if self._shows_figures else says.verdict
        return told(self._what_if, self._weighing, self._words)

    def _paint(self, area: Area) -> list[Line]:
        if self.is_tiny or area.width < 40 or area.height < 12:
            return []
        heading = joined([says.heading(self.turn, self._words), Span(tr("What if…"), "accent")])
        top = [line(" ", heading), *self._choices(area.width)]
        verdict = wrapped([self._verdict()], inside(area).width)
        height = max(_VERDICT_ROWS, len(verdict)) + 2
        return [
            *top,
            *self._columns(area._replace(height=area.height - len(top) - height)),
            *box(verdict, area._replace(height=height), tr("Verdict"), style="accent"),
        ]

    def action_figures(self) -> None:
        self._shows_figures = not self._shows_figures
        self._drawing.show()

    def action_pick(self, at: int) -> None:
        self._has_picked = True
        self._at = min(at, len(self._what_ifs) - 1)
        self._drawing.show()
        self.show_keys()

    def action_step(self, step: int) -> None:
        self.action_pick((self._at + step) % len(self._what_ifs))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        [case, *others] = self._what_if.cases
        can_go_on = self.base_app.has_files and not others and not case.after.winners()
        return action != "play_on" or can_go_on

    @work
    async def action_play_on(self) -> None:
        what_if = self._what_if
        after = what_if.cases[0].after
        chooser_first = sorted(after.seats, key=lambda seat: seat != what_if.seat)
        seats = {self._words.names[seat]: seat for seat in chooser_first if not after.is_out(seat)}
        question = [tr("Which seat is yours? Bots take the others.")]
        seat = await self.app.push_screen_wait(Choose(tr("Play on from here"), question, seats))
        if seat is not None:
            attempt(self, self._play_on, seat)

    async def _play_on(self, app: LocalApp, seat: int) -> None:
        self.finish()
        case = self._what_if.cases[0]
        await sit_at(app, factory_of(app).fork(self._game, case, seat))
