"""Puzzles made from a person's own costliest decisions."""

from collections.abc import Mapping
from pathlib import Path

from ciaotui.base.language import Phrase
from ciaotui.base.threads import Progress
from ciaotui.bots.rivals import RIVALS
from ciaotui.coach import past_games
from ciaotui.coach.coaching import Coaching, Decision
from ciaotui.coach.dilemmas import Dilemma
from ciaotui.coach.histories import people_in
from ciaotui.features.puzzles.daily import Puzzle
from ciaotui.features.puzzles.streak import A_DAY
from ciaotui.log import saves
from ciaotui.rules.game import Game

_FROM_ONE_GAME = 3
_GAMES = 8
_PERFECT = Phrase("From a game of yours. Your rivals play perfectly from here on.")


def _of_the_latest_player(folder: Path, aliases: Mapping[str, str]) -> list[tuple[Game, int]]:
    """The latest player's games, for someone who plays under another name than their settings."""
    for game in saves.finished(folder, lambda each: not all(p.bot for p in each.players)):
        return past_games.saved(game.names[people_in(game)[0]], folder, aliases)
    return []


def _puzzle(dilemma: Dilemma) -> Puzzle:
    if dilemma.against:
        return Puzzle(dilemma.against, RIVALS[dilemma.against].habit, dilemma)
    return Puzzle("expert", _PERFECT, dilemma)


def practice(
    name: str, folder: Path, aliases: Mapping[str, str], progress: Progress
) -> list[Puzzle]:
    games = past_games.saved(name, folder, aliases) or _of_the_latest_player(folder, aliases)
    games = games[:_GAMES]
    slips: list[Decision] = []
    for done, (game, seat) in enumerate(games, 1):
        costliest = Coaching(game).mistakes([seat])[:_FROM_ONE_GAME]
        slips += [each for each in costliest if not game.turns[each.turn - 1].bots[seat]]
        progress(done / len(games))
    slips.sort(key=lambda each: -each.cost)
    return [_puzzle(each.dilemma) for each in slips[:A_DAY]]
