"""The ending of a game, as lines of text."""

from ciaotui.bots.styles import WEAKEST
from ciaotui.plain.console import is_interactive, say
from ciaotui.plain.desk import Desk
from ciaotui.session import commands as c
from ciaotui.session.snapshot import Ending, Play
from ciaotui.session.telling import (
    Act,
    acts,
    bots_say,
    coach_says,
    guesses,
    rematch_label,
    to_share,
)
from ciaotui.words.ending import fingerprint_note, match_news
from ciaotui.words.rivals import title_of
from ciaotui.words.turns import Wording


class Closer:
    """Of one game. Nothing is asked of a script, which has lines for its moves alone."""

    def __init__(self, desk: Desk, ending: Ending, *, guided: bool) -> None:
        self.wants_rival = False
        self._desk = desk
        self._game = ending.game
        self._acts = acts(ending)
        self._words = Wording(self._game.start.players)
        self._guided = guided
        self._told = -1

    async def go_on(self, play: Play) -> None:
        ending = play.ending
        assert ending
        act = self._acts[ending.at]
        if act.kind == "close" and ending.assessments is None and ending.coached:
            await self._desk.wait()
            return
        if ending.at != self._told:
            self._tell(act, play, ending)
            self._told = ending.at
        if act.kind == "close":
            await self._close(play)
            return
        key = ""
        if act.kind == "guess" and is_interactive():
            choices = {
                "t": "t guesses truth.",
                "l": "l guesses lie.",
                "": "Enter turns the die over.",
            }
            choices["s"] = "s skips to the end."
            key = await self._desk.ask("t for truth, l for lie, or s to skip:", choices)
        elif self._desk.connection.look().addresses and is_interactive():
            key = await self._desk.ask(
                "Enter goes on, s skips:", {"": "", "s": "s skips to the end."}
            )
        if key in ("t", "l"):
            self._desk.send(c.EndingGuess(play.game, ending.at, "lie" if key == "l" else "truth"))
        self._desk.send(c.GoOn(play.game, ending.at, skips=key == "s"))

    def _tell(self, act: Act, play: Play, ending: Ending) -> None:
        words = self._words
        told = list(act.text)
        if act.kind == "guess":
            told = told[:1]
        elif act.kind == "reveal" and act.turn:
            told = told[1:] + guesses(ending, act.turn, words, is_turned=True)
        elif act.kind == "close":
            told = told if self._told < 0 else []
            told += [*match_news(play.score, words), *coach_says(play, words)]
        for each in told:
            say(each)
        if act.kind == "podium":
            say("Points: ", words.scores(self._game.board), ".")
            for seat, remark in bots_say(self._desk.connection.look()).items():
                say(words.name(seat), f': "{remark}"')

    async def _close(self, play: Play) -> None:
        desk = self._desk
        snapshot = desk.connection.look()
        if any(snapshot.seats[seat].wants_rematch for seat in snapshot.mine):
            await desk.wait()
            return
        if not is_interactive():
            say(fingerprint_note(self._game)[0])
            desk.send(c.Rematch(play.game) if play.score.goes_on else c.Leave())
            return
        again = f"Play {title_of(WEAKEST)}" if self._guided else rematch_label(snapshot)
        choices = {"r": f"r: {again}.", "s": "s: a result to share.", "f": "f: the fingerprint."}
        key = await desk.ask(f"r: {again}, s: share, f: fingerprint, q: stop:", choices)
        if key == "r":
            self.wants_rival = self._guided
            desk.send(c.Leave() if self._guided else c.Rematch(play.game))
        else:
            say(
                to_share(self._game, play.score)
                if key == "s"
                else "\n".join(fingerprint_note(self._game))
            )
