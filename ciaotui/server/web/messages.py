"""What the server is sent. The page sends choices; a program may send commands, by fixed names."""

from dataclasses import asdict
from functools import cache
from typing import Annotated, Any

import orjson
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from ciaotui.session import commands as c

# Programs rely on these names, so they stay when a class is renamed.
_KINDS: dict[str, type] = {
    "Sit": c.Sit,
    "AskForSeat": c.AskForSeat,
    "Claim": c.Claim,
    "Answer": c.Answer,
    "Guess": c.Guess,
    "Hunch": c.EndingGuess,
    "Wake": c.TakeSeatBack,
    "PickFigure": c.PickFigure,
    "React": c.React,
    "Rematch": c.Rematch,
    "Leave": c.Leave,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}
Short = Annotated[str, Field(max_length=64)]


class Message(BaseModel):
    model_config = ConfigDict(strict=True)

    session: Short = ""
    codes: Annotated[list[Short], Field(max_length=4)] = []
    remembered: Annotated[list[Short], Field(max_length=8)] = []
    """Codes of the browser's other tabs. Each is offered, and none is taken unasked."""
    seen: Short = ""
    prompt: Annotated[str, Field(max_length=1000)] = ""
    choice: Short = ""
    text: Short = ""
    command: dict[str, Any] = {}


def as_json(action: Any) -> dict[str, Any] | None:
    """None unless `/send` takes it."""
    name = _NAMES.get(type(action))
    return {"type": name, **asdict(action)} if name else None


@cache
def _adapter(name: str) -> TypeAdapter[c.Command]:
    return TypeAdapter(_KINDS[name])


def command_in(message: Message) -> c.Command:
    """Raises ValueError."""
    name = message.command.get("type")
    if not isinstance(name, str) or name not in _KINDS:
        raise ValueError
    return _adapter(name).validate_json(orjson.dumps(message.command), strict=True)
