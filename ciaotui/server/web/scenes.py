"""What a phone shows, worked out from its connection's snapshot and nothing else."""

from dataclasses import dataclass, field
from typing import Any

from ciaotui.export.boards import board_json, lines_json, table_json
from ciaotui.rules.board import Board
from ciaotui.rules.options import NUMBERS, Face, X, pips
from ciaotui.rules.view import SeenTurn
from ciaotui.server.web.messages import as_json
from ciaotui.session import commands as c
from ciaotui.session import pace, telling
from ciaotui.session.snapshot import Ending, Play, Snapshot
from ciaotui.session.telling import Act, acts
from ciaotui.words import room as says
from ciaotui.words.ending import fingerprint_note, running_score
from ciaotui.words.lines import Line, Span, line, plain
from ciaotui.words.rivals import RIVALS
from ciaotui.words.rules import six_lines
from ciaotui.words.turns import ASK_AGAIN, Wording, if_true, offer, rules_in_brief

_HEADER_ROOM = 22
Json = dict[str, Any]


def _button(label: str, detail: str, command: c.Command, style: str = "") -> Json:
    return {"label": label, "detail": detail, "command": as_json(command), "style": style}


@dataclass
class Scene:
    title: str
    text: list[Line]
    board: Board | None = None
    mover: int | None = None
    claim: int | None = None
    face: Face | None = None
    pad: str = ""
    """Which of the page's own controls to show: "name", "cup", "skip" or "close"."""
    buttons: list[Json] = field(default_factory=list)

    def as_json(self) -> Json:
        board = board_json(self.board) if self.board else None
        return vars(self) | {"text": lines_json(self.text), "board": board}


def _lobby(snapshot: Snapshot, words: Wording) -> Scene:
    seats = enumerate(snapshot.seats)
    company = [line(f"{at + 1}. ", telling.occupant(seat, words, at)) for at, seat in seats]
    terms = line(f"{rules_in_brief(snapshot.rules).capitalize()}.", style="dim")
    if snapshot.mine:
        start = (
            "The host starts the game."
            if snapshot.has_host
            else "It starts when the seats are full."
        )
        return Scene("You are in!", [line(start), *company, terms])
    if snapshot.has_room or any(seat.is_away for seat in snapshot.seats):
        welcome = line(
            "This phone is your dice cup. Roll in secret, say a number, and be believed or fall."
        )
        return Scene("Ciao Ciao", [welcome, *company, terms], pad="name")
    return Scene("Ciao Ciao", [line(says.SEATS_TAKEN), *company, terms])


def _shots(turn: SeenTurn, words: Wording) -> list[Scene]:
    """The suspense of a doubt, if there was one, and the result."""
    title = f"Turn {turn.number}"
    said = words.claim(turn.seat, turn.claim)
    if turn.claim != X:
        said = line(said, " ", words.answer(turn))
    result = Scene(title, [said, words.consequences(turn)], turn.after, turn.seat, face=turn.shown)
    if turn.doubter is None:
        return [result]
    result.text.insert(1, line(words.reveal(turn), style="bold"))
    return [Scene(title, [said, line("…")], turn.before, turn.seat, pips(turn.claim)), result]


def _film(snapshot: Snapshot, play: Play, words: Wording) -> Json | None:
    """It takes as long as the shared screen's, so that no phone tells the ending first."""
    if not play.view.history or not snapshot.pace or play.view.phase not in ("roll", "over"):
        return None
    turn = play.view.history[-1]
    shots = _shots(turn, words)
    seconds = [pace.SUSPENSE] if len(shots) > 1 else []
    seconds.append(pace.rest_after(turn) - sum(seconds))
    timed = [
        shot.as_json() | {"ms": round(1000 * snapshot.pace * length)}
        for shot, length in zip(shots, seconds, strict=True)
    ]
    return {"id": f"{play.game} {turn.number}", "shots": timed}


def _in_play(snapshot: Snapshot, play: Play, words: Wording) -> Scene:
    view = play.view
    board = view.board
    if view.phase == "roll" and view.history:
        scene = _shots(view.history[-1], words)[-1]
    else:
        scene = Scene(
            f"Turn {play.turn}", telling.waiting(play, words), board, board.mover, view.claim
        )
        if not view.claim and view.history:
            scene.text.insert(0, line(words.turn(view.history[-1]), style="dim"))
    if play.is_paused or play.lacks_bot is not None:
        scene.text = [line(says.PAUSED if play.is_paused else says.CHOOSING_BOT)]
    elif snapshot.is_stood_in:
        scene.text = telling.company(snapshot, words)
        scene.buttons = [_button("I am back", "Take your seat again.", c.TakeSeatBack(), "main")]
    elif play.asked:
        _ask(scene, play, words)
    elif play.may_guess:
        [seat] = snapshot.mine
        scene.text.append(line("You are out, but there is an award for guessing."))
        scene.buttons = [
            _button("Truth", "", c.Guess(play.game, play.turn, seat, "truth")),
            _button("Lie", "", c.Guess(play.game, play.turn, seat, "lie")),
        ]
    elif play.guess:
        scene.text.append(line(f"Your guess: {play.guess}. It is scored at the end."))
    return scene


def _ask(scene: Scene, play: Play, words: Wording) -> None:
    board = play.view.board
    [seat] = play.asked
    move = play.game, play.turn, seat
    if not (claim := play.view.claim):
        scene.title = "Your turn"
        scene.text[-1] = line("Peek, then say a number, true or not.", style="bold")
        scene.pad = "cup"
        scene.buttons = [_button(f"Say {n}", offer(board, n), c.Claim(*move, n)) for n in NUMBERS]
        if board.rules.admit_x:
            show = _button("Show an X, and fall", "", c.Claim(*move, X), "wide")
            scene.buttons.append(show | {"confirm": ASK_AGAIN})
        return
    scene.title = "Do you believe it?"
    scene.text = [line(words.claim(board.mover, claim), style="loud")]
    doubt = f"{plain(words.if_lie(board, claim, seat))} {if_true(board, seat)}"
    scene.buttons = [
        _button(
            "Believe", plain(words.if_believed(board, claim)), c.Answer(*move, "believe"), "believe"
        ),
        _button("Doubt", doubt, c.Answer(*move, "doubt"), "doubt"),
    ]


def _offer_seats(scene: Scene, snapshot: Snapshot) -> None:
    """To a watcher, who may be a player whose browser has forgotten them."""
    if snapshot.number:
        number = Span(snapshot.number, "bold accent loud")
        scene.text = [line("To have your seat back, tell the host this number: ", number)]
    elif snapshot.has_host:
        away = [seat for seat in snapshot.seats if seat.is_guest_away]
        scene.buttons += [
            _button(f"I am {seat.player.name}", "Ask for this seat.", c.AskForSeat(seat.chair))
            for seat in away
        ]


def _act(snapshot: Snapshot, play: Play, ending: Ending, act: Act, words: Wording) -> Scene:
    scene = Scene(act.title, telling.act_text(act, play.score, words), pad="skip")
    if act.kind == "podium":
        scene.board = play.view.board
        scene.text += _remarks(snapshot, words)
    elif act.turn:
        turn = act.turn
        scene.board = turn.before
        scene.mover = turn.seat
        scene.claim = pips(turn.claim)
        scene.face = turn.roll if act.kind == "reveal" else None
        scene.text += telling.guesses(ending, turn, words, is_turned=act.kind == "reveal")
        may_guess = any(seat not in (*ending.guessed, turn.seat) for seat in snapshot.mine)
        if act.kind == "guess" and may_guess:
            scene.buttons = [
                _button("Truth", "", c.EndingGuess(play.game, ending.at, "truth"), "believe"),
                _button("Lie", "", c.EndingGuess(play.game, ending.at, "lie"), "doubt"),
            ]
    elif act.kind == "close":
        scene.pad = "close"
        scene.text = telling.closing_text(act, play.score, words)
        scene.text += telling.coach_says(play, words)
        if snapshot.mine:
            detail = "".join(map(plain, telling.not_ready(snapshot, words)))
            label = telling.rematch_label(snapshot)
            scene.buttons = [_button(label, detail, c.Rematch(play.game), "main wide")]
    return scene


def _remarks(snapshot: Snapshot, words: Wording) -> list[Line]:
    return [
        line(f"{RIVALS[style].emoji} ", words.name(at), Span(f': "{remark}"', "dim"))
        for at, remark in telling.bots_say(snapshot).items()
        if (style := snapshot.players[at].bot)
    ]


def page_state(snapshot: Snapshot) -> Json:
    if snapshot.farewell:
        gone = Scene("Ciao Ciao", [line(snapshot.farewell)], pad="gone")
        return {
            "scene": gone.as_json(),
            "gone": True,
            "mayReopen": snapshot.farewell == says.CLOSED,
        }
    words = Wording(snapshot.players)
    play = snapshot.play
    state: Json = {
        "table": table_json(words, snapshot.rules),
        "seat": snapshot.mine[0] if snapshot.mine else None,
        "rules": six_lines(snapshot.rules),
        "reactions": list(map(str, says.REACTIONS)),
        "notes": [str(seat.reaction or telling.status(seat)) for seat in snapshot.seats],
        "news": snapshot.news and str(snapshot.news),
    }
    if not play:
        return state | {"scene": _lobby(snapshot, words).as_json()}
    if ending := play.ending:
        game, played = ending.game, acts(ending)
        scene = _act(snapshot, play, ending, played[ending.at], words)
        state["ending"] = {
            "game": play.game,
            "close": _act(snapshot, play, ending, played[-1], words).as_json(),
            "share": telling.to_share(game, play.score),
            "fingerprint": "\n".join(fingerprint_note(game)),
        }
    else:
        scene = _in_play(snapshot, play, words)
        if play.roll is None or play.view.claim:
            scene.text += _remarks(snapshot, words)
        score = running_score(play.score, words, _HEADER_ROOM)
        state["score"] = plain(score) if score else None
    if not snapshot.mine:
        _offer_seats(scene, snapshot)
    return state | {
        "scene": scene.as_json(),
        "film": _film(snapshot, play, words),
        "answered": play.answered,
        "roll": play.roll,
        "isAsked": bool(play.asked),
        "limit": telling.time_limit(snapshot) if play.asked else "",
    }
