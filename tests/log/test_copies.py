"""What each kind of copy hides, and what it keeps."""

from ciaotui.log import copies
from ciaotui.rules import events as ev
from tests.helpers import NAMES, game_of, random_game


def test_guests_see_no_overruled_doubt_until_the_game_is_over():
    game = game_of("22", NAMES[:3])
    game.play(ev.Believed((None, "believe", "timeout")))
    game.play(ev.Rolled(1, 1))
    game.play(ev.Claimed(1, 3))
    game.play(ev.Doubted(2, ("doubt", None, "doubt")))
    seen = copies.for_guests(game).turns
    assert [(turn.roll, turn.answers) for turn in seen] == [
        (None, (None, "believe", "timeout")),
        (1, None),
    ]
    finished = random_game(1)
    assert copies.for_guests(finished).events == finished.events


def test_a_nameless_copy_keeps_a_random_match_id():
    match = ev.Match("0a1b2c3d", 2, 3)
    assert copies.anonymous(game_of("22-", match=match)).start.match == match


def test_a_game_begins_with_its_own_public_copy_and_the_other_way_round():
    game = game_of("12- 34-")
    assert copies.begins(game, copies.public(game_of("12-")))
    assert copies.begins(copies.public(game), game_of("12-"))
    assert not copies.begins(game, game_of("22-"))


def test_a_game_is_cut_before_a_turn():
    game = game_of("12- 34- 22-")
    cut = copies.before(game, game.start, 2)
    assert (cut.turns, cut.state.roll) == (game.turns[:1], None)
