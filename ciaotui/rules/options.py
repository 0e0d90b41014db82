"""The die, and the options that a table agrees on."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, Final, Literal, NamedTuple, TypeVar, get_args

from ciaotui.base.errors import UsageError
from ciaotui.base.language import Phrase, tr
from ciaotui.base.text import alternatives

T = TypeVar("T")
Reward = Literal["difference", "claim"]

X: Final = "X"
Face = int | Literal["X"]
Claim = Face
"""A number from 1 to 4, or X for an admission."""

NUMBERS: Final = (1, 2, 3, 4)
FACES: Final[tuple[Face, ...]] = (*NUMBERS, X)
DIE: Final[tuple[Face, ...]] = (*FACES, X)
MIN_SEATS = 2
MAX_SEATS = 5


def pips(face: Face) -> int:
    """What a face counts for: X counts 0."""
    return face if isinstance(face, int) else 0


def _option(default: T, values: Sequence[T], about: Phrase) -> T:
    return field(default=default, metadata={"values": values, "about": about})


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the `house` preset. Flags, settings and keys all follow these fields."""

    ladder: int = _option(9, range(2, 21), Phrase("rungs to the far side, 2 to 20"))
    pawns: int = _option(7, range(1, 10), Phrase("pawns for each player, 1 to 9"))
    goal: int = _option(3, range(1, 5), Phrase("pawns across that win, 1 to 4"))
    reward: Reward = _option(
        "difference", get_args(Reward), Phrase("how far the doubter of a lie moves")
    )
    admit_x: bool = _option(True, (True, False), Phrase("whether an X may be shown"))

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            option.check(getattr(self, name))
        if self.goal > self.pawns:
            raise UsageError(
                tr(
                    "The goal ({goal}) can be at most the number of pawns ({pawns}).",
                    goal=self.goal,
                    pawns=self.pawns,
                )
            )

    def __hash__(self) -> int:
        # The solver hashes every board, and so its rules, many times over.
        return self.ladder * 100 + self.pawns * 10 + self.goal

    def with_size_of(self, other: "Rules") -> "Rules":
        """These rules, with the other's ladder, pawns and goal."""
        return replace(self, ladder=other.ladder, pawns=other.pawns, goal=other.goal)

    def as_recorded(self) -> dict[str, Any]:
        """A later option is left out at its default, so that old games keep their fingerprints."""
        values = {name: getattr(self, name) for name in OPTIONS}
        return {
            name: value
            for name, value in values.items()
            if name in FIRST_OPTIONS or value != OPTIONS[name].default
        }

    def reward_for(self, face: Face, claim: int) -> int:
        """How far a doubter advances for catching this lie."""
        return claim if self.reward == "claim" else max(0, claim - pips(face))


class RuleOption(NamedTuple):
    name: str
    default: Any
    values: Sequence[Any]
    about: Phrase

    def check(self, value: object) -> None:
        is_a_number = isinstance(self.values, range)
        if value in self.values and (type(value) is int or not is_a_number):
            return
        if is_a_number:
            allowed = tr("{low} to {high}", low=self.values[0], high=self.values[-1])
        else:
            allowed = alternatives(list(map(str, self.values)))
        raise UsageError(
            tr(
                "The {option} option must be {allowed}, not {value}.",
                option=self.name,
                allowed=allowed,
                value=repr(value),
            )
        )


OPTIONS: Final = {
    each.name: RuleOption(each.name, each.default, **each.metadata) for each in fields(Rules)
}
FIRST_OPTIONS: Final = ("ladder", "pawns", "goal", "reward", "admit_x")
"""Those of release 1.0, which every log has."""
QUICK: Final = Rules(ladder=6, pawns=4, goal=2)
PRESETS: Final = {
    "house": Rules(),
    "published": Rules(reward="claim", admit_x=False),
    "quick": QUICK,
}
