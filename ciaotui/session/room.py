"""A table and the people around it, from the lobby through every rematch.

Every game is played in a room, hosted or not. A room has no timers of its own: see `scheduler`.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count

from ciaotui.errors import CiaoError
from ciaotui.language import Phrase
from ciaotui.record.saves import match_so_far
from ciaotui.review.ending import acts
from ciaotui.review.histories import Histories, people_in
from ciaotui.rules.game import Game
from ciaotui.rules.match import Score, match_of
from ciaotui.rules.options import MAX_SEATS, Rules
from ciaotui.rules.players import Player, number_bots
from ciaotui.session import limits
from ciaotui.session.chairs import (
    STAND_IN,
    BotPlayer,
    Chair,
    Client,
    Guest,
    Keyboard,
    Notice,
    Occupant,
)
from ciaotui.session.codes import new_code
from ciaotui.session.connection import Listener
from ciaotui.session.ending import RoomEnding
from ciaotui.session.hints import HintRequest
from ciaotui.session.opening import Opener
from ciaotui.session.snapshot import Address, Addresses
from ciaotui.session.table import Table
from ciaotui.words import room as says


@dataclass(frozen=True)
class Terms:
    rules: Rules
    seats: int = MAX_SEATS
    timer: int | None = None
    first_to: int | None = None
    seed: int | None = None


class Room:
    def __init__(
        self,
        opener: Opener,
        terms: Terms,
        players: Sequence[Player] = (),
        *,
        has_host: bool = True,
        pace: float = 1,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """People among `players` sit at the keyboard. Without a host, the room starts itself."""
        self.terms = terms
        self.has_host = has_host
        self.pace = pace
        self.chatter = True
        self.clock = clock
        self.invitation = new_code()
        self.addresses: Addresses | None = None
        self.own_addresses: tuple[Address, ...] = ()
        self.has_phones = False
        self.is_lonely = False
        self.wants_guesses = True
        self.chairs: list[Chair] = []
        self.clients: list[Client] = []
        self.table: Table | None = None
        self.ending: RoomEnding | None = None
        self.hint: HintRequest | None = None
        self.chosen_rival: str | None = None
        self.earlier: list[Game] = []
        """The games before the table's."""
        self.since = clock()
        """When the table began to wait for what it waits for now."""
        self.has_skipped_rest = False
        self.is_closed = False
        self.news: Notice | None = None
        self.warning: Phrase | None = None
        self.listeners: list[Listener] = []
        self.keep_codes: Listener = lambda: None
        """The server sets this, so that guests' codes outlast a crash."""
        self.listen_on: Callable[[str], None] = lambda ip: None
        """The server sets this too."""
        self._opener = opener
        self._chair_ids = count(1)
        self._moment: object = None
        for player in players:
            self.add_chair(player, BotPlayer(player.bot) if player.bot else Keyboard())

    @property
    def players(self) -> tuple[Player, ...]:
        return self.table.game.start.players if self.table else self._next_players()

    @property
    def is_hosted(self) -> bool:
        return self.addresses is not None

    @property
    def waits_for_guess(self) -> bool:
        """Without pauses, a lone player who is out would never get the time to guess."""
        table = self.table
        seats = self.seats_of(Keyboard())
        if not table or self.pace or self.is_hosted or not self.wants_guesses or len(seats) != 1:
            return False
        return table.may_guess(seats[0]) and bool(table.game.board.doubters())

    @property
    def has_free_seat(self) -> bool:
        return not self.table and len(self.chairs) < self.terms.seats

    @property
    def is_over(self) -> bool:
        return self.table is not None and self.table.game.finished

    @property
    def has_guests(self) -> bool:
        """Here or away."""
        occupants = [chair.occupant for chair in self.chairs]
        occupants += [client.occupant for client in self.clients]
        return not self.is_closed and any(isinstance(each, Guest) for each in occupants)

    @property
    def histories(self) -> Histories:
        assert self.table
        game = self.table.game
        people = people_in(game)
        local_seats = self.seats_of(Keyboard())
        folder = self._opener.folder
        return Histories(game, people, self.earlier[:], local_seats, folder, self._opener.aliases)

    @property
    def score(self) -> Score:
        assert self.table
        match = match_of(self.table.game.start)
        earlier = [game for game in self.earlier if match_of(game.start).id == match.id]
        return Score.of([*earlier, self.table.game])

    @property
    def patience(self) -> int | None:
        """The seconds before a stand-in plays. With a host and no timer, the host decides."""
        if self.terms.timer:
            return min(limits.MOST_PATIENCE, max(limits.LEAST_PATIENCE, 3 * self.terms.timer))
        return None if self.has_host else limits.MOST_PATIENCE

    @property
    def where_saved(self) -> str | None:
        return says.where_saved(self.table.save.kept_in) if self.table else None

    def chair(self, chair_id: int) -> Chair | None:
        return next((chair for chair in self.chairs if chair.id == chair_id), None)

    def seats_of(self, occupant: Occupant) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.occupant == occupant]

    def clients_at(self, chair: Chair) -> list[Client]:
        return [client for client in self.clients if client.occupant == chair.occupant]

    def is_away(self, chair: Chair) -> bool:
        return not isinstance(chair.occupant, BotPlayer) and not self.clients_at(chair)

    def watchers(self) -> list[Client]:
        guests = [client for client in self.clients if isinstance(client.occupant, Guest)]
        return [client for client in guests if not self.seats_of(client.occupant)]

    def add_chair(self, player: Player, occupant: Occupant) -> Chair:
        self.chairs.append(Chair(next(self._chair_ids), player, occupant))
        return self.chairs[-1]

    def connect(self, client: Client) -> None:
        """A guest's second screen ends their first, and their seat is never empty in between."""
        earlier = [each for each in self.clients if each.occupant == client.occupant]
        self.clients.append(client)
        for each in earlier:
            self.disconnect(each, says.MOVED)
        if isinstance(client.occupant, Guest):
            self.give_seats_back(client)

    def give_seats_back(self, client: Client) -> None:
        """The seats of this guest are theirs to play, and nobody else can ask for them."""
        for seat in self.seats_of(client.occupant):
            chair = self.chairs[seat]
            chair.stand_in = None
            chair.last_seen = self.clock()
            self.drop_seat_requests(chair)
            if client.on_phone and not self.has_phones:
                self.has_phones = True
                self.note_codes()

    def drop_seat_requests(self, chair: Chair) -> None:
        for client in self.clients:
            if client.seat_request and client.seat_request.chair is chair:
                client.seat_request = None

    def disconnect(self, client: Client, farewell: Phrase) -> None:
        if client not in self.clients:
            return
        self.clients.remove(client)
        client.farewell = farewell
        client.seat_request = None
        for seat in self.seats_of(client.occupant):
            self.chairs[seat].last_seen = self.clock()
        client.listener()

    def remove(self, chair: Chair, farewell: Phrase = says.REMOVED) -> None:
        """Their personal code stops working. In a game, a bot has the seat for good."""
        if isinstance(chair.occupant, Guest):
            for client in self.clients_at(chair):
                self.disconnect(client, farewell)
        self.drop_seat_requests(chair)
        if self.table:
            self.seat_bot(chair, STAND_IN)
        else:
            self.chairs.remove(chair)

    def seat_bot(self, chair: Chair, style: str) -> None:
        chair.player = Player(style, style)
        chair.occupant = BotPlayer(style)
        chair.stand_in = None
        chair.wants_rematch = False
        self.note_codes()

    def start(self) -> None:
        terms = self.terms
        table = self._opener.new(
            terms.rules, self._next_players(), seed=terms.seed, first_to=terms.first_to
        )
        self._open(table)

    def resume(self, table: Table, occupants: Sequence[Occupant] | None = None) -> None:
        """Go on with a game. Unless told otherwise, its people are at the keyboard."""
        game = table.game
        match = match_of(game.start)
        self.terms = Terms(game.rules, timer=self.terms.timer, first_to=match.first_to)
        self.chairs = []
        for seat, player in enumerate(game.start.players):
            bot = game.bots[seat]
            occupant: Occupant = Keyboard()
            if occupants:
                occupant = occupants[seat]
            elif player.bot and bot:
                occupant = BotPlayer(bot)
            chair = self.add_chair(player, occupant)
            if not isinstance(occupant, BotPlayer):
                chair.player = Player(player.name, None, player.colour, player.letter)
                chair.stand_in = bot
        self.earlier = match_so_far(table.save.folder, game.start)
        self._open(table)
        if self.ending:
            self.ending.skip()

    def rematch(self) -> None:
        """Someone who is away keeps their seat and their name, with a stand-in to mind them."""
        assert self.table
        for chair in self.chairs:
            chair.stand_in = STAND_IN if self.is_away(chair) else None
            chair.wants_rematch = False
        table = self._opener.rematch(self.table, self._next_players(), self.score)
        self.earlier.append(self.table.game)
        self._open(table)

    def play_rival(self, style: str) -> None:
        self.chairs = [chair for chair in self.chairs if chair.occupant == Keyboard()]
        self.add_chair(Player(style, style), BotPlayer(style))
        self.terms = Terms(Rules())
        self.earlier = []
        self.chosen_rival = style
        self.start()

    def go_on_with_ending(self) -> None:
        """A claim that nobody here can guess at is turned over at once."""
        assert self.ending
        self.ending.go_on()
        if self.ending.act.kind == "guess" and not self.yet_to_guess():
            self.ending.go_on()

    def yet_to_guess(self) -> list[int]:
        """At the ending's bold claim: the people who watch it, but for the one who made it."""
        assert self.ending and self.ending.act.turn
        done = {self.ending.act.turn.seat, *self.ending.guesses}
        watching = {client.occupant for client in self.clients} - self.ending.skipped_by
        seats = [seat for seat, chair in enumerate(self.chairs) if chair.occupant in watching]
        return [seat for seat in seats if seat not in done]

    def announce(self, news: Phrase) -> None:
        self.news = Notice(news, self.clock() + limits.NEWS_SECONDS)

    def note_codes(self) -> None:
        try:
            self.keep_codes()
        except CiaoError as error:
            self.warning = says.codes_at_risk(error)

    def notify(self) -> None:
        """After any change."""
        table = self.table
        if table and table.game.finished and not self.ending:
            self.ending = RoomEnding(acts(table.game))
        moment = self._moment_now()
        if moment != self._moment:
            self._moment = moment
            self.since = self.clock()
            self.has_skipped_rest = False
            self.hint = None
        for listener in [*self.listeners, *(client.listener for client in self.clients)]:
            listener()

    def close(self) -> None:
        self.is_closed = True
        if self.table:
            self.table.close()
        for client in list(self.clients):
            self.disconnect(client, says.CLOSED)
        self.notify()

    def _moment_now(self) -> object:
        """It changes whenever the table begins to wait for something else."""
        table = self.table
        if not table:
            return None
        act = self.ending.at if self.ending else None
        return table.id, len(table.game.turns), table.game.state.phase, table.trouble, act

    def _next_players(self) -> tuple[Player, ...]:
        return number_bots([chair.player for chair in self.chairs])

    def _open(self, table: Table) -> None:
        self.table = table
        self.ending = None
        self.wants_guesses = True
        self.note_codes()
        self.notify()


def room_around(table: Table, opener: Opener) -> Room:
    """For a game at this keyboard alone."""
    room = Room(opener, Terms(table.game.rules))
    room.resume(table)
    return room
