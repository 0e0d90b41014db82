"""One screen's stay at the club: on its front page, or at one table after another."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ciaotui.base.errors import UsageError
from ciaotui.base.language import Phrase
from ciaotui.bots.styles import STYLES
from ciaotui.features.hosting.club import commands as cc
from ciaotui.features.hosting.club import limits
from ciaotui.features.hosting.club import words as says
from ciaotui.features.hosting.club.club import Club
from ciaotui.features.hosting.club.front_page import Listing, listing_for
from ciaotui.features.hosting.club.records import is_next_game_wanted, occupant_of
from ciaotui.features.hosting.club.store import Member, StoreError
from ciaotui.features.hosting.club.table import ClubTable
from ciaotui.features.hosting.club.view import MemberView, first_missed_turn
from ciaotui.rules.game import Game
from ciaotui.rules.options import Rules
from ciaotui.rules.players import typed_name
from ciaotui.table import commands as c
from ciaotui.table import limits as table_limits
from ciaotui.table import words as table_says
from ciaotui.table.chairs import Client
from ciaotui.table.connect import connect
from ciaotui.table.connection import Connection, Listener
from ciaotui.table.snapshot import Snapshot


class _Stay(NamedTuple):
    """At one table."""

    table: ClubTable
    client: Client
    connection: Connection
    first_turn: int | None
    """The turn that was being played when the screen came."""


class _Offer(NamedTuple):
    """Another member's personal link, until the screen says whether it becomes theirs."""

    name: str
    code: str


def _is_too_large(rules: Rules) -> bool:
    most = limits.LARGEST_RULES
    return rules.ladder > most.ladder or rules.pawns > most.pawns or rules.goal > most.goal


class Visit:
    def __init__(self, club: Club, code: str | None, *, on_phone: bool) -> None:
        """`code` is a member's personal one. Without it, the screen is asked for a name."""
        self.connection = Connection(
            self._look, self._send, self._listen, partial(self.end, table_says.LEFT)
        )
        self._club = club
        self._store = club.store
        self._code = code
        self._on_phone = on_phone
        self._member = club.store.member_with(code) if code else None
        self._link: str | None = None
        """The club's code or an invitation's, until there is a name to go with it."""
        self._offered: _Offer | None = None
        self._stay: _Stay | None = None
        self._replay: Game | None = None
        self._listing: Listing | None = None
        self._news: Phrase | None = None
        self._farewell: Phrase | None = None
        self._listener: Listener = lambda: None
        self._allowance = table_limits.commands(time.monotonic)
        club.arrive(self._member_id, self)
        if self._member:
            with suppress(StoreError):
                self._update_member(self._member._replace(seen_at=club.clock()))

    @property
    def _member_id(self) -> int | None:
        return self._member.id if self._member else None

    def follow_link(self, code: str) -> None:
        """The club's link or a table's invitation. What goes wrong is told on the front page."""
        self._link = code
        if self._member:
            self._try(partial(self._follow_link, self._member, code))

    def offer_switch(self, code: str) -> None:
        other = self._store.member_with(code)
        if other and other.id != self._member_id:
            self._offered = _Offer(other.name, code)

    def return_to(self, table: int) -> None:
        if self._member and self._store.has_seat(self._member.id, table):
            self._try(partial(self._go_to, self._member, table))

    def _try(self, step: Callable[[], None]) -> None:
        try:
            step()
        except UsageError as refusal:
            self._news = refusal.args[0]
        except StoreError:
            self._news = table_says.CLUB_CANNOT_SAVE

    def refresh(self) -> None:
        self._listing = None
        self._listener()

    def check_member(self) -> None:
        if self._code and not self._store.member_with(self._code):
            self.end(says.NO_LONGER_KNOWN)

    def end(self, farewell: Phrase) -> None:
        if self._farewell:
            return
        self._farewell = farewell
        self._club.depart(self._member_id, self)
        self._leave_table()
        self._listener()

    def _listen(self, listener: Listener) -> None:
        self._listener = listener

    def _look(self) -> Snapshot:
        stay = self._stay
        view = MemberView(self._member, self._club.clock())
        if stay:
            return replace(stay.connection.look(), club=self._at_the_table(view, stay))
        snapshot = replace(
            self._club.no_table,
            addresses=self._club.hosting.addresses,
            code=self._code,
            farewell=self._farewell,
        )
        if self._member and not self._farewell:
            self._listing = self._listing or listing_for(self._store, self._member.id)
            view = replace(
                view,
                listing=self._listing,
                news=self._news,
                offered_name=self._offered.name if self._offered else None,
                turns_waiting=self._listing.turns_waiting,
            )
        if self._replay and not self._farewell:
            snapshot = replace(snapshot, finished_games=(self._replay,))
        return replace(snapshot, club=view)

    def _at_the_table(self, view: MemberView, stay: _Stay) -> MemberView:
        assert self._member
        room = stay.table.room
        seats = room.seating.seats_of(stay.client.occupant)
        missed = None
        if room.live and seats and stay.first_turn == len(room.live.game.turns) + 1:
            missed = first_missed_turn(room.live.game, seats[0])
        return replace(
            view,
            table=stay.table.id,
            turns_waiting=self._store.turns_waiting(self._member.id, stay.table.id),
            first_missed_turn=missed,
            long_gone=[
                chair.id for chair in room.seating.playing if stay.table.is_long_gone(chair)
            ],
        )

    def _send(self, command: c.Command) -> c.Refusal | None:
        if self._farewell:
            return c.Refusal(self._farewell)
        if not self._allowance.take():
            return c.Refusal(table_says.TOO_FAST)
        try:
            self._carry_out(command)
        except UsageError as refusal:
            return c.Refusal(refusal.args[0])
        except StoreError:
            return c.Refusal(table_says.CLUB_CANNOT_SAVE)
        self.refresh()
        return None

    def _carry_out(self, command: c.Command) -> None:
        if isinstance(command, c.Leave) and not self._stay:
            self.end(table_says.LEFT)
        elif isinstance(command, cc.GiveName) and not self._member:
            self._join_as(typed_name(command.name))
        elif self._member and self._stay:
            self._at_a_table(self._member, self._stay, command)
        elif self._member:
            self._on_the_front_page(self._member, command)
        else:
            raise UsageError(table_says.NOT_NOW)

    def _on_the_front_page(self, member: Member, command: c.Command) -> None:
        match command:
            case cc.SwitchMember(is_wanted) if self._offered:
                code = self._offered.code
                self._offered = None
                if is_wanted:
                    self._become(code)
            case cc.OpenTable():
                self._enter(member, self._club.open_table(member))
            case cc.PlayBot():
                stay = self._enter(member, self._club.open_table(member))
                self._forward(stay, c.AddBot(member.rival))
                self._forward(stay, c.Start())
            case cc.PickRival(style) if style in STYLES:
                self._update_member(member._replace(rival=style))
            case cc.GoToTable(table):
                self._go_to(member, table)
            case cc.OpenGame(game):
                self._replay = self._club.finished_game(member.id, game)
            case _:
                raise UsageError(table_says.NOT_NOW)

    def _at_a_table(self, member: Member, stay: _Stay, command: c.Command) -> None:
        room = stay.table.room
        match command:
            case c.Leave():
                self._leave_table()
            case _ if room.is_unsaved:
                raise UsageError(table_says.CLUB_CANNOT_SAVE)
            case cc.LeaveToBot() if not room.is_between_games:
                self._leave_table()
                for seat in room.seating.seats_of(stay.client.occupant):
                    room.seating.playing[seat].let_bot_play()
                room.notify()
            case cc.ReplaceByBot(chair_id) if room.seating.seats_of(stay.client.occupant):
                chair = room.seating.chair(chair_id)
                if not chair or not stay.table.is_long_gone(chair):
                    raise UsageError(table_says.NOT_NOW)
                chair.let_bot_play()
                room.notify()
            case c.SetTerms(rules) if _is_too_large(rules):
                raise UsageError(says.RULES_TOO_LARGE)
            case c.Sit() | c.Queue():
                self._club.check_table_limit(member)
                self._forward(stay, replace(command, name=member.name))
            case c.Rematch() if not is_next_game_wanted(room):
                self._club.check_table_limit(member)
                self._forward(stay, command)
            case _:
                self._forward(stay, command)

    def _forward(self, stay: _Stay, command: c.Command) -> None:
        if refusal := stay.connection.send(command):
            raise UsageError(refusal.reason)

    def _update_member(self, member: Member) -> None:
        self._store.update_member(member)
        self._member = member

    def _table_of_link(self, code: str) -> int | None:
        """None is the club's own link."""
        if self._store.is_clubs_link(code):
            return None
        table = self._store.table_with(code)
        if table is None:
            raise UsageError(says.LINK_ENDED)
        return table

    def _join_as(self, name: str) -> None:
        link = self._link or ""
        table = self._table_of_link(link)
        if self._store.member_called(name):
            raise UsageError(says.name_taken(name))
        is_table_full = (
            table is not None and self._store.count_guests(table) >= limits.GUESTS_A_TABLE
        )
        if is_table_full or self._store.count_members() >= limits.MEMBERS:
            raise UsageError(says.CLUB_FULL)
        self._become(self._store.add_member(name, table, self._club.clock()))
        self.follow_link(link)

    def _become(self, code: str) -> None:
        member = self._store.member_with(code)
        if not member:
            raise UsageError(says.LINK_ENDED)
        self._club.depart(self._member_id, self)
        self._code = code
        self._member = member
        self._club.arrive(member.id, self)

    def _follow_link(self, member: Member, code: str) -> None:
        table = self._table_of_link(code)
        if table is None:
            self._update_member(member._replace(invited_to=None))
            return
        stay = self._enter(member, self._club.table(table))
        room = stay.table.room
        if (
            room.is_between_games
            and room.has_free_seat
            and not room.seating.chairs_of(stay.client.occupant)
        ):
            try:
                self._at_a_table(member, stay, c.Sit(member.name))
            except UsageError:
                self._leave_table()
                raise

    def _go_to(self, member: Member, table: int) -> None:
        if not self._store.has_seat(member.id, table):
            raise UsageError(says.NO_SUCH_TABLE)
        self._enter(member, self._club.table(table))

    def _enter(self, member: Member, table: ClubTable) -> _Stay:
        room = table.room
        client = Client(occupant_of(member.id), self._code, self._on_phone)
        is_watcher = not room.seating.chairs_of(client.occupant)
        if is_watcher and len(room.seating.watchers) >= table_limits.WATCHERS:
            raise UsageError(table_says.NO_ROOM_TO_WATCH)
        table.note_seen(member.id)
        connection = connect(room, client)
        stay = _Stay(
            table, client, connection, len(room.live.game.turns) + 1 if room.live else None
        )
        self._stay = stay
        self._replay = None
        self._news = None
        connection.listen(self._hear_from_the_table)
        return stay

    def _hear_from_the_table(self) -> None:
        """Whoever a table sends away is back on the front page."""
        if self._stay and (farewell := self._stay.client.farewell):
            self._news = says.TABLE_FAILED if farewell == table_says.CLOSED else farewell
            self._stay = None
        self.refresh()

    def _leave_table(self) -> None:
        stay = self._stay
        self._stay = None
        if stay and self._member:
            stay.table.note_seen(self._member.id)
            stay.connection.close()
