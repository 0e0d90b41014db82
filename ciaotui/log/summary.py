"""What a file says of its game, without the check against the rules, which takes far longer."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from ciaotui.base.errors import LogError
from ciaotui.base.text import printable
from ciaotui.log.writer import as_json
from ciaotui.rules.match import Score
from ciaotui.rules.players import Player, nameless

_LARGEST = 1_000_000


class SaveSummary(NamedTuple):
    path: Path
    id: str | None
    players: tuple[Player, ...]
    practice: bool
    has_opening: bool
    winners: tuple[int, ...]
    match: str | None
    game: int
    """The game's number in its match."""
    first_to: int | None
    last_move_at: str

    @property
    def counts(self) -> bool:
        """Whether the game counts for records."""
        return bool(self.winners) and not self.practice

    @property
    def precedence(self) -> tuple[bool, str]:
        """A sort key that puts first the copy that counts: the first named one to finish."""
        is_anonymous = self.players == nameless(self.players)
        return is_anonymous, self.last_move_at or "unknown"


def _text(value: object) -> str | None:
    return printable(value) if isinstance(value, str) else None


def _of_events(path: Path, events: list[dict[str, Any]]) -> SaveSummary:
    start = events[0]
    match = start.get("match") or {}
    times = (event["at"] for event in reversed(events) if isinstance(event.get("at"), str))
    return SaveSummary(
        path,
        id=_text(start.get("id")),
        players=tuple(
            Player(printable(each["name"]), _text(each.get("bot"))) for each in start["players"]
        ),
        practice=bool(start.get("practice")),
        has_opening=bool(start.get("opening")),
        winners=tuple(map(int, events[-1].get("winners", ()))),
        match=_text(match.get("id")),
        game=int(match.get("game") or 1),
        first_to=int(match.get("first_to") or 0) or None,
        last_move_at=next(times, ""),
    )


def quick_summary(path: Path) -> SaveSummary | None:
    """The summary of a log in plain UTF-8, and None for any other file."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        with path.open("rb") as file:
            document = orjson.loads(file.read(_LARGEST))
        return _of_events(path, document["events"])
    return None


def summary_of(path: Path) -> SaveSummary | None:
    """The summary of any log, even one in another encoding, in a page, or damaged."""
    if found := quick_summary(path):
        return found
    from ciaotui.log.loading import read

    with suppress(LogError):
        return _of_events(path, list(map(as_json, read(path).game.events)))
    return None


def summaries(paths: Iterable[Path]) -> Iterator[SaveSummary]:
    return filter(None, map(summary_of, paths))


def first_to_finish(found: Iterable[SaveSummary]) -> list[SaveSummary]:
    """The games that count for records, in the same order, with one copy of each."""
    games: dict[object, SaveSummary] = {}
    for each in found:
        identity = each.id or each.path
        # The latest file comes first, so of two that ended in one second, the older file wins.
        if each.counts and each.precedence <= games.get(identity, each).precedence:
            games[identity] = each
    return list(games.values())


def seemingly_unfinished(games: Sequence[SaveSummary]) -> Iterator[SaveSummary]:
    """Games that have not ended in any copy, and games of matches that go on."""
    ended = {game.id for game in games if game.winners and game.id}
    wins: dict[str | None, Counter[int]] = defaultdict(Counter)
    counting = first_to_finish(games)
    match_of_game = {game.id: game.match for game in counting}
    for game in counting:
        if game.first_to:
            wins[game.match].update(game.winners)
    for game in games:
        if not game.winners and game.id not in ended:
            yield game
        elif game.id and match_of_game.get(game.id) != game.match:
            continue  # An anonymized copy has another match's id.
        elif game.counts and game.first_to:
            by_seat = tuple(wins[game.match][seat] for seat in range(len(game.players)))
            if Score(by_seat, game.first_to, game.game).goes_on:
                yield game
