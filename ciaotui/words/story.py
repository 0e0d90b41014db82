"""A game in a few sentences, and a result to paste into a chat."""

from ciaotui.review.audit import rungs_gained
from ciaotui.rules.game import Game, Turn, verdict
from ciaotui.rules.options import pips
from ciaotui.text import plural
from ciaotui.words.lines import Line, line, plain, turn_link
from ciaotui.words.turns import Wording, a_face

HIDDEN = "Rolls that the table never saw are hidden, and so are the lies on them."
_SQUARES = {"unknown": "🟩", "caught": "🟥", "wrongly_doubted": "🟦", "admitted": "⬛"}
_CROSSING = "🟨"
_LEGEND = "🟩 believed 🟥 caught 🟦 doubted but true 🟨 across"
_MOST_SQUARES = 24


def story(game: Game) -> list[Line]:
    words = Wording(game.start.players)
    told = [headline(game)]
    if bluffs := [turn for turn in game.turns if turn.verdict == "bluff" and turn.choices()]:
        turn = max(bluffs, key=_boldness)
        assert turn.roll
        deed = line(f" says {turn.claim} on {a_face(turn.roll)} in ", _link(turn), ". ")
        gain = words.if_believed(turn.before, pips(turn.claim))
        told.append(line("The boldest bluff: ", words.name(turn.seat), deed, gain))
    if wrong := [turn for turn in game.turns if turn.verdict == "wrongly_doubted"]:
        turn = max(wrong, key=_loss)
        assert turn.doubter is not None
        step = turn.before.stake(turn.doubter)
        fall = f"step {step}" if step else f"rung {turn.before.rungs[turn.doubter]}"
        deed = line(f" doubts a true {turn.claim} in ", _link(turn), f", and falls from {fall}.")
        told.append(line("The costliest wrong doubt: ", words.name(turn.doubter), deed))
    return told


def _link(turn: Turn) -> Line:
    return turn_link(turn.number, f"turn {turn.number}")


def headline(game: Game) -> Line:
    if game.finished:
        return Wording(game.start.players).result(game.board)
    return line(f"The game is unfinished after {plural(len(game.turns), 'turn')}.")


def _boldness(turn: Turn) -> tuple[int, int]:
    """Rungs stolen count most, then rungs at risk; winning by a lie beats all."""
    victory = 100 if turn.seat in turn.after.winners() else 0
    return victory + 3 * rungs_gained(turn) + turn.before.rungs[turn.seat], turn.number


def _loss(turn: Turn) -> tuple[int, int]:
    assert turn.doubter is not None
    step = turn.before.stake(turn.doubter)
    return turn.before.rules.ladder + step if step else turn.before.rungs[turn.doubter], turn.number


def _square(turn: Turn) -> str:
    if turn.after.across(turn.seat) > turn.before.across(turn.seat):
        return _CROSSING
    return _SQUARES[verdict(turn.seen().shown, turn.claim, turn.doubter)]


def for_chat(game: Game, *news: str) -> str:
    """A square for each turn, as the table saw it: no word on who lied."""
    rows = [f"Ciao Ciao! {plain(headline(game))}", *news]
    for seat, name in enumerate(game.names):
        squares = [_square(turn) for turn in game.turns if turn.seat == seat]
        cut = "…" if len(squares) > _MOST_SQUARES else ""
        rows.append(f"{cut}{''.join(squares[-_MOST_SQUARES:])} {name}")
    return "\n".join([*rows, _LEGEND, "Who lied?"])
