"""The panel under the board, for each moment. These only draw."""

from dataclasses import dataclass

from rich.cells import cell_len

from ciaotui.rules.board import Board
from ciaotui.rules.options import NUMBERS, Face, X
from ciaotui.session.snapshot import Play, Snapshot
from ciaotui.session.telling import company, time_limit, waiting
from ciaotui.tui.art.boxes import Area, blank, box, button, inside, middled, progress, wrapped
from ciaotui.tui.art.die import LARGE_WIDTH, beside_die
from ciaotui.tui.art.portraits import WIDTH, portrait
from ciaotui.tui.table.animation import Shot
from ciaotui.tui.table.moment import Moment
from ciaotui.words import room as says
from ciaotui.words.lines import Line, Part, Span, beside, fit, line, wrap
from ciaotui.words.rivals import RIVALS
from ciaotui.words.turns import ASK_AGAIN, Wording, a_face, if_true, offer, stakes

_ROOM_FOR_A_PICTURE = 66


def claim_buttons(board: Board) -> list[Line]:
    return [button(str(n), offer(board, n), f"claim({n})") for n in NUMBERS]


def admit_button() -> Line:
    return button("x", "Show a real X, and fall.", "ask_to_admit")


def admit_question() -> list[Line]:
    return [
        line(ASK_AGAIN, style="bold"),
        [],
        line(button("enter", "Yes, show it.", "admit"), "   ", button("esc", "No.", "keep")),
    ]


def beside_portrait(style: str | None, text: list[Line], area: Area) -> list[Line]:
    room = area.width - WIDTH - 2
    return beside(
        (middled(portrait(style, flat=area.flat), area.height), WIDTH + 2),
        (middled(wrapped(text, room), area.height), room),
    )


def film_prompt(shot: Shot, number: int, area: Area) -> list[Line]:
    text = [*shot.text, *blank(4)][:4]
    return box(beside_die(shot.face, text, inside(area)), area, f"Turn {number}")


@dataclass(frozen=True)
class Prompt:
    moment: Moment
    snapshot: Snapshot
    play: Play
    words: Wording
    doubting: frozenset[int] = frozenset()
    is_admitting: bool = False

    @property
    def _board(self) -> Board:
        return self.play.view.board

    @property
    def _mover(self) -> Span:
        return self.words.name(self._board.mover)

    def paint(self, area: Area) -> list[Line]:
        painters = {
            Moment.WAITING: self._waiting,
            Moment.OWN_ROLL: self._own_roll,
            Moment.HAND_OVER: self._hand_over,
            Moment.OWN_ANSWER: self._own_answer,
            Moment.SHARED_ANSWER: self._shared_answer,
            Moment.GUESS: self._guess,
            Moment.STOOD_IN: self._stood_in,
            Moment.UNSAVED: self._unsaved,
            Moment.LACKS_BOT: self._lacks_bot,
        }
        return painters[self.moment](area)

    def _framed(
        self, area: Area, title: Part, text: list[Line], style: str, face: Face | None = None
    ) -> list[Line]:
        room = inside(area)
        rival = self.snapshot.players[self._board.mover].bot
        if rival in RIVALS and not face and room.width >= 76:
            rows = beside_portrait(rival, text, room)
        elif room.width < _ROOM_FOR_A_PICTURE and not face:
            rows = middled(wrapped(text, room.width), room.height)
        else:
            rows = beside_die(face, text, room)
        foot = time_limit(self.snapshot) if self.play.asked else ""
        return box(rows, area, title, foot, style=style)

    def _unfilmed(self) -> list[Line]:
        """With animations off, the last reveal stays in sight until the next claim."""
        view = self.play.view
        if self.snapshot.pace or view.claim or not view.history or not view.history[-1].shown:
            return []
        return [self.words.turn(view.history[-1])]

    def _waiting(self, area: Area) -> list[Line]:
        text = [*self._unfilmed(), *waiting(self.play, self.words)]
        if self.play.guess:
            text.append(line(f"Your guess: {self.play.guess}. It is scored at the end."))
        if self.play.is_paused:
            text = [line(says.PAUSED)]
        elif self.play.solving is not None:
            text += [line("The bot is working out this game."), progress(self.play.solving)]
        elif self.snapshot.number:
            number = Span(f" {self.snapshot.number} ", "accent chip")
            text.append(line("To have your seat back, tell the host this number: ", number))
        text += company(self.snapshot, self.words)
        return self._framed(area, line(self._mover, "'s turn"), text, "frame")

    def _own_roll(self, area: Area) -> list[Line]:
        roll = self.play.roll
        assert roll
        rows = claim_buttons(self._board)
        if isinstance(roll, int):
            rows[roll - 1] += line("  the truth", style="wrongly_doubted")
        elif self._board.rules.admit_x and roll == X:
            rows.append(admit_button())
        title = line(self._mover, f", you rolled {a_face(roll)}. What do you say?")
        text = admit_question() if self.is_admitting else rows
        return self._framed(area, title, text, self._mover.style, roll)

    def _hand_over(self, area: Area) -> list[Line]:
        text = [
            *self._unfilmed(),
            line("Pass to ", self._mover, ". Everyone else: look away!", style="bold"),
            [],
            button("enter", "Take the cup.", "take_cup"),
        ]
        return self._framed(area, line(self._mover, "'s turn"), text, self._mover.style)

    def _own_answer(self, area: Area) -> list[Line]:
        claim = self.play.view.claim
        [seat] = self.play.asked
        assert claim
        words = self.words
        believe = line(Span("Believe it", "bold"), ", and ", words.if_believed(self._board, claim))
        doubt = "answer('doubt')"
        rows = [
            button("b", believe, "answer('believe')"),
            [],
            button("d", Span("Doubt it.", "bold"), doubt),
            line("    ", words.if_lie(self._board, claim, seat), action=doubt),
            line("    ", if_true(self._board, seat), action=doubt),
        ]
        width, height, _ = inside(area)
        if width >= _ROOM_FOR_A_PICTURE:
            width -= 2 + (LARGE_WIDTH if height >= 8 else WIDTH)
        rows = [part for row in rows for part in wrap(row, width, 4)]
        if len(rows) > height:
            rows.remove([])
        title = line(self._mover, f" says {claim}")
        if self.snapshot.is_shared:
            title += line(". ", words.name(seat), ", do you believe it?")
        return self._framed(area, title, rows, "accent")

    def _shared_answer(self, area: Area) -> list[Line]:
        claim = self.play.view.claim
        assert claim
        words = self.words
        room = inside(area)
        rows = [line("If you all believe it, ", words.if_believed(self._board, claim))]
        if room.height > len(self.play.asked) + 1:
            rows.append([])
        longest = max(cell_len(words.names[seat]) for seat in self.play.asked)
        has_room_for_risks = room.width > 70
        name_room = min(longest, room.width - 69 if has_room_for_risks else 24)
        for seat in self.play.asked:
            stand = Span(" DOUBTS! ", "caught chip") if seat in self.doubting else Span("believes.")
            who = line(Span(f"{seat + 1} ", "key"), words.pawn(seat), " ")
            who += fit(words.name(seat), name_room)
            risk = Span(stakes(self._board, claim, seat) if has_room_for_risks else "", "dim")
            rows.append(line(who, " ", stand, " ", risk, action=f"toggle_doubt({seat})"))
        settles = "Show the die." if self.doubting else "We all believe."
        foot = line(button("enter", settles, "settle"), style="ink")
        title = line(self._mover, f" says {claim}. Does anyone doubt it?")
        return box(middled(rows, room.height), area, title, foot, style="accent")

    def _guess(self, area: Area) -> list[Line]:
        buttons = button("t", "Truth", "guess('truth')"), button("l", "Lie", "guess('lie')")
        text = [
            line("You are out, but there is an award for guessing."),
            [],
            line(buttons[0], "    ", buttons[1]),
        ]
        return self._framed(
            area, line(self._mover, f" says {self.play.view.claim}"), text, "accent"
        )

    def _stood_in(self, area: Area) -> list[Line]:
        text = [*company(self.snapshot, self.words), line("Press any key to play again.")]
        return self._framed(area, "You were away", text, "accent")

    def _unsaved(self, area: Area) -> list[Line]:
        assert self.snapshot.host
        again = button("enter", "Try again.", "retry")
        elsewhere = button("e", "Save elsewhere.", "save_elsewhere")
        room = inside(area)
        rows = wrapped([self.snapshot.host.trouble or ""], room.width)[: room.height - 1]
        foot = "The game waits. Every earlier move is safe."
        return box([*rows, line(again, "   ", elsewhere)], area, "Paused", foot, style="accent")

    def _lacks_bot(self, area: Area) -> list[Line]:
        seat = self.play.lacks_bot
        assert seat is not None
        text = [
            line(says.unknown_bot(self.snapshot.seats[seat].bot)),
            [],
            button("enter", "Choose a bot.", "choose_bot"),
        ]
        return self._framed(area, "Paused", text, "accent")
