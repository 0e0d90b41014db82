"""The game that `ciaotui play` asks for."""

from argparse import Namespace

from ciaotui.command_helpers.game_flags import rules_of
from ciaotui.command_helpers.players import head_starts_of, player_named
from ciaotui.rules.players import Player, check_table, number_bots
from ciaotui.settings import Settings
from ciaotui.table.game.factory import GameFactory
from ciaotui.table.game.live import LiveGame


class NewGame:
    def __init__(self, args: Namespace, settings: Settings) -> None:
        """Checks the arguments at once, before anyone is asked for a name."""
        self._args = args
        self._rules = rules_of(args)
        self._named = [player_named(word, args.seed) for word in args.players]
        self.lacks_you = len(self._named) < 2 and all(each.bot for each in self._named)
        check_table(number_bots(self._players(settings)))
        self._head_starts, _ = head_starts_of(args, self._players(settings))

    def _players(self, settings: Settings) -> list[Player]:
        """One player alone gets a rival, and one bot alone gets you."""
        players = [each if each.bot else settings.player(each.name) for each in self._named]
        if self.lacks_you:
            players.insert(0, settings.you)
        if len(players) == 1:
            players.append(Player(settings.rival, settings.rival))
        return players

    def begin(self, factory: GameFactory, settings: Settings) -> LiveGame:
        return factory.new(
            self._rules,
            self._players(settings),
            seed=self._args.seed,
            first_to=self._args.match,
            head_starts=self._head_starts,
        )
