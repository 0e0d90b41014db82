"""What can be done at a table besides playing, each as a few dialogs and a command.

The table may change while a dialog is open. Commands name chairs, and the room checks them.
"""

from collections.abc import Awaitable, Callable
from pathlib import Path

from ciaotui.bots.styles import STYLES
from ciaotui.errors import UsageError
from ciaotui.folders import typed_path
from ciaotui.session import commands as c
from ciaotui.session.connection import Connection
from ciaotui.session.telling import occupant, seat_wanted, status
from ciaotui.tui.base_app import BaseApp
from ciaotui.tui.modals.ask import Ask
from ciaotui.tui.modals.choose import Choose, CloseTable, confirm, notice
from ciaotui.tui.modals.copying import Copying
from ciaotui.tui.modals.preferences import Preferences
from ciaotui.words.lines import Part, line
from ciaotui.words.room import REACTIONS
from ciaotui.words.turns import Wording

Errand = Callable[[BaseApp, Connection], Awaitable[object]]


async def _send(base_app: BaseApp, connection: Connection, command: c.Command | None) -> None:
    if command and (refusal := connection.send(command)):
        await base_app.push_screen_wait(notice("Sorry", [refusal.reason]))


def _sending(connection: Connection, command: Callable[[str], c.Command]) -> Callable[[str], bool]:
    """For `Ask`, which keeps the typing if the room refuses it."""

    def send(typed: str) -> bool:
        if refusal := connection.send(command(typed)):
            raise UsageError(refusal.reason)
        return True

    return send


async def table_menu(base_app: BaseApp, connection: Connection) -> None:
    snapshot = connection.look()
    choices: dict[str, Errand | None] = {}
    if snapshot.host and snapshot.host.wanted_seats:
        choices["Someone asks for a seat"] = approve
    if not snapshot.host and not snapshot.mine and snapshot.play:
        choices["One of these seats is mine"] = ask_for_seat
    choices["Back"] = None
    if snapshot.addresses and snapshot.mine:
        choices["React"] = react
    if snapshot.host and snapshot.play:
        choices["Seats"] = _pick_seat
    if snapshot.host and snapshot.addresses:
        choices["Show the invitation"] = _show_code
        choices["New invitation"] = renew_invitation
    elif snapshot.addresses and snapshot.mine:
        choices["Your way back"] = copy_way_back
    choices["Settings"] = _settings
    choices["Leave"] = leave
    if errand := await base_app.push_screen_wait(Choose("Table", [], choices)):
        await errand(base_app, connection)


async def sit_down(base_app: BaseApp, connection: Connection) -> None:
    name = base_app.settings.name if base_app.has_files and not connection.look().mine else ""
    question = "Welcome! What is your name?"
    await base_app.push_screen_wait(Ask("Ciao Ciao", question, _sending(connection, c.Sit), name))


async def react(base_app: BaseApp, connection: Connection) -> None:
    snapshot = connection.look()
    people = {snapshot.players[seat].name: seat for seat in snapshot.mine}
    seat = snapshot.mine[0] if len(people) == 1 else None
    if len(people) > 1:
        seat = await base_app.push_screen_wait(Choose("React", ["Who says it?"], people))
    if seat is not None:
        choices = {str(text): c.React(seat, number) for number, text in enumerate(REACTIONS)}
        await _send(
            base_app, connection, await base_app.push_screen_wait(Choose("React", [], choices))
        )


async def _pick_seat(base_app: BaseApp, connection: Connection) -> None:
    chairs = {
        f"{seat.player.name}  {status(seat)}".strip(): seat.chair
        for seat in connection.look().seats
    }
    if chair := await base_app.push_screen_wait(Choose("Seats", [], chairs)):
        await offer_seat(chair, base_app, connection)


async def offer_seat(chair: int, base_app: BaseApp, connection: Connection) -> None:
    snapshot = connection.look()
    for number, seat in enumerate(snapshot.seats):
        if seat.chair != chair:
            continue
        choices: dict[str, c.Command | None] = {"Leave it as it is": None}
        if seat.stand_in and seat.kind != "bot":
            choices["Hand the seat back"] = c.HandBack(chair)
        elif snapshot.play and (seat.is_away or seat.kind == "keyboard"):
            choices["Let expert play it"] = c.HandOver(chair)
        if seat.kind == "guest" or not snapshot.play:
            choices["Remove from the table"] = c.Remove(chair)
        text = [occupant(seat, Wording(snapshot.players), number)]
        command = await base_app.push_screen_wait(Choose(f"Seat {number + 1}", text, choices))
        await _send(base_app, connection, command)


async def ask_for_seat(base_app: BaseApp, connection: Connection) -> None:
    away = [seat for seat in connection.look().seats if seat.is_guest_away]
    choices: dict[str, c.Command | None] = {
        f"I am {seat.player.name}": c.AskForSeat(seat.chair) for seat in away
    }
    text = "The host will match a number on your screen." if away else "No guest is away just now."
    question = Choose("Ask for a seat", [text], choices | {"Just watch": None})
    await _send(base_app, connection, await base_app.push_screen_wait(question))


async def approve(base_app: BaseApp, connection: Connection) -> None:
    snapshot = connection.look()
    if not (wish := seat_wanted(snapshot, Wording(snapshot.players))):
        return
    question = line(
        wish,
        " They will see its rolls, and its old code will end. If it is really them, type the"
        " number on their screen. To refuse, just press Enter.",
    )
    answer = _sending(connection, lambda number: c.Approve(number) if number else c.Decline())
    await base_app.push_screen_wait(Ask("A seat", question, answer))


async def renew_invitation(base_app: BaseApp, connection: Connection) -> None:
    text = ["The old code stops working, and watchers leave. Players keep their seats."]
    if await base_app.push_screen_wait(confirm("New invitation", text, "Make a new one")):
        connection.send(c.NewInvitation())


async def _show_code(base_app: BaseApp, connection: Connection) -> None:
    from ciaotui.tui.table.invitation import InvitationScreen

    if await base_app.push_screen_wait(InvitationScreen(connection.look())):
        await copy_invitation(base_app, connection)


async def copy_invitation(base_app: BaseApp, connection: Connection) -> None:
    snapshot = connection.look()
    assert snapshot.addresses and snapshot.host
    ssh = snapshot.addresses.ssh(snapshot.host.invitation)
    link = snapshot.addresses.link(snapshot.host.invitation)
    more: list[Part] = ["For friends with ssh:", ssh] if link else []
    more.append(line(f"Host key {snapshot.addresses.host_key}", style="dim"))
    await base_app.push_screen_wait(Copying("The invitation", link or ssh, more))


async def copy_way_back(base_app: BaseApp, connection: Connection) -> None:
    snapshot = connection.look()
    assert snapshot.addresses and snapshot.code
    way_back = snapshot.addresses.ssh(snapshot.code)
    more = ["Keep it to yourself. This fetches the log:", f"{way_back} log > game.json"]
    await base_app.push_screen_wait(Copying("Your way back", way_back, more))


async def _settings(base_app: BaseApp, connection: Connection) -> None:
    await base_app.push_screen_wait(Preferences())
    if connection.look().host:
        connection.send(c.SetPace(base_app.pace, base_app.settings.chatter))


async def leave(base_app: BaseApp, connection: Connection) -> None:
    snapshot = connection.look()
    has_guests = any(seat.kind == "guest" for seat in snapshot.seats)
    if snapshot.host and (has_guests or snapshot.host.watchers):
        agrees = await base_app.push_screen_wait(CloseTable())
    elif not snapshot.host and snapshot.mine:
        text = "Your seat is kept for you." if snapshot.play else "Your seat is freed."
        agrees = await base_app.push_screen_wait(
            confirm("Leave the table?", [text], "Leave", "Stay")
        )
    else:
        agrees = True
    if agrees:
        connection.send(c.Leave())


async def save_elsewhere(base_app: BaseApp, connection: Connection) -> None:
    def retry(typed: str) -> bool:
        if not typed:
            raise UsageError("Type the path of a folder.")
        connection.send(c.RetrySave(typed_path(typed)))
        host = connection.look().host
        if host and host.trouble:
            raise UsageError(host.trouble)
        return True

    await base_app.push_screen_wait(
        Ask("Save elsewhere", "In which folder?", retry, str(Path.home()))
    )


async def choose_bot(chair: int, base_app: BaseApp, connection: Connection) -> None:
    choices = {style: c.ChangeBot(chair, style) for style in STYLES}
    await _send(
        base_app,
        connection,
        await base_app.push_screen_wait(Choose("Who takes over?", [], choices)),
    )
