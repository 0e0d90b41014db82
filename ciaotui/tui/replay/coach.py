"""The Coach tab: each person's habits, and their costliest decisions to try again."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from ciaotui.bots.strangers import is_stranger
from ciaotui.language import N_, Phrase, tr
from ciaotui.prompts.scene import Scene
from ciaotui.prompts.terms import cycled
from ciaotui.review.coach import Coaching, Decision
from ciaotui.review.histories import Histories
from ciaotui.rules.game import Game
from ciaotui.rules.options import NUMBERS
from ciaotui.threads import Progress
from ciaotui.tui import requests
from ciaotui.tui.widgets.board import BoardView
from ciaotui.tui.widgets.menu import Item, Menu
from ciaotui.tui.widgets.report import Report
from ciaotui.tui.widgets.screen import Bindings, Dialog
from ciaotui.tui.widgets.words import Words, content_of
from ciaotui.words import advice
from ciaotui.words.blocks import Block, paragraphs
from ciaotui.words.lessons import SCALE, seat_blocks
from ciaotui.words.lines import Part, Span, joined, line, sentence
from ciaotui.words.turns import Wording

_NOT_YOURS = Phrase(
    "Habits are shown to their own player, and to others only when the match is over."
)


class Analysis(NamedTuple):
    coaching: Coaching
    habits: dict[int, list[Block]]
    """By seat, for those whose habits may be shown. The coach opens on the first."""

    @classmethod
    def of(
        cls, game: Game, histories: Callable[[], Histories] | None, progress: Progress
    ) -> "Analysis":
        coaching = Coaching(game, progress)
        known = histories() if histories else Histories.alone(game)
        habits: dict[int, list[Block]] = {}
        for seat in known.seats:
            progress(len(habits) / len(known.seats))
            habits[seat] = seat_blocks(known, seat)
        return cls(coaching, habits)


class CoachTab(Report):
    BINDINGS: ClassVar[Bindings] = [Binding("p", "next_player", N_("next player"))]

    def __init__(self, analysis: Analysis, *, id: str) -> None:
        super().__init__(id=id, classes="card")
        self._analysis = analysis
        game = analysis.coaching.game
        self._players = game.start.players
        self._words = Wording(self._players)
        others = [seat for seat in game.board.seats if not is_stranger(self._players[seat].bot)]
        others.sort(key=lambda seat: bool(self._players[seat].bot))
        self._seats = list(dict.fromkeys([*analysis.habits, *others]))
        self._seat = self._seats[0]

    def on_mount(self) -> None:
        self._show_seat()

    def action_next_player(self) -> None:
        self._seat = cycled(self._seats, self._seat, 1)
        self._show_seat()

    def _show_seat(self) -> None:
        coaching, habits = self._analysis
        seat = self._seat
        blocks: list[Block] = []
        if seat in habits:
            blocks = [*habits[seat], *paragraphs([line(SCALE, style="dim")])]
        elif not self._players[seat].bot:
            blocks = paragraphs([line(_NOT_YOURS, style="dim")])
        slips: list[Part] = [
            line(
                advice.slip(self._words, coaching.game, each),
                " ",
                Span(tr("Try it again."), "link accent", f"retry({each.turn}, {seat})"),
            )
            for each in coaching.costliest([seat])
        ]
        blocks += advice.slips_told(coaching, [seat], slips)
        self.show([*blocks, *advice.luck_blocks(coaching, [seat])])
        names = (
            line(self._words.name(each), style="chip" if each == seat else "")
            for each in self._seats
        )
        self.border_title = content_of(sentence("Coach: {list}", list=joined(names)))
        self.border_subtitle = advice.basis(coaching.exact)


class Retry(Dialog[requests.PlayOn]):
    about = Phrase("Try any choice, and see what it is worth and why.")

    def __init__(self, game: Game, decision: Decision) -> None:
        super().__init__()
        self.rules = game.rules
        self._game = game
        self._decision = decision
        self._words = Wording(game.start.players)
        self._question = line(
            joined([advice.situation(self._words, decision.dilemma), tr("What now?")]), style="bold"
        )
        self._verdict = Words([self._question])

    def body(self) -> ComposeResult:
        dilemma = self._decision.dilemma
        view = BoardView()
        claims = (dilemma.claim,) if dilemma.claim else NUMBERS
        view.show(Scene(dilemma.board, dilemma.board.mover, claims), self._words)
        items = [
            Item(
                advice.label(option.choice).capitalize(),
                partial(self._try, at),
                key=str(option.choice)[0].lower(),
            )
            for at, option in enumerate(dilemma.options)
        ]
        items.append(Item(tr("Figures"), lambda: self._say(advice.figures(dilemma)), key="f"))
        if self.base_app.has_files:
            on = requests.PlayOn(
                self._game, self._decision.turn, dilemma.seat, bool(dilemma.claim), dilemma.against
            )
            items.append(Item(tr("Play on from here"), lambda: self.finish(on), key="p"))
        yield view
        with Horizontal(id="question", classes="card") as card:
            card.border_title = tr("Turn {number}, again", number=self._decision.turn)
            yield self._verdict
            yield Menu(items)

    def _try(self, chosen: int) -> None:
        self._say(advice.explained(self._words, self._decision.dilemma, chosen))

    def _say(self, answer: Part) -> None:
        self._verdict.say([self._question, "", answer])
