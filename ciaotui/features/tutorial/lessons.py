"""A guided first game: a few set turns, then free play to the end."""

from typing import Literal, NamedTuple

from ciaotui.base.language import Phrase
from ciaotui.rules.options import Face, Rules, X
from ciaotui.rules.view import View


class TutorialStep(NamedTuple):
    roll: Face
    claim: int
    doubted: bool
    text: Phrase

    def choice(self, view: View) -> int | Literal["believe", "doubt"]:
        """What the learner is told to do."""
        if not view.claim:
            return self.claim
        return "doubt" if self.doubted else "believe"


_STEPS = (
    TutorialStep(
        roll=2,
        claim=2,
        doubted=False,
        text=Phrase(
            "Bring 2 pawns across the ladder to win. You roll in secret, then say a number."
            " You rolled a 2, so start with the truth: press 2."
        ),
    ),
    TutorialStep(
        roll=3,
        claim=3,
        doubted=False,
        text=Phrase(
            "Believed, so you moved 2, and nobody saw your die. Now your rival says a number."
            " You can't see that die either. Believe it: press b."
        ),
    ),
    TutorialStep(
        roll=X,
        claim=2,
        doubted=False,
        text=Phrase(
            "Two faces of the die are an X, which moves nothing. So one turn in three you must lie,"
            " or give up your pawn. Keep a straight face and press 2."
        ),
    ),
    TutorialStep(
        roll=3,
        claim=3,
        doubted=True,
        text=Phrase(
            "You got away with it! But a 3 would take your rival across, which sounds too good"
            " to be true. Doubt it: press d."
        ),
    ),
    TutorialStep(
        roll=4,
        claim=4,
        doubted=True,
        text=Phrase(
            "It was true. A wrong doubt drops the doubter's pawn: ciao ciao! Your next pawn has"
            " started. It works both ways, so say your true 4 and hope for a doubt."
        ),
    ),
    TutorialStep(
        roll=3,
        claim=4,
        doubted=True,
        text=Phrase(
            "Your rival paid for that one. Liars love a 4. Catch one, and their pawn falls"
            " while yours moves by what they added. Press d."
        ),
    ),
    TutorialStep(
        roll=1,
        claim=1,
        doubted=False,
        text=Phrase(
            "Caught! That 4 was a 3, so you moved 1. One more rung takes you across, to the lowest"
            " free step of the scoreboard. Press 1."
        ),
    ),
)
_AFTERWORD = Phrase(
    "Late pawns score more: yours took step 2, for 2 points against 1. Points decide if the pawns"
    " run out. Now play on with a fair die: one more across wins."
)
_X_FORCES_A_LIE = Phrase(
    "Two faces of the die are an X, which moves nothing. So one turn in three you must lie."
    " Keep a straight face and press 2."
)
_CATCHING_PAYS_IN_FULL = Phrase(
    "Your rival paid for that one. Liars love a 4. Catch one, and their pawn falls"
    " while yours moves by all that they said. Press d."
)
_AFTERWORD_IN_FULL = Phrase(
    "Caught! You moved the whole 4, across to step 2. Late pawns score more, and points decide if"
    " the pawns run out. Now play on with a fair die: one more across wins."
)


def steps_for(rules: Rules) -> list[TutorialStep]:
    steps = list(_STEPS)
    if not rules.admit_x:
        steps[2] = steps[2]._replace(text=_X_FORCES_A_LIE)
    if rules.reward == "claim":
        # The catch takes the learner across at once.
        steps[5:] = [steps[5]._replace(text=_CATCHING_PAYS_IN_FULL)]
    return steps


def lessons_for(rules: Rules) -> list[Phrase]:
    afterword = _AFTERWORD_IN_FULL if rules.reward == "claim" else _AFTERWORD
    return [*(step.text for step in steps_for(rules)), afterword]


def step_at(view: View) -> TutorialStep | None:
    steps = steps_for(view.board.rules)
    return steps[len(view.history)] if len(view.history) < len(steps) else None
