"""One seat's decisions in a game. Those of a stand-in or the timer are left out."""

from ciaotui.bots.habits import Asked, Habits, Said
from ciaotui.rules.game import Game, Turn


def _own_turns(game: Game, seat: int) -> list[Turn]:
    return [
        turn
        for turn in game.turns
        if turn.bots[seat] == game.start.players[seat].bot
        and not (turn.answers and turn.answers[seat] == "timeout")
    ]


def habits_in(game: Game, seat: int) -> Habits:
    """A seat's moves, as the table saw them."""
    return Habits.seen_in(map(Turn.seen, _own_turns(game, seat)), seat)


def decisions_in(game: Game, seat: int) -> Habits:
    """A seat's moves, with all that the log knows."""
    said = []
    asked = []
    for turn in _own_turns(game, seat):
        rival = turn.rival_of(seat)
        if turn.seat == seat:
            said.append(Said(turn.number, turn.before, turn.roll, turn.claim, rival))
        elif isinstance(turn.claim, int) and seat in (choices := turn.choices()):
            asked.append(Asked(turn.number, turn.before, seat, turn.claim, choices[seat], rival))
    return Habits(tuple(said), tuple(asked))
