"""A replay as lines of text."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ciaotui.auditing.pause import took
from ciaotui.auditing.report import occasion, title
from ciaotui.auditing.story import story
from ciaotui.base.errors import CiaoError
from ciaotui.base.language import Phrase, tr
from ciaotui.base.lines import Part, joined
from ciaotui.plain.console import NOT_A_CHOICE, is_interactive, key_of, read, say
from ciaotui.plain.progress import progress_bar
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.notes import TITLE
from ciaotui.wording import Wording

if TYPE_CHECKING:
    from ciaotui.coach.coaching import Coaching

_KEYS = Phrase(
    "Enter: next turn. A number: that turn. p: previous. l: next lie. w: what if. b: the board."
    " n: write a note. m: next note. i: write a title. a: all the rest. q: stop."
)


class _LineReplay:
    def __init__(self, game: Game, path: Path | None) -> None:
        self._game = game
        self._path = path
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
        if note := self._game.notes.on(turn.number):
            say(tr("Note: {note}", note=note))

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
                case "m":
                    if noted := [each for each in self._game.notes.turns if each > turn.number]:
                        return noted[0]
                    say(tr("No note after this turn."))
                case "n":
                    self._write_note(turn.number)
                case "i":
                    self._write_note(TITLE)
                case "w":
                    self._tell_what_if(turn)
                case "b":
                    for seat in turn.after.seats:
                        say(self._words.position(turn.after, seat))
                case "?":
                    say(_KEYS)
                case _:
                    say(NOT_A_CHOICE)

    def _write_note(self, place: int) -> None:
        from ciaotui.log.keeping import write_note

        if not self._game.finished:
            say(tr("Notes can be written once the game is over."))
        elif not self._path:
            say(tr("Notes are written only in your saves folder. Use ciaotui import first."))
        elif typed := read(tr("Type it, or - to remove it:")):
            try:
                notes = write_note(self._path, self._game, place, "" if typed == "-" else typed)
                self._game = self._game.with_notes(notes)
            except CiaoError as error:
                say(str(error))

    @cached_property
    def _coaching(self) -> "Coaching":
        from ciaotui.coach.coaching import Coaching

        with progress_bar(tr("Solving")) as progress:
            return Coaching(self._game, progress)

    def _tell_what_if(self, turn: Turn) -> None:
        from ciaotui.coach.what_if_words import Weighing, as_lines

        for each in as_lines(turn, Weighing.of(self._coaching, turn.number), self._words):
            say(each)


def replay_in_lines(game: Game, number: int, path: Path | None = None) -> None:
    """Steps at a terminal; prints straight through into anything else. Notes go to `path`."""
    with suppress(EOFError):
        _LineReplay(game, path).run(number)
