"""What the host's and the guests' screens share: following the room, and showing who is in it."""

from collections.abc import Callable
from contextvars import copy_context

from ciaotui.lines import Line, Span, line
from ciaotui.table.guestlist import HOST
from ciaotui.table.room import Room
from ciaotui.ui.page import Page
from ciaotui.ui.shell import Shell
from ciaotui.ui.table.page import TablePage


def follow(room: Room, shell: Shell, table_page: Callable[[], Page]) -> Callable[[], None]:
    """Redraw when the room changes, and go to each new game. Returns the way to stop."""
    context, depth, shown = copy_context(), len(shell.screen_stack), None

    def catch_up() -> None:
        nonlocal shown
        if room.table is not shown:
            shown = room.table
            with shell.batch_update():
                while len(shell.screen_stack) > depth:
                    shell.pop_screen()
                shell.open(table_page())
        elif isinstance(shell.screen, Page):
            shell.screen.redraw()

    def listener() -> None:
        context.copy().run(shell.call_later, catch_up)

    room.listeners.append(listener)
    listener()
    return lambda: room.listeners.remove(listener)


def occupant(room: Room, seat: int) -> Line:
    chair, player = room.chairs[seat], room.players[seat]
    remarks = ["host"] * (chair.key == HOST) + ["away"] * chair.is_away
    if player.bot:
        remarks.append(
            f"{player.bot} plays" if chair.key or not player.name.startswith(player.bot) else "bot"
        )
    return line(
        Span(player.name, f"seat{seat} bold"),
        Span(f" ({', '.join(remarks)})" * bool(remarks), "dim"),
    )


def rematch_label(room: Room) -> str:
    votes, voters = room.rematch_votes()
    return f"Rematch {votes}/{voters}" if votes else "Rematch"


class RemoteTable(TablePage):
    """A table with other screens at it."""

    rings_bell = True
    room: Room

    def remarks(self) -> list[Line]:
        away = [seat for seat, chair in enumerate(self.room.chairs) if chair.is_away]
        return [line("Away: ", self.words.several(away), ".", style="dim")] if away else []

    @property
    def seconds_to_answer(self) -> int | None:
        return self.room.timer
