"""What players' records give away, and the report on them."""

from math import sqrt
from typing import NamedTuple

from ciaotui.lines import Part
from ciaotui.review.blocks import Block, Heading, grid, paragraphs
from ciaotui.review.stats import Record, Stats
from ciaotui.rules.options import NUMBERS
from ciaotui.solver.oracle import oracle_for
from ciaotui.text import percent, plural

ENOUGH = 10
"""No tell and no habit rests on fewer cases."""
_SURE = 1.96
"""Nor on a gap of fewer standard errors than this, which chance would explain."""
_RULE_SETS = 3
"""Each set of rules may need solving."""


def tells(record: Record) -> list[str]:
    """Claims that were lies clearly more than half the time, or clearly less than a quarter."""
    found = []
    for number in NUMBERS:
        lies, truths = record.told[number, True], record.told[number, False]
        cases = lies + truths
        if cases >= ENOUGH and lies - cases / 2 >= _SURE * sqrt(cases / 4):
            found.append(f"{record.name}'s {number}s were lies {lies} times in {cases}.")
        elif cases >= ENOUGH and cases / 4 - lies >= _SURE * sqrt(cases * 3 / 16):
            found.append(f"{record.name}'s {number}s were true {truths} times in {cases}.")
    return found


class Answers(NamedTuple):
    """One player's answers to one claim."""

    asked: int = 0
    doubted: int = 0
    sound: float = 0
    """How many of them the equilibrium would have doubted."""
    exact: bool = True


def _answers(records: list[Record]) -> dict[tuple[int, int], Answers]:
    """By the place of the record, and the claim."""
    cases = [(at, *case) for at, record in enumerate(records) for case in record.sample]
    games = [(board.rules, len(board.pawns)) for _, board, *_ in cases]
    solved = [game for game in dict.fromkeys(games) if game[1] == 2][:_RULE_SETS]
    found: dict[tuple[int, int], Answers] = {}
    # In the order of their boards, so that each turn is analysed once and each game solved once.
    for game, case in sorted(
        zip(games, cases, strict=True), key=lambda pair: (hash(pair[0]), hash(pair[1][1]))
    ):
        at, board, seat, claim, doubted = case
        if game[1] > 2 or game in solved:
            oracle = oracle_for(*game)
            outlook = oracle.outlook(board)
            wish = float(outlook.doubts[outlook.doubters.index(seat), claim - 1])
            asked, doubts, sound, exact = found.get((at, claim), Answers())
            found[at, claim] = Answers(
                asked + 1, doubts + doubted, sound + wish, exact and oracle.exact
            )
    return found


def habits(records: list[Record]) -> list[list[str]]:
    """For each record, the claims that it doubts clearly more or less than the equilibrium."""
    found: list[list[str]] = [[] for _ in records]
    for (at, claim), (asked, doubted, sound, exact) in sorted(_answers(records).items()):
        spread = sqrt(max(1, sound * (1 - sound / asked)))
        if asked >= ENOUGH and abs(doubted - sound) >= max(_SURE * spread, asked / 10):
            right = percent(sound / asked) if exact else f"an estimated {percent(sound / asked)}"
            found[at].append(
                f"{records[at].name} doubts {claim}s {percent(doubted / asked)} of the time"
                f" ({doubted} in {asked}), where {right} is right."
            )
    return found


def stats_blocks(stats: Stats) -> list[Block]:
    records = stats.records
    if not records:
        return paragraphs(["No finished games yet. Practice games do not count."])
    rows: list[list[Part]] = [["Player", "Games", "Wins", "Claims", "Lies", "Doubts", "Right"]]
    for r in records:
        counts = (r.games, r.wins, r.claims, r.lies, r.doubts, r.right_doubts)
        rows.append([f"{r.name} (bot)" if r.bot else r.name, *(f"{count:,}" for count in counts)])
    blocks: list[Block] = [Heading(plural(stats.games, "finished game")), grid(rows)]
    sections = {"Tells": map(tells, records), "Habits against the equilibrium": habits(records)}
    for heading, by_player in sections.items():
        said = [sentence for sentences in by_player for sentence in sentences]
        nothing = f"None stands out yet. It takes at least {ENOUGH} cases."
        blocks += [Heading(heading), *paragraphs(said or [nothing])]
    return blocks
