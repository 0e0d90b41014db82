"""What `reader` has to say of the people that it played, once the game is over."""

from collections import Counter

from ciaotui.bots.habits import Habits
from ciaotui.review.seen import habits_in
from ciaotui.rules.game import Game
from ciaotui.rules.options import NUMBERS, X
from ciaotui.words.lines import Line, Span, line
from ciaotui.words.turns import Wording


def noticed(game: Game) -> list[Line]:
    if "reader" not in game.bots:
        return []
    words = Wording(game.start.players)
    return [
        line(Span("reader noticed: ", "dim"), remark)
        for seat, bot in enumerate(game.bots)
        if not bot
        for remark in remarks(words.name(seat), habits_in(game, seat))
    ]


def remarks(name: Span, habits: Habits) -> list[Line]:
    found = [each for each in (_on_doubts(name, habits), _on_claims(name, habits)) if each]
    return found or [line(name, " showed no habit to punish.")]


def _on_doubts(name: Span, habits: Habits) -> Line | None:
    asked = habits.answers.total()
    doubts = sum(habits.answers[number, True] for number in NUMBERS)
    if asked >= 6 and doubts <= asked / 8:
        return line(name, f" doubted {doubts or 'none'} of {asked} claims, so bluffs were safe.")
    if asked >= 6 and doubts >= asked * 0.45:
        return line(name, f" doubted {doubts} of {asked} claims, so the truth made good bait.")
    for number in reversed(NUMBERS):
        believed = habits.answers[number, False]
        doubted = habits.answers[number, True]
        if doubted >= 3 and doubted >= 2 * believed:
            return line(name, f" doubted {doubted} of {believed + doubted} claims of {number}.")
        if believed >= 4 and not doubted and number > 2:
            return line(name, f" believed a {number} all {believed} times.")
    return None


def _on_claims(name: Span, habits: Habits) -> Line | None:
    said = Counter(claim for _, claim in habits.claims.elements() if claim != X)
    for number, times in said.most_common(1):
        if times >= 5 and times >= said.total() / 2:
            often = f" said {number} in {times} of {said.total()} claims, more than a die does."
            return line(name, often)
    shown = sum(n for (face, claim), n in habits.claims.items() if face and claim != X)
    lies = shown - sum(habits.claims[number, number] for number in NUMBERS)
    if shown >= 3 and (lies >= shown * 0.7 or not lies):
        return line(name, f" was lying {lies} of the {shown} times that someone looked.")
    return None
