"""The tutorial's part in a turn's prompt: its lesson, and a nudge for any other choice."""

from dataclasses import replace

from ciaotui.base.language import tr
from ciaotui.features.tutorial.lessons import lessons_for, step_at
from ciaotui.table.commands import GiveAnswer, MakeClaim, Refusal
from ciaotui.table.prompts.prompt import Aside, Choice, Prompt
from ciaotui.table.snapshot import Play


def guided(prompt: Prompt, play: Play) -> Prompt:
    texts = lessons_for(play.view.board.rules)
    if play.turn > len(texts):
        return prompt
    title = tr("Lesson {number} of {total}", number=play.turn, total=len(texts))
    prompt = replace(prompt, aside=prompt.aside or Aside(title, str(texts[play.turn - 1])))
    step = step_at(play.view)
    taught = step and prompt.choice(str(step.choice(play.view)))
    if not taught:
        return prompt
    nudge = Refusal(tr("For this lesson, press {key}.", key=taught.keys[0]))
    choices = []
    for choice in prompt.choices:
        if _is_a_move(choice) and choice is not taught:
            choice = replace(choice, actions=[nudge], confirmation=None)
        choices.append(choice)
    return replace(prompt, choices=choices)


def _is_a_move(choice: Choice) -> bool:
    return any(isinstance(action, MakeClaim | GiveAnswer) for action in choice.actions)
