"""The other ways in which a turn could have gone: another answer, or another claim."""

from typing import NamedTuple

from ciaotui.auditing.wording import Wording, a_face
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span, joined, line, sentence
from ciaotui.base.text import comma
from ciaotui.bots.strangers import is_stranger
from ciaotui.coach.dilemmas import ClaimOrAnswer, dilemma_at
from ciaotui.rules.game import Turn
from ciaotui.rules.options import NUMBERS, Claim, Face, X
from ciaotui.rules.outcome import board_after, outcome
from ciaotui.rules.view import SeenTurn
from ciaotui.solver.arrays import index
from ciaotui.solver.outlook import Outlook


class WhatIf(NamedTuple):
    seat: int
    choice: ClaimOrAnswer
    cases: list[SeenTurn]
    """What comes of it. Where that rests on a hidden roll, there are a truth and a lie."""


def _played(turn: Turn, claim: Claim, doubter: int | None) -> list[SeenTurn]:
    faces: list[Face | None] = [None]
    if doubter is not None or claim == X:
        faces = [turn.roll] if turn.roll else [claim, X]
    cases = []
    for face in faces:
        after = board_after(turn.before, outcome(turn.before, claim, doubter, face))
        cases.append(SeenTurn(turn.number, turn.seat, claim, doubter, face, turn.before, after))
    return cases


def what_ifs(turn: Turn) -> list[WhatIf]:
    """Each changes one choice and leaves the rest. `turn` has only what may be known of it."""
    asked = turn.before.doubters() if turn.claim != X else []
    doubting = {turn.doubter, *turn.also_doubted}
    found = []
    for seat in asked:
        nearest = next((each for each in asked if each in doubting ^ {seat}), None)
        choice: ClaimOrAnswer = "believe" if seat in doubting else "doubt"
        found.append(WhatIf(seat, choice, _played(turn, turn.claim, nearest)))
    claims: list[Claim] = (
        [*NUMBERS, X] if turn.roll == X and turn.before.rules.admit_x else [*NUMBERS]
    )
    for claim in claims:
        if claim != turn.claim:
            doubter = None if claim == X else turn.doubter
            found.append(WhatIf(turn.seat, claim, _played(turn, claim, doubter)))
    return found


def label(what_if: WhatIf, words: Wording) -> Line:
    name = words.name(what_if.seat)
    if what_if.choice == "doubt":
        return sentence("{name} doubts", name=name)
    if what_if.choice == "believe":
        return sentence("{name} believes", name=name)
    if what_if.choice == X:
        return sentence("{name} shows X", name=name)
    return sentence("{name} says {claim}", name=name, claim=what_if.choice)


def chances_after(outlook: Outlook, case: SeenTurn) -> list[float]:
    answer = 0 if case.doubter is None else 1 + outlook.doubters.index(case.doubter)
    chances = outlook.after[index(case.shown or 1), index(case.claim), answer]
    return list(chances.clip(0, 1).tolist())


def shift(before: list[float], after: list[float], words: Wording) -> Line:
    """Each player's chance to win, from one figure to another."""
    pairs = enumerate(zip(before, after, strict=True))
    each = (
        line(words.name(seat), f" {100 * old:.0f}→{100 * new:.0f}%") for seat, (old, new) in pairs
    )
    return joined(each, comma())


def chances_in(chances: list[list[float]], number: int, words: Wording) -> Line:
    """How they moved in this turn."""
    return sentence(
        "Chances: {chances}", chances=shift(chances[number - 1], chances[number], words)
    )


def _worth(what_if: WhatIf, turn: Turn, outlook: Outlook, words: Wording) -> list[Line]:
    """By what that player knew then. A stranger's worths would give its tell away."""
    seat = what_if.seat
    is_a_claim = seat == turn.seat
    seen = turn.roll if is_a_claim else turn.claim
    if not seen or is_stranger(turn.bots[seat]):
        return []
    dilemma = dilemma_at(outlook, seat, seen, turn.style_faced_by(seat), is_exact=False)
    worths = dilemma.worths
    real = (
        turn.claim if is_a_claim else {"doubt": "believe", "believe": "doubt"}[str(what_if.choice)]
    )
    said = sentence(
        "By what {name} knew then, this choice wins {worth} games in 100. The other wins {real}.",
        name=words.name(seat),
        worth=round(100 * worths[str(what_if.choice)]),
        real=round(100 * worths[str(real)]),
    )
    if dilemma.against:
        return [said, line(tr("Unlike the chances, that counts on the bot's habit."))]
    if dilemma.is_taken_as_true:
        return [
            joined([said, tr("That takes the claim as true, as safe play never lies with it.")])
        ]
    return [said]


def supposing(case: SeenTurn) -> Span:
    if case.shown == case.claim:
        return Span(tr("If it was true:"), "bold")
    return Span(tr("If it was a lie, such as {face}:", face=a_face(X)), "bold")


def told(what_if: WhatIf, turn: Turn, outlook: Outlook | None, words: Wording) -> list[Line]:
    """The chances are left out until there is an `outlook`."""
    lines = []
    for case in what_if.cases:
        if len(what_if.cases) == 1:
            lines.append(words.turn(case, turn.roll))
        else:
            lines.append(joined([supposing(case), words.consequences(case)]))
        if outlook:
            moved = shift(outlook.chances.clip(0, 1).tolist(), chances_after(outlook, case), words)
            lines.append(sentence("Chances, instead: {chances}", chances=moved))
    worth = _worth(what_if, turn, outlook, words) if outlook else []
    hindsight = [line(tr("This is hindsight."))] if turn.roll else []
    return [*lines, line(joined([*hindsight, *worth]), style="dim")]
