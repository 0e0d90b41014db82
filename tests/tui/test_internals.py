"""Textual's private names that we lean on, and ours that must not collide with them."""

import ast
import importlib
import inspect
import re
import sys

import pytest
from rich.color import ColorSystem
from textual import events
from textual.app import App
from textual.message_pump import MessagePump

from ciaotui.tui.internals import DiscreetApp, PaintedOnce, XTermParser, serve_elsewhere, write_raw
from tests.helpers import ROOT

MODULES = [
    *(ROOT / "ciaotui" / "tui").rglob("*.py"),
    *(ROOT / "ciaotui" / "features" / "hosting" / "ssh").glob("*.py"),
]


def test_the_parser_turns_bytes_into_keys_and_pastes():
    key, paste = XTermParser().feed("\x1b[A\x1b[200~hi 4\x1b[201~")
    assert (key.key, type(paste), paste.text) == ("up", events.Paste, "hi 4")


def test_a_crash_is_kept_and_prints_no_variable(capsys):
    class Failing(DiscreetApp):
        def on_mount(self):
            secret = "a roll"
            raise KeyError(secret)

    app = Failing()
    app.run(headless=True)
    assert isinstance(app.failure, KeyError)
    assert "a roll" not in "".join(capsys.readouterr())


def test_a_guests_app_takes_neither_the_hosts_colours_nor_its_streams():
    app = App()
    assert all(hasattr(app, name) for name in ("_capture_stdout", "_capture_stderr"))
    assert "self._capture_stdout" in inspect.getsource(App._process_messages)
    serve_elsewhere(app)
    assert (app.console.color_system, app._capture_stdout) == ("256", sys.stdout)
    assert app.console._color_system == ColorSystem.EIGHT_BIT


async def test_a_screen_is_painted_once_on_arriving(monkeypatch):
    app = App()
    modal = PaintedOnce()
    paints = []
    async with app.run_test() as pilot:
        monkeypatch.setattr(app, "_display", lambda screen, update: paints.append((screen, update)))
        await app.push_screen(modal)
        while modal._is_arriving:
            await pilot.pause()
        assert len([update for screen, update in paints if screen is modal and update]) == 1


async def test_raw_sequences_go_to_the_driver(monkeypatch):
    app = App()
    written = []
    async with app.run_test():
        monkeypatch.setattr(type(app._driver), "is_headless", False)
        monkeypatch.setattr(app._driver, "write", written.append)
        write_raw(app, "\x1b[?1000l")
        monkeypatch.undo()
    assert "\x1b[?1000l" in written


@pytest.mark.parametrize(
    "path", [p for p in MODULES if p.stem != "internals"], ids=lambda p: p.stem
)
@pytest.mark.slow
def test_no_other_module_uses_or_shadows_a_private_name(path):
    source = path.read_text("utf-8")
    assert not re.search(r"(textual|rich)[\w.]*\._", source)
    module = importlib.import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    for node in ast.parse(source).body:
        kind = getattr(module, node.name) if isinstance(node, ast.ClassDef) else None
        if kind and issubclass(kind, MessagePump):
            theirs = [base for base in kind.__mro__ if base.__module__.startswith("textual")]
            code = "".join(map(inspect.getsource, theirs))
            private = set(re.findall(r"(?:self\.|def )(_[a-z]\w*)", code))
            assert not private & set(re.findall(r"self\.(_\w+)", ast.unparse(node))), node.name
