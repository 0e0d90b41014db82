"""The die, and the options that a table agrees on."""

from dataclasses import dataclass, replace
from typing import Final, Literal

from ciaotui.base.errors import UsageError
from ciaotui.base.language import tr

X: Final = "X"
Face = int | Literal["X"]
Claim = Face
"""A number from 1 to 4, or X for an admission."""

NUMBERS: Final = (1, 2, 3, 4)
FACES: Final[tuple[Face, ...]] = (*NUMBERS, X)
DIE: Final[tuple[Face, ...]] = (*FACES, X)
MIN_SEATS = 2
MAX_SEATS = 5
LIMITS: Final = {"ladder": (2, 20), "pawns": (1, 9), "goal": (1, 4)}


def pips(face: Face) -> int:
    """What a face counts for: X counts 0."""
    return face if isinstance(face, int) else 0


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the `house` preset."""

    ladder: int = 9
    pawns: int = 7
    goal: int = 3
    reward: Literal["difference", "claim"] = "difference"
    admit_x: bool = True

    def __post_init__(self) -> None:
        for option, (low, high) in LIMITS.items():
            value = getattr(self, option)
            if type(value) is not int or not low <= value <= high:
                raise UsageError(
                    tr(
                        "The {option} option must be {low} to {high}, not {value}.",
                        option=option,
                        low=low,
                        high=high,
                        value=f"{value!r}",
                    )
                )
        if self.goal > self.pawns:
            raise UsageError(
                tr(
                    "The goal ({goal}) can be at most the number of pawns ({pawns}).",
                    goal=self.goal,
                    pawns=self.pawns,
                )
            )
        if self.reward not in ("difference", "claim"):
            raise UsageError(tr("The reward must be difference or claim."))

    def __hash__(self) -> int:
        # The solver hashes every board, and so its rules, many times over.
        return self.ladder * 100 + self.pawns * 10 + self.goal

    def with_size_of(self, other: "Rules") -> "Rules":
        """These rules, with the other's ladder, pawns and goal."""
        return replace(other, reward=self.reward, admit_x=self.admit_x)

    def reward_for(self, face: Face, claim: int) -> int:
        """How far a doubter advances for catching this lie."""
        return claim if self.reward == "claim" else max(0, claim - pips(face))


QUICK: Final = Rules(ladder=6, pawns=4, goal=2)
PRESETS: Final = {
    "house": Rules(),
    "published": Rules(reward="claim", admit_x=False),
    "quick": QUICK,
}
