import json
import os
import subprocess
import sys
from math import prod

import pytest

import ciaotui
from ciaotui.app.arguments import COMMANDS, parse
from ciaotui.base.folders import saves_folder
from ciaotui.rules.options import Rules
from tests.helpers import GOLDEN, NAMES, ROOT, game_of, random_game, write

LOG = GOLDEN / "log-v1.json"


def command(*words, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 60, **options}
    return subprocess.run(
        [sys.executable, "-m", "ciaotui", *map(str, words)], check=False, **options
    )


@pytest.mark.parametrize("name", COMMANDS)
def test_each_commands_help_has_an_example_that_parses(run, name):
    status, text, _ = run(name, "--help")
    example = text.partition("example: ciaotui ")[2].partition(">")[0].split()
    assert (status, parse(example).command) == (0, name)


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("repaly", 2, "Did you mean replay?"),
        ("play Ana bot:sceptic", 2, "Did you mean skeptic?"),
        ("play Ana ana", 2, "Names must differ"),
        ("play a b c d e f", 2, "2 to 5 players"),
        ("play Ana Bo --ladder 99", 2, "2 to 20"),
        ("simulate bot:honest", 2, "2 to 5 players"),
        ("simulate bot:honest bot:novice --games 0", 2, "--games"),
        ("audit --wat x", 2, "--wat"),
        ("host Ana --headless", 2, "only bots"),
        ("audit missing\x1b[2J.json", 1, "missing?[2J.json: cannot read it"),
        ("audit .", 1, "it is a folder"),
        ("stats missing", 1, "no such file"),
        ("resume", 1, "no unfinished game"),
        ("", 1, "full-screen terminal"),
        ("play Ana Bo", 1, "play --plain"),
        ("replay", 1, "replay --plain"),
        ("host", 1, "--headless"),
        ("host --no-web --web-port 0", 2, "--no-web"),
        ("host --url javascript:alert(1)", 2, "https://"),
        ("play Ana Bo --match 0", 2, "--match"),
        ("puzzle --date tomorrow", 2, "2027-01-31"),
        ("simulate bot:honest --league", 2, "two bots"),
    ],
)
def test_a_fault_gets_one_line_and_its_status(run, saves, words, status, said):
    found, output, errors = run(*words.split())
    assert (found, output, errors.count("\n"), saves.exists()) == (status, "", 1, False)
    assert said in errors


def test_audit_hides_an_unfinished_games_rolls_unless_revealed(run, saves):
    path = write(game_of("14- 3"), saves / "game.json")
    hidden, revealed = (
        json.loads(run("audit", path, "--json", *more)[1]) for more in ([], ["--reveal"])
    )
    assert [audit["turns"][0]["verdict"] for audit in (hidden, revealed)] == ["unknown", "bluff"]
    assert (hidden["winners"], hidden["fingerprint"], revealed["fingerprint"]) == ([], None, None)


def test_recover_uses_the_valid_part_and_says_how_much(run, saves):
    path = write(game_of("14- 22- 33-"), saves / "game.json")
    path.write_bytes(path.read_bytes()[:-20])
    status, _, errors = run("audit", path)
    assert status == 1
    assert "event 13: it is cut off at line 14. Add --recover" in errors
    status, output, errors = run("audit", path, "--recover", "--json")
    assert (status, len(json.loads(output)["turns"])) == (0, 2)
    assert "11 events, 2 turns" in errors


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.slow
def test_the_coach_adds_chances_and_the_equilibrium(run, saves, seats):
    path = write(random_game(1, NAMES[:seats], Rules()), saves / "game.json")
    audit = json.loads(run("audit", path, "--coach", "--json")[1])
    assert audit["exact"] == (seats == 2)
    assert audit["turns"][-1]["exact"]
    for turn in audit["turns"]:
        best = turn["best"]
        assert sum(turn["win_chance"]) == pytest.approx(1)
        assert [sum(best["claim"][face].values()) for face in "1234X"] == pytest.approx([1] * 5)
        if seats > 2:
            split = {claim: sum(row[claim] for row in best["doubt_by_seat"]) for claim in "1234"}
            assert split == pytest.approx(best["doubt"])
            trust = [prod(1 - row[claim] for row in best["would_doubt"]) for claim in "1234"]
            assert trust == pytest.approx([1 - best["doubt"][claim] for claim in "1234"])


def test_simulate_rotates_the_first_move_and_stats_reads_its_games(run, tmp_path):
    words = [
        "simulate",
        "bot:novice",
        "--games",
        6,
        "bot:honest",
        "bot:novice",
        "--seed",
        1,
        "--json",
    ]
    result = json.loads(run(*words, "--out", tmp_path / "out")[1])
    assert result == json.loads(run(*words)[1])
    wins = {player["name"]: player["wins"] for player in result["players"]}
    assert (list(wins), sum(wins.values())) == (["novice 1", "honest", "novice 2"], 6)
    assert sorted(ciaotui.load(p).start.first for p in (tmp_path / "out").iterdir()) == [
        0,
        0,
        1,
        1,
        2,
        2,
    ]
    stats = json.loads(run("stats", tmp_path / "out", "--json")[1])
    assert (stats["games"], {p["name"]: p["wins"] for p in stats["players"]}) == (6, wins)


def test_solve(run):
    found = json.loads(run("solve", "--json")[1])
    assert (round(found["value"], 9), found["exploitability"] < 1e-7) == (0.514168983, True)
    assert "estimated" in run("solve", "--ladder", 20, "--pawns", 9, "--goal", 4)[1]


def test_the_saves_folder_is_the_option_the_variable_or_the_checkouts(saves, monkeypatch):
    assert (saves_folder("here").name, saves_folder()) == ("here", saves)
    monkeypatch.delenv("CIAOTUI_SAVES")
    assert saves_folder() == ROOT / "saves"


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_narrow_stream_never_crashes_and_its_json_is_whole(encoding):
    env = {**os.environ, "PYTHONIOENCODING": encoding}
    text = command("audit", LOG, env=env).stdout
    assert b"   4  ??????        X      3  Crocodile     v caught" in text
    audit = json.loads(command("audit", "-", "--json", env=env, input=LOG.read_bytes()).stdout)
    assert audit["players"][1]["name"] == "김철수"


def test_ascii_prints_no_special_characters(run):
    assert run("audit", ROOT / "saves" / "example-duel.json", "--coach", "--ascii")[1].isascii()


def test_a_closed_pipe_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    done = command("audit", LOG, stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/zero")
def test_an_endless_input_is_not_read_to_its_end():
    assert b"larger than 5 MB" in command("audit", "/dev/zero").stderr


def test_help_and_the_home_screen_load_nothing_heavy():
    def loaded(code):
        code += "; import sys; print(*sys.modules)"
        return set(subprocess.check_output([sys.executable, "-c", code], text=True).split())

    heavy = {"pydantic", "numpy", "asyncssh", "aiohttp", "filelock", "PIL"}
    assert not loaded("import ciaotui.app") & {*heavy, "textual", "rich", "dataclasses", "typing"}
    assert (
        not loaded("import ciaotui.command_helpers.screen, ciaotui.tui.process, ciaotui.app.home")
        & heavy
    )


def test_audit_and_export_take_the_latest_game(run, saves, tmp_path):
    write(game_of("22-", ("Zed", "Quin")), saves / "game.json")
    assert json.loads(run("audit", "--json")[1])["players"][0]["name"] == "Zed"
    assert run("export", "-o", tmp_path / "out.txt")[0] == 0
    assert "Zed and Quin" in (tmp_path / "out.txt").read_text("utf-8")


def test_stars_and_tildes_are_expanded_where_the_shell_has_not(run, saves, monkeypatch):
    for seed in range(2):
        write(random_game(seed), saves / f"{seed}.json")
    assert json.loads(run("stats", saves / "*.json", "--json")[1])["games"] == 2
    assert "matches 2 files" in run("audit", saves / "*.json")[2]
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(saves))
    assert run("audit", f"~{os.sep}0.json")[0] == 0


def test_names_reach_a_file_whole(tmp_path):
    with (tmp_path / "out.txt").open("wb") as out:
        command("audit", LOG, stdout=out)
    assert "김철수" in (tmp_path / "out.txt").read_text("utf-8")


def test_a_league_plays_every_pair(run):
    words = ["simulate", "--league", "--games", 40, "--seed", 1, *["bot:honest"] * 5, "bot:bluffer"]
    players = json.loads(run(*words, "--json")[1])["players"]
    assert [len(player["against"]) for player in players] == [5] * 6
    assert sum(player["wins"] for player in players) == 15 * 40
    assert players[-1]["share"] - players[-1]["margin"] > 0.7
    assert run(*words)[1].splitlines()[1].startswith("Parrot (bluffer)")


@pytest.mark.parametrize(
    "words", [["resume", "--plain"], ["audit"], ["host", "--resume", "--plain"]]
)
@pytest.mark.parametrize("damage", [b"", b"\0" * 50, b'{"format": "ciaotui", "ver'])
def test_a_damaged_log_is_not_passed_over_in_silence(run, saves, words, damage):
    saves.mkdir()
    (saves / "latest.json").write_bytes(damage)
    assert f"Skipped {saves / 'latest.json'}: it is" in run(*words)[2]
