"""The day's puzzles, and then practice from one's own games."""

from argparse import Namespace
from datetime import date
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from ciaotui.art.boxes import Area, box, button, inside, middled, wrapped
from ciaotui.art.die import beside_die
from ciaotui.art.scene import Scene
from ciaotui.base.language import N_, Phrase, tr, tr_n
from ciaotui.base.lines import Line, Part, Span, joined, line
from ciaotui.coach.advice import figures, label
from ciaotui.features.puzzles import streak
from ciaotui.features.puzzles import words as says
from ciaotui.features.puzzles.daily import Puzzle, of_the_day
from ciaotui.features.puzzles.practice import practice
from ciaotui.rules.options import NUMBERS, Rules
from ciaotui.tui.local import FirstScreen, LocalApp
from ciaotui.tui.modals.copying import Copying
from ciaotui.tui.modals.working import with_progress
from ciaotui.tui.widgets.board import BoardView
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.screen import BaseScreen, Bindings


class PuzzleScreen(BaseScreen[None]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        Binding("1", "choose(1)", N_("say it"), key_display="1-4"),
        *(Binding(str(n), f"choose({n})") for n in NUMBERS[1:]),
        Binding("x,0", "choose('X')", N_("show the X")),
        Binding("b,left", "choose('believe')", N_("believe")),
        Binding("d,right", "choose('doubt')", N_("doubt")),
        Binding("enter,space", "go_on", N_("go on")),
        Binding("f", "figures", N_("figures")),
        Binding("s", "share", N_("share")),
        Binding("p", "practise", N_("practise")),
    ]
    about = Phrase(
        "Against this rival, one choice adds at least 5% more to your chance to win than any other."
    )
    guards_input = True

    def __init__(self, attempt: streak.Attempt, puzzles: list[Puzzle], folder: Path) -> None:
        super().__init__()
        self.rules = Rules()
        self._attempt = attempt
        self._folder = folder
        self._puzzles = puzzles
        self._is_practice = False
        self._at = len(self._attempt.marks)
        self._chosen: int | None = None
        self._shows_figures = False

    @property
    def _is_done(self) -> bool:
        return self._at >= len(self._puzzles)

    @property
    def _puzzle(self) -> Puzzle:
        return self._puzzles[min(self._at, len(self._puzzles) - 1)]

    def body(self) -> ComposeResult:
        yield BoardView()
        yield Drawing(self._paint, id="puzzle")

    def on_mount(self) -> None:
        self._show()

    def _show(self) -> None:
        dilemma = self._puzzle.dilemma
        claims = (dilemma.claim,) if dilemma.claim else NUMBERS
        scene = Scene(dilemma.board, dilemma.board.mover, claims)
        self.query_one(BoardView).show_scene(scene, says.wording_for(dilemma, self._puzzle.rival))
        self.query_one("#puzzle", Drawing).show()
        self.base_app.input_filter.renew()
        self.show_keys()

    def _squares(self) -> Line:
        marks = [
            Span("■", "wrongly_doubted") if right else Span("×", "caught")
            for right in self._attempt.marks
        ]
        return joined([*marks, *[Span("□", "dim")] * (streak.A_DAY - len(marks))])

    def _paint(self, area: Area) -> list[Line]:
        room = inside(area)
        if self._is_done:
            rows = middled(wrapped(self._result(), room.width), room.height)
            return box(rows, area, tr("Puzzles of {day}", day=self._attempt.day), style="accent")
        puzzle = self._puzzle
        dilemma = puzzle.dilemma
        words = says.wording_for(dilemma, puzzle.rival)
        rival = words.name(next(seat for seat in dilemma.board.seats if seat != dilemma.seat))
        habit = line(rival, ": ", puzzle.habit) if dilemma.against else line(puzzle.habit)
        gap: list[Part] = [""] if room.height > 7 else []
        if self._chosen is None:
            buttons = (
                button(str(each.choice)[0].lower(), label(each.choice), f"choose({each.choice!r})")
                for each in dilemma.options
            )
            question = line(says.question(dilemma, words), style="bold")
            text = [habit, *gap, question, *gap, joined(buttons, "  ")]
        else:
            is_right = puzzle.is_solved_by(self._chosen)
            why = says.solution(dilemma, self._chosen, words, is_right=is_right)
            more = button("f", tr("Figures"), "figures")
            if self._shows_figures:
                more = line(figures(dilemma), style="dim")
            text = [why, *gap, more, *gap, button("enter", tr("Go on."), "go_on")]
        rows = beside_die(dilemma.roll, text, room, small=True)
        title = says.title(self._at + 1, len(self._puzzles), is_practice=self._is_practice)
        return box(rows, area, title, "" if self._is_practice else self._squares(), style="accent")

    def _result(self) -> list[Part]:
        run = streak.streak(streak.load(), date.today())
        return [
            line(
                self._squares(),
                "   ",
                Span(
                    tr(
                        "{right} of {total} right.",
                        right=sum(self._attempt.marks),
                        total=streak.A_DAY,
                    ),
                    "bold",
                ),
            ),
            tr_n(
                "Your streak: {count} day. There are five more tomorrow.",
                "Your streak: {count} days. There are five more tomorrow.",
                run,
            ),
            "",
            button("s", tr("Share your squares."), "share"),
            button("p", tr("Practise the costliest decisions of your own games."), "practise"),
            button("enter", tr("Done."), "go_on"),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "choose":
            choices = [option.choice for option in self._puzzle.dilemma.options]
            return not self._is_done and self._chosen is None and parameters[0] in choices
        if action == "figures":
            return self._chosen is not None
        if action == "go_on":
            return self._is_done or self._chosen is not None
        return self._is_done or action not in ("share", "practise")

    def action_choose(self, choice: object) -> None:
        self._chosen = [option.choice for option in self._puzzle.dilemma.options].index(choice)  # type: ignore[arg-type]
        if not self._is_practice:
            self.notice = self._attempt.answer(self._puzzle.is_solved_by(self._chosen)) or ""
        self._show()

    def action_figures(self) -> None:
        self._shows_figures = not self._shows_figures
        self._show()

    def action_go_on(self) -> None:
        if self._is_done:
            self.finish()
            return
        self._at += 1
        self._chosen = None
        self._shows_figures = False
        self._show()

    def action_share(self) -> None:
        text = says.for_chat(
            self._attempt.day, self._attempt.marks, streak.streak(streak.load(), date.today())
        )
        self.app.push_screen(Copying(tr("Share your squares"), text))

    @work
    async def action_practise(self) -> None:
        settings = self.base_app.settings
        find = partial(practice, settings.name, self._folder, settings.aliases)
        own = await with_progress(self.base_app, tr("Reading your games"), find)
        if own:
            self._puzzles = own
            self._is_practice = True
            self._at = 0
            self._show()
        elif own is not None:
            self.notice = str(says.NO_PRACTICE)


async def open_puzzles(app: LocalApp, day: date | None = None) -> None:
    attempt = streak.Attempt(day or date.today(), date.today())
    await app.push_screen_wait(PuzzleScreen(attempt, list(of_the_day(attempt.day)), app.folder))


def first_screen(args: Namespace) -> FirstScreen:
    return partial(open_puzzles, day=args.date)
