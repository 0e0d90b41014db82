"""Runs a real program on a pseudo-terminal, and keeps its screen. The benchmark uses this too."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time

import pyte

CIAOTUI = [sys.executable, "-m", "ciaotui"]


class _Screen(pyte.Screen):
    def report_device_status(self, *args, **kwargs):
        pass


class Terminal:
    def __init__(self, command, size=(80, 24), **env):
        self.master, self.slave = pty.openpty()
        self.screen = _Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.resize(*size)
        self.modes = termios.tcgetattr(self.slave)
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env={**os.environ, "TERM": "xterm-256color", "TEXTUAL_DISABLE_KITTY_KEY": "1", **env},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self.slave)

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            self.master = None

    def resize(self, width, height):
        self.screen.resize(height, width)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    @property
    def text(self):
        buffer, columns = self.screen.buffer, range(self.screen.columns)
        rows = ("".join(buffer[y][x].data for x in columns) for y in range(self.screen.lines))
        return "\n".join(row.rstrip() for row in rows)

    def send(self, keys):
        os.write(self.master, keys.encode())

    def press(self, keys):
        """As a person would: once the screen has stood still for a glance."""
        while self.read(0.3):
            pass
        self.send(keys)
        self.read(5)

    def read_raw(self, timeout):
        ready = select.select([self.master], [], [], timeout)[0]
        data = os.read(self.master, 1 << 16) if ready else b""
        self.output += data
        return data

    def feed(self, data):
        self._stream.feed(data)

    def read(self, timeout=0):
        """Take in all that has arrived. Returns whether there was anything."""
        found = False
        while data := self.read_raw(0 if found else timeout):
            self.feed(data)
            found = True
        return found

    def wait_for(self, *texts, patience=60):
        """Returns the first of `texts` that is on the screen."""
        deadline = time.monotonic() + patience
        while True:
            shown = self.text
            if found := next((text for text in texts if text in shown), None):
                return found
            assert time.monotonic() < deadline, f"never saw {texts}:\n{shown}"
            self.read(0.2)

    def wait_for_exit(self, patience=60):
        deadline = time.monotonic() + patience
        while self.process.poll() is None:
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
            self.read(0.02)
        self.read()
        return self.process.returncode
