"""A claim and an answer, as questions."""

from ciaotui.plain.console import private, say
from ciaotui.plain.desk import Desk, MovedOn
from ciaotui.plain.progress import progress_bar
from ciaotui.rules.options import NUMBERS, X
from ciaotui.session import commands as c
from ciaotui.session.snapshot import Play, Snapshot
from ciaotui.session.telling import bots_say, time_limit
from ciaotui.study.tutorial import step_at
from ciaotui.words.lines import line
from ciaotui.words.turns import Wording, a_face, if_true, offer


class Asker:
    def __init__(self, desk: Desk, snapshot: Snapshot, play: Play, *, guided: bool) -> None:
        self._desk = desk
        self._snapshot = snapshot
        self._play = play
        self._board = play.view.board
        self._words = Wording(snapshot.players)
        self._lesson = step_at(play.view) if guided else None

    async def _ask(self, seat: int, question: str, choices: dict[str, str]) -> str:
        """With the board and a hint on offer."""
        extras = {"s": "s shows the board."}
        offered = "s: the board"
        if self._play.may_ask_for_hint:
            extras["h"] = "h gives a hint."
            offered += ", h: a hint"
        asked = line(self._words.name(seat), f"{question} ({offered}, ?: help):")
        while (key := await self._desk.ask(asked, choices | extras)) in extras:
            if key == "h":
                self._hint(seat)
                continue
            for other in self._board.seats:
                say(self._words.position(self._board, other))
        return key

    def _hint(self, seat: int) -> None:
        from ciaotui.review.coach import dilemma_in
        from ciaotui.solver.oracle import oracle_for
        from ciaotui.words.advice import hint

        play = self._play
        if not self._desk.send(c.Hint(play.game, play.turn, seat)):
            raise MovedOn
        with progress_bar("Solving") as progress:
            oracle_for(self._board.rules, len(self._board.pawns), progress)
        dilemma, exact = dilemma_in(play.view._replace(seat=seat, roll=play.roll))
        say(hint(dilemma, is_exact=exact))

    def _is_taught(self, choice: object) -> bool:
        if self._lesson and choice != self._lesson.choice(self._play.view):
            say(self._lesson.nudge(self._play.view))
            return False
        return True

    async def claim(self) -> None:
        play = self._play
        seat = self._board.mover
        assert play.roll
        if self._snapshot.is_shared:
            hand_over = line("Pass to ", self._words.name(seat), ". Type 0 to see your roll:")
            await self._desk.ask(
                hand_over, {"0": "0 shows the roll. Everyone else must look away."}
            )
        choices = {str(n): f"{n}: {offer(self._board, n)}" for n in NUMBERS}
        choices["r"] = "r shows your roll again."
        question = ", say 1 to 4"
        if self._lesson:
            question = f", say {self._lesson.claim}"
        elif self._board.rules.admit_x:
            choices |= dict.fromkeys("x0", "x shows a real X, and your pawn falls.")
            question += ", or x to show an X"
        rolled = f"You rolled {a_face(play.roll)}."
        with private(erase_after=self._snapshot.is_shared):
            say(self._words.position(self._board, seat), " ", rolled)
            if self._lesson:
                say(self._lesson.text)
            while True:
                key = await self._ask(seat, question, choices)
                if key == "r":
                    say(rolled)
                    continue
                claim = c.Claim(play.game, play.turn, seat, X if key in "x0" else int(key))
                if self._is_taught(claim.claim) and self._desk.send(claim):
                    return

    async def answer(self) -> None:
        play = self._play
        board = self._board
        words = self._words
        claim = play.view.claim
        assert claim
        remark = bots_say(self._snapshot).get(board.mover)
        aside = f' "{remark}"' if remark else ""
        say(
            words.claim(board.mover, claim),
            aside,
            " If believed, ",
            words.if_believed(board, claim),
        )
        if self._lesson:
            say(self._lesson.text)
        if limit := time_limit(self._snapshot):
            say(limit)
        answers: dict[int, c.Reply] = {}
        for seat in play.asked:
            risk = "".join(span.text for span in words.if_lie(board, claim, seat))
            choices = {"b": "b believes it.", "d": f"d doubts it. {risk} {if_true(board, seat)}"}
            while seat not in answers or not self._is_taught(answers[seat]):
                key = await self._ask(seat, ", b to believe or d to doubt", choices)
                answers[seat] = "doubt" if key == "d" else "believe"
        for seat, answer in answers.items():
            self._desk.send(c.Answer(play.game, play.turn, seat, answer))

    async def guess(self) -> None:
        play = self._play
        assert play.view.claim
        told = self._words.claim(self._board.mover, play.view.claim)
        choices = {"t": "t guesses that it is the truth.", "l": "l guesses that it is a lie."}
        key = await self._desk.ask(
            line(told, " You are out. Guess t for truth or l for lie:"), choices
        )
        guess = c.Guess(
            play.game, play.turn, self._snapshot.mine[0], "lie" if key == "l" else "truth"
        )
        self._desk.send(guess)
