"""A live game as lines of text."""

import os
import signal
import sys
from contextlib import suppress

from ciaotui.bots.styles import STYLES
from ciaotui.errors import CiaoError, IllegalMove, SaveError, crash_report
from ciaotui.folders import typed_path
from ciaotui.lines import line
from ciaotui.review.wording import Wording, a_face, rules_in_brief
from ciaotui.rules.events import Answer
from ciaotui.rules.options import X
from ciaotui.table.memory import noticed
from ciaotui.table.place import Place
from ciaotui.table.table import Table
from ciaotui.table.tutorial import AFTERWORD, LESSONS, lesson_at
from ciaotui.ui.plain.lines import ask, is_interactive, read, say

_PRIVACY = (
    "Rolls are private only as far as lines allow: the others must look away, and a screen reader"
    " needs headphones. After each claim the roll is {}."
)
_ERASED = "erased from the screen and the scrollback, but not from a recording"
_SCROLLED = "pushed off the screen, where scrolling back would still find it"


def play(table: Table, *, guided: bool = False) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(EOFError, KeyboardInterrupt):
            _Narrator(table, guided).run()
    except (CiaoError, BrokenPipeError):
        raise
    except Exception as error:
        raise CiaoError(f"{crash_report(error)} {table.whereabouts}") from None
    finally:
        table.close()
    if table.trouble:
        raise SaveError(f"{table.trouble} {table.whereabouts}")
    print(table.whereabouts, file=sys.stderr)


def _can_erase() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM", "dumb") != "dumb"


class _Narrator:
    def __init__(self, table: Table, guided: bool) -> None:
        self.table, self.guided = table, guided
        self.place = Place(table, table.game.board.seats)
        self.words = Wording(self.place.names)

    def run(self) -> None:
        table, place, words = self.table, self.place, self.words
        say(
            "Ciao Ciao: ",
            words.several(place.view().board.seats),
            f"; {rules_in_brief(place.rules)}.",
        )
        say("At any prompt, q stops and keeps the game.")
        if len(place.seats) > 1:
            say(_PRIVACY.format(_ERASED if _can_erase() else _SCROLLED))
        told = len(place.view().history)
        while not (game := place.finished_game()):
            view = place.view()
            if table.trouble:
                self._mend()
            elif unknown := table.unknown_bots():
                self._replace(unknown[0])
            elif not (asked := place.asked()):
                table.step()
            elif view.phase == "claim":
                self._claim(asked[0])
            else:
                self._answer(asked)
            for turn in place.view().history[told:]:
                say(f"Turn {turn.number}. ", words.turn(turn))
                told = turn.number
                if self.guided and told == len(LESSONS):
                    say(AFTERWORD)
        say(words.result(game.board))
        say("Points: ", words.scores(game.board), ".")
        for remark in noticed(game):
            say(remark)
        if fingerprint := game.fingerprint():
            say(f"Fingerprint: {fingerprint}")

    def _mend(self) -> None:
        say(f"{self.table.trouble} The game is paused.")
        typed = read("Press Enter to try again, or type another folder:")
        if typed == "q":
            raise EOFError
        self.table.retry(typed_path(typed) if typed else None)

    def _replace(self, seat: int) -> None:
        styles = {str(number): style for number, style in enumerate(STYLES, 1)}
        offer = ", ".join(map(" ".join, styles.items()))
        say(
            self.words.name(seat), f' is played by "{self.place.bots[seat]}", a style unknown here.'
        )
        self.table.change_seat(seat, styles[ask(f"Who takes over? {offer}:", styles)])

    def _ask(self, seat: int, prompt: str, choices: str, taught: str | None) -> str:
        """With the board, a hint and the lesson on offer."""
        place, words, view = self.place, self.words, self.place.view(seat)
        extras = "s" + "h" * place.may_ask_for_hint
        prompt += " (s: the board" + ", h: a hint" * place.may_ask_for_hint + "):"
        while (
            key := ask(line(words.name(seat), prompt), [*(taught or choices), *extras])
        ) in extras:
            if key == "s":
                for other in view.board.seats:
                    say(words.position(view.board, other))
                continue
            from ciaotui.review.advice import hint

            place.note_hint()
            while self.table.trouble:
                self._mend()
            say(hint(view))
        return key

    def _claim(self, seat: int) -> None:
        place, words = self.place, self.words
        view, shared = place.view(seat), len(place.seats) > 1
        assert view.roll
        if shared:
            ask(line("Pass to ", words.name(seat), ". Type 0 to see your roll:"), ["0"])
        try:
            lesson = lesson_at(view) if self.guided else None
            say(words.position(view.board, seat), f" You rolled {a_face(view.roll)}.")
            if lesson:
                say(lesson.text)
            admits = place.rules.admit_x
            prompt = ", say 1 to 4" + ", or x to show an X" * admits
            while True:
                key = self._ask(seat, prompt, "1234" + "x0" * admits, lesson and str(lesson.claim))
                try:
                    place.claim(seat, X if key in "x0" else int(key))
                except IllegalMove:
                    say("Only a real X can be shown.")
                else:
                    break
        finally:
            if shared and is_interactive():
                print("\x1b[H\x1b[2J\x1b[3J" if _can_erase() else "\n" * 100, end="", flush=True)

    def _answer(self, asked: list[int]) -> None:
        view, words = self.place.view(), self.words
        assert view.claim
        mover = view.board.mover
        landing = words.landing(view.board, mover, view.claim)
        say(words.claim(mover, view.claim), " If believed, ", words.name(mover), f" {landing}.")
        if lesson := lesson_at(view) if self.guided else None:
            say(lesson.text)
        answers: dict[int, Answer] = {}
        for seat in asked:
            key = self._ask(
                seat, ", b to believe or d to doubt", "bd", lesson and "bd"[lesson.doubted]
            )
            answers[seat] = "doubt" if key == "d" else "believe"
        self.place.answer(answers)
