"""A game in a few sentences, and a result to paste into a chat."""

from ciaotui.auditing.counts import rungs_gained
from ciaotui.auditing.head_start import about_the_opening
from ciaotui.base.language import Phrase, tr, tr_n
from ciaotui.base.lines import Line, joined, line, plain, sentence, turn_link
from ciaotui.bots.rivals import shown_names
from ciaotui.rules.game import Game, Turn, verdict
from ciaotui.rules.options import pips
from ciaotui.wording import Wording, a_face

HIDDEN = Phrase("Some rolls that the table never saw are hidden, and so are the lies on them.")
_SIGNS = {"unknown": "🟩", "caught": "🔻", "wrongly_doubted": "🔵", "admitted": "❌"}
"""No two have the same shape, for those who cannot tell the colours apart."""
_CROSSING = "⭐"
_LEGEND = Phrase("🟩 believed 🔻 caught 🔵 doubted but true ❌ showed an X ⭐ across")
_MOST_SQUARES = 24


def story(game: Game) -> list[Line]:
    words = Wording(game.start.players)
    told = [headline(game), *about_the_opening(game.start)]
    if bluffs := [turn for turn in game.turns if turn.verdict == "bluff" and turn.choices()]:
        turn = max(bluffs, key=_boldness)
        assert turn.roll
        bluff = sentence(
            "The boldest bluff: {name} says {claim} on {face} in {turn}.",
            name=words.name(turn.seat),
            claim=turn.claim,
            face=a_face(turn.roll),
            turn=_link(turn),
        )
        told.append(joined([bluff, words.if_believed(turn.before, pips(turn.claim))]))
    if wrong := list(filter(_is_a_costly_doubt, game.turns)):
        told.append(_wrong_doubt(max(wrong, key=_loss), words))
    return told


def _is_a_costly_doubt(turn: Turn) -> bool:
    """Doubting a claim that would win the game risks nothing."""
    is_wrong = turn.verdict == "wrongly_doubted"
    return is_wrong and not turn.before.would_win(turn.seat, pips(turn.claim))


def _wrong_doubt(turn: Turn, words: Wording) -> Line:
    assert turn.doubter is not None
    name = words.name(turn.doubter)
    if step := turn.before.stake(turn.doubter):
        return sentence(
            "The costliest wrong doubt: {name} doubts a true {claim} in {turn}, and falls"
            " from step {step}.",
            name=name,
            claim=turn.claim,
            turn=_link(turn),
            step=step,
        )
    return sentence(
        "The costliest wrong doubt: {name} doubts a true {claim} in {turn}, and falls"
        " from rung {rung}.",
        name=name,
        claim=turn.claim,
        turn=_link(turn),
        rung=turn.before.rungs[turn.doubter],
    )


def _link(turn: Turn) -> Line:
    return turn_link(turn.number, tr("turn {number}", number=turn.number))


def headline(game: Game) -> Line:
    if game.finished:
        return Wording(game.start.players).result(game.board)
    return line(
        tr_n(
            "The game is unfinished after {count} turn.",
            "The game is unfinished after {count} turns.",
            len(game.turns),
        )
    )


def _boldness(turn: Turn) -> tuple[int, int]:
    """Rungs stolen count most, then rungs at risk; winning by a lie beats all."""
    victory = 100 if turn.seat in turn.after.winners() else 0
    return victory + 3 * rungs_gained(turn) + turn.before.rungs[turn.seat], turn.number


def _loss(turn: Turn) -> tuple[int, int]:
    assert turn.doubter is not None
    step = turn.before.stake(turn.doubter)
    return turn.before.rules.ladder + step if step else turn.before.rungs[turn.doubter], turn.number


def _square(turn: Turn) -> str:
    if turn.crosser == turn.seat:
        return _CROSSING
    return _SIGNS[verdict(turn.seen().shown, turn.claim, turn.doubter)]


def for_chat(game: Game, *news: str) -> str:
    """A square for each turn, as the table saw it: no word on who lied."""
    rows = [tr("Ciao Ciao! {result}", result=plain(headline(game))), *news]
    rows += map(plain, about_the_opening(game.start))
    for seat, name in enumerate(shown_names(game.start.players)):
        squares = [_square(turn) for turn in game.turns if turn.seat == seat]
        cut = "…" if len(squares) > _MOST_SQUARES else ""
        rows.append(f"{cut}{''.join(squares[-_MOST_SQUARES:])} {name}")
    return "\n".join([*rows, str(_LEGEND), tr("Who lied?")])


def has_an_answer(turn: Turn) -> bool:
    """Whether "truth or lie?" can be asked of it."""
    return turn.roll is not None and isinstance(turn.claim, int)


def moment_for_chat(game: Game, turn: Turn) -> str:
    """One claim as the table faced it, without its answer."""
    words = Wording(game.start.players)
    rows = [tr("Ciao Ciao, turn {number}.", number=turn.number)]
    rows += [plain(words.position(turn.before, seat)) for seat in turn.before.seats]
    rows.append(plain(words.claim(turn.seat, turn.claim)))
    if isinstance(turn.claim, int):
        rows.append(plain(words.if_all_believe(turn.before, turn.claim)))
    if has_an_answer(turn):
        rows.append(tr("Truth or lie?"))
    return "\n".join(rows)
