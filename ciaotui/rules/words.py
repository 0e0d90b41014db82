"""The rules in force, for those who ask."""

from ciaotui.base.blocks import Block, Heading, paragraphs
from ciaotui.base.language import tr, tr_n
from ciaotui.rules.options import Rules


def _on_a_caught_lie(rules: Rules) -> str:
    if rules.reward == "claim":
        return tr(
            "If a lie is doubted, your pawn falls: ciao ciao! The doubter moves by the claim."
        )
    return tr(
        "If a lie is doubted, your pawn falls: ciao ciao! The doubter moves by the"
        " claim minus the roll (X counts 0)."
    )


def _aim(rules: Rules) -> str:
    return tr_n(
        "You have {count} pawn, one at a time on a ladder of {ladder} rungs. The"
        " first to bring {goal} across wins.",
        "You have {count} pawns, one at a time on a ladder of {ladder} rungs. The"
        " first to bring {goal} across wins.",
        rules.pawns,
        ladder=rules.ladder,
        goal=rules.goal,
    )


def _on_x(rules: Rules) -> str:
    if rules.admit_x:
        return tr("An X is a blank and moves nothing: lie, or show it and lose your pawn.")
    return tr("An X is a blank and moves nothing, so you must lie.")


def six_lines(rules: Rules) -> list[str]:
    return [
        _aim(rules),
        tr("Roll in secret: 1, 2, 3, 4, X or X. Say a number from 1 to 4, true or not."),
        _on_x(rules),
        tr("If everyone believes you, you move by your number, and nobody sees the die."),
        _on_a_caught_lie(rules),
        tr("If the truth is doubted, the doubter's pawn falls, and you move."),
    ]


def for_newcomers(rules: Rules) -> list[str]:
    """The rules, for someone who opens a replay and has never played."""
    return [
        *six_lines(rules),
        tr('"Ciao ciao" is Italian for "bye bye": it is what you say to a pawn that falls.'),
        tr(
            "A pawn that crosses takes the lowest free step of the scoreboard, under the"
            " ladder, and scores that step's number. Points decide only if all pawns run"
            " out before anyone wins."
        ),
    ]


def rule_blocks(rules: Rules) -> list[Block]:
    aim, *turn = six_lines(rules)
    turn.append(tr("Of several doubts, the one nearest to the mover's left counts."))
    scoreboard = [
        tr(
            "A pawn that crosses takes the lowest free step, so late pawns score more. If"
            " the pawns run out before anyone wins, the highest sum of steps wins; then"
            " the highest step."
        ),
        tr(
            "With no pawn left to move you may still doubt. You stake your pawn on the"
            " highest step, and gain nothing but the liar's fall."
        ),
    ]
    return [
        Heading(tr("The aim")),
        *paragraphs([aim]),
        Heading(tr("A turn")),
        *paragraphs(turn),
        Heading(tr("The scoreboard")),
        *paragraphs(scoreboard),
    ]
