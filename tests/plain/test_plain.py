import io
import sys

import pytest

from ciaotui.record.loading import read
from ciaotui.record.saves import files
from ciaotui.plain import play
from tests.helpers import game_of, write


@pytest.fixture
def typing(run, monkeypatch):
    def typing(lines, *words):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines.encode()), "utf-8"))
        return run(*words, "--plain")

    return typing


def test_a_whole_game_and_its_replay(typing, saves):
    status, output, errors = typing("3\nb\n" * 200, "play", "Ana", "bot:skeptic", "--seed", 1)
    [path] = files(saves)
    game = read(path).whole()
    assert (status, game.finished, str(path) in errors) == (0, True, True)
    assert output.endswith(f"Fingerprint: {game.fingerprint()}\n")
    assert typing("", "replay")[1].count(" A lie.") == sum(turn.lie for turn in game.turns)


def test_the_end_of_input_keeps_the_game_and_resume_has_the_same_roll(typing):
    first = typing("", "play", "Ana", "bot:honest")[1]
    assert first == typing("q\n", "resume")[1]
    assert "You rolled" in first


def test_several_people_are_told_how_private_it_is_and_hand_over(typing):
    output = typing("", "play", "Ana", "Bo")[1]
    assert ("Rolls are private only" in output, "Pass to Ana" in output) == (True, True)
    assert "You rolled" not in output


@pytest.mark.parametrize("doubt", ["d", "Doubt", "в", "ㅇ"])
def test_an_answer_in_any_layout(typing, saves, doubt):
    path = write(game_of("X4", ("Bo:honest", "Ana")), saves / "game.json")
    assert "Ana doubts! It is an X!" in typing(f"what\n{doubt}\n", "resume", path)[1]


def test_a_style_that_is_missing_is_replaced_on_resuming(typing, saves):
    path = write(game_of("2", ("Bo:oracle", "Ana")), saves / "game.json")
    assert "Bo says 2." in typing("2\n", "resume", path)[1]
    assert read(path).game.bots == ("honest", None)


def test_the_tutorial(typing):
    assert "Late pawns score more" in typing("4\n2\nb\n2\nd\n4\nd\n1\n", "tutorial")[1]


def test_an_unexpected_error_tells_no_roll_and_says_where_the_game_is(typing, saves, monkeypatch):
    def fail(face):
        raise KeyError(f"secret {face}")

    monkeypatch.setattr(play, "a_face", fail)
    status, _, errors = typing("", "play", "Ana", "bot:honest")
    assert (status, "secret" in errors, str(files(saves)[0]) in errors) == (1, False, True)
