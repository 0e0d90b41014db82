"""A replay as lines of text."""

from contextlib import suppress

from ciaotui.auditing.report import occasion, title
from ciaotui.auditing.story import story
from ciaotui.auditing.wording import Wording
from ciaotui.base.language import Phrase, tr
from ciaotui.base.lines import joined, line
from ciaotui.plain.console import is_interactive, key_of, read, say
from ciaotui.rules.game import Game

_KEYS = Phrase(
    "Enter: next turn. A number: that turn. p: previous. b: the board. a: all the rest. q: stop."
)


def replay_in_lines(game: Game, number: int) -> None:
    """Steps at a terminal; prints straight through into anything else."""
    words = Wording(game.start.players)
    stepping = is_interactive()
    number = max(1, number)
    say(title(game), "; ", occasion(game), ".")
    if stepping:
        say(_KEYS)
    with suppress(EOFError):
        while number <= len(game.turns):
            turn = game.turns[number - 1]
            told = [line(tr("Turn {number}.", number=number)), words.turn(turn.seen(), turn.roll)]
            say(joined([*told, tr("A lie.")] if turn.lie else told))
            typed = read(">") if stepping else ""
            while key_of(typed) in ("b", "?"):
                if key_of(typed) == "?":
                    say(_KEYS)
                else:
                    for seat in turn.after.seats:
                        say(words.position(turn.after, seat))
                typed = read(">")
            key = key_of(typed)
            if key == "q":
                return
            stepping = stepping and key != "a"
            if typed.isdecimal():
                number = max(1, int(typed))
            else:
                number = max(1, number + (-1 if key == "p" else 1))
        for each in story(game):
            say(each)
