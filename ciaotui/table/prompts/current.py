"""Which prompt a screen is shown."""

from dataclasses import replace

from ciaotui.features.tutorial.guidance import guided
from ciaotui.table.prompts import dialogs, menu, seats
from ciaotui.table.prompts.ending import ending_prompt
from ciaotui.table.prompts.lobby import join_dialog, lobby_prompt
from ciaotui.table.prompts.network import home_or_shared
from ciaotui.table.prompts.prompt import Kind, Local, Prompt
from ciaotui.table.prompts.tips import with_tip
from ciaotui.table.prompts.trouble import trouble_prompt
from ciaotui.table.prompts.turn import turn_prompt
from ciaotui.table.snapshot import Snapshot


def moment_of(snapshot: Snapshot) -> str:
    """It changes whenever the table puts another question to this screen."""
    play = snapshot.play
    if not play:
        return "lobby"
    if play.ending:
        return play.game
    return f"{play.game} {play.turn} {play.view.phase} {play.asked}"


def prompt_for(snapshot: Snapshot, local: Local) -> Prompt:
    prompt = _question(snapshot, local)
    if not snapshot.host:
        prompt = seats.for_a_guest(prompt, snapshot, local)
    if prompt.kind is not Kind.CUP:
        taken = {choice.id for choice in prompt.choices}
        more = [each for each in menu.side_choices(snapshot, local) if each.id not in taken]
        prompt = replace(prompt, choices=[*prompt.choices, *more])
    dialog = _dialog(snapshot, local)
    if local.confirming:
        confirmation = dialogs.confirmation(local.confirming, prompt, local)
        if confirmation.kind is Kind.DIALOG:
            dialog = confirmation
        else:
            prompt = confirmation
    return replace(prompt, id=f"{moment_of(snapshot)} {prompt.id}", dialog=dialog)


def _question(snapshot: Snapshot, local: Local) -> Prompt:
    play = snapshot.play
    if not play:
        return lobby_prompt(snapshot, local)
    if trouble := trouble_prompt(snapshot, play, local):
        return trouble
    if play.ending:
        return ending_prompt(snapshot, play, play.ending, local)
    prompt = turn_prompt(snapshot, play, local)
    return guided(prompt, play) if play.is_tutorial else with_tip(prompt, snapshot, play, local)


def _dialog(snapshot: Snapshot, local: Local) -> Prompt | None:
    if not local.dialogs:
        return home_or_shared(snapshot, local) or join_dialog(snapshot, local)
    make, arguments = local.dialogs[-1]
    return make(snapshot, local, *arguments)
