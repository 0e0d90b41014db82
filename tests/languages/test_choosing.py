"""Which language a terminal speaks, and what never changes with it."""

import ctypes
import plistlib
import sys
from types import SimpleNamespace

import pytest
from rich.cells import cell_len

from ciaotui import locales, settings
from ciaotui.base.language import speaking
from ciaotui.base.lines import plain, wrap
from ciaotui.export import fonts
from ciaotui.locales import preferred
from ciaotui.table.game.factory import GameFactory
from tests.helpers import HOUSE, random_game, write

GAME = random_game(1, ("Ana", "novice:novice"), HOUSE)


@pytest.fixture(autouse=True)
def a_game_and_no_locale(saves, monkeypatch):
    write(GAME, saves / "game.json")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


def test_the_flag_comes_before_the_variable_the_setting_and_the_system(run, monkeypatch):
    monkeypatch.setenv("LANG", "fr_FR.UTF-8")
    assert "Who lied?" in run("audit")[1]
    monkeypatch.setenv("LANG", "ko_KR.UTF-8")
    assert "누가 거짓말했을까?" in run("audit")[1]
    settings.store(lambda _: {"language": "ja"})
    assert "ウソつきはだれ？" in run("audit")[1]
    monkeypatch.setenv("CIAOTUI_LANG", "de")
    assert "Wer hat gelogen?" in run("audit")[1]
    assert "Who lied?" in run("--lang=en", "audit")[1]
    assert "Who lied?" in run("audit", "--lan", "en")[1]


def test_a_language_that_is_asked_for_by_name_must_exist(run, monkeypatch):
    status, _, errors = run("audit", "--lang", "fr")
    assert (status, "de (Deutsch), ja (日本語) or ko" in errors) == (2, True)
    monkeypatch.setenv("CIAOTUI_LANG", "xx")
    status, _, errors = run("audit")
    assert (status, "CIAOTUI_LANG" in errors) == (2, True)


def test_a_language_answers_to_its_own_name(run):
    assert "Wer hat gelogen?" in run("audit", "--lang", "deutsch")[1]
    assert "ウソつきはだれ？" in run("audit", "--lang", "日本語")[1]


def test_the_systems_language_is_kept_as_no_choice(monkeypatch):
    monkeypatch.setenv("LANG", "de_AT.UTF-8")
    assert [locales.as_setting(code) for code in ("de", "en")] == ["", "en"]


def test_windows_and_macos_are_asked(monkeypatch, tmp_path):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0411)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    preferences = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": ["fr-CH", "de-CH"]}))
    monkeypatch.setenv("HOME", str(tmp_path))
    found = []
    for platform in ("win32", "darwin"):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", platform)
            found.append(locales.first_known(preferred.of_system()))
    assert found == ["ja", "de"]


@pytest.mark.parametrize(
    ("header", "code"),
    [("fr, ko;q=0.5, de-AT;q=0.9", "de"), ("ja;q=0, *", None), ("ko;q=nonsense", "ko"), ("", None)],
)
def test_a_browsers_favourite_counts(header, code):
    assert locales.first_known(preferred.of_browser(header)) == code


@pytest.mark.parametrize(
    "words",
    [
        "audit --coach --json",
        "stats --json",
        "puzzle --date 2027-01-31 --json",
        "expedition --date 2026-12-01 --json",
        "explore --json",
        "simulate bot:honest bot:novice --games 2 --seed 1 --json",
    ],
)
def test_json_is_the_same_in_every_language(run, words):
    assert len({run(*words.split(), "--lang", code)[:2] for code in locales.codes()}) == 1


@pytest.mark.parametrize(("suffix", "versions"), [("csv", 1), ("json", 1), ("md", 4), ("gif", 4)])
def test_an_export_for_people_takes_the_exporters_language(run, tmp_path, suffix, versions):
    paths = {code: tmp_path / f"{code}.{suffix}" for code in ("en", "de", "ja", "ko")}
    if suffix == "gif" and not fonts.font_for("あ한ü", 16):
        pytest.skip("needs a font for Japanese and Korean")
    for code, path in paths.items():
        run("export", "-o", path, "--lang", code, *["--turns", "1"] * (suffix == "gif"))
    assert len({path.read_bytes() for path in paths.values()}) == versions


def test_without_a_font_a_gif_is_in_english_and_says_so(run, tmp_path, monkeypatch):
    monkeypatch.setattr(fonts, "font_for", lambda text, size: None)
    run("export", "-o", tmp_path / "en.gif", "--turns", "1")
    _, _, errors = run("export", "-o", tmp_path / "ja.gif", "--turns", "1", "--lang", "ja")
    assert "GIF は英語になりました" in errors
    assert (tmp_path / "ja.gif").read_bytes() == (tmp_path / "en.gif").read_bytes()


def test_in_ascii_german_is_spelt_out_and_japanese_gives_way(run):
    german = run("audit", "--coach", "--ascii", "--lang", "de")[1]
    assert german.isascii() and "Luegen" in german
    _, output, errors = run("audit", "--ascii", "--lang", "ja")
    assert "Who lied?" in output and "cannot be written in ASCII" in errors


def test_a_bots_name_goes_into_a_practice_log_in_english(saves):
    with speaking(locales.translations("de")):
        table = GameFactory(saves).fork(GAME, GAME.turns[1].seen(), 1)
    table.close()
    assert table.game.names[1] == "Monkey"


def test_help_and_argparses_errors_are_translated(run):
    assert "Aufruf: ciaotui play" in run("play", "--help", "--lang", "de")[1]
    assert "--rules: 'x' は選べません" in run("play", "--rules", "x", "--lang", "ja")[2]
    assert "'x' is no whole number" in run("play", "--match", "x")[2]


@pytest.mark.parametrize("code", locales.codes())
def test_help_fits_the_terminal_and_breaks_no_word(run, monkeypatch, code):
    monkeypatch.setenv("COLUMNS", "80")
    commands = run("--help", "--lang", code)[1]
    assert "None" not in commands
    assert ("version number" in commands) == (code == "en")
    options = run("play", "--help", "--lang", code)[1].split("\n\n", 1)[1]
    assert "jaguar" in options.partition("--rules")[0]
    assert max(map(cell_len, options.splitlines())) <= 80


@pytest.mark.parametrize("width", range(8, 30))
def test_japanese_breaks_anywhere_but_before_its_stops_and_inside_a_count(width):
    text = "ウソなら「Ana」が落ちて、きみは最大4マス進む。チャオチャオ！"
    rows = list(map(plain, wrap(text, width)))
    assert "".join(rows) == text
    assert not any(row[0] in "、。」！ャ" or row[-1] in "「4" for row in rows)
    assert len(rows) <= 60 / (width - 5) + 1


def test_a_gif_takes_no_font_that_lacks_digits(monkeypatch):
    monkeypatch.setattr(fonts, "_fonts", lambda size: ["without digits", "whole"])
    monkeypatch.setattr(fonts, "_has", lambda font, text: font == "whole" or "4" not in text)
    monkeypatch.setattr(fonts, "font_for", fonts.font_for.__wrapped__)
    with speaking(locales.translations("ja")):
        assert fonts.text_font(16) == "whole"


def test_what_macos_leaves_beside_a_catalogue_is_no_language(tmp_path, monkeypatch):
    for name in ("de.mo", "._de.mo", "pt_BR.mo", "de (1).mo"):
        (tmp_path / name).touch()
    monkeypatch.setattr(locales, "_FOLDER", str(tmp_path))
    assert locales.codes.__wrapped__() == ("en", "de", "pt_BR")
