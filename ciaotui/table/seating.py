"""Who sits where, in this game and the next, and which screens are open. It lasts all evening."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from ciaotui.base.language import Phrase
from ciaotui.rules.game import Game
from ciaotui.rules.head_start import head_starts_in
from ciaotui.rules.players import Player, name_key
from ciaotui.table import words as says
from ciaotui.table.chairs import STAND_IN, BotPlayer, Chair, Client, Guest, Keyboard, Occupant
from ciaotui.table.guests.codes import digest, new_code
from ciaotui.table.lineup import Lineup


class Seating:
    def __init__(self, clock: Callable[[], float], *, waits_for_absent: bool = False) -> None:
        """If it `waits_for_absent`, someone who is away keeps their vote and their place."""
        self.lineup = Lineup()
        self.playing: list[Chair] = []
        """The chairs of the game on the table, in seat order."""
        self.clients: list[Client] = []
        self.promised_head_starts: dict[str, int] = {}
        """Rungs for guests who are yet to come, by `name_key`."""
        self.has_phones = False
        self._clock = clock
        self._waits_for_absent = waits_for_absent

    @property
    def chairs(self) -> list[Chair]:
        """The game's chairs in seat order, or the lineup's before the first game."""
        return self.playing or self.lineup.chairs

    @property
    def everyone(self) -> list[Chair]:
        """Every chair: in this game, in the next, in the queue, or sitting out."""
        lineup = self.lineup
        return list(dict.fromkeys([*lineup.chairs, *lineup.queue, *lineup.resting, *self.playing]))

    @property
    def is_same_company(self) -> bool:
        return self.lineup.chairs == self.playing

    @property
    def is_deserted(self) -> bool:
        """Whether every guest is gone. The game then waits, as nobody wants to miss it."""
        return not self.clients and any(isinstance(each.occupant, Guest) for each in self.chairs)

    @property
    def has_guests(self) -> bool:
        """Whether any guest plays or watches, or is away from their seat."""
        sitters: list[Chair | Client] = [*self.chairs, *self.clients]
        return any(isinstance(each.occupant, Guest) for each in sitters)

    @property
    def late(self) -> list[Chair]:
        """Whom the next game waits for. Someone who is away may only be reading the replay."""
        people = self.lineup.people
        return [chair for chair in people if self._is_given_up(chair) or not chair.wants_rematch]

    @property
    def watchers(self) -> list[Client]:
        guests = [client for client in self.clients if isinstance(client.occupant, Guest)]
        return [client for client in guests if not self.chairs_of(client.occupant)]

    @property
    def next_in_queue(self) -> Chair | None:
        """Someone who is away keeps their place, but holds nobody up."""
        return next((chair for chair in self.lineup.queue if not self._is_given_up(chair)), None)

    def chair(self, chair_id: int) -> Chair | None:
        return next((chair for chair in self.everyone if chair.id == chair_id), None)

    def chairs_of(self, occupant: Occupant) -> list[Chair]:
        return [chair for chair in self.everyone if chair.occupant == occupant]

    def seats_of(self, occupant: Occupant) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.occupant == occupant]

    def clients_at(self, chair: Chair) -> list[Client]:
        return [client for client in self.clients if client.occupant == chair.occupant]

    def is_shared(self, occupant: Occupant) -> bool:
        """Whether others can see this occupant's screen."""
        return occupant == Keyboard() and (self.has_phones or len(self.seats_of(occupant)) > 1)

    def is_away(self, chair: Chair) -> bool:
        return not isinstance(chair.occupant, BotPlayer) and not self.clients_at(chair)

    def _is_given_up(self, chair: Chair) -> bool:
        return self.is_away(chair) and not self._waits_for_absent

    def add_chair(self, player: Player, occupant: Occupant) -> Chair:
        chair = self.lineup.new_chair(player, occupant)
        self.lineup.seat(chair)
        self.set_player(chair, player)
        return chair

    def set_player(self, chair: Chair, player: Player) -> None:
        """Says who sits here in the next game, and gives them any head start that was promised."""
        chair.player = player
        chair.head_start = self.promised_head_starts.pop(name_key(player.name), chair.head_start)

    def promise(self, head_starts: Mapping[str, int]) -> None:
        self.promised_head_starts = dict(head_starts)

    def note_phones(self) -> None:
        self.has_phones = True

    def connect(self, client: Client) -> None:
        """A guest's second screen ends their first, and their seat is never empty in between."""
        earlier = [each for each in self.clients if each.occupant == client.occupant]
        self.clients.append(client)
        for each in earlier:
            self.disconnect(each, says.MOVED)
        if isinstance(client.occupant, Guest):
            self.give_seats_back(client)

    def disconnect(self, client: Client, farewell: Phrase) -> None:
        if client not in self.clients:
            return
        self.clients.remove(client)
        client.farewell = farewell
        client.seat_request = None
        for chair in self.chairs_of(client.occupant):
            chair.last_seen = self._clock()
        client.listener()

    def give_seats_back(self, client: Client) -> None:
        """The seats of this guest are theirs to play, and nobody else can ask for them."""
        client.seat_request = None
        for chair in self.chairs_of(client.occupant):
            self.end_stand_in(chair)
            chair.came_back_at = self._clock()
            self.drop_seat_requests(chair)
            self.has_phones |= client.on_phone

    def end_stand_in(self, chair: Chair) -> None:
        chair.stand_in = None
        chair.last_seen = self._clock()

    def hand_to(self, chair: Chair, client: Client, code: str | None = None) -> None:
        """Moves a chair to this screen. Its old code ends, unless the screen has that `code`."""
        if isinstance(chair.occupant, Guest):
            for each in self.clients_at(chair):
                self.disconnect(each, says.MOVED)
        if code:
            client.occupant = Guest(digest(code))
            client.code = code
        else:
            self._make_way(client)
            chair.former_occupant = chair.occupant
            chair.occupant = client.occupant
        self.give_seats_back(client)

    def _make_way(self, client: Client) -> None:
        """Whoever else used this screen sits out, and can ask for their seat in turn."""
        for chair in self.chairs_of(client.occupant):
            chair.occupant = Guest(digest(new_code()))
            self.lineup.rest(chair)

    def drop_seat_requests(self, chair: Chair) -> None:
        for client in self.clients:
            if client.seat_request and client.seat_request.chair is chair:
                client.seat_request = None

    def remove(self, chair: Chair, farewell: Phrase) -> None:
        """Takes someone from the table. Their personal code stops working."""
        if isinstance(chair.occupant, Guest):
            for client in self.clients_at(chair):
                self.disconnect(client, farewell)
            chair.occupant = Guest(digest(new_code()))
        chair.is_removed = True
        self.drop_seat_requests(chair)
        self.lineup.drop(chair)
        self.pass_host_on(chair)

    def pass_host_on(self, chair: Chair) -> None:
        """For a chair that plays no more."""
        if chair.is_host and self.lineup.people:
            chair.is_host = False
            self.lineup.people[0].is_host = True

    def seat_bot(self, chair: Chair, style: str, *, stays: bool = True) -> None:
        """Puts a bot in a chair's place in this game, and in the next too if it `stays`."""
        bot = self.lineup.new_bot(style)
        self.playing[self.playing.index(chair)] = bot
        if stays:
            self.lineup.replace(chair, bot)

    def leave_score_behind(self, chair: Chair) -> None:
        """Clears the wins of a bot that changes its style, as it is then another player."""
        if chair in self.playing:
            played = self.lineup.new_chair(chair.player, chair.occupant)
            played.wins = chair.wins
            self.playing[self.playing.index(chair)] = played
        chair.wins = 0

    def carry_on(self, wins: Sequence[int], *, begins_anew: bool) -> None:
        """Credits the wins of the game that is over, or else clears everyone's."""
        for chair, count in zip(self.playing, wins, strict=True):
            chair.wins = count
        for chair in self.everyone if begins_anew else ():
            chair.wins = 0

    def begin_game(self, *, has_keyboard: bool) -> None:
        """Seats the lineup. In a rematch, whoever is not waited for has a stand-in."""
        is_rematch = bool(self.playing)
        self.playing = self.lineup.chairs.copy()
        for chair in self.playing:
            if not self.is_away(chair) or not has_keyboard:
                self.drop_seat_requests(chair)
            for client in self.clients_at(chair):
                client.seat_request = None
            if self._waits_for_absent:
                chair.begin_game(chair.stand_in)
            else:
                chair.begin_game(STAND_IN if is_rematch and self.is_away(chair) else None)

    def seat_as_logged(self, game: Game, occupants: Sequence[Occupant], wins: list[int]) -> None:
        self.lineup = Lineup()
        for seat, (player, occupant) in enumerate(zip(game.start.players, occupants, strict=True)):
            if isinstance(occupant, BotPlayer):
                chair = self.add_chair(Player(occupant.style, occupant.style), occupant)
            else:
                chair = self.add_chair(replace(player, bot=None), occupant)
                chair.stand_in = game.bots[seat]
            chair.wins = wins[seat]
            chair.head_start = head_starts_in(game.start)[seat]
        self.playing = self.lineup.chairs.copy()
