"""What only this machine's own terminal and desktop can do."""

import os
import re
import subprocess
import sys
import time
from contextlib import suppress

if sys.platform != "win32":
    import select
    import termios
    import tty

ERASE_UPWARD = "\x1b[2K\x1b[A" * 200 + "\r"
"""From the cursor's row, one at a time: tmux and GNU screen scroll a page that is erased whole."""
_ASK_BACKGROUND = "\x1b]11;?\x1b\\"
_ASK_IDENTITY = "\x1b[c"
"""Every terminal answers this one, and in order, so nobody waits for the other in vain."""
_REST_OF_A_REPLY = 2
"""Seconds."""
_COLOUR = re.compile(rb"\]11;rgba?:(\w\w?)\w*/(\w\w?)\w*/(\w\w?)")
_IDENTITY = re.compile(rb"\x1b\[\?[\d;]*c")
_CLIPBOARDS = {
    "WAYLAND_DISPLAY": [["wl-copy"]],
    "DISPLAY": [["xclip", "-selection", "clipboard"], ["xsel", "--clipboard", "--input"]],
    "TMUX": [["tmux", "load-buffer", "-w", "-"]],
}


def has_full_screen() -> bool:
    # Textual draws on standard error, and takes the size from standard output.
    streams = sys.stdin, sys.stdout, sys.stderr
    return all(each and each.isatty() for each in streams) and os.environ.get("TERM") != "dumb"


class Background:
    """Asks the terminal for its colour on entry, and takes the answer on exit."""

    def __init__(self) -> None:
        self.is_light = os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15")
        self._may_ask = has_full_screen() and os.environ.get("TERM") != "linux"

    def __enter__(self) -> "Background":
        if sys.platform != "win32" and self._may_ask:
            self._modes = termios.tcgetattr(0)
            tty.setcbreak(0, termios.TCSANOW)
            os.write(2, (_ASK_BACKGROUND + _ASK_IDENTITY).encode())
            self._deadline = time.monotonic() + (1 if "SSH_CONNECTION" in os.environ else 0.12)
        return self

    def __exit__(self, *_: object) -> None:
        if sys.platform != "win32" and self._may_ask:
            answer = b""
            while not _IDENTITY.search(answer) and len(answer) < 1000:
                is_ready = select.select([0], [], [], max(0, self._deadline - time.monotonic()))[0]
                if not is_ready or not (more := os.read(0, 100)):
                    break
                answer += more
                if b"\x1b" in more:
                    # The rest of a reply that has begun would pass for typing.
                    self._deadline = max(self._deadline, time.monotonic() + _REST_OF_A_REPLY)
            termios.tcsetattr(0, termios.TCSANOW, self._modes)
            if colour := _COLOUR.search(answer):
                red, green, blue = (int((part * 2)[:2], 16) for part in colour.groups())
                self.is_light = 0.3 * red + 0.6 * green + 0.1 * blue > 140


def copy_to_clipboard(text: str) -> bool:
    """Returns whether one of the system's programs took it. Some terminals ignore OSC 52."""
    programs = [
        each for name, found in _CLIPBOARDS.items() if os.environ.get(name) for each in found
    ]
    data = text.encode()
    if sys.platform == "darwin" and "SSH_CONNECTION" not in os.environ:
        programs = [["pbcopy"]]
    elif sys.platform == "win32":
        programs = [["clip"]]
        data = text.encode("utf-16-le")
    quiet = subprocess.DEVNULL
    environment = os.environ | {"LC_CTYPE": "UTF-8"} if sys.platform == "darwin" else None
    for program in programs:
        with suppress(OSError, subprocess.SubprocessError):
            subprocess.run(
                program,
                input=data,
                stdout=quiet,
                stderr=quiet,
                env=environment,
                timeout=3,
                check=True,
            )
            # tmux has it then, but cannot know whether the desktop does.
            return program[0] != "tmux"
    return False
