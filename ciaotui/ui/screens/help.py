"""Help on a page, and the rules in force."""

from ciaotui.lines import Span
from ciaotui.review.blocks import Block, Heading, grid, paragraphs
from ciaotui.rules.options import Rules
from ciaotui.text import plural
from ciaotui.ui.page import Page
from ciaotui.ui.screens.dialogs import Reading


def rule_blocks(rules: Rules) -> list[Block]:
    reward = "the claim" if rules.reward == "claim" else "the claim minus the roll (X counts 0)"
    on_x = "lie, or show it and lose your pawn" if rules.admit_x else "you must lie"
    return [
        Heading("The aim"),
        *paragraphs(
            [
                f"You have {plural(rules.pawns, 'pawn')}, one at a time on a ladder of"
                f" {rules.ladder} rungs. The first to bring {rules.goal} across wins.",
            ]
        ),
        Heading("A turn"),
        *paragraphs(
            [
                "Roll in secret. The die shows 1, 2, 3, 4, X and X.",
                f"Say a number from 1 to 4, true or not. On an X, {on_x}.",
                "The others believe or doubt. Of several doubts, the next player's counts.",
                "Believed: you move by your number, and nobody sees the die.",
                "Doubted, and true: the doubter's pawn falls, and you move.",
                f"Doubted, and a lie: your pawn falls, and the doubter moves by {reward}.",
            ]
        ),
        Heading("The scoreboard"),
        *paragraphs(
            [
                "A pawn that crosses takes the lowest free step, so late pawns score more. If the"
                " pawns run out before anyone wins, the highest sum of steps wins; then the highest"
                " step.",
                "With no pawn left to move you may still doubt. You stake your pawn on the highest"
                " step, and gain nothing but the liar's fall.",
            ]
        ),
    ]


def help_on(page: Page) -> Reading:
    keys = [key.shown() for key in page.all_keys() if key.label]
    rows = [[cap._replace(key=""), Span(label.text.strip())] for cap, label in keys]
    blocks = [*paragraphs([page.about]), grid([["Key", "Does"], *rows, ["ctrl+c", "quit"]], "<<")]
    return Reading("Help", blocks + (rule_blocks(page.rules) if page.rules else []))
