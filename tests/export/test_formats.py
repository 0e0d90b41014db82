import csv
import io
import json
import re

import pytest
from markdown_it import MarkdownIt
from PIL import Image, ImageChops

from ciaotui.auditing.frames import Frames
from ciaotui.export import fonts
from ciaotui.export.files import FORMATS, render
from ciaotui.export.picture import Painter
from ciaotui.log import copies
from tests.helpers import AWKWARD, GOLDEN, HOUSE, NAMES, game_of, longest_game, random_game, write

GAME = random_game(1, AWKWARD, HOUSE)


@pytest.fixture
def export(run, tmp_path):
    def export(game, suffix, *options):
        out = tmp_path / f"out{suffix}"
        status, _, errors = run(
            "export", write(game, tmp_path / "in"), "-o", out, "--force", *options
        )
        assert status == 0, errors
        return out.read_bytes()

    return export


@pytest.mark.parametrize("suffix", FORMATS)
def test_an_unfinished_game_gives_no_secret_away_without_reveal(export, suffix):
    one, other = game_of("14- 220 3"), game_of("44- 220 X")
    assert export(one, suffix) == export(other, suffix)
    assert export(one, suffix, "--reveal") != export(other, suffix, "--reveal")


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_public_export_of_a_finished_game_is_the_same_whatever_was_hidden(export, suffix):
    one, other = (game_of(f"{roll}4- 11- " * 8 + "44-") for roll in "1X")
    assert one.finished
    assert export(one, suffix, "--public") == export(other, suffix, "--public")


@pytest.mark.parametrize("suffix", FORMATS)
def test_anonymize_takes_out_names_and_times(export, suffix):
    one = game_of("14- 220", ("Zed", "Quin"), at="2020-02-02T02:02:02Z")
    assert export(one, suffix, "--anonymize") == export(game_of("14- 220"), suffix, "--anonymize")


def test_anonymize_takes_the_times_off_moves_too(run, tmp_path):
    run("export", GOLDEN / "log-v1.json", "-o", tmp_path / "out.json", "--anonymize")
    assert not any(
        "at" in event for event in json.loads((tmp_path / "out.json").read_bytes())["events"]
    )


def test_no_name_becomes_a_formula_and_excel_gets_its_byte_order_mark():
    data = render(GAME, ".csv")
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert len(rows) == len(GAME.turns)
    assert [row["player"] for row in rows[:5]] == ["<script>", "'=1+1", "a|b", "[/", "김철수"]


@pytest.mark.parametrize("names", [AWKWARD, ("# a", "1. b", "*c*`", "[d](e)", "    &amp;\\")])
def test_names_stay_text_in_markdown(names):
    text = render(random_game(1, names, HOUSE), ".md").decode()
    tokens = MarkdownIt("commonmark").enable("table").parse(text)
    inlines = [token.children for token in tokens if token.type == "inline"]
    assert {child.type for children in inlines for child in children} == {"text"}
    assert not any("list" in token.type or "code" in token.type for token in tokens)
    assert set(names) <= {"".join(child.content for child in children) for children in inlines}


def test_plain_text_has_the_story_the_audit_and_the_chosen_turns():
    text = render(GAME, ".txt", (3, 4)).decode()
    assert all(part in text for part in ("The story", "Who fooled whom", *AWKWARD))
    assert [row.split()[0] for row in text.partition("Verdict\n")[2].splitlines()] == ["3", "4"]


def test_a_gif_is_small_and_its_last_frame_is_the_last_position():
    data = render(GAME, ".gif")
    assert len(data) < 2_000_000
    with Image.open(io.BytesIO(data)) as gif:
        gif.seek(gif.n_frames - 1)
        frames = Frames(GAME)
        gap = ImageChops.difference(
            gif.convert("RGB"), Painter(frames).picture(len(frames.all) - 1)
        )
    assert gap.convert("L").getextrema()[1] < 80


def test_a_gif_of_some_turns_has_only_those():
    with Image.open(io.BytesIO(render(game_of("11- 22- 33- 44-"), ".gif", (2, 3)))) as gif:
        assert gif.n_frames == 4


def test_a_name_that_no_font_has_is_drawn_as_its_pawns_letter(monkeypatch):
    monkeypatch.setattr(fonts, "_system_fonts", list)
    fonts.font_for.cache_clear()
    monkeypatch.setattr("ciaotui.wording._figures", lambda players: ("fox", "cat"))
    hangul, letter = (render(game_of("11-", (name, "Bo")), ".gif") for name in ("김철수가나", "G"))
    fonts.font_for.cache_clear()
    assert hangul == letter


@pytest.mark.skipif(not any("CJK" in p.name for p in fonts._system_fonts()), reason="no CJK font")
def test_hangul_gets_a_system_font_that_has_it():
    font = fonts.font_for("김철수", 21)
    assert bytes(font.getmask("김")) != bytes(font.getmask("철"))


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.slow
def test_the_longest_game_exports(suffix):
    assert len(longest_game().turns) == 900
    turns = (890, 900) if suffix == ".gif" else None
    assert len(render(longest_game(), suffix, turns)) in range(1000, 5_000_000)


@pytest.mark.parametrize(
    ("words", "status", "why"),
    [
        ("-o taken.md", 1, "--force"),
        ("-o game.json --force", 1, "being exported"),
        ("-o nowhere/out.md", 1, "no such file"),
        ("-o out.pdf", 2, "must end in"),
        ("-o out.json --turns 1-2", 2, "no log"),
        ("-o out.html --turns 1-2", 2, "whole game"),
        ("-o out.md --turns 2-9", 2, "has 2 turns"),
        ("-o out.md --turns 2-1", 2, "range"),
    ],
)
def test_what_cannot_be_honoured_is_refused_and_nothing_changes(
    run, tmp_path, monkeypatch, words, status, why
):
    monkeypatch.chdir(tmp_path)
    write(game_of("11- 22-", NAMES[:2]), tmp_path / "game.json")
    (tmp_path / "taken.md").write_text("mine")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    found, _, errors = run("export", "game.json", *words.split())
    assert (found, why in errors) == (status, True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("suffix", [".html", ".md", ".txt"])
def test_what_a_public_log_hides_is_not_called_zero(suffix):
    text = render(copies.public(game_of("14- 11- " * 8 + "44-")), suffix).decode()
    assert "rolls that the table never saw are hidden" in text
    assert not any(lie in text for lie in ("0 got away", "nobody lied", "No single decision"))


def test_github_finds_no_mention_in_a_name():
    text = render(game_of("11-", ("@octo", "#1")), ".md").decode()
    assert not re.search(r"@octo|#1", text)


@pytest.mark.parametrize("name", [".5", ",5", "1e3", "TRUE", "May 4", "$5", "(3)"])
def test_no_name_becomes_a_value_in_a_spreadsheet(name):
    assert f'"\'{name}"' in render(game_of("11-", (name, "Bo")), ".csv").decode()


def test_a_name_that_cannot_be_shaped_gets_no_font(monkeypatch):
    monkeypatch.setattr(fonts.features, "check", lambda feature: False)
    monkeypatch.setattr(fonts, "_has", lambda font, text: True)
    assert fonts.font_for.__wrapped__("किरण", 21) is None
    assert fonts.font_for.__wrapped__("Kiran", 21)


def test_a_gif_tells_its_progress():
    shares = []
    render(game_of("11- 22-"), ".gif", progress=shares.append)
    assert shares == [0.25, 0.5, 0.75, 1]
