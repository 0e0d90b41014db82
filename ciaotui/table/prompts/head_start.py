"""Giving someone a head start, and what it does to the chances."""

from collections.abc import Sequence
from functools import lru_cache, partial

from ciaotui.auditing.head_start import amount
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, joined, line, sentence
from ciaotui.base.text import comma, listing, percent
from ciaotui.rules.board import Board, put
from ciaotui.rules.head_start import board_with, most_rungs
from ciaotui.rules.options import MIN_SEATS
from ciaotui.table import commands as c
from ciaotui.table.prompts.dialogs import dialog, setting
from ciaotui.table.prompts.prompt import Choice, Prompt, ScreenState
from ciaotui.table.prompts.terms import Setting
from ciaotui.table.snapshot import Snapshot
from ciaotui.table.words import TOO_FEW
from ciaotui.wording import Wording


@lru_cache(maxsize=256)
def _chances(board: Board, *, is_exact: bool) -> list[float]:
    from ciaotui.solver.oracle import estimated, oracle_at

    oracle = oracle_at(board) if is_exact else estimated()
    return list(oracle.outlook(board).chances.tolist())


class _HeadStarts:
    """The head starts of a game that is being set up."""

    def __init__(
        self, usual: Board, rungs: Sequence[int], words: Wording, *, is_exact: bool
    ) -> None:
        self._is_exact = is_exact
        self._usual = usual
        self.rungs = tuple(min(each, most_rungs(usual.rules)) for each in rungs)
        self._words = words

    @property
    def in_brief(self) -> str:
        ahead = zip(self._words.names, self.rungs, strict=True)
        return listing([f"{name} +{rungs}" for name, rungs in ahead if rungs]) or tr("nobody")

    def _chances_with(self, rungs: Sequence[int]) -> list[float]:
        return _chances(
            board_with(self._usual.rules, rungs, self._usual.mover), is_exact=self._is_exact
        )

    def chances(self) -> Line:
        shares = self._chances_with(self.rungs)
        each = (line(self._words.name(at), " ", percent(share)) for at, share in enumerate(shares))
        return sentence("If all play equally well: {chances}.", chances=joined(each, comma()))

    def option(self, seat: int) -> Setting[int]:
        rules = self._usual.rules
        steps = {0, rules.ladder // 3, 2 * rules.ladder // 3}
        offered = {across * rules.ladder + step for across in range(rules.goal) for step in steps}
        values = {}
        for rungs in sorted({*offered, self.rungs[seat]}):
            share = self._chances_with(put(self.rungs, seat, rungs))[seat]
            values[rungs] = tr(
                "{amount}: wins {share}", amount=amount(rules, rungs), share=percent(share)
            )
        note = tr("How often they win, if all play equally well.")
        return Setting(f"ahead {seat}", self._words.names[seat], values, self.rungs[seat], note)


def _of_the_next_game(snapshot: Snapshot) -> _HeadStarts:
    lineup = snapshot.lineup
    usual = Board.opening(snapshot.rules, len(lineup), snapshot.next_first_mover)
    words = Wording([seat.player for seat in lineup])
    # Solving would hold up a table of three for seconds, and at a club all the other tables.
    is_exact = len(lineup) == 2 and not snapshot.club
    return _HeadStarts(usual, [seat.head_start for seat in lineup], words, is_exact=is_exact)


def head_start_choice(snapshot: Snapshot, screen: ScreenState) -> Choice:
    return Choice(
        "head start",
        tr("Head start"),
        [screen.opening(_head_starts)],
        typed="ahead",
        detail=[tr("Evens up a game between a child and an adult.")],
        value=_of_the_next_game(snapshot).in_brief,
    )


def _head_starts(snapshot: Snapshot, screen: ScreenState) -> Prompt | None:
    if not snapshot.is_between_games:
        return None
    done = Choice("done", tr("Done"), [screen.going_back()])
    if len(snapshot.lineup) < MIN_SEATS:
        return dialog(screen, "head starts", tr("Head start"), [TOO_FEW], [done])
    head_starts = _of_the_next_game(snapshot)
    ending = snapshot.play and snapshot.play.ending
    offered = ending.offered_head_start if ending else None
    seats = sorted(enumerate(snapshot.lineup), key=lambda each: each[1].chair != offered)
    choices = [
        setting(head_starts.option(number), partial(c.SetHeadStart, seat.chair), screen)
        for number, seat in seats
    ]
    return dialog(
        screen, "head starts", tr("Head start"), [head_starts.chances()], [*choices, done]
    )
