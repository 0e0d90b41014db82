"""What players call the table: its people and its games, from the lobby through every rematch.

Every game is played in a room, hosted or not. Its parts differ in how long they live, and each is
changed by its own methods alone. A room has no timers of its own: see `scheduler`.
"""

import time
from collections.abc import Callable, Sequence

from ciaotui.auditing.head_start import is_outplayed
from ciaotui.base.language import Phrase
from ciaotui.coach.histories import Histories, people_in
from ciaotui.rules.game import Game
from ciaotui.rules.head_start import most_rungs
from ciaotui.rules.match import Score
from ciaotui.rules.players import Player
from ciaotui.table import limits
from ciaotui.table import words as says
from ciaotui.table.chairs import STAND_IN, BotPlayer, Chair, Client, Keyboard, Notice, Occupant
from ciaotui.table.connection import Listener
from ciaotui.table.current_game import CurrentGame
from ciaotui.table.ending import RoomEnding
from ciaotui.table.game.factory import GameFactory
from ciaotui.table.game.live import LiveGame
from ciaotui.table.guests.hosting import Hosting
from ciaotui.table.seating import Seating
from ciaotui.table.series import Series, Terms
from ciaotui.table.wait import Wait


class Room:
    def __init__(
        self,
        factory: GameFactory,
        terms: Terms,
        players: Sequence[Player] = (),
        *,
        hosting: Hosting | None = None,
        pace: float = 1,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """People among `players` sit at the keyboard."""
        self.seating = Seating(clock, waits_for_absent=bool(hosting and hosting.in_a_club))
        self.series = Series(factory, terms)
        self.current: CurrentGame | None = None
        self.wait = Wait(None, clock())
        self.hosting = hosting
        self.pace = pace
        self.chatter = True
        self.clock = clock
        self.news: Notice | None = None
        self.known_player: Callable[[str], Player] = Player
        """Gives someone at the keyboard the look that they last picked."""
        self.is_closed = False
        self.is_unsaved = False
        """Whether its club has failed to store it. It stands still until that has worked."""
        self.wants_guests = False
        self.listeners: list[Listener] = []
        """Those who hear of a change before any screen does."""
        for player in players:
            self.seating.add_chair(player, BotPlayer(player.bot) if player.bot else Keyboard())

    @property
    def live(self) -> LiveGame | None:
        return self.current.live if self.current else None

    @property
    def ending(self) -> RoomEnding | None:
        return self.current.ending if self.current else None

    @property
    def terms(self) -> Terms:
        return self.series.terms

    @property
    def players(self) -> tuple[Player, ...]:
        return self.live.game.start.players if self.live else self.seating.lineup.players

    @property
    def has_keyboard(self) -> bool:
        return not self.hosting or self.hosting.has_keyboard

    @property
    def in_a_club(self) -> bool:
        return self.hosting is not None and self.hosting.in_a_club

    @property
    def has_host(self) -> bool:
        """Without one, the room starts its games by itself."""
        return self.has_keyboard or any(chair.is_host for chair in self.seating.everyone)

    @property
    def is_over(self) -> bool:
        return self.live is not None and self.live.game.finished

    @property
    def is_between_games(self) -> bool:
        return not self.live or self.is_over

    @property
    def is_in_a_match(self) -> bool:
        """Whether a match is under way, which keeps its players and its rules to the end."""
        return self.live is not None and self.score.goes_on

    @property
    def has_free_seat(self) -> bool:
        return not self.is_in_a_match and len(self.seating.lineup.chairs) < self.terms.seats

    @property
    def waits_for_guess(self) -> bool:
        """Whether bots wait for a lone player's guess. Without pauses, there is no time for one."""
        current = self.current
        seats = self.seating.seats_of(Keyboard())
        if not current or self.pace or self.hosting or not current.wants_guesses or len(seats) != 1:
            return False
        return current.live.may_guess(seats[0]) and bool(current.live.game.board.doubters())

    @property
    def histories(self) -> Histories:
        assert self.live
        game = self.live.game
        people = people_in(game) if self.live.mode.is_coached else []
        local_seats = self.seating.seats_of(Keyboard())
        factory = self.series.factory
        earlier = self.series.earlier
        missions = self.series.guests_missions
        return Histories(
            game, people, earlier, local_seats, factory.folder, factory.aliases, missions
        )

    @property
    def coached_in_private(self) -> list[int]:
        """The seats that are told of their tells unasked, as nobody else sees their screen."""
        chairs = self.seating.chairs
        return [s for s in self.histories.seats if not self.seating.is_shared(chairs[s].occupant)]

    @property
    def score(self) -> Score:
        assert self.live
        winners = self.live.game.winners
        wins = [chair.wins + (seat in winners) for seat, chair in enumerate(self.seating.playing)]
        return Score(tuple(wins), self.series.first_to, self.series.game_number)

    @property
    def finished_games(self) -> list[Game]:
        """The last few games that were finished here, in order."""
        latest = [self.live.game] if self.live and self.is_over else []
        return [*self.series.earlier, *latest][-limits.KEPT_GAMES :]

    @property
    def next_first_mover(self) -> int:
        """The first move goes round while the company stays the same."""
        if not self.live or not self.seating.is_same_company:
            return 0
        return (self.live.game.start.first + 1) % len(self.players)

    @property
    def where_saved(self) -> str | None:
        return says.where_saved(self.live.save.kept_in) if self.live else None

    def is_host(self, occupant: Occupant) -> bool:
        """The keyboard is the host too, whether it has a chair or not."""
        chairs = self.seating.chairs_of(occupant)
        return occupant == Keyboard() or any(chair.is_host for chair in chairs)

    def head_start_of(self, chair: Chair) -> int:
        return min(chair.head_start, most_rungs(self.terms.rules))

    def wins_of(self, chair: Chair) -> int:
        playing = self.seating.playing
        return self.score.wins[playing.index(chair)] if chair in playing else chair.wins

    def is_in_play(self, chair: Chair) -> bool:
        return chair in self.seating.playing and not self.is_over

    def name_now(self, chair: Chair) -> str:
        """A new name counts once the running game is over."""
        if self.is_in_play(chair):
            return self.players[self.seating.playing.index(chair)].name
        return chair.player.name

    def connect(self, client: Client) -> None:
        if self.seating.is_deserted:
            self.wait.restart(self.clock())  # Nobody was kept waiting.
        self.seating.connect(client)

    def hand_to(self, chair: Chair, client: Client) -> None:
        self.seating.hand_to(chair, client)
        self.announce(says.seat_moved(self.name_now(chair)))

    def remove(self, chair: Chair, farewell: Phrase = says.REMOVED) -> None:
        """A bot, with no wins, plays out their game or match."""
        if self.is_in_play(chair) or (self.is_in_a_match and chair in self.seating.playing):
            self.seating.seat_bot(chair, STAND_IN, stays=self.is_in_a_match)
        self.seating.remove(chair, farewell)

    def start(self) -> None:
        """Starts the first game, or the next."""
        seating = self.seating
        players = seating.lineup.players
        head_starts = list(map(self.head_start_of, seating.lineup.chairs))
        if self.live:
            score = self.score
            live = self.series.next_game(
                self.live,
                score,
                players,
                head_starts,
                first=self.next_first_mover,
                is_same_company=seating.is_same_company,
            )
            seating.carry_on(score.wins, begins_anew=self.series.begins_anew(score))
        else:
            live = self.series.first_game(players, head_starts)
        seating.begin_game(has_keyboard=self.has_keyboard)
        self.current = CurrentGame(live)
        self.notify()

    def resume(self, live: LiveGame, occupants: Sequence[Occupant] = ()) -> None:
        """Goes on with a game. Unless told otherwise, its people are at the keyboard."""
        game = live.game
        seats = zip(game.start.players, game.bots, strict=True)
        here = [BotPlayer(bot) if player.bot and bot else Keyboard() for player, bot in seats]
        self.seating.seat_as_logged(game, occupants or here, self.series.take_up(live))
        self.current = CurrentGame(live)
        self.notify()
        if self.ending:
            self.ending.skip()

    def end_match(self) -> None:
        """Nobody wins it. A table without a host goes on to another."""
        self.series.end_match(begins_another=not self.has_host)

    def go_on_with_ending(self) -> None:
        """A claim that nobody here can guess at is turned over at once."""
        assert self.ending
        self.ending.go_on()
        if self.ending.act.kind == "guess" and not self.ending.yet_to_guess(self.seating):
            self.ending.go_on()

    def set_pace(self, pace: float, *, chatter: bool) -> None:
        self.pace = pace
        self.chatter = chatter

    def announce(self, news: Phrase | None) -> None:
        self.news = Notice(news, self.clock() + limits.NEWS_SECONDS) if news else None

    def notify(self) -> None:
        """Tells everyone to look again. Call it after any change."""
        if self.current and self.is_over and not self.ending:
            self.current.begin_ending(self._offer_head_start())
        moment = self.current and self.current.moment
        if moment != self.wait.moment:
            self.wait = Wait(moment, self.clock())
        for listener in [*self.listeners, *(client.listener for client in self.seating.clients)]:
            listener()

    def close(self, *, for_good: bool = False) -> None:
        """Unless it is `for_good`, a hosted table can be resumed in its lobby or between games."""
        if for_good and self.hosting:
            self.hosting.end_evening()
        self.is_closed = True
        if self.live:
            self.live.close()
        for client in list(self.seating.clients):
            self.seating.disconnect(client, says.CLOSED)
        self.notify()

    def close_to_reopen_for_guests(self) -> None:
        self.wants_guests = True
        self.close()

    def _offer_head_start(self) -> Chair | None:
        """Finds someone whom a person outplays, and who has had no offer yet.

        Only a host can give one. Against a bot, the way to a fair game is a weaker bot.
        """
        assert self.live
        is_usual = self.live.mode.is_coached and not self.live.game.start.practice
        has_a_person_won = any(not self.players[seat].bot for seat in self.live.game.winners)
        if not self.has_host or self.is_in_a_match or not is_usual or not has_a_person_won:
            return None
        for seat, chair in enumerate(self.seating.playing):
            if is_outplayed(self.finished_games, seat) and chair.offer_head_start():
                return chair
        return None


def room_around(live: LiveGame, factory: GameFactory) -> Room:
    """A room for a game at this keyboard alone."""
    room = Room(factory, Terms(live.game.rules))
    room.resume(live)
    return room
