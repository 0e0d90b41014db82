"""The coach on one whole game: a row for each kind of mistake, and the marks under the lanes."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

from ciaotui.base.blocks import Block, Heading, grid, paragraphs
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Part, Span, joined, line, sentence, turn_link
from ciaotui.base.text import percent
from ciaotui.coach import advice
from ciaotui.coach.coaching import Coaching, Decision
from ciaotui.coach.dilemmas import SLIP
from ciaotui.coach.finding_words import in_brief
from ciaotui.coach.findings import Assessment
from ciaotui.coach.histories import Histories
from ciaotui.coach.reasons import reason
from ciaotui.rules.game import Game
from ciaotui.rules.options import X, pips
from ciaotui.wording import Wording, a_face

TURNING_POINT = Span("◆", "accent")
MISTAKE = Span("!", "caught bold")
_MOST_MARKED = 5
"""More marks under the lanes would hide the costliest."""
_MOST_ROWS = 30
"""Nobody reads more, and a game of 900 turns has hundreds."""


class Mistakes(NamedTuple):
    """One player's like mistakes: the same choice on the same roll or claim."""

    turns: list[int]
    costliest: int
    """The turn that `why` is about."""
    seat: int
    who: Span
    chose: Line
    better: str
    cost: float
    """Of each, on average."""
    why: Line
    basis: str

    @property
    def cost_text(self) -> str:
        cost = advice.cost_text(self.cost)
        return tr("{cost} each", cost=cost) if len(self.turns) > 1 else cost


class Review(NamedTuple):
    headline: Line
    given_away: list[tuple[Span, float]]
    """Each player's name and the sum of their costs, the largest first."""
    rows: list[Mistakes]
    tells: list[Line]


def _chose(decision: Decision, words: Wording) -> Line:
    dilemma = decision.dilemma
    if decision.choice == X:
        return line(tr("showed the X"))
    if dilemma.roll:
        return sentence("said {claim} on {face}", claim=decision.choice, face=a_face(dilemma.roll))
    assert dilemma.claim
    rival = words.name(dilemma.rival)
    if decision.choice == "doubt":
        return sentence("doubted {name}'s {claim}", name=rival, claim=dilemma.claim)
    return sentence("believed {name}'s {claim}", name=rival, claim=dilemma.claim)


def _in_hindsight(game: Game, decision: Decision) -> list[str]:
    """Where the story of the turn would seem to speak against the verdict."""
    turn = game.turns[decision.turn - 1]
    if decision.dilemma.roll:
        has_worked = turn.verdict == "bluff" and pips(turn.claim) > pips(decision.dilemma.roll)
    else:
        has_worked = turn.roll is not None and turn.lie == (decision.choice == "doubt")
    if decision.choice == "believe" and turn.doubter is not None:
        return [tr("Someone else doubted this time, but nobody can count on that.")]
    if not has_worked or decision.dilemma.is_about_to_be_lost:
        return []
    doing = advice.doing(decision.choice)
    if decision.dilemma.against:
        return [tr("{doing} worked this time, but it was a bad bet.", doing=doing)]
    return [tr("{doing} worked, and may have been a good read.", doing=doing)]


def _basis(decision: Decision, words: Wording) -> str:
    dilemma = decision.dilemma
    if dilemma.against:
        return tr("judged by the habit of the bot {name}", name=words.names[dilemma.rival])
    return tr("judged by safe play") if dilemma.is_exact else tr("an estimate")


def _row(alike: list[Decision], game: Game, words: Wording) -> Mistakes:
    worst = alike[0]
    dilemma = worst.dilemma
    why = reason(dilemma, dilemma.options[worst.chosen])
    return Mistakes(
        turns=sorted(each.turn for each in alike),
        costliest=worst.turn,
        seat=worst.seat,
        who=words.name(worst.seat),
        chose=_chose(worst, words),
        better=advice.label(dilemma.best.choice),
        cost=mean(each.cost for each in alike),
        why=joined([why, *_in_hindsight(game, worst)]),
        basis=_basis(worst, words),
    )


def _rows(coaching: Coaching, seats: Sequence[int], words: Wording) -> list[Mistakes]:
    groups = defaultdict(list)
    for each in coaching.mistakes(seats):
        dilemma = each.dilemma
        faced = dilemma.roll, dilemma.claim, dilemma.rival
        groups[each.seat, faced, each.choice, dilemma.best.choice].append(each)
    return [_row(alike, coaching.game, words) for alike in list(groups.values())[:_MOST_ROWS]]


def _headline(game: Game, given_away: list[tuple[Span, float]], rows: list[Mistakes]) -> Line:
    if game.has_hidden_rolls and not rows:
        return line(tr("No answer was a mistake. Mistakes in the claims are hidden."))
    if game.has_hidden_rolls:
        return line(tr("Mistakes on rolls that the table never saw are hidden."))
    name, cost = given_away[0]
    if not rows or cost < SLIP:
        return line(tr("No single decision cost much. A habit shows only in many together."))
    if len(given_away) == 1:
        return sentence("What {name}'s choices cost, added up over the game:", name=name)
    return sentence("Added up over the game, {name}'s choices cost the most:", name=name)


def _judged_seats(game: Game) -> Sequence[int]:
    """People's, unless only bots play."""
    return Histories.alone(game).seats


def review(coaching: Coaching, histories: Histories) -> Review:
    """`histories` says whose tells may be shown, and from which games."""
    game = coaching.game
    words = Wording(game.start.players)
    seats = _judged_seats(game)
    rows = _rows(coaching, seats, words)
    costs = [(words.name(seat), coaching.given_away(seat)) for seat in seats]
    given_away = [] if game.has_hidden_rolls else sorted(costs, key=lambda each: -each[1])
    tells = [
        said
        for seat in histories.seats
        for said in in_brief(words.name(seat), Assessment(histories.games(seat)))
    ]
    return Review(_headline(game, given_away, rows), given_away, rows, tells)


def column_titles() -> list[str]:
    return [tr("Turn"), tr("Who"), tr("Chose"), tr("Better"), tr("Cost")]


def as_blocks(found: Review) -> list[Block]:
    """For a report that cannot be picked from, so that every reason is given."""
    sums = (line(name, f" {advice.cost_text(cost)}") for name, cost in found.given_away)
    summary = joined([found.headline, *sums]) if found.rows else found.headline
    blocks = [Heading(tr("Costliest decisions")), *paragraphs([summary])]
    table: list[Sequence[Part]] = [column_titles()]
    for row in found.rows:
        table.append([" ".join(map(str, row.turns)), row.who, row.chose, row.better, row.cost_text])
    if found.rows:
        blocks.append(grid(table, "<<<<<"))
    blocks += paragraphs(
        line(turn_link(row.costliest), ", ", row.who, ": ", row.why, f" ({row.basis})")
        for row in found.rows
    )
    return [*blocks, Heading(tr("Tells")), *paragraphs(found.tells)] if found.tells else blocks


def turning_point(coaching: Coaching, words: Wording, number: int) -> list[Line]:
    """One line, if this turn is it."""
    if number != coaching.turning_point:
        return []
    before, after = coaching.chances[number - 1 : number + 1]
    seats = coaching.game.winners or coaching.game.board.seats
    seat = max(seats, key=lambda each: after[each] - before[each])
    said = sentence(
        "The turning point: {name} goes from {before} to {after}.",
        name=words.name(seat),
        before=percent(before[seat]),
        after=percent(after[seat]),
    )
    return [line(TURNING_POINT, " ", said)]


def graph_marks(coaching: Coaching) -> dict[int, Span]:
    worst = coaching.mistakes(_judged_seats(coaching.game))[:_MOST_MARKED]
    marks = {each.turn: MISTAKE for each in worst}
    return marks | {coaching.turning_point: TURNING_POINT} if coaching.turning_point else marks


def mistakes_in(coaching: Coaching, words: Wording, number: int) -> list[Line]:
    mistakes = [each for each in coaching.by_turn[number] if each.is_costly]
    return [line(MISTAKE, " ", advice.mistake(words, each)) for each in mistakes]


def remarks(coaching: Coaching, words: Wording, number: int) -> list[Line]:
    """What the marks of this turn mean, and its other mistakes."""
    return [*turning_point(coaching, words, number), *mistakes_in(coaching, words, number)]
