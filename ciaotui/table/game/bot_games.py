"""Bots against bots, as fast as the rules go."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path

from ciaotui.base.errors import BotError
from ciaotui.base.language import tr
from ciaotui.base.text import printable
from ciaotui.base.threads import Progress
from ciaotui.bots.habits import Habits
from ciaotui.bots.own import Checked
from ciaotui.bots.styles import OWN, Bot, checked_style, make_bot, needs_solver, style_of
from ciaotui.coach import past_games
from ciaotui.coach.past_games import habits_in
from ciaotui.log.savefile import SaveFile
from ciaotui.rules import events as ev
from ciaotui.rules.game import Game
from ciaotui.rules.options import Face, Rules
from ciaotui.rules.players import Player, number_bots
from ciaotui.rules.referee import answered, claimed
from ciaotui.table.game.dice import generator, new_start, rolls

Keeper = Callable[[Game], Path]
_RETHINK = 5
"""Once its memory is full, `reader` studies it again after this many games."""


def players_for(bots: Sequence[str | Bot]) -> tuple[Player, ...]:
    """A bot that is not one of ours is named after its class."""
    styles = [checked_style(bot) if isinstance(bot, str) else style_of(type(bot)) for bot in bots]
    return number_bots([Player(style, style) for style in styles])


def saving_in(folder: Path) -> Keeper:
    numbers = count(1)

    def keep(game: Game) -> Path:
        save = SaveFile(folder, game, tag=f"-{next(numbers)}")
        try:
            save.append([])
            assert save.path
            return save.path
        finally:
            save.close()

    return keep


def solve_for(bots: Sequence[str | Bot], rules: Rules, seats: int, progress: Progress) -> None:
    if any(isinstance(bot, str) and needs_solver(bot) for bot in bots):
        from ciaotui.solver.oracle import oracle_for

        oracle_for(rules, seats, progress)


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


def _entrant(bot: str | Bot, name: str) -> str | Bot:
    """Ours are made anew for each game. Of a user's, the same object plays them all."""
    if isinstance(bot, str):
        return Checked(name, OWN[bot]) if bot in OWN else bot
    return Checked(name, lambda: bot)


def bot_games(
    bots: Sequence[str | Bot],
    rules: Rules,
    games: int,
    seed: int | None,
    *,
    remember: bool = False,
    keep: Keeper | None = None,
) -> Iterator[Game]:
    """Finished games, with the first move going round. One that a bot breaks off is kept too."""
    players = players_for(bots)
    entrants = [_entrant(bot, player.name) for bot, player in zip(bots, players, strict=True)]
    seats = range(len(bots))
    die = rolls(seed)
    rngs = [generator(seed, f"seat {seat}") for seat in seats]
    seen: deque[list[Habits]] = deque(maxlen=past_games.GAMES)
    memory: dict[int, Habits] = {}
    for number in range(games):
        if seen and (number <= past_games.GAMES or number % _RETHINK == 0):
            memory = {seat: sum((game[seat] for game in seen), Habits()) for seat in seats}
        seated = [
            make_bot(bot, rng, memory) if isinstance(bot, str) else bot
            for bot, rng in zip(entrants, rngs, strict=True)
        ]
        game = Game(new_start(rules, players, number % len(bots)))
        try:
            play_out(game, seated, die)
        except BotError as error:
            if keep:
                raise BotError(
                    tr(
                        "{error} The game is saved in {keep}.",
                        error=error,
                        keep=printable(keep(game)),
                    )
                ) from error
            raise
        if keep:
            keep(game)
        if remember:
            seen.append([habits_in(game, seat) for seat in seats])
        yield game


def wins(
    games: Iterable[Game], seats: int, tell: Callable[[], object] = lambda: None
) -> list[float]:
    """Each seat's wins, with a shared win split. `tell` is called after each game."""
    won = [0.0] * seats
    for game in games:
        for seat in game.winners:
            won[seat] += 1 / len(game.winners)
        tell()
    return won
