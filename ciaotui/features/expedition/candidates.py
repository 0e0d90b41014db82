"""The tells that one may be asked to choose among. Only the stranger's own is true of it."""

from ciaotui.bots.strangers import draw
from ciaotui.bots.tells import PATTERNS, Pattern, Tell

_COUNT = 4


def _overlap(one: Pattern, other: Pattern) -> bool:
    return one.rule.includes(other.rule) or other.rule.includes(one.rule)


def candidates(stranger: str, tell: Tell) -> list[Tell]:
    """Neither its form nor its place singles the true one out. The others may be made up."""
    patterns = [tell.pattern]
    for pattern in sorted(PATTERNS.values(), key=lambda each: draw(1000, stranger, each.id)):
        is_alike = bool(pattern.rule.says) == tell.is_in_claims
        if is_alike and not any(_overlap(pattern, each) for each in patterns):
            patterns.append(pattern)
    if tell.when:
        whens = tell.when, tell.when.opposite
        found = [Tell(pattern, when) for pattern in patterns[: _COUNT // 2] for when in whens]
    else:
        found = [Tell(pattern, None) for pattern in patterns[:_COUNT]]
    return sorted(found, key=lambda each: (draw(1000, stranger, "place", each.id), each.id))
