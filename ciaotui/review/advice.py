"""The coach's findings in a family's words."""

from ciaotui.lines import Line, Part, Span, line
from ciaotui.review.blocks import Block, Grid, Heading, grid, paragraphs
from ciaotui.review.coach import (
    SLIP,
    Coaching,
    Decision,
    Option,
    answer_options,
    claim_options,
)
from ciaotui.review.wording import Wording, a_face
from ciaotui.rules.view import View
from ciaotui.solver.oracle import oracle_for
from ciaotui.text import listing, percent, plural

_DOING = {"believe": "Believing", "doubt": "Doubting", "show the X": "Showing the X"}


def basis(exact: bool) -> str:
    return "solved exactly" if exact else "estimated"


def chances_in_100(cost: float) -> str:
    return f"{plural(max(1, round(100 * cost)), 'chance')} in 100"


def mix(options: list[Option]) -> str:
    played = sorted((each for each in options if each.share >= 0.005), key=lambda o: -o.share)
    if len(played) == 1:
        return played[0].label
    return listing([f"{each.label} ({percent(each.share)})" for each in played], "or")


def hint(view: View) -> str:
    """The equilibrium for the decision that this seat faces."""
    assert view.seat is not None
    oracle = oracle_for(view.board.rules, len(view.board.pawns))
    outlook = oracle.outlook(view.board)
    if view.claim:
        options = answer_options(outlook, view.seat, view.claim)
    else:
        assert view.roll
        options = claim_options(outlook, view.roll)
    return f"Hint{'' if oracle.exact else ' (estimated)'}: {mix(options)}."


def judgement(words: Wording, decision: Decision, chosen: int | None = None) -> Line:
    """On the choice that was made, or on another one."""
    chosen = decision.chosen if chosen is None else chosen
    option = decision.options[chosen]
    doing = _DOING.get(option.label, option.label.replace("say", "Saying"))
    cost = sum(each.share * each.worth for each in decision.options) - option.worth
    if option.share > 0 or cost < SLIP:
        return line(f"{doing} here is sound for ", words.name(decision.seat), ".")
    lost = Span(chances_in_100(cost), "caught")
    return line(f"{doing} here cost ", words.name(decision.seat), " ", lost, ".")


def situation(coaching: Coaching, decision: Decision) -> Line:
    words, turn = Wording(coaching.game.names), coaching.game.turns[decision.turn - 1]
    if decision.is_claim and turn.roll:
        return line(words.name(turn.seat), f" rolls {a_face(turn.roll)}.")
    return words.claim(turn.seat, turn.claim)


def option_grid(words: Wording, decision: Decision) -> Grid:
    labels = [
        Span(f"[{option.label}]", "bold") if at == decision.chosen else Span(option.label)
        for at, option in enumerate(decision.options)
    ]
    shares = [percent(option.share) for option in decision.options]
    worths = [f"{100 * option.worth:.1f}%" for option in decision.options]
    rows: list[list[Part]] = [[words.name(decision.seat), *labels]]
    return grid([*rows, ["best mix", *shares], ["then wins", *worths]])


def slip(coaching: Coaching, decision: Decision) -> Line:
    verdict = judgement(Wording(coaching.game.names), decision)
    better = f" Better: {mix(decision.options)}."
    return line(f"Turn {decision.turn}: ", situation(coaching, decision), " ", verdict, better)


def summary_blocks(coaching: Coaching) -> list[Block]:
    words, seats = Wording(coaching.game.names), coaching.game.board.seats
    splits, accuracies = map(coaching.split, seats), map(coaching.accuracy, seats)
    rows: list[list[Part]] = [["", *map(words.name, seats)]]
    rows.append(["Sound decisions", *("-" if a is None else percent(a) for a in accuracies)])
    labels = ("Chance at the start", "Dice", "Own mistakes", "Rivals' mistakes", "Guesses")
    for label, parts in zip(labels, zip(*splits, strict=True), strict=True):
        sign = "" if label == labels[0] else "+"
        rows.append([label, *(f"{round(100 * part):{sign}}" for part in parts)])
    rows.append(["Chance at the end", *(f"{100 * chance:.0f}" for chance in coaching.chances[-1])])
    notes = ["In chances out of 100. Guesses are sound choices that went well or badly."]
    if coaching.game.has_hidden_rolls:
        notes.append("Hidden rolls, and the claims on them, count as guesses too.")
    heading = Heading(f"The coach ({basis(coaching.exact)})")
    return [heading, grid(rows), *paragraphs(line(note, style="dim") for note in notes)]


def turning_point(coaching: Coaching, number: int) -> Line:
    words, turn = Wording(coaching.game.names), coaching.game.turns[number - 1]
    before, after = coaching.chances[number - 1 : number + 1]
    seat = max(turn.before.seats, key=lambda seat: after[seat] - before[seat])
    swing = f" goes from {percent(before[seat])} to {percent(after[seat])}."
    return line(
        f"Turn {number}: ", words.turn(turn.seen(), turn.roll), " ", words.name(seat), swing
    )


def coach_blocks(coaching: Coaching) -> list[Block]:
    blocks = summary_blocks(coaching)
    if points := coaching.turning_points():
        told = (turning_point(coaching, number) for number in points)
        blocks += [Heading("Turning points"), *paragraphs(told)]
    slips = [each for seat in coaching.game.board.seats for each in coaching.costliest(seat)]
    told_slips: list[Part] = [slip(coaching, each) for each in slips] or ["Nobody made a mistake."]
    return [*blocks, Heading("Costliest decisions"), *paragraphs(told_slips)]
