"""What is said of a puzzle, on the screen and in line mode."""

from datetime import date

from ciaotui.base.language import Phrase, tr, tr_n
from ciaotui.base.lines import Line, Span, joined, line, sentence
from ciaotui.coach.advice import suggestion
from ciaotui.coach.dilemmas import Dilemma
from ciaotui.coach.reasons import reason
from ciaotui.rules.players import Player
from ciaotui.wording import Wording, a_face

NO_PRACTICE = Phrase("Your latest games have no costly decision to practise. Play one first.")


def wording_for(dilemma: Dilemma, rival: str) -> Wording:
    seats = dilemma.board.seats
    others = [seat for seat in seats if seat != dilemma.seat]
    names = {seat: tr("rival {number}", number=number) for number, seat in enumerate(others, 1)}
    players = [Player(names.get(seat, tr("You"))) for seat in seats]
    if len(others) == 1:
        players[others[0]] = Player(rival, rival)
    return Wording(players)


def title(number: int, total: int, *, is_practice: bool) -> str:
    if is_practice:
        return tr("Practice {number} of {total}", number=number, total=total)
    return tr("Puzzle {number} of {total}", number=number, total=total)


def question(dilemma: Dilemma, words: Wording) -> Line:
    if dilemma.roll:
        return line(tr("You rolled {face}. What do you say?", face=a_face(dilemma.roll)))
    assert dilemma.claim
    return sentence(
        "{name} says {claim}. Do you believe it?",
        name=words.name(dilemma.board.mover),
        claim=dilemma.claim,
    )


def solution(dilemma: Dilemma, chosen: int, words: Wording, *, is_right: bool) -> Line:
    verdict = Span(tr("Not quite."), "caught bold")
    if is_right:
        verdict = Span(tr("Right!"), "wrongly_doubted bold")
    why = reason(dilemma, None if is_right else dilemma.options[chosen])
    return joined([verdict, suggestion(dilemma, words.names[dilemma.rival]), why])


def squares(marks: list[bool]) -> str:
    return "".join("✅" if is_right else "❌" for is_right in marks)


def for_chat(day: date, marks: list[bool], streak: int) -> str:
    rows = [tr("Ciao Ciao puzzles, {day}", day=day), f"{squares(marks)} {sum(marks)}/{len(marks)}"]
    if streak:
        rows.append(tr_n("Streak: {count} day", "Streak: {count} days", streak))
    return "\n".join(rows)
