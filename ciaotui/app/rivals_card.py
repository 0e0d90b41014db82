"""The card of rivals on the home screen."""

from collections.abc import Mapping

from ciaotui.art.boxes import Area, box
from ciaotui.base.language import tr, tr_in
from ciaotui.base.lines import Line, Span, fit, line
from ciaotui.bots.rivals import difficulty, rival_name
from ciaotui.bots.styles import STYLES


def rivals_card(
    chosen: str, record: Mapping[str, tuple[int, int]], to_beat: str | None, area: Area
) -> list[Line]:
    """`record` has the games won and lost against each, once they have been counted."""
    won_and_lost = (tr_in("games, in 4 cells", "won"), tr_in("games, in 4 cells", "lost"))
    headings = [fit(each, 5, ">") for each in won_and_lost if record]
    rows = [line(fit("", 25), *headings, style="dim")]
    for style in STYLES:
        won, lost = record.get(style, (0, 0))
        mark = Span("→ " if style == to_beat else "  ", "accent")
        if won:
            mark = Span("✓ ", "wrongly_doubted")
        row = line(
            mark,
            fit(rival_name(style), 17),
            Span(difficulty(style), "accent"),
            f"{won:>5}{lost:>5}" if won or lost else "",
        )
        ground = "on-select" if style == chosen else ""
        rows.append(line(fit(row, area.width - 4), style=ground, action=f"pick({style!r})"))
    foot = tr("You have beaten them all!") if record else ""
    if to_beat:
        foot = tr("Next to beat: {rival}", rival=rival_name(to_beat))
    return box(rows, area, tr("Rivals"), foot)
