"""What is said of a head start."""

from collections.abc import Sequence

from ciaotui.auditing.wording import Wording
from ciaotui.base.language import tr, tr_n
from ciaotui.base.lines import Line, joined, line, sentence
from ciaotui.rules.events import GameStarted
from ciaotui.rules.head_start import head_starts_in
from ciaotui.rules.options import Rules


def amount(rules: Rules, head_start: int) -> str:
    across, rung = divmod(head_start, rules.ladder)
    pawns = tr_n("{count} pawn across", "{count} pawns across", across)
    rungs = tr_n("{count} rung", "{count} rungs", rung)
    if across and rung:
        return tr("{pawns} and {rungs}", pawns=pawns, rungs=rungs)
    if across:
        return pawns
    return rungs if rung else tr("none")


def who_has_one(rules: Rules, head_starts: Sequence[int], words: Wording) -> list[Line]:
    said = [
        sentence(
            "{name} has a head start: {amount}.", name=words.name(seat), amount=amount(rules, rungs)
        )
        for seat, rungs in enumerate(head_starts)
        if rungs
    ]
    return [joined(said)] if said else []


def about_the_opening(start: GameStarted) -> list[Line]:
    if not start.opening:
        return []
    said = who_has_one(start.rules, head_starts_in(start), Wording(start.players))
    return said or [line(tr("The game opens from a set position."))]
