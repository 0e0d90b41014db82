"""A replay as lines of text."""

from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from ciaotui.auditing.pause import took
from ciaotui.auditing.report import occasion, title
from ciaotui.auditing.story import story
from ciaotui.base.language import Phrase, tr
from ciaotui.base.lines import Part, joined
from ciaotui.plain.console import NOT_A_CHOICE, is_interactive, key_of, read, say
from ciaotui.plain.progress import progress_bar
from ciaotui.rules.game import Game, Turn
from ciaotui.wording import Wording

if TYPE_CHECKING:
    from ciaotui.coach.coaching import Coaching

_KEYS = Phrase(
    "Enter: next turn. A number: that turn. p: previous. l: next lie. w: what if. b: the board."
    " a: all the rest. q: stop."
)


class _LineReplay:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._words = Wording(game.start.players)
        self._is_stepping = is_interactive()

    def run(self, first: int) -> None:
        game = self._game
        say(title(game), "; ", occasion(game), ".")
        if self._is_stepping:
            say(_KEYS)
        number: int | None = max(1, first)
        while number and number <= len(game.turns):
            turn = game.turns[number - 1]
            self._tell(turn)
            number = self._ask_where_to(turn) if self._is_stepping else number + 1
        for each in story(game) if number else ():
            say(each)

    def _tell(self, turn: Turn) -> None:
        told: list[Part] = [tr("Turn {number}.", number=turn.number), *took(turn)]
        told.append(self._words.turn(turn.seen(), turn.roll))
        if turn.lie:
            told.append(tr("A lie."))
        say(joined(told))

    def _ask_where_to(self, turn: Turn) -> int | None:
        """The next turn to tell, or None to stop."""
        while True:
            key = key_of(read(">"))
            if key.isdecimal():
                return max(1, int(key))
            match key:
                case "":
                    return turn.number + 1
                case "a":
                    self._is_stepping = False
                    return turn.number + 1
                case "p":
                    return max(1, turn.number - 1)
                case "q":
                    return None
                case "l":
                    if lie := next((t for t in self._game.turns[turn.number :] if t.lie), None):
                        return lie.number
                    say(tr("No lie after this turn."))
                case "w":
                    self._tell_what_if(turn)
                case "b":
                    for seat in turn.after.seats:
                        say(self._words.position(turn.after, seat))
                case "?":
                    say(_KEYS)
                case _:
                    say(NOT_A_CHOICE)

    @cached_property
    def _coaching(self) -> "Coaching":
        from ciaotui.coach.coaching import Coaching

        with progress_bar(tr("Solving")) as progress:
            return Coaching(self._game, progress)

    def _tell_what_if(self, turn: Turn) -> None:
        from ciaotui.coach.what_if_words import Weighing, as_lines

        for each in as_lines(turn, Weighing.of(self._coaching, turn.number), self._words):
            say(each)


def replay_in_lines(game: Game, number: int) -> None:
    """Steps at a terminal; prints straight through into anything else."""
    with suppress(EOFError):
        _LineReplay(game).run(number)
