"""The catalogues are whole, and up to date."""

import re
import shutil
import subprocess
from functools import cache
from gettext import GNUTranslations

import pytest

from ciaotui import locales
from ciaotui.base.errors import CiaoError
from ciaotui.base.language import speaking
from ciaotui.export.files import render
from scripts.catalogue import (
    LOCALES,
    code_of,
    compiled,
    extract,
    faults,
    forms,
    refresh,
    translation,
)
from tests.helpers import game_of

each_language = pytest.mark.parametrize("code", sorted(path.stem for path in LOCALES.glob("*.po")))
MEND = "Run scripts/translations, and fill in what is empty."
template = cache(extract)


def messages(catalogue):
    return [each for each in catalogue if each.id]


def complaints_of_gettext(path, folder):
    words = ["msgfmt", "--check", "-o", folder / "out", path]
    return subprocess.run(words, capture_output=True, text=True, check=False).stderr


def test_there_are_four_languages():
    assert {"en", "de", "ja", "ko"} <= set(locales.codes())


@each_language
@pytest.mark.slow
def test_no_message_is_missing_or_stale(code):
    ours = {(each.context, *forms(each.id)) for each in messages(template())}
    done = [each for each in messages(translation(code)) if all(forms(each.string))]
    assert {(each.context, *forms(each.id)) for each in done if not each.fuzzy} == ours, MEND


@each_language
def test_what_is_compiled_is_what_is_written(code):
    assert (LOCALES / f"{code}.mo").read_bytes() == compiled(translation(code)), MEND


def test_a_new_language_starts_empty_and_keeps_what_is_filled_in(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("scripts.catalogue.LOCALES", tmp_path)
    total = len(template())
    refresh("fr", template())
    assert f"fr: {total} of {total} messages" in capsys.readouterr().out
    path = tmp_path / "fr.po"
    path.write_bytes(path.read_bytes().replace(b'"Rules"\nmsgstr ""', b'"Rules"\nmsgstr "Regles"'))
    refresh("fr", template())
    assert f"fr: {total - 1} of {total} messages" in capsys.readouterr().out
    with (tmp_path / "fr.mo").open("rb") as file:
        assert GNUTranslations(file).gettext("Rules") == "Regles"


def test_no_korean_particle_depends_on_a_name_or_a_digit():
    known_words = "claims|yours|theirs|points"  # All of them end in a consonant.
    particle = re.compile(rf"\{{(?!{known_words})\w+\}}(이|가|은|는|을|를|와|과|으?로)\b")
    assert [
        each.id for each in messages(translation("ko")) if particle.search(str(each.string))
    ] == []


@each_language
def test_the_placeholders_are_the_same(code):
    assert list(faults(translation(code))) == []


@each_language
@pytest.mark.skipif(not shutil.which("msgfmt"), reason="gettext is not installed")
def test_gettext_finds_no_fault(code, tmp_path):
    assert complaints_of_gettext(LOCALES / f"{code}.po", tmp_path) == ""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Stands in for the folder of catalogues, and holds a copy of the German one."""
    shutil.copy(LOCALES / "de.po", tmp_path)
    monkeypatch.setattr("scripts.catalogue.LOCALES", tmp_path)
    monkeypatch.setattr(locales, "_FOLDER", str(tmp_path))
    for name in ("codes", "translations", "_read"):
        monkeypatch.setattr(locales, name, cache(getattr(locales, name).__wrapped__))
    return tmp_path


def edit(path, old, new, **saving):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), **{"encoding": "utf-8"} | saving)


def test_a_file_as_an_editor_on_windows_saves_it_is_the_same_language(folder):
    edit(folder / "de.po", "Language: de", "Language: de_DE", encoding="utf-8-sig", newline="\r\n")
    refresh("de", template())
    assert (folder / "de.mo").read_bytes() == (LOCALES / "de.mo").read_bytes()


def test_a_catalogue_goes_by_its_files_name_whatever_its_header_says(folder):
    shutil.copy(LOCALES / "de.mo", folder / "pt_BR.mo")
    with speaking(locales.translations("pt_BR")):
        assert b'<html lang="pt-BR"' in render(game_of("11-"), ".html")


@pytest.mark.parametrize(
    ("tag", "code"),
    [
        ("pt_BR.UTF-8", "pt_BR"),
        ("pt-br", "pt_BR"),
        ("pt-PT", "pt"),
        ("zh-Hant-TW", "zh_TW"),
        ("zh", "zh_TW"),
        ("fr-CA", None),
    ],
)
def test_the_region_is_matched_first_and_then_the_language(folder, tag, code):
    for name in ("pt", "pt_BR", "zh_TW"):
        (folder / f"{name}.mo").touch()
    assert locales.first_known([tag]) == code


def test_a_new_languages_code_is_written_as_gettext_writes_it():
    assert list(map(code_of, ["fr", "pt-br", "zh_TW"])) == ["fr", "pt_BR", "zh_TW"]


@pytest.mark.parametrize(
    ("typo", "fault"),
    [
        ("{naem}", "has {naem}"),
        ("{name:d}", "has {name:d}"),
        ("{name", "has a brace without"),
        ("Ana", "lacks {name}"),
    ],
)
def test_a_mistyped_placeholder_is_named_and_nothing_is_compiled(folder, typo, fault):
    edit(folder / "de.po", 'msgstr "{name} glaubt"', f'msgstr "{typo} glaubt"')
    with pytest.raises(SystemExit) as stopped:
        refresh("de", template())
    assert f'de.po: the translation of "{{name}} believes" {fault}' in str(stopped.value)
    assert not (folder / "de.mo").exists()


def test_a_mistyped_placeholder_that_an_editor_compiled_is_named_too(folder):
    edit(folder / "de.po", 'msgstr "{name} glaubt"', 'msgstr "{naem} glaubt"')
    (folder / "de.mo").write_bytes(compiled(translation("de")))
    with pytest.raises(CiaoError, match=r'de\.mo: the translation of "\{name\} believes" has'):
        locales.translations("de")
    assert locales.own_name("de") == "Deutsch"


def test_an_untranslated_plural_is_right_in_english(folder):
    refresh("zh_TW", template())
    assert locales.translations("zh_TW").ngettext("{count} turn", "{count} turns", 2).endswith("s")


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="gettext is not installed")
def test_gettext_finds_no_fault_in_a_new_language(folder):
    refresh("pt_BR", template())
    assert complaints_of_gettext(folder / "pt_BR.po", folder) == ""


@pytest.mark.parametrize("code", ["ja", "ko"])
def test_no_translation_is_another_languages(code):
    german = {forms(each.string)[0] for each in messages(translation("de"))}
    own = {forms(each.string)[0] for each in messages(translation(code))}
    assert not [each for each in own & german if re.search(r"[a-z]{2} [a-z]{2}", each)]
