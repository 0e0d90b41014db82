"""The coach on single decisions, in a family's words."""

from collections.abc import Sequence

from ciaotui.review.coach import SLIP, ClaimOrAnswer, Coaching, Decision, Dilemma, dilemma_in
from ciaotui.review.histories import Histories
from ciaotui.rules.game import Game
from ciaotui.rules.options import X
from ciaotui.rules.view import View
from ciaotui.text import alternatives, percent, plural
from ciaotui.words.blocks import Block, Grid, Heading, grid, paragraphs
from ciaotui.words.lines import Line, Part, Span, joined, line, turn_link
from ciaotui.words.reasons import IN_THE_MIX, reason
from ciaotui.words.turns import Wording, a_face

TURNING_POINT = Span("◆", "accent")
MISTAKE = Span("!", "caught bold")
GRAPH_LEGEND = line(TURNING_POINT, " a turning point   ", MISTAKE, " a costly decision")
COSTLIEST = Heading("Costliest decisions, against a perfect rival")
_NOTABLE = 0.1


def basis(exact: bool) -> str:
    return "solved exactly" if exact else "estimated"


def chances_in_100(cost: float) -> str:
    return f"{plural(max(1, round(100 * cost)), 'chance')} in 100"


def label(choice: ClaimOrAnswer) -> str:
    if choice == X:
        return "show the X"
    return f"say {choice}" if isinstance(choice, int) else choice


def _doing(choice: ClaimOrAnswer) -> str:
    if isinstance(choice, int):
        return f"Saying {choice}"
    return {X: "Showing the X", "believe": "Believing", "doubt": "Doubting"}[choice]


def mix(dilemma: Dilemma) -> str:
    played = [each for each in dilemma.options if each.share >= IN_THE_MIX]
    played.sort(key=lambda each: -each.share)
    if len(played) == 1:
        return label(played[0].choice)
    return alternatives([f"{label(each.choice)} ({percent(each.share)})" for each in played])


def hint(view: View) -> str:
    dilemma, exact = dilemma_in(view)
    caveat = "" if exact else " (estimated)"
    return f"Against a perfect rival{caveat}: {mix(dilemma)}. {reason(dilemma)}"


def judgement(words: Wording, dilemma: Dilemma, chosen: int) -> Line:
    option = dilemma.options[chosen]
    doing = _doing(option.choice)
    name = words.name(dilemma.seat)
    cost = dilemma.cost_of(chosen)
    if option.share >= IN_THE_MIX:
        return line(f"{doing} here is sound for ", name, ".")
    if cost < SLIP:
        return line(f"{doing} here is not the best play, but it cost ", name, " next to nothing.")
    return line(f"{doing} here cost ", name, " ", Span(chances_in_100(cost), "caught"), ".")


def explained(words: Wording, dilemma: Dilemma, chosen: int) -> Line:
    """The judgement, the better choice if there was one, and why."""
    verdict = judgement(words, dilemma, chosen)
    if dilemma.cost_of(chosen) < SLIP:
        is_played = dilemma.options[chosen].share >= IN_THE_MIX
        return line(verdict, f" {reason(dilemma)}" if is_played else "")
    why = reason(dilemma, dilemma.options[chosen])
    return line(verdict, f" Better: {mix(dilemma)}. {why}")


def situation(words: Wording, dilemma: Dilemma) -> Line:
    if dilemma.roll:
        return line(words.name(dilemma.seat), f" rolls {a_face(dilemma.roll)}.")
    assert dilemma.claim
    return words.claim(dilemma.board.mover, dilemma.claim)


def option_grid(words: Wording, dilemma: Dilemma, chosen: int) -> Grid:
    options = dilemma.options
    labels = [Span(label(option.choice)) for option in options]
    labels[chosen] = Span(f"[{labels[chosen].text}]", "bold")
    shares = [percent(option.share) for option in options]
    worths = [f"{100 * option.worth:.1f}%" for option in options]
    rows: list[list[Part]] = [[words.name(dilemma.seat), *labels]]
    return grid([*rows, ["best mix", *shares], ["then wins", *worths]])


def slip(words: Wording, game: Game, decision: Decision) -> Line:
    told = explained(words, decision.dilemma, decision.chosen)
    turn = game.turns[decision.turn - 1]
    is_mover = turn.seat == decision.seat
    has_worked = turn.verdict == "bluff" if is_mover else turn.lie and turn.doubter == decision.seat
    luck = " It worked this time, but it was a bad bet. " if has_worked else " "
    return line(turn_link(decision.turn), ": ", situation(words, decision.dilemma), luck, told)


def _fortune(dice: float) -> str:
    if abs(dice) < _NOTABLE:
        return "fair to"
    if abs(dice) < 3 * _NOTABLE:
        return "kind to" if dice > 0 else "hard on"
    return "very kind to" if dice > 0 else "very hard on"


def luck_and_skill(coaching: Coaching, words: Wording, seat: int) -> Line:
    name = words.name(seat)
    dice, mistakes, others = coaching.split(seat)
    if coaching.game.has_hidden_rolls:
        return line(name, "'s luck, and the mistakes in ", name, "'s claims, are hidden.")
    luck = line("When it mattered, the dice were ", _fortune(dice), " ", name, ".")
    if mistakes > -0.02:
        skill = line(name, " gave next to nothing away by mistakes.")
    elif mistakes < -abs(dice):
        skill = line(name, "'s own mistakes mattered more than the dice did.")
    else:
        skill = line(name, "'s own mistakes mattered less than the dice did.")
    told = [luck, skill]
    if abs(others) >= 2 * _NOTABLE:
        who = "helped" if others > 0 else "hurt"
        told.append(line(f"The others' choices {who} ", name, "."))
    return joined(told)


def turning_point(coaching: Coaching, words: Wording, number: int) -> Line:
    turn = coaching.game.turns[number - 1]
    before, after = coaching.chances[number - 1 : number + 1]
    seat = max(turn.before.seats, key=lambda seat: after[seat] - before[seat])
    swing = f" goes from {percent(before[seat])} to {percent(after[seat])}."
    told = words.turn(turn.seen(), turn.roll)
    return line(turn_link(number), ": ", told, " ", words.name(seat), swing)


def graph_marks(coaching: Coaching) -> dict[int, Span]:
    """By turn."""
    marks = dict.fromkeys(coaching.turning_points(), TURNING_POINT)
    return marks | {each.turn: MISTAKE for each in _worst_slips(coaching)}


def no_slips(coaching: Coaching) -> str:
    if coaching.game.has_hidden_rolls:
        return "No answer was a mistake. Mistakes in the claims are hidden."
    return "No single decision was a mistake."


def _worst_slips(coaching: Coaching) -> list[Decision]:
    """People's, unless only bots play."""
    return coaching.costliest(Histories.alone(coaching.game).seats, 5)


def slip_blocks(coaching: Coaching) -> list[Block]:
    words = Wording(coaching.game.start.players)
    slips: list[Part] = [slip(words, coaching.game, each) for each in _worst_slips(coaching)]
    if slips and coaching.game.has_hidden_rolls:
        slips.append(line("Mistakes in the claims are hidden.", style="dim"))
    return [COSTLIEST, *paragraphs(slips or [no_slips(coaching)])]


def turning_blocks(coaching: Coaching) -> list[Block]:
    words = Wording(coaching.game.start.players)
    told = [turning_point(coaching, words, number) for number in coaching.turning_points()]
    return [Heading("Turning points"), *paragraphs(told)] if told else []


def luck_blocks(coaching: Coaching, seats: Sequence[int]) -> list[Block]:
    words = Wording(coaching.game.start.players)
    return [
        Heading("Luck or skill?"),
        *paragraphs(luck_and_skill(coaching, words, s) for s in seats),
    ]


def turn_weighed(coaching: Coaching, number: int) -> list[Block]:
    """For turn 0, the whole game."""
    game = coaching.game
    if not number:
        overview = [*turning_blocks(coaching), *slip_blocks(coaching)]
        return [*paragraphs([GRAPH_LEGEND]), *overview]
    words = Wording(game.start.players)
    turn = game.turns[number - 1]
    blocks = paragraphs([words.turn(turn.seen(), turn.roll)])
    for decision in sorted(coaching.by_turn[number], key=lambda each: -each.cost):
        blocks += paragraphs([explained(words, decision.dilemma, decision.chosen)])
        blocks.append(option_grid(words, decision.dilemma, decision.chosen))
    return blocks
