"""The log's format, versions 1 and 2, as pydantic models."""

from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    StrictStr,
)

from ciaotui.base.text import printable
from ciaotui.rules.events import LONGEST_PAUSE
from ciaotui.rules.notes import MAX_NOTE, MAX_TITLE
from ciaotui.rules.options import MAX_SEATS, MIN_SEATS, OPTIONS
from ciaotui.rules.players import MAX_NAME, checked_name


def whole_number(value: object) -> object:
    """Let 3.0 and "3" stand for 3, but not true for 1."""
    if type(value) is int:
        return value
    if isinstance(value, bool):
        raise ValueError(f"must be a number, not {str(value).lower()}")
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e9:
        return int(value)
    if isinstance(value, str) and value.isascii() and value.isdigit() and len(value) < 10:
        return int(value)
    return value


def _face(value: object) -> object:
    return "X" if value == "x" else whole_number(value)


def _text_or_none(value: object) -> object:
    """Another program may use such a field in its own way, which is no reason to refuse a log."""
    return value if isinstance(value, str) else None


def _seconds_or_none(value: object) -> object:
    """Before this field had a meaning, any value of it was ignored."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return value if 0 <= value <= LONGEST_PAUSE else None


def _between(low: int, high: int | None = None) -> Any:
    return Field(strict=True, ge=low, le=high)


def _within(option: str) -> Any:
    return _between(min(OPTIONS[option].values), max(OPTIONS[option].values))


_MOST_STEPS = MAX_SEATS * max(OPTIONS["pawns"].values)
_Whole = BeforeValidator(whole_number)
Seat = Annotated[int, _between(0, MAX_SEATS - 1), _Whole]
Number = Annotated[int, _between(1, 4), _Whole]
Step = Annotated[int, _between(1), _Whole]
Count = Annotated[int, _between(0), _Whole]
Face = Annotated[Literal[1, 2, 3, 4, "X"], BeforeValidator(_face)]
Label = Annotated[StrictStr, Field(min_length=1, max_length=200), AfterValidator(printable)]
Answers = tuple[Literal["believe", "doubt", "timeout"] | None, ...]
Guesses = tuple[Literal["truth", "lie"] | None, ...]
Seconds = Annotated[float | None, BeforeValidator(_seconds_or_none)]
PreferredLook = Annotated[str | None, BeforeValidator(_text_or_none)]


class Model(BaseModel):
    # Only `Log` validates, so the parts need no validators of their own.
    model_config = ConfigDict(defer_build=True)


class Rules(Model):
    model_config = ConfigDict(extra="forbid")

    ladder: Annotated[int, _within("ladder"), _Whole]
    pawns: Annotated[int, _within("pawns"), _Whole]
    goal: Annotated[int, _within("goal"), _Whole]
    reward: Literal["difference", "claim"]
    admit_x: StrictBool


class Player(Model):
    name: Annotated[
        StrictStr,
        AfterValidator(checked_name),
        Field(json_schema_extra={"minLength": 1, "maxLength": MAX_NAME}),
    ]
    bot: Label | None = None
    colour: PreferredLook = None
    letter: PreferredLook = None
    figure: PreferredLook = None


class Match(Model):
    id: Label
    game: Step
    first_to: Step | None = None


class Fork(Model):
    id: Label | None = None
    turn: Count


class Opening(Model):
    """Only in version 2."""

    pawns: Annotated[tuple[Count, ...], Field(max_length=MAX_SEATS)]
    rungs: Annotated[tuple[Count, ...], Field(max_length=MAX_SEATS)]
    steps: Annotated[tuple[Seat | None, ...], Field(max_length=_MOST_STEPS)]


class GameStarted(Model):
    type: Literal["game_started"]
    rules: Rules
    players: Annotated[list[Player], Field(min_length=MIN_SEATS, max_length=MAX_SEATS)]
    first: Seat
    opening: Opening | None = None
    id: Label | None = None
    practice: StrictBool | None = None
    forked_from: Fork | None = None
    match: Match | None = None
    scripted_turns: Count | None = None
    at: StrictStr | None = None


class Rolled(Model):
    type: Literal["rolled"]
    seat: Seat
    face: Face | None
    at: StrictStr | None = None


class Claimed(Model):
    type: Literal["claimed"]
    seat: Seat
    number: Number
    at: StrictStr | None = None
    took: Seconds = None


class Admitted(Model):
    type: Literal["admitted"]
    seat: Seat
    at: StrictStr | None = None
    took: Seconds = None


class Believed(Model):
    type: Literal["believed"]
    answers: Answers | None = None
    guesses: Guesses | None = None
    at: StrictStr | None = None


class Doubted(Model):
    type: Literal["doubted"]
    seat: Seat
    answers: Answers | None = None
    guesses: Guesses | None = None
    at: StrictStr | None = None


class SeatChanged(Model):
    type: Literal["seat_changed"]
    seat: Seat
    bot: Label | None
    at: StrictStr | None = None


class Hinted(Model):
    type: Literal["hinted"]
    seat: Seat
    at: StrictStr | None = None


class Revealed(Model):
    type: Literal["revealed"]
    face: Face


class Fell(Model):
    type: Literal["fell"]
    seat: Seat
    step: Step | None = None


class Advanced(Model):
    type: Literal["advanced"]
    seat: Seat
    by: Number


class Crossed(Model):
    type: Literal["crossed"]
    seat: Seat
    step: Step


class GameEnded(Model):
    type: Literal["game_ended"]
    winners: Annotated[tuple[Seat, ...], Field(max_length=MAX_SEATS)]
    scores: Annotated[tuple[Count, ...], Field(max_length=MAX_SEATS)]


Event = Annotated[
    GameStarted
    | Rolled
    | Claimed
    | Admitted
    | Believed
    | Doubted
    | SeatChanged
    | Hinted
    | Revealed
    | Fell
    | Advanced
    | Crossed
    | GameEnded,
    Field(discriminator="type"),
]


def _object_or_none(value: object) -> object:
    """Before this field had a meaning, any value of it was ignored."""
    return value if isinstance(value, dict) else None


def _text_up_to(most: int) -> Any:
    return Field(json_schema_extra={"maxLength": most})


Title = Annotated[str | None, BeforeValidator(_text_or_none), _text_up_to(MAX_TITLE)]
Note = Annotated[str | None, BeforeValidator(_text_or_none), _text_up_to(MAX_NOTE)]


class Notes(Model):
    title: Title = None
    turns: Annotated[dict[str, Note] | None, BeforeValidator(_object_or_none)] = None


class Log(Model):
    """A game of Ciao Ciao, as recorded by ciaotui."""

    format: Literal["ciaotui"]
    version: Annotated[Literal[1, 2], _Whole]
    notes: Annotated[Notes | None, BeforeValidator(_object_or_none)] = None
    events: Annotated[list[Event], Field(fail_fast=True)]


def json_schema() -> dict[str, Any]:
    schema = Log.model_json_schema()
    # That keyword is OpenAPI's, and strict validators refuse it. Each event's type says enough.
    del schema["properties"]["events"]["items"]["discriminator"]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
