"""Why a choice is the best one, in a sentence that a ten-year-old can follow."""

from ciaotui.language import tr, tr_n
from ciaotui.review.coach import Dilemma, Option
from ciaotui.rules.options import X

IN_THE_MIX = 0.005


def in_ten(share: float) -> str:
    tenths = round(10 * share)
    if tenths == 0:
        return tr("almost never")
    if tenths == 10:
        return tr("almost always")
    return tr_n("about once in 10", "about {count} times in 10", tenths)


def reason(dilemma: Dilemma, instead_of: Option | None = None) -> str:
    if dilemma.claim:
        return _for_answer(dilemma, dilemma.claim)
    return _for_claim(dilemma, instead_of)


def _is_mixed(dilemma: Dilemma) -> bool:
    return sum(option.share >= IN_THE_MIX for option in dilemma.options) > 1


def _for_answer(dilemma: Dilemma, claim: int) -> str:
    board = dilemma.board
    if _is_mixed(dilemma):
        return tr(
            "Both are as good here, so do a bit of each, and nobody can guess what you will do."
        )
    if dilemma.best.choice == "believe" and dilemma.risks[0] > 0.45:
        return tr(
            "This {claim} may well be a lie, but it is not worth a doubt. {loss}",
            claim=claim,
            loss=_loss(dilemma),
        )
    if dilemma.best.choice == "believe":
        return tr(
            "This {claim} is true {how_often}. {loss}",
            claim=claim,
            how_often=in_ten(1 - dilemma.risks[0]),
            loss=_loss(dilemma),
        )
    if board.would_win(board.mover, claim):
        return tr("If everyone believes it, the game is lost, so a doubt costs you nothing.")
    return tr(
        "This {claim} is a lie {how_often}. {gain}",
        claim=claim,
        how_often=in_ten(dilemma.risks[0]),
        gain=_gain(dilemma, claim),
    )


def _loss(dilemma: Dilemma) -> str:
    """What speaks against a doubt."""
    board = dilemma.board
    seat = dilemma.seat
    if step := board.stake(seat):
        return tr("A wrong doubt would drop your pawn from step {step}.", step=step)
    if board.pawns[seat] + board.across(seat) <= board.rules.goal:
        return tr("You have no pawn to spare for a wrong doubt.")
    if board.rungs[seat] >= 2:
        return tr("A wrong doubt would drop your pawn from rung {rung}.", rung=board.rungs[seat])
    if board.rungs[board.mover] < 2:
        return tr("Their pawn is still so near the start that its fall is not worth one of yours.")
    if len(board.doubters()) > 1:
        return tr("Catching it would help the others too, while the risk is all yours.")
    return tr("Catching a lie here would win you less than a wrong doubt would lose.")


def _gain(dilemma: Dilemma, claim: int) -> str:
    """What speaks for a doubt."""
    board = dilemma.board
    seat = dilemma.seat
    mover = board.mover
    if board.pawns[mover] + board.across(mover) == board.rules.goal:
        return tr("They have no pawn to spare, so one fall would ruin their race.")
    if board.would_cross(mover, claim):
        return tr("A doubt is your one chance to stop that pawn from crossing.")
    if board.pawns[seat] and board.would_cross(seat, claim):
        return tr("Catching it could carry your own pawn across.")
    if board.rungs[mover] > board.rungs[seat] + 1:
        return tr(
            "Their pawn would fall from rung {rung}, much farther than yours.",
            rung=board.rungs[mover],
        )
    if board.pawns[seat] > board.pawns[mover]:
        return tr("You can spare a pawn more easily than they can.")
    return tr("Catching it would win you more than a wrong doubt would lose.")


def _for_claim(dilemma: Dilemma, instead_of: Option | None) -> str:
    best = dilemma.best.choice
    roll = dilemma.roll
    if instead_of and isinstance(said := instead_of.choice, int) and said != roll:
        if isinstance(roll, int) and said < roll:
            return tr(
                "A {said} moves you less than your true {roll}, and it can be caught as well.",
                said=said,
                roll=roll,
            )
        if (
            not isinstance(best, int)
            or best == roll
            or dilemma.risks[said - 1] > dilemma.risks[best - 1]
        ):
            return _against_lie(dilemma, said)
    if _is_mixed(dilemma):
        return tr(
            "Change what you say from one time to the next, and nobody can tell when you lie."
        )
    if not isinstance(best, int):
        return tr("A lie here would be doubted, and showing the X gives nobody a free move.")
    return _for_truth(dilemma, best) if best == roll else _for_lie(dilemma, best)


def _against_lie(dilemma: Dilemma, number: int) -> str:
    how_often = in_ten(dilemma.risks[number - 1])
    if rung := dilemma.board.rungs[dilemma.seat]:
        return tr(
            "A {number} here is doubted {how_often}, and then you fall from rung {rung}.",
            number=number,
            how_often=how_often,
            rung=rung,
        )
    return tr(
        "A {number} here is doubted {how_often}, and then you lose a pawn.",
        number=number,
        how_often=how_often,
    )


def _for_truth(dilemma: Dilemma, number: int) -> str:
    if dilemma.board.would_cross(dilemma.seat, number):
        return tr("The truth takes you across, and nobody can stop it.")
    if number == 4:
        return tr("A true 4 goes farthest, and anyone who doubts it loses a pawn.")
    return tr("The truth is safe: if someone doubts it, their pawn falls and not yours.")


def _for_lie(dilemma: Dilemma, number: int) -> str:
    board = dilemma.board
    how_often = in_ten(dilemma.risks[number - 1])
    if board.would_cross(dilemma.seat, number):
        return tr(
            "A {number} takes you across, and it is doubted {how_often}.",
            number=number,
            how_often=how_often,
        )
    if dilemma.roll != X:
        return tr(
            "Your {roll} gets you less far, and a {number} is doubted {how_often}.",
            roll=dilemma.roll,
            number=number,
            how_often=how_often,
        )
    if dilemma.risks[number - 1] < max(dilemma.risks) - 0.05:
        return tr(
            "An X cannot move you, and a {number} is a safer lie: it is doubted {how_often}.",
            number=number,
            how_often=how_often,
        )
    if number == 1:
        return tr("Any lie may well be caught here, and a small one gives the doubter the least.")
    return tr(
        "An X cannot move you, and a {number} goes far for no more risk than a smaller lie.",
        number=number,
    )
