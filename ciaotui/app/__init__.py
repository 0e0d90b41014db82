"""The command line. Each command's code is imported only when it runs."""

import atexit
import errno
import gc
import io
import os
import sys
from argparse import Namespace

from ciaotui import locales
from ciaotui.app import terminal_language
from ciaotui.app.arguments import COMMANDS, parse
from ciaotui.base import glyphs
from ciaotui.base.errors import CiaoError, UsageError, crash_report
from ciaotui.base.language import ENGLISH, speaking, switch_to, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ciaotui.tui.local import FirstScreen


def main(argv: list[str] | None = None) -> int:
    with speaking(ENGLISH):
        return _main(sys.argv[1:] if argv is None else argv)


def _run(words: list[str]) -> None:
    terminal_language.translate_argparse()
    code = terminal_language.chosen(words)
    lacks_unicode = not glyphs.is_unicode()
    locales.speak(code, only_ascii="--ascii" in words or lacks_unicode)
    args = parse(words)
    # Only argparse knows an option that was cut short, such as --lan.
    code = locales.code_named(getattr(args, "lang", code))
    notice = locales.speak(code, only_ascii=args.ascii or lacks_unicode)
    is_for_programs = getattr(args, "json", False) or getattr(args, "headless", False)
    if is_for_programs:
        switch_to(ENGLISH)
    elif notice:
        print(notice, file=sys.stderr)
    args.language_notice = notice
    command = COMMANDS.get(args.command)
    if command and (is_for_programs or args.plain or not command.screen):
        command.run(args)
    elif args.plain:
        raise UsageError(tr("--plain needs a command, as in: ciaotui play --plain"))
    else:
        from ciaotui.command_helpers.screen import run_app

        run_app(args, command.screen if command and command.screen else _home)


def _home(args: Namespace) -> "FirstScreen":
    from ciaotui.app.home import home

    return home(args)


def _main(words: list[str]) -> int:
    glyphs.register()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="ciaotui", encoding=_encoding_for(stream))
    # The matrices are tiny: threads would only cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Textual holds each frame back until the next tick of this clock.
    os.environ.setdefault("TEXTUAL_FPS", "1000")
    # At its usual pace, the collector takes a tenth of the start and stalls frames.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)  # Nor is there any use in collecting on the way out.
    try:
        try:
            _run(words)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _forget_output()
    except CiaoError as error:
        print(f"ciaotui: {error}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except Exception as error:
        if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
            _forget_output()  # That is how Windows reports a closed pipe.
            return 0
        print(f"ciaotui: {crash_report(error)}", file=sys.stderr)
        if isinstance(error, OSError):
            _forget_output()
        return 1
    return 0


def _encoding_for(stream: io.TextIOWrapper) -> str | None:
    """Windows would write to a file in a code page that lacks most names' letters."""
    is_ours_to_choose = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    return "utf-8" if is_ours_to_choose and not stream.isatty() else None


def _forget_output() -> None:
    """Python flushes once more on its way out, and would complain a second time."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
