"""The scoreboard: each player's pawns and points, and under them the track of steps."""

from functools import lru_cache

from ciaotui.art.boxes import Area, blank, box, inside
from ciaotui.art.scene import Scene
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span, fit, joined, line, width_of
from ciaotui.rules.board import Board
from ciaotui.wording import Wording

_USUAL_STEPS = 8


def _mark(scene: Scene, seat: int) -> Span:
    if seat == scene.mover:
        return Span("▶", "accent")
    return Span("✓" if seat in scene.answered else " ", "accent")


def _pawns_left(board: Board, words: Wording, seat: int, *, in_full: bool) -> Line:
    left = board.pawns[seat]
    if not in_full:
        return line(f"●{left}", style=words.colours[seat])
    return line(
        Span("●" * left, words.colours[seat]), Span("·" * (board.rules.pawns - left), "frame")
    )


def _across(board: Board, seat: int) -> Line:
    across = board.across(seat)
    return line(Span("★" * across, "accent"), Span("☆" * (board.rules.goal - across), "dim"))


def _points(board: Board, seat: int) -> Span:
    return Span(tr("{points} pt", points=board.scores[seat]), "bold")


def _standings(scene: Scene, words: Wording, width: int) -> list[Line]:
    board = scene.board
    names = max(width_of([words.name(seat)]) for seat in board.seats)
    points = max(width_of([_points(board, seat)]) for seat in board.seats)
    room = width - board.rules.goal - points - 4
    in_full = min(names, 9) + board.rules.pawns <= room
    room = min(names + 2, room - (board.rules.pawns if in_full else 2))
    return [
        line(
            _mark(scene, seat),
            joined(
                [
                    fit(words.short_name(seat, room), room),
                    _pawns_left(board, words, seat, in_full=in_full),
                    _across(board, seat),
                    fit(_points(board, seat), points, ">"),
                ]
            ),
        )
        for seat in board.seats
    ]


def _track(scene: Scene, words: Wording, width: int) -> list[Line]:
    """Each step's number, over the letter of whoever stands on it."""
    board = scene.board
    last = max(_USUAL_STEPS, len(board.steps), board.free_step if any(board.pawns) else 0)
    last = min(last, max(len(board.steps), len(board.pawns) * (board.rules.goal - 1) + 1))
    cell = max(2, min(4, width // last))
    crosses = len(scene.claims) == 1 and board.would_cross(board.mover, scene.claims[0])
    numbers: Line = []
    pawns: Line = []
    for step in range(1, last + 1):
        owner = board.steps[step - 1] if step <= len(board.steps) else None
        pawn = Span("·", "frame")
        if owner is not None:
            pawn = Span(words.letters[owner], f"{words.colours[owner]} chip")
        elif crosses and step == board.free_step:
            pawn = Span("?", f"{words.colours[board.mover]} bold")
        is_numbered = cell > 2 or step < 10 or step % 2
        numbers.append(Span(str(step if is_numbered else "").center(cell - 1).ljust(cell), "dim"))
        pawns += [pawn._replace(text=pawn.text.center(cell - 1)), Span(" ")]
    return [pawns, numbers]


def scoreboard_height(board: Board) -> int:
    return len(board.pawns) + 4


@lru_cache(maxsize=16)
def scoreboard(scene: Scene, words: Wording, area: Area) -> list[Line]:
    room = inside(area)
    rows = _standings(scene, words, room.width + 1)
    track = [line(" ", row) for row in _track(scene, words, room.width + 1)]
    if len(rows) + len(track) < room.height:
        rows.append(line(" ", tr("● pawns left  ★ across"), style="dim"))
    rows += [*blank(room.height - len(rows) - len(track)), *track]
    goal = tr("{goal} across wins", goal=scene.board.rules.goal)
    return box(rows, area, tr("Scoreboard"), goal, padding=0)


def scoreline(scene: Scene, words: Wording, width: int) -> Line:
    """The standings in one line. Names give way to letters, and then the stars to their count."""
    board = scene.board

    def standing(seat: int, detail: int) -> Line:
        name = (
            line(words.short_name(seat, 12))
            if detail > 1
            else line(words.letters[seat], style=f"{words.colours[seat]} chip")
        )
        left = _pawns_left(board, words, seat, in_full=False)
        if detail:
            return line(
                _mark(scene, seat),
                joined([name, left, _across(board, seat), _points(board, seat)]),
                " ",
            )
        across = Span(f"★{board.across(seat)}", "accent")
        return line(
            _mark(scene, seat), joined([name, left, across, Span(str(board.scores[seat]), "bold")])
        )

    for detail in (2, 1, 0):
        row = joined(standing(seat, detail) for seat in board.seats)
        if width_of(row) <= width:
            break
    goal = Span(tr("{goal} across wins", goal=board.rules.goal), "dim")
    room = width - width_of(row)
    return line(row, fit(goal, room - 1, ">")) if width_of([goal]) < room - 1 else row
