"""What lets guests back in after a crash. It is kept beside the settings, and never in a log."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Final, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ciaotui import small_files
from ciaotui.errors import CiaoError
from ciaotui.folders import config_folder
from ciaotui.language import tr
from ciaotui.rules.events import GameStarted
from ciaotui.rules.game import Game
from ciaotui.session.chairs import STAND_IN, BotPlayer, Guest, Keyboard, Occupant
from ciaotui.session.codes import digest
from ciaotui.small_files import Unreadable
from ciaotui.text import printable

VERSION: Final = 2
_KEYBOARD = "host"
_BOT = ""
Port = Annotated[int, Field(ge=0, le=65535)]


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
        return BotPlayer(bot or STAND_IN)
    return Keyboard() if kept == _KEYBOARD else Guest(kept)


def as_kept(occupant: Occupant) -> str:
    if isinstance(occupant, Guest):
        return occupant.digest
    return _KEYBOARD if isinstance(occupant, Keyboard) else _BOT


def path_for(start: GameStarted) -> Path:
    return config_folder() / "hosted" / f"{digest(start.id or '')[:32]}.json"


def keep(start: GameStarted, guests: GuestList) -> None:
    small_files.change(path_for(start), lambda stored: stored | guests.model_dump(), durable=True)


def set_aside(start: GameStarted) -> None:
    """Before new codes are made, so that a damaged list is not lost."""
    with suppress(OSError):
        path_for(start).replace(path_for(start).with_suffix(".old"))


def was_hosted(start: GameStarted) -> bool:
    return path_for(start).exists()


def load(start: GameStarted) -> GuestList:
    """If it is `Unreadable`, the game can go on, but only with new codes."""
    path = path_for(start)
    if not path.exists():
        raise CiaoError(
            tr(
                "This game has no guest list here."
                " Go on with ciaotui resume, or add --new-codes to host it."
            )
        )
    stored = small_files.read(path)
    version = stored.get("version")
    if isinstance(version, int) and version > VERSION:
        raise CiaoError(
            tr(
                "The guest list {file} is of version {version}; a newer ciaotui is needed.",
                file=printable(path),
                version=version,
            )
        )
    try:
        guests = GuestList.model_validate(stored)
    except ValidationError as refusal:
        name = refusal.errors()[0]["loc"][0]
        raise Unreadable(path, tr('its "{name}" is not valid', name=name)) from None
    if len(guests.seats) != len(start.players):
        raise Unreadable(path, tr("its seats are not this game's"))
    return guests
