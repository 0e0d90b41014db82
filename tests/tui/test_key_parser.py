import pytest
from textual import constants

from ciaotui.tui import key_parser
from ciaotui.tui.key_parser import KeyParser

REPLIES = [
    "\x1b]11;rgb:ffff/ffff/dddd\x1b\\",
    "\x1b]11;rgb:00/00/00\x07",
    "\x1b[?62;1;2;4;6;9;15;16;17;18;21;22;28;32;42c",
    "\x1b[?62;c",
    "\x1b[>0;276;0c",
    "\x1bP>|XTerm(379)\x1b\\",
    "\x1b[?1u",
    "\x1b[0n",
    "\x1b[4;600;800t",
]


def keys_in(*chunks):
    parser = KeyParser()
    return [event.key for chunk in chunks for event in (*parser.feed(chunk), *parser.tick())]


@pytest.mark.parametrize("reply", REPLIES, ids=ascii)
def test_no_reply_is_a_key_wherever_it_is_split(reply, monkeypatch):
    monkeypatch.setattr(constants, "ESCAPE_DELAY", 3600)
    for at in range(1, len(reply)):
        assert keys_in("a" + reply[:at], reply[at:] + "\x1b[Ab") == ["a", "up", "b"]


def test_escape_is_a_key_once_nothing_follows_it(monkeypatch):
    monkeypatch.setattr(constants, "ESCAPE_DELAY", 0)
    assert keys_in("\x1b", "q") == ["escape", "q"]


def test_a_reply_that_never_ends_does_not_hold_back_ctrl_c(monkeypatch):
    monkeypatch.setattr(constants, "ESCAPE_DELAY", 0)
    assert keys_in("\x1b]11;rgb", "\x03")[-1] == "ctrl+c"


@pytest.mark.parametrize("alt", "]P_[")
def test_no_key_is_swallowed_after_alt_and_a_digit(alt, monkeypatch):
    monkeypatch.setattr(constants, "ESCAPE_DELAY", 0)
    assert keys_in(f"\x1b{alt}", "1", "b", "2") == ["1", "b", "2"]
    assert keys_in(f"\x1b{alt}1", "b")[-2:] == ["1", "b"]


def test_a_reply_that_was_cut_off_is_given_up(monkeypatch):
    monkeypatch.setattr(key_parser, "_REST_OF_A_SEQUENCE", 0)
    assert keys_in("\x1b]11;rgb", "b") == ["b"]


def test_a_long_word_from_an_input_method_arrives_as_its_letters(monkeypatch):
    monkeypatch.setattr(constants, "ESCAPE_DELAY", 3600)
    monkeypatch.setattr(constants, "DISABLE_KITTY_KEY", False)
    word = "やまだたろうさんです"
    sequence = f"\x1b[0;;{':'.join(str(ord(letter)) for letter in word)}u"
    for at in range(1, len(sequence)):
        assert "".join(keys_in(sequence[:at], sequence[at:])) == word


def test_a_key_goes_by_its_place_only_for_a_shortcut_in_another_script():
    typed = ["3649::99;5u", "3649::99;1;3649u", "106::99;5u", "97:65;2;65u"]
    assert keys_in(*(f"\x1b[{each}" for each in typed)) == ["ctrl+c", "แ", "ctrl+j", "A"]
