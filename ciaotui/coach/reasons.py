"""Why a choice is the best one, in a sentence or two that a ten-year-old can follow.

None says "you": the same reason serves a hint, and a page that all the players read.
"""

from functools import partial

from ciaotui.base.language import tr, tr_n
from ciaotui.coach.dilemmas import LEVEL, Dilemma, Option
from ciaotui.rules.board import Board
from ciaotui.rules.options import X

WORTH_NAMING = 0.1
"""The least share of a mix that advice mentions."""
WORTH_SHOWING = 0.005
"""The least that figures list."""
_NEVER = 1e-9


def in_ten(share: float) -> str:
    tenths = round(10 * share)
    if share < _NEVER:
        return tr("never")
    if tenths == 0:
        return tr("almost never")
    if share > 1 - _NEVER:
        return tr("every time")
    if tenths == 10:
        return tr("almost always")
    return tr_n("about once in 10", "about {count} times in 10", tenths)


def reason(dilemma: Dilemma, instead_of: Option | None = None) -> str:
    if dilemma.claim:
        return _for_answer(dilemma, dilemma.claim)
    return _for_claim(dilemma, instead_of)


def _has_none_to_spare(board: Board, seat: int) -> bool:
    return board.pawns[seat] + board.across(seat) == board.rules.goal


def _at_stake(board: Board, seat: int) -> str:
    """What a fall would take."""
    rung = board.rungs[seat]
    if step := board.stake(seat):
        return tr("a pawn on step {step}", step=step)
    if board.pawns[seat] == 1:
        return tr("the last pawn")
    if _has_none_to_spare(board, seat):
        return tr("a pawn that cannot be spared")
    return tr("a pawn on rung {rung}", rung=rung) if rung else tr("a pawn that has not moved yet")


def _rivals_pawn(board: Board, claim: int) -> str:
    mover = board.mover
    rung = board.rungs[mover]
    if board.pawns[mover] == 1:
        return tr("the rival's last pawn")
    if board.across(mover) + 1 == board.rules.goal:
        return tr("the one pawn that the rival needs to win")
    if _has_none_to_spare(board, mover):
        return tr("a pawn that the rival cannot spare")
    if board.would_cross(mover, claim):
        return tr("the rival's pawn, which is about to cross")
    if rung:
        return tr("the rival's pawn on rung {rung}", rung=rung)
    return tr("the rival's pawn, which has not moved yet")


def _for_answer(dilemma: Dilemma, claim: int) -> str:
    board = dilemma.board
    believe, doubt = dilemma.options
    if board.would_win(board.mover, claim) and dilemma.best is doubt:
        return tr("If everyone believes it, the game is lost, so a doubt costs nothing.")
    if (
        max(believe.worth, doubt.worth) - min(each.worth for each in dilemma.options if each.share)
        > LEVEL
    ):
        return tr(
            "Safe play never says {claim} here, and this answer keeps it from paying.", claim=claim
        )
    gain = doubt.if_so - believe.if_so
    loss = believe.if_not - doubt.if_not
    if max(abs(gain), abs(loss)) <= LEVEL:
        return tr("Lie or not, the answer hardly changes the chances here.")
    if dilemma.best is doubt and loss <= LEVEL:
        return tr("Losing this pawn does no harm, so even a wrong doubt is free.")
    if dilemma.best is believe and gain <= LEVEL:
        return tr("Even if this {claim} is a lie, catching it does not help here.", claim=claim)
    if dilemma.is_taken_as_true and dilemma.best is believe:
        return tr(
            "A doubt pays here only against someone who often lies with a {claim}.", claim=claim
        )
    stakes = tr(
        "A doubt risks {own}, to drop {theirs}.",
        own=_at_stake(board, dilemma.seat),
        theirs=_rivals_pawn(board, claim),
    )
    return f"{_what_decides(dilemma, claim)} {stakes}"


def _what_decides(dilemma: Dilemma, claim: int) -> str:
    """The odds do, unless the best answer goes against them."""
    believe, doubt = dilemma.options
    lies = doubt.risk
    if min(believe.share, doubt.share) >= WORTH_NAMING:
        return tr(
            "This {claim} is a lie {how_often}, which just balances the stakes, so it pays to"
            " vary.",
            claim=claim,
            how_often=in_ten(lies),
        )
    if dilemma.is_all_the_same and dilemma.against:
        return tr("Believing and doubting come to the same here.")
    if dilemma.is_all_the_same:
        return tr("Both answers win as often, but only this mix gives a rival nothing to use.")
    if dilemma.best is believe and lies <= 0.5:
        return tr(
            "This {claim} is true {how_often}, too often to doubt it.",
            claim=claim,
            how_often=in_ten(1 - lies),
        )
    if dilemma.best is believe:
        return tr(
            "This {claim} is more likely a lie, but a wrong doubt loses more than a right one"
            " wins.",
            claim=claim,
        )
    if lies >= 0.5:
        return tr(
            "This {claim} is a lie {how_often}, often enough to doubt it.",
            claim=claim,
            how_often=in_ten(lies),
        )
    if lies < 0.05:
        return tr("This {claim} is seldom a lie, but there is very little to lose.", claim=claim)
    return tr(
        "This {claim} is a lie only {how_often}, but a right doubt wins more than a wrong one"
        " loses.",
        claim=claim,
        how_often=in_ten(lies),
    )


def _for_claim(dilemma: Dilemma, instead_of: Option | None) -> str:
    board = dilemma.board
    best = dilemma.best
    if not board.doubters():
        return tr("Nobody is left to doubt, so the farthest claim is best.")
    if best.choice == dilemma.roll and board.would_win(dilemma.seat, _number(best)):
        return tr("The truth wins the game, and nobody can stop it.")
    is_mixed = sum(option.share >= WORTH_NAMING for option in dilemma.options) > 1
    if dilemma.is_all_the_same and not is_mixed:
        return tr("Whatever is said, the chances stay the same.")
    if is_mixed and not instead_of:
        return tr(
            "They are as good as each other. Changing from one time to the next keeps the lies"
            " hidden."
        )
    if best.choice == X:
        return _for_showing(dilemma)
    other = instead_of or _most_tempting(dilemma)
    if best.choice == dilemma.roll:
        return _for_truth(dilemma, other)
    if other.choice == dilemma.roll:
        return _for_lying(dilemma, other)
    return _for_this_lie(dilemma, other)


def _most_tempting(dilemma: Dilemma) -> Option:
    """The truth, if that is not the best. Otherwise the farthest other number."""
    numbers = [each for each in dilemma.options if each.choice != X and each is not dilemma.best]
    return next((each for each in numbers if each.choice == dilemma.roll), numbers[-1])


def _number(option: Option) -> int:
    return option.choice if isinstance(option.choice, int) else 0


def _for_showing(dilemma: Dilemma) -> str:
    lies = [option for option in dilemma.options if option is not dilemma.best]
    helpful = [option for option in lies if option.if_not > dilemma.best.worth + LEVEL]
    if not helpful:
        return tr("Keeping this pawn is no better than losing it.")
    return tr(
        "A lie is doubted {how_often} or more, and whoever catches it moves ahead. A shown X"
        " moves nobody.",
        how_often=in_ten(min(option.risk for option in helpful)),
    )


def _for_truth(dilemma: Dilemma, lie: Option) -> str:
    board = dilemma.board
    truth = dilemma.best
    if board.would_cross(dilemma.seat, _number(truth)):
        return tr("The truth takes the pawn across, and nobody can stop it.")
    if _number(lie) < _number(truth):
        return tr(
            "The true {roll} goes farther than a {lie}, and whoever doubts it loses a pawn.",
            roll=truth.choice,
            lie=lie.choice,
        )
    if lie.if_not <= truth.worth or lie.risk < 0.05:
        return tr("The truth is safe, and a {lie} would be no better.", lie=lie.choice)
    return tr(
        "The truth is safe. A {lie} goes farther, but it is doubted {how_often}, and it"
        " risks {own}.",
        lie=lie.choice,
        how_often=in_ten(lie.risk),
        own=_at_stake(board, dilemma.seat),
    )


def _for_lying(dilemma: Dilemma, honest: Option) -> str:
    """Why to lie rather than tell the truth, or show the X."""
    board = dilemma.board
    lie = dilemma.best
    number = _number(lie)
    how_often = in_ten(lie.risk)
    if lie.risk and lie.if_so > lie.if_not:
        return tr("Losing this pawn even helps, so being caught does no harm.")
    if honest.choice == X and lie.risk < _NEVER:
        return _for_safe_lie(lie)
    if honest.choice == X:
        return tr(
            "Showing the X loses {own} for sure. A {lie} is doubted {how_often}.",
            own=_at_stake(board, dilemma.seat),
            lie=number,
            how_often=how_often,
        )
    if not _goes_farther(dilemma, lie, honest):
        return _for_holding_back(dilemma, honest)
    if lie.risk < _NEVER:
        return _for_safe_lie(lie)
    if board.would_cross(dilemma.seat, number):
        return tr(
            "A {lie} takes the pawn across, and it is doubted {how_often}. That is worth risking"
            " {own}.",
            lie=number,
            how_often=how_often,
            own=_at_stake(board, dilemma.seat),
        )
    return tr(
        "A {lie} goes farther than the true {roll}, and it is doubted {how_often}. That is worth"
        " risking {own}.",
        lie=number,
        roll=honest.choice,
        how_often=how_often,
        own=_at_stake(board, dilemma.seat),
    )


def _goes_farther(dilemma: Dilemma, one: Option, other: Option) -> bool:
    landing = partial(dilemma.board.landing, dilemma.seat)
    return landing(_number(one)) > landing(_number(other))


def _for_safe_lie(lie: Option) -> str:
    return tr("A {lie} is never doubted here, so this lie is safe.", lie=lie.choice)


def _for_holding_back(dilemma: Dilemma, farther: Option) -> str:
    board = dilemma.board
    if not _goes_farther(dilemma, farther, dilemma.best):
        return tr(
            "A {number} crosses too, but it would be no better.",
            number=farther.choice,
        )
    crosses = [board.would_cross(dilemma.seat, _number(each)) for each in (dilemma.best, farther)]
    if crosses == [False, True]:
        return tr(
            "A {number} would cross now, onto step {step}. It pays to wait.",
            number=farther.choice,
            step=board.free_step,
        )
    return tr("A {number} goes farther, but it would be no better.", number=farther.choice)


def _for_this_lie(dilemma: Dilemma, other: Option) -> str:
    """Why to tell this lie rather than another."""
    lie = dilemma.best
    if lie.risk and lie.if_so > lie.if_not:
        return tr("Losing this pawn even helps, so being caught does no harm.")
    if lie.risk < _NEVER and (other.risk or _goes_farther(dilemma, lie, other)):
        return _for_safe_lie(lie)
    if round(10 * lie.risk) < round(10 * other.risk):
        return tr(
            "A {lie} is the safer lie: it is doubted {how_often}, and a {other} {more_often}.",
            lie=lie.choice,
            how_often=in_ten(lie.risk),
            other=other.choice,
            more_often=in_ten(other.risk),
        )
    if _goes_farther(dilemma, lie, other) and lie.if_not > other.if_not:
        return tr(
            "A {lie} goes farther than a {other}, which is worth the risk: it is doubted"
            " {how_often}.",
            lie=lie.choice,
            other=other.choice,
            how_often=in_ten(lie.risk),
        )
    if _number(lie) < _number(other) and lie.if_so > other.if_so and other.risk:
        return tr(
            "If it is caught, a {lie} moves the doubter less far than a {other}.",
            lie=lie.choice,
            other=other.choice,
        )
    if _number(lie) < _number(other) and lie.if_not >= other.if_not:
        return _for_holding_back(dilemma, other)
    return tr("A {lie} is no worse than a {other} here.", lie=lie.choice, other=other.choice)
