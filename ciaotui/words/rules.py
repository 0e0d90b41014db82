"""The rules in force, for those who ask."""

from ciaotui.rules.options import Rules
from ciaotui.text import plural
from ciaotui.words.blocks import Block, Heading, paragraphs


def _reward(rules: Rules) -> str:
    return "the claim" if rules.reward == "claim" else "the claim minus the roll (X counts 0)"


def _aim(rules: Rules) -> str:
    return (
        f"You have {plural(rules.pawns, 'pawn')}, one at a time on a ladder of {rules.ladder}"
        f" rungs. The first to bring {rules.goal} across wins."
    )


def _on_x(rules: Rules) -> str:
    if rules.admit_x:
        return "An X is a blank and moves nothing: lie, or show it and lose your pawn."
    return "An X is a blank and moves nothing, so you must lie."


def six_lines(rules: Rules) -> list[str]:
    return [
        _aim(rules),
        "Roll in secret: 1, 2, 3, 4, X or X. Say a number from 1 to 4, true or not.",
        _on_x(rules),
        "If everyone believes you, you move by your number, and nobody sees the die.",
        f"If a lie is doubted, your pawn falls: ciao ciao! The doubter moves by {_reward(rules)}.",
        "If the truth is doubted, the doubter's pawn falls, and you move.",
    ]


def for_newcomers(rules: Rules) -> list[str]:
    """For someone who opens a replay and has never played."""
    return [
        *six_lines(rules),
        '"Ciao ciao" is Italian for "bye bye": it is what you say to a pawn that falls.',
        "A pawn that crosses takes the lowest free step of the scoreboard, under the ladder, and"
        " scores that step's number. Points decide only if all pawns run out before anyone wins.",
    ]


def rule_blocks(rules: Rules) -> list[Block]:
    aim, *turn = six_lines(rules)
    turn.append("Of several doubts, the one nearest to the mover's left counts.")
    scoreboard = [
        "A pawn that crosses takes the lowest free step, so late pawns score more. If the pawns"
        " run out before anyone wins, the highest sum of steps wins; then the highest step.",
        "With no pawn left to move you may still doubt. You stake your pawn on the highest step,"
        " and gain nothing but the liar's fall.",
    ]
    return [
        Heading("The aim"),
        *paragraphs([aim]),
        Heading("A turn"),
        *paragraphs(turn),
        Heading("The scoreboard"),
        *paragraphs(scoreboard),
    ]
