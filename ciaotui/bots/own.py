"""Bots that users write: loading one from a file, and checking all that it answers."""

import random
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib.util import decode_source
from numbers import Integral
from pathlib import Path
from traceback import extract_tb
from types import ModuleType
from typing import Any

from ciaotui.base.errors import BotError, UsageError, cause
from ciaotui.base.language import tr
from ciaotui.base.text import alternatives, printable
from ciaotui.bots.own_folder import Folder, folder_at
from ciaotui.rules.options import NUMBERS, Claim, X
from ciaotui.rules.view import View

_folders: dict[object, Folder] = {}


def _fault(error: BaseException, *, with_text: bool = True) -> str:
    """An error's kind, and the last line of the user's own code that it passed through."""

    frames = extract_tb(error.__traceback__)
    theirs = [
        each for each in frames if not each.filename.startswith(str(Path(__file__).parents[1]))
    ]
    places = [
        (each.filename, each.lineno) for each in theirs if each.filename == theirs[0].filename
    ]
    text = str(error)
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places.append((error.filename, error.lineno))
        text = error.msg
    said = type(error).__name__
    if places:
        file, number = places[-1]
        said = tr(
            "{error} at line {number} of {file}", error=said, number=number, file=Path(file).name
        )
    return printable(f"{said}: {text[:200].rstrip('.')}" if with_text and text else said)


def _source_of(path: Path) -> str:
    try:
        return decode_source(path.read_bytes())
    except OSError as error:
        why = cause(error)
    except (SyntaxError, UnicodeError):
        why = tr("it is not saved as UTF-8")
    raise BotError(tr("{path}: cannot read it: {why}.", path=printable(path), why=why))


def _run(path: Path) -> ModuleType:
    source = _source_of(path)
    module = ModuleType(f"ciaotui_bot_{len(sys.modules)}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # Dataclasses look their module up.
    try:
        with redirect_stdout(sys.stderr):  # What it prints is no part of any result.
            exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise BotError(
            tr("{path} does not load: {fault}.", path=printable(path), fault=_fault(error))
        ) from error
    return module


def class_in(path: Path, name: str | None, seed: int | None) -> type:
    """It runs the file, so only the command line may call it."""
    folder = folder_at(path.resolve().parent)
    folder.activate()
    _seed_shared_generators(seed)
    kind = _class_of(_run(path), path, name)
    _seed_shared_generators(seed)  # The file may have brought numpy in.
    _folders[kind] = folder
    return kind


def _seed_shared_generators(seed: int | None) -> None:
    """Only users' bots draw from these."""
    if seed is None:
        return
    random.seed(f"{seed} own bots")
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(random.getrandbits(32))


def _class_of(module: ModuleType, path: Path, name: str | None) -> type:
    found = {
        each: value
        for each, value in vars(module).items()
        if isinstance(value, type) and hasattr(value, "claim") and hasattr(value, "doubt")
    }
    own = [each for each, value in found.items() if value.__module__ == module.__name__]
    if name in found:
        return found[name]
    if not own:
        raise BotError(tr("{path} has no class with both claim and doubt.", path=printable(path)))
    if not name and len(own) == 1:
        return found[own[0]]
    choices = alternatives([f"bot:{path}:{each}" for each in own])
    if name:
        raise UsageError(
            printable(
                tr(
                    "{path} has no bot called {name}. Use {choices}.",
                    path=path,
                    name=name,
                    choices=choices,
                )
            )
        )
    raise UsageError(
        printable(tr("{path} has several bots. Use {choices}.", path=path, choices=choices))
    )


class Checked:
    """Stands between the table and a bot that is not ours."""

    def __init__(self, name: str, make: Callable[[], Any]) -> None:
        self._name = name
        self._folder = _folders.get(make)
        self._activate_folder()
        try:
            self._bot = make()
        except (Exception, SystemExit) as error:
            raise BotError(
                tr("The bot {name} cannot be made: {fault}.", name=name, fault=_fault(error))
            ) from error

    def claim(self, view: View) -> Claim:
        said = self._ask("claim", view)
        if isinstance(said, Integral) and not isinstance(said, bool) and int(said) in NUMBERS:
            return int(said)
        if isinstance(said, str) and said == X and view.roll == X and view.board.rules.admit_x:
            return X
        raise self._error(
            view,
            tr(
                'claim() returned {said}, but must return a number from 1 to 4, or "X" to'
                " show a real X where the rules allow it",
                said=f"{said!r:.60}",
            ),
        )

    def doubt(self, view: View) -> bool:
        said = self._ask("doubt", view)
        # A bool of numpy's is no int, but has an item that is one.
        plain = said.item() if getattr(said, "shape", None) == () else said
        if plain is None or (isinstance(plain, int) and plain in (0, 1)):
            return bool(plain)
        raise self._error(
            view, tr("doubt() returned {said}, but must return True or False", said=f"{said!r:.60}")
        )

    def _activate_folder(self) -> None:
        if self._folder:
            self._folder.activate()

    def _ask(self, method: str, view: View) -> Any:
        self._activate_folder()
        try:
            return getattr(self._bot, method)(view)
        except (Exception, SystemExit) as error:
            # While the bot holds a roll, the error's own text might tell it.
            fault = _fault(error, with_text=view.roll is None)
            raise self._error(
                view, tr("{method}() raised {fault}", method=method, fault=fault)
            ) from error

    def _error(self, view: View, fault: str) -> BotError:
        turn = len(view.history) + 1
        return BotError(
            printable(
                tr(
                    "The bot {name} failed in turn {turn}: {fault}.",
                    name=self._name,
                    turn=turn,
                    fault=fault,
                )
            )
        )
