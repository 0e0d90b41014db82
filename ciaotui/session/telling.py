"""What a screen says of a live table. All of it comes from one connection's snapshot."""

from typing import NamedTuple

from ciaotui.review.ending import Act as BareAct
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.match import Score
from ciaotui.session.snapshot import Ending, Play, Seat, Snapshot
from ciaotui.text import plural
from ciaotui.words import ending as says
from ciaotui.words.awards import announced
from ciaotui.words.ending import match_news
from ciaotui.words.lines import Line, Span, joined, line, plain
from ciaotui.words.noticed import noticed
from ciaotui.words.rivals import remark
from ciaotui.words.story import for_chat
from ciaotui.words.turns import Wording

NOBODY_YET = (
    "Nobody yet? Phones need this same Wi-Fi, not a guest network. Let Python through the"
    " firewall, turn off any VPN, or try another address."
)
LESSONS_WAIT = "The coach keeps its lessons off this screen until the match is over."
ON_THE_LOOPBACK = "Only this machine can reach the table. Pick another address, or use a tunnel."


def status(seat: Seat) -> str:
    """A few words to stand beside a name."""
    if seat.stand_in:
        return f"{seat.stand_in} plays"
    return "away" if seat.is_away else ""


def occupant(seat: Seat, words: Wording, number: int) -> Line:
    kind = {"keyboard": "host", "bot": "bot", "guest": ""}[seat.kind]
    remarks = ", ".join(each for each in (kind, status(seat)) if each)
    return line(
        line(words.name(number), style="bold"),
        Span(f" ({remarks})" if remarks else "", "dim"),
        Span(f" {seat.reaction}" if seat.reaction else "", "accent"),
    )


def company(snapshot: Snapshot, words: Wording) -> list[Line]:
    """Who is away, and who stands in for whom."""
    said = []
    for number, seat in enumerate(snapshot.seats):
        if seat.stand_in:
            said.append(line(f"{seat.stand_in} plays for ", words.name(number), "."))
        elif seat.is_away:
            said.append(line(words.name(number), " is away."))
    return [line(joined(said), style="dim")] if said else []


def waiting(play: Play, words: Wording) -> list[Line]:
    view = play.view
    if view.claim:
        said = [words.claim(view.board.mover, view.claim)]
    else:
        said = [line(words.name(view.board.mover), " rolls in secret.")]
    if play.answer in ("believe", "doubt"):
        said.append(line(f"You {play.answer} it.", style="bold"))
    if play.waiting_for and view.claim:
        said.append(line("Waiting for ", words.several(play.waiting_for), "."))
    return said


def time_limit(snapshot: Snapshot) -> str:
    """For whoever is asked."""
    if not snapshot.play or snapshot.play.deadline is None:
        return ""
    if snapshot.play.view.claim and snapshot.timer:
        return f"Silence believes after {plural(snapshot.timer, 'second')}."
    return f"A stand-in plays after {snapshot.patience} seconds."


class Act(NamedTuple):
    kind: str
    title: str
    text: list[Line]
    turn: Turn | None


def acts(ending: Ending) -> list[Act]:
    game = ending.game
    words = Wording(game.start.players)
    result = line(words.result(game.board), style="bold")
    claims = [act.turn for act in ending.acts if act.kind == "guess"]

    def worded(act: BareAct) -> tuple[str, list[Line]]:
        if act.turn:
            title = f"Bold claim {claims.index(act.turn) + 1} of {len(claims)}"
            question = line("Truth or lie?", style="bold")
            last = says.turned_over(act.turn) if act.kind == "reveal" else question
            return title, [says.bold_claim(act.turn, words), last]
        if act.kind == "podium":
            return "The podium", [result, *says.podium(game.board, words)]
        if act.kind == "awards":
            return "The awards", [*(announced(won, words) for won in act.awards), *noticed(game)]
        return "Ciao ciao!", [result]

    return [Act(act.kind, *worded(act), act.turn) for act in ending.acts]


def act_text(act: Act, score: Score, words: Wording) -> list[Line]:
    """A match that is won is the first news."""
    if act.kind == "podium" and score.champion is not None:
        return [*match_news(score, words), *act.text]
    return list(act.text)


def closing_text(act: Act, score: Score, words: Wording) -> list[Line]:
    news = match_news(score, words)
    return [*act.text, *news] if score.champion is None else [*news, *act.text]


def to_share(game: Game, score: Score) -> str:
    if score.is_single_game:
        return for_chat(game)
    return for_chat(game, plain(match_news(score, Wording(game.start.players))[0]))


def not_ready(snapshot: Snapshot, words: Wording) -> list[Line]:
    """Whom a rematch waits for, once someone has asked for it."""
    if not any(seat.wants_rematch for seat in snapshot.seats):
        return []
    late = [
        at
        for at, seat in enumerate(snapshot.seats)
        if seat.is_person_present and not seat.wants_rematch
    ]
    return [line("Waiting for ", words.several(late), ".")] if late else []


def coach_says(play: Play, words: Wording) -> list[Line]:
    ending = play.ending
    assert ending
    if not ending.coached:
        return [line(LESSONS_WAIT, style="dim")] if play.score.goes_on else []
    if ending.assessments is None:
        return [line("The coach is thinking…", style="dim")]
    said = []
    for seat, assessment in zip(ending.coached, ending.assessments, strict=True):
        from ciaotui.words.lessons import one_lesson

        figure, lesson = one_lesson(assessment, ending.game.bots)
        said += [line(words.name(seat), ": ", figure), lesson]
    return said


def guesses(ending: Ending, turn: Turn, words: Wording, *, is_turned: bool) -> list[Line]:
    """Who has guessed, and then who was right. The one who rolled it does not count."""
    guessed = [seat for seat in ending.guessed if seat != turn.seat]
    if not guessed:
        return []
    if not is_turned:
        return [line("Guessed: ", words.several(guessed), ".", style="dim")]
    right = [seat for seat in guessed if (ending.guesses[seat] == "lie") == turn.lie]
    return [line(words.several(right), " guessed right.") if right else line("Nobody guessed it.")]


def bots_say(snapshot: Snapshot) -> dict[int, str]:
    """By seat."""
    if not snapshot.play or not snapshot.chatter:
        return {}
    view = snapshot.play.view
    said = {at: remark(seat.player.bot, at, view) for at, seat in enumerate(snapshot.seats)}
    return {seat: text for seat, text in said.items() if text}


def rematch_label(snapshot: Snapshot) -> str:
    assert snapshot.play
    score = snapshot.play.score
    label = "Next game" if score.goes_on else "New match" if score.first_to else "Rematch"
    present = [seat for seat in snapshot.seats if seat.is_person_present]
    votes = sum(seat.wants_rematch for seat in present)
    return f"{label} {votes}/{len(present)}" if votes else label


def seat_wanted(snapshot: Snapshot, words: Wording) -> Line | None:
    """For the host."""
    if not snapshot.host or not snapshot.host.wanted_seats:
        return None
    return line("Someone asks for the seat of ", words.several(snapshot.host.wanted_seats), ".")
