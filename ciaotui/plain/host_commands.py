"""What a host may type at any time, as a short way through the menus. Scripts rely on these."""

from ciaotui.base.language import Phrase, tr
from ciaotui.base.text import alternatives
from ciaotui.bots.rivals import bot_name, shown_names
from ciaotui.bots.styles import WEAKEST
from ciaotui.plain.console import say
from ciaotui.rules.players import name_key
from ciaotui.table import commands as c
from ciaotui.table import words as says
from ciaotui.table.connection import Connection
from ciaotui.table.prompts import status
from ciaotui.table.snapshot import Snapshot

HELP = (
    Phrase(
        "Between games, bot ANIMAL adds a bot, sit NAME seats someone here, and match N"
        " plays to N wins."
    ),
    Phrase("timer N gives everyone N seconds to answer."),
    Phrase("invite shows the invitation, and renew makes a new one."),
    Phrase("remove NAME frees a seat."),
    Phrase("away NAME lets a bot mind a seat, and back NAME returns it."),
    Phrase("approve NUMBER gives a seat to whoever asks for it."),
    Phrase("react NUMBER says one of the reactions."),
)
_ON_A_CHAIR = {"remove": c.Remove, "away": c.HandOver, "back": c.HandBack}


def _on_a_chair(snapshot: Snapshot, word: str, name: str) -> c.Command | c.Refusal:
    for seat in (*snapshot.lineup, *snapshot.queue, *snapshot.seats):
        if name_key(name) in (name_key(seat.player.name), name_key(bot_name(seat.player.name))):
            return _ON_A_CHAIR[word](seat.chair)
    names = alternatives(shown_names(snapshot.players))
    return c.Refusal(tr("Type {word} and a name: {names}.", word=word, names=names))


def _command(snapshot: Snapshot, word: str, rest: str) -> c.Command | c.Refusal | None:
    number = int(rest) if rest.isdecimal() and len(rest) < 3 else 0
    match word:
        case "remove" | "away" | "back":
            return _on_a_chair(snapshot, word, rest)
        case "start":
            return c.Start()
        case "bot":
            return c.AddBot(rest.lower() or WEAKEST)
        case "sit":
            return c.Sit(rest)
        case "match" | "timer" if not number and rest not in ("", "0", "off"):
            return c.Refusal(tr("Type {word} and a number from 1 to 99, or off.", word=word))
        case "match":
            return c.SetTerms(snapshot.rules, snapshot.timer, number or None)
        case "timer":
            return c.SetTerms(snapshot.rules, number or None, snapshot.first_to)
        case "renew":
            return c.NewInvitation()
        case "approve":
            return c.Approve(rest)
        case "react" if snapshot.mine:
            return c.React(snapshot.mine[0], number - 1)
        case "react":
            return c.Refusal(says.NOT_YOURS)
    return None


def handle(connection: Connection, typed: str) -> bool:
    """Returns whether it was one of them."""
    word, _, rest = typed.partition(" ")
    snapshot = connection.look()
    if word.lower() == "invite":
        say("\n".join(status.invitation(snapshot)))
        return True
    command = _command(snapshot, word.lower(), rest.strip())
    if command is None:
        return False
    refusal = command if isinstance(command, c.Refusal) else connection.send(command)
    if refusal:
        say(refusal.reason)
    return True
