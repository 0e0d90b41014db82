import pytest

from ciaotui.auditing.cards import cards, headline
from ciaotui.auditing.counts import tallies
from ciaotui.auditing.frames import Frames
from ciaotui.auditing.report import audit_blocks
from ciaotui.auditing.story import for_chat, story
from ciaotui.base.blocks import as_text, layout
from ciaotui.base.lines import plain
from ciaotui.log import copies
from ciaotui.rules.options import Rules
from tests.coach.learners import timed
from tests.helpers import NAMES, game_at, game_of, play, random_game

TURNS = "14- 22- X4- 330 X31 XX- X4- 11- 24-"


def test_the_counts_of_a_game():
    ana, bo = tallies(game_of(TURNS))
    assert (ana.claims, ana.lies, ana.x_lies, ana.caught, ana.got_away) == (5, 5, 3, 1, 4)
    assert (ana.doubts, ana.right_doubts, bo.doubts, bo.right_doubts) == (1, 0, 1, 1)
    assert (ana.rungs_gained, ana.fooled, bo.let_through, bo.claims) == (13, {1: 4}, 4, 3)
    assert ana.luck == pytest.approx(3 - 50 / 6)


def test_rungs_beyond_the_far_side_are_no_gain():
    assert tallies(play(game_at((7, 7), (7, 0)), "14-"))[0].rungs_gained == 1


def test_a_public_log_knows_only_the_lies_that_were_caught():
    ana, _ = tallies(copies.public(game_of(TURNS)))
    assert (ana.lies, ana.rungs_gained, ana.luck) == (1, 0, None)


def test_the_story_and_the_headline():
    game = game_of(TURNS)
    assert list(map(plain, story(game))) == [
        "The game is unfinished after 9 turns.",
        "The boldest bluff: Ana says 4 on an X in turn 3. Ana moves to rung 8.",
        "The costliest wrong doubt: Ana doubts a true 3 in turn 4, and falls from rung 8.",
    ]
    assert plain(headline(game)) == "Ana lied most. Lies: 5. Forced by an X: 3. By choice: 2."


@pytest.mark.parametrize("seed", range(10))
def test_every_count_on_a_card_leads_to_as_many_turns_of_that_player(seed):
    game = random_game(seed)
    for seat, card in enumerate(cards(game).cards):
        counts = [span for row in layout(card.blocks, 40) for span in row if span.turns]
        assert counts
        for count in counts:
            turns = [game.turns[number - 1] for number in count.turns]
            assert int(count.text) == len(turns)
            assert all(seat in (turn.seat, turn.doubter) for turn in turns)


@pytest.mark.parametrize(
    ("steps", "sentence"),
    [
        ((0, 1, 0), "Ana wins with 4 points: no pawn is left to move."),
        ((0, 0, 1), "Bo wins a tie at 3 points, by the highest step."),
        ((), "Ana and Bo share the win: no pawn is across."),
    ],
)
def test_the_result_says_why(steps, sentence):
    assert plain(story(play(game_at((1, 0), steps=steps), "XX-"))[0]) == sentence


def test_the_result_for_a_chat_is_the_same_whoever_lied():
    game = random_game(2)
    assert for_chat(game) == for_chat(copies.public(game))


def test_frames_show_a_roll_only_to_eyes_that_saw_it():
    frames = Frames(game_of("14- X20", NAMES[:3]))
    rolls = {eyes: [frame.roll(eyes) for frame in frames.all[1:]] for eyes in ("all", 0, "table")}
    assert rolls["all"] == [1, 1, 1, "X", "X", "X"]
    assert rolls[0] == [1, 1, 1, None, None, "X"]
    assert rolls["table"] == [None] * 5 + ["X"]


def test_the_audit_as_text(snapshot):
    snapshot.assert_match(as_text(audit_blocks(game_of(TURNS))), "audit.txt")


def test_the_result_for_a_chat_has_a_square_for_each_turn():
    assert for_chat(game_of(TURNS)).splitlines()[1:3] == ["🟩🟩🔻🟩🟩 Ana", "🟩🔵❌🟩 Bo"]


@pytest.mark.parametrize(
    ("turns", "said"),
    [
        ("X4 44 14 X4", "Always said 4: lied 3 of 4."),
        ("X2 11 12 33 X2 11", "Saying 2: lied 3 of 3. Otherwise 0 of 3."),
        ("X4 44 14 44 44 X1", "This game shows no pattern."),
    ],
)
def test_a_card_says_one_true_thing_of_when_they_lied(turns, said):
    game = game_of(" ".join(f"{turn}- 11-" for turn in turns.split()), rules=Rules(20, 7, 3))
    lines = [plain(block.text) for block in cards(game).cards[0].blocks[5:]]
    assert lines == ["When did they lie?", said]


def test_a_card_gives_both_times_of_a_clear_pause():
    game = game_of("X1- 11- 11- 11- " * 5, rules=Rules(20, 7, 3))
    card = cards(timed(game, lambda is_lie: 4.8 if is_lie else 2.1)).cards[0]
    assert plain(card.blocks[-1].text) == "Ana is slower on a lie: 4.8 s, against 2.1 s."
