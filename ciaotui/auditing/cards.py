"""The audit at a glance: who lied most, and a card for each player. Counts link to their turns."""

from collections.abc import Sequence

from ciaotui.auditing.awards import Award, one_each, starred, winners_of
from ciaotui.auditing.counts import tallies
from ciaotui.auditing.story import HIDDEN
from ciaotui.auditing.wording import Wording, a_face
from ciaotui.base.blocks import Card, Cards, Grid, Paragraph, grid
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Part, Span, joined, line, sentence
from ciaotui.bots.tells import Fact, When, is_met
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.options import FACES, NUMBERS, X

_BEHIND = When(Fact.BEHIND, True)


def _count(turns: Sequence[Turn], style: str = "bold") -> Span:
    if not turns:
        return Span("0", "dim")
    return Span(str(len(turns)), f"link {style}", turns=tuple(turn.number for turn in turns))


def _cell(turns: Sequence[Turn], style: str) -> Span:
    return _count(turns, style) if turns else Span("·", "dim")


def _claims(game: Game, seat: int) -> list[Turn]:
    return [turn for turn in game.turns if turn.seat == seat and turn.claim != X]


def headline(game: Game) -> Line:
    if game.has_hidden_rolls:
        caught = [turn for turn in game.turns if turn.verdict == "caught"]
        return joined([sentence("Lies caught: {count}.", count=_count(caught)), HIDDEN])
    words = Wording(game.start.players)
    liars = winners_of(Award.BIGGEST_LIAR, tallies(game))
    if not liars:
        return line(tr("Nobody lied."), style="bold")
    claims = _claims(game, liars[0])
    lies = [turn for turn in claims if turn.lie]
    most = sentence("{names} lied most.", names=words.several(liars))
    counts = sentence(
        "Lies: {lies}. Forced by an X: {forced}. By choice: {chosen}.",
        lies=_count(lies),
        forced=_count([turn for turn in lies if turn.roll == X]),
        chosen=_count([turn for turn in lies if turn.roll != X]),
    )
    return joined([line(most, style="bold"), counts] if len(liars) == 1 else [most])


def _lies(claims: list[Turn], *, is_hidden: bool) -> list[Line]:
    lies = [turn for turn in claims if turn.lie]
    caught = _count([turn for turn in lies if turn.doubter is not None], "caught")
    if is_hidden:
        return [sentence("Claims: {claims}, caught {caught}", claims=_count(claims), caught=caught)]
    forced = _count([turn for turn in lies if turn.roll == X])
    chosen = _count([turn for turn in lies if turn.roll != X])
    got_away = _count([turn for turn in lies if turn.doubter is None], "bluff")
    return [
        sentence(
            "Lies: {lies} in {claims}", lies=_count(lies, "bold bluff"), claims=_count(claims)
        ),
        sentence("{forced} on an X, {chosen} by choice", forced=forced, chosen=chosen),
        sentence("{got_away} got away, {caught} caught", got_away=got_away, caught=caught),
    ]


def _doubts(game: Game, seat: int) -> list[Line]:
    doubts = [turn for turn in game.turns if turn.doubter == seat]
    right = _count([turn for turn in doubts if turn.lie], "caught")
    said = [sentence("Doubts: {doubts}, right {right}", doubts=_count(doubts), right=right)]
    if too := [turn for turn in game.turns if seat in turn.also_doubted]:
        said.append(sentence("Also doubted: {count}", count=_count(too)))
    return said


def _said(game: Game, seat: int) -> Grid:
    own = [turn for turn in game.turns if turn.seat == seat]
    claims = FACES if any(turn.claim == X for turn in own) else NUMBERS
    rolls = [*FACES, None] if any(turn.roll is None for turn in own) else FACES
    rows: list[list[Part]] = [[tr("Said"), *map(str, claims)]]
    for roll in rolls:
        rows.append([Span(tr("on {face}", face=a_face(roll)) if roll else tr("hidden"), "dim")])
        for claim in claims:
            turns = [turn for turn in own if (turn.roll, turn.claim) == (roll, claim)]
            rows[-1].append(_cell(turns, "bold" if roll in (claim, None) else "bluff chip"))
    return grid(rows)


def _how_to_tell(claims: list[Turn]) -> list[Line]:
    """What a rival could have gone by in this game: the number, and the standing."""
    lies = [turn for turn in claims if turn.lie]
    if not lies:
        return []

    def said(number: int, turns: list[Turn]) -> list[Turn]:
        return [turn for turn in turns if turn.claim == number]

    number = max(NUMBERS, key=lambda n: (len(said(n, lies)), -len(said(n, claims))))
    behind = [turn for turn in claims if is_met(_BEHIND, turn.before, turn.seat)]
    ahead = [turn for turn in claims if turn not in behind]

    def lies_among(turns: list[Turn]) -> Line:
        told = _count([turn for turn in turns if turn.lie], "bluff")
        return sentence("lied {lies} of {claims}", lies=told, claims=_count(turns, ""))

    return [
        line(tr("When did they lie?"), style="heading"),
        sentence("Saying {number}: {share}", number=number, share=lies_among(said(number, claims))),
        sentence("Behind: {share}", share=lies_among(behind)),
        sentence("Otherwise: {share}", share=lies_among(ahead)),
    ]


def cards(game: Game) -> Cards:
    words = Wording(game.start.players)
    is_hidden = game.has_hidden_rolls
    awards = one_each(tallies(game)) if game.finished and not is_hidden else None
    found = []
    for seat in game.board.seats:
        claims = _claims(game, seat)
        above = [*_lies(claims, is_hidden=is_hidden), *_doubts(game, seat)]
        below = [] if is_hidden else _how_to_tell(claims)
        if awards:
            below.append(starred(awards[seat]))
        found.append(
            Card(
                words.name(seat),
                [*map(Paragraph, above), _said(game, seat), *map(Paragraph, below)],
            )
        )
    return Cards(found)
