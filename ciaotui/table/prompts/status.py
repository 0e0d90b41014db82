"""What is said of a table beside its prompts: who is here, and what the bots and the room say."""

from ciaotui.auditing.head_start import who_has_one
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span, joined, line, sentence, sentence_n
from ciaotui.base.text import comma, listing
from ciaotui.bots.rivals import marked_as_bot, remark, rival_name, shown_names
from ciaotui.table.snapshot import Play, Seat, Snapshot
from ciaotui.table.words import BROWSER_WARNING, INSIDE_WSL
from ciaotui.wording import Wording, rules_in_brief


def absence(seat: Seat) -> str:
    """A few words to stand beside a name."""
    if seat.stand_in:
        return tr("{bot} plays", bot=rival_name(seat.stand_in))
    return tr("away") if seat.is_away else ""


def occupant(seat: Seat, name: Span) -> Line:
    kind = tr("host") if seat.is_host else ""
    said = [line(marked_as_bot(name) if seat.kind == "bot" else name, style="bold")]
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
            bot = rival_name(seat.stand_in)
            said.append(sentence("{bot} plays for {name}.", bot=bot, name=words.name(number)))
        elif seat.is_away:
            said.append(sentence("{name} is away.", name=words.name(number)))
    return [line(joined(said), style="dim")] if said else []


def bots_say(snapshot: Snapshot) -> dict[int, str]:
    if not snapshot.play or not snapshot.chatter:
        return {}
    view = snapshot.play.view
    said = {at: remark(seat.player.bot, at, view) for at, seat in enumerate(snapshot.seats)}
    return {seat: text for seat, text in said.items() if text}


def quoted(name: Span, remark: str) -> Line:
    return sentence('{name}: "{remark}"', name=name, remark=remark)


def seat_wanted(snapshot: Snapshot) -> Line | None:
    """Tells the host that someone asks for a seat."""
    if not snapshot.keyboard or not snapshot.keyboard.wanted_seats:
        return None
    return sentence(
        "Someone asks for the seat of {names}.", names=listing(snapshot.keyboard.wanted_seats)
    )


def own_prospects(snapshot: Snapshot) -> str:
    """Tells a guest how their next game differs from this one."""
    if snapshot.keyboard:
        return ""
    for place, seat in enumerate(snapshot.queue, 1):
        if seat.is_mine and snapshot.is_in_a_match:
            return tr("You are number {place} in the queue, for after the match.", place=place)
        if seat.is_mine:
            return tr("You are number {place} in the queue for a seat.", place=place)
    if snapshot.play and snapshot.my_next_seats and not snapshot.mine:
        return tr("You play the next game.")
    if snapshot.play and not snapshot.is_watcher and not snapshot.my_next_seats:
        return tr("You sit the next game out.") if snapshot.mine else tr("You are sitting out.")
    return ""


def next_head_starts(snapshot: Snapshot) -> list[Line]:
    words = Wording([seat.player for seat in snapshot.lineup])
    return who_has_one(snapshot.rules, [seat.head_start for seat in snapshot.lineup], words)


def next_game(snapshot: Snapshot) -> list[Line]:
    """Whatever has changed for it."""
    said = []
    names = shown_names([seat.player for seat in snapshot.lineup])
    if names and names != shown_names(snapshot.players):
        said.append(sentence("Next game: {names}.", names=listing(names)))
    if snapshot.rules != snapshot.rules_in_force:
        said.append(sentence("Next we play {rules}.", rules=rules_in_brief(snapshot.rules)))
    if snapshot.play and snapshot.first_to and snapshot.first_to != snapshot.play.score.first_to:
        said.append(sentence("Next is a match: first to {wins}.", wins=snapshot.first_to))
    if snapshot.queue:
        waiting = listing([seat.player.name for seat in snapshot.queue])
        said.append(sentence("In the queue: {names}.", names=waiting))
    return said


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
    if addresses.browsers_warn:
        told.insert(1, str(BROWSER_WARNING))
    if addresses.is_inside_wsl:
        told.append(str(INSIDE_WSL))
    return told


def decided_for(snapshot: Snapshot, play: Play, words: Wording) -> list[Line]:
    """What happened in the name of this screen's players, since they last moved."""
    said = []
    for seat, missed in zip(snapshot.mine, play.missed, strict=True):
        name = words.name(seat)
        if missed.timeouts:
            said.append(
                sentence_n(
                    "Time ran out, so {name} believed a claim.",
                    "Time ran out, so {name} believed {count} claims.",
                    missed.timeouts,
                    name=name,
                )
            )
        if missed.stand_in_moves:
            said.append(
                sentence_n(
                    "A stand-in made {count} move for {name}.",
                    "A stand-in made {count} moves for {name}.",
                    missed.stand_in_moves,
                    name=name,
                )
            )
    return [line(joined(said), style="accent")] if said else []
