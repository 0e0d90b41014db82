"""Why a choice is the best one, in a sentence that a ten-year-old can follow."""

from ciaotui.review.coach import Dilemma, Option
from ciaotui.rules.options import X

IN_THE_MIX = 0.005


def in_ten(share: float) -> str:
    tenths = round(10 * share)
    if tenths == 0:
        return "almost never"
    if tenths == 10:
        return "almost always"
    return "about once in 10" if tenths == 1 else f"about {tenths} times in 10"


def reason(dilemma: Dilemma, instead_of: Option | None = None) -> str:
    if dilemma.claim:
        return _for_answer(dilemma, dilemma.claim)
    return _for_claim(dilemma, instead_of)


def _is_mixed(dilemma: Dilemma) -> bool:
    return sum(option.share >= IN_THE_MIX for option in dilemma.options) > 1


def _for_answer(dilemma: Dilemma, claim: int) -> str:
    board = dilemma.board
    if _is_mixed(dilemma):
        return "Both are as good here, so do a bit of each, and nobody can guess what you will do."
    if dilemma.best.choice == "believe" and dilemma.risks[0] > 0.45:
        return f"This {claim} may well be a lie, but {_loss(dilemma)}."
    if dilemma.best.choice == "believe":
        return f"This {claim} is true {in_ten(1 - dilemma.risks[0])}, and {_loss(dilemma)}."
    if board.would_win(board.mover, claim):
        return "If everyone believes it, the game is lost, so a doubt costs you nothing."
    return f"This {claim} is a lie {in_ten(dilemma.risks[0])}, and {_gain(dilemma, claim)}."


def _loss(dilemma: Dilemma) -> str:
    """What speaks against a doubt."""
    board = dilemma.board
    seat = dilemma.seat
    if step := board.stake(seat):
        return f"a wrong doubt would drop your pawn from step {step}"
    if board.pawns[seat] + board.across(seat) <= board.rules.goal:
        return "you have no pawn to spare for a wrong doubt"
    if board.rungs[seat] >= 2:
        return f"a wrong doubt would drop your pawn from rung {board.rungs[seat]}"
    if board.rungs[board.mover] < 2:
        return "their pawn is still so near the start that its fall is not worth one of yours"
    if len(board.doubters()) > 1:
        return "catching it would help the others too, while the risk is all yours"
    return "catching a lie here would win you less than a wrong doubt would lose"


def _gain(dilemma: Dilemma, claim: int) -> str:
    """What speaks for a doubt."""
    board = dilemma.board
    seat = dilemma.seat
    mover = board.mover
    if board.pawns[mover] + board.across(mover) == board.rules.goal:
        return "they have no pawn to spare, so one fall would ruin their race"
    if board.would_cross(mover, claim):
        return "a doubt is your one chance to stop that pawn from crossing"
    if board.pawns[seat] and board.would_cross(seat, claim):
        return "catching it could carry your own pawn across"
    if board.rungs[mover] > board.rungs[seat] + 1:
        return f"their pawn would fall from rung {board.rungs[mover]}, much farther than yours"
    if board.pawns[seat] > board.pawns[mover]:
        return "you can spare a pawn more easily than they can"
    return "catching it would win you more than a wrong doubt would lose"


def _for_claim(dilemma: Dilemma, instead_of: Option | None) -> str:
    best = dilemma.best.choice
    roll = dilemma.roll
    if instead_of and isinstance(said := instead_of.choice, int) and said != roll:
        if isinstance(roll, int) and said < roll:
            return f"A {said} moves you less than your true {roll}, and it can be caught as well."
        if (
            not isinstance(best, int)
            or best == roll
            or dilemma.risks[said - 1] > dilemma.risks[best - 1]
        ):
            doubted = in_ten(dilemma.risks[said - 1])
            return f"A {said} here is doubted {doubted}, and then {_fall(dilemma)}."
    if _is_mixed(dilemma):
        return "Change what you say from one time to the next, and nobody can tell when you lie."
    if not isinstance(best, int):
        return "A lie here would be doubted, and showing the X gives nobody a free move."
    return _for_truth(dilemma, best) if best == roll else _for_lie(dilemma, best)


def _fall(dilemma: Dilemma) -> str:
    rung = dilemma.board.rungs[dilemma.seat]
    return f"you fall from rung {rung}" if rung else "you lose a pawn"


def _for_truth(dilemma: Dilemma, number: int) -> str:
    if dilemma.board.would_cross(dilemma.seat, number):
        return "The truth takes you across, and nobody can stop it."
    if number == 4:
        return "A true 4 goes farthest, and anyone who doubts it loses a pawn."
    return "The truth is safe: if someone doubts it, their pawn falls and not yours."


def _for_lie(dilemma: Dilemma, number: int) -> str:
    board = dilemma.board
    doubted = in_ten(dilemma.risks[number - 1])
    if board.would_cross(dilemma.seat, number):
        return f"A {number} takes you across, and it is doubted {doubted}."
    if dilemma.roll != X:
        return f"Your {dilemma.roll} gets you less far, and a {number} is doubted {doubted}."
    if dilemma.risks[number - 1] < max(dilemma.risks) - 0.05:
        return f"An X cannot move you, and a {number} is a safer lie: it is doubted {doubted}."
    if number == 1:
        return "Any lie may well be caught here, and a small one gives the doubter the least."
    return f"An X cannot move you, and a {number} goes far for no more risk than a smaller lie."
