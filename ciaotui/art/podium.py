"""The players on their blocks, in a clearing."""

from rich.cells import cell_len

from ciaotui.art.boxes import Area
from ciaotui.art.canvas import Canvas
from ciaotui.art.figures import LARGE, SMALL, USUAL, WIDTHS, Figures
from ciaotui.art.jungle import scenery
from ciaotui.art.lettering import lettered
from ciaotui.auditing.ending import ranks
from ciaotui.base.lines import Line, fit, plain, sentence
from ciaotui.base.pixel_art import Pose
from ciaotui.rules.board import Board
from ciaotui.wording import Wording, points

_CONFETTI = ("red", "yellow", "blue", "teal", "violet")


def _draw_winners_name(canvas: Canvas, board: Board, words: Wording, area: Area) -> int:
    """The winner's name in large letters, if there is room. Returns the rows that it takes."""
    winner, *others = board.winners()
    pixels = lettered(sentence("{name} wins!", name=words.name(winner)), flat=area.flat)
    if others or not pixels or area.height < 20 or len(pixels[0]) > area.width:
        return 0
    rows = 1 + (len(pixels) + 1) // 2
    for y in range(1, rows):
        canvas.put((area.width - len(pixels[0])) // 2 - 1, y, " " * (len(pixels[0]) + 2))
    canvas.stamp((area.width - len(pixels[0])) // 2, 2, pixels, flat=area.flat)
    return rows


def podium(board: Board, words: Wording, area: Area) -> list[Line]:
    width, height, flat = area
    if height < 5:
        return []
    depth = max(2, height // 3)
    canvas = scenery(width, height, left=0, right=width, ledge=0, depth=depth, flat=flat)
    for n in range(width * (height - depth) // 22):
        x = (n * n * 7 + n * 29) % width
        canvas.put(x, (n * 5 + n // 3) % (height - depth), "*·+"[n % 3], _CONFETTI[n % 5])

    room_above = _draw_winners_name(canvas, board, words, area)
    places = ranks(board)
    by_rank = sorted(board.seats, key=places.__getitem__)
    in_a_row = [*reversed(by_rank[1::2]), *by_rank[::2]]
    block = min(20, (width - 4) // len(in_a_row))
    fitting = (
        e for e in (LARGE, USUAL) if e + e // 2 + 4 <= height - room_above and WIDTHS[e] < block
    )
    size = next(fitting, SMALL)
    figures = Figures(canvas, words, size, flat=flat)
    tallest = max(2, min(height - room_above - size - 2, 2 * height // 3))
    lowest = 3 if tallest > 5 else 2
    drop = max(1, (tallest - lowest) // max(2, max(places) - 1))
    for at, seat in enumerate(in_a_row):
        left = (width - block * len(in_a_row)) // 2 + at * block
        top = height - max(lowest, tallest - drop * (places[seat] - 1))
        style = f"{words.colours[seat]} chip"
        room = block - 1
        labels = [str(places[seat]), "", points(board.scores[seat])]
        for y in range(top, height):
            label = labels[y - top] if y - top < len(labels) else ""
            canvas.put(left, y, plain(fit(label, room, "^")), style)
        pose: Pose = "cheer" if seat in board.winners() else "stand"
        if not flat:
            canvas.stamp(left, 2 * top - 1, [[words.colours[seat]] * room], flat=False)
        figures.draw(seat, left + room // 2, top - 1, pose)
        if seat in board.winners():
            sky = "paper" if flat else "sky"
            canvas.put(left + (room - 7) // 2, top - size - 2, " ★ ★ ★ ", "accent", sky)
        name = words.short_name(seat, room).text
        canvas.put(left + (room - cell_len(name)) // 2, top + 1, name, style)
    return canvas.lines()
