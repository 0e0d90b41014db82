"""What dialogs are made of: numbered choices, a way back, settings and confirmations."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from ciaotui.base.language import tr
from ciaotui.base.lines import Part, line
from ciaotui.table.commands import Command
from ciaotui.table.prompts.prompt import Action, Choice, Field, Kind, Local, Prompt, Role
from ciaotui.table.prompts.terms import Option
from ciaotui.table.snapshot import Snapshot

T = TypeVar("T")


def dialog(
    local: Local,
    id: str,
    title: Part,
    lines: Sequence[Part] = (),
    choices: Sequence[Choice] = (),
    field: Field | None = None,
) -> Prompt:
    numbered = [
        choice if choice.keys else replace(choice, keys=(str(number),))
        for number, choice in enumerate(choices, 1)
    ]
    keys = ("escape",) if choices or field else ("escape", "enter")
    back = Choice("back", tr("Back"), [local.going_back()], keys, typed="q", role=Role.SIDE)
    return Prompt(id, Kind.DIALOG, line(title), list(map(line, lines)), [*numbered, back], field)


def to_copy(local: Local, id: str, title: Part, text: str, lines: Sequence[Part] = ()) -> Prompt:
    return replace(dialog(local, id, title, lines), kind=Kind.COPY, to_copy=text)


def closed(local: Local) -> Local:
    return replace(local, dialogs=(), confirming=None)


def sending(command: Callable[[str], Command], local: Local) -> Callable[[str], list[Action]]:
    """For a field: what is typed goes into a command, and the dialog closes if it is taken."""
    return lambda typed: [command(typed), closed(local)]


def setting(option: Option[T], command: Callable[[T], Command], local: Local) -> Choice:
    """The arrows step through its values, and choosing it lists them."""
    return Choice(
        option.id,
        option.label,
        [local.opening(_values, option, command)],
        detail=[option.note],
        value=option.shown,
        previous=Choice(f"{option.id} previous", "", [command(option.stepped(-1))]),
        following=Choice(f"{option.id} following", "", [command(option.stepped(1))]),
    )


def _values(
    snapshot: Snapshot, local: Local, option: Option[T], command: Callable[[T], Command]
) -> Prompt:
    choices = []
    for value, label in option.values.items():
        keys = (label,) if label.isdecimal() else ()
        choices.append(Choice(label, label, [command(value), local.going_back()], keys))
    return dialog(local, f"values of {option.id}", option.label, [option.note], choices)


def confirmation(choice: Choice, prompt: Prompt, local: Local) -> Prompt:
    """No key that leads here says yes, so a doubled key does no harm."""
    assert choice.confirmation
    question, yes, no, title = choice.confirmation
    unasked = replace(local, confirming=None)
    choices = [
        Choice("no", no, [unasked], ("n", "q", "escape", "enter")),
        Choice("yes", yes, [closed(local), *choice.actions], ("y", "right")),
    ]
    id = f"confirm {choice.id}"
    if title:
        return Prompt(id, Kind.DIALOG, line(title), [line(question)], choices)
    return replace(prompt, id=id, lines=[line(question, style="bold")], choices=choices)
