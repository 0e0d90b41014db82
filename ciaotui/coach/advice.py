"""The coach on single decisions, in a family's words. Chances to win are always percentages."""

from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span, sentence
from ciaotui.base.text import alternatives, comma, percent
from ciaotui.coach.coaching import Decision
from ciaotui.coach.dilemmas import ClaimOrAnswer, Dilemma
from ciaotui.coach.reasons import WORTH_NAMING, WORTH_SHOWING, reason
from ciaotui.rules.options import X
from ciaotui.wording import Wording

_MOSTLY = 0.6
"""From this share on, one choice of a mix is named as the usual one."""


def label(choice: ClaimOrAnswer) -> str:
    if isinstance(choice, int):
        return tr("say {choice}", choice=choice)
    return {X: tr("show the X"), "believe": tr("believe"), "doubt": tr("doubt")}[choice]


def doing(choice: ClaimOrAnswer) -> str:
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


def suggestion(dilemma: Dilemma, rival: str) -> str:
    """The advice, and whom it assumes. `rival` is what the table calls `dilemma.rival`."""
    if dilemma.against:
        return tr("Best against {rival}: {mix}.", rival=rival, mix=mix(dilemma))
    if dilemma.is_exact:
        return tr("Safe play: {mix}.", mix=mix(dilemma))
    return tr("Safe play, as far as the coach can tell: {mix}.", mix=mix(dilemma))


def hint(dilemma: Dilemma, rival: str) -> str:
    return f"{suggestion(dilemma, rival)} {reason(dilemma)}"


def figures(dilemma: Dilemma) -> str:
    options = dilemma.options
    worths = comma().join(f"{label(each.choice)} → {percent(each.worth, 1)}" for each in options)
    if dilemma.is_exact:
        told = tr("Chance to win: {worths}.", worths=worths)
    else:
        told = tr("Chance to win, estimated: {worths}.", worths=worths)
    played = [each for each in options if each.share >= WORTH_SHOWING]
    if len(played) < 2:
        return told
    shares = comma().join(f"{label(each.choice)} {percent(each.share)}" for each in played)
    return f"{told} {tr('The mix: {shares}.', shares=shares)}"


def cost_text(cost: float) -> str:
    return percent(cost) if round(100 * cost) or not cost else "<1%"


def mistake(words: Wording, decision: Decision) -> Line:
    dilemma = decision.dilemma
    name = words.name(dilemma.seat)
    cost = Span(cost_text(decision.cost), "caught")
    did = doing(decision.choice)
    if dilemma.is_exact:
        return sentence(
            "{doing} was a mistake: it cost {name} {cost}.", doing=did, name=name, cost=cost
        )
    return sentence(
        "{doing} was likely a mistake: it cost {name} about {cost}.",
        doing=did,
        name=name,
        cost=cost,
    )
