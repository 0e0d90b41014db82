import io
import sys

import pytest

from ciaotui.log.loading import read
from ciaotui.log.saves import files
from ciaotui.rules.match import Score
from ciaotui.rules.options import Rules
from ciaotui.table.prompts import turn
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
    assert "you rolled" in first


def test_several_people_are_told_how_private_it_is_and_hand_over(typing):
    output = typing("", "play", "Ana", "Bo")[1]
    assert ("Rolls are private only" in output, "Pass to Ana" in output) == (True, True)
    assert "you rolled" not in output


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

    monkeypatch.setattr(turn, "a_face", fail)
    status, _, errors = typing("", "play", "Ana", "bot:honest")
    assert (status, "secret" in errors, str(files(saves)[0]) in errors) == (1, False, True)


def test_a_question_mark_gives_help(typing):
    assert "q stops and keeps the game" in typing("?\n", "play", "Ana", "bot:honest")[1]


def test_the_tutorial_takes_only_what_it_teaches(typing):
    output = typing("4\n", "tutorial")[1]
    assert "For this lesson, press 2." in output
    assert "Turn 1." not in output


def test_a_script_answers_for_one_seat_at_a_time_and_is_asked_nothing_twice(typing, die, saves):
    die[:] = [3, "X"]
    typing("0\n4\nb\nd\n0\n0\n", "play", "Ana", "Bo", "Chul")
    first, second = read(files(saves)[0]).game.turns
    assert first.answers == (None, "believe", "doubt")
    assert second.claim == "X"


def test_a_script_that_is_out_is_not_asked_to_guess(typing, saves):
    game = game_of("X41", ("Ana", "Bo:honest", "Chul:honest"), Rules(9, 1, 1))
    assert "Fingerprint" in typing("", "resume", write(game, saves / "game.json"))[1]


def test_a_match_plays_on_until_it_is_won(typing, saves):
    words = ["play", "bot:novice", "bot:skeptic", "--match", 2, "--seed", 1]
    assert "wins the match!" in typing("", *words)[1]
    games = sorted((read(path).game for path in files(saves)), key=lambda g: g.start.match.game)
    assert [game.start.first for game in games] == [0, 1, 0][: len(games)]
    assert max(Score.of(games).wins) == 2
    assert len({game.start.match.id for game in games}) == 1


def test_hosting_in_line_mode(typing, saves):
    lines = "bot honest\nstart\n"
    status, output, _ = typing(lines, "host", "Ana", "--port", 0, "--web-port", 0)
    assert (status, "On a phone: http://127.0.0.1:" in output) == (0, True)
    assert read(files(saves)[0]).game.names == ("Ana", "honest")


def test_puzzles_keep_a_streak_and_give_squares(typing):
    output = typing("b\n1\nd\n2\nb\n", "puzzle")[1]
    assert (output.count("Best against"), "Streak: 1 day" in output) == (5, True)
    assert output.count("✅") == output.count("Right!")
    assert "Puzzle 1" not in typing("", "puzzle")[1]
