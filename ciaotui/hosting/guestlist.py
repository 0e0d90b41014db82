"""What lets guests back in after a crash. It is kept beside the settings, and never in a log."""

from pathlib import Path
from typing import Annotated, Final, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ciaotui.errors import CiaoError, SaveError, cause
from ciaotui.folders import config_folder, make_folder, write_whole
from ciaotui.hosting.chairs import STAND_IN, Automaton, Guest, Keyboard, Occupant
from ciaotui.hosting.codes import digest
from ciaotui.rules.events import GameStarted
from ciaotui.rules.game import Game
from ciaotui.text import printable

VERSION: Final = 2
_KEYBOARD = "host"
_BOT = ""
Port = Annotated[int, Field(ge=0, le=65535)]


class Damaged(CiaoError):
    """The game can go on, but only with new codes."""


class GuestList(BaseModel):
    """Version 1 lacks the fields that have defaults."""

    model_config = ConfigDict(strict=True, frozen=True)

    version: Literal[1, 2]
    code: Annotated[str, Field(pattern=r"^[a-z-]{1,64}$")]
    """The invitation's."""
    seats: list[Annotated[str, Field(pattern=r"^(host|[0-9a-f]{64}|)$")]]
    """For each seat: "host", the digest of a personal code, or nothing for a bot."""
    listen: str | None
    port: Port
    address: str | None
    web_port: Port | None = None
    url: str | None = None
    phones: bool = False
    timer: Annotated[int, Field(ge=1)] | None = None


def occupants(seats: list[str], game: Game) -> list[Occupant]:
    return [_occupant(kept, bot) for kept, bot in zip(seats, game.bots, strict=True)]


def _occupant(kept: str, bot: str | None) -> Occupant:
    if kept == _BOT:
        return Automaton(bot or STAND_IN)
    return Keyboard() if kept == _KEYBOARD else Guest(kept)


def as_kept(occupant: Occupant) -> str:
    if isinstance(occupant, Guest):
        return occupant.digest
    return _KEYBOARD if isinstance(occupant, Keyboard) else _BOT


def path_for(start: GameStarted) -> Path:
    return config_folder() / "hosted" / f"{digest(start.id or '')[:32]}.json"


def keep(start: GameStarted, guests: GuestList) -> None:
    try:
        make_folder(path_for(start).parent)
        write_whole(path_for(start), guests.model_dump_json().encode())
    except OSError as error:
        raise SaveError(f"Cannot keep the guests' codes: {cause(error)}.") from None


def was_hosted(start: GameStarted) -> bool:
    return path_for(start).exists()


def load(start: GameStarted) -> GuestList:
    path = path_for(start)
    named = f"The guest list {printable(path)}"
    try:
        guests = GuestList.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        advice = "Go on with ciaotui resume, or add --new-codes to host it."
        raise CiaoError(f"This game has no guest list here. {advice}") from None
    except OSError as error:
        raise Damaged(f"{named} cannot be read: {cause(error)}.") from None
    except ValidationError as refusal:
        fault = refusal.errors()[0]
        found = fault["input"]
        if fault["loc"] == ("version",) and isinstance(found, int) and found > VERSION:
            raise CiaoError(f"{named} is of version {found}; a newer ciaotui is needed.") from None
        what = f'its "{fault["loc"][0]}" is not valid' if fault["loc"] else "it is not whole JSON"
        raise Damaged(f"{named} is damaged: {what}.") from None
    if len(guests.seats) != len(start.players):
        raise Damaged(f"{named} is damaged: its seats are not this game's.")
    return guests
