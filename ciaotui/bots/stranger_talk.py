"""What strangers say. Which lines one has is drawn apart from its tell."""

from datetime import date

from ciaotui.base.language import Phrase
from ciaotui.bots.strangers import pick

EMOJI = "🐾"
HABIT = Phrase("A stranger. It plays perfectly, but for a tell.")
_GREETINGS = (
    Phrase("Nobody passes without a game."),
    Phrase("A visitor! Sit, sit. Mind the ants."),
    Phrase("I was having such a nice nap."),
    Phrase("You are a long way from home."),
    Phrase("The last one is still down there."),
    Phrase("I brought my own cup."),
)
_CLAIMING = (
    (Phrase("The leaves heard nothing."), Phrase("Hush. Just listen."), Phrase("So it is said.")),
    (Phrase("Ta-daa!"), Phrase("Your move, traveller."), Phrase("Oh, I love this part.")),
    (Phrase("Hmpf. There."), Phrase("Hurry up, it looks like rain."), Phrase("Well? Well?")),
    (Phrase("After you, my dear."), Phrase("Lovely day for it."), Phrase("More tea?")),
)
_CAUGHT = (
    (Phrase("Rude."), Phrase("The wind did that.")),
    (Phrase("My hat!"), Phrase("Soft moss, please!")),
    (Phrase("I needed a bath anyway."), Phrase("Don't tell my mother.")),
)
_WINNING = (
    (Phrase("The path is still mine."), Phrase("Look closer next time.")),
    (Phrase("Do come again."), Phrase("And I wasn't even awake.")),
)


def greeting(day: date, number: int) -> Phrase:
    """No two of a day's strangers have the same."""
    return _GREETINGS[(day.toordinal() + number) % len(_GREETINGS)]


def claiming(style: str) -> tuple[Phrase, ...]:
    return pick(_CLAIMING, style, "claiming")


def caught(style: str) -> tuple[Phrase, ...]:
    return pick(_CAUGHT, style, "caught")


def winning(style: str) -> tuple[Phrase, ...]:
    return pick(_WINNING, style, "winning")
