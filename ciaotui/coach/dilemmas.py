"""A decision to be made, and what each choice is worth by what its player knows."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ciaotui.bots.known import known_rival, simple_strategy
from ciaotui.bots.simple import DOUBTS
from ciaotui.rules.board import Board
from ciaotui.rules.options import FACES, Claim, Face, pips
from ciaotui.rules.view import View
from ciaotui.solver.arrays import index
from ciaotui.solver.oracle import oracle_at
from ciaotui.solver.outlook import Outlook, answer_odds
from ciaotui.solver.replies import KnownRival

SLIP = 0.005
"""A decision that costs less of the chance to win counts as sound."""
ESTIMATED_SLIP = 0.025
"""The same, where the chances are estimated. Smaller costs are often the estimate's own error."""
LEVEL = 0.001
"""Options whose worths differ by less are as good as each other."""
_IN_THE_MIX = 1e-6
_EQUAL = 1e-9
_HARDLY_EVER = 0.005
_PLAIN_LIES = 1 / 3
"""How many claims are lies, from someone who lies on an X alone."""
_LEFT_TO_OTHERS = 0.5
"""The most that another is counted on to doubt a claim that would win."""

ClaimOrAnswer = Claim | Literal["believe", "doubt"]


class Option(NamedTuple):
    choice: ClaimOrAnswer
    share: float
    """How often the best mix makes this choice."""
    risk: float
    """How often a claim is doubted, or how often the claim that is answered is a lie."""
    if_so: float
    if_not: float
    """The chance to win when that happens, and when it does not."""

    @property
    def worth(self) -> float:
        """The chance to win that it leaves."""
        return self.risk * self.if_so + (1 - self.risk) * self.if_not


class Dilemma(NamedTuple):
    board: Board
    seat: int
    roll: Face | None
    claim: int | None
    """The claim to answer, if this is no choice of a claim on a `roll`."""
    options: list[Option]
    against: str | None = None
    """The style that the worths assume, or None for the equilibrium."""
    is_exact: bool = True

    @property
    def rival(self) -> int:
        """Whoever is answered, or else the next player."""
        return self.board.mover if self.claim else (self.seat + 1) % len(self.board.pawns)

    @property
    def is_about_to_be_lost(self) -> bool:
        return self.claim is not None and self.board.would_win(self.board.mover, self.claim)

    @property
    def best(self) -> Option:
        """The one to name, where several are as good."""
        return max(self.options, key=lambda option: option.share)

    @property
    def worths(self) -> dict[str, float]:
        return {str(option.choice): option.worth for option in self.options}

    @property
    def is_all_the_same(self) -> bool:
        worths = [option.worth for option in self.options]
        return max(worths) - min(worths) < _EQUAL

    @property
    def is_taken_as_true(self) -> bool:
        """Whether the worths assume that the claim is no lie, though a person's may be one."""
        return bool(self.claim) and not self.against and self.best.risk < _HARDLY_EVER

    def cost_of(self, chosen: int) -> float:
        option = self.options[chosen]
        cost = max(each.worth for each in self.options) - option.worth
        return 0 if option.share >= _IN_THE_MIX or cost < _EQUAL else cost

    def dominates(self, one: Option, other: Option) -> bool:
        """Whether `one` is as good whatever the roll or the answer, and better for some."""
        if not self.is_exact and not self.is_about_to_be_lost:
            return False  # An estimate's errors could make it look so.
        if self.claim:
            gains = one.if_so - other.if_so, one.if_not - other.if_not
            return min(gains) > -_EQUAL and max(gains) > LEVEL
        worst = min(one.if_so, one.if_not)
        outcomes = other.if_so, other.if_not
        is_safer = worst > max(outcomes) - _EQUAL and worst > min(outcomes) + LEVEL
        return is_safer and not self.is_all_the_same

    def can_only_be_worse(self, chosen: int) -> bool:
        option = self.options[chosen]
        is_played = option.share >= _IN_THE_MIX
        return not is_played and any(self.dominates(each, option) for each in self.options)

    def is_clearly_better(self, one: Option, other: Option) -> bool:
        if other.share >= _IN_THE_MIX:
            return False
        gain = one.worth - other.worth
        if self.is_taken_as_true:
            with_lies = [each._replace(risk=_PLAIN_LIES).worth for each in (one, other)]
            gain = min(gain, with_lies[0] - with_lies[1])
        least = SLIP if self.is_exact else ESTIMATED_SLIP
        return gain >= least or self.dominates(one, other)

    def is_costly(self, chosen: int) -> bool:
        """Whether this choice is clearly a mistake."""
        return any(self.is_clearly_better(each, self.options[chosen]) for each in self.options)


def _naturalness(dilemma: Dilemma, option: Option) -> tuple[float, ...]:
    """Which of several equal choices a person would expect to be told."""
    board = dilemma.board
    if dilemma.claim:
        return ((option.choice == "doubt") == board.would_win(board.mover, dilemma.claim),)
    if not isinstance(option.choice, int):
        return (-1,)
    is_true = option.choice == dilemma.roll
    landing = board.landing(dilemma.seat, option.choice)
    if board.doubters():
        return is_true, landing, -option.choice
    return landing, is_true, -option.choice


def _with_one_best(dilemma: Dilemma) -> Dilemma:
    most = max(option.worth for option in dilemma.options)
    equals = [option for option in dilemma.options if most - option.worth < _EQUAL]
    best = max(equals, key=lambda option: _naturalness(dilemma, option))
    options = [option._replace(share=float(option is best)) for option in dilemma.options]
    return dilemma._replace(options=options)


def _claim_dilemma(outlook: Outlook, roll: Face) -> Dilemma:
    board = outlook.board
    shares = outlook.claims[index(roll)].tolist()
    after = outlook.after[index(roll), :, :, board.mover]
    odds = answer_odds(outlook.doubts)
    risks = odds[:, 1:].sum(1).tolist()
    at_risk = (odds[:, 1:] * after[:, 1:]).sum(1).tolist()
    believed = after[:, 0].tolist()
    by_the_nearest = after[:, min(1, len(outlook.doubters))].tolist()
    options = []
    for at, claim in enumerate(FACES):
        if isinstance(claim, int) or (claim == roll and board.rules.admit_x):
            doubted = at_risk[at] / risks[at] if risks[at] else by_the_nearest[at]
            options.append(Option(claim, shares[at], risks[at], doubted, believed[at]))
    return Dilemma(board, board.mover, roll, None, options)


def _answer_dilemma(outlook: Outlook, claim: int, seat: int) -> Dilemma:
    faces = outlook.meaning(claim).tolist()
    doubt_chances = outlook.doubts[:, claim - 1].tolist()
    if outlook.board.would_win(outlook.board.mover, claim):
        doubt_chances = [min(each, _LEFT_TO_OTHERS) for each in doubt_chances]
    place = outlook.doubters.index(seat)
    by_face = outlook.after[:, claim - 1, :, seat].tolist()
    lies = 1 - faces[claim - 1]
    faces[claim - 1] = 0
    # A claim that is never a lie is weighed as if its lie were told on an X.
    lie_faces = [share / sum(faces) for share in faces] if sum(faces) else [0, 0, 0, 0, 1]
    options = []
    for answer, own_chance in (("believe", 0), ("doubt", 1)):
        odds = _odds_of_answers([*doubt_chances[:place], own_chance, *doubt_chances[place + 1 :]])
        worths = [_expected(odds, row) for row in by_face]
        share = doubt_chances[place] if own_chance else 1 - doubt_chances[place]
        options.append(Option(answer, share, lies, _expected(lie_faces, worths), worths[claim - 1]))  # type: ignore[arg-type]
    return Dilemma(outlook.board, seat, None, claim, options)


def _expected(weights: Sequence[float], values: Sequence[float]) -> float:
    return sum([weight * value for weight, value in zip(weights, values, strict=True)])


def _odds_of_answers(doubt_chances: Sequence[float]) -> list[float]:
    """The same as `answer_odds`, for one claim."""
    odds = [1.0]
    for doubt_chance in doubt_chances:
        odds.append(odds[0] * doubt_chance)
        odds[0] -= odds[-1]
    return odds


def _against_habit(outlook: Outlook, style: str, seat: int, seen: Face) -> Dilemma | None:
    """The outlook has the habit's mixes. None if the habit never makes the claim that is seen."""
    if seat == outlook.board.mover:
        dilemma = _claim_dilemma(outlook, seen)
    elif outlook.claims[:, index(seen)].any():
        dilemma = _answer_dilemma(outlook, pips(seen), seat)
    else:
        return None
    return _with_one_best(dilemma._replace(against=style))


def against_known(
    rival: KnownRival, style: str, board: Board, seat: int, seen: Face
) -> Dilemma | None:
    """`seen` is the mover's roll, or the claim to answer. None if the rival never makes that."""
    return _against_habit(rival.outlook(board, seat), style, seat, seen)


def against_style(style: str | None, board: Board, seat: int, seen: Face) -> Dilemma | None:
    """The dilemma against a style whose strategy is known, and otherwise None."""
    rival = known_rival(board, style)
    return against_known(rival, style, board, seat, seen) if rival and style else None


def against_equilibrium(outlook: Outlook, seat: int, seen: Face, *, is_exact: bool) -> Dilemma:
    """`seen` is the mover's roll, or the claim to answer."""
    board = outlook.board
    if seat == board.mover:
        dilemma = _claim_dilemma(outlook, seen)
        outcomes = outlook.after[index(seen), : len(dilemma.options), :, seat]
        needs_no_mix = not board.doubters() or outcomes.max() - outcomes.min() < _EQUAL
    else:
        dilemma = _answer_dilemma(outlook, pips(seen), seat)
        needs_no_mix = dilemma.is_about_to_be_lost
    dilemma = _allowing_for_a_lie(dilemma._replace(is_exact=is_exact))
    return _with_one_best(dilemma) if needs_no_mix else dilemma


def _allowing_for_a_lie(dilemma: Dilemma) -> Dilemma:
    """Safe play never lies where a doubt is free. A person does, so there the doubt has a worth."""
    if not dilemma.is_taken_as_true:
        return dilemma
    believe, doubt = dilemma.options
    if not dilemma.is_about_to_be_lost and not dilemma.dominates(doubt, believe):
        return dilemma
    return dilemma._replace(options=[each._replace(risk=_PLAIN_LIES) for each in dilemma.options])


def dilemma_at(
    outlook: Outlook, seat: int, seen: Face, style: str | None, *, is_exact: bool
) -> Dilemma:
    """The dilemma against the rival's style if that is known, or else against the equilibrium."""
    if known := against_style(style, outlook.board, seat, seen):
        return known
    if style in DOUBTS and seat != outlook.board.mover:
        # The best reply is out of reach here, but what the claim means is known.
        [claims] = simple_strategy(style).claims
        habit = outlook._replace(claims=claims, meanings=None)
        if answer := _against_habit(habit, style, seat, seen):
            return answer._replace(is_exact=is_exact)
    return against_equilibrium(outlook, seat, seen, is_exact=is_exact)


def dilemma_in(view: View, style: str | None) -> Dilemma:
    """The one that this seat faces now, against a rival of this style."""
    seen = view.claim or view.roll
    assert view.seat is not None and seen
    oracle = oracle_at(view.board)
    return dilemma_at(oracle.outlook(view.board), view.seat, seen, style, is_exact=oracle.exact)
