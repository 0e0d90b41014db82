"""The table. All that it shows comes through a `Place`."""

from collections.abc import Callable
from contextvars import copy_context
from functools import lru_cache, partial

from textual.geometry import Region
from textual.timer import Timer
from textual.widget import Widget

from ciaotui.lines import Line, Span, beside, line, wrap
from ciaotui.review.wording import Wording
from ciaotui.rules.game import Game
from ciaotui.table.place import Place
from ciaotui.threads import in_thread
from ciaotui.ui.page import Key, Page
from ciaotui.ui.table.answering import OwnAnswer, SharedAnswer
from ciaotui.ui.table.claiming import OwnRoll, PrivateRoll
from ciaotui.ui.table.pauses import Ending, Pause
from ciaotui.ui.table.prompt import Prompt, Showing, Waiting
from ciaotui.ui.widgets.boardpanels import BoardPanels, is_compact
from ciaotui.ui.widgets.boxes import box
from ciaotui.ui.widgets.lists import Item


class TablePage(Page):
    about = (
        "The ladder shows each player's pawn, the reserve beside the name, and the fallen in the"
        " jungle. Numbers in brackets mark where a claim would land. Every move is saved at once."
    )
    rings_bell = False
    footnote = ""
    """Stands under the log."""

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place, self.words, self.rules = place, Wording(place.names), place.rules
        self.prompt = Prompt(self)
        self._board = BoardPanels(self.words, lambda: self.prompt.scene())
        self._turns_shown = len(place.view().history)
        self._moment: object = None
        self._timer: Timer | None = None
        self._log_back, self._wide = 0, False
        self._log_entry = lru_cache(maxsize=64)(self._wrap_turn)
        self._hinted: Prompt | None = None

    def hold(self, held: bool) -> None:
        """Whether a film is running, for a table that can wait for it."""

    def pause(self) -> Prompt | None:
        """The prompt for whatever has stopped the game."""
        if not self.place.trouble:
            return None
        return Pause(self, "Paused", [line("The game waits until the host can save it.")], list)

    def remarks(self) -> list[Line]:
        """More to say while the table waits for someone else."""
        return []

    @property
    def seconds_to_answer(self) -> int | None:
        return None

    def ending_items(self, game: Game) -> list[Item]:
        return []

    def later(self, seconds: float, action: Callable[[], object]) -> None:
        """The prompt's one timer. It ends with the prompt."""

        def act() -> None:
            if self._timer is timer:
                action()
                self.redraw()

        if self._timer:
            self._timer.stop()
        self._timer = timer = self.set_timer(seconds, act)

    def follow(self) -> None:
        """Bring the prompt up to date with the table."""
        view = self.place.view()
        if len(view.history) > self._turns_shown:
            self._turns_shown, self._log_back = len(view.history), 0
            if self.shell.pace:
                self._moment, self._timer = None, None
                self.prompt = Showing(self)
                self.hold(True)
        moment = (
            self._turns_shown,
            view.phase,
            self.place.asked(),
            self.place.bots,
            self.place.trouble,
        )
        if moment != self._moment and not isinstance(self.prompt, Showing):
            self._moment, self._timer = moment, None
            self.prompt = self._next_prompt()
            if self.rings_bell and self.place.asked() and self.shell.settings.bell:
                self.shell.bell()
        self.redraw()

    def stop_showing(self) -> None:
        self.prompt = Prompt(self)
        self.hold(False)
        self.follow()

    def _next_prompt(self) -> Prompt:
        place = self.place
        if game := place.finished_game():
            return Ending(self, game)
        if pause := self.pause():
            return pause
        if not place.asked():
            return Waiting(self)
        shared = len(place.seats) > 1
        if place.view().phase == "claim":
            return PrivateRoll(self) if shared else OwnRoll(self)
        return SharedAnswer(self) if shared else OwnAnswer(self)

    def on_mount(self) -> None:
        # The table calls from whichever app made the move, so this page's own context is restored.
        context = copy_context()
        self._stop_listening = self.place.listen(lambda: context.copy().run(self.follow))
        self.follow()

    def on_unmount(self) -> None:
        self._stop_listening()

    def on_resize(self) -> None:
        self.prompt.cover()
        self.redraw()

    on_screen_suspend = on_resize

    def keys(self) -> list[Key]:
        keys = self.prompt.keys()
        if self.place.may_ask_for_hint and isinstance(self.prompt, OwnRoll | OwnAnswer):
            keys.append(Key("h", "hint", self._hint))
        if not isinstance(self.prompt, Showing | Pause):
            keys.append(Key("up", "scroll the log", partial(self._scroll, 1), False, "↑↓"))
            keys.append(Key("down", "", partial(self._scroll, -1), False))
        return [*keys, Key("escape", "leave", self.leave)]

    def pick(self, number: int) -> None:
        self.prompt.pick(number)

    def _scroll(self, step: int) -> None:
        self._log_back = max(0, min(self._turns_shown - 1, self._log_back + step))

    def _hint(self) -> None:
        prompt, view = self.prompt, self.place.view(self.place.seats[0])
        if self._hinted is prompt:
            return
        self._hinted = prompt

        def work() -> str:
            from ciaotui.review.advice import hint

            return hint(view)

        async def show() -> None:
            prompt.foot = line(await in_thread(work), style="accent")
            self.redraw()

        prompt.foot = "Working out a hint…"
        self.place.note_hint()
        self.run_worker(show())

    def panels(self) -> list[Widget]:
        return [*self._board.panels(), self.sheet]

    def log_height(self, compact: bool) -> int:
        return 1 if compact else 4

    def regions(self, width: int, height: int) -> dict[Widget, Region]:
        compact, wide = is_compact(width, height), width >= 130 and height >= 32
        below = 7 + self.log_height(compact)
        below = max(below, min(14, height // 3)) if wide else below + max(0, height - 23) // 3
        top, rest = Region(0, 0, width, height).split_horizontal(-below)
        self._wide = wide
        return {**self._board.regions(top, compact=compact), self.sheet: rest}

    def paint(self, width: int, height: int) -> list[Line]:
        """The prompt and the log share a panel: a new layout at each hand-over would be slow."""
        if self._wide:
            prompt, log = self._paint_prompt(82, height), self.paint_log(width - 82, height)
            return beside((prompt, 82), (log, width - 82))
        if self.prompt.tall:
            return self._paint_prompt(width, height)
        return self._paint_prompt(width, 7) + self.paint_log(width, height - 7)

    def _paint_prompt(self, width: int, height: int) -> list[Line]:
        prompt = self.prompt
        lines = prompt.lines(width - 4, height - 2)
        return box(lines, width, height, prompt.title, prompt.foot, style=prompt.style)

    def _wrap_turn(self, at: int, width: int) -> list[Line]:
        turn = self.place.view().history[at]
        return wrap(line(Span(f"{turn.number:>2} ", "dim"), self.words.turn(turn)), width, 3)

    def paint_log(self, width: int, height: int) -> list[Line]:
        # While the film runs, the log must not tell how it ends.
        last = self._turns_shown - isinstance(self.prompt, Showing) - self._log_back
        numbers, room = range(max(0, last - height), last), width - 4 if height > 2 else 999
        rows = [row for at in numbers for row in self._log_entry(at, room)]
        return (
            box(rows[2 - height :], width, height, "Log", self.footnote)
            if height > 2
            else rows[-height:]
        )
