"""A table and the people around it, from the lobby through every rematch.

Every game is played in a room, hosted or not. A room has no timers of its own: see `scheduler`.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ciaotui.audit.ending import acts
from ciaotui.audit.lopsided import is_outplayed
from ciaotui.base.language import Phrase
from ciaotui.coach.histories import Histories, people_in
from ciaotui.features.expedition.progress import day_of_game
from ciaotui.rules.game import Game
from ciaotui.rules.head_start import head_starts_in, most_rungs
from ciaotui.rules.match import Score, match_of
from ciaotui.rules.options import MAX_SEATS, Rules
from ciaotui.rules.players import Player, name_key
from ciaotui.table import limits
from ciaotui.table import words as says
from ciaotui.table.chairs import (
    STAND_IN,
    BotPlayer,
    Chair,
    Client,
    Guest,
    Keyboard,
    Notice,
    Occupant,
)
from ciaotui.table.codes import digest, new_code
from ciaotui.table.connection import Listener
from ciaotui.table.ending import RoomEnding
from ciaotui.table.factory import TableFactory
from ciaotui.table.hints import HintRequest
from ciaotui.table.lineup import Lineup
from ciaotui.table.missions import Missions
from ciaotui.table.snapshot import Address, Addresses, Missed, Network
from ciaotui.table.table import Table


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
        factory: TableFactory,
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
        self.no_guest_yet = False
        self.wants_guesses = True
        self.lineup = Lineup()
        self.promised_head_starts: dict[str, int] = {}
        """For guests who are yet to come, by their names as seen."""
        self.playing: list[Chair] = []
        """By seat, in the game that is on the table."""
        self.first_to = terms.first_to
        """Of the match that this game belongs to. `terms` are for the next."""
        self.game_number = 1
        self.clients: list[Client] = []
        self.table: Table | None = None
        self.ending: RoomEnding | None = None
        self.hint: HintRequest | None = None
        self.missions = Missions()
        self.chosen_rival: str | None = None
        self.earlier: list[Game] = []
        """The last few games before the table's."""
        self.since = clock()
        """When the table began to wait for what it waits for now."""
        self.ticked_at = self.since
        self.raised_doubts: tuple[int, ...] = ()
        """At a shared keyboard. They count if time runs out before they are settled."""
        self.has_skipped_rest = False
        self.is_closed = False
        self.is_evening_over = False
        self.news: Notice | None = None
        self.warning: Phrase | None = None
        self.listeners: list[Listener] = []
        """They hear of a change before any screen does."""
        self.listen_on: Callable[[str], None] = lambda ip: None
        self.set_network: Callable[[Network], None] = lambda network: None
        """The server sets these two."""
        self._factory = factory
        self._moment: object = None
        for player in players:
            self.add_chair(player, BotPlayer(player.bot) if player.bot else Keyboard())

    @property
    def folder(self) -> Path:
        return self._factory.folder

    @property
    def chairs(self) -> list[Chair]:
        """By seat."""
        return self.playing if self.table else self.lineup.chairs

    @property
    def everyone(self) -> list[Chair]:
        """In this game, in the next, in the queue, or sitting out."""
        lineup = self.lineup
        return list(dict.fromkeys([*lineup.chairs, *lineup.queue, *lineup.resting, *self.playing]))

    @property
    def players(self) -> tuple[Player, ...]:
        return self.table.game.start.players if self.table else self.lineup.players

    @property
    def is_hosted(self) -> bool:
        return self.addresses is not None

    @property
    def is_expedition(self) -> bool:
        """Such a room holds one game, without hints or a coach."""
        return bool(self.table and day_of_game(self.table.game)) and not self.is_hosted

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
        return not self.is_in_a_match and len(self.lineup.chairs) < self.terms.seats

    @property
    def is_in_a_match(self) -> bool:
        """It keeps its players and its rules to the end."""
        return self.table is not None and self.score.goes_on

    @property
    def is_between_games(self) -> bool:
        return not self.table or self.is_over

    @property
    def is_over(self) -> bool:
        return self.table is not None and self.table.game.finished

    @property
    def is_deserted(self) -> bool:
        """With everyone gone, the game waits: nobody wants it played without them."""
        has_guests = any(isinstance(chair.occupant, Guest) for chair in self.chairs)
        return has_guests and not self.clients

    @property
    def late(self) -> list[Chair]:
        """Whom the next game waits for. Someone who is away may only be reading the replay."""
        people = self.lineup.people
        return [chair for chair in people if self.is_away(chair) or not chair.wants_rematch]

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
        people = [] if self.is_expedition else people_in(game)
        local_seats = self.seats_of(Keyboard())
        aliases = self._factory.aliases
        return Histories(game, people, self.earlier[:], local_seats, self.folder, aliases)

    @property
    def score(self) -> Score:
        assert self.table
        winners = self.table.game.winners
        wins = [chair.wins + (seat in winners) for seat, chair in enumerate(self.playing)]
        return Score(tuple(wins), self.first_to, self.game_number)

    @property
    def finished_games(self) -> list[Game]:
        """The latest last."""
        latest = [self.table.game] if self.table and self.is_over else []
        return [*self.earlier, *latest][-limits.KEPT_GAMES :]

    @property
    def patience(self) -> int | None:
        """The seconds before a stand-in plays. With a host and no timer, the host decides."""
        if self.terms.timer:
            return min(limits.MOST_PATIENCE, max(limits.LEAST_PATIENCE, 3 * self.terms.timer))
        return None if self.has_host else limits.MOST_PATIENCE

    @property
    def next_first_mover(self) -> int:
        """The first move goes round while the company stays the same."""
        if not self.table or self.lineup.chairs != self.playing:
            return 0
        return (self.table.game.start.first + 1) % len(self.playing)

    def head_start_of(self, chair: Chair) -> int:
        return min(chair.head_start, most_rungs(self.terms.rules))

    def give_promised_head_start(self, chair: Chair) -> None:
        name = name_key(chair.player.name)
        chair.head_start = self.promised_head_starts.pop(name, chair.head_start)

    @property
    def where_saved(self) -> str | None:
        return says.where_saved(self.table.save.kept_in) if self.table else None

    def chair(self, chair_id: int) -> Chair | None:
        return next((chair for chair in self.everyone if chair.id == chair_id), None)

    def name_now(self, chair: Chair) -> str:
        """A new name counts once the running game is over."""
        if chair in self.playing and not self.is_over:
            return self.players[self.playing.index(chair)].name
        return chair.player.name

    def chairs_of(self, occupant: Occupant) -> list[Chair]:
        return [chair for chair in self.everyone if chair.occupant == occupant]

    def seats_of(self, occupant: Occupant) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.occupant == occupant]

    def is_shared(self, occupant: Occupant) -> bool:
        """Whether others can see this occupant's screen."""
        return occupant == Keyboard() and (self.has_phones or len(self.seats_of(occupant)) > 1)

    def clients_at(self, chair: Chair) -> list[Client]:
        return [client for client in self.clients if client.occupant == chair.occupant]

    def is_away(self, chair: Chair) -> bool:
        return not isinstance(chair.occupant, BotPlayer) and not self.clients_at(chair)

    def watchers(self) -> list[Client]:
        guests = [client for client in self.clients if isinstance(client.occupant, Guest)]
        return [client for client in guests if not self.chairs_of(client.occupant)]

    def add_chair(self, player: Player, occupant: Occupant) -> Chair:
        chair = self.lineup.new_chair(player, occupant)
        self.lineup.seat(chair)
        self.give_promised_head_start(chair)
        return chair

    def connect(self, client: Client) -> None:
        """A guest's second screen ends their first, and their seat is never empty in between."""
        earlier = [each for each in self.clients if each.occupant == client.occupant]
        if self.is_deserted:
            self.since = self.clock()  # Nobody was kept waiting.
        self.clients.append(client)
        for each in earlier:
            self.disconnect(each, says.MOVED)
        if isinstance(client.occupant, Guest):
            self.give_seats_back(client)

    def give_seats_back(self, client: Client) -> None:
        """The seats of this guest are theirs to play, and nobody else can ask for them."""
        for chair in self.chairs_of(client.occupant):
            chair.stand_in = None
            chair.last_seen = self.clock()
            chair.came_back_at = self.clock()
            self.drop_seat_requests(chair)
            if client.on_phone:
                self.has_phones = True

    def hand_to(self, chair: Chair, client: Client) -> None:
        """Its old code ends, and everyone is told."""
        if isinstance(chair.occupant, Guest):
            for each in self.clients_at(chair):
                self.disconnect(each, says.MOVED)
        self.drop_spare_chairs(client)
        chair.former_occupant = chair.occupant
        chair.occupant = client.occupant
        self.give_seats_back(client)
        self.announce(says.seat_moved(self.name_now(chair)))

    def drop_spare_chairs(self, client: Client) -> None:
        """Someone who gets their own seat back needs no second one in the next game."""
        for chair in self.chairs_of(client.occupant):
            self.lineup.drop(chair)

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
        """Their personal code stops working. A bot, with no wins, plays out their game or match."""
        if isinstance(chair.occupant, Guest):
            for client in self.clients_at(chair):
                self.disconnect(client, farewell)
            chair.occupant = Guest(digest(new_code()))
        chair.is_removed = True
        self.drop_seat_requests(chair)
        if chair in self.playing and not self.is_over:
            self.seat_bot(chair, STAND_IN, stays=self.is_in_a_match)
        self.lineup.drop(chair)

    def seat_bot(self, chair: Chair, style: str, *, stays: bool = True) -> None:
        """In a chair's place. If it `stays`, it has the place in the next game too."""
        bot = self.lineup.new_bot(style)
        if chair in self.playing and not self.is_over:
            self.playing[self.playing.index(chair)] = bot
        if stays:
            self.lineup.replace(chair, bot)

    def start(self) -> None:
        """The first game, or the next. Anyone who is away has a stand-in until they are back."""
        terms = self.terms
        players = self.lineup.players
        head_starts = list(map(self.head_start_of, self.lineup.chairs))
        if self.table:
            table = self._next_table(self.table, head_starts)
        else:
            table = self._factory.new(
                terms.rules,
                players,
                seed=terms.seed,
                first_to=terms.first_to,
                head_starts=head_starts,
            )
        self.first_to = terms.first_to
        self.playing = self.lineup.chairs.copy()
        for chair in self.playing:
            if not self.is_away(chair) or not self.has_host:
                self.drop_seat_requests(chair)
            for client in self.clients_at(chair):
                client.seat_request = None
            chair.wants_rematch = False
            chair.missed = Missed()
            if self.table:
                chair.stand_in = STAND_IN if self.is_away(chair) else None
        self._open(table)

    def end_match(self) -> None:
        """Nobody wins it. A table without a host goes on to another."""
        self.first_to = None
        if self.has_host:
            self.terms = replace(self.terms, first_to=None)

    def _next_table(self, last: Table, head_starts: list[int]) -> Table:
        """The score is carried on, unless a match begins or has been won."""
        score = self.score
        terms = self.terms
        begins_anew = not score.goes_on and bool(score.first_to or terms.first_to)
        is_same_company = self.lineup.chairs == self.playing
        # A log's wins go by name, so a new name begins a new match there.
        has_same_names = [player.name for player in self.lineup.players] == list(last.game.names)
        table = self._factory.after(
            last,
            terms.rules,
            self.lineup.players,
            terms.first_to,
            first=self.next_first_mover,
            head_starts=head_starts,
            is_same_match=not begins_anew
            and ((is_same_company and has_same_names) or score.goes_on),
        )
        for chair, wins in zip(self.playing, score.wins, strict=True):
            chair.wins = wins
        self.game_number += 1
        if begins_anew:
            self.game_number = 1
            for chair in self.everyone:
                chair.wins = 0
        self.earlier = self.finished_games
        return table

    def resume(self, table: Table, occupants: Sequence[Occupant] | None = None) -> None:
        """Go on with a game. Unless told otherwise, its people are at the keyboard."""
        game = table.game
        match = match_of(game.start)
        self.terms = Terms(game.rules, timer=self.terms.timer, first_to=match.first_to)
        self.first_to = match.first_to
        self.game_number = match.game
        earlier = self._factory.match_so_far(table)
        self.earlier = earlier[-limits.KEPT_GAMES :]
        wins = Score.of([*earlier, game]).wins
        self.lineup = Lineup()
        for seat, player in enumerate(game.start.players):
            bot = game.bots[seat]
            occupant: Occupant = Keyboard()
            if occupants:
                occupant = occupants[seat]
            elif player.bot and bot:
                occupant = BotPlayer(bot)
            chair = self.add_chair(player, occupant)
            chair.wins = wins[seat] - (seat in game.winners)
            chair.head_start = head_starts_in(game.start)[seat]
            if isinstance(occupant, BotPlayer):
                chair.player = Player(occupant.style, occupant.style)
            else:
                chair.player = replace(player, bot=None)
                chair.stand_in = bot
        self.playing = self.lineup.chairs.copy()
        self._open(table)
        if self.ending:
            self.ending.skip()

    def play_rival(self, style: str) -> None:
        people = [chair.player for chair in self.chairs if chair.occupant == Keyboard()]
        self.chosen_rival = style
        is_after_tutorial = self.table and self.table.is_tutorial
        rules = self.terms.rules.with_size_of(Rules()) if is_after_tutorial else Rules()
        self.resume(self._factory.new(rules, [*people, Player(style, style)]))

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

    def notify(self) -> None:
        """After any change."""
        table = self.table
        if table and table.game.finished and not self.ending:
            self.ending = RoomEnding(acts(table.game), self._offer_head_start(table.game))
        moment = self._moment_now()
        if moment != self._moment:
            self._moment = moment
            self.since = self.clock()
            self.has_skipped_rest = False
            self.hint = None
            self.raised_doubts = ()
        for listener in [*self.listeners, *(client.listener for client in self.clients)]:
            listener()

    def close_for_good(self) -> None:
        """On purpose. After any other close, its evening can be resumed between games too."""
        self.is_evening_over = True
        self.close()

    def quit(self) -> None:
        """As with Ctrl+C. A game can be resumed, but a lobby is given up."""
        self.is_evening_over |= not self.table
        self.close()

    def close(self) -> None:
        self.is_closed = True
        if self.table:
            self.table.close()
        for client in list(self.clients):
            self.disconnect(client, says.CLOSED)
        self.notify()

    def _offer_head_start(self, game: Game) -> Chair | None:
        """To each person once at most. Only a host can give one."""
        if not self.has_host or self.is_in_a_match or game.start.practice or self.is_expedition:
            return None
        for seat, chair in enumerate(self.playing):
            is_eligible = not (chair.player.bot or chair.head_start or chair.was_offered_head_start)
            if is_eligible and is_outplayed(self.finished_games, seat):
                chair.was_offered_head_start = True
                return chair
        return None

    def _moment_now(self) -> object:
        """It changes whenever the table begins to wait for something else."""
        table = self.table
        if not table:
            return None
        act = self.ending.at if self.ending else None
        return table.id, len(table.game.turns), table.game.state.phase, bool(table.save_error), act

    def _open(self, table: Table) -> None:
        self.table = table
        self.ending = None
        self.missions = Missions()
        self.wants_guesses = True
        self.notify()


def room_around(table: Table, factory: TableFactory) -> Room:
    """For a game at this keyboard alone."""
    room = Room(factory, Terms(table.game.rules))
    room.resume(table)
    return room
