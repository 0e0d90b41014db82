"""The flags that describe a game. Each option of `Rules` has one."""

from argparse import ArgumentTypeError, Namespace
from dataclasses import replace
from typing import Any

from ciaotui.base.arguments import Arguments, about_bots, between
from ciaotui.base.language import tr
from ciaotui.rules.notation import written_value
from ciaotui.rules.options import OPTIONS, PRESETS, Rules


def _head_start(text: str) -> tuple[str, int]:
    name, _, rungs = (part.strip() for part in text.rpartition("="))
    if not name or not rungs.isdecimal() or len(rungs) > 9:
        raise ArgumentTypeError(tr("must be a name and a number of rungs, such as Ana=4"))
    return name, int(rungs)


def add_rules(arguments: Arguments) -> None:
    arguments.add("--rules", tr("the preset; house by default"), choices=list(PRESETS))
    for name, option in OPTIONS.items():
        flag = f"--{name.replace('_', '-')}"
        if isinstance(option.values, range):
            arguments.add(flag, str(option.about), "N", type=int)
        else:
            arguments.add(flag, str(option.about), choices=list(map(written_value, option.values)))


def add_table(arguments: Arguments) -> None:
    """The players, the rules, a match and head starts."""
    arguments.add("players", tr("a name, {bots}", bots=about_bots()), "PLAYER", nargs="*")
    add_rules(arguments)
    arguments.add("--match", tr("play until someone has N wins"), "N", type=between(1, 99))
    ahead = tr("NAME starts N rungs ahead; each whole ladder is a pawn across")
    arguments.add("--head-start", ahead, "NAME=N", type=_head_start, action="append")


def _options_given(args: Namespace) -> dict[str, Any]:
    given = {}
    for name, option in OPTIONS.items():
        if (typed := getattr(args, name)) is not None:
            by_spelling = {written_value(value): value for value in option.values}
            given[name] = by_spelling.get(typed, typed)
    return given


def names_rules(args: Namespace) -> bool:
    return bool(args.rules or _options_given(args))


def rules_of(args: Namespace) -> Rules:
    return replace(PRESETS[args.rules or "house"], **_options_given(args))
