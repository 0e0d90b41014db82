"""What stands around the prompt: the log, the claims so far, a hint, and the line at the foot."""

from collections.abc import Sequence
from functools import lru_cache

from ciaotui.art.boxes import Area, box
from ciaotui.art.scene import Scene
from ciaotui.base.language import tr, tr_in
from ciaotui.base.lines import Line, Span, joined, line, sentence, width_of, wrap
from ciaotui.rules.game import verdict
from ciaotui.rules.view import SeenTurn
from ciaotui.table.prompts.prompt import Aside
from ciaotui.table.prompts.status import absence, bots_say, next_game, own_prospects, seat_wanted
from ciaotui.table.snapshot import Seat, Snapshot
from ciaotui.wording import VERDICTS, Wording, marked


def logged(turn: SeenTurn, words: Wording) -> Line:
    return line(Span(f"{turn.number:>2} ", "dim"), words.turn(turn))


@lru_cache(maxsize=256)
def _log_rows(turn: SeenTurn, words: Wording, width: int) -> list[Line]:
    return wrap(logged(turn, words), width, 3)


def last_turn(history: Sequence[SeenTurn], words: Wording, width: int) -> Line:
    if not history:
        return []
    whole = logged(history[-1], words)
    return whole if width_of(whole) <= width else line(whole[0], words.consequences(history[-1]))


def log(history: Sequence[SeenTurn], words: Wording, area: Area) -> list[Line]:
    room = area.height - 2
    rows = [row for turn in history[-room:] for row in _log_rows(turn, words, area.width - 4)]
    return box(rows[-room:], area, tr("Log"))


def _claim(turn: SeenTurn) -> Span:
    if not turn.shown:
        return Span(str(turn.claim))
    seen = verdict(turn.shown, turn.claim, turn.doubter)
    return Span(f"{VERDICTS[seen][0]}{turn.claim}", f"{seen} bold")


def claims_of(history: Sequence[SeenTurn], words: Wording, seat: int, width: int) -> Line:
    """As many of a seat's latest claims as fit, and how many of them all were shown to be lies."""
    turns = [turn for turn in history if turn.seat == seat]
    doubted = [turn for turn in turns if turn.doubter is not None]
    lies = sum(turn.shown != turn.claim for turn in doubted)
    name = words.short_name(seat, 12)
    head = sentence("{name}'s earlier claims:", name=name)
    count = tr("Caught: {lies} of {doubts}.", lies=lies, doubts=len(doubted)) if doubted else ""
    claims = list(map(_claim, turns)) or [Span(tr_in("claims so far", "none"), "dim")]
    while claims and width_of(joined([head, *claims, "", count])) > width:
        del claims[0]
    return joined([head, *claims, "", Span(count, "dim")]) if count else joined([head, *claims])


def claims_so_far(
    history: Sequence[SeenTurn], words: Wording, own_seat: int, width: int
) -> list[Line]:
    """The rivals', and last one's own, as the rivals see them."""
    seats = sorted(range(len(words.names)), key=lambda seat: seat == own_seat)
    rows = [claims_of(history, words, seat, width - 4) for seat in seats]
    legend = joined([marked("caught"), marked("wrongly_doubted")], "  ")
    return box(rows, Area(width, len(rows) + 2), tr("Claims so far"), legend)


def aside(shown: Aside | None, width: int) -> list[Line]:
    if not shown:
        return []
    return wrap(line(Span(f" {shown.title} ", "wrongly_doubted chip"), " ", shown.text), width, 1)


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
    if alert := snapshot.news or (snapshot.keyboard and snapshot.keyboard.warning):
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
