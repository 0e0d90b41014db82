"""The real program on a real terminal."""

import re
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from ciaotui.log.loading import read
from ciaotui.log.saves import files

termios = pytest.importorskip("termios")
from tests.terminal import CIAOTUI, Terminal  # noqa: E402

pytestmark = pytest.mark.slow

PLAY = [*CIAOTUI, "play", "Ana", "bot:novice"]
ENDINGS = {
    "SIGTERM": lambda terminal: terminal.process.send_signal(signal.SIGTERM),
    "Ctrl+C": lambda terminal: terminal.send("\x03"),
    "Ctrl+C among other keys": lambda terminal: terminal.send("zz\x03zzzz\x03\x1b\x1b"),
    "Escape": lambda terminal: (terminal.press("\x1b"), terminal.press("y")),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_every_way_out_restores_the_terminal(saves, ending):
    with Terminal(PLAY) as terminal:
        terminal.wait_for("What do you say?")
        ENDINGS[ending](terminal)
        assert terminal.wait_for_exit() == 0
        assert termios.tcgetattr(terminal.slave) == terminal.modes
    [path] = saves.iterdir()
    assert f"The game is saved in {path}." in terminal.output.decode().partition("\x1b[?1049l")[2]


def test_a_closed_terminal_ends_the_program_cleanly(saves):
    with Terminal(PLAY) as terminal:
        terminal.wait_for("What do you say?")
        terminal.hang_up()
        terminal.process.wait(60)
    [path] = saves.iterdir()
    assert read(path).whole().state.phase == "claim"


def test_after_a_kill_resume_has_the_same_roll():
    rolls = []
    for command in (PLAY, [*CIAOTUI, "resume"]):
        with Terminal(command) as terminal:
            terminal.wait_for("What do you say?")
            rolls.append(re.search(r"you rolled [^.]*", terminal.text)[0])
    assert rolls[0] == rolls[1]


def test_an_unexpected_error_prints_no_variable_and_says_where_the_game_is(saves):
    sabotage = (
        "from ciaotui.app import main; from ciaotui.table.game.live import LiveGame;"
        "LiveGame.claim = lambda table, *_: {}[f'secret {table.game.state.roll}'];"
        "raise SystemExit(main(['play', 'Ana', 'bot:novice']))"
    )
    with Terminal([sys.executable, "-c", sabotage]) as terminal:
        terminal.wait_for("What do you say?")
        terminal.press("1")
        assert terminal.wait_for_exit() == 1
    last_words = terminal.output.decode().partition("\x1b[?1049l")[2]
    assert (last_words.count("\n"), "secret" in last_words) == (1, False)
    assert "KeyError" in last_words
    assert str(files(saves)[0]) in last_words


def test_a_game_that_is_being_played_cannot_be_resumed_again():
    with Terminal(PLAY) as first:
        first.wait_for("What do you say?")
        with Terminal([*CIAOTUI, "resume"]) as second:
            assert second.wait_for_exit() == 1
    assert b"another ciaotui is playing" in second.output


def test_line_mode_erases_a_roll_before_the_next_person_looks():
    with Terminal([*CIAOTUI, "play", "Ana", "Bo", "--plain"]) as terminal:
        terminal.wait_for("Pass to Ana")
        terminal.send("0\n")
        terminal.wait_for("you rolled")
        terminal.send("2\n")
        terminal.wait_for("Does anyone doubt it?")
        assert "rolled" not in terminal.text
    before, private, after = re.split(rb"\x1b\[\?1049[hl]", terminal.output)
    assert b"you rolled" in private
    assert not re.search(rb"rolled|\x1b\[\d?J", before + after)
    assert b"\x1b[3J" not in private


@contextmanager
def in_a_shell(command):
    with Terminal(["bash", "--norc", "--noediting", "-i"], PS1="shell> ", HISTFILE="") as terminal:
        terminal.wait_for("shell>")
        terminal.send(f"{shlex.join(command)}\n")
        try:
            yield terminal
        finally:
            terminal.hang_up()
            terminal.process.wait(60)


@pytest.mark.parametrize("wrapper", [[], ["sh", "-c", '"$@"; true', "sh"]], ids=["bare", "wrapped"])
def test_ctrl_z_suspends_the_full_screen_and_leaves_no_roll_in_sight(wrapper):
    with in_a_shell([*wrapper, *PLAY]) as terminal:
        terminal.wait_for("What do you say?")
        terminal.send("\x1a")
        terminal.wait_for("Stopped")
        assert "rolled" not in terminal.text
        terminal.send("fg\n")
        terminal.wait_for("What do you say?")


def test_ctrl_z_leaves_no_roll_above_the_prompt():
    with in_a_shell([*CIAOTUI, "play", "Ana", "Bo", "--plain"]) as terminal:
        terminal.wait_for("Pass to Ana")
        terminal.send("0\n")
        terminal.wait_for("Put the cup down")
        terminal.send("\x1a")
        terminal.wait_for("Stopped")
        assert "rolled" not in terminal.text
        terminal.send("bg; wait; fg\n")
        terminal.wait_for("Type r to see it again")
        terminal.send("\n")
        terminal.wait_for("not one of the choices")
        assert "rolled" not in terminal.text


def test_ctrl_z_stops_nothing_without_a_shell_to_bring_it_back():
    with Terminal(PLAY) as terminal:
        terminal.wait_for("What do you say?")
        terminal.send("\x1a?")
        terminal.wait_for("The aim")
    with Terminal([*PLAY, "--plain"]) as terminal:
        terminal.wait_for("Your choice")
        terminal.send("\x1a")
        terminal.send("?\n")
        terminal.wait_for("q stops and keeps the game")


@pytest.mark.parametrize("mode", ["Ana", "Ana --plain", "--headless"])
def test_ctrl_z_freezes_no_guest(mode):
    with in_a_shell([*CIAOTUI, "host", "--no-web", "--port", "0", *mode.split()]) as terminal:
        terminal.wait_for("ssh ")
        terminal.send("\x1a")
        terminal.wait_for("it would freeze every guest")


@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
def test_tmux_without_an_alternate_screen_keeps_no_roll_in_its_history(tmp_path):
    settings = tmp_path / "tmux.conf"
    settings.write_text("set -gw alternate-screen off\n")
    tmux = ["tmux", "-S", str(tmp_path / "s"), "-f", str(settings)]
    with Terminal(
        [*tmux, "new", shlex.join([*CIAOTUI, "play", "Ana", "Bo", "--plain"])]
    ) as terminal:
        try:
            terminal.wait_for("Pass to Ana")
            terminal.send("0\n?\n?\n?\n2\n")
            terminal.wait_for("Does anyone doubt it?")
            history = subprocess.check_output([*tmux, "capture-pane", "-p", "-S", "-"], text=True)
        finally:
            subprocess.run([*tmux, "kill-server"], check=True)
    assert "Pass to Ana" in history
    assert "you rolled" not in history


@pytest.mark.parametrize("key", ["12618", "968", "1489", "3649::99"], ids=["ko", "el", "he", "th"])
def test_ctrl_c_works_with_any_layout_on(key):
    with Terminal(PLAY, TEXTUAL_DISABLE_KITTY_KEY="0") as terminal:
        terminal.wait_for("What do you say?")
        assert int(re.search(rb"\x1b\[>(\d+)u", terminal.output)[1]) & 0b100  # Alternate keys.
        terminal.send(f"\x1b[{key};5u")
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize(("colour", "is_light"), [("ffff/ffff/dddd", True), ("00/00/20", False)])
def test_a_terminal_is_asked_whether_it_is_light(colour, is_light):
    code = "from ciaotui.base.terminal import *\nwith Background() as it: pass\nprint(it.is_light)"
    with Terminal([sys.executable, "-c", code], SSH_CONNECTION="slow") as terminal:
        while b"]11;?" not in terminal.output:
            assert terminal.read_raw(30)
        terminal.send(f"\x1b]11;rgb:{colour}\x1b\\\x1b[?62c")
        assert terminal.wait_for("True", "False") == str(is_light)


def test_a_late_reply_about_the_colours_is_not_typed():
    with Terminal([*CIAOTUI, "play"]) as terminal:
        terminal.wait_for("What shall the table call you?")
        terminal.send("A\x1b]11;rgb:ffff/ffff/ffff\x1b\\\x1b[?62;4cl\r")
        terminal.wait_for("Al, you rolled")
