"""Rules as text: a preset, and then what differs from it, such as quick,ladder=7."""

from dataclasses import asdict, replace

from ciaotui.base.errors import UsageError
from ciaotui.base.language import tr
from ciaotui.base.text import alternatives, in_half_width, printable
from ciaotui.rules.options import PRESETS, Rules

_YES_OR_NO = {"yes": True, "no": False}


def written_value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def differences(rules: Rules, preset: Rules) -> list[str]:
    return [
        f"{option}={written_value(value)}"
        for option, value in asdict(rules).items()
        if value != getattr(preset, option)
    ]


def rules_as_text(rules: Rules) -> str:
    ways = [[name, *differences(rules, preset)] for name, preset in PRESETS.items()]
    shortest: list[str] = min(ways, key=len)
    return ",".join(shortest)


def _value(written: str, usual: object) -> object:
    """None if it is not of the usual value's kind."""
    if isinstance(usual, bool):
        return _YES_OR_NO.get(written)
    if isinstance(usual, int):
        return int(written) if written.isdecimal() and len(written) < 10 else None
    return written


def _unknown(part: str) -> UsageError:
    return UsageError(
        tr(
            '"{part}" is no rule. Give {presets}, and then any changes, as in quick,ladder=7.',
            part=printable(part[:40]),
            presets=alternatives(list(PRESETS)),
        )
    )


def rules_from_text(typed: str) -> Rules:
    preset, *parts = "".join(in_half_width(typed).lower().split()).split(",")
    if preset not in PRESETS:
        raise _unknown(preset)
    usual = asdict(PRESETS[preset])
    changes = {}
    for part in parts:
        option, _, written = part.partition("=")
        value = _value(written, usual[option]) if option in usual else None
        if value is None:
            raise _unknown(part)
        changes[option] = value
    return replace(PRESETS[preset], **changes)  # type: ignore[arg-type]
