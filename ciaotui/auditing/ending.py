"""What the ending of a game shows, act by act, and what is said in it."""

from typing import Literal, NamedTuple

from ciaotui.base.language import tr
from ciaotui.base.lines import Line, joined, line, sentence, sentence_n, width_of
from ciaotui.base.text import comma
from ciaotui.rules.board import Board
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.match import Score
from ciaotui.rules.options import pips
from ciaotui.wording import Wording, a_face, points


class Act(NamedTuple):
    kind: Literal["podium", "guess", "reveal", "close"]
    turn: Turn | None = None
    """The bold claim that is guessed at, and then turned over."""


def ranks(board: Board) -> list[int]:
    """Each seat's rank, from 1. Those who are level on points share one."""
    merits = [(seat in board.winners(), board.scores[seat]) for seat in board.seats]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def _daring(turn: Turn) -> tuple[int, int]:
    """How bold a claim was, by what the table saw, so that the choice gives nothing away."""
    board = turn.before
    claim = pips(turn.claim)
    crossing = 6 if board.would_cross(turn.seat, claim) else 0
    victory = 20 if board.would_win(turn.seat, claim) else 0
    return victory + crossing + 2 * claim + board.rungs[turn.seat], turn.number


def boldest_claim(game: Game) -> Turn | None:
    """The boldest believed claim. A person among bots knows their own, and gets a bot's or none."""
    believed = [t for t in game.turns if t.verdict in ("truth", "bluff") and t.before.doubters()]
    if game.bots.count(None) == 1:
        believed = [turn for turn in believed if game.bots[turn.seat]]
    return max(believed, key=_daring, default=None)


def acts(game: Game) -> tuple[Act, ...]:
    if turn := boldest_claim(game):
        return Act("podium"), Act("guess", turn), Act("reveal", turn), Act("close")
    return Act("podium"), Act("close")


def podium(board: Board, words: Wording) -> list[Line]:
    places = ranks(board)
    return [
        sentence(
            "{place}. {name}: {across} across, {points}",
            place=places[seat],
            name=words.name(seat),
            across=board.across(seat),
            points=points(board.scores[seat]),
        )
        for seat in sorted(board.seats, key=places.__getitem__)
    ]


def bold_claim(turn: Turn, words: Wording) -> Line:
    board = turn.before
    name = words.name(turn.seat)
    claim = pips(turn.claim)
    if board.would_win(turn.seat, claim):
        return sentence(
            "In turn {number}, {name} said {claim}, and won the game.",
            number=turn.number,
            name=name,
            claim=claim,
        )
    if board.would_cross(turn.seat, claim):
        return sentence(
            "In turn {number}, {name} said {claim}, and crossed.",
            number=turn.number,
            name=name,
            claim=claim,
        )
    rung = board.landing(turn.seat, claim)
    return sentence(
        "In turn {number}, {name} said {claim}, and moved to rung {rung}.",
        number=turn.number,
        name=name,
        claim=claim,
        rung=rung,
    )


def turned_over(turn: Turn) -> Line:
    assert turn.roll
    if turn.lie:
        return line(tr("A lie! It was {face}.", face=a_face(turn.roll)), style="bluff bold")
    return line(
        tr("The truth! It was {face}.", face=a_face(turn.roll)), style="wrongly_doubted bold"
    )


def fingerprint_note(game: Game) -> list[str]:
    return [
        tr("Fingerprint: {fingerprint}", fingerprint=game.fingerprint()),
        tr("An audit of this game's log shows the same one, unless a roll in it was changed."),
    ]


def _standings(score: Score, words: Wording) -> Line:
    wins = (line(words.name(seat), f" {count}") for seat, count in enumerate(score.wins))
    return joined(wins, comma())


def running_score(score: Score, words: Wording, room: int) -> Line | None:
    """The wins so far, or None for a single game. Beyond `room`, names are cut short."""
    if score.is_single_game:
        return None
    wins = _standings(score, words)
    if score.first_to:
        whole = sentence(
            "Game {game}, first to {first_to}: {wins}",
            game=score.game,
            first_to=score.first_to,
            wins=wins,
        )
    else:
        whole = sentence("Game {game}: {wins}", game=score.game, wins=wins)
    if width_of(whole) <= room:
        return whole
    short = (line(words.short_name(seat, 6), f" {count}") for seat, count in enumerate(score.wins))
    brief = joined(short, comma())
    if score.first_to:
        return sentence("First to {first_to}: {wins}", first_to=score.first_to, wins=brief)
    return sentence("Wins: {wins}", wins=brief)


def match_news(score: Score, words: Wording) -> list[Line]:
    wins = _standings(score, words)
    if score.champion is not None:
        return [
            line(
                sentence(
                    "{name} wins the match! {wins}", name=words.name(score.champion), wins=wins
                ),
                style="bold",
            )
        ]
    if not score.first_to:
        return [sentence("The evening so far: {wins}", wins=wins)]
    news = [
        sentence_n(
            "First to {count} win: {wins}",
            "First to {count} wins: {wins}",
            score.first_to,
            wins=wins,
        )
    ]
    if max(score.wins) >= score.first_to:
        news.append(line(tr("It is a tie, so you play on.")))
    return news
