"""Brings every translation up to date with the code, and compiles it. See docs/languages.md.

scripts/translations [CODE of a new language]
"""

import ast
import io
import sys
from datetime import UTC, datetime
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.core import get_locale_identifier, parse_locale
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from ciaotui.locales.placeholders import fault_in, listed, placeholders

SOURCE = Path(__file__).parents[1] / "ciaotui"
LOCALES = SOURCE / "locales"
KEYWORDS = {
    "tr": (1,),
    "sentence": (1,),
    "Phrase": (1,),
    "N_": (1,),
    "tr_n": (1, 2),
    "sentence_n": (1, 2),
    "tr_in": ((1, "c"), 2),
}


def calls_in(file, keywords, comment_tags, options):
    """Babel's own reader of Python misses a call that has another among its arguments."""
    for node in ast.walk(ast.parse(file.read())):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in keywords:
            texts = [each.value if isinstance(each, ast.Constant) else None for each in node.args]
            yield node.lineno, node.func.id, tuple(texts), []


READERS = [
    ("**/.*", "ignore"),
    ("**.py", calls_in),
    ("**.js", "javascript"),
    ("**.html", "jinja2.ext:babel_extract"),
]


def extract():
    catalogue = Catalog(project="ciaotui", charset="utf-8", fuzzy=False)
    for path, row, message, _, context in extract_from_dir(SOURCE, READERS, keywords=KEYWORDS):
        catalogue.add(message, locations=[(path, row)], context=context)
    return catalogue


def translation(code):
    path = LOCALES / f"{code}.po"
    if not path.exists():
        # gettext's check warns of headers that are left as in a template.
        return Catalog(
            code,
            header_comment="",
            project="ciaotui",
            revision_date=datetime.now(UTC),
            last_translator="-",
            language_team="-",
            charset="utf-8",
            fuzzy=False,
        )
    try:
        catalogue = read_po(io.StringIO(path.read_text("utf-8-sig")), abort_invalid=True)
    except UnicodeDecodeError:
        sys.exit(f"{path.name}: save it as UTF-8.")
    except (PoFileError, ValueError) as error:
        sys.exit(f"{path.name}: {error}")
    catalogue.locale = code
    catalogue.charset = "utf-8"
    return catalogue


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def faults(catalogue):
    """Only a form for one thing may leave its count out."""
    for message in filter(lambda each: each.id, catalogue):
        english = forms(message.id)[-1]
        wanted = placeholders(english)
        translations = forms(message.string or "")
        for at, form in enumerate(translations, 1):
            fault = fault_in(form, wanted)
            optional = {"count"} if at < len(translations) else set()
            if form and not fault and (lacking := wanted - optional - placeholders(form)):
                fault = f"lacks {listed(lacking)}"
            if fault:
                yield f'the translation of "{english}" {fault}.'


def compiled(catalogue):
    for message in catalogue:
        if message.pluralizable and not all(message.string):
            message.flags.add("fuzzy")  # Or Babel would fill the gaps with the wrong English form.
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def refresh(code, template):
    """What has no translation yet is left empty, and what nobody reads any more is dropped."""
    catalogue = translation(code)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    if found := list(faults(catalogue)):
        sys.exit("\n".join(f"{code}.po: {fault}" for fault in found))
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "5% of" for a % directive.
    with (LOCALES / f"{code}.po").open("wb") as file:
        write_po(
            file, catalogue, width=0, sort_by_file=True, ignore_obsolete=True, include_lineno=False
        )
    written = translation(code)
    (LOCALES / f"{code}.mo").write_bytes(compiled(written))
    missing = [each for each in written if not each.string or not all(each.string)]
    print(f"{code}: {len(missing)} of {len(written)} messages have no translation.")


def code_of(typed):
    try:
        code = get_locale_identifier(parse_locale(typed.replace("-", "_")))
        Locale.parse(code)
    except (UnknownLocaleError, ValueError):
        sys.exit(f'"{typed}" is no language code. Give one such as fr or pt_BR.')
    if code == "en":
        sys.exit("English needs no translation.")
    return code


if __name__ == "__main__":
    messages = extract()
    for language in sorted(
        {*(path.stem for path in LOCALES.glob("[!.]*.po")), *map(code_of, sys.argv[1:])}
    ):
        refresh(language, messages)
