"""Commands as JSON. A phone sends back the ones that it was offered."""

from dataclasses import asdict
from functools import cache
from typing import Annotated, Any

import orjson
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from ciaotui.session import commands as c

_KINDS: dict[str, type] = {
    kind.__name__: kind
    for kind in (
        c.Sit,
        c.AskForSeat,
        c.Claim,
        c.Answer,
        c.Guess,
        c.EndingGuess,
        c.TakeSeatBack,
        c.React,
        c.Rematch,
        c.Leave,
    )
}
Short = Annotated[str, Field(max_length=64)]


class Message(BaseModel):
    model_config = ConfigDict(strict=True)

    session: Short = ""
    codes: Annotated[list[Short], Field(max_length=4)] = []
    seen: Short = ""
    command: dict[str, Any] = {}


def as_json(command: c.Command) -> dict[str, Any]:
    return {"type": type(command).__name__, **asdict(command)}  # type: ignore[arg-type]


@cache
def _adapter(name: str) -> TypeAdapter[c.Command]:
    return TypeAdapter(_KINDS[name])


def command_in(message: Message) -> c.Command:
    """Raises ValueError."""
    name = message.command.get("type")
    if not isinstance(name, str) or name not in _KINDS:
        raise ValueError
    return _adapter(name).validate_json(orjson.dumps(message.command), strict=True)
