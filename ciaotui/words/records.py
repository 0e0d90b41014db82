"""Players' records, as people like to read them."""

from itertools import combinations
from math import sqrt

from ciaotui.language import tr, tr_in, tr_n
from ciaotui.review.lessons import Assessment
from ciaotui.review.readability import readability
from ciaotui.review.stats import Record, Stats
from ciaotui.rules.options import NUMBERS
from ciaotui.rules.players import COLOURS
from ciaotui.text import percent, printable
from ciaotui.threads import Progress
from ciaotui.words.blocks import Block, Heading, grid, paragraphs
from ciaotui.words.lessons import SCALE, assessment_blocks
from ciaotui.words.lines import Line, Part, Span, joined, line, sentence_n
from ciaotui.words.rivals import bot_name

ENOUGH = 10
"""No tell rests on fewer cases."""
_SURE = 1.96
"""Nor on a gap of fewer standard errors than this, which chance would explain."""
_MOST_PAIRS = 10
_MOST_ASSESSED = 6


def _name(record: Record) -> str:
    return bot_name(record.name) if record.bot else record.name


def tells(record: Record) -> list[str]:
    """Claims that were lies clearly more than half the time, or clearly less than a quarter."""
    found = []
    for number in NUMBERS:
        lies = record.told[number, True]
        truths = record.told[number, False]
        cases = lies + truths
        if cases >= ENOUGH and lies - cases / 2 >= _SURE * sqrt(cases / 4):
            found.append(
                tr_n(
                    "{name}'s {number}s were lies {count} time in {cases}.",
                    "{name}'s {number}s were lies {count} times in {cases}.",
                    lies,
                    name=_name(record),
                    number=number,
                    cases=cases,
                )
            )
        elif cases >= ENOUGH and cases / 4 - lies >= _SURE * sqrt(cases * 3 / 16):
            found.append(
                tr_n(
                    "{name}'s {number}s were true {count} time in {cases}.",
                    "{name}'s {number}s were true {count} times in {cases}.",
                    truths,
                    name=_name(record),
                    number=number,
                    cases=cases,
                )
            )
    return found


def _share(part: int, whole: int) -> Line:
    if not whole:
        return line("-")
    return line(percent(part / whole), Span(f" {part:,}/{whole:,}", "dim"))


def _row(record: Record, name: Span) -> list[Part]:
    known_lies = sum(record.told[number, True] for number in NUMBERS)
    is_hidden = record.claims and not record.told
    form = [
        Span(tr_in("a won game, in one letter", "W"), "wrongly_doubted")
        if won
        else Span("·", "dim")
        for won in record.form
    ]
    return [
        joined([name, Span(tr("(bot)"), "dim")]) if record.bot else name,
        _share(record.wins, record.games),
        tr("hidden") if is_hidden else _share(known_lies, record.told.total()),
        _share(record.right_doubts, record.doubts),
        form[::-1],
    ]


def _interest(pair: tuple[Record, Record]) -> tuple[int, int]:
    """People before bots, and then those who met most."""
    one, other = pair
    return [one.bot, other.bot].count(True), -one.beat[other] - other.beat[one]


def _head_to_head(names: dict[Record, Span]) -> list[Line]:
    pairs = [(a, b) for a, b in combinations(names, 2) if a.beat[b] + b.beat[a]]
    pairs.sort(key=_interest)
    return [
        line(names[a], Span(f" {a.beat[b]:,} : {b.beat[a]:,} ", "bold"), names[b])
        for a, b in pairs[:_MOST_PAIRS]
    ]


def _readable(names: dict[Record, Span], progress: Progress) -> list[Block]:
    players = [record for record in names if record.habits]
    assessed = ([record for record in players if not record.bot] or players)[:_MOST_ASSESSED]
    blocks: list[Block] = []
    for done, record in enumerate(players):
        progress(done / len(players))
        if record in assessed:
            blocks += assessment_blocks(names[record], Assessment.of(record.habits))
        elif found := readability(record.habits):
            blocks += assessment_blocks(names[record], Assessment(found, [], []))[:1]
    return blocks + paragraphs([line(SCALE, style="dim")])


def disputes(stats: Stats) -> list[str]:
    return [
        printable(
            tr(
                "{other} is another course of the game in {first}, which finished first and"
                " counts.",
                other=other,
                first=first,
            )
        )
        for first, other in stats.disputes
    ]


def stats_blocks(stats: Stats, progress: Progress = lambda _: None) -> list[Block]:
    records = stats.records
    if not records:
        return paragraphs([tr("No finished games yet. Practice games do not count.")])
    names = {each: Span(_name(each), COLOURS[at % len(COLOURS)]) for at, each in enumerate(records)}
    rows: list[list[Part]] = [
        [tr("Player"), tr("Wins"), tr("Lies"), tr("Right doubts"), tr("Recent form")]
    ]
    rows += [_row(record, name) for record, name in names.items()]
    blocks: list[Block] = [
        Heading(tr_n("{count} finished game", "{count} finished games", stats.games)),
        grid(rows, "<<<<<"),
    ]
    blocks += paragraphs(
        [
            sentence_n(
                "{count} of {name}'s wins was with a head start.",
                "{count} of {name}'s wins were with a head start.",
                record.head_start_wins,
                name=name,
            )
            for record, name in names.items()
            if record.head_start_wins
        ]
    )
    if pairs := _head_to_head(names):
        blocks += [Heading(tr("Head to head")), *paragraphs(pairs)]
    blocks += [Heading(tr("How readable?")), *_readable(names, progress)]
    said = [tell for record in records for tell in tells(record)]
    nothing = tr_n(
        "None stands out yet. It takes at least {count} case.",
        "None stands out yet. It takes at least {count} cases.",
        ENOUGH,
    )
    return [*blocks, Heading(tr("Tells")), *paragraphs(said or [nothing])]
