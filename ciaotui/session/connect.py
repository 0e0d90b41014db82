"""Makes the connections that screens hold."""

from ciaotui.session import limits
from ciaotui.session.chairs import Client, Guest, Keyboard
from ciaotui.session.commands import Command, Refusal
from ciaotui.session.connection import Connection, Listener
from ciaotui.session.handlers import handle
from ciaotui.session.room import Room
from ciaotui.session.visibility import snapshot_for
from ciaotui.words import room as says


def connect(room: Room, client: Client) -> Connection:
    allowance = limits.commands(room.clock)

    def send(command: Command) -> Refusal | None:
        if isinstance(client.occupant, Guest) and not allowance.take():
            return Refusal(says.TOO_FAST)
        return handle(room, client, command)

    def listen(listener: Listener) -> None:
        client.listener = listener

    def close() -> None:
        room.disconnect(client, says.LEFT)
        room.notify()

    room.connect(client)
    room.notify()
    return Connection(
        look=lambda: snapshot_for(room, client), send=send, listen=listen, close=close
    )


def connect_keyboard(room: Room) -> Connection:
    return connect(room, Client(Keyboard()))
