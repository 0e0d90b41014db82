"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import shutil

import pytest

import ciaotui
from ciaotui.app.arguments import parse
from ciaotui.log import loading
from tests.helpers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NEED_A_TERMINAL = (
    None,
    "play",
    "resume",
    "replay",
    "host",
    "serve",
    "puzzle",
    "tutorial",
    "explore",
    "expedition",
)


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
@pytest.mark.slow
def test_examples_and_links(page, run, tmp_path, monkeypatch):
    (tmp_path / "saves").mkdir()
    for example in (ROOT / "saves").glob("example-*"):
        shutil.copy(example, tmp_path / "saves")
    monkeypatch.chdir(tmp_path)
    for command in "".join(blocks(page, "sh")).splitlines():
        program, *words = shlex.split(command, comments=True)
        if program not in ("ciaotui", "scripts/play"):
            continue
        if parse(words).command not in NEED_A_TERMINAL or "--json" in words:
            assert run(*words)[0] == 0, command
    for code in blocks(page, "python"):
        exec(code, {})
    for log in blocks(page, "json"):
        assert loading.parse(log.encode(), page.name).whole().turns
    for text in blocks(page, "ciao"):
        assert loading.parse(text.encode(), page.name).whole().turns
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_public_surface_is_what_the_manual_lists():
    listed = set(re.findall(r"^\| `(\w+)", (ROOT / "docs" / "python.md").read_text("utf-8"), re.M))
    assert listed == set(ciaotui.__all__)
    assert all(getattr(ciaotui, name) for name in listed)
