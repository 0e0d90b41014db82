"""The coach on single decisions, in a family's words."""

from collections.abc import Sequence

from ciaotui.language import tr, tr_n
from ciaotui.review.coach import SLIP, ClaimOrAnswer, Coaching, Decision, Dilemma
from ciaotui.review.histories import Histories
from ciaotui.rules.game import Game
from ciaotui.rules.options import X
from ciaotui.text import alternatives, percent
from ciaotui.words.blocks import Block, Grid, Heading, grid, paragraphs
from ciaotui.words.lines import Line, Part, Span, joined, line, sentence, turn_link
from ciaotui.words.reasons import IN_THE_MIX, reason
from ciaotui.words.turns import Wording, a_face

TURNING_POINT = Span("◆", "accent")
MISTAKE = Span("!", "caught bold")
_NOTABLE = 0.1


def graph_legend() -> Line:
    return line(
        TURNING_POINT, " ", tr("a turning point"), "   ", MISTAKE, " ", tr("a costly decision")
    )


def slips_heading() -> Heading:
    return Heading(tr("Costliest decisions, against a perfect rival"))


def basis(exact: bool) -> str:
    return tr("solved exactly") if exact else tr("estimated")


def label(choice: ClaimOrAnswer) -> str:
    if isinstance(choice, int):
        return tr("say {choice}", choice=choice)
    return {X: tr("show the X"), "believe": tr("believe"), "doubt": tr("doubt")}[choice]


def _doing(choice: ClaimOrAnswer) -> str:
    if isinstance(choice, int):
        return tr("Saying {choice}", choice=choice)
    return {X: tr("Showing the X"), "believe": tr("Believing"), "doubt": tr("Doubting")}[choice]


def mix(dilemma: Dilemma) -> str:
    played = [each for each in dilemma.options if each.share >= IN_THE_MIX]
    played.sort(key=lambda each: -each.share)
    if len(played) == 1:
        return label(played[0].choice)
    return alternatives([f"{label(each.choice)} ({percent(each.share)})" for each in played])


def hint(dilemma: Dilemma, *, is_exact: bool) -> str:
    if is_exact:
        return tr(
            "Against a perfect rival: {mix}. {reason}", mix=mix(dilemma), reason=reason(dilemma)
        )
    return tr(
        "Against a perfect rival (estimated): {mix}. {reason}",
        mix=mix(dilemma),
        reason=reason(dilemma),
    )


def judgement(words: Wording, dilemma: Dilemma, chosen: int) -> Line:
    option = dilemma.options[chosen]
    doing = _doing(option.choice)
    name = words.name(dilemma.seat)
    cost = dilemma.cost_of(chosen)
    if option.share >= IN_THE_MIX:
        return sentence("{doing} here is sound for {name}.", doing=doing, name=name)
    if cost < SLIP:
        return sentence(
            "{doing} here is not the best play, but it cost {name} next to nothing.",
            doing=doing,
            name=name,
        )
    chances = Span(
        tr_n("{count} chance in 100", "{count} chances in 100", max(1, round(100 * cost))), "caught"
    )
    return sentence("{doing} here cost {name} {chances}.", doing=doing, name=name, chances=chances)


def explained(words: Wording, dilemma: Dilemma, chosen: int) -> Line:
    """The judgement, the better choice if there was one, and why."""
    verdict = judgement(words, dilemma, chosen)
    if dilemma.cost_of(chosen) < SLIP:
        is_played = dilemma.options[chosen].share >= IN_THE_MIX
        return line(verdict, f" {reason(dilemma)}" if is_played else "")
    why = reason(dilemma, dilemma.options[chosen])
    return joined([verdict, tr("Better: {mix}.", mix=mix(dilemma)), why])


def situation(words: Wording, dilemma: Dilemma) -> Line:
    if dilemma.roll:
        return sentence(
            "{name} rolls {face}.", name=words.name(dilemma.seat), face=a_face(dilemma.roll)
        )
    assert dilemma.claim
    return words.claim(dilemma.board.mover, dilemma.claim)


def option_grid(words: Wording, dilemma: Dilemma, chosen: int) -> Grid:
    options = dilemma.options
    labels = [Span(label(option.choice)) for option in options]
    labels[chosen] = Span(f"[{labels[chosen].text}]", "bold")
    shares = [percent(option.share) for option in options]
    worths = [f"{100 * option.worth:.1f}%" for option in options]
    rows: list[list[Part]] = [[words.name(dilemma.seat), *labels]]
    return grid([*rows, [tr("best mix"), *shares], [tr("then wins"), *worths]])


def slip(words: Wording, game: Game, decision: Decision) -> Line:
    told = explained(words, decision.dilemma, decision.chosen)
    turn = game.turns[decision.turn - 1]
    is_mover = turn.seat == decision.seat
    got_away = is_mover and turn.verdict == "bluff"
    caught_a_lie = turn.lie and turn.doubter == decision.seat
    if got_away or caught_a_lie:
        told = joined([tr("It worked this time, but it was a bad bet."), told])
    return line(turn_link(decision.turn), ": ", situation(words, decision.dilemma), " ", told)


def _luck(name: Span, dice: float) -> Line:
    if dice >= 3 * _NOTABLE:
        return sentence("When it mattered, the dice were very kind to {name}.", name=name)
    if dice >= _NOTABLE:
        return sentence("When it mattered, the dice were kind to {name}.", name=name)
    if dice > -_NOTABLE:
        return sentence("When it mattered, the dice were fair to {name}.", name=name)
    if dice > -3 * _NOTABLE:
        return sentence("When it mattered, the dice were hard on {name}.", name=name)
    return sentence("When it mattered, the dice were very hard on {name}.", name=name)


def luck_and_skill(coaching: Coaching, words: Wording, seat: int) -> Line:
    name = words.name(seat)
    dice, mistakes, others = coaching.split(seat)
    if coaching.game.has_hidden_rolls:
        return sentence(
            "{name}'s luck, and the mistakes in {name}'s claims, are hidden.", name=name
        )
    told = [_luck(name, dice)]
    if mistakes > -0.02:
        told.append(sentence("{name} gave next to nothing away by mistakes.", name=name))
    elif mistakes < -abs(dice):
        told.append(sentence("{name}'s own mistakes mattered more than the dice did.", name=name))
    else:
        told.append(sentence("{name}'s own mistakes mattered less than the dice did.", name=name))
    if others >= 2 * _NOTABLE:
        told.append(sentence("The others' choices helped {name}.", name=name))
    elif others <= -2 * _NOTABLE:
        told.append(sentence("The others' choices hurt {name}.", name=name))
    return joined(told)


def turning_point(coaching: Coaching, words: Wording, number: int) -> Line:
    turn = coaching.game.turns[number - 1]
    before, after = coaching.chances[number - 1 : number + 1]
    seat = max(turn.before.seats, key=lambda seat: after[seat] - before[seat])
    swing = sentence(
        "{name} goes from {before} to {after}.",
        name=words.name(seat),
        before=percent(before[seat]),
        after=percent(after[seat]),
    )
    told = words.turn(turn.seen(), turn.roll)
    return line(turn_link(number), ": ", told, " ", swing)


def graph_marks(coaching: Coaching) -> dict[int, Span]:
    """By turn."""
    marks = dict.fromkeys(coaching.turning_points(), TURNING_POINT)
    return marks | {each.turn: MISTAKE for each in _worst_slips(coaching)}


def no_slips(coaching: Coaching) -> str:
    if coaching.game.has_hidden_rolls:
        return tr("No answer was a mistake. Mistakes in the claims are hidden.")
    return tr("No single decision was a mistake.")


def _worst_slips(coaching: Coaching) -> list[Decision]:
    """People's, unless only bots play."""
    return coaching.costliest(Histories.alone(coaching.game).seats, 5)


def slip_blocks(coaching: Coaching) -> list[Block]:
    words = Wording(coaching.game.start.players)
    slips: list[Part] = [slip(words, coaching.game, each) for each in _worst_slips(coaching)]
    if slips and coaching.game.has_hidden_rolls:
        slips.append(line(tr("Mistakes in the claims are hidden."), style="dim"))
    return [slips_heading(), *paragraphs(slips or [no_slips(coaching)])]


def turning_blocks(coaching: Coaching) -> list[Block]:
    words = Wording(coaching.game.start.players)
    told = [turning_point(coaching, words, number) for number in coaching.turning_points()]
    return [Heading(tr("Turning points")), *paragraphs(told)] if told else []


def luck_blocks(coaching: Coaching, seats: Sequence[int]) -> list[Block]:
    words = Wording(coaching.game.start.players)
    return [
        Heading(tr("Luck or skill?")),
        *paragraphs(luck_and_skill(coaching, words, s) for s in seats),
    ]


def turn_weighed(coaching: Coaching, number: int) -> list[Block]:
    """For turn 0, the whole game."""
    game = coaching.game
    if not number:
        overview = [*turning_blocks(coaching), *slip_blocks(coaching)]
        return [*paragraphs([graph_legend()]), *overview]
    words = Wording(game.start.players)
    turn = game.turns[number - 1]
    blocks = paragraphs([words.turn(turn.seen(), turn.roll)])
    for decision in sorted(coaching.by_turn[number], key=lambda each: -each.cost):
        blocks += paragraphs([explained(words, decision.dilemma, decision.chosen)])
        blocks.append(option_grid(words, decision.dilemma, decision.chosen))
    return blocks
