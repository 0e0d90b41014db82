"""The best reply to a solved game of any size, from the rules alone. The benchmark uses it too."""

from functools import cache

from ciaotui.rules.board import Board
from ciaotui.rules.options import DIE, FACES
from ciaotui.rules.outcome import board_after, outcome


def gain_of(seat, oracle, rules, seats):
    """What `seat` wins by leaving the oracle's mixes wherever it likes."""

    @cache
    def value(board):
        if winners := board.winners():
            return (seat in winners) / len(winners)
        outlook = oracle.outlook(board)

        @cache
        def after(result):
            return value(board_after(board, result))

        def worth(face, claim, own_chance=None):
            if claim == "X":
                return after(outcome(board, claim, None, face))
            total = 0
            reaches = 1
            for doubter, wishes in zip(outlook.doubters, outlook.doubts.tolist(), strict=True):
                wish = own_chance if doubter == seat else wishes[claim - 1]
                total += reaches * wish * after(outcome(board, claim, doubter, face))
                reaches *= 1 - wish
            return total + reaches * after(outcome(board, claim, None, face))

        if board.mover == seat:
            allowed = {face: FACES[: 5 if face == "X" and rules.admit_x else 4] for face in FACES}
            return sum(max(worth(face, claim) for claim in allowed[face]) for face in DIE) / 6
        total = 0
        for claim, by_face in zip(FACES, outlook.claims.T.tolist(), strict=True):
            odds = {face: by_face[FACES.index(face)] * DIE.count(face) / 6 for face in FACES}
            total += max(
                sum(chance * worth(face, claim, wish) for face, chance in odds.items() if chance)
                for wish in (0, 1)
            )
        return total

    opening = Board.opening(rules, seats)
    return value(opening) - oracle.outlook(opening).chances[seat]
