"""The bots, as people meet them. What one says rests on what the whole table has seen."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ciaotui.base.language import Phrase, tr
from ciaotui.base.lines import Line, Span, joined
from ciaotui.bots import stranger_talk as strangers
from ciaotui.bots.strangers import is_stranger, name_of
from ciaotui.bots.styles import STYLES
from ciaotui.rules.players import Player, name_key
from ciaotui.rules.view import SeenTurn, View


class Rival(NamedTuple):
    name: Phrase | str
    emoji: str
    habit: Phrase
    claiming: tuple[Phrase, ...]
    caught: tuple[Phrase, ...]
    winning: tuple[Phrase, ...]


RIVALS = {
    "bluffer": Rival(
        Phrase("Parrot"),
        "🦜",
        Phrase("Always says 4. Doubts one claim in five."),
        (
            Phrase("Four! Four! Squawk!"),
            Phrase("Pretty four!"),
            Phrase("Who's a clever four?"),
            Phrase("Four again. Funny, that."),
        ),
        (
            Phrase("Awk! My feathers!"),
            Phrase("It looked like a four!"),
            Phrase("Four... more or less."),
        ),
        (Phrase("Four cheers for me!"), Phrase("Squawk! Told you so!")),
    ),
    "honest": Rival(
        Phrase("Sloth"),
        "🦥",
        Phrase("Lies only on an X, and never doubts."),
        (
            Phrase("No... hurry."),
            Phrase("Would I... fib?"),
            Phrase("One rung... at a time."),
            Phrase("Take my... word."),
        ),
        (Phrase("Oh... dear."), Phrase("I'm no good... at this."), Phrase("Falling... slowly.")),
        (Phrase("Oh... did I win?"), Phrase("Time for... a nap.")),
    ),
    "skeptic": Rival(
        Phrase("Crocodile"),
        "🐊",
        Phrase("Lies only on an X. Doubts most 3s and 4s."),
        (
            Phrase("Go on. Doubt me."),
            Phrase("Look at this honest smile."),
            Phrase("Come a little closer."),
            Phrase("Snap it up."),
        ),
        (
            Phrase("These tears are real."),
            Phrase("I knew you'd do that."),
            Phrase("Back to the swamp."),
        ),
        (Phrase("I never believed you."), Phrase("See you later.")),
    ),
    "novice": Rival(
        Phrase("Monkey"),
        "🐒",
        Phrase("Lies only on an X. Doubts one claim in three."),
        (
            Phrase("Ooh ooh! Watch this!"),
            Phrase("I bet you a banana."),
            Phrase("Is this how it goes?"),
            Phrase("Wheee!"),
        ),
        (
            Phrase("Who left that peel there?"),
            Phrase("Eek! No hands!"),
            Phrase("I meant to do that."),
        ),
        (Phrase("Bananas for everyone!"), Phrase("Again! Again!")),
    ),
    "expert": Rival(
        Phrase("Owl"),
        "🦉",
        Phrase("Plays perfectly: nobody beats it over time."),
        (
            Phrase("Whoo can say?"),
            Phrase("I have done the sums."),
            Phrase("Choose as you like."),
            Phrase("Quite probable."),
        ),
        (
            Phrase("A calculated loss."),
            Phrase("That had to happen sometimes."),
            Phrase("Noted. Hoo."),
        ),
        (Phrase("As the odds foretold."), Phrase("A wise game. Hoo.")),
    ),
    "reader": Rival(
        Phrase("Jaguar"),
        "🐆",
        Phrase("Learns your habits, and punishes them."),
        (
            Phrase("I know what you'll do."),
            Phrase("I've been watching you."),
            Phrase("Your whiskers twitch."),
            Phrase("Purr."),
        ),
        (
            Phrase("That was new. Good."),
            Phrase("I'll remember that."),
            Phrase("Cats land on their feet."),
        ),
        (Phrase("You left tracks everywhere."), Phrase("An open book. Purr.")),
    ),
}
_IN_PUZZLES = {"greedy": Phrase("Greedy"), "modest": Phrase("Modest")}


def rival_of(style: str | None) -> Rival | None:
    """A built-in bot's name and talk. A person has none, nor has a bot of one's own."""
    if not style or not is_stranger(style):
        return RIVALS.get(style or "")
    return Rival(
        name_of(style),
        strangers.EMOJI,
        strangers.HABIT,
        strangers.claiming(style),
        strangers.caught(style),
        strangers.winning(style),
    )


def rival_name(style: str) -> str:
    rival = rival_of(style)
    return str(rival.name if rival else _IN_PUZZLES.get(style, style))


def bot_name(logged: str) -> str:
    """A log's "novice 2" is "Monkey 2"."""
    style, space, number = logged.partition(" ")
    return rival_name(style) + space + number if not space or number.isdecimal() else logged


def _shown_name(player: Player) -> str:
    """A log is the same in every language, but its readers are not."""
    if nameless := re.fullmatch(r"Player (\d)", player.name):
        return tr("Player {number}", number=nameless[1])
    return bot_name(player.name) if player.bot else player.name


def shown_names(players: Sequence[Player]) -> tuple[str, ...]:
    names = list(map(_shown_name, players))
    seen = list(map(name_key, names))
    for seat, player in enumerate(players):
        if player.bot and names[seat] != player.name and seen.count(seen[seat]) > 1:
            names[seat] = tr("{name} (bot)", name=names[seat])
    return tuple(names)


def marked_as_bot(name: Span) -> Line:
    """A bot that shares a person's name has the mark in its name already."""
    mark = tr("(bot)")
    return [name] if name.text.endswith(mark) else joined([name, Span(mark, "dim")])


def difficulty(style: str) -> str:
    level = STYLES.index(style) + 1
    return "★" * level + "·" * (len(STYLES) - level)


def bot_note(style: str) -> str:
    if is_stranger(style):
        return str(strangers.HABIT)
    if style not in STYLES:
        return tr("A bot of your own.")
    return tr(
        "Level {level}. {habit}",
        level=STYLES.index(style) + 1,
        habit=RIVALS[style].habit,
    )


def _pick(lines: tuple[Phrase, ...], turn: int, seats: int) -> str:
    return str(lines[turn // seats % len(lines)])


def when_caught(style: str | None, turn: SeenTurn) -> str | None:
    rival = rival_of(style)
    if not rival or turn.doubter is None or turn.shown == turn.claim:
        return None
    return _pick(rival.caught, turn.number, len(turn.before.pawns))


def remark(style: str | None, seat: int, view: View) -> str | None:
    """What the bot in this seat says just now, if anything."""
    rival = rival_of(style)
    if not rival:
        return None
    board = view.board
    turns = len(view.history)
    if view.phase == "over":
        return _pick(rival.winning, turns, 1) if seat in board.winners() else None
    if view.claim and seat == board.mover:
        return _pick(rival.claiming, turns, len(board.pawns))
    if not view.claim and view.history and view.history[-1].seat == seat:
        return when_caught(style, view.history[-1])
    return None
