"""Collect every message that people read, and print them as a template for a translation.

python -m scripts.catalogue > ciaotui.pot
"""

import ast
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

SOURCE = Path(__file__).parents[1] / "ciaotui"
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


if __name__ == "__main__":
    write_po(sys.stdout.buffer, extract())
