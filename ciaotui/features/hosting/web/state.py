"""A phone's prompt as the JSON that its page draws."""

from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import Any

from ciaotui.art.scene import Scene
from ciaotui.auditing.ending import match_news, running_score
from ciaotui.base.language import Phrase, catalogue, tr
from ciaotui.base.lines import Line, joined, line, plain
from ciaotui.base.pixel_art import sprite
from ciaotui.base.text import listing
from ciaotui.bots.rivals import rival_of, shown_names
from ciaotui.export.boards import board_json, lines_json, table_json
from ciaotui.log.saves import file_stem
from ciaotui.rules.game import Game
from ciaotui.rules.words import six_lines
from ciaotui.table import words as says
from ciaotui.table.limits import KEPT_GAMES
from ciaotui.table.prompts import status
from ciaotui.table.prompts.animation import Step, animation, showing
from ciaotui.table.prompts.current import moment_of
from ciaotui.table.prompts.prompt import Choice, Kind, Prompt, Role, Show, TextField
from ciaotui.table.snapshot import Play, Snapshot
from ciaotui.wording import Wording

Json = dict[str, Any]
_HEADER_ROOM = 22
_PADS = {
    Kind.FRONT_PAGE: "front",
    Kind.PODIUM: "skip",
    Kind.BOLD_CLAIM: "skip",
    Kind.CLOSE: "close",
}


def _button(choice: Choice) -> Json:
    [action, *_] = choice.actions
    return {
        "id": choice.id,
        "label": plain(line(choice.label)),
        "detail": plain(line(choice.value) if choice.value else joined(choice.detail)),
        "style": choice.button_style,
        "shows": action.name.lower() if isinstance(action, Show) else None,
        "heading": choice.heading,
        "shares": choice.to_share,
        "lasts": choice.valid_on_next_prompt,
        "figure": choice.figure and sprite(choice.figure, "stand"),
    }


def _field(field: TextField) -> Json:
    label = plain(line(field.label))
    return {"id": field.id, "label": label, "button": field.button, "value": field.value}


def _picture(scene: Scene | None) -> Json:
    if not scene:
        return {"board": None, "mover": None, "claim": None}
    claim = scene.claims[0] if len(scene.claims) == 1 else None
    return {
        "board": board_json(scene.board),
        "mover": scene.mover,
        "claim": claim,
        "teetering": scene.teetering,
    }


def _pad(prompt: Prompt) -> str:
    """Which of the page's own controls go with the buttons."""
    if prompt.field:
        return "name"
    if prompt.covered:
        return "cup"
    return _PADS.get(prompt.kind, "")


def _scene(prompt: Prompt, title: str, text: list[Line]) -> Json:
    # The front page's list scrolls, and what is onward stays under it.
    listed = [Role.MAIN] if prompt.kind is Kind.FRONT_PAGE else [Role.MAIN, Role.ONWARD]
    return _picture(prompt.scene) | {
        "prompt": prompt.id,
        "title": title,
        "text": lines_json(filter(None, text)),
        "said": prompt.headline and prompt.headline.claim,
        "face": prompt.face,
        "pad": _pad(prompt),
        "field": _field(prompt.field) if prompt.field else None,
        "buttons": [_button(each) for each in prompt.choices if each.role in listed],
        "side": [_button(each) for each in prompt.choices if each.role not in listed],
        "wayOut": prompt.way_out and prompt.way_out.id,
        "copy": prompt.to_copy,
    }


def _plain_scene(prompt: Prompt) -> Json:
    return _scene(prompt, plain(prompt.title), [*prompt.recap, *prompt.lines])


def _showing(step: Step, turn: int, prompt: Prompt) -> Prompt:
    """A phone has no key that skips, so a watcher's ways to a seat stay in view."""
    shown = showing(step, turn, prompt)
    lasting = [choice for choice in prompt.with_role(Role.MAIN) if choice.valid_on_next_prompt]
    return replace(shown, choices=[*lasting, *shown.choices])


def _in_a_turn(prompt: Prompt, snapshot: Snapshot, play: Play, words: Wording) -> Json:
    """The heading has room for few words, so the question stands in the text."""
    view = play.view
    is_resting = view.phase == "roll" and not play.is_paused
    is_question = not all(choice.valid_on_next_prompt for choice in prompt.with_role(Role.MAIN))
    if is_resting and view.history and not is_question:
        result = _showing(animation(view.history[-1], words)[-1], play.turn - 1, prompt)
        return _scene(result, plain(result.title), [*result.lines, *_remarks(snapshot, words)])
    text = list(prompt.recap)
    if view.history and not view.claim and not prompt.recap:
        text.append(line(words.turn(view.history[-1]), style="dim"))
    if not prompt.covered:
        text += _remarks(snapshot, words)
    if is_question:
        text.append(line(prompt.title, style="bold"))
    text += prompt.lines
    if prompt.aside:
        text.append(line(prompt.aside.text, style="accent"))
    title = tr("Your turn") if prompt.is_awaited else tr("Turn {number}", number=play.turn)
    return _scene(prompt, title, text)


def _remarks(snapshot: Snapshot, words: Wording) -> list[Line]:
    return [
        line(f"{rival.emoji} ", line(status.quoted(words.name(at), remark), style="dim"))
        for at, remark in status.bots_say(snapshot).items()
        if (rival := rival_of(snapshot.players[at].bot))
    ]


def _animation(prompt: Prompt, snapshot: Snapshot, play: Play, words: Wording) -> Json | None:
    """The page moves pawns by itself, so steps that say the same are joined."""
    if not play.view.history or not snapshot.pace or play.view.phase not in ("roll", "over"):
        return None
    turn = play.view.history[-1]
    shots = []
    for _, alike in groupby(animation(turn, words), lambda step: step.lines):
        steps = list(alike)
        seconds = snapshot.pace * sum(step.seconds for step in steps)
        shots.append(
            _plain_scene(_showing(steps[-1], turn.number, prompt)) | {"ms": round(1000 * seconds)}
        )
    return {"id": f"{play.game} {turn.number}", "shots": shots}


def _game_state(prompt: Prompt, snapshot: Snapshot, play: Play, words: Wording) -> Json:
    state: Json = {
        "film": _animation(prompt, snapshot, play, words),
        "answered": play.answered,
        "roll": play.roll,
        "isAsked": prompt.is_awaited,
        "moment": moment_of(snapshot),
        "limit": prompt.time_limit,
        "secondsLeft": prompt.seconds_left,
        "prospects": status.own_prospects(snapshot),
    }
    if play.ending:
        return state | {"ending": True}
    score = running_score(play.score, words, _HEADER_ROOM)
    return state | {
        "score": score and plain(score),
        "scene": _in_a_turn(prompt, snapshot, play, words),
    }


@lru_cache(maxsize=KEPT_GAMES)
def _replay(game: Game, language: object) -> Json:
    return {
        "game": game.start.id,
        "result": plain(Wording(game.start.players).result(game.board)),
        "players": listing(shown_names(game.start.players)),
        "file": f"{file_stem(game.start)}.html",
    }


def _replays(snapshot: Snapshot) -> list[Json]:
    return [_replay(game, catalogue()) for game in reversed(snapshot.finished_games)]


def _gone_state(snapshot: Snapshot, farewell: Phrase) -> Json:
    lines = [line(farewell)]
    if snapshot.play and snapshot.play.ending:
        words = Wording(snapshot.players)
        lines.append(line(words.result(snapshot.play.view.board), style="bold"))
        lines += match_news(snapshot.play.score, words)
    gone = Prompt("gone", Kind.LOBBY, line(tr("Ciao Ciao")), lines)
    scene = _plain_scene(gone) | {"pad": "gone"}
    return {"scene": scene, "gone": True, "mayReopen": farewell in (says.CLOSED, says.CLUB_CLOSED)}


def _own_name(snapshot: Snapshot) -> str | None:
    playing = () if snapshot.is_between_games else snapshot.seats
    seats = (*playing, *snapshot.my_next_seats, *snapshot.seats)
    return next((seat.player.name for seat in seats if seat.is_mine), None)


def page_state(prompt: Prompt, snapshot: Snapshot) -> Json:
    if snapshot.farewell:
        return _gone_state(snapshot, snapshot.farewell)
    dialog = prompt.dialog
    words = Wording(snapshot.players)
    state: Json = {
        "scene": _plain_scene(prompt),
        "dialog": dialog and _plain_scene(dialog),
        "table": table_json(words, snapshot.rules_in_force),
        "seat": snapshot.mine[0] if snapshot.mine else None,
        "hasSeat": not snapshot.is_watcher,
        "name": _own_name(snapshot),
        "figure": next((seat.player.figure for seat in snapshot.my_next_seats), None),
        "replays": _replays(snapshot),
        "rules": six_lines(snapshot.rules_in_force),
        "reactions": list(map(str, says.REACTIONS)),
        "notes": [str(seat.reaction or status.absence(seat)) for seat in snapshot.seats],
        "said": [str(seat.reaction or "") for seat in snapshot.seats],
        "news": snapshot.news and str(snapshot.news),
    }
    if club := snapshot.club:
        state |= {"name": club.name, "club": {"table": club.table, "waiting": club.turns_waiting}}
    if snapshot.play:
        state |= _game_state(prompt, snapshot, snapshot.play, words)
    if dialog and dialog.field:
        # It takes the whole page, as the phone's keyboard would hide a dialog.
        state |= {"scene": _plain_scene(dialog), "dialog": None, "film": None}
    return state
