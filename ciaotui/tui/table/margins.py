"""What stands around the prompt: the log, a lesson or a hint, and the line at the foot."""

from collections.abc import Sequence
from functools import lru_cache

from ciaotui.art.boxes import Area, box
from ciaotui.art.scene import Scene
from ciaotui.auditing.wording import Wording
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span, joined, line, width_of, wrap
from ciaotui.rules.view import SeenTurn
from ciaotui.table.prompts.prompt import Aside
from ciaotui.table.prompts.status import absence, bots_say, next_game, own_prospects, seat_wanted
from ciaotui.table.snapshot import Seat, Snapshot

_WIDTH_FOR_A_FRAME = 80


def logged(turn: SeenTurn, words: Wording) -> Line:
    return line(Span(f"{turn.number:>2} ", "dim"), words.turn(turn))


@lru_cache(maxsize=256)
def _log_rows(turn: SeenTurn, words: Wording, width: int) -> list[Line]:
    return wrap(logged(turn, words), width, 3)


def _in_one_row(turn: SeenTurn, words: Wording, width: int) -> Line:
    whole = logged(turn, words)
    return whole if width_of(whole) <= width else line(whole[0], words.consequences(turn))


def log(history: Sequence[SeenTurn], words: Wording, area: Area) -> list[Line]:
    if area.height < 4:
        return [_in_one_row(turn, words, area.width) for turn in history[-area.height :]]
    room = area.height - 2
    rows = [row for turn in history[-room:] for row in _log_rows(turn, words, area.width - 4)]
    return box(rows[-room:], area, tr("Log"))


def aside_height(shown: Aside | None, width: int) -> int:
    """With its frame, which the narrowest screens do without."""
    if not shown:
        return 0
    if width < _WIDTH_FOR_A_FRAME:
        return len(wrap(shown.text, width))
    return len(wrap(shown.text, width - 4)) + 2


def aside(shown: Aside, area: Area) -> list[Line]:
    rows = wrap(shown.text, area.width - 4)
    if len(rows) + 2 > area.height:
        return wrap(line(shown.text, style="accent"), area.width)
    return box(rows, area, shown.title, style="wrongly_doubted")


def _tag(seat: Seat, remark: str | None) -> Span | None:
    if said := seat.reaction or remark:
        return Span(f" {said} ", "ink chip")
    return Span(f" {absence(seat)} ", "dim") if absence(seat) else None


def tagged(scene: Scene, snapshot: Snapshot, *, with_remarks: bool = False) -> Scene:
    remarks = bots_say(snapshot) if with_remarks else {}
    tags = (_tag(seat, remarks.get(at)) for at, seat in enumerate(snapshot.seats))
    return scene._replace(tags=tuple(tags))


def footnote(snapshot: Snapshot, area: Area) -> list[Line]:
    """A guest's way back is in sight all the time, so that it is still there on a frozen screen."""
    addresses = snapshot.addresses
    if not addresses:
        return []
    if request := seat_wanted(snapshot):
        return [
            line(" ", request, " ", tr("Press Tab."), style="accent bold", action="choose('menu')")
        ]
    if alert := snapshot.news or (snapshot.host and snapshot.host.warning):
        return [line(" ", alert, style="accent")]
    if prospects := own_prospects(snapshot):
        return [line(" ", prospects, style="accent")]
    if snapshot.host and (changes := next_game(snapshot)) and not snapshot.is_between_games:
        return [line(" ", joined(changes), style="dim")]
    if snapshot.host:
        address = addresses.link(snapshot.host.invitation)
        wordings = [
            tr("To join or watch: {address}", address=address) if address else "",
            tr("Tab shows the invitation."),
        ]
    elif snapshot.mine and snapshot.code:
        address = addresses.ssh(snapshot.code)
        wordings = [
            tr("Your way back: {address}", address=address),
            tr("Yours: {address}", address=address),
            tr("Tab shows your way back."),
        ]
    else:
        wordings = [tr("You are watching.")]
    fitting = (line(" ", each, style="dim") for each in wordings if each)
    return [row for row in fitting if width_of(row) <= area.width][:1]


def reactions(snapshot: Snapshot, words: Wording, area: Area) -> list[Line]:
    """Where there is no ladder to show reactions on, they take the footnote's place."""
    seats = enumerate(snapshot.seats)
    said = [line(words.name(at), f": {seat.reaction}") for at, seat in seats if seat.reaction]
    return [line(" ", joined(said, "  "))] if said else footnote(snapshot, area)
