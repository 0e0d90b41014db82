"""What is said once in a game: the mission at its start, and a tip when it first comes up."""

from dataclasses import replace

from ciaotui.base.language import tr
from ciaotui.rules.board import Board
from ciaotui.rules.view import View
from ciaotui.table.prompts.prompt import Aside, Medium, Prompt, ScreenState
from ciaotui.table.snapshot import Play, Snapshot
from ciaotui.wording import Wording

_MISSION_ROUNDS = 2


def is_early(view: View) -> bool:
    return len(view.history) < _MISSION_ROUNDS * len(view.board.seats)


def with_tip(prompt: Prompt, snapshot: Snapshot, play: Play, screen: ScreenState) -> Prompt:
    if prompt.aside or not prompt.is_awaited or screen.medium is Medium.SCRIPT:
        return prompt
    if play.mission and is_early(play.view):
        from ciaotui.coach.finding_words import task

        reminder = task(play.mission, [seat.bot for seat in snapshot.seats])
        return replace(prompt, aside=Aside(tr("Coach"), reminder))
    text = _on_the_scoreboard(snapshot, play)
    if not text and screen.is_new_to_sharing and snapshot.is_shared and not snapshot.finished_games:
        text = (
            _on_the_doubt_keys(snapshot, play) if play.view.claim else _on_the_cup(snapshot, play)
        )
    return replace(prompt, aside=Aside(tr("Tip"), text)) if text else prompt


def _doubts_from_the_scoreboard(board: Board, seat: int) -> bool:
    return seat in board.doubters() and board.stake(seat) is not None


def _on_the_scoreboard(snapshot: Snapshot, play: Play) -> str | None:
    view = play.view
    claimed = [turn.before for turn in view.history if isinstance(turn.claim, int)]
    for seat in play.asked if view.claim else ():
        if not _doubts_from_the_scoreboard(view.board, seat):
            continue
        if not any(_doubts_from_the_scoreboard(board, seat) for board in claimed):
            return tr(
                "{name} has no pawn left to move, but may still doubt. A wrong doubt costs the"
                " pawn on step {step}.",
                name=Wording(snapshot.players).names[seat],
                step=view.board.stake(seat),
            )
    return None


def _on_the_cup(snapshot: Snapshot, play: Play) -> str | None:
    if any(turn.seat in snapshot.mine for turn in play.view.history):
        return None
    return tr("Your roll is secret. Take the cup, hide its window with a hand, and peek.")


def _on_the_doubt_keys(snapshot: Snapshot, play: Play) -> str | None:
    if len(snapshot.mine) < 2 or any(isinstance(turn.claim, int) for turn in play.view.history):
        return None
    return tr("To doubt, press the key beside your name. When all have decided, press Enter.")
