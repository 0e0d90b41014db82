"""What is said of a puzzle, on the screen and in line mode."""

from datetime import date

from ciaotui.review.coach import Dilemma
from ciaotui.rules.players import Player
from ciaotui.text import plural
from ciaotui.words.advice import label, mix
from ciaotui.words.lines import Line, Span, joined, line
from ciaotui.words.reasons import reason
from ciaotui.words.turns import Wording, a_face

NO_PRACTICE = "Your latest games have no costly decision to practise. Play one first."


def wording_for(dilemma: Dilemma, rival: str) -> Wording:
    seats = dilemma.board.seats
    others = [seat for seat in seats if seat != dilemma.seat]
    names = {seat: f"rival {number}" for number, seat in enumerate(others, 1)}
    if len(others) == 1:
        names = {others[0]: rival}
    return Wording([Player(names.get(seat, "You")) for seat in seats])


def question(dilemma: Dilemma, words: Wording) -> Line:
    if dilemma.roll:
        return line(f"You rolled {a_face(dilemma.roll)}. What do you say?")
    return line(words.name(dilemma.board.mover), f" says {dilemma.claim}. Do you believe it?")


def solution(dilemma: Dilemma, chosen: int, *, is_right: bool) -> list[Line]:
    verdict = (
        Span("Right! ", "wrongly_doubted bold") if is_right else Span("Not quite. ", "caught bold")
    )
    why = reason(dilemma, None if is_right else dilemma.options[chosen])
    worths = (
        Span(
            f"{label(option.choice)} → {100 * option.worth:.0f}", "bold" if at == chosen else "dim"
        )
        for at, option in enumerate(dilemma.options)
    )
    return [
        line(verdict, f"It is best to {mix(dilemma)}. {why}"),
        line(Span("Games won in 100: ", "dim"), joined(worths, ", ")),
    ]


def squares(marks: list[bool]) -> str:
    return "".join("🟩" if is_right else "🟥" for is_right in marks)


def for_chat(day: date, marks: list[bool], streak: int) -> str:
    run = f"\nStreak: {plural(streak, 'day')}" if streak else ""
    return f"Ciao Ciao puzzles, {day}\n{squares(marks)} {sum(marks)}/{len(marks)}{run}"
