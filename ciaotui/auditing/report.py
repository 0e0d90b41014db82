"""The lie audit as a report: the one source for the terminal, the replay and every export."""

from collections.abc import Callable
from typing import NamedTuple

from ciaotui.auditing.cards import cards, headline
from ciaotui.auditing.counts import Tally, tallies
from ciaotui.auditing.story import story
from ciaotui.base.blocks import Block, Grid, Heading, grid, paragraphs
from ciaotui.base.language import Phrase, tr, tr_n
from ciaotui.base.lines import Line, Part, Span, joined, line, sentence, turn_link
from ciaotui.base.text import comma
from ciaotui.log.saves import started
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.head_start import head_starts_in
from ciaotui.wording import Wording, marked, rules_in_brief


class _Count(NamedTuple):
    label: Phrase
    of: Callable[[Tally], object]
    is_hidden: Callable[[Tally], bool] = lambda tally: tally.is_hidden


def _never(tally: Tally) -> bool:
    return False


_COUNTS = (
    _Count(Phrase("Claims"), lambda t: t.claims, _never),
    _Count(Phrase("Lies on an X"), lambda t: t.x_lies),
    _Count(Phrase("Lies by choice"), lambda t: t.lies - t.x_lies),
    _Count(Phrase("Caught"), lambda t: t.caught, _never),
    _Count(Phrase("Got away"), lambda t: t.got_away),
    _Count(Phrase("Rungs gained by lying"), lambda t: t.rungs_gained),
    _Count(Phrase("Right doubts"), lambda t: t.right_doubts, _never),
    _Count(Phrase("Wrong doubts"), lambda t: t.doubts - t.right_doubts, _never),
    _Count(Phrase("Doubts that were not the nearest"), lambda t: t.also_doubts, _never),
    _Count(Phrase("Lies let through"), lambda t: t.let_through, lambda t: t.has_believed_unknown),
    _Count(Phrase("Luck, in pips"), lambda t: f"{round(t.luck or 0):+}"),
)


def title(game: Game) -> Line:
    names = Wording(game.start.players).several(game.board.seats)
    if game.notes.title:
        return sentence("{title} ({names})", title=Span(game.notes.title, "note"), names=names)
    return sentence("Ciao Ciao: {names}", names=names)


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


def glance_blocks(game: Game) -> list[Block]:
    return [*paragraphs([headline(game)]), cards(game)]


def story_blocks(game: Game) -> list[Block]:
    points = sentence("Points: {scores}.", scores=Wording(game.start.players).scores(game.board))
    return [Heading(tr("The story")), *paragraphs([*story(game), points])]


def table_blocks(game: Game) -> list[Block]:
    seats = tallies(game)
    names = list(map(Wording(game.start.players).name, game.board.seats))
    counts: list[list[Part]] = [
        [label, *(tr("hidden") if is_hidden(t) else str(count(t)) for t in seats)]
        for label, count, is_hidden in _COUNTS
    ]
    fooled: list[list[Part]] = [[tr("Bluffs believed by"), *names]]
    for seat, tally in enumerate(seats):
        times = [
            tr("hidden") if tally.is_hidden else str(tally.fooled[s]) for s in game.board.seats
        ]
        times[seat] = "-"
        fooled.append([names[seat], *times])
    blocks: list[Block] = [Heading(tr("Lies and doubts")), grid([["", *names], *counts])]
    blocks += [Heading(tr("Who fooled whom")), grid(fooled)]
    if fingerprint := game.fingerprint():
        blocks += paragraphs([tr("Fingerprint: {fingerprint}", fingerprint=fingerprint)])
    return blocks


def audit_blocks(game: Game) -> list[Block]:
    return [
        Heading(tr("Who lied?")),
        *glance_blocks(game),
        *story_blocks(game),
        *table_blocks(game),
    ]


def turn_grid(words: Wording, turns: list[Turn]) -> Grid:
    rows: list[list[Part]] = [
        [tr("Turn"), tr("Player"), tr("Roll"), tr("Claim"), tr("Doubter"), tr("Verdict")]
    ]
    for turn in turns:
        doubter = [] if turn.doubter is None else line(words.name(turn.doubter))
        if turn.also_doubted:
            doubter += line(" (", joined(map(words.name, turn.also_doubted), comma()), ")")
        said = [str(turn.roll or tr("hidden")), str(turn.claim)]
        number = turn_link(turn.number, str(turn.number))
        rows.append([number, words.name(turn.seat), *said, doubter, marked(turn.verdict)])
    return grid(rows, "><>><<")


def note_blocks(game: Game, turns: list[Turn]) -> list[Block]:
    said = [
        line(turn_link(turn.number), ": ", Span(note, "note"))
        for turn in turns
        if (note := game.notes.on(turn.number))
    ]
    return [Heading(tr("Notes")), *paragraphs(said)] if said else []


def turn_blocks(game: Game, turns: list[Turn]) -> list[Block]:
    listed = turn_grid(Wording(game.start.players), turns)
    return [Heading(tr("Turns")), listed, *note_blocks(game, turns)]
