"""What a host types in line mode, besides their own moves."""

from ciaotui.bots.styles import WEAKEST
from ciaotui.plain.console import say
from ciaotui.plain.desk import Desk
from ciaotui.rules.players import person
from ciaotui.session import commands as c
from ciaotui.session.snapshot import Snapshot
from ciaotui.text import alternatives
from ciaotui.words import room as says
from ciaotui.words.rivals import RIVALS

IN_THE_LOBBY = """start begins the game.
bot STYLE adds a bot.
sit NAME seats someone here.
match N plays to N wins."""
AT_ANY_TIME = f"""invite shows the invitation, and renew makes a new one.
remove NAME frees a seat.
away NAME lets a bot mind a seat, and back NAME returns it.
approve NUMBER gives a seat to whoever asks for it.
react 1 to {len(says.REACTIONS)} says one of these: {" ".join(map(str, says.REACTIONS))}"""


def invite(snapshot: Snapshot) -> None:
    addresses = snapshot.addresses
    assert addresses and snapshot.host
    if link := addresses.link(snapshot.host.invitation):
        say(f"On a phone: {link}")
    say(f"In a terminal: {addresses.ssh(snapshot.host.invitation)}")
    say(f"Host key {addresses.host_key}")


def _order(snapshot: Snapshot, word: str, rest: str) -> c.Command | str | None:
    """A command, a complaint, or None if this is no order."""
    chairs = {person(seat.player.name): seat.chair for seat in snapshot.seats}
    by_chair = {"remove": c.Remove, "away": c.HandOver, "back": c.HandBack}
    number = int(rest) if rest.isdecimal() and len(rest) < 3 else 0
    if word in by_chair:
        chair = chairs.get(person(rest))
        names = alternatives([seat.player.name for seat in snapshot.seats])
        return by_chair[word](chair) if chair else f"Type {word} and a name: {names}."
    match word:
        case "start":
            return c.Start()
        case "bot":
            by_animal = {str(rival.animal): style for style, rival in RIVALS.items()}
            return c.AddBot(by_animal.get(rest.lower(), rest.lower()) or WEAKEST)
        case "sit":
            return c.Sit(rest)
        case "match":
            return c.SetTerms(snapshot.rules, snapshot.timer, number or None)
        case "renew":
            return c.NewInvitation()
        case "approve":
            return c.Approve(rest)
        case "react":
            return c.React(snapshot.mine[0], number - 1) if snapshot.mine else str(says.NOT_YOURS)
    return None


def obey(desk: Desk, typed: str) -> bool:
    """Returns whether it was an order."""
    word, _, rest = typed.partition(" ")
    word = word.lower()
    order = _order(desk.connection.look(), word, rest.strip())
    if isinstance(order, str):
        say(order)
    elif order and desk.send(order) and isinstance(order, c.SetTerms):
        say(f"First to {order.first_to}." if order.first_to else "No match, just games.")
    if word in ("invite", "renew"):
        invite(desk.connection.look())
    return order is not None or word == "invite"
