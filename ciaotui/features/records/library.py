"""A saved file in a few words, for a list of them."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from unicodedata import combining, normalize

from ciaotui.base.errors import LogError
from ciaotui.base.folders import is_example
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span, joined, line, plain, sentence
from ciaotui.base.text import comma, printable
from ciaotui.log import saves
from ciaotui.log.loading import Loaded, read
from ciaotui.log.summary import summaries
from ciaotui.rules.events import Match
from ciaotui.rules.head_start import was_helped
from ciaotui.rules.players import known_as
from ciaotui.wording import Wording


class Entry(NamedTuple):
    path: Path
    date: str
    players: Line
    result: Line
    can_go_on: bool = False
    match: Match | None = None
    id: str | None = None
    people: tuple[str, ...] = ()

    def mentions(self, wanted: str, aliases: Mapping[str, str]) -> bool:
        renamed = [known_as(name, aliases) for name in self.people]
        text = _searchable(plain(joined([self.date, self.players, self.result, *renamed])))
        return all(word in text for word in _searchable(wanted).split())


def _searchable(text: str) -> str:
    """The text without accents or letter case."""
    return "".join(each for each in normalize("NFKD", text.casefold()) if not combining(each))


def _result(loaded: Loaded, words: Wording) -> Line:
    game = loaded.game
    if loaded.damage:
        return line(tr("damaged"), style="caught")
    if not game.finished:
        return line(tr("unfinished"), style="accent")
    if len(game.winners) > 1:
        return line(tr("shared win"))
    [winner] = game.winners
    if was_helped(game.start, winner):
        return sentence("{name} won (head start)", name=words.name(winner))
    return sentence("{name} won", name=words.name(winner))


def _date(path: Path, started: datetime | None = None) -> str:
    with suppress(OSError, ValueError, OverflowError):
        return f"{started or datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}"
    return ""


def entry_for(path: Path) -> Entry:
    try:
        loaded = read(path)
    except LogError:
        name = line(printable(path.name), style="dim")
        return Entry(path, _date(path), name, line(tr("not a game"), style="caught"))
    game = loaded.game
    words = Wording(game.start.players)
    result = _result(loaded, words)
    if game.start.practice:
        kind = tr("(example)") if is_example(path) else tr("(practice)")
        result = joined([result, Span(kind, "dim")])
    players = joined(map(words.name, game.board.seats), comma())
    if game.notes.title:
        players = line(Span(game.notes.title, "note"), "  ", players)
    date = _date(path, saves.started(game.start))
    start = game.start
    people = tuple(player.name for player in start.players if not player.bot)
    return Entry(path, date, players, result, game.can_go_on, start.match, start.id, people)


def with_old_copies_marked(entries: list[Entry]) -> list[Entry]:
    copies: dict[str | None, list[Path]] = {}
    for entry in entries:
        copies.setdefault(entry.id, []).append(entry.path)
    old = set()
    for game, paths in copies.items():
        if game and len(paths) > 1:
            known = list(summaries(paths))
            old |= {
                path
                for path, loaded in saves.load_all(paths)
                if saves.is_outdated(path, loaded, known)
            }
    mark = line(tr("an old copy"), style="dim")
    return [
        entry._replace(result=mark, can_go_on=False) if entry.path in old else entry
        for entry in entries
    ]


def by_match(entries: list[Entry]) -> list[list[Entry]]:
    """The games of a match stand together, where its latest game would."""
    groups: dict[object, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(entry.match.id if entry.match else entry.path, []).append(entry)
    return list(groups.values())
