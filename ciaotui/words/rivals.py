"""The bots, as people meet them. What one says rests on what the whole table has seen."""

from typing import NamedTuple

from ciaotui.bots.styles import STYLES
from ciaotui.rules.view import SeenTurn, View


class Rival(NamedTuple):
    animal: str
    emoji: str
    claiming: tuple[str, ...]
    caught: tuple[str, ...]
    winning: tuple[str, ...]


RIVALS = {
    "bluffer": Rival(
        "parrot",
        "🦜",
        ("Four! Four! Squawk!", "Pretty four!", "Who's a clever four?", "Four again. Funny, that."),
        ("Awk! My feathers!", "It looked like a four!", "Four... more or less."),
        ("Four cheers for me!", "Squawk! Told you so!"),
    ),
    "honest": Rival(
        "sloth",
        "🦥",
        ("No... hurry.", "Would I... fib?", "One rung... at a time.", "Take my... word."),
        ("Oh... dear.", "I'm no good... at this.", "Falling... slowly."),
        ("Oh... did I win?", "Time for... a nap."),
    ),
    "skeptic": Rival(
        "crocodile",
        "🐊",
        ("Go on. Doubt me.", "Look at this honest smile.", "Come a little closer.", "Snap it up."),
        ("These tears are real.", "I knew you'd do that.", "Back to the swamp."),
        ("I never believed you.", "See you later."),
    ),
    "novice": Rival(
        "monkey",
        "🐒",
        ("Ooh ooh! Watch this!", "I bet you a banana.", "Is this how it goes?", "Wheee!"),
        ("Who left that peel there?", "Eek! No hands!", "I meant to do that."),
        ("Bananas for everyone!", "Again! Again!"),
    ),
    "expert": Rival(
        "owl",
        "🦉",
        ("Whoo can say?", "I have done the sums.", "Choose as you like.", "Quite probable."),
        ("A calculated loss.", "That had to happen sometimes.", "Noted. Hoo."),
        ("As the odds foretold.", "A wise game. Hoo."),
    ),
    "reader": Rival(
        "jaguar",
        "🐆",
        ("I know what you'll do.", "I've been watching you.", "Your whiskers twitch.", "Purr."),
        ("That was new. Good.", "I'll remember that.", "Cats land on their feet."),
        ("You left tracks everywhere.", "An open book. Purr."),
    ),
}


def title_of(style: str) -> str:
    return f"{style} the {RIVALS[style].animal}" if style in RIVALS else style


def difficulty(style: str) -> str:
    level = list(STYLES).index(style) + 1
    return "★" * level + "·" * (len(STYLES) - level)


def bot_note(style: str) -> str:
    if style not in STYLES:
        return "A bot of your own."
    return f"The {RIVALS[style].animal}, level {list(STYLES).index(style) + 1}. {STYLES[style]}"


def _pick(lines: tuple[str, ...], turn: int, seats: int) -> str:
    return lines[turn // seats % len(lines)]


def when_caught(style: str | None, turn: SeenTurn) -> str | None:
    if style not in RIVALS or turn.doubter is None or turn.shown == turn.claim:
        return None
    return _pick(RIVALS[style].caught, turn.number, len(turn.before.pawns))


def remark(style: str | None, seat: int, view: View) -> str | None:
    """What the bot in this seat says just now, if anything."""
    if style not in RIVALS:
        return None
    board = view.board
    turns = len(view.history)
    if view.phase == "over":
        return _pick(RIVALS[style].winning, turns, 1) if seat in board.winners() else None
    if view.claim:
        return (
            _pick(RIVALS[style].claiming, turns, len(board.pawns)) if seat == board.mover else None
        )
    if view.history and view.history[-1].seat == seat:
        return when_caught(style, view.history[-1])
    return None
