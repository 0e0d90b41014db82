"""Makes the connections that screens hold."""

from ciaotui.table import limits
from ciaotui.table import words as says
from ciaotui.table.chairs import Client, Guest, Keyboard
from ciaotui.table.commands import Command, Refusal
from ciaotui.table.connection import Connection, Listener
from ciaotui.table.handlers.dispatch import handle
from ciaotui.table.room import Room
from ciaotui.table.visibility import snapshot_for


def connect(room: Room, client: Client) -> Connection:
    allowance = limits.commands(room.clock)

    def send(command: Command) -> Refusal | None:
        if isinstance(client.occupant, Guest) and not allowance.take():
            return Refusal(says.TOO_FAST)
        return handle(room, client, command)

    def listen(listener: Listener) -> None:
        client.listener = listener

    def close() -> None:
        room.seating.disconnect(client, says.LEFT)
        room.notify()

    room.connect(client)
    room.notify()
    return Connection(
        look=lambda: snapshot_for(room, client), send=send, listen=listen, close=close
    )


def connect_keyboard(room: Room) -> Connection:
    return connect(room, Client(Keyboard()))
