"""What `reader` has to say of the people that it played, once the game is over."""

from collections import Counter

from ciaotui.bots.habits import Habits
from ciaotui.language import tr
from ciaotui.review.seen import habits_in
from ciaotui.rules.game import Game
from ciaotui.rules.options import NUMBERS, X
from ciaotui.words.lines import Line, Span, line, sentence, sentence_n
from ciaotui.words.turns import Wording


def noticed(game: Game, seat: int) -> list[Line]:
    if "reader" not in game.bots:
        return []
    name = Wording(game.start.players).name(seat)
    return [
        line(Span(tr("Jaguar noticed:"), "dim"), " ", remark)
        for remark in remarks(name, habits_in(game, seat))
    ]


def remarks(name: Span, habits: Habits) -> list[Line]:
    found = [each for each in (_on_doubts(name, habits), _on_claims(name, habits)) if each]
    return found or [sentence("{name} showed no habit to punish.", name=name)]


def _on_doubts(name: Span, habits: Habits) -> Line | None:
    asked = habits.answers.total()
    doubts = sum(habits.answers[number, True] for number in NUMBERS)
    if asked >= 6 and not doubts:
        return sentence_n(
            "{name} doubted none of {count} claim, so bluffs were safe.",
            "{name} doubted none of {count} claims, so bluffs were safe.",
            asked,
            name=name,
        )
    if asked >= 6 and doubts <= asked / 8:
        return sentence_n(
            "{name} doubted {doubts} of {count} claim, so bluffs were safe.",
            "{name} doubted {doubts} of {count} claims, so bluffs were safe.",
            asked,
            name=name,
            doubts=doubts,
        )
    if asked >= 6 and doubts >= asked * 0.45:
        return sentence_n(
            "{name} doubted {doubts} of {count} claim, so the truth made good bait.",
            "{name} doubted {doubts} of {count} claims, so the truth made good bait.",
            asked,
            name=name,
            doubts=doubts,
        )
    for number in reversed(NUMBERS):
        believed = habits.answers[number, False]
        doubted = habits.answers[number, True]
        if doubted >= 3 and doubted >= 2 * believed:
            return sentence_n(
                "{name} doubted {doubted} of {count} claim of {number}.",
                "{name} doubted {doubted} of {count} claims of {number}.",
                believed + doubted,
                name=name,
                doubted=doubted,
                number=number,
            )
        if believed >= 4 and not doubted and number > 2:
            return sentence_n(
                "{name} believed a {number} all {count} time.",
                "{name} believed a {number} all {count} times.",
                believed,
                name=name,
                number=number,
            )
    return None


def _on_claims(name: Span, habits: Habits) -> Line | None:
    said = Counter(claim for _, claim in habits.claims.elements() if claim != X)
    for number, times in said.most_common(1):
        if times >= 5 and times >= said.total() / 2:
            return sentence_n(
                "{name} said {number} in {times} of {count} claim, more than a die does.",
                "{name} said {number} in {times} of {count} claims, more than a die does.",
                said.total(),
                name=name,
                number=number,
                times=times,
            )
    shown = sum(n for (face, claim), n in habits.claims.items() if face and claim != X)
    lies = shown - sum(habits.claims[number, number] for number in NUMBERS)
    if shown >= 3 and (lies >= shown * 0.7 or not lies):
        return sentence_n(
            "{name} was lying {lies} of the {count} time that someone looked.",
            "{name} was lying {lies} of the {count} times that someone looked.",
            shown,
            name=name,
            lies=lies,
        )
    return None
