"""The lie audit as a report: the one source for the terminal, the replay and every export."""

from collections.abc import Callable
from typing import NamedTuple

from ciaotui.auditing.awards import TITLES, Award, announced, awards
from ciaotui.auditing.counts import Tally, tallies
from ciaotui.auditing.story import HIDDEN, story
from ciaotui.auditing.wording import VERDICTS, Wording, marked, rules_in_brief
from ciaotui.base.blocks import Bar, Bars, Block, Grid, Heading, Strips, grid, paragraphs
from ciaotui.base.language import Phrase, tr, tr_n
from ciaotui.base.lines import Line, Part, Span, joined, line, sentence, turn_link
from ciaotui.log.saves import started
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.head_start import head_starts_in
from ciaotui.rules.options import FACES, X


class _Count(NamedTuple):
    label: Phrase
    of: Callable[[Tally], object]
    needs_rolls: bool = True


_AT_A_GLANCE = (Award.BIGGEST_LIAR, Award.BEST_CATCHER)
_COUNTS = (
    _Count(Phrase("Claims"), lambda t: t.claims, needs_rolls=False),
    _Count(Phrase("Lies on an X"), lambda t: t.x_lies),
    _Count(Phrase("Lies by choice"), lambda t: t.lies - t.x_lies),
    _Count(Phrase("Caught"), lambda t: t.caught, needs_rolls=False),
    _Count(Phrase("Got away"), lambda t: t.got_away),
    _Count(Phrase("Rungs gained by lying"), lambda t: t.rungs_gained),
    _Count(Phrase("Right doubts"), lambda t: t.right_doubts, needs_rolls=False),
    _Count(Phrase("Wrong doubts"), lambda t: t.doubts - t.right_doubts, needs_rolls=False),
    _Count(Phrase("Lies let through"), lambda t: t.let_through),
    _Count(Phrase("Luck, in pips"), lambda t: f"{round(t.luck or 0):+}"),
)


def title(game: Game) -> Line:
    return sentence(
        "Ciao Ciao: {names}", names=Wording(game.start.players).several(game.board.seats)
    )


def occasion(game: Game, *, with_length: bool = True) -> str:
    date = started(game.start)
    parts = [f"{date:%Y-%m-%d}"] if date else []
    parts.append(rules_in_brief(game.rules))
    if any(head_starts_in(game.start)):
        parts.append(tr("with a head start"))
    elif game.start.opening:
        parts.append(tr("from a set position"))
    if with_length:
        parts.append(tr_n("{count} turn", "{count} turns", len(game.turns)))
    return "; ".join([*parts, tr("a practice game")] if game.start.practice else parts)


def head_blocks(game: Game) -> list[Block]:
    return paragraphs([title(game), occasion(game)])


def _strips(game: Game, words: Wording) -> Strips:
    marks: list[Line] = [[] for _ in game.names]
    for turn in game.turns:
        mark = VERDICTS[turn.verdict][0]
        marks[turn.seat].append(Span(mark, turn.verdict, turn=turn.number))
    return Strips([(words.name(seat), own) for seat, own in enumerate(marks)])


def _bars(words: Wording, seats: list[Tally]) -> Bars:
    rows = [
        Bar(words.name(seat), None if tally.is_hidden else tally.got_away, tally.caught)
        for seat, tally in enumerate(seats)
    ]
    is_hidden = any(tally.is_hidden for tally in seats)
    got_away = None if is_hidden else sum(tally.got_away for tally in seats)
    return Bars([*rows, Bar(Span(tr("Total"), "bold"), got_away, sum(t.caught for t in seats))])


def glance_blocks(game: Game) -> list[Block]:
    words = Wording(game.start.players)
    seats = tallies(game)
    is_hidden = any(tally.is_hidden for tally in seats)
    won = {each.award: announced(each, words) for each in awards(seats, _AT_A_GLANCE)}
    no_liar = joined([tr("hidden."), HIDDEN]) if is_hidden else tr("nobody lied.")
    liar = won.get(Award.BIGGEST_LIAR) or joined(
        [line(TITLES[Award.BIGGEST_LIAR], style="bold"), no_liar]
    )
    catcher = won.get(Award.BEST_CATCHER) or tr("No lie was caught.")
    verdicts = {turn.verdict for turn in game.turns}
    legend = joined((marked(each) for each in VERDICTS if each in verdicts), "  ")
    return [
        Heading(tr("Who lied?")),
        *paragraphs([liar, catcher]),
        _strips(game, words),
        *paragraphs([legend]),
        Heading(tr("Lies")),
        _bars(words, seats),
    ]


def story_blocks(game: Game) -> list[Block]:
    words = Wording(game.start.players)
    told = [*story(game), sentence("Points: {scores}.", scores=words.scores(game.board))]
    others = awards(tallies(game), [award for award in Award if award not in _AT_A_GLANCE])
    return [
        Heading(tr("The story")),
        *paragraphs([*told, *(announced(won, words) for won in others)]),
    ]


def table_blocks(game: Game) -> list[Block]:
    seats = tallies(game)
    names = list(map(Wording(game.start.players).name, game.board.seats))
    is_hidden = any(tally.is_hidden for tally in seats)
    counts: list[list[Part]] = [
        [label, *(tr("hidden") if needs_rolls and is_hidden else str(count(t)) for t in seats)]
        for label, count, needs_rolls in _COUNTS
    ]
    fooled: list[list[Part]] = [[tr("Bluffs believed by"), *names]]
    for seat, tally in enumerate(seats):
        times = [
            tr("hidden") if tally.is_hidden else str(tally.fooled[s]) for s in game.board.seats
        ]
        times[seat] = "-"
        fooled.append([names[seat], *times])
    blocks: list[Block] = [Heading(tr("Lies and doubts")), grid([["", *names], *counts])]
    blocks += [Heading(tr("Who fooled whom")), grid(fooled), Heading(tr("Rolls and claims"))]
    blocks += map(_roll_by_claim, names, seats)
    if fingerprint := game.fingerprint():
        blocks += paragraphs([tr("Fingerprint: {fingerprint}", fingerprint=fingerprint)])
    return blocks


def audit_blocks(game: Game) -> list[Block]:
    return [*glance_blocks(game), *story_blocks(game), *table_blocks(game)]


def _roll_by_claim(name: Span, tally: Tally) -> Grid:
    claims = [claim for claim in FACES if claim != X or tally.said[X, X]]
    rolls = [*FACES, None] if tally.is_hidden else FACES
    rows: list[list[Part]] = [
        [name, *(tr("showed X") if c == X else tr("said {claim}", claim=c) for c in claims)]
    ]
    for roll in rolls:
        rows.append([tr("rolled {roll}", roll=roll) if roll else tr("hidden")])
        for claim in claims:
            times = tally.said[roll, claim]
            style = "" if roll in (claim, None) else "bluff"
            rows[-1].append(Span(str(times), style) if times else Span("·", "dim"))
    return grid(rows)


def turn_grid(words: Wording, turns: list[Turn]) -> Grid:
    rows: list[list[Part]] = [
        [tr("Turn"), tr("Player"), tr("Roll"), tr("Claim"), tr("Doubter"), tr("Verdict")]
    ]
    for turn in turns:
        doubter = "" if turn.doubter is None else words.name(turn.doubter)
        said = [str(turn.roll or tr("hidden")), str(turn.claim)]
        number = turn_link(turn.number, str(turn.number))
        rows.append([number, words.name(turn.seat), *said, doubter, marked(turn.verdict)])
    return grid(rows, "><>><<")


def turn_blocks(game: Game, turns: list[Turn]) -> list[Block]:
    return [Heading(tr("Turns")), turn_grid(Wording(game.start.players), turns)]
