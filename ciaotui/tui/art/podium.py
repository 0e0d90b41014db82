"""The players on their blocks, in a clearing."""

from rich.cells import cell_len

from ciaotui.review.ending import ranks
from ciaotui.rules.board import Board
from ciaotui.tui.art.boxes import Area
from ciaotui.tui.art.jungle import scenery
from ciaotui.words.lines import Line, at_most, plain
from ciaotui.words.turns import Wording, points

_CONFETTI = ("red", "yellow", "blue", "teal", "violet")


def podium(board: Board, words: Wording, area: Area) -> list[Line]:
    width, height, flat = area
    if height < 5:
        return []
    depth = max(2, height // 3)
    canvas = scenery(width, height, left=0, right=width, ledge=0, depth=depth, flat=flat)
    for n in range(width * (height - depth) // 22):
        x = (n * n * 7 + n * 29) % width
        canvas.put(x, (n * 5 + n // 3) % (height - depth), "*·+"[n % 3], _CONFETTI[n % 5])

    places = ranks(board)
    by_rank = sorted(board.seats, key=places.__getitem__)
    in_a_row = [*reversed(by_rank[1::2]), *by_rank[::2]]
    block = min(20, (width - 4) // len(in_a_row))
    tallest = max(2, min(height - 4, 2 * height // 3))
    drop = max(1, (tallest - 2) // max(2, max(places) - 1))
    sky = "paper" if flat else "sky"
    for at, seat in enumerate(in_a_row):
        left = (width - block * len(in_a_row)) // 2 + at * block
        top = height - max(2, tallest - drop * (places[seat] - 1))
        colour = words.colours[seat]
        room = block - 1
        labels = [str(places[seat]), points(board.scores[seat])]
        for y in range(top, height):
            label = labels[y - top] if y - top < len(labels) else ""
            canvas.put(left, y, label.center(room), f"{colour} chip")
        is_winner = seat in board.winners()
        pawn = f"\\{words.letters[seat]}/" if is_winner else f" {words.letters[seat]} "
        canvas.put(left + (room - 3) // 2, top - 1, pawn, f"{colour} bold", sky)
        if is_winner:
            canvas.put(left + (room - 7) // 2, top - 3, " ★ ★ ★ ", "accent", sky)
        name = f" {plain(at_most(words.names[seat], room - 2))} "
        x = left + (room - cell_len(name)) // 2
        canvas.put(x, top - 2, " " * cell_len(name), "", sky)
        canvas.put_name(x, top - 2, name, f"{colour} bold")
    return canvas.lines()
