"""What a finished game adds to its players' records. The cache keeps it by the file's bytes."""

from collections import Counter, defaultdict
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import orjson

from ciaotui.base import cache
from ciaotui.log.decode import MAX_BYTES
from ciaotui.rules.game import Game
from ciaotui.rules.head_start import was_helped
from ciaotui.rules.options import X


class GameTally(NamedTuple):
    """One game's counts, in JSON's own types."""

    players: list[tuple[str, str | None]]
    """Each one's name and style."""
    winners: list[int]
    helped: list[bool]
    is_open: bool
    moves: list[tuple[int, str | None, dict[str, int]]]
    """A seat, the bot that played it, and its claims, lies, doubts and right doubts."""

    @classmethod
    def of(cls, game: Game) -> "GameTally":
        moves: dict[tuple[int, str | None], Counter[str]] = defaultdict(Counter)
        for turn in game.turns:
            if turn.claim == X:
                continue
            mover = moves[turn.seat, turn.bots[turn.seat]]
            mover["claims"] += 1
            mover["lies"] += turn.lie
            if turn.doubter is not None:
                doubter = moves[turn.doubter, turn.bots[turn.doubter]]
                doubter["doubts"] += 1
                doubter["right_doubts"] += turn.lie
        return cls(
            [(player.name, player.bot) for player in game.start.players],
            list(game.winners),
            [was_helped(game.start, seat) for seat in game.board.seats],
            not game.has_hidden_rolls,
            [(seat, bot, counts) for (seat, bot), counts in moves.items()],
        )


def digest_of(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return sha256(file.read(MAX_BYTES + 1)).hexdigest()
    except OSError:
        return None


def _name(paths: list[Path]) -> str:
    return cache.name_for("tallies", sorted(path.absolute() for path in paths))


def load(paths: list[Path]) -> dict[str, GameTally]:
    """The tallies from the last count of these files and folders, by digest."""
    data = cache.load(_name(paths))
    return {digest: GameTally(*each) for digest, each in orjson.loads(data).items()} if data else {}


def store(paths: list[Path], tallies: dict[str, GameTally]) -> None:
    cache.store(_name(paths), orjson.dumps(tallies, default=tuple))
