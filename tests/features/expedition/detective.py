"""Simulated players for expeditions. The benchmark uses them too."""

from functools import cache
from itertools import count
from random import Random

from ciaotui.bots.expert import Expert
from ciaotui.bots.strangers import LEVELS, tells_of
from ciaotui.coach.evidence import Evidence
from ciaotui.features.expedition.candidates import candidates
from ciaotui.features.expedition.progress import LIVES, WINS, strangers_on
from ciaotui.table.game.bot_games import bot_games
from tests.helpers import HOUSE

KINDS = [tells for level in LEVELS for tells in level]


@cache
def stranger_with(tells):
    return next(style for n in count() if tells_of(style := f"stranger-{n}") == tells)


class Countering(Expert):
    """Plays the counters to the tells that it knows, and safely otherwise."""

    def __init__(self, seed, tells=()):
        super().__init__(Random(seed))
        self.tells = list(tells)

    def _rules(self, view):
        return [
            tell.pattern.counter for tell in self.tells if tell.is_on(view.board, 1 - view.seat)
        ]

    def claim(self, view):
        for tendency in self._rules(view) if view.board.doubters() else ():
            claim = tendency.says.get(view.roll)
            if claim in (view.roll, "X") or (claim and not view.board.would_win(view.seat, claim)):
                return claim
        return super().claim(view)

    def doubt(self, view):
        if not view.board.would_win(view.board.mover, view.claim):
            for tendency in self._rules(view):
                if view.claim in tendency.doubts:
                    return tendency.doubts[view.claim]
        return super().doubt(view)


def likeliest(evidence, options):
    """Of those that no count rules out, the one that has shown most. None if none has."""
    standing = [tell for tell in options if not evidence.refuting(tell.pattern.tendency, tell.when)]
    shown = {tell: len(evidence.showing(tell.pattern.tendency, tell.when)) for tell in standing}
    best = max(shown, key=shown.get)
    return best if shown[best] or len(standing) == 1 else None


def _guess(stranger, games, player, wrong):
    for tell in tells_of(stranger):
        if tell not in player.tells:
            options = [each for each in candidates(stranger, tell) if each not in wrong]
            guess = likeliest(Evidence([(game, 1) for game in games]), options)
            if guess != tell:
                wrong.append(guess)
                return
            player.tells.append(tell)


def travelled(day, seed, *, reads_evidence):
    """Whether this player gets through that day's expedition, and in how many turns and games."""
    lives = LIVES
    seeds = Random(seed)
    played = []
    for stranger in strangers_on(day):
        player = Countering(seeds.random())
        dealt = bot_games([player, stranger], HOUSE, 100, seeds.getrandbits(32))
        games, wrong, wins, losses, is_named = [], [], 0, 0, False
        while lives and wins + is_named < WINS:
            games.append(next(dealt))
            wins += games[-1].winners == (0,)
            losses += games[-1].winners == (1,)
            if losses == WINS:
                lives, wins, losses = lives - 1, 0, 0
            if reads_evidence:
                _guess(stranger, games, player, wrong)
                is_named = len(player.tells) == len(tells_of(stranger))
        played += games
    return lives > 0, sum(len(game.turns) for game in played), len(played)
