"""Line mode as someone at a terminal meets it."""

import sys
from contextlib import suppress

from ciaotui.plain import console
from ciaotui.plain.table import LineTable
from ciaotui.table.prompts.prompt import Medium, ScreenState
from ciaotui.table.prompts.prompter import Prompter


class Typist:
    """Stands in for the terminal's input. A line may be a function of what has been written."""

    encoding = "utf-8"

    def __init__(self, lines, capsys):
        self.buffer = self
        self.screens = []
        """What was written before each line, and after the last."""
        self._lines = iter(lines)
        self._capsys = capsys

    def isatty(self):
        return True

    def readline(self, limit):
        self.screens.append(self._capsys.readouterr().out)
        typed = next(self._lines, None)
        if callable(typed):
            typed = typed(self.screens[-1])
        return b"" if typed is None else f"{typed}\n".encode()


async def type_at(connection, lines, capsys, monkeypatch, catch_up=lambda: None):
    typist = Typist(lines, capsys)
    monkeypatch.setattr(sys, "stdin", typist)
    monkeypatch.setattr(console, "_question_is_open", False)
    monkeypatch.setattr(LineTable, "_came_within", lambda table, seconds: False)
    with suppress(EOFError):
        await LineTable(Prompter(connection, ScreenState(Medium.LINES)), catch_up).run()
    return [*typist.screens, capsys.readouterr().out]
