"""What is said of a head start, and who could do with one."""

from collections.abc import Sequence

from ciaotui.base.language import tr, tr_n
from ciaotui.base.lines import Line, joined, line, sentence
from ciaotui.rules.events import GameStarted
from ciaotui.rules.game import Game
from ciaotui.rules.head_start import head_starts_in
from ciaotui.rules.options import Rules
from ciaotui.wording import Wording


def amount(rules: Rules, head_start: int) -> str:
    across, rung = divmod(head_start, rules.ladder)
    pawns = tr_n("{count} pawn across", "{count} pawns across", across)
    rungs = tr_n("{count} rung", "{count} rungs", rung)
    if across and rung:
        return tr("{pawns} and {rungs}", pawns=pawns, rungs=rungs)
    if across:
        return pawns
    return rungs if rung else tr("none")


def who_has_one(rules: Rules, head_starts: Sequence[int], words: Wording) -> list[Line]:
    said = [
        sentence(
            "{name} has a head start: {amount}.", name=words.name(seat), amount=amount(rules, rungs)
        )
        for seat, rungs in enumerate(head_starts)
        if rungs
    ]
    return [joined(said)] if said else []


def about_the_opening(start: GameStarted) -> list[Line]:
    if not start.opening:
        return []
    said = who_has_one(start.rules, head_starts_in(start), Wording(start.players))
    return said or [line(tr("The game opens from a set position."))]


def _has_lost(game: Game, name: str) -> bool:
    return name in game.names and game.names.index(name) not in game.winners


def is_outplayed(games: Sequence[Game], seat: int) -> bool:
    """Whether a seat has just lost without one crossing, or more often in a row than is usual."""
    game = games[-1]
    board = game.board
    if seat in game.winners:
        return False
    if not board.across(seat) and max(map(board.across, board.seats)) >= 2:
        return True
    run = len(game.names) + 1
    return len(games) >= run and all(_has_lost(each, game.names[seat]) for each in games[-run:])
