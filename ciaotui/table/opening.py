"""The ways to come by a table: a new game, a saved one, a rematch, or a turn tried again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from ciaotui.errors import LogError
from ciaotui.record import variants
from ciaotui.record.savefile import Lock, SaveFile
from ciaotui.rules.events import Fork
from ciaotui.rules.game import Game
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player, number_bots
from ciaotui.table.dice import new_start
from ciaotui.table.table import Table

if TYPE_CHECKING:
    from ciaotui.record.reader import Reading


class Damaged(LogError):
    """Only a part of the log can be resumed, and nobody has agreed to that yet."""

    def __init__(self, reading: "Reading") -> None:
        super().__init__(reading.complaint)
        self.reading = reading


@dataclass(frozen=True)
class Opener:
    folder: Path
    remember: bool = True

    def new(
        self, rules: Rules, players: Sequence[Player], *, first: int = 0, seed: int | None = None
    ) -> Table:
        return self._table(Game(new_start(rules, number_bots(players), first)), seed)

    def rematch(self, game: Game, bots: Sequence[str | None] = ()) -> Table:
        """The same table, with the first move passed on."""
        players = list(map(Player, game.names, bots or game.bots))
        start = new_start(game.rules, players, (game.start.first + 1) % len(players))
        return self._table(Game(start))

    def fork(self, game: Game, turn: int, seat: int, *, claimed: bool) -> Table:
        """A practice game from one decision of `seat`, with `expert` in all the other seats."""
        players = [
            Player(name, None if at == seat else "expert") for at, name in enumerate(game.names)
        ]
        start = new_start(game.rules, players, game.start.first)
        start = replace(start, practice=True, forked_from=Fork(game.start.id, turn))
        return self._table(
            _resumable(variants.until(game, start, turn, claimed=claimed), "The log")
        )

    def look_at(self, path: Path, *, recover: bool = False) -> "Reading":
        """Raises whatever stands in the way of resuming, but for a lock."""
        from ciaotui.record.reader import read

        reading = read(path)
        _resumable(reading.game, reading.source)
        if reading.damage and not recover:
            raise Damaged(reading)
        return reading

    def resume(self, path: Path, *, recover: bool = False) -> Table:
        # Locked before it is read, or another program could move in between.
        lock = _lock(path)
        try:
            reading = self.look_at(path, recover=recover)
        except BaseException:
            if lock:
                lock.release()
            raise
        save = SaveFile(self.folder, reading.game)
        if lock:
            save.adopt(lock, reading.document)
        return self._table(reading.game, save=save)

    def _table(self, game: Game, seed: int | None = None, save: SaveFile | None = None) -> Table:
        memories = self.folder if self.remember else None
        return Table(game, save or SaveFile(self.folder, game), seed=seed, memories=memories)


def _lock(path: Path) -> Lock | None:
    """None where nothing can be written: the game then goes on in the saves folder."""
    try:
        return Lock(path) if path.is_file() else None
    except OSError:
        return None


def _resumable(game: Game, source: str) -> Game:
    if game.finished:
        raise LogError(f"{source}: this game is over. To watch it, use ciaotui replay.")
    if not game.can_go_on:
        raise LogError(f"{source}: the open roll is hidden, so the game cannot go on from it.")
    return game
