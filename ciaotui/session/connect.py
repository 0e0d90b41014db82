"""Makes the places that screens hold."""

from ciaotui.session import limits
from ciaotui.session.chairs import Guest, Keyboard, Visitor
from ciaotui.session.commands import Command, Refusal
from ciaotui.session.connection import Listener, Place
from ciaotui.session.handlers import obey
from ciaotui.session.room import Room
from ciaotui.session.visibility import snapshot_for
from ciaotui.words import room as says


def place_for(room: Room, visitor: Visitor) -> Place:
    allowance = limits.commands(room.clock)

    def send(command: Command) -> Refusal | None:
        if isinstance(visitor.occupant, Guest) and not allowance.take():
            return Refusal(says.TOO_FAST)
        return obey(room, visitor, command)

    def listen(listener: Listener) -> None:
        visitor.listener = listener

    def close() -> None:
        room.show_out(visitor, says.LEFT)
        room.tell()

    room.let_in(visitor)
    room.tell()
    return Place(look=lambda: snapshot_for(room, visitor), send=send, listen=listen, close=close)


def keyboard_place(room: Room) -> Place:
    return place_for(room, Visitor(Keyboard()))
