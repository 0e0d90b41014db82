"""The lie audit as a report: the one source for the terminal, the replay and every export."""

from collections.abc import Callable

from ciaotui.lines import Line, Part, Span, line
from ciaotui.record.saves import started
from ciaotui.review.audit import Tally, tallies
from ciaotui.review.blocks import Block, Grid, Heading, grid, paragraphs
from ciaotui.review.story import awards, story
from ciaotui.review.wording import Wording, marked, rules_in_brief
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.options import FACES, X
from ciaotui.text import plural

_COUNTS: dict[str, Callable[[Tally], object]] = {
    "Claims": lambda t: t.claims,
    "Lies on an X": lambda t: t.x_lies,
    "Lies by choice": lambda t: t.lies - t.x_lies,
    "Caught": lambda t: t.caught,
    "Got away": lambda t: t.got_away,
    "Rungs gained by lying": lambda t: t.rungs_gained,
    "Right doubts": lambda t: t.right_doubts,
    "Wrong doubts": lambda t: t.doubts - t.right_doubts,
    "Lies let through": lambda t: t.let_through,
    "Luck, in pips": lambda t: "hidden" if t.luck is None else f"{round(t.luck):+}",
}


def title(game: Game) -> Line:
    return line("Ciao Ciao: ", Wording(game.names).several(game.board.seats))


def occasion(game: Game) -> str:
    date = started(game.start)
    parts = [f"{date:%Y-%m-%d}"] if date else []
    parts += [rules_in_brief(game.rules), plural(len(game.turns), "turn")]
    return "; ".join([*parts, "a practice game"] if game.start.practice else parts)


def head_blocks(game: Game) -> list[Block]:
    return paragraphs([title(game), occasion(game)])


def audit_blocks(game: Game) -> list[Block]:
    words, seats = Wording(game.names), tallies(game)
    names = [words.name(seat) for seat in game.board.seats]
    blocks = [Heading("The story"), *paragraphs(story(game))]
    blocks += paragraphs([line("Points: ", words.scores(game.board), ".")])
    if fingerprint := game.fingerprint():
        blocks += paragraphs([f"Fingerprint: {fingerprint}"])
    if earned := awards(words, seats):
        blocks += [Heading("Awards"), *paragraphs(earned)]
    counts = [[label, *(str(count(t)) for t in seats)] for label, count in _COUNTS.items()]
    blocks += [Heading("Lies and doubts"), grid([["", *names], *counts])]
    fooled: list[list[Part]] = [
        [name, *("-" if other == seat else str(t.fooled[other]) for other in game.board.seats)]
        for seat, (name, t) in enumerate(zip(names, seats, strict=True))
    ]
    blocks += [Heading("Who fooled whom"), grid([["Bluffs believed by", *names], *fooled])]
    blocks.append(Heading("Rolls and claims"))
    return blocks + [_roll_by_claim(name, t) for name, t in zip(names, seats, strict=True)]


def _roll_by_claim(name: Span, tally: Tally) -> Grid:
    claims = [claim for claim in FACES if claim != X or tally.said[X, X]]
    rolls = [*FACES, None] if tally.luck is None else FACES
    rows: list[list[Part]] = [[name, *("showed X" if c == X else f"said {c}" for c in claims)]]
    for roll in rolls:
        rows.append([f"rolled {roll}" if roll else "hidden"])
        for claim in claims:
            times, style = tally.said[roll, claim], "" if roll in (claim, None) else "bluff"
            rows[-1].append(Span(str(times), style) if times else Span("·", "dim"))
    return grid(rows)


def turn_grid(words: Wording, turns: list[Turn]) -> Grid:
    rows: list[list[Part]] = [["Turn", "Player", "Roll", "Claim", "Doubter", "Verdict"]]
    for turn in turns:
        doubter = "" if turn.doubter is None else words.name(turn.doubter)
        said = [str(turn.roll or "?"), str(turn.claim)]
        rows.append([str(turn.number), words.name(turn.seat), *said, doubter, marked(turn.verdict)])
    return grid(rows, "><>><<")


def turn_blocks(game: Game, turns: list[Turn]) -> list[Block]:
    return [Heading("Turns"), turn_grid(Wording(game.names), turns)]
