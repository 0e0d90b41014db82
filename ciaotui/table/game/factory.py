"""The ways to come by a live game: a new game, a saved one, a rematch, or a turn played anew."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ciaotui.base.errors import LogError, SaveError
from ciaotui.base.feature import Feature
from ciaotui.base.folders import saves_folder
from ciaotui.base.language import ENGLISH, speaking, tr
from ciaotui.bots.habits import Habits
from ciaotui.bots.rivals import shown_names
from ciaotui.bots.styles import STYLES
from ciaotui.coach import past_games
from ciaotui.coach.past_games import habits_in
from ciaotui.log import copies, saves
from ciaotui.log.savefile import Lock, SaveFile, check_not_being_played
from ciaotui.rules import events as ev
from ciaotui.rules.board import Board
from ciaotui.rules.events import Fork, Match
from ciaotui.rules.game import Game
from ciaotui.rules.match import match_of
from ciaotui.rules.options import Rules, X
from ciaotui.rules.players import MAX_NAME, Player, number_bots
from ciaotui.rules.position import opening_of
from ciaotui.rules.referee import claimed
from ciaotui.rules.view import SeenTurn
from ciaotui.settings import Settings
from ciaotui.table.chairs import STAND_IN
from ciaotui.table.game.dice import new_id, new_start
from ciaotui.table.game.live import LiveGame, MakeRemoteBot
from ciaotui.table.mode import Mode

if TYPE_CHECKING:
    from ciaotui.log.loading import Loaded


class Damaged(LogError):
    """Only a part of the log can be resumed, and nobody has agreed to that yet."""

    def __init__(self, loaded: "Loaded") -> None:
        super().__init__(loaded.complaint)
        self.loaded = loaded


@dataclass(frozen=True)
class GameFactory:
    folder: Path
    remember: bool = True
    aliases: Mapping[str, str] = field(default_factory=dict)
    mode_of: Callable[[Game], Mode | None] = lambda game: None
    is_left_open: Callable[[Game], bool] = lambda game: False
    """Whether a finished game's table was cut off before the next, so that it can be resumed."""
    remote_bot: MakeRemoteBot | None = None

    def new(
        self,
        rules: Rules,
        players: Sequence[Player],
        *,
        seed: int | None = None,
        first_to: int | None = None,
        head_starts: Sequence[int] = (),
    ) -> LiveGame:
        start = new_start(rules, number_bots(players), 0, Match(new_id(), 1, first_to), head_starts)
        return self._live(Game(start), seed)

    def in_match(self, players: Sequence[Player], match: Match, *, first: int) -> LiveGame:
        """A new game of this match, on the usual rules."""
        return self._live(Game(new_start(Rules(), players, first, match)))

    def after(
        self,
        live: LiveGame,
        rules: Rules,
        players: Sequence[Player],
        first_to: int | None,
        *,
        first: int,
        head_starts: Sequence[int],
        is_same_match: bool,
    ) -> LiveGame:
        """The next game. In the log, games share a match only while their terms are the same."""
        start = live.game.start
        match = match_of(start)
        has_same_terms = (start.rules, match.first_to) == (rules, first_to)
        if not (is_same_match and has_same_terms and match.id) or start.practice:
            match = Match(new_id(), 0, first_to)
        match = replace(match, game=match.game + 1)
        game = Game(new_start(rules, players, first, match, head_starts))
        seed = None if live.seed is None else f"{live.seed} again"
        # Where the last game had to be saved elsewhere, the next is saved there too.
        folder = live.save.folder if live.save.has_moved else self.folder
        if match.game > 1:
            self._bring_along(live, folder)
        return self._live(game, seed, SaveFile(folder, game))

    def _bring_along(self, live: LiveGame, folder: Path) -> None:
        """A match that goes on in another folder needs its earlier games there, for its score."""
        last = live.save.kept_in
        if not last or last.parent.resolve() == folder.resolve():
            return
        for game in (*saves.match_so_far(last.parent, live.game.start), live.game):
            with suppress(SaveError), closing(SaveFile(folder, game)) as copy:
                copy.append([])

    def match_so_far(self, live: LiveGame) -> list[Game]:
        """The match's earlier games, from our folder and from beside the table's file."""
        start = live.game.start
        own = saves.match_so_far(self.folder, start)
        elsewhere = live.save.kept_in
        if not elsewhere or elsewhere.parent == self.folder.resolve():
            return own
        found = saves.match_so_far(elsewhere.parent, start)
        missing = [game for game in found if all(game.start != each.start for each in own)]
        return sorted([*own, *missing], key=lambda game: match_of(game.start).game)

    def fork(self, game: Game, turn: SeenTurn, seat: int) -> LiveGame:
        """A practice game in which one turn went this way instead, with bots in the other seats."""
        players = [
            Player(each.name, each.bot if each.bot in STYLES else STAND_IN)
            for each in game.start.players
        ]
        with speaking(ENGLISH):
            players[seat] = Player(shown_names(game.start.players)[seat][:MAX_NAME])
        start = replace(
            new_start(game.rules, players, game.start.first),
            opening=game.start.opening,
            practice=True,
            forked_from=Fork(game.start.id, turn.number),
            scripted_turns=min(game.start.scripted_turns, turn.number),
        )
        fork = copies.before(game, start, turn.number)
        fork.play(ev.Rolled(turn.seat, game.turns[turn.number - 1].roll))
        fork.play(claimed(turn.seat, turn.claim))
        if turn.claim != X and fork.state.phase == "answer":
            fork.play(ev.Believed() if turn.doubter is None else ev.Doubted(turn.doubter))
        return self._live(fork)

    def practice(self, board: Board, seat: int, you: Player, rival: str | None) -> LiveGame:
        """A game from this position, with `rival` or else `expert` in all the other seats."""
        style = rival or STAND_IN
        players = [you if each == seat else Player(style, style) for each in board.seats]
        start = new_start(board.rules, number_bots(players), board.mover)
        return self._live(Game(replace(start, opening=opening_of(board), practice=True)))

    def look_at(self, path: Path, *, recover: bool = False) -> "Loaded":
        """Raises whatever stands in the way of resuming, but for this file's lock."""
        from ciaotui.log.loading import read

        loaded = read(path)
        game = loaded.game
        is_between_games = game.finished and (
            saves.awaits_next(path.parent, game) or self.is_left_open(game)
        )
        if not is_between_games:
            _resumable(game, loaded.source)
        own = path.resolve()
        check_not_being_played(game, [own.parent, self.folder, saves_folder()], except_path=own)
        if loaded.damage and not recover:
            raise Damaged(loaded)
        return loaded

    def _lock(self, path: Path) -> Lock | None:
        """Where nothing can be written, the game goes on in the saves folder instead."""
        try:
            return Lock(path) if path.is_file() else None
        except OSError:
            return None

    def resume(self, path: Path, *, recover: bool = False) -> LiveGame:
        # Locked before it is read, or another program could move in between.
        lock = self._lock(path)
        try:
            loaded = self.look_at(path, recover=recover)
        except BaseException:
            if lock:
                lock.release()
            raise
        save = SaveFile(self.folder, loaded.game)
        if lock:
            save.adopt(lock, loaded.text)
        if loaded.game.finished:
            save.close()
        return self._live(loaded.game, save=save)

    def _live(
        self, game: Game, seed: int | str | None = None, save: SaveFile | None = None
    ) -> LiveGame:
        recall = partial(self._recall, game.start.players) if self.remember else dict
        save = save or SaveFile(self.folder, game)
        return LiveGame(
            game,
            save,
            seed=seed,
            recall=recall,
            mode=self.mode_of(game),
            remote_bot=self.remote_bot,
        )

    def _recall(self, players: Sequence[Player]) -> dict[int, Habits]:
        """What `reader` remembers of each person: what the table saw in their latest games."""
        memory = {}
        for seat, player in enumerate(players):
            if not player.bot:
                games = past_games.saved(player.name, self.folder, self.aliases)
                memory[seat] = sum((habits_in(*each) for each in games), Habits())
        return memory


def factory_with(folder: Path, settings: Settings, features: Sequence[Feature]) -> GameFactory:
    def mode_of(game: Game) -> Mode | None:
        modes = (feature.mode_of(game) for feature in features if feature.mode_of)
        return next(filter(None, modes), None)

    return GameFactory(folder, settings.remember, settings.aliases, mode_of)


def _resumable(game: Game, source: str) -> Game:
    if game.finished:
        raise LogError(
            tr("{source}: this game is over. To watch it, use ciaotui replay.", source=source)
        )
    if not game.can_go_on:
        raise LogError(
            tr(
                "{source}: the open roll is hidden, so the game cannot go on from it.",
                source=source,
            )
        )
    return game
