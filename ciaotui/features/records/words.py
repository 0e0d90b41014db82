"""Players' records, as people like to read them."""

from itertools import combinations

from ciaotui.base.blocks import Block, Heading, grid, paragraphs
from ciaotui.base.language import grouped, tr, tr_in, tr_n
from ciaotui.base.lines import Line, Part, Span, line, sentence_n
from ciaotui.base.text import percent, printable
from ciaotui.base.threads import Progress
from ciaotui.bots.rivals import bot_name, marked_as_bot
from ciaotui.bots.strangers import is_stranger
from ciaotui.coach.finding_words import for_the_records, readability
from ciaotui.features.records.stats import Record, Stats
from ciaotui.rules.players import COLOURS

_MOST_PAIRS = 10
_MOST_ASSESSED = 6


def _name(record: Record) -> str:
    return bot_name(record.name) if record.bot else record.name


def _share(part: int, whole: int) -> Line:
    if not whole:
        return line("-")
    return line(percent(part / whole), Span(f" {grouped(part)}/{grouped(whole)}", "dim"))


def _row(record: Record, name: Span) -> list[Part]:
    is_hidden = record.claims and not record.open_claims
    form = [
        Span(tr_in("a won game, in one letter", "W"), "wrongly_doubted")
        if won
        else Span("·", "dim")
        for won in record.form
    ]
    return [
        marked_as_bot(name) if record.bot else name,
        _share(record.wins, record.games),
        tr("hidden") if is_hidden else _share(record.open_lies, record.open_claims),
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
        line(names[a], Span(f" {grouped(a.beat[b])} : {grouped(b.beat[a])} ", "bold"), names[b])
        for a, b in pairs[:_MOST_PAIRS]
    ]


def _is_stranger(record: Record) -> bool:
    return record.bot and is_stranger(record.name.partition(" ")[0])


def _against_strangers(names: dict[Record, Span], strangers: list[Record]) -> list[Block]:
    """All of them as one, since each is met for a few games only."""
    if not strangers:
        return []
    lines = []
    for record, name in names.items():
        won = sum(record.beat[stranger] for stranger in strangers)
        lost = sum(stranger.beat[record] for stranger in strangers)
        if won or lost:
            lines.append(
                line(name, Span(f" {grouped(won)} : {grouped(lost)} ", "bold"), tr("the strangers"))
            )
    heading = tr_n("{count} stranger met", "{count} strangers met", len(strangers))
    return [Heading(heading), *paragraphs(lines)]


def _tells(stats: Stats, names: dict[Record, Span], progress: Progress) -> list[Block]:
    players = [record for record in names if record.latest]
    assessed = ([record for record in players if not record.bot] or players)[:_MOST_ASSESSED]
    blocks: list[Block] = []
    for done, record in enumerate(assessed):
        progress(done / len(assessed))
        found = record.assessment
        said = for_the_records(names[record], found, stats.missions_of(record))
        figure = [] if found.games_needed else readability(found.readability)
        blocks += paragraphs([*said, *(line("  ", each) for each in figure)])
    return blocks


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
    records = [record for record in stats.records if not _is_stranger(record)]
    if not stats.records:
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
    blocks += _against_strangers(names, list(filter(_is_stranger, stats.records)))
    if any(record.latest for record in records):
        blocks += [Heading(tr("Tells")), *_tells(stats, names, progress)]
    return blocks
