"""Writes a game as text. It has the completed turns, and nothing that follows from the rules."""

from collections.abc import Iterator

from ciaotui.log.copies import derived_id
from ciaotui.log.saves import started
from ciaotui.log.text.cells import NOTHING, in_quotes, plainly, written
from ciaotui.log.text.header import BY_SEAT, KEYS
from ciaotui.log.text.reading import STAND_IN
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.notation import rules_as_text
from ciaotui.rules.position import as_text


def _name(game: Game, seat: int) -> str:
    return written(game.names[seat])


def _label(label: str | None, *, is_letter: bool = False) -> str:
    if label is None:
        return NOTHING
    as_read = plainly(label.upper() if is_letter else label.lower())
    return label if label == as_read and label.replace("-", "").isalnum() else in_quotes(label)


def _header(game: Game) -> dict[str, str]:
    start = game.start
    date = f"{began:%Y-%m-%d}" if (began := started(start)) else ""
    values = {
        "Title": game.notes.title or "",
        "Players": ", ".join(map(written, game.names)),
        "Rules": rules_as_text(game.rules),
        "First": _name(game, start.first) if start.first else "",
        "Opening": as_text(game.first_board) if start.opening else "",
        "Date": date,
        "Id": "" if start.id in (None, derived_id(game, date)) else _label(start.id),
        "Practice": "yes" if start.practice else "",
    }
    for key, field in BY_SEAT.items():
        labels = [getattr(player, field) for player in start.players]
        entries = (_label(each, is_letter=field == "letter") for each in labels)
        values[key] = ", ".join(entries) if any(labels) else ""
    return values


def _turn(game: Game, turn: Turn) -> str:
    doubters = [] if turn.doubter is None else [turn.doubter, *turn.also_doubted]
    names = ", ".join(_name(game, seat) for seat in doubters)
    said = (
        f"{turn.number}. {_name(game, turn.seat)}: {turn.roll or '?'} {turn.claim} {names}".strip()
    )
    note = game.notes.on(turn.number)
    return f"{said}  # {note}" if note else said


def _turns(game: Game) -> Iterator[str]:
    bots = tuple(player.bot for player in game.start.players)
    for turn in game.turns:
        for seat, bot in enumerate(turn.bots):
            if bot != bots[seat]:
                yield f"{STAND_IN}: {_name(game, seat)}, {_label(bot)}"
        bots = turn.bots
        yield _turn(game, turn)


def write_text(game: Game) -> str:
    values = _header(game)
    header = [f"{key}: {values[key]}" for key in KEYS if values[key]]
    return "\n".join([*header, "", *_turns(game), ""])
