"""What the page sends to the server."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

Short = Annotated[str, Field(max_length=64)]


class Message(BaseModel):
    model_config = ConfigDict(strict=True)

    session: Short = ""
    codes: Annotated[list[Short], Field(max_length=4)] = []
    remembered: Annotated[list[Short], Field(max_length=8)] = []
    """Codes of the browser's other tabs. Each is offered, and none is taken unasked."""
    table: Annotated[int, Field(ge=0, lt=2**31)] | None = None
    """Where the page was, at a club."""
    seen: Short = ""
    prompt: Annotated[str, Field(max_length=1000)] = ""
    choice: Short = ""
    text: Short = ""
    figure: Short = ""
    """The figure that this browser last picked under the name in `text`."""
    since_peek: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0
    """Seconds since the cup was first lifted, or 0 if that cannot be told."""
