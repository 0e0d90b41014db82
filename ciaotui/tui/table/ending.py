"""The end of a game, act by act: the podium, who was bluffing, the awards, and what comes next."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from ciaotui.bots.styles import STYLES
from ciaotui.prompts.scene import Scene
from ciaotui.review.histories import Histories
from ciaotui.rules import events as ev
from ciaotui.rules.options import pips
from ciaotui.session import commands as c
from ciaotui.session.connection import Connection
from ciaotui.session.snapshot import Ending, Play
from ciaotui.session.telling import (
    Act,
    act_text,
    acts,
    bots_say,
    closing_text,
    coach_says,
    guesses,
    not_ready,
    rematch_label,
    to_share,
)
from ciaotui.tui import requests
from ciaotui.tui.art.boxes import Area, box, button, inside, middled, wrapped
from ciaotui.tui.art.die import beside_die
from ciaotui.tui.art.podium import podium
from ciaotui.tui.modals.choose import notice
from ciaotui.tui.modals.copying import Copying
from ciaotui.tui.table import margins
from ciaotui.tui.table.connection import PlaceScreen
from ciaotui.tui.table.prompts import beside_portrait
from ciaotui.tui.widgets.board import BoardView
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.menu import Item, Menu
from ciaotui.tui.widgets.report import Report
from ciaotui.tui.widgets.screen import Bindings
from ciaotui.words.blocks import paragraphs
from ciaotui.words.ending import fingerprint_note
from ciaotui.words.lines import Line, Span, line
from ciaotui.words.rivals import RIVALS


class EndingScreen(PlaceScreen):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        Binding("t,left", "guess('truth')", "truth"),
        Binding("l,right", "guess('lie')", "lie"),
        Binding("enter,space", "go_on", "go on"),
        Binding("escape", "skip", "skip"),
        Binding("escape", "leave", "leave"),
        Binding("pagedown", "read_on(1)", "more", key_display="PgDn", priority=True),
        Binding("pageup", "read_on(-1)", priority=True),
        Binding("f", "fingerprint", "fingerprint"),
    ]
    about = "The game is over and saved. Guess whether its boldest claims were true."
    is_wary = True

    def __init__(self, connection: Connection, *, guided: bool = False) -> None:
        super().__init__(connection)
        self.next_rival: str | None = None
        self._guided = guided
        self._game_id = self._play.game
        self._game = self._ending.game
        self._acts = acts(self._ending)
        self._has_skipped = False
        self._shown: Act | None = None
        self._last_words: list[Line] = []
        self._report = Report(id="result")
        self._report.can_focus = False
        self.set_class(self.snapshot.addresses is not None, "-hosted", update=False)

    @property
    def _play(self) -> Play:
        assert self.snapshot.play
        return self.snapshot.play

    @property
    def _ending(self) -> Ending:
        assert self._play.ending
        return self._play.ending

    @property
    def _act(self) -> Act:
        return self._acts[-1 if self._has_skipped else self._ending.at]

    def body(self) -> ComposeResult:
        yield Drawing(partial(podium, self._game.board, self.words), id="podium")
        yield BoardView()
        yield Drawing(id="act")
        with Horizontal(id="ending", classes="card"):
            yield self._report
            yield Menu()
        yield Drawing(id="footnote")

    def is_over(self) -> bool:
        return self._play.game != self._game_id

    def show(self) -> None:
        act = self._act
        is_closing = act.kind == "close"
        if act is not self._shown:
            self._shown = act
            self.query_one("#podium").display = not act.turn
            self.query_one(BoardView).display = bool(act.turn)
            self.query_one("#act").display = not is_closing
            self.query_one("#ending").display = is_closing
            self.set_focus(self.query_one("OptionList") if is_closing else None)
            self.base_app.input_filter.renew()
        if act.turn:
            scene = Scene(act.turn.before, act.turn.seat, (pips(act.turn.claim),))
            self.query_one(BoardView).show(margins.tagged(scene, self.snapshot), self.words)
        if is_closing:
            self._show_close(act)
        else:
            self.query_one("#act", Drawing).show(partial(self._paint_act, act, self._ending))
        self.query_one("#footnote", Drawing).show(
            partial(margins.chatter, self.snapshot, self.words)
        )
        self.show_keys()

    def _paint_act(self, act: Act, ending: Ending, area: Area) -> list[Line]:
        room = inside(area)
        text = act_text(act, self._play.score, self.words)
        speakers = bots_say(self.snapshot) if self.base_app.settings.chatter else {}
        if act.turn:
            is_turned = act.kind == "reveal"
            if self.check_action("guess", ()):
                truth = button("t", "Truth", "guess('truth')")
                text += [[], line(truth, "    ", button("l", "Lie", "guess('lie')"))]
            text += guesses(ending, act.turn, self.words, is_turned=is_turned)
            rows = beside_die(act.turn.roll if is_turned else None, text, room)
        elif act.kind == "podium" and speakers:
            seat, remark = next(iter(speakers.items()))
            text[0] = line(text[0], Span(f' "{remark}"', "accent"))
            rows = beside_portrait(self.snapshot.players[seat].bot, text, room)
        else:
            rows = middled(wrapped(text, room.width), room.height)
        goes_on_by_itself = self.snapshot.addresses and self.snapshot.pace
        label = "Go on now, or wait." if goes_on_by_itself else "Go on."
        foot = line(button("enter", label, "go_on"), style="ink") if self.snapshot.host else ""
        return box(rows, area, act.title, foot, style="accent")

    def _show_close(self, act: Act) -> None:
        snapshot = self.snapshot
        lessons = coach_says(self._play, self.words)
        closing = closing_text(act, self._play.score, self.words)
        closing += [*not_ready(snapshot, self.words), [], *lessons]
        if closing != self._last_words:
            self._last_words = closing
            self._report.show(paragraphs(closing))
            self.set_class(len(self._ending.coached) > 1, "-crowded")
        items = []
        if rival := self._rival_to_offer():
            meet = partial(self._meet, rival)
            items.append(Item(f"Play the {RIVALS[rival].animal}", meet, key="p"))
        if not self._guided and (snapshot.mine or snapshot.host):
            again = partial(self.send, c.Rematch(self._game_id))
            items.append(Item(Span(rematch_label(snapshot), "bold"), again, key="r", name="again"))
        items.append(Item("Replay: who lied?", self._replay, key="v"))
        if snapshot.host:
            export = partial(requests.Export, self._game, snapshot.host.saved_in)
            items.append(Item("Export", lambda: self.post_message(export()), key="e"))
        share = partial(Copying, "Share the result", to_share(self._game, self._play.score))
        items.append(Item("Share the result", lambda: self.app.push_screen(share()), key="s"))
        self.query_one(Menu).show([*items, Item("Leave", self.action_leave, key="q")])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        kind = self._act.kind
        if action == "guess":
            has_guessed = any(seat in self._ending.guessed for seat in self.snapshot.mine)
            return kind == "guess" and bool(self.snapshot.mine) and not has_guessed
        if action == "go_on":
            return kind != "close" and self.snapshot.host is not None
        if action == "skip":
            return kind != "close"
        if action == "leave":
            return kind == "close"
        if action == "read_on":
            return kind == "close" and self.has_class("-crowded")
        return super().check_action(action, parameters)

    def action_guess(self, guess: ev.Guess) -> None:
        self.send(c.EndingGuess(self._game_id, self._ending.at, guess))

    def action_go_on(self) -> None:
        self.send(c.GoOn(self._game_id, self._ending.at))

    def action_skip(self) -> None:
        """The host skips for everyone, and a guest for themselves."""
        self._has_skipped = True
        if self.snapshot.host:
            self.send(c.GoOn(self._game_id, self._ending.at, skips=True))
        self.follow()

    def action_read_on(self, pages: int) -> None:
        self._report.turn_pages(pages)

    def action_fingerprint(self) -> None:
        self.app.push_screen(notice("The fingerprint", fingerprint_note(self._game)))

    def _rival_to_offer(self) -> str | None:
        """The first after the tutorial, and the next after a duel that was won."""
        order = list(STYLES)
        if self._guided:
            return order[0]
        snapshot = self.snapshot
        is_duel = len(snapshot.seats) == 2 and not self._game.start.practice
        if snapshot.addresses or not is_duel or self._play.score.goes_on:
            return None
        for loser, style in enumerate(self._game.bots):
            if style in order[:-1] and snapshot.mine == self._game.winners == (1 - loser,):
                return order[order.index(style) + 1]
        return None

    def _meet(self, rival: str) -> None:
        self.next_rival = rival
        self.send(c.Leave())

    def _replay(self) -> None:
        from ciaotui.tui.replay.screen import ReplayScreen

        seats = self.snapshot.seats
        coached = Histories(
            self._game,
            self._ending.coached,
            earlier=self._ending.games[:-1],
            local_seats=[at for at, seat in enumerate(seats) if seat.kind == "keyboard"],
            folder=self.base_app.folder,
            aliases=self.base_app.settings.aliases,
        )
        self.app.push_screen(ReplayScreen(self._game, histories=lambda: coached))
