"""The tutorial's table: a loaded die, a rival who follows the lessons, and prompts that teach."""

from dataclasses import replace
from itertools import chain
from pathlib import Path

from ciaotui.base.language import tr
from ciaotui.bots.styles import WEAKEST, make_bot
from ciaotui.features.tutorial.lessons import lessons_for, step_at, steps_for
from ciaotui.log.savefile import SaveFile
from ciaotui.rules.game import Game
from ciaotui.rules.options import QUICK, Claim, Rules
from ciaotui.rules.players import Player, number_bots
from ciaotui.rules.view import View
from ciaotui.table.commands import GiveAnswer, MakeClaim, Refusal
from ciaotui.table.game.dice import generator, new_start, rolls
from ciaotui.table.game.live import LiveGame
from ciaotui.table.mode import Mode
from ciaotui.table.prompts.ending import rival_choice
from ciaotui.table.prompts.prompt import Aside, Choice, Kind, Prompt, ScreenState


class _Guide:
    """Follows the lessons, then plays as a novice."""

    def __init__(self) -> None:
        self._novice = make_bot("novice", generator(None, "guide"))

    def claim(self, view: View) -> Claim:
        return step.claim if (step := step_at(view)) else self._novice.claim(view)

    def doubt(self, view: View) -> bool:
        return step.doubted if (step := step_at(view)) else self._novice.doubt(view)


def tutorial_game(folder: Path, learner: Player, rules: Rules) -> LiveGame:
    players = number_bots([learner, Player("novice", "novice")])
    steps = steps_for(rules)
    start = new_start(rules.with_size_of(QUICK), players)
    game = Game(replace(start, practice=True, scripted_turns=len(steps)))
    die = chain((step.roll for step in steps), rolls(None))
    return LiveGame(
        game, SaveFile(folder, game), die=die, bots={1: _Guide()}, mode=Mode(amend=_amend)
    )


def _amend(prompt: Prompt, view: View, screen: ScreenState) -> Prompt:
    if prompt.kind is Kind.TURN:
        return _with_lesson(prompt, view)
    first_rival = rival_choice(WEAKEST, view.board.rules.with_size_of(Rules()))
    choices = [first_rival if each.id == "rematch" else each for each in prompt.choices]
    return replace(prompt, choices=choices)


def _with_lesson(prompt: Prompt, view: View) -> Prompt:
    """Any move but the one that is taught gets a nudge."""
    texts = lessons_for(view.board.rules)
    played = len(view.history)
    if played >= len(texts):
        return prompt
    title = tr("Lesson {number} of {total}", number=played + 1, total=len(texts))
    prompt = replace(prompt, aside=prompt.aside or Aside(title, str(texts[played]), stays=True))
    step = step_at(view)
    taught = step and prompt.choice(str(step.choice(view)))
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
