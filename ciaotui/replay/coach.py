"""The Coach tab: each person's habits, and their costliest decisions to try again."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from ciaotui.art.scene import Scene
from ciaotui.auditing.wording import Wording
from ciaotui.base.blocks import Block, paragraphs
from ciaotui.base.language import N_, Phrase, tr
from ciaotui.base.lines import Part, Span, joined, line, sentence
from ciaotui.base.text import capitalised
from ciaotui.base.threads import in_thread
from ciaotui.bots.strangers import is_stranger
from ciaotui.coach import advice
from ciaotui.coach.coaching import Coaching, Decision
from ciaotui.coach.finding_words import tells
from ciaotui.coach.findings import Assessment
from ciaotui.coach.histories import Histories
from ciaotui.rules.game import Game
from ciaotui.rules.options import NUMBERS
from ciaotui.table.prompts.terms import cycled
from ciaotui.tui.local import LocalApp, attempt
from ciaotui.tui.sitting import factory_of, sit_at
from ciaotui.tui.widgets.board import BoardView
from ciaotui.tui.widgets.menu import Item, Menu
from ciaotui.tui.widgets.report import Report
from ciaotui.tui.widgets.screen import Bindings, Dialog
from ciaotui.tui.widgets.words import Words, content_of

_NOT_YOURS = Phrase(
    "Habits are shown to their own player, and to others only when the match is over."
)


class CoachTab(Report):
    BINDINGS: ClassVar[Bindings] = [Binding("p", "next_player", N_("next player"))]

    def __init__(self, game: Game, histories: Callable[[], Histories] | None, *, id: str) -> None:
        """`histories` says whose habits may be shown, and from which games."""
        super().__init__(id=id, classes="card")
        self._game = game
        self._histories = histories or partial(Histories.alone, game)
        self._known: Histories | None = None
        self._habits: dict[int, list[Block]] = {}
        self._coaching: Coaching | None = None
        self._players = game.start.players
        self._words = Wording(self._players)
        seats = [seat for seat in game.board.seats if not is_stranger(self._players[seat].bot)]
        self._seats = sorted(seats or [0], key=lambda seat: bool(self._players[seat].bot))
        self._seat = self._seats[0]
        self._has_picked = False

    def on_mount(self) -> None:
        self._show_seat()

    @work
    async def _find_habits(self) -> None:
        known = self._known = await in_thread(self._histories)
        self._seats = list(dict.fromkeys([*known.seats, *self._seats]))
        if not self._has_picked:
            self._seat = self._seats[0]
        self._show_seat(keeps_place=True)
        for seat in known.seats:
            self._habits[seat] = paragraphs(
                await in_thread(partial(tells, Assessment(known.games(seat))))
            )
            if seat == self._seat:
                self._show_seat(keeps_place=True)

    def fill_in(self, coaching: Coaching) -> None:
        if coaching is self._coaching:
            return
        self._coaching = coaching
        self._show_seat(keeps_place=True)
        self._find_habits()

    def action_next_player(self) -> None:
        self._has_picked = True
        self._seat = cycled(self._seats, self._seat, 1)
        self._show_seat()

    def _habit_blocks(self, seat: int) -> list[Block]:
        if seat in self._habits:
            return self._habits[seat]
        if not self._known or seat in self._known.seats:
            return paragraphs([line(tr("Looking for habits…"), style="dim")])
        return [] if self._players[seat].bot else paragraphs([line(_NOT_YOURS, style="dim")])

    def _decision_blocks(self, seat: int) -> list[Block]:
        coaching = self._coaching
        if not coaching:
            return paragraphs(["", line(tr("Weighing every decision…"), style="dim")])
        slips: list[Part] = [
            line(
                advice.slip(self._words, self._game, each),
                " ",
                Span(tr("Try it again."), "link accent", f"retry({each.turn}, {seat})"),
            )
            for each in coaching.costliest([seat])
        ]
        return [*advice.slips_told(coaching, [seat], slips), *advice.luck_blocks(coaching, [seat])]

    def _show_seat(self, *, keeps_place: bool = False) -> None:
        seat = self._seat
        blocks = [*self._habit_blocks(seat), *self._decision_blocks(seat)]
        self.show(blocks, keeps_place=keeps_place)
        names = (
            line(self._words.name(each), style="chip" if each == seat else "")
            for each in self._seats
        )
        self.border_title = content_of(sentence("Coach: {list}", list=joined(names)))
        self.border_subtitle = advice.basis(self._coaching.exact) if self._coaching else ""


class Retry(Dialog[None]):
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
        view.show_scene(Scene(dilemma.board, dilemma.board.mover, claims), self._words)
        items = [
            Item(
                capitalised(advice.label(option.choice)),
                partial(self._try, at),
                key=str(option.choice)[0].lower(),
            )
            for at, option in enumerate(dilemma.options)
        ]
        items.append(Item(tr("Figures"), lambda: self._say(advice.figures(dilemma)), key="f"))
        if self.base_app.has_files:
            play_on = partial(attempt, self, self._play_on)
            items.append(Item(tr("Play on from here"), play_on, key="p"))
        yield view
        with Horizontal(id="question", classes="card") as card:
            card.border_title = tr("Turn {number}, again", number=self._decision.turn)
            yield self._verdict
            yield Menu(items)

    async def _play_on(self, app: LocalApp) -> None:
        self.finish()
        turn, dilemma, *_ = self._decision
        fork = factory_of(app).fork(
            self._game, turn, dilemma.seat, claimed=bool(dilemma.claim), rival=dilemma.against
        )
        await sit_at(app, fork)

    def _try(self, chosen: int) -> None:
        tried = self._decision
        if chosen != tried.chosen:
            dilemma = tried.dilemma
            tried = Decision(
                tried.turn, dilemma, chosen, dilemma.cost_of(chosen), dilemma.is_costly(chosen)
            )
        self._say(advice.explained(self._words, tried))

    def _say(self, answer: Part) -> None:
        self._verdict.say([self._question, "", answer])
