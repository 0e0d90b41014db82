"""A turn: the claim, the answers, a guess from someone who is out, and the wait for others."""

from dataclasses import replace

from ciaotui.art.scene import Headline, Scene
from ciaotui.base.keyboard_layouts import ANY_KEY, doubt_digit
from ciaotui.base.language import Phrase, tr, tr_n
from ciaotui.base.lines import Line, Part, Span, joined, line, sentence
from ciaotui.rules.options import NUMBERS, X
from ciaotui.table import commands as c
from ciaotui.table.prompts import status
from ciaotui.table.prompts.prompt import (
    Aside,
    Choice,
    Confirmation,
    Cup,
    Kind,
    Medium,
    Prompt,
    Role,
    ScreenState,
    Show,
)
from ciaotui.table.snapshot import Play, Snapshot
from ciaotui.wording import (
    Wording,
    a_face,
    if_true,
    offer,
    what_a_doubt_does,
    what_a_doubt_risks,
)

BEAT_SECONDS = 1.5
"""At one keyboard, everyone gets this long to look the mover in the eye."""


_NEAREST_ONLY = Phrase("Only the nearest doubter counts.")


def scene_of(play: Play) -> Scene:
    board = play.view.board
    claims: tuple[int, ...] = ()
    if play.view.claim:
        claims = (play.view.claim,)
    elif play.asked:
        claims = NUMBERS
    return Scene(board, board.mover, claims, answered=play.answered)


def turn_prompt(snapshot: Snapshot, play: Play, screen: ScreenState) -> Prompt:
    words = Wording(snapshot.players)
    if snapshot.is_stood_in:
        prompt = _stood_in(snapshot, words)
    elif play.asked:
        prompt = _awaited(_move(snapshot, play, screen, words), play, screen, words)
    elif play.may_guess and screen.medium is not Medium.SCRIPT:
        prompt = _guess(snapshot, play, words)
    else:
        prompt = _waiting(snapshot, play, words)
    return replace(
        prompt,
        lines=[*status.decided_for(snapshot, play, words), *prompt.lines],
        scene=scene_of(play),
        headline=Headline(play.view.board.mover, play.view.claim),
        seconds_left=play.seconds_left,
        time_limit=_time_limit(snapshot, play),
    )


def _move(snapshot: Snapshot, play: Play, screen: ScreenState, words: Wording) -> Prompt:
    claim = play.view.claim
    if not claim and snapshot.is_shared:
        return _under_the_cup(play, screen, words)
    if not claim:
        return _own_claim(play, screen, words)
    if len(snapshot.mine) > 1 and screen.medium is not Medium.SCRIPT:
        return _shared_answer(play, claim, words)
    return _own_answer(snapshot, play, claim, words)


def _awaited(prompt: Prompt, play: Play, screen: ScreenState, words: Wording) -> Prompt:
    """Adds the hint that any move may come with. Asked for again, it gives its figures."""
    choices = list(prompt.choices)
    if play.hint:
        label = tr("Reason") if screen.shows_figures else tr("Figures")
        toggled = replace(screen, shows_figures=not screen.shows_figures)
        choices.append(Choice("hint", label, [toggled], ("h",), role=Role.SIDE))
    elif play.may_ask_for_hint:
        hint = c.Hint(play.game, play.turn, play.asked[0])
        choices.append(Choice("hint", tr("Hint"), [hint], ("h",), role=Role.SIDE))
    return replace(
        prompt,
        choices=choices,
        aside=_hint(play, screen, words),
        is_awaited=True,
        is_working=play.has_asked_for_hint and not play.hint,
    )


def _hint(play: Play, screen: ScreenState, words: Wording) -> Aside | None:
    if not play.has_asked_for_hint:
        return None
    if not play.hint:
        return Aside(tr("Hint"), tr("Working it out…"))
    from ciaotui.coach.advice import figures, hint

    if screen.shows_figures:
        return Aside(tr("Hint"), figures(play.hint))
    return Aside(tr("Hint"), hint(play.hint, words.names[play.hint.rival]))


def _time_limit(snapshot: Snapshot, play: Play) -> str:
    seconds = play.seconds_left
    if seconds is None:
        return ""
    if play.view.claim and snapshot.timer:
        return tr_n(
            "Silence believes in {count} second.", "Silence believes in {count} seconds.", seconds
        )
    return tr_n(
        "A stand-in plays in {count} second.", "A stand-in plays in {count} seconds.", seconds
    )


def _claims(play: Play, *, is_covered: bool) -> list[Choice]:
    """While the roll is covered, they look the same for every roll."""
    board = play.view.board
    move = play.game, play.turn, board.mover
    choices = []
    for number in NUMBERS:
        detail: Part = offer(board, number)
        if number == play.roll and not is_covered:
            detail = joined([detail, Span(tr("True."), "wrongly_doubted")])
        claim = c.MakeClaim(*move, number)
        choices.append(
            Choice(
                str(number),
                tr("Say {number}", number=number),
                [claim],
                (str(number),),
                detail=[detail],
            )
        )
    if board.rules.admit_x:
        question = tr("Show an X, and lose your pawn? It works only on a real X.")
        admit = Choice(
            "x",
            tr("Show an X"),
            [c.MakeClaim(*move, X)],
            ("x", "0"),
            button_style="wide",
            detail=[tr("Your pawn falls.")],
            role=Role.MAIN if is_covered or play.roll == X else Role.SIDE,
            confirmation=Confirmation(question, tr("Yes, show it"), tr("No")),
        )
        choices.append(admit)
    return choices


def _own_claim(play: Play, screen: ScreenState, words: Wording) -> Prompt:
    name = words.name(play.view.board.mover)
    assert play.roll
    if screen.medium is Medium.PHONE:
        title = sentence("{name}, what do you say?", name=name)
        lines = [line(tr("Peek, then say a number, true or not."))]
        choices = _claims(play, is_covered=True)
        return Prompt("claim", Kind.TURN, title, lines, choices, covered=play.roll)
    title = sentence(
        "{name}, you rolled {face}. What do you say?", name=name, face=a_face(play.roll)
    )
    choices = _claims(play, is_covered=False)
    return Prompt("claim", Kind.TURN, title, [], choices, face=play.roll, only_for=name)


def _under_the_cup(play: Play, screen: ScreenState, words: Wording) -> Prompt:
    name = words.name(play.view.board.mover)
    if screen.cup is Cup.DOWN:
        hand_over = line(
            sentence("Pass to {name}. Everyone else: look away!", name=name), style="bold"
        )
        take = Choice(
            "cup", tr("Take the cup"), [replace(screen, cup=Cup.HELD)], ("enter",), typed="0"
        )
        return Prompt(
            "hand-over", Kind.TURN, sentence("{name}'s turn", name=name), [hand_over], [take]
        )
    down = replace(screen, cup=Cup.DOWN)
    put_down = Choice(
        "down", tr("Put the cup down"), [down], ("escape",), typed="q", role=Role.SIDE
    )
    if screen.medium is not Medium.FULL_SCREEN:
        uncovered = _own_claim(play, screen, words)
        if screen.medium is Medium.SCRIPT:
            put_down = replace(put_down, label=tr("Leave"), actions=[c.Leave()])
        return replace(uncovered, kind=Kind.CUP, choices=[*uncovered.choices, put_down])
    peeked = replace(screen, cup=Cup.PEEKED)
    choices = [
        Choice("peek", tr("Peek"), [peeked, Show.ROLL], ("space",), role=Role.SIDE),
        put_down,
    ]
    if screen.cup is Cup.HELD:
        # A stray digit must not claim for someone who has not looked yet.
        title = sentence("{name}, this is your cup", name=name)
        lines = [line(tr("Cup one hand around the little window, then peek."))]
        return Prompt("cup", Kind.CUP, title, lines, choices, covered=play.roll, only_for=name)
    claims = _claims(play, is_covered=True)
    if play.roll != X:
        # Confirming does nothing, as a refusal would tell the others that it is no X.
        claims = [replace(each, actions=[]) if each.id == "x" else each for each in claims]
    title = sentence("{name}, what do you say?", name=name)
    return Prompt(
        "claim", Kind.CUP, title, [], [*claims, *choices], covered=play.roll, only_for=name
    )


def _own_answer(snapshot: Snapshot, play: Play, claim: int, words: Wording) -> Prompt:
    board = play.view.board
    seat = play.asked[0]
    move = play.game, play.turn, seat
    believe = Choice(
        "believe",
        tr("Believe"),
        [c.GiveAnswer(*move, "believe")],
        ("b", "left"),
        detail=[words.if_believed(board, claim)],
        button_style="believe",
    )
    doubt = Choice(
        "doubt",
        tr("Doubt"),
        [c.GiveAnswer(*move, "doubt")],
        ("d", "right"),
        detail=[words.if_lie(board, claim, seat), if_true(board, seat)],
        button_style="doubt",
    )
    mover = words.name(board.mover)
    if snapshot.is_shared:
        title = sentence(
            "{mover} says {claim}. {name}, do you believe it?",
            mover=mover,
            claim=claim,
            name=words.name(seat),
        )
    else:
        title = sentence("{name} says {claim}. Do you believe it?", name=mover, claim=claim)
    lines = [line(_NEAREST_ONLY, style="dim")] if board.doubters()[0] != seat else []
    return Prompt("answer", Kind.TURN, title, lines, [believe, doubt])


def _own_doubt(play: Play, seat: int, words: Wording) -> Choice:
    doubts = set(play.raised_doubts)
    name = words.name(seat)
    label = sentence("{name} believes.", name=name)
    keys: tuple[str, ...] = (doubt_digit(seat),)
    detail = line(what_a_doubt_risks(play.view.board, seat), style="dim")
    if seat in doubts:
        label = line(sentence("{name} DOUBTS!", name=name), style="caught chip")
        nearest = next(each for each in play.view.board.doubters() if each in doubts)
        if nearest != seat:
            detail = sentence("{name} is nearer.", name=words.name(nearest))
    elif len(play.asked) == 1:
        keys += ("d",)
    toggled = c.RaiseDoubts(play.game, play.turn, tuple(doubts ^ {seat}))
    return Choice(f"doubt {seat}", label, [toggled], keys, detail=[detail], doubter=seat)


def _shared_answer(play: Play, claim: int, words: Wording) -> Prompt:
    board = play.view.board
    doubts = play.raised_doubts
    choices = [_own_doubt(play, seat, words) for seat in play.asked]
    answers = [
        c.GiveAnswer(play.game, play.turn, seat, "doubt" if seat in doubts else "believe")
        for seat in play.asked
    ]
    settle = Choice(
        "settle",
        tr("We all believe"),
        answers,
        ("enter",),
        role=Role.ONWARD,
        delay=BEAT_SECONDS,
    )
    if doubts:
        lowered = c.RaiseDoubts(play.game, play.turn, ())
        choices += [
            replace(settle, label=tr("Show the die")),
            Choice("lower", tr("No doubts"), [lowered], ("escape",), typed="n", role=Role.SIDE),
        ]
    else:
        choices.append(settle)
    title = sentence(
        "{name} says {claim}. Does anyone doubt it?", name=words.name(board.mover), claim=claim
    )
    rules: list[Part] = [what_a_doubt_does(board, claim)]
    if len(board.doubters()) > 1:
        rules.append(_NEAREST_ONLY)
    lines = [words.if_all_believe(board, claim), line(joined(rules), style="dim")]
    return Prompt("answers", Kind.TURN, title, lines, choices)


def truth_or_lie(truth: c.Command, lie: c.Command) -> list[Choice]:
    return [
        Choice("truth", tr("Truth"), [truth], ("t", "left"), button_style="believe"),
        Choice("lie", tr("Lie"), [lie], ("l", "right"), button_style="doubt"),
    ]


def _guess(snapshot: Snapshot, play: Play, words: Wording) -> Prompt:
    assert play.view.claim
    move = play.game, play.turn, snapshot.mine[0]
    choices = truth_or_lie(c.MakeGuess(*move, "truth"), c.MakeGuess(*move, "lie"))
    if play.waits_for_guess:
        stop = Choice("stop", tr("Stop guessing"), [c.StopGuessing()], ("enter",), role=Role.ONWARD)
        choices.append(stop)
    title = words.claim(play.view.board.mover, play.view.claim)
    lines = [line(tr("You are out, but there is an award for guessing."))]
    return Prompt("guess", Kind.TURN, title, lines, choices)


def _stood_in(snapshot: Snapshot, words: Wording) -> Prompt:
    back = Choice(
        "return",
        tr("I am back"),
        [c.TakeSeatBack()],
        (ANY_KEY, "enter"),
        detail=[tr("Take your seat again.")],
        button_style="main",
    )
    lines = status.absences(snapshot, words)
    return Prompt("stood in", Kind.TURN, line(tr("You were away")), lines, [back])


def _waiting(snapshot: Snapshot, play: Play, words: Wording) -> Prompt:
    view = play.view
    name = words.name(view.board.mover)
    lines: list[Line] = []
    if view.claim:
        lines.append(words.claim(view.board.mover, view.claim))
    else:
        lines.append(sentence("{name} rolls in secret.", name=name))
    if play.answer == "believe":
        lines.append(line(tr("You believe it."), style="bold"))
    elif play.answer == "doubt":
        lines.append(line(tr("You doubt it."), style="bold"))
    if play.guess == "truth":
        lines.append(line(tr("You guess that it is true. It is scored at the end.")))
    elif play.guess == "lie":
        lines.append(line(tr("You guess that it is a lie. It is scored at the end.")))
    if play.waiting_for and view.claim:
        lines.append(sentence("Waiting for {names}.", names=words.several(play.waiting_for)))
    if play.solving is not None:
        lines.append(line(tr("The bot is working out this game.")))
    return Prompt(
        "waiting",
        Kind.TURN,
        sentence("{name}'s turn", name=name),
        [*lines, *status.absences(snapshot, words)],
        progress=play.solving,
        automatic=c.StopGuessing() if play.waits_for_guess else None,
    )
