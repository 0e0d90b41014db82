"""Tells what happens at a table: each game's start, every turn, and who comes and goes."""

import sys
from dataclasses import replace

from ciaotui.auditing.ending import running_score
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, joined, line, sentence
from ciaotui.base.text import comma
from ciaotui.bots.rivals import when_caught
from ciaotui.plain.console import can_erase, say
from ciaotui.table.connection import Connection
from ciaotui.table.prompts import status
from ciaotui.table.snapshot import Play, Snapshot
from ciaotui.wording import Wording, rules_in_brief


def _privacy() -> list[str]:
    others = tr(
        "Rolls are private only as far as lines allow: the others must look away, and"
        " a screen reader needs headphones."
    )
    if can_erase():
        return [
            others,
            tr("Each roll has a screen of its own, which is erased after the claim."),
        ]
    return [
        others,
        tr(
            "After each claim the roll is pushed off the screen, where scrolling back"
            " would still find it."
        ),
    ]


class Narrator:
    def __init__(self, connection: Connection) -> None:
        self.is_muted = False
        """While all that is said would be erased with a roll."""
        self._connection = connection
        self._game = ""
        self._turns_told = 0
        self._notices: list[Line] = []

    def tell_news(self) -> None:
        if self.is_muted:
            return
        snapshot = self._connection.look()
        words = Wording(snapshot.players)
        if snapshot.is_hosted and snapshot.keyboard and not snapshot.farewell:
            self._tell_of_guests(snapshot, words)
        if not (play := snapshot.play):
            return
        if play.game != self._game:
            self._open_game(snapshot, play, words)
        for turn in play.view.history[self._turns_told :]:
            self._turns_told = turn.number
            told = [line(tr("Turn {number}.", number=turn.number)), words.turn(turn)]
            remark = when_caught(snapshot.players[turn.seat].bot, turn)
            if remark and snapshot.chatter:
                told.append(status.quoted(words.name(turn.seat), remark))
            say(joined(told))

    def _tell_of_guests(self, snapshot: Snapshot, words: Wording) -> None:
        assert snapshot.keyboard
        notices = list(map(line, status.invitation(snapshot)))
        people = []
        for number, seat in enumerate(snapshot.seats):
            people.append(status.occupant(replace(seat, reaction=None), words.name(number)))
            if seat.reaction:
                notices.append(status.quoted(words.name(number), str(seat.reaction)))
        if people:
            notices.append(sentence("At the table: {people}", people=joined(people, comma())))
        notices += status.next_game(snapshot)
        if request := status.seat_wanted(snapshot):
            notices.append(joined([request, tr("Type approve and the number on their screen.")]))
        notices += [line(each) for each in (snapshot.news, snapshot.keyboard.warning) if each]
        for notice in notices:
            if notice not in self._notices:
                say(notice)
        self._notices = notices

    def _open_game(self, snapshot: Snapshot, play: Play, words: Wording) -> None:
        names = words.several(play.view.board.seats)
        say(
            sentence(
                "Ciao Ciao: {names}; {rules}.",
                names=names,
                rules=rules_in_brief(snapshot.rules_in_force),
            )
        )
        board = play.view.board
        if not play.view.history and (any(board.rungs) or board.steps):
            say(joined(words.position(board, seat) for seat in board.seats))
        if not play.ending and (score := running_score(play.score, words, sys.maxsize)):
            say(score)
        if not self._game:
            say(tr("At any prompt, ? gives help, and q stops and keeps the game."))
            if snapshot.is_shared and snapshot.mine:
                say(joined(_privacy()))
        self._game = play.game
        self._turns_told = len(play.view.history)
