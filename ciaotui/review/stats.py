"""Players' records over many games, read one at a time."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ciaotui.errors import LogError
from ciaotui.record import saves
from ciaotui.record.reader import read
from ciaotui.rules.board import Board
from ciaotui.rules.game import Game
from ciaotui.rules.options import X
from ciaotui.rules.players import person
from ciaotui.text import printable

_SAMPLE_GAMES, _SAMPLE_TURNS = 20, 1500
"""Habits come from each player's latest games, and from this many turns in all."""


@dataclass
class Record:
    name: str
    bot: bool
    games: int = 0
    wins: int = 0
    claims: int = 0
    lies: int = 0
    doubts: int = 0
    right_doubts: int = 0
    told: Counter[tuple[int, bool]] = field(default_factory=Counter)
    """By claim, and whether it was a lie. From games without hidden rolls alone."""
    sample: list[tuple[Board, int, int, bool]] = field(default_factory=list)
    """Recent answers: the board, the seat, the claim, and whether they doubted."""


class Stats:
    def __init__(self) -> None:
        self.games = 0
        self.skipped: dict[str, str] = {}
        """Files that could not be read, and why."""
        self._records: dict[tuple[bool, str], Record] = {}
        self._sampled = 0

    @property
    def records(self) -> list[Record]:
        return sorted(self._records.values(), key=lambda r: (r.bot, -r.games, person(r.name)))

    def _record(self, name: str, *, bot: bool) -> Record:
        key = bot, person(name)
        if key not in self._records:
            self._records[key] = Record(name, bot)
        return self._records[key]

    def add(self, game: Game) -> None:
        self.games += 1
        players, is_open = game.start.players, not game.has_hidden_rolls
        owners = [self._record(player.name, bot=bool(player.bot)) for player in players]
        for owner in owners:
            owner.games += 1
        for seat in game.winners:
            owners[seat].wins += 1
        sampling = self._sampled < _SAMPLE_TURNS and any(o.games <= _SAMPLE_GAMES for o in owners)
        self._sampled += len(game.turns) * sampling

        def credited(seat: int, bot: str | None) -> Record:
            if bot == players[seat].bot:
                return owners[seat]
            return self._record(bot or players[seat].name, bot=bool(bot))

        for turn in game.turns:
            if turn.claim == X:
                continue
            mover, lie = credited(turn.seat, turn.bots[turn.seat]), turn.lie
            mover.claims += 1
            mover.lies += lie
            if is_open:
                mover.told[turn.claim, lie] += 1
            if turn.doubter is not None:
                doubter = credited(turn.doubter, turn.bots[turn.doubter])
                doubter.doubts += 1
                doubter.right_doubts += lie
            for seat, doubted in turn.choices().items() if sampling else ():
                if (record := credited(seat, turn.bots[seat])).games <= _SAMPLE_GAMES:
                    record.sample.append((turn.before, seat, turn.claim, doubted))

    def as_json(self) -> dict[str, Any]:
        fields = ("name", "bot", "games", "wins", "claims", "lies", "doubts", "right_doubts")
        players = [{name: getattr(record, name) for name in fields} for record in self.records]
        return {
            "games": self.games,
            "skipped": list(map(printable, self.skipped)),
            "players": players,
        }


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        yield from saves.files(path) if path.is_dir() else [path]


def gather(paths: Iterable[Path], progress: Callable[[float], None] = lambda _: None) -> Stats:
    """Finished games in these files and folders. Practice is left out, and copies count once."""
    stats, counted = Stats(), set[object]()
    files, public = list(_files(paths)), list[Path]()

    def count(path: Path, *, wait_for_rolls: bool) -> None:
        try:
            game = read(path).whole()
        except LogError as error:
            stats.skipped[str(path)] = str(error)
            return
        identity = game.start.id or path.resolve()
        if not game.finished or game.start.practice or identity in counted:
            return
        if wait_for_rolls and game.has_hidden_rolls:
            public.append(path)
        else:
            counted.add(identity)
            stats.add(game)

    for done, path in enumerate(files):
        progress(done / len(files))
        count(path, wait_for_rolls=True)
    # A public copy counts only if the full log is nowhere to be found.
    for path in public:
        count(path, wait_for_rolls=False)
    return stats
