"""A replay as lines of text."""

from contextlib import suppress

from ciaotui.review.report import occasion, title
from ciaotui.review.story import story
from ciaotui.review.wording import Wording
from ciaotui.rules.game import Game
from ciaotui.ui.keyboard import latin
from ciaotui.ui.plain.lines import is_interactive, read, say

_KEYS = (
    "Enter: next turn. A number: that turn. p: previous. b: the board. a: all the rest. q: stop."
)


def replay(game: Game, number: int) -> None:
    """Steps at a terminal; prints straight through into anything else."""
    words, stepping, number = Wording(game.names), is_interactive(), max(1, number)
    say(title(game), "; ", occasion(game), ".")
    if stepping:
        say(_KEYS)
    with suppress(EOFError):
        while number <= len(game.turns):
            turn = game.turns[number - 1]
            say(f"Turn {number}. ", words.turn(turn.seen(), turn.roll), " A lie." * turn.lie)
            typed = read(">") if stepping else ""
            while latin(typed[:1]) == "b":
                for seat in turn.after.seats:
                    say(words.position(turn.after, seat))
                typed = read(">")
            key = latin(typed[:1])
            if key == "q":
                return
            stepping = stepping and key != "a"
            number = max(1, int(typed) if typed.isdecimal() else number + (-1 if key == "p" else 1))
        for sentence in story(game):
            say(sentence)
