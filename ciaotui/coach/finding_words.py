"""What the coach says of a person's tells."""

from collections.abc import Sequence

from ciaotui.auditing.wording import Wording, a_face
from ciaotui.base.blocks import Block, Heading, paragraphs
from ciaotui.base.language import tr, tr_n
from ciaotui.base.lines import Line, Part, Span, joined, line
from ciaotui.base.text import alternatives
from ciaotui.bots.simple import DOUBTS
from ciaotui.coach import advice, past_games
from ciaotui.coach.coaching import Coaching
from ciaotui.coach.dilemmas import SLIP
from ciaotui.coach.findings import Assessment, Debrief, Finding
from ciaotui.coach.histories import Histories
from ciaotui.rules.options import NUMBERS, X


def _claims(tell: Finding) -> str:
    if len(tell.rule.doubts) == len(NUMBERS):
        return tr("a claim")
    return alternatives(list(map(a_face, tell.rule.doubts)))


def _habit(tell: Finding) -> str:
    says = tell.rule.says
    if tell.habit == "trusts":
        clause = tr("You believed {claims}", claims=_claims(tell))
    elif tell.habit == "suspects":
        clause = tr("You doubted {claims}", claims=_claims(tell))
    elif X in says.values():
        clause = tr("On an X, you showed it")
    else:
        [claim] = set(says.values())
        rolls = alternatives(list(map(a_face, says)))
        clause = tr("On {rolls}, you said {claim}", rolls=rolls, claim=claim)
    if not tell.when:
        return clause
    if tell.when.is_high:
        return tr("{clause} while behind", clause=clause)
    return tr("{clause} while ahead", clause=clause)


def told(tell: Finding) -> Line:
    if tell.is_mended:
        praise = Span(tr("✓ Mended, well done!"), "wrongly_doubted bold")
        return joined([praise, tr("This was your tell: {habit}.", habit=_habit(tell))])
    counted = tr(
        "{habit}: {times} times in {cases}.", habit=_habit(tell), times=tell.times, cases=tell.cases
    )
    return line(counted, style="bold")


def _gain(tell: Finding) -> str:
    return tr(
        "A rival who knows this can win {games} games in 100, not 50.",
        games=50 + round(100 * tell.gain),
    )


def remedy(tell: Finding) -> str:
    says = tell.rule.says
    if tell.habit == "trusts":
        return tr(
            "Doubt {claims} now and then, most of all when their pawn is far ahead of yours.",
            claims=_claims(tell),
        )
    if tell.habit == "suspects":
        return tr(
            "Doubt {claims} less often, and least when your own pawn is far along.",
            claims=_claims(tell),
        )
    if list(says) != [X]:
        is_true = tell.habit == "never_lies"
        return (
            tr("On a 1, say a higher number now and then.")
            if is_true
            else tr("When you roll a number, tell the truth more often.")
        )
    if says[X] == X:
        return tr("On an X, lie instead of showing it.")
    others = alternatives([str(each) for each in NUMBERS if each != says[X]])
    return tr("On an X, say {others} as often as {number}.", others=others, number=says[X])


def mission(tell: Finding, bots: Sequence[str | None]) -> str:
    task = remedy(tell)
    if len(bots) == 2 and any(bot in DOUBTS for bot in bots):
        task = tr("{remedy} (A simple bot is best beaten in its own way.)", remedy=task)
    return tr("Your mission: {task}", task=task)


def _no_tell(found: Assessment) -> str:
    if found.is_hidden:
        return tr("With the rolls hidden, the coach cannot tell their habits.")
    if found.games_needed >= past_games.GAMES:
        return tr("To find your tell, the coach needs longer games.")
    if found.games_needed:
        return tr_n(
            "To find your tell, the coach needs about {count} more game.",
            "To find your tell, the coach needs about {count} more games.",
            found.games_needed,
        )
    return tr("No tell shows in your games. Keep mixing it up.")


def tells(found: Assessment) -> list[Line]:
    said = []
    for tell in found.tells:
        said.append(told(tell))
        if not tell.is_mended:
            said.append(line("→ ", joined([_gain(tell), Span(remedy(tell), "accent")])))
    return said or [line(_no_tell(found), style="dim")]


def readability(share: float | None) -> list[Line]:
    if not share:
        return []
    figure = tr(
        "Readability {share}, where 50 is unreadable and 100 an open book.",
        share=round(100 * share),
    )
    return [line(figure, style="dim")]


def figures(debrief: Debrief) -> list[Line]:
    chances = advice.total(debrief.given_away)
    if debrief.given_away < SLIP:
        given = tr("No single move cost you anything in this game.")
    elif debrief.is_exact:
        given = tr("You gave away {chances} in this game.", chances=chances)
    else:
        given = tr("You gave away roughly {chances} in this game.", chances=chances)
    return [line(given, style="dim"), *readability(debrief.readability)]


def after_a_game(debrief: Debrief, bots: Sequence[str | None]) -> list[Line]:
    """What has just been mended, and the next thing to mend."""
    said = list(map(told, debrief.just_mended))
    if tell := debrief.assessment.mission:
        return [*said, joined([told(tell), _gain(tell)]), line(mission(tell, bots), style="accent")]
    return said or [line(_no_tell(debrief.assessment), style="dim")]


def player_blocks(name: Span, found: Assessment, *more: Part) -> list[Block]:
    return paragraphs([line(name, style="bold"), *tells(found), *more])


def coach_blocks(coaching: Coaching, histories: Histories) -> list[Block]:
    """`histories` says whose tells may be shown, and from which games."""
    words = Wording(coaching.game.start.players)
    found = {seat: Assessment(histories.games(seat)) for seat in histories.seats}
    blocks = [
        block
        for seat, each in found.items()
        if each.tells or histories.folder
        for block in player_blocks(words.name(seat), each)
    ]
    return [
        *([Heading(tr("Tells")), *blocks] if blocks else []),
        *advice.slip_blocks(coaching),
        *advice.turning_blocks(coaching),
        *advice.luck_blocks(coaching, coaching.game.board.seats),
        *paragraphs(
            [
                line(
                    tr("These figures are {basis}.", basis=advice.basis(coaching.exact)),
                    style="dim",
                )
            ]
        ),
    ]
