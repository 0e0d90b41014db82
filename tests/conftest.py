import asyncio
import inspect
import os
import time
from itertools import cycle

import pytest

os.environ.update(
    CIAOTUI_LISTEN="127.0.0.1",
    TEXTUAL_ANIMATIONS="none",
    TERM="xterm-256color",
    TZ="UTC",
    LANGUAGE="en",
    OPENBLAS_NUM_THREADS="1",
)
for name in (
    "NO_COLOR",
    "COLORFGBG",
    "CIAOTUI_LANG",
    "COLUMNS",
    "LINES",
    "DISPLAY",
    "WAYLAND_DISPLAY",
    "TMUX",
):
    os.environ.pop(name, None)
if hasattr(time, "tzset"):
    time.tzset()
pytest.register_assert_rewrite(
    "tests.helpers", "tests.screen", "tests.terminal", "tests.serving", "tests.lines", "tests.club"
)


@pytest.fixture(autouse=True)
def own_folders(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("USER", "root")
    monkeypatch.setenv("CIAOTUI_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("CIAOTUI_CONFIG", str(tmp_path / "config"))
    monkeypatch.setenv("CIAOTUI_CACHE", str(tmp_path_factory.getbasetemp() / "cache"))


@pytest.fixture(autouse=True)
def own_reader():
    """A test that switches the language must not switch it for the next."""
    from ciaotui.base.language import ENGLISH, speaking

    with speaking(ENGLISH):
        yield


@pytest.fixture
def die(monkeypatch):
    """The faces that every new table rolls, round and round."""
    from ciaotui.table.game import live

    faces = [3, 1]
    monkeypatch.setattr(live, "rolls", lambda seed: cycle(faces))
    return faces


@pytest.fixture
def hasty(monkeypatch):
    """Lets a test press keys sooner than a person could."""
    from ciaotui.tui import input_filter

    for name in ("READING_TIME", "FIRST_REPEAT", "REPEAT", "BURST"):
        monkeypatch.setattr(input_filter, name, 0)


@pytest.fixture
def saves(tmp_path):
    return tmp_path / "saves"


@pytest.fixture
def run(capsys):
    """Runs the command line, and gives its exit status, output and errors."""
    from ciaotui.app import main

    def run(*words):
        try:
            status = main(list(map(str, words)))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    asyncio.run(asyncio.wait_for(test(**arguments), 240))
    return True
