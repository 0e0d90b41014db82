"""The tells that one may be asked to choose among. Only the stranger's own is true of it."""

from ciaotui.bots.strangers import TELLS, draw
from ciaotui.bots.tells import Tell

_COUNT = 4


def _overlap(one: Tell, other: Tell) -> bool:
    return one.pattern.tendency.overlaps(other.pattern.tendency)


def candidates(stranger: str, tell: Tell) -> list[Tell]:
    """Each is some stranger's. Neither its form nor its place singles the true one out."""
    form = tell.is_in_claims, bool(tell.when)
    shuffled = sorted(TELLS, key=lambda each: draw(1000, stranger, each.id))
    alike = [each for each in shuffled if (each.is_in_claims, bool(each.when)) == form]
    found = [tell]
    while len(found) < _COUNT:
        # Two that overlap would both be known to be wrong, so they come only if they must.
        left = [other for other in alike if other not in found and not _overlap(other, tell)]
        found.append(min(left, key=lambda other: any(_overlap(other, each) for each in found)))
    return sorted(found, key=lambda each: (draw(1000, stranger, "place", each.id), each.id))
