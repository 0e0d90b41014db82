"""The catalogues are whole, and up to date."""

import re
from functools import cache
from gettext import GNUTranslations
from string import Formatter

import pytest

from ciaotui import locales
from scripts.catalogue import LOCALES, compiled, extract, refresh, translation

each_language = pytest.mark.parametrize("code", sorted(path.stem for path in LOCALES.glob("*.po")))
MEND = "Run scripts/translations, and fill in what is empty."
template = cache(extract)


def messages(catalogue):
    return [each for each in catalogue if each.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_there_are_four_languages():
    assert {"en", "de", "ja", "ko"} <= set(locales.codes())


@each_language
def test_no_message_is_missing_or_stale(code):
    ours = {(each.context, *forms(each.id)) for each in messages(template())}
    done = [each for each in messages(translation(code)) if all(forms(each.string))]
    assert {(each.context, *forms(each.id)) for each in done if not each.fuzzy} == ours, MEND


@each_language
def test_what_is_compiled_is_what_is_written(code):
    assert (LOCALES / f"{code}.mo").read_bytes() == compiled(translation(code)), MEND


@each_language
def test_the_placeholders_are_the_same(code):
    for each in messages(translation(code)):
        *singular, last = map(placeholders, forms(each.string))
        wanted = placeholders(forms(each.id)[-1])
        assert last == wanted, each.id
        assert all(wanted - {"count"} <= form <= wanted for form in singular), each.id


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
