"""A what-if beside what happened, and one verdict on the two."""

from collections.abc import Sequence
from typing import NamedTuple

from ciaotui.base.language import Phrase, tr
from ciaotui.base.lines import Line, Span, joined, line, sentence
from ciaotui.base.text import comma, percent
from ciaotui.coach import advice
from ciaotui.coach.coaching import Coaching, Decision
from ciaotui.coach.dilemmas import ClaimOrAnswer
from ciaotui.coach.reasons import reason
from ciaotui.coach.what_if import WhatIf, chance_after, what_ifs
from ciaotui.rules.game import Turn
from ciaotui.rules.options import X
from ciaotui.rules.view import SeenTurn
from ciaotui.solver.outlook import Outlook
from ciaotui.wording import Wording, a_face

_NOT_JUDGED = Phrase("The coach does not judge this choice.")


class Weighing(NamedTuple):
    """What the coach knows of one turn."""

    turn: Turn
    outlook: Outlook
    chances: Sequence[float]
    """Each seat's, before the roll."""
    decisions: Sequence[Decision]

    @classmethod
    def of(cls, coaching: Coaching, number: int) -> "Weighing":
        before = number - 1
        turn = coaching.game.turns[before]
        return cls(
            turn, coaching.outlooks[before], coaching.chances[before], coaching.by_turn[number]
        )

    def decision_of(self, seat: int) -> Decision | None:
        return next((each for each in self.decisions if each.seat == seat), None)

    def better_choice(self, choices: Sequence[WhatIf], seat: int | None) -> int | None:
        """The index of the best choice for the costliest mistake of this seat, or of any person."""
        mistakes = [each for each in self.decisions if each.is_costly]
        for mistake in sorted(mistakes, key=lambda each: -each.cost):
            if mistake.seat == seat or (seat is None and not self.turn.bots[mistake.seat]):
                wanted = mistake.seat, mistake.dilemma.best.choice
                return [(each.seat, each.choice) for each in choices].index(wanted)
        return None

    def gain_this_time(self, what_if: WhatIf) -> int | None:
        """In hindsight, in the whole percent that are shown. None if it rests on a hidden roll."""
        if len(what_if.cases) > 1:
            return None
        instead = chance_after(self.outlook, what_if.cases[0], what_if.seat)
        happened = chance_after(self.outlook, self.turn.seen(), what_if.seat)
        return round(100 * instead) - round(100 * happened)

    def shift(self, case: SeenTurn, seat: int) -> str:
        after = chance_after(self.outlook, case, seat)
        return f"{percent(self.chances[seat])} → {percent(after)}"


def label(seat: int, choice: ClaimOrAnswer, words: Wording) -> Line:
    name = words.name(seat)
    if choice == "doubt":
        return sentence("{name} doubts", name=name)
    if choice == "believe":
        return sentence("{name} believes", name=name)
    if choice == X:
        return sentence("{name} shows X", name=name)
    return sentence("{name} says {claim}", name=name, claim=choice)


def chances_in(chances: list[list[float]], number: int, words: Wording) -> Line:
    """How each player's chance to win moved in this turn."""
    pairs = enumerate(zip(chances[number - 1], chances[number], strict=True))
    each = (line(words.name(s), f" {round(100 * old)}→{percent(new)}") for s, (old, new) in pairs)
    return sentence("Chances: {chances}", chances=joined(each, comma()))


def heading(turn: Turn, words: Wording) -> Line:
    claim = words.claim(turn.seat, turn.claim, turn.roll)
    return joined([tr("Turn {number}.", number=turn.number), claim])


def supposing(case: SeenTurn) -> Span:
    if case.shown == case.claim:
        return Span(tr("If it was true:"), "bold")
    return Span(tr("If it was a lie, such as {face}:", face=a_face(X)), "bold")


def outcome(case: SeenTurn, seat: int, words: Wording) -> Line:
    """What comes of the choice of `seat`."""
    said = [words.consequences(case)]
    if case.doubter not in (None, seat):
        said.insert(0, words.answer(case))
    if winners := case.after.winners():
        said.append(sentence("The game goes to {names}.", names=words.several(winners)))
    return joined(said)


def chance_label(seat: int, words: Wording) -> Line:
    return sentence("{name}'s chance to win", name=words.name(seat))


def verdict(what_if: WhatIf, weighing: Weighing, words: Wording) -> Line:
    """By what that player knew then. There is none on a hidden roll, or on a stranger."""
    decision = weighing.decision_of(what_if.seat)
    if not decision:
        return line(_NOT_JUDGED)
    dilemma = decision.dilemma
    chosen = dilemma.options[decision.chosen]
    other = next(each for each in dilemma.options if each.choice == what_if.choice)
    name = words.name(what_if.seat)
    doing = advice.doing(other.choice)
    gain = weighing.gain_this_time(what_if)
    more: list[str] = []
    if decision.is_costly and dilemma.is_clearly_better(other, chosen):
        said = sentence("{doing} was better, by what {name} knew then.", doing=doing, name=name)
        if gain is not None and gain <= 0:
            more.append(tr("It would not have helped this time, but over many games it does."))
        if other is dilemma.best:
            more.append(reason(dilemma, chosen))
    elif dilemma.is_clearly_better(chosen, other):
        said = sentence("{doing} was worse, by what {name} knew then.", doing=doing, name=name)
        if gain is not None and gain >= 0:
            more.append(tr("It would have done no harm this time, but over many games it does."))
    else:
        said = sentence("Neither was clearly better, by what {name} knew then.", name=name)
        if gain:
            more.append(tr("The difference this time was mostly luck."))
    return joined([line(said, style="bold"), *more])


def figures(what_if: WhatIf, weighing: Weighing, words: Wording) -> Line:
    """What the verdict rests on."""
    decision = weighing.decision_of(what_if.seat)
    if not decision:
        return line(_NOT_JUDGED)
    dilemma = decision.dilemma
    said = [advice.figures(dilemma)]
    if dilemma.against:
        said.append(tr("That counts on {name}'s habit.", name=words.names[dilemma.rival]))
    elif dilemma.is_taken_as_true:
        said.append(tr("That is against a rival who never lies here. A person may."))
    return joined(said)


def as_lines(turn: Turn, weighing: Weighing, words: Wording) -> list[Line]:
    """For line mode."""
    said = [joined([tr("It happened:"), words.turn(turn.seen(), turn.roll)])]
    for each in what_ifs(turn):
        seat = each.seat
        parts = [sentence("What if {choice}?", choice=label(seat, each.choice, words))]
        for case in each.cases:
            parts += [[supposing(case)]] if len(each.cases) > 1 else []
            chance = sentence(
                "{name}'s chance to win is {instead}, against {happened}.",
                name=words.name(seat),
                instead=percent(chance_after(weighing.outlook, case, seat)),
                happened=percent(chance_after(weighing.outlook, turn.seen(), seat)),
            )
            parts += [outcome(case, seat, words), chance]
        said.append(joined([*parts, verdict(each, weighing, words)]))
    return said
