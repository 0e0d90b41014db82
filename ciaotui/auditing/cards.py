"""The audit at a glance: who lied most, and a card for each player. Counts link to their turns."""

from collections.abc import Sequence
from math import comb

from ciaotui.auditing.awards import Award, one_each, starred, winners_of
from ciaotui.auditing.counts import tallies
from ciaotui.auditing.pause import pause_in, pause_told
from ciaotui.auditing.story import HIDDEN
from ciaotui.base.blocks import Card, Cards, Grid, Paragraph, grid
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Part, Span, joined, line, sentence
from ciaotui.bots.tells import Fact, When, is_met
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.options import FACES, NUMBERS, X
from ciaotui.wording import Wording, a_face

_BEHIND = When(Fact.BEHIND, True)
_BY_CHANCE = 0.1
"""It only describes one game, so it asks less than the coach does of a tell."""
_LEAST_ALIKE = 3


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


def _lies_among(turns: list[Turn]) -> Line:
    lies = _count([turn for turn in turns if turn.lie], "bluff")
    return sentence("{lies} of {claims}", lies=lies, claims=_count(turns, ""))


def _by_chance(some: list[Turn], claims: list[Turn]) -> float:
    """How often as many claims, picked blindly, would have as many lies among them."""
    lies = sum(turn.lie for turn in claims)
    ways = sum(
        comb(lies, count) * comb(len(claims) - lies, len(some) - count)
        for count in range(sum(turn.lie for turn in some), len(some) + 1)
    )
    return ways / comb(len(claims), len(some))


def _pattern(claims: list[Turn]) -> list[Line]:
    """What a rival could have gone by in this game: the number, or the standing."""
    numbers = {turn.claim for turn in claims}
    if len(numbers) == 1 and len(claims) >= _LEAST_ALIKE:
        share = _lies_among(claims)
        return [
            sentence("Always said {number}: lied {share}.", number=claims[0].claim, share=share)
        ]
    if len(claims) >= _LEAST_ALIKE and all(turn.lie for turn in claims):
        return [line(tr("Every claim was a lie."))]
    behind = [turn for turn in claims if is_met(_BEHIND, turn.before, turn.seat)]
    splits = {tr("Saying {choice}", choice=n): [t for t in claims if t.claim == n] for n in NUMBERS}
    splits[tr("While behind")] = behind
    splits[tr("While not behind")] = [turn for turn in claims if turn not in behind]
    when, some = min(splits.items(), key=lambda split: _by_chance(split[1], claims))
    if _by_chance(some, claims) > _BY_CHANCE:
        return []
    others = [turn for turn in claims if turn not in some]
    said = sentence(
        "{when}: lied {share}. Otherwise {other_share}.",
        when=when,
        share=_lies_among(some),
        other_share=_lies_among(others),
    )
    return [said]


def _how_to_tell(claims: list[Turn], name: Span) -> list[Line]:
    if not any(turn.lie for turn in claims):
        return []
    heading = line(tr("When did they lie?"), style="heading")
    pause = pause_in(claims)
    by_pause = [pause_told(name, pause)] if pause and pause.is_tell else []
    said = [*_pattern(claims), *by_pause]
    return [heading, *said] if said else [heading, line(tr("This game shows no pattern."))]


def cards(game: Game) -> Cards:
    words = Wording(game.start.players)
    is_hidden = game.has_hidden_rolls
    awards = one_each(tallies(game)) if game.finished and not is_hidden else None
    found = []
    for seat in game.board.seats:
        claims = _claims(game, seat)
        above = [*_lies(claims, is_hidden=is_hidden), *_doubts(game, seat)]
        below = [] if is_hidden else _how_to_tell(claims, words.name(seat))
        if awards:
            below.append(starred(awards[seat]))
        found.append(
            Card(
                words.name(seat),
                [*map(Paragraph, above), _said(game, seat), *map(Paragraph, below)],
            )
        )
    return Cards(found)
