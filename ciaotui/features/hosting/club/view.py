"""What the club adds to one member's snapshot, and to the prompts of their table."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ciaotui.base.language import Phrase, tr
from ciaotui.base.lines import Line, line
from ciaotui.features.hosting.club import commands as cc
from ciaotui.features.hosting.club import words as says
from ciaotui.features.hosting.club.front_page import (
    Listing,
    asking_for_a_name,
    asking_to_switch,
    front_page,
    nudge,
    personal_link,
)
from ciaotui.features.hosting.club.store import Member
from ciaotui.rules.game import Game
from ciaotui.table import commands as c
from ciaotui.table.prompts.dialogs import closed
from ciaotui.table.prompts.prompt import (
    Choice,
    Confirmation,
    Kind,
    Medium,
    Prompt,
    Role,
    ScreenState,
)
from ciaotui.table.snapshot import Play, Snapshot
from ciaotui.wording import Wording

_MOST_RETOLD = 5


def first_missed_turn(game: Game, seat: int) -> int:
    """The last turn that they had a say in themselves. They may have left before its result."""
    for turn in reversed(game.turns):
        if not turn.bots[seat] and (seat == turn.seat or seat in turn.before.doubters()):
            return turn.number
    return 1


def _next_to_nudge(snapshot: Snapshot) -> str | None:
    """The farthest doubter first. The nearest moves next, and can then do both in one visit."""
    play = snapshot.play
    if snapshot.timer or not snapshot.my_next_seats or not play or play.asked:
        return None
    awaited = [snapshot.seats[seat] for seat in play.waiting_for]
    if play.ending and any(seat.wants_rematch for seat in snapshot.my_next_seats):
        awaited = list(snapshot.late)
    return next((seat.player.name for seat in reversed(awaited) if seat.is_away), None)


def _in_the_lobby(prompt: Prompt, snapshot: Snapshot, screen: ScreenState) -> Prompt:
    if not snapshot.host and screen.medium is Medium.PHONE:
        return replace(prompt, lines=[*prompt.lines, line(says.KEEP_YOUR_LINK, style="dim")])
    has_company = any(seat.kind == "guest" and not seat.is_mine for seat in snapshot.lineup)
    if not snapshot.host or has_company:
        return prompt
    # A table that nobody sits at is dropped, with its invitation.
    closing = Choice("close", tr("Close the table"), [c.GiveUpSeat(), c.Leave()])
    return replace(prompt, choices=[*prompt.choices, closing])


@dataclass(frozen=True)
class MemberView:
    member: Member | None
    now: float
    turns_waiting: int = 0
    listing: Listing = field(default_factory=Listing)
    news: Phrase | None = None
    offered_name: str | None = None
    """Whose personal link this browser has just opened, if not its own."""
    table: int | None = None
    first_missed_turn: int | None = None
    """For as long as the turn lasts that they came back to."""
    long_gone: Sequence[int] = ()
    """The chairs that a bot may be asked to play."""

    @property
    def name(self) -> str | None:
        return self.member.name if self.member else None

    def front_page(self, snapshot: Snapshot, screen: ScreenState) -> Prompt:
        if not self.member:
            return asking_for_a_name()
        if self.offered_name:
            return asking_to_switch(self.member.name, self.offered_name, screen)
        return front_page(self.member, self.listing, self.news, self.now, snapshot, screen)

    def amend(self, prompt: Prompt, snapshot: Snapshot, screen: ScreenState) -> Prompt:
        assert self.table is not None
        if not snapshot.play:
            return _in_the_lobby(prompt, snapshot, screen)
        if prompt.kind not in (Kind.TURN, Kind.CLOSE):
            return prompt
        more = self._replacing(snapshot)
        if name := _next_to_nudge(snapshot):
            more.insert(0, replace(nudge(snapshot, screen, self.table, name), keys=("n",)))
        more = [replace(each, role=Role.SIDE, button_style="main") for each in more]
        return replace(
            prompt, choices=[*more, *prompt.choices], recap=self._recap(snapshot, snapshot.play)
        )

    def _recap(self, snapshot: Snapshot, play: Play) -> list[Line]:
        if not self.first_missed_turn:
            return []
        missed = play.view.history[self.first_missed_turn - 1 :]
        most = 1 if play.ending else _MOST_RETOLD
        words = Wording(snapshot.players)
        told = [line(words.turn(turn), style="dim") for turn in missed[-most:]]
        return [line("…", style="dim"), *told] if len(missed) > _MOST_RETOLD else told

    def _replacing(self, snapshot: Snapshot) -> list[Choice]:
        """One at a time."""
        gone = next((seat for seat in snapshot.seats if seat.chair in self.long_gone), None)
        if not gone or not snapshot.mine:
            return []
        name = gone.player.name
        label = tr("Let a bot play for {name}", name=name)
        question = tr(
            "{name} has been gone for a week, and has the seat back on return.", name=name
        )
        asked = Confirmation(question, tr("Let it play"), tr("Wait"), label)
        return [
            Choice(
                f"replace {gone.chair}",
                label,
                [cc.ReplaceByBot(gone.chair)],
                ("r",),
                confirmation=asked,
                valid_on_next_prompt=True,
            )
        ]

    def menu(self, snapshot: Snapshot, screen: ScreenState) -> list[Choice]:
        if not snapshot.mine or snapshot.is_between_games:
            return [personal_link(screen)]
        label = tr("Leave this game to a bot")
        question = tr("It plays for you until you open this game again.")
        asked = Confirmation(question, tr("Let it play"), tr("Cancel"), label)
        return [
            Choice("to a bot", label, [closed(screen), cc.LeaveToBot()], confirmation=asked),
            personal_link(screen),
        ]
