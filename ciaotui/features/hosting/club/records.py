"""A room as the club's file keeps it, and back. The moves are in its log alone."""

from typing import Literal

from pydantic import BaseModel

from ciaotui.features.hosting.club.store import GameRecord, SeatRecord, Status, TableRecord
from ciaotui.rules import events as ev
from ciaotui.rules.players import Player
from ciaotui.table.chairs import Chair, Guest, Occupant
from ciaotui.table.game.live import LiveGame
from ciaotui.table.guests import guestlist
from ciaotui.table.guests.evening import evening_of, restore
from ciaotui.table.room import Room

_LARGEST_ID = 2**63
"""A removed chair has a random digest, which is larger than any member's number."""


def occupant_of(member: int) -> Guest:
    """A member's chair goes by their number, so that it outlasts a new personal code."""
    return Guest(f"{member:064x}")


def member_of(occupant: Occupant) -> int | None:
    number = int(occupant.digest, 16) if isinstance(occupant, Guest) else _LARGEST_ID
    return number if number < _LARGEST_ID else None


class Question(BaseModel):
    """What a table waits for, and what has been given so far."""

    game: str | None = None
    turn: int = 0
    phase: str = ""
    asked_at: float
    answers: dict[int, ev.Answer] = {}
    guesses: dict[int, ev.Guess] = {}

    @classmethod
    def at(cls, live: LiveGame | None, before: "Question | None", now: float) -> "Question":
        question = cls(asked_at=now)
        if live:
            question = cls(
                game=live.id,
                turn=len(live.game.turns) + 1,
                phase=live.game.state.phase,
                asked_at=now,
                answers=live.answers,
                guesses=live.guesses,
            )
        if before and before.is_same(question):
            question.asked_at = before.asked_at
        return question

    def is_same(self, other: "Question") -> bool:
        return (self.game, self.turn, self.phase) == (other.game, other.turn, other.phase)

    def restore_answers(self, live: LiveGame) -> None:
        if not self.is_same(Question.at(live, None, 0)):
            return  # They are in the log by now.
        bots = live.game.bots
        live.answers = {seat: each for seat, each in self.answers.items() if not bots[seat]}
        live.guesses = dict(self.guesses)


class TableState(BaseModel):
    invitation: str
    log: str | None
    evening: guestlist.Evening
    timer: int | None
    host: int | None
    votes: list[int]
    """The members who want the next game."""
    seen_at: dict[int, float]
    """When each member last came or went."""
    question: Question


class TableSummary(BaseModel):
    """What a front page says of a table. Everyone at it has seen all of this."""

    stage: Literal["lobby", "playing", "over"]
    players: list[Player]
    waiting_for: list[int]
    since: float
    mover: int = 0
    claim: int | None = None
    across: list[int] = []
    stand_ins: list[int] = []
    winners: list[int] = []


def is_next_game_wanted(room: Room) -> bool:
    """If so, the table counts among its players' open ones."""
    return room.is_in_a_match or any(chair.wants_rematch for chair in room.seating.lineup.chairs)


def _awaited_between_games(room: Room) -> list[Chair]:
    chairs = room.seating.lineup.chairs
    if not room.live:
        return [chair for chair in chairs if chair.is_host and len(chairs) > 1]
    return room.seating.late if is_next_game_wanted(room) else []


def _summary_between_games(room: Room, since: float) -> TableSummary:
    lineup = room.seating.lineup
    return TableSummary(
        stage="over" if room.live else "lobby",
        players=list(lineup.players),
        waiting_for=list(map(lineup.chairs.index, _awaited_between_games(room))),
        since=since,
    )


def _summary_of_game(live: LiveGame, since: float) -> TableSummary:
    game = live.game
    players = game.start.players
    return TableSummary(
        stage="playing",
        players=list(players),
        waiting_for=live.waiting_for(),
        since=since,
        mover=game.board.mover,
        claim=game.state.claim,
        across=list(map(game.board.across, game.board.seats)),
        stand_ins=[seat for seat, bot in enumerate(game.bots) if bot and not players[seat].bot],
        winners=list(game.winners),
    )


def _status(summary: TableSummary, seat: int | None, chair: Chair) -> Status:
    if seat in summary.waiting_for:
        return "turn"
    return "over" if summary.stage == "over" and not chair.wants_rematch else "waiting"


def _seats(room: Room, summary: TableSummary) -> list[SeatRecord]:
    lineup = room.seating.lineup
    listed = room.seating.playing if summary.stage == "playing" else lineup.chairs
    seats = []
    for chair in dict.fromkeys([*listed, *lineup.chairs, *lineup.queue]):
        if (member := member_of(chair.occupant)) is not None:
            seat = listed.index(chair) if chair in listed else None
            seats.append(SeatRecord(member, _status(summary, seat, chair), seat))
    sitting_out = _members([chair for chair in lineup.resting if chair not in listed])
    return [*seats, *(SeatRecord(member, "over", None) for member in sitting_out)]


def _members(chairs: list[Chair]) -> list[int]:
    return [member for chair in chairs if (member := member_of(chair.occupant)) is not None]


def _finished(room: Room, live: LiveGame, log: str, since: float) -> GameRecord:
    members = (member_of(chair.occupant) for chair in room.seating.playing)
    seats = [(member, seat) for seat, member in enumerate(members) if member is not None]
    return GameRecord(live.id, log, _summary_of_game(live, since).model_dump_json(), seats)


def record_of(room: Room, question: Question, seen_at: dict[int, float]) -> TableRecord:
    assert room.hosting
    live = room.live
    log = live.save.path.name if live and live.save.path else None
    chairs = room.seating.everyone
    state = TableState(
        invitation=room.hosting.invitation,
        log=log,
        evening=evening_of(room),
        timer=room.terms.timer,
        host=next(iter(_members([chair for chair in chairs if chair.is_host])), None),
        votes=_members([chair for chair in chairs if chair.wants_rematch]),
        seen_at={member: seen_at[member] for member in _members(chairs) if member in seen_at},
        question=question,
    )
    since = question.asked_at
    if live and not room.is_over:
        summary = _summary_of_game(live, since)
    else:
        summary = _summary_between_games(room, since)
    return TableRecord(
        invitation=room.hosting.invitation,
        state=state.model_dump_json(),
        summary=summary.model_dump_json(),
        seats=_seats(room, summary),
        finished=_finished(room, live, log, since) if live and log and room.is_over else None,
    )


def restore_room(room: Room, state: TableState, live: LiveGame | None) -> None:
    assert room.hosting
    room.hosting.invite_with(state.invitation)
    room.series.agree(timer=state.timer)
    if live:
        by_seat = {chair.seat: chair.occupant for chair in state.evening.chairs}
        kept = [by_seat[seat] for seat in live.game.board.seats]
        room.resume(live, guestlist.occupants(kept, live.game))
        state.question.restore_answers(live)
    restore(room, state.evening, [])
    for chair in room.seating.everyone:
        member = member_of(chair.occupant)
        chair.is_host = member is not None and member == state.host
        chair.wants_rematch = member in state.votes
