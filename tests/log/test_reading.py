import json
from random import Random

import jsonschema
import pytest

from ciaotui.auditing.counts import as_json
from ciaotui.base.errors import LogError
from ciaotui.base.text import CONTROL
from ciaotui.export.files import render
from ciaotui.log import copies, writer
from ciaotui.log.loading import parse, read
from ciaotui.log.schema import json_schema
from tests.helpers import GOLDEN, ROOT, game_of, holds, random_game, write

CLEAN = (GOLDEN / "log-v1.json").read_text("utf-8")
AUDIT = json.loads((GOLDEN / "log-v1.audit.json").read_bytes())
DOCUMENT = json.loads(CLEAN)
EXAMPLES = ROOT.parent / "shared" / "examples"


def load(data):
    return parse(data if isinstance(data, bytes) else data.encode(), "game.json").whole()


def edited(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new, 1)


def test_the_golden_version_1_log_opens_whole_and_is_written_the_same():
    game = load(CLEAN)
    assert holds(as_json(game), AUDIT)
    assert writer.dumps(game.events).decode() == CLEAN
    assert {event["type"] for event in DOCUMENT["events"]} == set(writer.TYPES.values())


@pytest.mark.skipif(not EXAMPLES.is_dir(), reason="the shared examples are not beside this clone")
def test_logs_written_by_another_program_give_its_audits():
    for path in EXAMPLES.glob("*.json"):
        found, expected = as_json(read(path).whole()), EXAMPLES / "audits" / path.name
        assert (
            holds(found, json.loads(expected.read_bytes())) if found["finished"] else found["turns"]
        )


def test_random_games_and_their_public_sides_come_back_as_written():
    for seed in range(40):
        for game in (random_game(seed), copies.public(random_game(seed))):
            assert load(writer.dumps(game.events)).events == game.events


def test_the_published_schema_is_the_models_and_fits_what_is_written():
    schema = json.loads((ROOT / "docs" / "log.schema.json").read_bytes())
    assert schema == json_schema()
    assert "discriminator" not in json.dumps(schema)
    jsonschema.validate(DOCUMENT, schema)
    jsonschema.validate(json.loads(writer.dumps(copies.public(load(CLEAN)).events)), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(json.loads(edited('"number": 4', '"number": 5')), schema)


PASSED_AROUND = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 without a mark": CLEAN.encode("utf-16-be"),
    "indented": json.dumps(DOCUMENT, indent=4),
    "one line, keys sorted": json.dumps(DOCUMENT, sort_keys=True),
    "unknown fields": CLEAN.replace('"type"', '"mood": [1, {"a": 2}], "type"'),
    "small x": CLEAN.replace('"X"', '"x"'),
    "3.0": CLEAN.replace(": 3}", ": 3.0}"),
    '"3"': CLEAN.replace(": 3}", ': "3"}'),
    "decomposed name": CLEAN.replace("ë", "e\u0308"),
    "a key twice with one value": edited('"seat": 0', '"seat": 0, "seat": 0'),
    "code fence": f"look at this!\n```json\n{CLEAN}```\nwho lied?",
}


@pytest.mark.parametrize("kind", PASSED_AROUND)
def test_a_file_as_people_pass_it_around_reads_like_the_clean_one(kind):
    assert load(PASSED_AROUND[kind]).events == load(CLEAN).events


def test_our_own_page_reads_like_the_clean_file():
    assert load(render(load(CLEAN), ".html")).events == load(CLEAN).events


REFUSED = {
    'event 2: "face": must be a number, not true': edited('"face": 1', '"face": true'),
    'event 2: "seat": must be greater': edited('"seat": 0', '"seat": -1'),
    'event 2: the key "face" is repeated': edited('"face": 1', '"face": 2, "face": 1'),
    "legacy encoding": CLEAN.encode("cp1252", "replace"),
    "version 999 log; a newer": edited('"version": 1', '"version": 999'),
    'type "waved" is unknown; a newer': edited('"hinted"', '"waved"'),
    'rules.jokers" is unknown; a newer': edited('"ladder"', '"jokers": 1, "ladder"'),
    "event 2: seat 1 moves out of turn": edited('"seat": 0', '"seat": 1'),
    'event 38: game_ended has "winners"': edited('"winners": [2]', '"winners": [0]'),
    "event 17: the revealed face": edited('"revealed", "face": 2', '"revealed", "face": 3'),
    "event 16: by the answers, seat 1": edited('["doubt", "doubt"', '["believe", "doubt"'),
    "control character": edited("Zoë", "Z\\u001b[31m"),
    "Names must differ": edited("김철수", "ZOË"),
    "it is empty": " \n",
    "not a ciaotui log": b"\x89PNG\r\n\xff\xfe",
    "larger than 5 MB": CLEAN + " " * 5_000_000,
    "deeper than 32": edited('"first"', f'"x": {"[" * 33}{"]" * 33}, "first"'),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_cause(cause):
    with pytest.raises(LogError) as refusal:
        load(REFUSED[cause])
    assert str(refusal.value).startswith("game.json: ")
    assert cause in str(refusal.value)


def test_a_log_cut_at_any_byte_is_refused_and_its_valid_part_is_a_start_of_the_game():
    data, whole, kept = CLEAN.encode(), load(CLEAN).events, 0
    for length in range(data.index(b'{"type": "rolled'), len(data) - 1, 3):
        reading = parse(data[:length], "game.json")
        assert "cut off" in reading.damage
        assert len(reading.game.events) >= kept
        kept = len(reading.game.events)
        assert reading.game.events == whole[:kept]
    assert kept >= len(whole) - 4


def test_a_log_that_stops_within_a_move_is_cut_off():
    reading = parse(json.dumps({**DOCUMENT, "events": DOCUMENT["events"][:17]}).encode(), "g")
    assert reading.damage == "event 18: it is cut off in the middle of a move"
    assert len(reading.game.events) == 15


def mutated(rng):
    junk = [None, True, -1, 0, 7, 2.5, 10**30, "X", "", "\x1b[2J", "\ud800", [], {}, [[0]], "²"]
    if rng.random() < 0.3:
        data = bytearray(CLEAN.encode())
        data[(at := rng.randrange(len(data))) : at + rng.randrange(9)] = rng.randbytes(
            rng.randrange(3)
        )
        return bytes(data)
    document = node = json.loads(CLEAN)
    while True:
        key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not isinstance(node[key], dict | list) or rng.random() < 0.1:
            break
        node = node[key]
    if rng.random() < 0.2:
        del node[key]
    else:
        node[key] = rng.choice(junk)
    return json.dumps(document).encode()


def test_a_mutated_log_gives_a_result_or_a_printable_refusal():
    rng, outcomes = Random(5), set()
    for _ in range(3000):
        try:
            reading = parse(mutated(rng), "game.json")
            said = render(reading.game, ".txt").decode() if rng.random() < 0.1 else ""
            reading.whole()
        except LogError as error:
            said = str(error)
            outcomes.add("refused")
        else:
            outcomes.add("read")
        assert not CONTROL.search(said.replace("\n", ""))
    assert outcomes == {"read", "refused"}


def test_a_log_with_names_that_only_look_alike_still_opens(tmp_path):
    names = ("Ana", "Ana\u200b")
    assert read(write(game_of("22-", names), tmp_path / "old.json")).whole().names == names
