"""A game in a few sentences, its awards, and a result to paste into a chat."""

from collections.abc import Callable

from ciaotui.lines import Line, line, plain
from ciaotui.review.audit import Tally, rungs_gained
from ciaotui.review.wording import Wording, a_face
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.options import pips
from ciaotui.text import listing, plural


def story(game: Game) -> list[Line]:
    words = Wording(game.names)
    told = [headline(game)]
    if bluffs := [turn for turn in game.turns if turn.verdict == "bluff" and turn.choices()]:
        turn = max(bluffs, key=_boldness)
        assert turn.roll
        landing = words.landing(turn.before, turn.seat, pips(turn.claim))
        deed = f" says {turn.claim} on {a_face(turn.roll)} in turn {turn.number}, and {landing}."
        told.append(line("The boldest bluff: ", words.name(turn.seat), deed))
    if wrong := [turn for turn in game.turns if turn.verdict == "wrongly_doubted"]:
        turn = max(wrong, key=_loss)
        assert turn.doubter is not None
        step, rung = turn.before.stake(turn.doubter), turn.before.rungs[turn.doubter]
        fall = f"step {step}" if step else f"rung {rung}"
        deed = f" doubts a true {turn.claim} in turn {turn.number}, and falls from {fall}."
        told.append(line("The costliest wrong doubt: ", words.name(turn.doubter), deed))
    if game.has_hidden_rolls:
        told.append(line("Rolls that the table never saw are hidden, and so are the lies on them."))
    return told


def headline(game: Game) -> Line:
    if game.finished:
        return Wording(game.names).result(game.board)
    return line(f"The game is unfinished after {plural(len(game.turns), 'turn')}.")


def _boldness(turn: Turn) -> tuple[int, int]:
    """Rungs stolen count most, then rungs at risk; winning by a lie beats all."""
    won = turn.seat in turn.after.winners()
    return 100 * won + 3 * rungs_gained(turn) + turn.before.rungs[turn.seat], turn.number


def _loss(turn: Turn) -> tuple[int, int]:
    assert turn.doubter is not None
    step = turn.before.stake(turn.doubter)
    return turn.before.rules.ladder + step if step else turn.before.rungs[turn.doubter], turn.number


_AWARDS: dict[str, tuple[Callable[[Tally], float], Callable[[Tally], str]]] = {
    "Best poker face": (
        lambda t: t.got_away - t.caught if t.got_away >= 3 else 0,
        lambda t: f"got away with {t.got_away} of {t.lies} lies",
    ),
    "Sharpest nose": (
        lambda t: 2 * t.right_doubts - t.doubts + 0.5 if t.right_doubts >= 2 else 0,
        lambda t: f"was right in {t.right_doubts} of {t.doubts} doubts",
    ),
    "Honest soul": (
        lambda t: t.claims >= 8 and t.lies == t.x_lies and t.luck is not None,
        lambda t: f"never lied by choice in {t.claims} claims",
    ),
    "Jumping at shadows": (
        lambda t: t.doubts - t.right_doubts - 2,
        lambda t: f"doubted the truth {t.doubts - t.right_doubts} times",
    ),
    "Golden die": (
        lambda t: (t.luck or 0) - 6,
        lambda t: f"rolled {t.luck:.0f} pips more than a fair die",
    ),
}
"""A merit, which earns nothing at 0 or below, and what to say of it."""


def awards(words: Wording, tallies: list[Tally]) -> list[Line]:
    """Each goes to one player who stands out, or to nobody."""
    earned = []
    for title, (merit, deed) in _AWARDS.items():
        merits = [merit(tally) for tally in tallies]
        seat = merits.index(max(merits))
        if merits[seat] > 0 and merits.count(merits[seat]) == 1:
            said = line(words.name(seat), f" {deed(tallies[seat])}.")
            earned.append(line(line(f"{title}: ", style="bold"), said))
    return earned


def for_chat(game: Game) -> str:
    """The result without a word on who lied."""
    doubts = sum(turn.doubter is not None for turn in game.turns)
    falls = sum(map(game.board.fallen, game.board.seats))
    counts = f"{plural(len(game.turns), 'turn')}, {plural(doubts, 'doubt')}"
    return (
        f"Ciao Ciao: {listing(game.names)}\n{plain(headline(game))}\n"
        f"{counts}, {plural(falls, 'pawn')} in the jungle. Who lied?"
    )
