"""What the table has seen one player do."""

from collections import Counter
from dataclasses import dataclass, field

from ciaotui.rules.options import NUMBERS, Claim, Face, X
from ciaotui.rules.view import SeenTurn


@dataclass
class Habits:
    claims: Counter[tuple[Face | None, Claim]] = field(default_factory=Counter)
    """By the face, where it was shown, and the claim."""
    answers: Counter[tuple[int, bool]] = field(default_factory=Counter)
    """By the claim, and whether they doubted it."""

    def note(self, turn: SeenTurn, seat: int) -> None:
        if turn.seat == seat:
            self.claims[turn.shown, turn.claim] += 1
        elif isinstance(turn.claim, int) and (seat == turn.doubter or seat in turn.believers()):
            self.answers[turn.claim, seat == turn.doubter] += 1

    def __add__(self, other: "Habits") -> "Habits":
        return Habits(self.claims + other.claims, self.answers + other.answers)

    def remarks(self) -> list[str]:
        """What stands out, each as the rest of a sentence that begins with the player's name."""
        return [remark for remark in (self._on_doubts(), self._on_claims()) if remark]

    def _on_doubts(self) -> str | None:
        asked = self.answers.total()
        doubts = sum(self.answers[number, True] for number in NUMBERS)
        if asked >= 6 and doubts <= asked / 8:
            return f"doubted {doubts or 'none'} of {asked} claims, so bluffs were safe"
        if asked >= 6 and doubts >= asked * 0.45:
            return f"doubted {doubts} of {asked} claims, so the truth made good bait"
        for number in reversed(NUMBERS):
            believed, doubted = self.answers[number, False], self.answers[number, True]
            if doubted >= 3 and doubted >= 2 * believed:
                return f"doubted a {number} {doubted} times in {believed + doubted}"
            if believed >= 4 and not doubted and number > 2:
                return f"believed a {number} all {believed} times"
        return None

    def _on_claims(self) -> str | None:
        said = Counter[Claim]()
        for (_, claim), times in self.claims.items():
            said[claim] += times if claim != X else 0
        for number, times in said.most_common(1):
            if times >= 5 and times >= said.total() / 2:
                return f"said {number} in {times} of {said.total()} claims, more than a die does"
        shown = sum(n for (face, claim), n in self.claims.items() if face and claim != X)
        lies = shown - sum(self.claims[number, number] for number in NUMBERS)
        if shown >= 3 and (lies >= shown * 0.7 or not lies):
            return f"was lying {lies} of the {shown} times that someone looked"
        return None
