"""A game as text."""

import json
from contextlib import suppress
from random import Random

import pytest

import ciaotui
from ciaotui.base.errors import LogError
from ciaotui.log import copies
from ciaotui.log.loading import parse
from ciaotui.log.text.writing import write_text
from ciaotui.rules import events as ev
from ciaotui.rules.game import Game
from ciaotui.rules.head_start import board_with, most_rungs
from ciaotui.rules.notes import Notes
from ciaotui.rules.options import DIE, QUICK
from ciaotui.rules.players import Player
from ciaotui.rules.position import opening_of
from ciaotui.rules.referee import answered, claimed
from tests.helpers import GOLDEN, random_rules

TEXT = """Title: Sunday at the lake
Players: Ana, Bo, Cleo
Rules: quick
Date: 2027-01-03

1. Ana: X 3
2. Bo: 4 4 Cleo  # She was so sure.
3. Cleo: ? 2
4. Ana: X X
"""
NAMES = [
    *(
        "a,b",
        "A and B",
        'x: "y"',
        "#1",
        " Bo ",
        "ｂｏｂ",
        "1. Al",
        "4 4",
        "2",
        "Title",
        "Stand-in",
        "Date",
    ),
    *("-", "```", "“Q”", "김철수", "さくら、", "O'Neil", "a\u00a0b", "<script>", "X", "👩\u200d🚀"),
]
REMARKS = [
    "She was so sure.",
    '# "a", b: c',
    "全角！？",
    "```",
    "4 4",
    "=1+1",
    "Players: A, B",
    "{",
]


def read(text):
    return parse(text.encode(), "game").whole()


def facts(game):
    turns = [(t.seat, t.roll, t.claim, t.doubter, t.also_doubted, t.bots) for t in game.turns]
    return game.start.players, game.first_board, turns, game.notes, game.fingerprint()


def any_game(seed):
    rng = Random(seed)
    rules = random_rules(rng)
    bots = [None, None, None, "expert", "MyBot", "-", "stranger-7"]
    players = tuple(
        Player(name, rng.choice(bots), rng.choice([None, "teal"]), rng.choice([None, "Q"]))
        for name in rng.sample(NAMES, rng.randint(2, 5))
    )
    first = rng.randrange(len(players))
    rungs = [rng.choice([0, 0, rng.randint(0, most_rungs(rules))]) for _ in players]
    opening = opening_of(board_with(rules, rungs, first))
    game = Game(ev.GameStarted(rules, players, first, opening, id=rng.choice([None, "Ab:1", "9f"])))
    while not game.finished:
        board = game.board
        if rng.random() < 0.05:
            game.play(ev.SeatChanged(rng.choice(board.seats), rng.choice(bots)))
        roll = rng.choice(DIE)
        claim = rng.choice([1, 2, 3, 4, *[roll] * (roll != "X" or rules.admit_x)])
        game.play(ev.Rolled(board.mover, roll))
        game.play(claimed(board.mover, claim))
        if claim != "X":
            asked = board.doubters()
            answers = [
                rng.choice(["believe"] * 4 + ["doubt"]) if s in asked else None for s in board.seats
            ]
            game.play(answered(board, tuple(answers)))
    places = rng.sample(range(len(game.turns) + 1), min(3, len(game.turns)))
    return game.with_notes(Notes({place: rng.choice(REMARKS) for place in places}))


@pytest.mark.parametrize("seed", range(150))
def test_any_game_goes_out_as_text_and_comes_back(seed):
    game = any_game(seed)
    back = read(write_text(game))
    assert facts(back) == facts(game)
    assert back.start.id == game.start.id or not game.start.id


def test_the_example_is_what_the_rules_make_of_it():
    game = read(TEXT)
    assert (game.names, game.rules, game.start.at) == (
        ("Ana", "Bo", "Cleo"),
        QUICK,
        "2027-01-03T12:00:00Z",
    )
    assert [turn.verdict for turn in game.turns] == [
        "bluff",
        "wrongly_doubted",
        "unknown",
        "admitted",
    ]
    assert (game.board.rungs, game.board.pawns) == ((0, 4, 2), (3, 4, 3))
    assert game.notes == Notes({0: "Sunday at the lake", 2: "She was so sure."})
    assert write_text(game) == TEXT


def wide(text):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text)


AS_TYPED = {
    "case": TEXT.replace("Players", "PLAYERS")
    .replace("Bo:", "bo:")
    .replace("X", "x")
    .replace("quick", "Quick"),
    "empty lines": TEXT.replace("\n", "\n \n\n"),
    "tabs": TEXT.replace(" ", "\t"),
    "no-break spaces": TEXT.replace(" ", "\u00a0"),
    "full width": TEXT.replace("Players: Ana, Bo, Cleo", wide("Players: Ana, Bo, Cleo"))
    .replace("2. Bo: 4 4 Cleo  #", wide("2. Bo: 4 4 Cleo  #").replace(" ", "\u3000"))
    .replace("2027-01-03", wide("2027-01-03")),
    "a fence": f"Look at this:\n```text\n{TEXT}```\nWhat a game, eh?",
    "a fence on the game's lines": f"```{TEXT.strip()}```",
    "a byte-order mark": f"\ufeff{TEXT}",
    "a title above": f"# Our game: the best\n[3 January]\n{TEXT}",
    "CRLF": TEXT.replace("\n", "\r\n"),
    "no numbers or names": TEXT.replace("1. Ana: ", "")
    .replace("2. Bo: ", "2) ")
    .replace("3. ", "")
    .replace("4. Ana", "4 Ana"),
    "a comment": TEXT.replace("\n1. Ana", "\n# score: 2 1 now\n1. Ana"),
    "a phone's full stop": TEXT.replace("4 4 Cleo", "4 4 Cleo."),
    "curled quotes": TEXT.replace("4 4 Cleo", "4 4 “Cleo”"),
    "another order": TEXT.replace("Rules: quick\n", "").replace("Title", "Rules: quick\nTitle"),
    "a date with slashes": TEXT.replace("2027-01-03", "2027/1/3"),
    "a note on its own line": TEXT.replace("  # She was so", "  # She was\n# so"),
}


@pytest.mark.parametrize("text", AS_TYPED.values(), ids=AS_TYPED)
def test_how_it_is_typed_changes_nothing(text):
    assert (read(text).events, read(text).notes) == (read(TEXT).events, read(TEXT).notes)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("2. Bo:", "2. Cleo:", "Line 7: It is Bo's turn"),
        ("2. Bo:", "3. Bo:", "Line 7: This is turn 2, not 3"),
        ("4 4 Cleo", "4 4 Clio", 'Line 7: "Clio" is not playing'),
        ("4 4 Cleo", "4 4 Bo", "Line 7: It is Bo's turn, and nobody doubts"),
        ("4 4 Cleo", "? 4 Cleo", "Line 7: A doubted roll"),
        ("4 4 Cleo", "5 4", "Line 7: Write the roll"),
        ("4 4 Cleo", '4 4 "Cleo', "Line 7: Quotes"),
        ("1. Ana: X 3", "1. Ana: X", "Line 6: Write the roll"),
        ("X X", "2 X", "Line 9: Only a real X"),
        ("quick", "published", "Line 9: By these rules"),
        ("quick", "fast", 'Line 3: "fast" is no rule'),
        ("Rules", "Rule", 'Line 3: "Rule" is no key. The nearest is Rules'),
        ("Title: Sunday at the lake", "Regeln: published", 'Line 1: Begin this line with "Rules:"'),
        ("Bo, Cleo", "Bo and Cleo", "Line 2: Put commas between the names"),
        ("4. Ana: X X\n", "```\n```\n4 4Bo\n", "Line 11: Write the roll"),
        ("2027-01-03", "3/1/2027", "Line 4: Write the date with the year first"),
        ("2027-01-03", "2027-02-30", "Line 4: There is no such day"),
        ("Ana, Bo, Cleo", "Ana Bo Cleo", "Line 2: A game takes 2 to 5"),
        ("Players: Ana, Bo, Cleo\n", "", 'Line 5: The turns need a line such as "Players'),
        ("She was so sure.", "a" * 501, "Line 7: A note has up to 500"),
        ("X X\n", f"X X\n{TEXT}", 'Line 10: "Title" belongs above the turns'),
        ("quick", "quick,ladder=2,goal=1", "Line 7: The game was over after turn 1"),
    ],
)
def test_a_slip_gets_its_line_and_what_was_expected(old, new, said):
    with pytest.raises(LogError, match=said.replace("?", r"\?")):
        read(TEXT.replace(old, new))


@pytest.mark.parametrize("seed", range(10))
def test_any_damage_gives_a_game_or_an_error_of_ours(seed):
    rng = Random(seed)
    whole = write_text(any_game(seed))[:600]
    pieces = [
        *'",:#?X-\n 0123456789.`{@/',
        "٣",
        "²",
        "\x00",
        "“",
        "Players:",
        "Stand-in:",
        "Opening:",
        "First:",
    ]
    for _ in range(100):
        text = list(whole)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text))
            text[at : at + rng.randint(0, 3)] = [rng.choice(pieces)]
        with suppress(LogError):
            game = parse("".join(text).encode(), "game").game
            assert facts(read(write_text(game))) == facts(game)


def test_a_typed_games_id_tells_no_hidden_roll_and_no_name():
    assert read(TEXT.replace("X 3", "3 3")).start.id == read(TEXT).start.id
    assert read(TEXT.replace("X 3", "X 2")).start.id != read(TEXT).start.id
    assert copies.anonymous(read(TEXT)).start.id is None


def test_an_unfinished_text_hides_its_rolls_and_notes_and_says_so(run, tmp_path):
    path = tmp_path / "game.txt"
    path.write_text(TEXT)
    _, hidden, errors = run("audit", path, "--json")
    assert ("so sure" in hidden, "--reveal" in errors) == (False, True)
    shown = json.loads(run("audit", path, "--json", "--reveal")[1])
    assert shown["title"] == "Sunday at the lake"
    assert [turn["note"] for turn in shown["turns"]] == [None, "She was so sure.", None, None]


def test_the_first_text_opens_whole():
    typed = ciaotui.load(GOLDEN / "text-v1.ciao")
    logged = ciaotui.load(GOLDEN / "log-v1-notes.json")
    assert facts(typed) == facts(logged)
    assert (typed.notes.title, len(typed.notes.turns)) == ("Sunday at the lake", 3)
