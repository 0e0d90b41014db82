"""What several commands need: their rules, their game, and ways to print."""

import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

import orjson

from ciaotui.glyphs import ASCII
from ciaotui.rules.options import LIMITS, PRESETS, Rules

if TYPE_CHECKING:
    from ciaotui.record.reader import Reading
    from ciaotui.rules.game import Game


def rules_of(args: Namespace) -> Rules:
    given = {option: getattr(args, option) for option in LIMITS}
    return replace(
        PRESETS[args.rules or "house"], **{k: v for k, v in given.items() if v is not None}
    )


def game_of(reading: "Reading", args: Namespace) -> "Game":
    """What `--recover` and `--reveal` allow of a log."""
    from ciaotui.record.variants import shareable

    if reading.damage and args.recover:
        warn(f"{reading.source}: {reading.damage}. Using the valid part: {reading.valid_part}.")
    return shareable(reading.game if args.recover else reading.whole(), reveal=args.reveal)


def warn(text: str) -> None:
    print(text, file=sys.stderr)


def print_text(text: str, args: Namespace) -> None:
    print(text.translate(ASCII) if args.ascii else text, end="")


def print_json(value: object) -> None:
    if is_unicode():
        print(orjson.dumps(value).decode())
    else:
        import json

        print(json.dumps(value))


def is_unicode() -> bool:
    return (getattr(sys.stdout, "encoding", None) or "utf").lower().startswith("utf")


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """On a terminal, and only once the work has proved to be long."""
    due, shown, is_terminal = time.monotonic() + 0.4, False, sys.stderr and sys.stderr.isatty()

    def show(done: float) -> None:
        nonlocal due, shown
        if is_terminal and time.monotonic() >= due:
            due, shown = time.monotonic() + 0.1, True
            bar = ("#" * round(30 * done)).ljust(30, ".")
            print(f"\r{label} [{bar}] {done:4.0%}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(f"\r{' ' * (len(label) + 38)}\r", end="", file=sys.stderr, flush=True)
