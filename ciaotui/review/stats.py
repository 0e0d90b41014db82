"""Players' records over many games, read one at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ciaotui.bots.habits import Habits
from ciaotui.errors import LogError
from ciaotui.record import copies, saves
from ciaotui.record.glance import Glance, glance
from ciaotui.record.loading import read
from ciaotui.review import past_games
from ciaotui.review.lessons import lessons
from ciaotui.review.readability import readability
from ciaotui.review.seen import decisions_in
from ciaotui.rules.game import Game
from ciaotui.rules.head_start import was_helped
from ciaotui.rules.options import X
from ciaotui.rules.players import known_as, person
from ciaotui.text import printable
from ciaotui.threads import Progress

_FORM = 10


@dataclass(eq=False)
class Record:
    name: str
    bot: bool
    games: int = 0
    wins: int = 0
    head_start_wins: int = 0
    """Among the wins."""
    claims: int = 0
    lies: int = 0
    doubts: int = 0
    right_doubts: int = 0
    open_claims: int = 0
    open_lies: int = 0
    """These two are from games without hidden rolls alone."""
    form: list[bool] = field(default_factory=list)
    """Whether they won, the latest game first."""
    beat: Counter["Record"] = field(default_factory=Counter)
    """Games that they won and that player did not."""
    latest: list[tuple[Game, int]] = field(default_factory=list)
    """Their latest games, the latest first, each with their seat."""

    @property
    def habits(self) -> list[Habits]:
        return [decisions_in(*each) for each in self.latest]


class Stats:
    def __init__(self, aliases: Mapping[str, str] | None = None) -> None:
        self.games = 0
        self.skipped: dict[str, str] = {}
        """Files that could not be read, and why."""
        self.disputes: list[tuple[Path, Path]] = []
        """The copy of a game that counts, and one that took another course."""
        self._aliases = aliases or {}
        self._records: dict[tuple[bool, str], Record] = {}

    @property
    def records(self) -> list[Record]:
        return sorted(self._records.values(), key=lambda r: (r.bot, -r.games, person(r.name)))

    def _record(self, name: str, *, bot: bool) -> Record:
        name = name if bot else known_as(name, self._aliases)
        who = bot, person(name)
        if who not in self._records:
            self._records[who] = Record(name, bot)
        return self._records[who]

    def add(self, game: Game) -> None:
        """The latest game must come first."""
        self.games += 1
        players = game.start.players
        winners = game.winners
        owners = [self._record(player.name, bot=bool(player.bot)) for player in players]
        for seat, owner in enumerate(owners):
            owner.games += 1
            if seat in winners:
                owner.wins += 1
                owner.head_start_wins += was_helped(game.start, seat)
                owner.beat.update(other for at, other in enumerate(owners) if at not in winners)
            if len(owner.form) < _FORM:
                owner.form.append(seat in winners)
            if len(owner.latest) < past_games.GAMES and past_games.shows_habits(game):
                owner.latest.append((game, seat))

        def credited(seat: int, bot: str | None) -> Record:
            if bot == players[seat].bot:
                return owners[seat]
            return self._record(bot or players[seat].name, bot=bool(bot))

        is_open = not game.has_hidden_rolls
        for turn in game.turns:
            if turn.claim == X:
                continue
            mover = credited(turn.seat, turn.bots[turn.seat])
            lie = turn.lie
            mover.claims += 1
            mover.lies += lie
            if is_open:
                mover.open_claims += 1
                mover.open_lies += lie
            if turn.doubter is not None:
                doubter = credited(turn.doubter, turn.bots[turn.doubter])
                doubter.doubts += 1
                doubter.right_doubts += lie

    def as_json(self) -> dict[str, Any]:
        fields = ("name", "bot", "games", "wins", "claims", "lies", "doubts", "right_doubts")
        players = []
        for record in self.records:
            found = readability(record.habits)
            players.append({name: getattr(record, name) for name in fields})
            players[-1]["head_start_wins"] = record.head_start_wins
            players[-1]["readability"] = round(found.share, 4) if found else None
            if not record.bot:
                players[-1]["lessons"] = [each.as_json() for each in lessons(record.habits)]
        skipped = list(map(printable, self.skipped))
        return {"games": self.games, "skipped": skipped, "players": players}


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        yield from saves.files(path) if path.is_dir() else [path]


def _by_game(found: Iterable[Glance]) -> list[list[Glance]]:
    """For each game, the latest first, its copies in their order of precedence."""
    groups: dict[object, list[Glance]] = defaultdict(list)
    for each in found:
        groups[each.id or each.path.resolve()].insert(0, each)  # In a tie, the older file.
    games = [sorted(group, key=lambda each: each.precedence) for group in groups.values()]
    return sorted(games, key=lambda group: group[0].last_move_at, reverse=True)


def _whole_games(stats: Stats, paths: Iterable[Path]) -> dict[Path, Game]:
    games = {}
    for path in paths:
        try:
            games[path] = read(path).whole()
        except LogError as error:
            stats.skipped[str(path)] = str(error)
    return games


def _count(stats: Stats, games: dict[Path, Game]) -> None:
    """Of the copies of one game, the first that is finished counts, with rolls if any has them."""
    finished = [path for path, game in games.items() if game.finished and not game.start.practice]
    if not finished:
        return
    first = finished[0]
    game = games[first]
    alike = [path for path in games if path == first or copies.begins(games[first], games[path])]
    stats.disputes += [(first, path) for path in games if path not in alike]
    for other in (games[path] for path in finished[1:] if path in alike):
        if game.has_hidden_rolls and not other.has_hidden_rolls:
            game = Game.of([game.start, *other.events[1:]])
    stats.add(game)


def gather(
    paths: Iterable[Path],
    progress: Progress = lambda _: None,
    aliases: Mapping[str, str] | None = None,
) -> Stats:
    """Finished games in these files and folders. Practice is left out, and copies count once."""
    stats = Stats(aliases)
    found = {path: glance(path) for path in _files(paths)}
    games = _by_game(filter(None, found.values()))
    for done, group in enumerate(games):
        progress(done / len(games))
        _count(stats, _whole_games(stats, (each.path for each in group)))
    _whole_games(stats, (path for path, seen in found.items() if not seen))  # To say why not.
    return stats
