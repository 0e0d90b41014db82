"""The club's one SQLite file: its link, its members, and all of its tables that no log holds."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ciaotui.base.errors import CiaoError, cause
from ciaotui.base.folders import make_folder
from ciaotui.base.language import tr
from ciaotui.base.text import printable
from ciaotui.bots.styles import WEAKEST
from ciaotui.rules.players import name_key
from ciaotui.table.guests.codes import digest, new_code

VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE club (
    id TEXT NOT NULL, code TEXT NOT NULL, url TEXT, address TEXT,
    port INTEGER, web_port INTEGER, checked_at REAL
);
CREATE TABLE members (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    digest TEXT NOT NULL UNIQUE, invited_to INTEGER, rival TEXT NOT NULL, seen_at REAL NOT NULL
);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT, invitation TEXT UNIQUE, state TEXT, summary TEXT,
    is_awake INTEGER NOT NULL
);
CREATE INDEX awake_tables ON tables (id) WHERE is_awake;
CREATE TABLE seats (
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    status TEXT NOT NULL, seat INTEGER, PRIMARY KEY (member, table_id)
);
CREATE INDEX seats_of_tables ON seats (table_id);
CREATE TABLE games (
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE, id TEXT NOT NULL,
    table_id INTEGER NOT NULL, log TEXT NOT NULL, summary TEXT NOT NULL, seat INTEGER NOT NULL,
    PRIMARY KEY (member, id)
);
INSERT INTO club (id, code) VALUES (lower(hex(randomblob(4))), '');
PRAGMA user_version = {VERSION};
COMMIT;
"""
_MEMBER = "SELECT id, name, invited_to, rival, seen_at FROM members"
_PATIENCE_SECONDS = 2

Status = Literal["turn", "waiting", "over"]
"""Whether a table waits for a member, for someone else, or for nobody."""


class StoreError(CiaoError):
    """The file cannot be read or written."""


class ClubRecord(NamedTuple):
    id: str
    code: str
    url: str | None
    address: str | None
    port: int | None
    web_port: int | None
    """These four are where it was last served."""


class Member(NamedTuple):
    id: int
    name: str
    invited_to: int | None
    """The table whose invitation they came by, until they have had the club's own link."""
    rival: str
    seen_at: float


class SeatRecord(NamedTuple):
    member: int
    status: Status
    seat: int | None
    """Among the players of the table's summary."""


class GameRecord(NamedTuple):
    id: str
    log: str
    """The name of its file in the saves folder."""
    summary: str
    seats: Sequence[tuple[int, int]]
    """Each member who played, and their seat."""


class TableRecord(NamedTuple):
    invitation: str
    state: str
    summary: str
    seats: Sequence[SeatRecord]
    finished: GameRecord | None


def path_in(saves: Path) -> Path:
    return saves / ".club" / "club.sqlite3"


class Store:
    def __init__(self, saves: Path) -> None:
        self.path = path_in(saves)
        with self._reporting():
            make_folder(self.path.parent)
            self._db = sqlite3.connect(self.path, timeout=_PATIENCE_SECONDS)
            [(version,)] = self._db.execute("PRAGMA user_version")
            if version > VERSION:
                self._db.close()
                raise StoreError(
                    tr(
                        "{file} is of version {version}; a newer ciaotui is needed.",
                        file=printable(self.path),
                        version=version,
                    )
                )
            self._db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            )
            if not version:
                self._db.executescript(_SCHEMA)
        if not self.club().code:
            self.renew_link()

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            why = cause(error) if isinstance(error, OSError) else str(error)
            raise StoreError(
                tr("Cannot use {file}: {why}.", file=printable(self.path), why=why)
            ) from None

    def _read(self, query: str, *values: object) -> list[Any]:
        with self._reporting():
            return self._db.execute(query, values).fetchall()

    def _write(self, query: str, *values: object) -> int:
        """Returns the id of a row that was added."""
        with self._reporting(), self._db:
            return self._db.execute(query, values).lastrowid or 0

    def changes_from_outside(self) -> int:
        """A number that changes when another program has written."""
        return int(self._read("PRAGMA data_version")[0][0])

    def probe_write(self, now: float) -> None:
        self._write("UPDATE club SET checked_at = ?", now)

    def club(self) -> ClubRecord:
        return ClubRecord(*self._read("SELECT id, code, url, address, port, web_port FROM club")[0])

    def is_clubs_link(self, code: str) -> bool:
        return digest(code) == digest(self.club().code)

    def renew_link(self) -> None:
        self._write("UPDATE club SET code = ?", new_code())

    def note_addresses(
        self, url: str | None, address: str, port: int, web_port: int | None
    ) -> None:
        self._write(
            "UPDATE club SET url = ?, address = ?, port = ?, web_port = ?",
            url,
            address,
            port,
            web_port,
        )

    def _member(self, column: str, value: object) -> Member | None:
        rows = self._read(f"{_MEMBER} WHERE {column} = ?", value)
        return Member(*rows[0]) if rows else None

    def member(self, member: int) -> Member | None:
        return self._member("id", member)

    def member_with(self, code: str) -> Member | None:
        return self._member("digest", digest(code))

    def member_called(self, name: str) -> Member | None:
        return self._member("name_key", name_key(name))

    def members(self) -> list[Member]:
        return [Member(*row) for row in self._read(f"{_MEMBER} ORDER BY name_key")]

    def count_members(self) -> int:
        return int(self._read("SELECT count(*) FROM members")[0][0])

    def count_guests(self, table: int) -> int:
        return int(self._read("SELECT count(*) FROM members WHERE invited_to = ?", table)[0][0])

    def add_member(self, name: str, invited_to: int | None, now: float) -> str:
        """Returns their personal code, which is kept nowhere."""
        code = new_code()
        self._write(
            "INSERT INTO members (name, name_key, digest, invited_to, rival, seen_at)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            name,
            name_key(name),
            digest(code),
            invited_to,
            WEAKEST,
            now,
        )
        return code

    def renew_code(self, member: int) -> str:
        code = new_code()
        self._write("UPDATE members SET digest = ? WHERE id = ?", digest(code), member)
        return code

    def update_member(self, member: Member) -> None:
        self._write(
            "UPDATE members SET invited_to = ?, rival = ?, seen_at = ? WHERE id = ?",
            member.invited_to,
            member.rival,
            member.seen_at,
            member.id,
        )

    def remove_member(self, member: int) -> None:
        """Their tables are to be woken, so that bots take their seats."""
        with self._reporting(), self._db:
            self._db.execute(
                "UPDATE tables SET is_awake = 1 WHERE id IN "
                "(SELECT table_id FROM seats WHERE member = ?)",
                [member],
            )
            self._db.execute("DELETE FROM members WHERE id = ?", [member])

    def add_table(self) -> int:
        return self._write("INSERT INTO tables (is_awake) VALUES (0)")

    def drop_table(self, table: int) -> None:
        self._write("DELETE FROM tables WHERE id = ?", table)

    def table_with(self, invitation: str) -> int | None:
        rows = self._read("SELECT id FROM tables WHERE invitation = ?", digest(invitation))
        return rows[0][0] if rows else None

    def state_of(self, table: int) -> str | None:
        rows = self._read("SELECT state FROM tables WHERE id = ?", table)
        return rows[0][0] if rows else None

    def awake_tables(self) -> list[int]:
        return [table for (table,) in self._read("SELECT id FROM tables WHERE is_awake")]

    def note_asleep(self, table: int) -> None:
        self._write("UPDATE tables SET is_awake = 0 WHERE id = ?", table)

    def keep_table(self, table: int, record: TableRecord) -> None:
        """A member who has just been removed gets no seat and no game."""
        with self._reporting(), self._db:
            self._db.execute(
                "UPDATE tables SET invitation = ?, state = ?, summary = ?, is_awake = 1"
                " WHERE id = ?",
                (digest(record.invitation), record.state, record.summary, table),
            )
            self._db.execute("DELETE FROM seats WHERE table_id = ?", [table])
            self._db.executemany(
                "INSERT INTO seats SELECT id, ?, ?, ? FROM members WHERE id = ?",
                [(table, each.status, each.seat, each.member) for each in record.seats],
            )
            if game := record.finished:
                self._db.executemany(
                    "INSERT OR IGNORE INTO games"
                    " SELECT id, ?, ?, ?, ?, ? FROM members WHERE id = ?",
                    [
                        (game.id, table, game.log, game.summary, seat, member)
                        for member, seat in game.seats
                    ],
                )

    def has_seat(self, member: int, table: int) -> bool:
        return bool(
            self._read("SELECT 1 FROM seats WHERE member = ? AND table_id = ?", member, table)
        )

    def open_tables(self, member: int) -> list[tuple[int, Status, int | None, str]]:
        """Each table's id, the member's status and seat there, and its summary."""
        return self._read(
            "SELECT id, status, seat, summary FROM seats JOIN tables ON id = table_id"
            " WHERE member = ? AND status != 'over' ORDER BY id",
            member,
        )

    def turns_waiting(self, member: int, but: int) -> int:
        query = "SELECT count(*) FROM seats WHERE member = ? AND status = 'turn' AND table_id != ?"
        return int(self._read(query, member, but)[0][0])

    def finished_games(self, member: int, most: int) -> list[tuple[str, int, str, int | None]]:
        """The latest first: each id, the member's seat, its summary, and its table if they stay."""
        return self._read(
            "SELECT id, games.seat, summary, seats.table_id"
            " FROM games LEFT JOIN seats USING (member, table_id)"
            " WHERE member = ? ORDER BY games.rowid DESC LIMIT ?",
            member,
            most,
        )

    def finished_game(self, member: int, game: str) -> tuple[str, int] | None:
        """Its log's name and its table, if this member played it."""
        rows = self._read(
            "SELECT log, table_id FROM games WHERE member = ? AND id = ?", member, game
        )
        return rows[0] if rows else None
