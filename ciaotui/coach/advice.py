"""The coach on single decisions, in a family's words."""

from collections.abc import Sequence

from ciaotui.auditing.wording import Wording, a_face
from ciaotui.base.blocks import Block, Heading, paragraphs
from ciaotui.base.language import tr, tr_n
from ciaotui.base.lines import Line, Part, Span, joined, line, sentence, turn_link
from ciaotui.base.text import alternatives, comma, listing, percent
from ciaotui.bots.rivals import rival_name
from ciaotui.coach.coaching import Coaching, Decision
from ciaotui.coach.dilemmas import SLIP, ClaimOrAnswer, Dilemma
from ciaotui.coach.histories import Histories
from ciaotui.coach.reasons import WORTH_NAMING, WORTH_SHOWING, reason
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.options import X

TURNING_POINT = Span("◆", "accent")
MISTAKE = Span("!", "caught bold")
_NOTABLE = 0.1
_MOSTLY = 0.6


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
    played = [each for each in dilemma.options if each.share >= WORTH_NAMING]
    first, *others = sorted(played, key=lambda each: -each.share)
    labels = [label(each.choice) for each in others]
    if others and first.share >= _MOSTLY:
        return tr(
            "{usual}, or now and then {others}",
            usual=label(first.choice),
            others=alternatives(labels),
        )
    return alternatives([label(first.choice), *labels])


def suggestion(dilemma: Dilemma) -> str:
    """The advice, and whom it assumes."""
    if dilemma.against:
        return tr(
            "Best against {rival}: {mix}.", rival=rival_name(dilemma.against), mix=mix(dilemma)
        )
    if dilemma.is_exact:
        return tr("Safe play: {mix}.", mix=mix(dilemma))
    return tr("Safe play, as far as the coach can tell: {mix}.", mix=mix(dilemma))


def hint(dilemma: Dilemma) -> str:
    return f"{suggestion(dilemma)} {reason(dilemma)}"


def figures(dilemma: Dilemma) -> str:
    options = dilemma.options
    worths = comma().join(f"{label(each.choice)} → {100 * each.worth:.1f}" for each in options)
    if dilemma.is_exact:
        told = tr("Games won in 100: {worths}.", worths=worths)
    else:
        told = tr("Games won in 100, estimated: {worths}.", worths=worths)
    played = [each for each in options if each.share >= WORTH_SHOWING]
    if len(played) < 2:
        return told
    shares = comma().join(f"{label(each.choice)} {percent(each.share)}" for each in played)
    return f"{told} {tr('The mix: {shares}.', shares=shares)}"


def chances(cost: float) -> str:
    return tr_n("{count} chance in 100", "{count} chances in 100", max(1, round(100 * cost)))


def total(cost: float) -> str:
    """A sum of costs, which may come to more than one game."""
    if cost < 0.995:
        return chances(cost)
    return tr("the worth of {wins} wins", wins=f"{cost:.1f}")


def judgement(words: Wording, decision: Decision) -> Line:
    dilemma = decision.dilemma
    doing = _doing(dilemma.options[decision.chosen].choice)
    name = words.name(dilemma.seat)
    if not decision.cost and dilemma.against:
        rival = rival_name(dilemma.against)
        return sentence("{doing} here is best against {rival}.", doing=doing, rival=rival)
    if not decision.cost:
        return sentence("{doing} here is safe play for {name}.", doing=doing, name=name)
    if not decision.is_costly:
        return sentence("{doing} here is no clear mistake.", doing=doing)
    lost = Span(chances(decision.cost), "caught")
    if not dilemma.is_exact:
        return sentence(
            "{doing} here may have cost {name} {chances}.", doing=doing, name=name, chances=lost
        )
    if dilemma.against:
        return sentence("{doing} here cost {name} {chances}.", doing=doing, name=name, chances=lost)
    return sentence(
        "{doing} here would cost {name} {chances} against a perfect rival.",
        doing=doing,
        name=name,
        chances=lost,
    )


def explained(words: Wording, decision: Decision) -> Line:
    """The judgement, the better choice if there was one, and why."""
    verdict = judgement(words, decision)
    dilemma = decision.dilemma
    option = dilemma.options[decision.chosen]
    if decision.is_costly:
        return joined([verdict, suggestion(dilemma), reason(dilemma, option)])
    is_worth_a_word = option.share >= WORTH_NAMING or dilemma.is_taken_as_true
    return joined([verdict, reason(dilemma)]) if is_worth_a_word else verdict


def situation(words: Wording, dilemma: Dilemma) -> Line:
    if dilemma.roll:
        return sentence(
            "{name} rolls {face}.", name=words.name(dilemma.seat), face=a_face(dilemma.roll)
        )
    assert dilemma.claim
    return words.claim(dilemma.board.mover, dilemma.claim)


def _outcome(words: Wording, turn: Turn, decision: Decision) -> list[Line]:
    """Where the story of the turn would seem to speak against the verdict."""
    seat = decision.seat
    if turn.choices().get(seat) and turn.doubter not in (None, seat):
        assert turn.doubter is not None
        return [
            sentence(
                "{name} doubted too, but {nearer} was nearer.",
                name=words.name(seat),
                nearer=words.name(turn.doubter),
            )
        ]
    got_away = turn.seat == seat and turn.verdict == "bluff"
    caught_a_lie = turn.lie and turn.doubter == seat
    if not decision.is_costly or not (got_away or caught_a_lie):
        return []
    if decision.dilemma.against:
        return [line(tr("It worked this time, but it was a bad bet."))]
    return [line(tr("It worked, and may have been a good read."))]


def weighed(words: Wording, game: Game, decision: Decision) -> Line:
    outcome = _outcome(words, game.turns[decision.turn - 1], decision)
    return joined([*outcome, explained(words, decision)])


def slip(words: Wording, game: Game, decision: Decision) -> Line:
    told = joined([situation(words, decision.dilemma), weighed(words, game, decision)])
    return line(turn_link(decision.turn), ": ", told)


def given_away(coaching: Coaching, words: Wording, seat: int) -> Line:
    """The game in one number."""
    name = words.name(seat)
    cost = coaching.given_away(seat)
    if coaching.game.has_hidden_rolls:
        return sentence("What {name} gave away is hidden with the rolls.", name=name)
    if cost < SLIP:
        return sentence("No single move cost {name} anything in this game.", name=name)
    lost = Span(total(cost), "bold accent")
    if coaching.exact:
        return sentence("{name} gave away {chances} in this game.", name=name, chances=lost)
    return sentence("{name} gave away roughly {chances} in this game.", name=name, chances=lost)


def _how_judged(decisions: Sequence[Decision]) -> list[str]:
    dilemmas = [each.dilemma for each in decisions]
    rivals = sorted({rival_name(each.against) for each in dilemmas if each.against})
    told = [tr("Judged against the habit of {rivals}.", rivals=listing(rivals))] if rivals else []
    if any(not each.against for each in dilemmas):
        told.append(
            tr("Safe play works against anyone. If you saw through a rival, you may be right.")
        )
    if any(not each.dilemma.is_exact and each.is_costly for each in decisions):
        told.append(tr("These are estimates, so now and then one of them was sound."))
    return told


def slips_told(coaching: Coaching, seats: Sequence[int], slips: Sequence[Part]) -> list[Block]:
    """The section around these seats' costliest decisions."""
    words = Wording(coaching.game.start.players)
    told: list[Part] = [given_away(coaching, words, seat) for seat in seats]
    told += slips or [_no_slips(coaching)]
    notes = _how_judged([each for seat in seats for each in coaching.decisions(seat)])
    if notes:
        told.append(line(joined(notes), style="dim"))
    return [Heading(tr("Costliest decisions")), *paragraphs(told)]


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
        return sentence("{name}'s luck is hidden with the rolls.", name=name)
    told = [_luck(name, dice)]
    if mistakes < -max(abs(dice), _NOTABLE):
        told.append(sentence("{name}'s own choices mattered more than the dice did.", name=name))
    elif -abs(dice) < mistakes < -0.02:
        told.append(sentence("{name}'s own choices mattered less than the dice did.", name=name))
    if others >= 2 * _NOTABLE:
        told.append(sentence("The others' choices helped {name}.", name=name))
    elif others <= -2 * _NOTABLE:
        told.append(sentence("The others' choices hurt {name}.", name=name))
    return joined(told)


def turning_point(coaching: Coaching, words: Wording, number: int) -> Line:
    before, after = coaching.chances[number - 1 : number + 1]
    seat = max(
        coaching.game.winners or coaching.game.board.seats, key=lambda s: after[s] - before[s]
    )
    return sentence(
        "The turning point: {name} goes from {before} to {after}.",
        name=words.name(seat),
        before=percent(before[seat]),
        after=percent(after[seat]),
    )


def graph_marks(coaching: Coaching) -> dict[int, Span]:
    marks = {each.turn: MISTAKE for each in _worst_slips(coaching)}
    return marks | {coaching.turning_point: TURNING_POINT} if coaching.turning_point else marks


def remarks(coaching: Coaching, words: Wording, number: int) -> list[Line]:
    """What the marks of this turn mean, and its other mistakes."""
    said = [
        line(MISTAKE, " ", judgement(words, e)) for e in coaching.by_turn[number] if e.is_costly
    ]
    if number == coaching.turning_point:
        said.insert(0, line(TURNING_POINT, " ", turning_point(coaching, words, number)))
    return said


def turning_blocks(coaching: Coaching) -> list[Block]:
    if not (number := coaching.turning_point):
        return []
    words = Wording(coaching.game.start.players)
    turn = coaching.game.turns[number - 1]
    told = joined([words.turn(turn.seen(), turn.roll), turning_point(coaching, words, number)])
    return [Heading(tr("Where it was won")), *paragraphs([line(turn_link(number), ": ", told)])]


def _no_slips(coaching: Coaching) -> str:
    if coaching.game.has_hidden_rolls:
        return tr("No answer was a mistake. Mistakes in the claims are hidden.")
    return tr("No single decision was a mistake. A habit shows only in many together.")


def _worst_slips(coaching: Coaching) -> list[Decision]:
    """People's, unless only bots play."""
    return coaching.costliest(Histories.alone(coaching.game).seats, 5)


def slip_blocks(coaching: Coaching) -> list[Block]:
    words = Wording(coaching.game.start.players)
    seats = Histories.alone(coaching.game).seats
    slips = [slip(words, coaching.game, each) for each in _worst_slips(coaching)]
    blocks = slips_told(coaching, seats, slips)
    if len(seats) < len(words.names):
        left_out = tr("The bots' decisions are not listed, though they move the chances too.")
        blocks += paragraphs([line(left_out, style="dim")])
    return blocks


def luck_blocks(coaching: Coaching, seats: Sequence[int]) -> list[Block]:
    words = Wording(coaching.game.start.players)
    return [
        Heading(tr("Luck or skill?")),
        *paragraphs(luck_and_skill(coaching, words, s) for s in seats),
    ]
