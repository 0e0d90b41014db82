import json
from threading import Event

import numpy as np
import pytest

import ciaotui
from ciaotui.bots import styles
from ciaotui.command_helpers import players
from ciaotui.log.loading import read
from ciaotui.log.saves import files
from tests.helpers import table_of
from tests.screen import at

SOURCE = """
class Wary:
    def claim(self, view):
        return 2

    def doubt(self, view):
        return {}
"""


@pytest.fixture(autouse=True)
def no_bots_yet():
    yield
    styles.OWN.clear()
    players._own_style.cache_clear()


@pytest.fixture
def bot(tmp_path):
    def bot(doubt):
        (tmp_path / "mine.py").write_text(SOURCE.format(doubt))
        return f"bot:{tmp_path / 'mine.py'}"

    return bot


class Fixed:
    def __init__(self, claim, doubt):
        self.claim = lambda view: claim
        self.doubt = lambda view: doubt


def test_a_bot_in_a_file_plays_and_its_log_has_its_name_but_not_its_path(run, bot, saves):
    status, output, _ = run(
        "simulate", bot("False") + ":Wary", "bot:honest", "--games", 1, "--out", saves, "--json"
    )
    assert (status, json.loads(output)["players"][0]["name"]) == (0, "Wary")
    assert "mine" not in files(saves)[0].read_text()
    assert run("replay", "--plain")[0] == 0


@pytest.mark.parametrize(
    ("doubt", "fault"),
    [("'believe'", "returned 'believe'"), ("1 / 0", "ZeroDivisionError at line 7 of mine.py")],
)
def test_a_bot_that_fails_is_named_and_the_game_is_kept(run, bot, saves, doubt, fault):
    status, _, errors = run("play", "bot:honest", bot(doubt), "--plain")
    assert (status, "Wary failed in turn 1" in errors, fault in errors) == (1, True, True)
    assert read(files(saves)[0]).whole().state.phase == "answer"


@pytest.mark.parametrize("doubt", [0, 1, None, np.True_, np.int64(0)])
def test_numpys_values_and_plain_numbers_are_answers(doubt):
    assert sum(ciaotui.simulate([Fixed(np.int64(3), doubt), "novice"], games=2)) == 2


@pytest.mark.parametrize("claim", [True, 2.5, "3", 7, None])
def test_nonsense_is_no_claim(claim):
    with pytest.raises(ciaotui.CiaoError, match="Fixed failed in turn 1"):
        ciaotui.simulate([Fixed(claim, False), "novice"], games=1)


def test_only_the_command_line_loads_code(bot):
    with pytest.raises(ciaotui.CiaoError, match="no bot style"):
        ciaotui.simulate([bot("False").removeprefix("bot:"), "novice"])


def bot_in(folder, source):
    folder.mkdir()
    (folder / "mine.py").write_bytes(source if isinstance(source, bytes) else source.encode())
    return f"bot:{folder / 'mine.py'}"


def test_what_a_file_prints_as_it_loads_is_no_part_of_the_result(run, tmp_path):
    chatty = bot_in(tmp_path / "a", "print('hello')" + SOURCE.format("False"))
    _, output, errors = run("simulate", chatty, "bot:honest", "--games", 1, "--json")
    assert (json.loads(output)["games"], errors) == (1, "hello\n")


@pytest.mark.parametrize(
    "source",
    [
        "import helper" + SOURCE.format("False").replace("return 2", "return helper.CLAIM"),
        "import os, sys; sys.path.insert(0, os.path.dirname(__file__)); import helper"
        + SOURCE.format("False").replace("return 2", "return helper.CLAIM"),
        SOURCE.format("False").replace("return 2", "import helper; return helper.CLAIM"),
    ],
)
def test_each_bot_has_the_helper_beside_it(run, tmp_path, saves, source):
    bots = [bot_in(tmp_path / str(claim), source) for claim in (1, 4)]
    for claim in (1, 4):
        (tmp_path / str(claim) / "helper.py").write_text(f"CLAIM = {claim}")
    run("simulate", *bots, "--games", 1, "--out", saves)
    assert [turn.claim for turn in read(files(saves)[0]).game.turns[:4]] == [1, 4, 1, 4]


@pytest.mark.parametrize("module", ["random", "numpy.random"])
def test_a_seed_reaches_a_bots_own_chance(run, tmp_path, module):
    source = f"import {module}" + SOURCE.format(f"{module}.random() < 0.5")
    unsure = bot_in(tmp_path / "a", source)
    games = []
    for out in (tmp_path / "first", tmp_path / "again"):
        players._own_style.cache_clear()
        run("simulate", unsure, "bot:honest", "--games", 3, "--seed", 5, "--out", out)
        games.append({read(path).game.fingerprint() for path in files(out)})
    assert games[0] == games[1]


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_in_another_encoding_is_told_so(run, tmp_path, encoding):
    source = (SOURCE.format("False") + "# José").encode(encoding)
    status, _, errors = run("simulate", bot_in(tmp_path / "a", source), "bot:honest")
    assert (status, "it is not saved as UTF-8" in errors) == (1, True)


async def test_a_slow_bot_holds_up_no_key(saves):
    may_answer = Event()

    class Slow:
        def claim(self, view):
            return 2

        def doubt(self, view):
            return not may_answer.wait(30)

    table = table_of(saves, "3", ("Ana", f"Bo:{styles.register(Slow)}"))
    async with at(table) as ui:
        await ui.press("3", "question_mark")
        await ui.until("Every move is saved")
        assert not table.game.turns
        may_answer.set()
        await ui.press("escape")
        await ui.until("says 2")
