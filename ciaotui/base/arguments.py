"""The options that several commands take."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Mapping

from ciaotui.base.language import grouped, tr
from ciaotui.base.text import in_half_width


def between(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not low <= int(text) <= high:
            raise ArgumentTypeError(tr("must be {low} to {high}", low=low, high=grouped(high)))
        return int(text)

    return number


def _date(text: str) -> object:
    from datetime import date

    try:
        return date.fromisoformat(in_half_width(text))
    except ValueError:
        raise ArgumentTypeError(tr("must be a date, such as 2027-01-31")) from None


def about_bots() -> str:
    return tr(
        "bot:ANIMAL (parrot, sloth, crocodile, monkey, owl, jaguar), bot:STYLE, bot:stranger-N"
        " or bot:FILE.py"
    )


class Arguments:
    def __init__(self, parser: ArgumentParser, completions: Mapping[str, object]) -> None:
        """`completions` has what a shell offers for a placeholder, such as FILE."""
        self._parser = parser
        self._completions = completions

    def add(self, names: str, does: str, metavar: str | None = None, **details: object) -> None:
        """An option with neither a placeholder nor choices is a switch."""
        if metavar:
            details["metavar"] = metavar
        elif "choices" not in details:
            details["action"] = "store_true"
        action = self._parser.add_argument(*names.split(), help=does, **details)  # type: ignore[arg-type]
        if metavar and metavar in self._completions:
            action.complete = self._completions[metavar]  # type: ignore[attr-defined]

    def resuming(self) -> None:
        own = tr("load a bot of your own that plays in this game")
        self.add("--bot", own, "FILE", action="append")
        self.recover()

    def recover(self) -> None:
        self.add("--recover", tr("use the valid part of a damaged log"))

    def seed(self) -> None:
        self.add("--seed", tr("the same seed and moves give the same game"), "N", type=int)

    def date(self, does: str) -> None:
        self.add("--date", does, "YYYY-MM-DD", type=_date)

    def json(self) -> None:
        self.add("--json", tr("print JSON"))
