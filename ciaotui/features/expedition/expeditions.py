"""The expeditions in one saves folder: reading them, playing on, and guessing."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from ciaotui.base.blocks import Block
from ciaotui.base.errors import CiaoError, LogError, UsageError
from ciaotui.base.language import tr
from ciaotui.base.text import in_half_width, listing, printable
from ciaotui.bots.strangers import tells_of
from ciaotui.bots.tells import Tell
from ciaotui.coach.evidence import Evidence
from ciaotui.coach.tell_worth import worth_of
from ciaotui.features.expedition import notes
from ciaotui.features.expedition.mode import mode_of
from ciaotui.features.expedition.progress import (
    STRANGER,
    YOU,
    Expedition,
    Meeting,
    TellGuess,
    day_of,
    match_id,
)
from ciaotui.features.expedition.tell_words import counter, told
from ciaotui.features.expedition.words import revealed
from ciaotui.log import saves
from ciaotui.log.loading import read
from ciaotui.log.summary import SaveSummary, first_to_finish, summaries
from ciaotui.rules.events import GameStarted, Match
from ciaotui.rules.game import Game
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.table.game.dice import new_id
from ciaotui.table.game.factory import GameFactory
from ciaotui.table.game.live import LiveGame


class Expeditions:
    def __init__(self, factory: GameFactory) -> None:
        self._factory = factory
        self._by_day: dict[date, list[SaveSummary]] = {}
        """The day that was played last comes first."""
        self._guesses: dict[str, list[TellGuess]] = {}
        self.notice: str | None = None
        self.read_logs()

    def read_logs(self) -> None:
        folder = self._factory.folder
        guesses, kept, self.notice = notes.load(folder)
        self._guesses |= guesses
        logs = [game for game in summaries(saves.files(folder)) if day_of(game.match)]
        results = {game.id: game for game in kept}
        finished = first_to_finish(logs)
        if new := [game for game in finished if game.id and game.id not in results]:
            self.notice = notes.store_results(folder, new)
        for game in finished:
            results.pop(game.id, None)
        by_day: dict[date, list[SaveSummary]] = {}
        for game in (*logs, *results.values()):
            if day := day_of(game.match):
                by_day.setdefault(day, []).append(game)
        self._by_day = by_day

    def notice_on(self, day: date) -> str | None:
        """Names the logs that this day's evidence lacks, or else what could not be kept."""
        lost = [printable(game.path.name) for game in self.on(day).games if not _whole(game)]
        if not lost:
            return self.notice
        return tr(
            "Missing or damaged: {files}. The results still count, but the evidence lacks those"
            " turns.",
            files=listing(lost),
        )

    def on(self, day: date) -> Expedition:
        return Expedition.on(day, self._by_day.get(day, ()), self._guesses)

    def begun(self) -> list[Expedition]:
        return list(map(self.on, self._by_day))

    def usual_day(self) -> date:
        """That of the expedition that was played last, if it goes on. Or else today."""
        latest = next(iter(self._by_day), None)
        return latest if latest and self.on(latest).is_under_way else date.today()

    def guess(self, meeting: Meeting, tell: Tell) -> Meeting:
        assert meeting.may_guess
        guess = TellGuess(tell.id, len(meeting.games))
        match = meeting.games[0].match or ""
        self._guesses[match] = [*meeting.guesses, guess]
        self.notice = notes.store_guess(match, guess)
        return replace(meeting, guesses=self._guesses[match])

    def next_game(self, day: date, you: Player) -> LiveGame:
        """The game that was left, or else a new one."""
        self.read_logs()
        expedition = self.on(day)
        if expedition.is_over:
            raise CiaoError(tr("This expedition is over."))
        counters = list(map(counter, expedition.met[-1].named))
        factory = replace(self._factory, mode_of=partial(mode_of, counters=counters))
        return _left_table(factory, expedition) or _new_table(factory, expedition, you)


def _left_table(factory: GameFactory, expedition: Expedition) -> LiveGame | None:
    if left := [game.path for game in expedition.unfinished]:
        for path, _ in saves.unfinished(factory.folder):
            if path in left:
                return factory.resume(path, recover=True)
    return None


def _new_table(factory: GameFactory, expedition: Expedition, you: Player) -> LiveGame:
    meeting = expedition.met[-1]
    match = Match(match_id(expedition.day, len(expedition.games) + 1, new_id()), 1, None)
    last = meeting.games[-1] if meeting.games else None
    if last and last.match and last.first_to and (meeting.score.wins or meeting.score.losses):
        # A match that release 1.2 began is played to its end, and its wins go by name.
        match = Match(last.match, last.game + 1, last.first_to)
        you = replace(you, name=last.players[YOU].name)
    players = you, Player(meeting.stranger, meeting.stranger)
    return factory.in_match(players, match, first=len(meeting.games) % len(players))


def day_typed(typed: str) -> date:
    try:
        return date.fromisoformat(in_half_width(typed))
    except ValueError:
        raise UsageError(tr("Type a date, such as 2027-01-31.")) from None


def _whole(result: SaveSummary) -> Game | None:
    try:
        game = read(result.path).whole()
    except LogError:
        return None
    return game if game.finished and game.start.id == result.id else None


def evidence_on(meeting: Meeting) -> Evidence:
    """A game with no turns stands for a lost log, so that the others keep their numbers."""
    games = [_whole(game) or Game(GameStarted(Rules(), game.players)) for game in meeting.games]
    return Evidence([(game, STRANGER) for game in games])


def revelation(meeting: Meeting, evidence: Evidence) -> list[Block]:
    """What is told of a stranger once the match is won."""
    if not meeting.is_beaten:
        return []

    return revealed(meeting, evidence, worth_of(meeting.tells))


def answers(expedition: Expedition) -> dict[str, Any]:
    """A day's tells and what they are worth, as JSON."""

    strangers = []
    for stranger in (meeting.stranger for meeting in expedition.meetings):
        tells = tells_of(stranger)
        sentences = list(map(told, tells))
        strangers.append({"bot": stranger, "tells": sentences, **worth_of(tells)._asdict()})
    return {"date": expedition.day.isoformat(), "strangers": strangers}
