import ast
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pkgutil import resolve_name

import pytest

from ciaotui.app.features import FEATURES
from tests.helpers import ROOT


def test_no_import_goes_in_a_circle_even_in_a_function_or_for_types():
    paths = {
        ".".join(p.relative_to(ROOT).with_suffix("").parts): p
        for p in (ROOT / "ciaotui").rglob("*.py")
    }
    modules = {name.removesuffix(".__init__"): path for name, path in paths.items()}
    imports = {name: set() for name in modules}
    for name, path in modules.items():
        for node in ast.walk(ast.parse(path.read_bytes())):
            for alias in node.names if isinstance(node, ast.ImportFrom) else ():
                inner = f"{node.module}.{alias.name}"
                imports[name].add(inner if inner in modules else node.module)
    assert set(modules) <= set(TopologicalSorter(imports).static_order())


SOURCES = sorted((ROOT / "ciaotui").rglob("*.py"))
FOLDERS = sorted(path.parent.name for path in (ROOT / "ciaotui" / "features").glob("*/__init__.py"))
PLAY_FROM_HOME = """
import asyncio, pathlib
from tests.screen import screen
async def play():
    async with screen(pathlib.Path("saves")) as ui:
        await ui.press("enter", "enter")
        await ui.until("What do you say?")
asyncio.run(play())
"""


def test_only_declarations_import_by_string_and_all_that_they_name_exists():
    users = {path: re.findall(r'\blater\("(.*?)"', path.read_text()) for path in SOURCES}
    declaring = [path for path in SOURCES if "\nFEATURE = Feature(" in path.read_text()]
    assert [path for path, targets in users.items() if targets] == declaring
    assert len(declaring) == len(FEATURES)
    for path in declaring:
        assert all(callable(resolve_name(f"ciaotui.{target}")) for target in users[path])


def test_one_name_means_one_class():
    """The schema's models are named after the events, as the published schema shows them."""
    trees = [ast.parse(path.read_bytes()) for path in SOURCES if path.name != "schema.py"]
    classes = [node for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)]
    counts = Counter(each.name for each in classes if not each.name.startswith("_"))
    assert [name for name, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("feature", FOLDERS)
@pytest.mark.slow
def test_the_rest_starts_and_plays_without_a_feature(feature, tmp_path):
    package = shutil.copytree(ROOT / "ciaotui", tmp_path / "ciaotui")
    shutil.rmtree(package / "features" / feature)
    listed = package / "app" / "features.py"
    listed.write_text(listed.read_text().replace(f'    "features.{feature}",\n', ""))
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)])}
    subprocess.run(
        [sys.executable, "-c", PLAY_FROM_HOME], cwd=tmp_path, env=environment, check=True
    )
    assert not (package / "features" / feature).exists()


@pytest.mark.slow
def test_the_tests_of_the_core_need_no_hosting():
    core = [
        "rules",
        "log",
        "solver",
        "bots",
        "auditing",
        "coach",
        "export",
        "table",
        "plain",
        "replay",
    ]
    code = (
        "import sys, pytest; sys.modules['ciaotui.features.hosting.server'] = None;"
        " sys.modules['ciaotui.features.hosting.limits'] = None; sys.exit(pytest.main())"
    )
    folders = [f"tests/{each}" for each in core]
    subprocess.run(
        [sys.executable, "-c", code, "--collect-only", "-q", *folders], cwd=ROOT, check=True
    )
