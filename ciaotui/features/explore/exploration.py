"""Everything that can be said of one position."""

from argparse import Namespace
from typing import Any, NamedTuple

from ciaotui.base.errors import UsageError
from ciaotui.base.language import tr
from ciaotui.base.threads import Progress
from ciaotui.bots.known import known_rival
from ciaotui.bots.simple import DOUBTS
from ciaotui.bots.styles import checked_style
from ciaotui.coach.coaching import mixes_as_json, outlooks_of
from ciaotui.coach.dilemmas import Dilemma, against_equilibrium, against_style
from ciaotui.command_helpers.game_flags import names_rules, rules_of
from ciaotui.rules.board import Board
from ciaotui.rules.options import FACES, NUMBERS, Face
from ciaotui.rules.position import from_text
from ciaotui.solver import endgames
from ciaotui.solver.outlook import Outlook


def style_to_assume(typed: str, board: Board) -> str | None:
    """The simple style that was typed, or None for the equilibrium."""
    style = checked_style(typed.lower().removeprefix("bot:"))
    if style == "expert":
        return None
    if style not in DOUBTS:
        raise UsageError(tr("That bot has no fixed habit to play against."))
    if len(board.pawns) > 2:
        raise UsageError(tr("A rival's style can be assumed only with two players."))
    return style


def position_named(args: Namespace) -> tuple[Board, str | None]:
    """The board and the rival's style that the command line names."""
    rules = rules_of(args)
    board = Board.opening(rules, 2) if args.position is None else from_text(args.position, rules)
    if names_rules(args) and board.rules != rules:
        raise UsageError(tr("The position ends in other rules than the options. Leave one out."))
    return board, None if args.against is None else style_to_assume(args.against, board)


class Exploration(NamedTuple):
    outlook: Outlook
    """The equilibrium."""
    is_exact: bool
    against: str | None
    """The style that each seat's rival is taken to play. None too if that cannot be solved."""

    @classmethod
    def of(
        cls,
        board: Board,
        against: str | None,
        progress: Progress = lambda _: None,
        endgame: int = endgames.MAX_POSITIONS,
    ) -> "Exploration":
        """Works a position out, which may take seconds for rules that were never solved."""
        [outlook], estimated = outlooks_of([board], endgame, progress)
        return cls(outlook, not estimated, against if known_rival(board, against) else None)

    @property
    def board(self) -> Board:
        return self.outlook.board

    def chance(self, seat: int) -> float:
        if rival := known_rival(self.board, self.against):
            return float(rival.reply.chances([self.board], seat)[0])
        return float(self.outlook.chances[seat].clip(0, 1))

    def _dilemmas(self, seat: int, cases: tuple[Face, ...]) -> dict[Face, Dilemma]:
        found = {}
        for seen in cases:
            if self.against:
                dilemma = against_style(self.against, self.board, seat, seen)
            else:
                dilemma = against_equilibrium(self.outlook, seat, seen, is_exact=self.is_exact)
            if dilemma:
                found[seen] = dilemma
        return found

    def claims(self) -> dict[Face, Dilemma]:
        """The mover's, by roll."""
        return self._dilemmas(self.board.mover, FACES)

    def answers(self, seat: int) -> dict[Face, Dilemma]:
        """A seat's dilemma for each claim that the rival ever makes."""
        return self._dilemmas(seat, NUMBERS) if seat in self.outlook.doubters else {}

    def as_json(self) -> dict[str, Any]:
        found = {
            "exact": self.is_exact,
            "win_chance": self.outlook.chances.clip(0, 1).tolist(),
            "best": mixes_as_json(self.outlook),
        }
        if len(self.board.pawns) > 2:
            return found
        claims = {str(roll): each.worths for roll, each in self.claims().items()}
        answers = {str(claim): each.worths for claim, each in self.answers(1).items()}
        return {**found, "against": self.against, "claims": claims, "answers": answers}
