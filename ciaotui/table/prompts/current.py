"""Which prompt a screen is shown."""

from dataclasses import replace

from ciaotui.table.prompts import dialogs, menu, seats
from ciaotui.table.prompts.ending import ending_prompt
from ciaotui.table.prompts.lobby import join_dialog, lobby_prompt
from ciaotui.table.prompts.network import home_or_shared
from ciaotui.table.prompts.paused import paused_prompt
from ciaotui.table.prompts.prompt import Kind, Prompt, ScreenState
from ciaotui.table.prompts.setup import setup_prompt
from ciaotui.table.prompts.tips import with_tip
from ciaotui.table.prompts.turn import turn_prompt
from ciaotui.table.snapshot import Snapshot


def moment_of(snapshot: Snapshot) -> str:
    """A text that changes whenever the table puts another question to this screen."""
    play = snapshot.play
    if not play:
        return f"lobby {snapshot.club.table}" if snapshot.club else "lobby"
    if play.ending:
        return play.game
    return f"{play.game} {play.turn} {play.view.phase} {play.asked}"


def _at_a_table(snapshot: Snapshot, screen: ScreenState) -> Prompt:
    prompt = _question(snapshot, screen)
    if not snapshot.keyboard:
        prompt = seats.for_a_guest(prompt, snapshot, screen)
    if snapshot.club:
        prompt = snapshot.club.amend(prompt, snapshot, screen)
    if prompt.kind is Kind.CUP:
        return prompt
    taken = {choice.id for choice in prompt.choices}
    more = [each for each in menu.side_choices(snapshot, screen) if each.id not in taken]
    return replace(prompt, choices=[*prompt.choices, *more])


def prompt_for(snapshot: Snapshot, screen: ScreenState) -> Prompt:
    if snapshot.club and snapshot.club.table is None:
        prompt = snapshot.club.front_page(snapshot, screen)
    else:
        prompt = _at_a_table(snapshot, screen)
    dialog = prompt.dialog or _dialog(snapshot, screen)
    if screen.confirming:
        confirmation = dialogs.confirmation(screen.confirming, prompt, screen)
        if confirmation.kind is Kind.DIALOG:
            dialog = confirmation
        else:
            prompt = confirmation
    return replace(prompt, id=f"{moment_of(snapshot)} {prompt.id}", dialog=dialog)


def _question(snapshot: Snapshot, screen: ScreenState) -> Prompt:
    play = snapshot.play
    if not play and snapshot.host:
        return setup_prompt(snapshot, snapshot.host, screen)
    if not play:
        return lobby_prompt(snapshot, screen)
    if paused := paused_prompt(snapshot, play, screen):
        return paused
    if play.ending:
        prompt = ending_prompt(snapshot, play, play.ending, screen)
    else:
        prompt = turn_prompt(snapshot, play, screen)
    if not snapshot.is_hosted:
        prompt = play.mode.amend(prompt, play.view, screen)
    return with_tip(prompt, snapshot, play, screen)


def _dialog(snapshot: Snapshot, screen: ScreenState) -> Prompt | None:
    if not screen.dialogs:
        asked = seats.seat_request(snapshot) or home_or_shared(snapshot, screen)
        return asked or join_dialog(snapshot, screen)
    make, arguments = screen.dialogs[-1]
    return make(snapshot, screen, *arguments)
