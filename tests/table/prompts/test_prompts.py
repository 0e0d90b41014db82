"""What is asked of whom, whichever front end draws it."""

from random import Random

import pytest

from ciaotui.base.lines import plain
from ciaotui.features.tutorial.guidance import tutorial_game
from ciaotui.features.tutorial.lessons import step_at
from ciaotui.rules.options import DIE, PRESETS, Rules
from ciaotui.rules.players import Player
from ciaotui.table import commands as c
from ciaotui.table import pace
from ciaotui.table import words as says
from ciaotui.table.prompts.prompt import Kind, Medium, Role, ScreenState
from ciaotui.table.prompts.prompter import Prompter
from tests.helpers import HOUSE, NAMES
from tests.table.party import Party
from tests.table.prompts.scenes import around, ending, game, settled

pytestmark = pytest.mark.usefixtures("die")


class Screen:
    def __init__(self, connection, medium=Medium.FULL_SCREEN):
        self.prompter = Prompter(connection, ScreenState(medium))

    @property
    def prompt(self):
        return self.prompter.look().topmost

    @property
    def text(self):
        return "\n".join(map(plain, [self.prompt.title, *self.prompt.lines]))

    @property
    def offers(self):
        return [choice.id for choice in self.prompt.with_role(Role.MAIN)]

    def choose(self, *ids):
        for id in ids:
            assert self.prompter.choose(self.prompt.id, id) is None


@pytest.mark.parametrize("seed", range(4))
def test_games_that_differ_in_hidden_rolls_give_every_other_seat_equal_prompts(
    tmp_path, die, monkeypatch, seed
):
    monkeypatch.setattr("ciaotui.table.game.dice.new_id", lambda: "same")

    def prompts(rolls_seed):
        die[:] = Random(rolls_seed).choices(DIE, k=12)
        claims = Random(seed)
        party = Party(tmp_path / str(rolls_seed), HOUSE, timer=20)
        players = party.start(*NAMES[:3])
        everyone = [*players, party.join(), party.host]
        seen = []
        for _ in range(18):
            mover = players[party.game.board.mover]
            is_claiming = not party.game.state.claim
            for connection in everyone:
                if connection is not mover or not is_claiming:
                    seen += [Screen(connection, medium).prompt for medium in Medium]
            asked = next(each for each in players if each.look().play.asked)
            party.move(asked, claims.randint(1, 3) if is_claiming else "believe")
        return seen, [turn.roll for turn in party.game.turns]

    ours, our_rolls = prompts(seed)
    theirs, their_rolls = prompts(seed + 100)
    assert our_rolls != their_rolls
    assert ours == theirs


def test_a_choice_counts_only_on_the_prompt_that_it_was_made_on(saves):
    party = Party(saves, HOUSE)
    ana, bo = party.start("Ana", "Bo")
    screen = Screen(ana)
    old = screen.prompt
    for connection, choice in ((ana, 2), (bo, "believe"), (bo, 2), (ana, "believe")):
        party.move(connection, choice)
    assert screen.prompter.choose(old.id, "4") == c.Refusal(says.TOO_LATE)
    assert screen.prompter.choose(old.id, "menu") is None


@pytest.mark.parametrize("medium", [Medium.FULL_SCREEN, Medium.LINES, Medium.PHONE])
def test_no_key_that_asks_for_a_confirmation_also_gives_it(saves, medium):
    party = Party(saves)
    ana, _ = party.start("Ana", "Bo")
    for connection, id in ((ana, "x"), (ana, "leave"), (party.host, "leave")):
        screen = Screen(connection, medium)
        asking = screen.prompt.choice(id)
        screen.choose(id)
        yes = screen.prompt.choice("yes")
        assert {*asking.keys, asking.typed, "enter"}.isdisjoint(yes.keys)
        screen.choose("no")
        assert not connection.look().farewell
    assert party.game.state.phase == "claim"


def test_a_lone_phone_gets_a_hint_and_can_leave(saves):
    party = Party(saves, HOUSE, [Player("honest", "honest")], has_host=False, seats=2)
    [ana] = party.start("Ana")
    phone = Screen(ana, Medium.PHONE)
    phone.choose("hint")
    settled(party.room)
    assert phone.prompt.aside.text.startswith("Best against Sloth")
    phone.choose("hint")
    assert phone.prompt.aside.text.startswith("Chance to win")
    assert party.join().look().play.hint is None
    phone.choose("menu", "leave", "yes")
    assert ana.look().farewell == says.LEFT


def test_there_is_no_hint_against_people(saves):
    ana, _ = Party(saves).start("Ana", "Bo")
    assert not Screen(ana).prompt.choice("hint")


def test_one_keyboard_guesses_together_and_is_three_keys_from_the_rematch(saves):
    room, keyboard = ending("X4", "podium", NAMES[:3], Rules(4, 1, 1))(saves)
    screen = Screen(keyboard)
    screen.choose("go on")
    assert keyboard.send(c.EndingGuess("test", room.ending.at, "lie", 0))
    screen.choose("lie")
    assert "Bo and Chul guessed right." in screen.text
    screen.choose("go on")
    assert "rematch" in screen.offers


def test_a_shared_screen_shows_a_tell_only_to_whoever_asks(saves):
    names = (*NAMES[:2], "Chul:honest")
    _, keyboard = ending("14- 11- 11- " * 8 + "44", "close", names)(saves)
    screen = Screen(keyboard)
    assert screen.text.count("★") == 3
    assert "Ana said 4" not in screen.text
    screen = Screen(keyboard, Medium.LINES)
    screen.choose("coach", "coach 0")
    assert screen.text.startswith("For Ana\n")
    assert "On a 1, Ana said 4" in screen.text


def test_a_lone_player_is_not_shown_their_own_claim_as_a_secret(saves):
    _, keyboard = ending("X4", "podium", rules=Rules(4, 1, 1))(saves)
    screen = Screen(keyboard)
    screen.choose("go on")
    assert "rematch" in screen.offers
    assert "fingerprint" not in screen.offers
    screen.choose("menu")
    screen.choose("fingerprint")
    assert "Fingerprint: " in screen.text


def hosted_guess(saves):
    party = Party(saves, players=[Player("Host")])
    bo, chul = party.start("Bo", "Chul")
    party.move(party.host, 1)
    for connection, choice in ((bo, "believe"), (chul, "believe"), (bo, 4)):
        party.move(connection, choice)
    party.finish(party.host, bo, chul)
    while party.room.ending.act.turn != party.game.turns[1]:
        party.room.go_on_with_ending()
    return party, bo, chul


def test_the_hosts_guess_waits_for_the_phones(saves):
    party, bo, chul = hosted_guess(saves)
    assert Screen(bo).offers == []
    Screen(party.host, Medium.LINES).choose("lie")
    assert party.room.ending.act.kind == "guess"
    Screen(chul, Medium.PHONE).choose("truth")
    assert party.room.ending.act.kind == "reveal"


def test_without_animations_a_hosted_ending_goes_on_by_itself(saves):
    party, *_ = hosted_guess(saves)
    party.wait(pace.ACTS["guess"])
    assert party.room.ending.act.kind == "reveal"


def test_the_number_for_a_seat_is_shown_during_an_ending(saves):
    party, bo, _ = hosted_guess(saves)
    bo.close()
    asker = party.join()
    screen = Screen(asker)
    screen.choose(f"seat {party.chair(1)}")
    assert asker.look().seat_request_number in screen.text


def test_a_headless_table_offers_no_request_for_a_seat(saves):
    party = Party(saves, has_host=False, seats=2)
    ana, _ = party.start("Ana", "Bo")
    ana.close()
    assert Screen(party.join()).offers == []


def test_without_pauses_the_bots_wait_for_a_guess_until_told_not_to(saves):
    names = ("Ana", "Bo:honest", "Chul:honest")
    room, keyboard = game("X41 23", names, Rules(9, 1, 1), rolls="1")(saves)
    screen = Screen(keyboard)
    screen.choose("lie")
    assert len(settled(room).live.game.turns) == 2
    screen.choose("stop")
    assert settled(room).is_over


def test_the_lobby_sets_the_timer_and_any_rule(saves):
    party = Party(saves, HOUSE)
    screen = Screen(party.host, Medium.LINES)
    screen.choose("timer", "20 seconds", "rules", "ladder", "12", "pawns previous", "done")
    assert party.room.terms.timer == 20
    assert party.room.terms.rules == Rules(ladder=12, pawns=6)
    assert screen.prompt.kind is Kind.LOBBY


def test_nobody_waits_for_the_guess_of_a_guest_who_has_skipped(saves):
    party, _, chul = hosted_guess(saves)
    Screen(party.host).choose("lie")
    Screen(chul).choose("skip")
    assert Screen(chul).prompt.kind is Kind.CLOSE
    assert party.room.ending.act.kind == "reveal"


def test_a_time_limit_is_ones_own(saves):
    party = Party(saves, has_host=False, seats=3)
    ana, bo, chul = party.start("Ana", "Bo", "Chul")
    chul.close()
    party.move(ana, 2)
    assert Screen(bo).prompt.is_awaited
    assert not Screen(bo).prompt.time_limit


def test_doubting_from_the_scoreboard_is_explained_the_first_time(saves):
    rules = Rules(4, 2, 2)
    first = Screen(game("44- 11- XX- 11", rules=rules)(saves)[1])
    assert "costs the pawn on step 1" in first.prompt.aside.text
    assert not Screen(game("44- 11- XX- 11- 11", rules=rules)(saves)[1]).prompt.aside


@pytest.mark.parametrize(
    ("preset", "told"), [("house", "you moved 1"), ("published", "the whole 4")]
)
def test_the_tutorial_teaches_the_rules_in_force(saves, preset, told):
    room, keyboard = around(tutorial_game(saves, Player("Ana"), PRESETS[preset]))
    screen = Screen(keyboard)
    lessons = ""
    while step := step_at(room.live.game.view(0)):
        screen.choose(str(step.choice(room.live.game.view(0))))
        settled(room)
        lessons += screen.prompt.aside.text
    assert told in lessons
    assert ("give up your pawn" in lessons) == PRESETS[preset].admit_x
    assert room.live.game.board.steps == (1, 0)
