"""Players' records over many games, read one at a time."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from ciaotui.base.errors import LogError
from ciaotui.base.text import printable
from ciaotui.base.threads import Progress
from ciaotui.coach import past_games
from ciaotui.coach.debrief import MissionStore
from ciaotui.coach.findings import Assessment
from ciaotui.coach.missions import Missions
from ciaotui.features.records import tallies
from ciaotui.features.records.tallies import GameTally
from ciaotui.log import copies, saves
from ciaotui.log.loading import read
from ciaotui.log.summary import SaveSummary, summary_of
from ciaotui.rules.game import Game
from ciaotui.rules.players import Player, known_as, name_key

_FORM = 10


@dataclass(eq=False)
class Record:
    name: str
    bot: bool
    games: int = 0
    wins: int = 0
    head_start_wins: int = 0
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

    @cached_property
    def assessment(self) -> Assessment:
        """For when all their games have been added."""
        return Assessment(self.latest)

    def add_moves(self, moves: Counter[str], *, is_open: bool) -> None:
        self.claims += moves["claims"]
        self.lies += moves["lies"]
        self.doubts += moves["doubts"]
        self.right_doubts += moves["right_doubts"]
        if is_open:
            self.open_claims += moves["claims"]
            self.open_lies += moves["lies"]


class Stats:
    def __init__(self, aliases: Mapping[str, str] | None = None) -> None:
        self.games = 0
        self.skipped: dict[str, str] = {}
        """Files that could not be read, and why."""
        self.disputes: list[tuple[Path, Path]] = []
        """The copy of a game that counts, and one that took another course."""
        self.logged_names: dict[str, str] = {}
        """One spelling of each person's name in the logs, before any renaming."""
        self._aliases = aliases or {}
        self._records: dict[tuple[bool, str], Record] = {}

    @property
    def records(self) -> list[Record]:
        return sorted(self._records.values(), key=lambda r: (r.bot, -r.games, name_key(r.name)))

    def _record(self, name: str, *, bot: bool) -> Record:
        if not bot:
            self.logged_names.setdefault(name_key(name), name)
            name = known_as(name, self._aliases)
        who = bot, name_key(name)
        if who not in self._records:
            self._records[who] = Record(name, bot)
        return self._records[who]

    def add(self, tally: GameTally, game: Callable[[], Game]) -> None:
        """The latest game must come first. Of most, the tally is all that is needed."""
        self.games += 1
        players = [Player(*each) for each in tally.players]
        winners = tally.winners
        owners = [self._record(player.name, bot=bool(player.bot)) for player in players]
        # One person may have two seats, by two names. The game is then theirs once.
        seats = {owners[seat]: seat for seat in (*range(len(owners)), *winners)}
        for owner, seat in seats.items():
            owner.games += 1
            if seat in winners:
                owner.wins += 1
                owner.head_start_wins += tally.helped[seat]
                owner.beat.update(other for other, at in seats.items() if at not in winners)
            if len(owner.form) < _FORM:
                owner.form.append(seat in winners)
            if len(owner.latest) < past_games.GAMES and past_games.shows_habits(players):
                owner.latest.append((game(), seat))
        for seat, bot, counts in tally.moves:
            is_own = bot == players[seat].bot
            mover = (
                owners[seat] if is_own else self._record(bot or players[seat].name, bot=bool(bot))
            )
            mover.add_moves(Counter(counts), is_open=tally.is_open)

    def missions_of(self, record: Record) -> Missions:
        if record.bot:
            return Missions()
        return MissionStore(record.name, self._aliases).load().judged(record.assessment)

    def as_json(self) -> dict[str, Any]:
        fields = ("name", "bot", "games", "wins", "claims", "lies", "doubts", "right_doubts")
        players = []
        for record in self.records:
            found = record.assessment.readability
            players.append({name: getattr(record, name) for name in fields})
            players[-1]["head_start_wins"] = record.head_start_wins
            players[-1]["readability"] = round(found, 4) if found else None
            if not record.bot:
                pause = record.assessment.pause
                players[-1]["lessons"] = self.missions_of(record).as_json(record.assessment)
                players[-1]["pause"] = pause.as_json() if pause else None
        skipped = list(map(printable, self.skipped))
        return {"games": self.games, "skipped": skipped, "players": players}


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        yield from saves.files_below(path) if path.is_dir() else [path]


def _looks_meant(path: Path, named: list[Path]) -> bool:
    """Whether a file that is no log is worth a word. A subfolder may hold anything."""
    return path in named or path.parent in named or path.suffix == ".json"


def _by_game(found: Iterable[SaveSummary]) -> list[list[SaveSummary]]:
    """Each game's copies in their order of precedence, with the latest game first."""
    groups: dict[object, list[SaveSummary]] = defaultdict(list)
    for each in found:
        groups[each.id or each.path.resolve()].insert(0, each)  # In a tie, the older file.
    games = [sorted(group, key=lambda each: each.precedence) for group in groups.values()]
    return sorted(games, key=lambda group: max(each.last_move_at for each in group), reverse=True)


def _whole_games(stats: Stats, paths: Iterable[Path]) -> dict[Path, Game]:
    games = {}
    for path in paths:
        try:
            games[path] = read(path).whole()
        except LogError as error:
            stats.skipped[str(path)] = str(error)
    return games


def _game_that_counts(stats: Stats, games: dict[Path, Game]) -> Game | None:
    """The first finished copy of a game, with rolls if any copy has them."""
    finished = [path for path, game in games.items() if game.finished and not game.start.practice]
    if not finished:
        return None
    first = finished[0]
    game = games[first]
    alike = [path for path in games if path == first or copies.begins(games[first], games[path])]
    stats.disputes += [(first, path) for path in games if path not in alike]
    for other in (games[path] for path in finished[1:] if path in alike):
        if game.has_hidden_rolls and not other.has_hidden_rolls:
            game = Game.of([game.start, *other.events[1:]])
    return game


def _count(stats: Stats, paths: list[Path], known: Mapping[str, GameTally]) -> dict[str, GameTally]:
    """Counts the one game that these files hold. Returns what may be known of it next time."""
    digest = tallies.digest_of(paths[0]) if len(paths) == 1 else None
    if digest and digest in known:
        stats.add(known[digest], cache(lambda: read(paths[0]).whole()))
        return {digest: known[digest]}
    game = _game_that_counts(stats, _whole_games(stats, paths))
    if not game:
        return {}
    tally = GameTally.of(game)
    stats.add(tally, lambda: game)
    return {digest: tally} if digest else {}


def gather(
    paths: Iterable[Path],
    progress: Progress = lambda _: None,
    aliases: Mapping[str, str] | None = None,
) -> Stats:
    """Finished games in these files and folders. Practice is left out, and copies count once."""
    stats = Stats(aliases)
    paths = list(paths)
    known = tallies.load(paths)
    counted: dict[str, GameTally] = {}
    found = {path: summary_of(path) for path in _files(paths)}
    games = _by_game(filter(None, found.values()))
    for done, group in enumerate(games):
        progress(done / len(games))
        counted |= _count(stats, [each.path for each in group], known)
    if counted.keys() != known.keys():
        tallies.store(paths, counted)
    unread = [path for path, seen in found.items() if not seen and _looks_meant(path, paths)]
    _whole_games(stats, unread)  # To say why not.
    return stats
