"""Bots against bots, as fast as the rules go."""

from collections.abc import Iterable, Iterator, Sequence

from ciaotui.bots.habits import Habits
from ciaotui.bots.styles import Bot, checked_style, make_bot
from ciaotui.rules import events as ev
from ciaotui.rules.game import Game
from ciaotui.rules.options import Face, Rules
from ciaotui.rules.players import MAX_NAME, Player, number_bots
from ciaotui.rules.referee import answered, claimed
from ciaotui.table.dice import generator, new_start, rolls
from ciaotui.table.memory import habits_in


def players_for(bots: Sequence[str | Bot]) -> tuple[Player, ...]:
    """A bot that is not one of ours is named after its class."""
    styles = [
        checked_style(bot) if isinstance(bot, str) else type(bot).__name__[: MAX_NAME - 2]
        for bot in bots
    ]
    return number_bots([Player(style, style) for style in styles])


def play_out(game: Game, bots: Sequence[Bot], die: Iterator[Face]) -> Game:
    at = game.start.at  # Times are kept to the second, and a game takes less.
    while not game.finished:
        board = game.board
        game.play(ev.Rolled(board.mover, next(die), at))
        game.play(claimed(board.mover, bots[board.mover].claim(game.view(board.mover)), at))
        if game.state.phase == "answer":
            answers: list[ev.Answer | None] = [None] * len(bots)
            for seat in board.doubters():
                answers[seat] = "doubt" if bots[seat].doubt(game.view(seat)) else "believe"
            game.play(answered(board, tuple(answers), at))
    return game


def matches(
    bots: Sequence[str | Bot], rules: Rules, games: int, seed: int | None, *, remember: bool = False
) -> Iterator[Game]:
    """Finished games, with the first move going round the table."""
    players, die = players_for(bots), rolls(seed)
    rngs = [generator(seed, f"seat {seat}") for seat in range(len(bots))]
    memory = {seat: Habits() for seat in range(len(bots))}
    for number in range(games):
        seated = [
            make_bot(bot, rng, memory) if isinstance(bot, str) else bot
            for bot, rng in zip(bots, rngs, strict=True)
        ]
        game = play_out(Game(new_start(rules, players, number % len(bots))), seated, die)
        if remember:
            memory = {seat: known + habits_in(game, seat) for seat, known in memory.items()}
        yield game


def wins(games: Iterable[Game], seats: int) -> list[float]:
    """For each seat, with a shared win split."""
    won = [0.0] * seats
    for game in games:
        for seat in game.winners:
            won[seat] += 1 / len(game.winners)
    return won
