"""What is said of an expedition, on the screen and in line mode."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ciaotui.base.blocks import Block, Heading, paragraphs
from ciaotui.base.language import Phrase, tr, tr_n
from ciaotui.base.lines import Line, Part, Span, joined, line, sentence
from ciaotui.base.text import percent
from ciaotui.bots import stranger_talk as strangers
from ciaotui.bots.strangers import TELLS
from ciaotui.bots.tells import Fact, Tell
from ciaotui.coach.evidence import Evidence, Sighting
from ciaotui.coach.evidence_words import place, places
from ciaotui.features.expedition.candidates import candidates
from ciaotui.features.expedition.progress import LIVES, YOU, Expedition, Meeting
from ciaotui.features.expedition.tell_words import BUT_THE_WINNING_CLAIM, counter, told

if TYPE_CHECKING:
    from ciaotui.coach.tell_worth import Worth

ABOUT = Phrase(
    "Five strangers bar the path. Each plays perfectly, but for a tell. Two wins take you past one,"
    " and two losses cost a life. After each game you see all its rolls. Name the tell: that counts"
    " as a win, and you are told how to use it."
)
FACTS = [None, Fact.ITS_RUNG, Fact.YOUR_RUNG, Fact.ITS_SCORE, Fact.ITS_PAWNS]
HOW_TO_LOOK = Phrase("A tell never fails, so one count against a guess rules it out.")
A_WRONG_GUESS = Phrase("If you are wrong, you must play another game before you guess again.")
NOT_YET = Phrase("Play another game before you guess again.")
COME_BACK = Phrase("Each day has five new strangers, and earlier days are still open.")


def title(expedition: Expedition) -> str:
    return tr("Expedition of {day}", day=expedition.day)


def hearts(expedition: Expedition) -> Line:
    return line(Span("♥" * expedition.lives, "caught"), Span("♡" * (LIVES - expedition.lives)))


def lives_left(expedition: Expedition) -> str:
    return tr_n("{count} life left.", "{count} lives left.", expedition.lives)


def onward(expedition: Expedition) -> str:
    """The label of the next game."""
    name = expedition.met[-1].name
    if expedition.unfinished:
        return tr("Go on against {name}", name=name)
    return tr("Play {name}", name=name)


def standing(expedition: Expedition) -> list[Line]:
    """How things stand against the stranger who bars the path."""
    meeting = expedition.met[-1]
    number = tr(
        "Stranger {number} of {total}.", number=len(expedition.met), total=len(expedition.meetings)
    )
    if meeting.score.wins or meeting.score.losses:
        state = tr(
            "You {own}, {name} {its}.",
            own=meeting.score.wins,
            name=meeting.name,
            its=meeting.score.losses,
        )
    elif meeting.games:
        state = tr("A new match.")
    else:
        state = tr("Win twice to pass. Naming its tell counts as a win.")
    lines = [joined([number, state])]
    if not meeting.named:
        remark = strangers.greeting(expedition.day, len(expedition.met))
        greeting = tr('"{remark}"', remark=remark)
        lines.append(line(greeting, style="dim"))
        lines.append(
            line(tr("It has two tells.") if len(meeting.tells) > 1 else tr("It has a tell."))
        )
    return lines + [line("→ ", counter(tell), style="accent") for tell in meeting.named]


def default_split(meeting: Meeting) -> Fact | None:
    """What the first candidate depends on, which says nothing of the true one."""
    when = (candidates(meeting.stranger, meeting.sought) if meeting.sought else meeting.tells)[
        0
    ].when
    return when.fact if when else None


def question(meeting: Meeting) -> str:
    assert meeting.sought
    if len(meeting.tells) == 1:
        return tr("What is {name}'s tell?", name=meeting.name)
    if meeting.sought.is_in_claims:
        return tr("{name} has two tells. Which is the one in its claims?", name=meeting.name)
    return tr("{name} has two tells. Which is the one in its doubts?", name=meeting.name)


def verdict(meeting: Meeting, evidence: Evidence, guess: Tell) -> list[Line]:
    """`meeting` has the guess among its own."""
    if guess not in meeting.tells:
        lines = [line(tr("Not that one."), style="caught bold")]
        for game, turn, _ in evidence.refuting(guess.pattern.tendency, guess.when)[:1]:
            lines.append(
                sentence("Game {game}, turn {turn} rules it out.", game=game, turn=turn.number)
            )
        return [*lines, line(NOT_YET)]
    right = Span(tr("You found it!"), "wrongly_doubted bold")
    news = [tr("That counts as a win.")] if meeting.has_won_by_naming else []
    return [joined([right, *news]), *found(guess), line(BUT_THE_WINNING_CLAIM, style="dim")]


def found(tell: Tell) -> list[Line]:
    advice = line("→ ", counter(tell), style="accent")
    return [line(told(tell), style="bold"), advice]


def _links(sightings: Sequence[Sighting]) -> Line:
    return joined(Span(place(each), "link", f"show_turns({places([each])})") for each in sightings)


def _where_it_showed(evidence: Evidence, tell: Tell) -> Part:
    if showing := evidence.showing(tell.pattern.tendency, tell.when):
        return sentence("It showed in these turns (game.turn): {turns}", turns=_links(showing))
    return tr("It never had the chance to show.")


def revealed(meeting: Meeting, evidence: Evidence, worth: "Worth") -> list[Block]:
    blocks: list[Block] = []
    for tell in meeting.tells:
        heading = tr("You found its tell") if tell in meeting.named else tr("The tell you missed")
        blocks += [Heading(heading), *paragraphs([*found(tell), _where_it_showed(evidence, tell)])]
    figures = tr(
        "Against {name}, the counter wins {counter} of games. Perfect play that ignores the tell"
        " wins {safe}.",
        name=meeting.name,
        safe=percent(worth.safe),
        counter=percent(worth.counter),
    )
    return [*blocks, *paragraphs([line(figures, style="dim")])]


def outcome(expedition: Expedition) -> str:
    if expedition.is_won:
        return tr("You made it through!")
    return tr("{name} sent you home.", name=expedition.met[-1].name)


def record(expedition: Expedition) -> list[str]:
    games = expedition.games
    won = sum(YOU in game.winners for game in games)
    named = sum(len(meeting.named) for meeting in expedition.met)
    return [
        tr(
            "Strangers beaten: {beaten} of {total}",
            beaten=expedition.beaten,
            total=len(expedition.meetings),
        ),
        tr("Games won: {won} of {total}", won=won, total=len(games)),
        tr("Tells named: {named}", named=named),
    ]


def _mark(expedition: Expedition, meeting: Meeting) -> str:
    if meeting.is_beaten:
        return "🔍" if meeting.named else "✅"
    return "❌" if meeting is expedition.met[-1] else "⬛"


def for_chat(expedition: Expedition) -> str:
    marks = "".join(_mark(expedition, meeting) for meeting in expedition.meetings)
    heading = tr("Ciao Ciao expedition, {day}", day=expedition.day)
    return "\n".join([heading, f"{marks} {'♥' * expedition.lives}".strip(), *record(expedition)])


def field_guide(expeditions: Sequence[Expedition]) -> list[Block]:
    meetings = [meeting for expedition in expeditions for meeting in expedition.met]
    known = {tell for meeting in meetings for tell in meeting.known}
    named = {tell for meeting in meetings for tell in meeting.named}
    summary = [
        tr("Tells found: {found} of {total}.", found=len(known), total=len(TELLS)),
        tr(
            "Expeditions won: {won} of {total}.",
            won=sum(each.is_won for each in expeditions),
            total=len(expeditions),
        ),
    ]
    marks = dict.fromkeys(TELLS, "·") | dict.fromkeys(known, "✓") | dict.fromkeys(named, "★")
    legend = tr("★ you named it   ✓ shown after a won match   · not found yet")
    blocks = paragraphs([joined(summary), line(legend, style="dim")])
    for heading, is_in_claims in (tr("In claiming"), True), (tr("In doubting"), False):
        tells = [tell for tell in TELLS if tell.is_in_claims == is_in_claims]
        lines: list[Part] = [line(" ".join(marks[tell] for tell in tells), style="accent")]
        for tell in (each for each in tells if each in known):
            lines.append(joined([Span(marks[tell], "accent"), told(tell)]))
            lines.append(line("  → ", counter(tell), style="dim"))
        blocks += [Heading(heading), *paragraphs(lines)]
    return blocks
