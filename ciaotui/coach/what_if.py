"""The other ways in which a turn could have gone: another answer, or another claim."""

from typing import NamedTuple

from ciaotui.coach.dilemmas import ClaimOrAnswer
from ciaotui.rules.game import Turn
from ciaotui.rules.options import NUMBERS, Claim, Face, X
from ciaotui.rules.outcome import board_after, outcome
from ciaotui.rules.view import SeenTurn
from ciaotui.solver.arrays import index
from ciaotui.solver.outlook import Outlook


class WhatIf(NamedTuple):
    seat: int
    choice: ClaimOrAnswer
    instead_of: ClaimOrAnswer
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
        cases = _played(turn, turn.claim, nearest)
        if seat in doubting:
            found.append(WhatIf(seat, "believe", "doubt", cases))
        else:
            found.append(WhatIf(seat, "doubt", "believe", cases))
    claims: list[Claim] = (
        [*NUMBERS, X] if turn.roll == X and turn.before.rules.admit_x else [*NUMBERS]
    )
    for claim in claims:
        if claim != turn.claim:
            doubter = None if claim == X else turn.doubter
            found.append(WhatIf(turn.seat, claim, turn.claim, _played(turn, claim, doubter)))
    return found


def chance_after(outlook: Outlook, case: SeenTurn, seat: int) -> float:
    answer = 0 if case.doubter is None else 1 + outlook.doubters.index(case.doubter)
    chance = outlook.after[index(case.shown or 1), index(case.claim), answer, seat]
    return min(1, max(0, float(chance)))
