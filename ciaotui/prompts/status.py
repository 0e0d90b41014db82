"""What is said of a table beside its prompts: who is here, and what the bots and the room say."""

from ciaotui.language import tr
from ciaotui.session.snapshot import Seat, Snapshot
from ciaotui.text import comma
from ciaotui.words.lines import Line, Span, joined, line, sentence
from ciaotui.words.rivals import remark
from ciaotui.words.turns import Wording


def absence(seat: Seat) -> str:
    """A few words to stand beside a name."""
    if seat.stand_in:
        return tr("{bot} plays", bot=seat.stand_in)
    return tr("away") if seat.is_away else ""


def occupant(seat: Seat, name: Span) -> Line:
    kind = {"keyboard": tr("host"), "bot": tr("bot"), "guest": ""}[seat.kind]
    said = [line(name, style="bold")]
    if remarks := comma().join(filter(None, (kind, absence(seat)))):
        said.append(line(f"({remarks})", style="dim"))
    if seat.reaction:
        said.append(line(seat.reaction, style="accent"))
    return joined(said)


def absences(snapshot: Snapshot, words: Wording) -> list[Line]:
    """Who is away, and who stands in for whom."""
    said = []
    for number, seat in enumerate(snapshot.seats):
        if seat.stand_in:
            said.append(
                sentence("{bot} plays for {name}.", bot=seat.stand_in, name=words.name(number))
            )
        elif seat.is_away:
            said.append(sentence("{name} is away.", name=words.name(number)))
    return [line(joined(said), style="dim")] if said else []


def bots_say(snapshot: Snapshot) -> dict[int, str]:
    """By seat."""
    if not snapshot.play or not snapshot.chatter:
        return {}
    view = snapshot.play.view
    said = {at: remark(seat.player.bot, at, view) for at, seat in enumerate(snapshot.seats)}
    return {seat: text for seat, text in said.items() if text}


def quoted(name: Span, remark: str) -> Line:
    return sentence('{name}: "{remark}"', name=name, remark=remark)


def seat_wanted(snapshot: Snapshot, words: Wording) -> Line | None:
    """For the host."""
    if not snapshot.host or not snapshot.host.wanted_seats:
        return None
    return sentence(
        "Someone asks for the seat of {names}.", names=words.several(snapshot.host.wanted_seats)
    )


def invitation(snapshot: Snapshot) -> list[str]:
    addresses = snapshot.addresses
    assert addresses and snapshot.host
    code = snapshot.host.invitation
    told = [
        tr("In a terminal: {ssh}", ssh=addresses.ssh(code)),
        tr("Host key {host_key}", host_key=addresses.host_key),
    ]
    if link := addresses.link(code):
        told.insert(0, tr("On a phone: {link}", link=link))
    return told
