"""What lets guests back in after a crash. It is kept beside the settings, and never in a log."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Final, Literal

from filelock import BaseFileLock
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ciaotui.base import locks, small_files
from ciaotui.base.errors import CiaoError
from ciaotui.base.folders import config_folder, make_folder
from ciaotui.base.language import tr
from ciaotui.base.small_files import Unreadable
from ciaotui.base.text import printable
from ciaotui.rules.events import GameStarted
from ciaotui.rules.game import Game
from ciaotui.rules.options import MAX_SEATS, MIN_SEATS, Rules
from ciaotui.rules.players import Player
from ciaotui.table.chairs import STAND_IN, BotPlayer, Guest, Keyboard, Occupant
from ciaotui.table.guests.codes import digest
from ciaotui.table.guests.hosting import Network

VERSION: Final = 4
_KEYBOARD = "host"
_BOT = ""
Port = Annotated[int, Field(ge=0, le=65535)]


Kept = Annotated[str, Field(pattern=r"^(host|[0-9a-f]{64}|)$")]
"""An occupant: "host", the digest of a personal code, or nothing for a bot."""


class KeptChair(BaseModel):
    player: Player
    occupant: Kept
    wins: Annotated[int, Field(ge=0)]
    seat: int | None
    """The chair's seat in the game that the list belongs to."""
    next: Literal["plays", "queues", "rests"] | None
    head_start: Annotated[int, Field(ge=0)] = 0
    was_offered_head_start: bool = False
    former_occupant: Kept | None = None


class Evening(BaseModel):
    """What no log holds: the score by person, and what has been agreed for the next game."""

    is_open: bool
    """Whether the table was cut off: neither closed by the host, nor gone on to another game."""
    chairs: list[KeptChair]
    """Everyone at the table, in the next game's order."""
    game_number: Annotated[int, Field(ge=1)]
    first_to: Annotated[int, Field(ge=1)] | None
    next_first_to: Annotated[int, Field(ge=1)] | None
    next_rules: Rules
    most_seats: Annotated[int, Field(ge=MIN_SEATS, le=MAX_SEATS)]
    earlier: list[str]
    """The ids of the last few games."""
    promised_head_starts: dict[str, Annotated[int, Field(ge=0)]] = {}


class GuestList(BaseModel):
    """An older version lacks some of the fields that have defaults."""

    model_config = ConfigDict(strict=True, frozen=True)

    version: Literal[1, 2, 3, 4]
    code: Annotated[str, Field(pattern=r"^[a-z-]{1,64}$")]
    """The invitation's."""
    seats: list[Kept]
    """Each seat's occupant. A lobby has no seats yet."""
    listen: str | None
    port: Port
    address: str | None
    web_port: Port | None = None
    url: str | None = None
    network: Network | None = None
    home_address: str | None = None
    phones: bool = False
    timer: Annotated[int, Field(ge=1)] | None = None
    evening: Annotated[Evening | None, Field(strict=False)] = None

    @property
    def is_open(self) -> bool:
        return self.evening is not None and self.evening.is_open


def occupants(seats: list[str], game: Game) -> list[Occupant]:
    return [occupant_of(kept, bot) for kept, bot in zip(seats, game.bots, strict=True)]


def occupant_of(kept: str, bot: str | None) -> Occupant:
    if kept == _BOT:
        return BotPlayer(bot or STAND_IN)
    return Keyboard() if kept == _KEYBOARD else Guest(kept)


def as_kept(occupant: Occupant) -> str:
    if isinstance(occupant, Guest):
        return occupant.digest
    return _KEYBOARD if isinstance(occupant, Keyboard) else _BOT


def path_for(start: GameStarted) -> Path:
    return config_folder() / "hosted" / f"{digest(start.id or '')[:32]}.json"


def lobby_path(folder: Path) -> Path:
    """Until its first game, a table is known by its saves folder."""
    return config_folder() / "hosted" / f"lobby-{digest(str(folder.resolve()))[:32]}.json"


def lock_lobby(folder: Path) -> BaseFileLock | None:
    """Locks these saves' lobby, unless another program has it open."""
    path = lobby_path(folder).with_suffix(".lock")
    with suppress(OSError):
        make_folder(path.parent)
        return locks.acquire(path)
    return None


def keep(path: Path, guests: GuestList) -> None:
    small_files.change(path, lambda stored: stored | guests.model_dump(), durable=True)


def set_aside(path: Path) -> None:
    """Makes way for a new list, without losing this one."""
    with suppress(OSError):
        path.replace(path.with_suffix(".old"))


def is_open(path: Path) -> bool:
    """Whether the table was cut off while this was its list."""
    with suppress(CiaoError):
        return _read(path).is_open
    return False


def has_open_lobby(folder: Path) -> bool:
    """A damaged list counts too, so that it is named rather than passed over."""
    with suppress(Unreadable):
        return lobby_path(folder).exists() and _read(lobby_path(folder)).is_open
    return True


def note_closed(path: Path) -> None:
    def closed(stored: small_files.Document) -> small_files.Document:
        return stored | {"evening": stored["evening"] | {"is_open": False}}

    if is_open(path):
        small_files.change(path, closed)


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
    return _with_seats(path, len(start.players))


def load_lobby(folder: Path) -> GuestList:
    return _with_seats(lobby_path(folder), 0)


def _read(path: Path) -> GuestList:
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
        return GuestList.model_validate(stored)
    except ValidationError as refusal:
        name = refusal.errors()[0]["loc"][0]
        raise Unreadable(path, tr('its "{name}" is not valid', name=name)) from None


def _with_seats(path: Path, count: int) -> GuestList:
    guests = _read(path)
    if len(guests.seats) != count:
        raise Unreadable(path, tr("its seats are not this game's"))
    if guests.evening:
        seats = sorted(chair.seat for chair in guests.evening.chairs if chair.seat is not None)
        if seats != list(range(count)):
            raise Unreadable(path, tr("its seats are not this game's"))
    return guests
