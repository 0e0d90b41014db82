"""What stands around the prompt: the log, a lesson or a hint, and the line at the foot."""

from collections.abc import Sequence
from functools import lru_cache

from ciaotui.prompts.scene import Scene
from ciaotui.rules.options import NUMBERS
from ciaotui.rules.view import SeenTurn
from ciaotui.session.snapshot import Play, Seat, Snapshot
from ciaotui.session.telling import bots_say, seat_wanted, status
from ciaotui.tui.art.boxes import Area, box
from ciaotui.words.lines import Line, Part, Span, joined, line, width_of, wrap
from ciaotui.words.turns import Wording


def logged(turn: SeenTurn, words: Wording) -> Line:
    return line(Span(f"{turn.number:>2} ", "dim"), words.turn(turn))


@lru_cache(maxsize=256)
def _log_rows(turn: SeenTurn, words: Wording, width: int) -> list[Line]:
    return wrap(logged(turn, words), width, 3)


def log(history: Sequence[SeenTurn], words: Wording, area: Area) -> list[Line]:
    if area.height < 4:
        return [logged(turn, words) for turn in history[-area.height :]]
    room = area.height - 2
    rows = [row for turn in history[-room:] for row in _log_rows(turn, words, area.width - 4)]
    return box(rows[-room:], area, "Log")


def advice(title: str, text: Part, area: Area) -> list[Line]:
    if area.height < 4:
        return wrap(line(text, style="accent"), area.width)
    return box(wrap(text, area.width - 4), area, title, style="wrongly_doubted")


def _tag(seat: Seat, remark: str | None) -> Span | None:
    if said := seat.reaction or remark:
        return Span(f" {said} ", "ink chip")
    return Span(f" {status(seat)} ", "dim") if status(seat) else None


def tagged(scene: Scene, snapshot: Snapshot, *, with_remarks: bool = False) -> Scene:
    remarks = bots_say(snapshot) if with_remarks else {}
    tags = (_tag(seat, remarks.get(at)) for at, seat in enumerate(snapshot.seats))
    return scene._replace(tags=tuple(tags))


def scene_of(play: Play) -> Scene:
    board = play.view.board
    claims = (play.view.claim,) if play.view.claim else NUMBERS if play.asked else ()
    return Scene(board, board.mover, claims, answered=play.answered)


def footnote(snapshot: Snapshot, words: Wording, area: Area) -> list[Line]:
    """A guest's way back is in sight all the time, so that it is still there on a frozen screen."""
    addresses = snapshot.addresses
    if not addresses:
        return []
    if wish := seat_wanted(snapshot, words):
        return [line(" ", wish, " Press Tab.", style="accent bold", action="menu")]
    if alert := snapshot.news or (snapshot.host and snapshot.host.warning):
        return [line(" ", alert, style="accent")]
    if snapshot.host:
        whole = addresses.link(snapshot.host.invitation)
        wishes = [f"To join or watch: {whole}" if whole else "", "Tab shows the invitation."]
    elif snapshot.mine and snapshot.code:
        whole = addresses.ssh(snapshot.code)
        wishes = [f"Your way back: {whole}", f"Yours: {whole}", "Tab shows your way back."]
    else:
        wishes = ["You are watching. If a seat here is yours, press Tab.", "You are watching."]
    fitting = (line(" ", wish, style="dim") for wish in wishes if wish)
    return [row for row in fitting if width_of(row) <= area.width][:1]


def chatter(snapshot: Snapshot, words: Wording, area: Area) -> list[Line]:
    """Where there is no ladder to show reactions on, they take the footnote's place."""
    seats = enumerate(snapshot.seats)
    said = [line(words.name(at), f": {seat.reaction}") for at, seat in seats if seat.reaction]
    return [line(" ", joined(said, "  "))] if said else footnote(snapshot, words, area)
