"""Brings every translation up to date with the code, and compiles it. See docs/languages.md.

scripts/translations [CODE of a new language]
"""

import ast
import io
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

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


READERS = [("**.py", calls_in), ("**.js", "javascript"), ("**.html", "jinja2.ext:babel_extract")]


def extract():
    catalogue = Catalog(project="ciaotui", charset="utf-8", fuzzy=False)
    for path, row, message, _, context in extract_from_dir(SOURCE, READERS, keywords=KEYWORDS):
        catalogue.add(message, locations=[(path, row)], context=context)
    return catalogue


def translation(code):
    path = LOCALES / f"{code}.po"
    if not path.exists():
        return Catalog(code, header_comment="", project="ciaotui", charset="utf-8", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue):
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def refresh(code, template):
    """What has no translation yet is left empty, and what nobody reads any more is dropped."""
    catalogue = translation(code)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    with (LOCALES / f"{code}.po").open("wb") as file:
        write_po(
            file, catalogue, width=0, sort_by_file=True, ignore_obsolete=True, include_lineno=False
        )
    written = translation(code)
    (LOCALES / f"{code}.mo").write_bytes(compiled(written))
    missing = [each for each in written if not each.string or not all(each.string)]
    print(f"{code}: {len(missing)} of {len(written)} messages have no translation.")


if __name__ == "__main__":
    messages = extract()
    for language in sorted({*(path.stem for path in LOCALES.glob("*.po")), *sys.argv[1:]}):
        refresh(language, messages)
