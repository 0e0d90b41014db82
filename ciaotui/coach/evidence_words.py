"""The evidence on a player, laid out so that a pattern can be seen."""

from collections.abc import Sequence
from typing import NamedTuple

from ciaotui.base.language import Phrase, tr, tr_n
from ciaotui.base.lines import Line, Span, fit, joined, line
from ciaotui.bots.tells import HIGH, Fact, When
from ciaotui.coach.evidence import Evidence, Sighting
from ciaotui.rules.options import FACES, NUMBERS
from ciaotui.wording import a_face

SPLITS: dict[Fact | None, Phrase] = {
    None: Phrase("All turns"),
    Fact.ITS_RUNG: Phrase("Its rung"),
    Fact.YOUR_RUNG: Phrase("Your rung"),
    Fact.ITS_SCORE: Phrase("Its score"),
    Fact.ITS_PAWNS: Phrase("Its pawns"),
    Fact.BEHIND: Phrase("Ahead or behind"),
}
_LABEL = 13
_MOST_LISTED = 6


class Count(NamedTuple):
    sightings: list[Sighting]
    style: str


class Row(NamedTuple):
    label: str
    counts: list[Count]


def halves(fact: Fact | None) -> list[When | None]:
    return [When(fact, False), When(fact, True)] if fact else [None]


def half_title(when: When | None) -> str:
    if not when:
        return ""
    least = HIGH[when.fact]
    if when.fact is Fact.BEHIND:
        return tr("behind") if when.is_high else tr("ahead")
    if when.fact is Fact.ITS_SCORE:
        return tr("a pawn across") if when.is_high else tr("no pawn across")
    if when.fact is Fact.ITS_PAWNS:
        return tr("{n} or more left", n=least) if when.is_high else tr("under {n} left", n=least)
    return tr("rung {n} or higher", n=least) if when.is_high else tr("below rung {n}", n=least)


def claim_rows(evidence: Evidence, when: When | None) -> list[Row]:
    return [
        Row(
            tr("on {face}", face=a_face(roll)),
            [
                Count(evidence.claims(roll, claim, when), "ink" if claim == roll else "bluff")
                for claim in FACES
            ],
        )
        for roll in FACES
    ]


def answer_rows(evidence: Evidence, when: When | None) -> list[Row]:
    return [
        Row(label, [Count(evidence.answers(claim, doubted, when), style) for claim in NUMBERS])
        for label, doubted, style in (
            (tr("believed"), False, "ink"),
            (tr("doubted"), True, "caught"),
        )
    ]


def places(sightings: Sequence[Sighting]) -> list[tuple[int, int]]:
    return [(game, turn.number) for game, turn, _ in sightings]


def _cell(count: Count) -> Span:
    if not count.sightings:
        return Span("·", "frame")
    action = f"show_turns({places(count.sightings)})"
    return Span(f"{len(count.sightings)}×", f"link bold {count.style}", action)


def tables(evidence: Evidence, fact: Fact | None, cell: int) -> list[Line]:
    """The tables for each half of the fact, side by side. Each count leads to its turns."""
    whens = halves(fact)
    width = cell * len(FACES)

    def side_by_side(label: Line, cells: Sequence[Sequence[Span]]) -> Line:
        sides = (joined((fit(each, cell, "^") for each in side), "") for side in cells)
        return line(fit(label, _LABEL), joined((fit(side, width) for side in sides), "│"))

    def table(title: str, claims: Sequence[object], sides: list[list[Row]]) -> list[Line]:
        header = [Span(str(claim), "heading") for claim in claims]
        lines = [side_by_side(line(title, style="heading"), [header] * len(sides))]
        for rows in zip(*sides, strict=True):
            cells = [list(map(_cell, row.counts)) for row in rows]
            lines.append(side_by_side(line(" ", rows[0].label), cells))
        return lines

    titles = joined((fit(half_title(when), width, "^") for when in whens), " ")
    return [
        line(" " * _LABEL, titles, style="bold"),
        *table(tr("Said"), FACES, [claim_rows(evidence, when) for when in whens]),
        [],
        *table(tr("Answered"), NUMBERS, [answer_rows(evidence, when) for when in whens]),
    ]


def place(sighting: Sighting) -> str:
    """A game and a turn, as they are typed in line mode."""
    return f"{sighting.game}.{sighting.turn.number}"


def _listed(rows: list[Row]) -> list[str]:
    """A line for each count, with its latest turns."""
    lines = []
    for row in rows:
        for claim, count in zip(FACES, row.counts, strict=False):
            if turns := list(map(place, count.sightings)):
                times = tr_n("{count} time", "{count} times", len(turns))
                lines.append(f"  {claim}, {row.label}: {times} ({' '.join(turns[-_MOST_LISTED:])})")
    return lines


def as_lines(evidence: Evidence, fact: Fact | None) -> list[str]:
    lines = []
    for when in halves(fact):
        lines.append(f"{SPLITS[fact]}: {half_title(when)}" if when else str(SPLITS[fact]))
        lines += [tr("Said"), *_listed(claim_rows(evidence, when))]
        lines += [tr("Answered"), *_listed(answer_rows(evidence, when))]
    return lines
