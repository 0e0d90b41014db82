import pytest

from tests.helpers import ROOT
from tests.terminal import CIAOTUI, Terminal

pytestmark = pytest.mark.slow


def test_the_replay_unfolds_when_its_window_grows():
    with Terminal([*CIAOTUI, "replay", str(ROOT / "saves" / "example-duel.json")]) as terminal:
        terminal.wait_for("The start")
        assert "Scoreboard" not in terminal.text
        terminal.resize(120, 36)
        terminal.wait_for("Scoreboard")
