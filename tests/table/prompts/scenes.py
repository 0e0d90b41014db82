"""Moments at a table: how each comes about, what it offers, and what one of its choices does."""

from collections.abc import Callable
from typing import NamedTuple
from unittest.mock import patch

import pytest

from ciaotui.base import folders
from ciaotui.base.lines import joined, line, plain
from ciaotui.features.tutorial.guidance import tutorial_game
from ciaotui.rules.options import Rules
from ciaotui.rules.players import Player
from ciaotui.table import commands as c
from ciaotui.table.connect import connect_keyboard
from ciaotui.table.game.factory import GameFactory
from ciaotui.table.prompts.prompt import Medium, Role, ScreenState
from ciaotui.table.prompts.prompter import Prompter
from ciaotui.table.room import room_around
from ciaotui.table.scheduler import do_what_is_due
from ciaotui.table.timers import patience
from tests.helpers import HOUSE, NAMES, table_of
from tests.table.party import Party

SOLO = ("Ana", "Bo:honest")
CLAIMS = ["Say 1", "Say 2", "Say 3", "Say 4"]
LONG_GAME = "14- 11- " * 8 + "44"


def settled(room):
    """With all done that is due, and all slow work."""
    while do_what_is_due(room):
        pass
    if room.wait.hint_request:
        room.wait.hint_request.work_out()
    if room.ending:
        room.ending.assess(room.histories, room.coached_in_private)
    return room


def around(table):
    room = room_around(table, GameFactory(table.save.folder))
    room.pace = 0
    keyboard = connect_keyboard(room)
    return settled(room), keyboard


def game(turns, names=SOLO, rules=HOUSE, rolls="X"):
    return lambda saves: around(table_of(saves, rolls, names, rules, turns))


def hinted(saves):
    room, keyboard = game("44- 14- 11- 24")(saves)
    keyboard.send(c.Hint("test", 4, 0))
    return settled(room), keyboard


def unsaved(saves):
    room, keyboard = game("2")(saves)
    with patch.object(folders, "_flush", side_effect=OSError(28, "No space left")):
        keyboard.send(c.MakeClaim("test", 1, 0, 2))
    return room, keyboard


def ending(turns, act, names=SOLO, rules=HOUSE):
    def reach(saves):
        room, keyboard = game(turns, names, rules)(saves)
        for seat in keyboard.look().play.asked:
            keyboard.send(c.GiveAnswer("test", len(room.live.game.turns) + 1, seat, "believe"))
        settled(room)
        while room.ending.act.kind != act:
            room.go_on_with_ending()
        return room, keyboard

    return reach


def hosts_lobby(saves):
    party = Party(saves, players=[Player("Ana"), Player("honest", "honest")])
    return party.room, party.host


def full_lobby(saves):
    party = Party(saves, seats=2)
    party.join("Ana").close()
    party.join("Bo")
    return party.room, party.join()


def lost_seat(saves):
    party = Party(saves)
    ana, _ = party.start("Ana", "Bo")
    ana.close()
    return party.room, party.join()


def stood_in(saves):
    party = Party(saves, HOUSE, timer=5)
    ana, _ = party.start("Ana", "Bo")
    party.wait(patience(party.room))
    return party.room, ana


def between_games(whose):
    def reach(saves):
        party = Party(saves)
        ana, bo = party.start("Ana", "Bo")
        party.finish(ana, bo)
        party.room.ending.skip()
        bo.close()
        ana.send(c.Rematch(ana.look().play.game))
        connections = {"host": party.host, "Ana": ana, "watcher": party.join()}
        return settled(party.room), connections[whose]

    return reach


class Scene(NamedTuple):
    reach: Callable
    offers: list[str]
    chosen: str
    has_happened: Callable


AFTERWARDS = ["Replay: who lied?", "Share the result", "Leave"]
SCENES = {
    "a watcher between games": Scene(
        between_games("watcher"),
        ["I am Bo", "Play next", *AFTERWARDS],
        "I am Bo",
        lambda room: any(client.seat_request for client in room.seating.clients),
    ),
    "a player who is away between games": Scene(
        between_games("Ana"),
        ["Rematch 1/2", "Let a bot stand in", "Play on without them", "Your tell", *AFTERWARDS],
        "Let a bot stand in",
        lambda room: room.series.game_number == 2,
    ),
    "the host between games": Scene(
        between_games("host"),
        [
            "Rematch 1/2",
            "Let a bot stand in",
            "Play on without them",
            "Change the table",
            *AFTERWARDS,
        ],
        "Play on without them",
        lambda room: len(room.seating.lineup.chairs) == 1,
    ),
    "the host's lobby": Scene(
        hosts_lobby,
        [
            "Start",
            "Seat 1",
            "Seat 2",
            "Add a bot",
            "Add a player",
            "Rules",
            "Match",
            "Timer",
            "Head start",
            "New invitation",
        ],
        "Start",
        lambda room: room.live,
    ),
    "a full lobby": Scene(
        full_lobby,
        ["I am Ana", "Play next"],
        "I am Ana",
        lambda room: room.seating.clients[-1].seat_request,
    ),
    "a lost seat": Scene(
        lost_seat, ["I am Ana"], "I am Ana", lambda room: room.seating.clients[-1].seat_request
    ),
    "a stand-in": Scene(
        stood_in, ["I am back"], "I am back", lambda room: not room.seating.chairs[0].stand_in
    ),
    "a claim": Scene(
        game(""), [*CLAIMS, "Show an X"], "Say 3", lambda room: room.live.game.state.claim == 3
    ),
    "an answer with a hint": Scene(
        hinted, ["Believe", "Doubt"], "Doubt", lambda room: room.live.answers == {0: "doubt"}
    ),
    "answers at one keyboard": Scene(
        game("44- 23", NAMES),
        ["Chul believes.", "Dee believes.", "Eli believes.", "Ana believes.", "We all believe"],
        "We all believe",
        lambda room: list(room.live.answers.values()) == ["believe"] * 4,
    ),
    "a guess from the jungle": Scene(
        game("X41 23", (*SOLO, "Chul:honest"), Rules(9, 1, 1)),
        ["Truth", "Lie", "Stop guessing"],
        "Lie",
        lambda room: room.live.guesses == {0: "lie"},
    ),
    "the tutorial": Scene(
        lambda saves: around(tutorial_game(saves, Player("Ana"), HOUSE)),
        CLAIMS,
        "Say 2",
        lambda room: room.live.game.state.claim == 2,
    ),
    "a failed save": Scene(
        unsaved,
        ["Try again", "Save elsewhere"],
        "Try again",
        lambda room: not room.live.save_error,
    ),
    "an unknown bot": Scene(
        game("2", ("Bo:oracle", "Ana")),
        ["Parrot", "Sloth", "Crocodile", "Monkey", "Owl", "Jaguar"],
        "Crocodile",
        lambda room: room.seating.chairs[0].bot == "skeptic",
    ),
    "the podium": Scene(
        ending("11- 11- 11- 11- 44", "podium", NAMES, Rules(4, 1, 1)),
        ["Go on"],
        "Go on",
        lambda room: room.ending.act.kind == "guess",
    ),
    "a bold claim": Scene(
        ending("11- X4", "guess", rules=Rules(4, 1, 1)),
        ["Truth", "Lie", "Go on"],
        "Lie",
        lambda room: room.ending.guesses == {0: "lie"},
    ),
    "what comes next": Scene(
        ending(LONG_GAME, "close"),
        [
            "Play Crocodile",
            "Rematch",
            "Your tell",
            "Replay: who lied?",
            "Share the result",
            "Leave",
        ],
        "Play Crocodile",
        lambda room: room.live.game.names == ("Ana", "skeptic"),
    ),
}
each_scene = pytest.mark.parametrize("scene", SCENES.values(), ids=SCENES)
OWN_WAYS = {"Export", "Keep the replay", "Send the invitation"}
"""What only one kind of screen can do: write a file, download one, or share a link."""


def prompt_of(connection):
    return Prompter(connection, ScreenState(Medium.FULL_SCREEN)).look()


def stakes_of(connection):
    """By label. An uncovered roll also marks the truth."""
    choices = prompt_of(connection).with_role(Role.MAIN, Role.ONWARD)
    stakes = {plain(line(each.label)): plain(joined(each.detail)) for each in choices}
    return {label: text.removesuffix(" True.") for label, text in stakes.items()}
