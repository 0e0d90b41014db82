"""A translation may use only the placeholders of its English message."""

from string import Formatter


def placeholders(text: str) -> set[str]:
    """Each as it is written between its braces."""
    return {
        name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def listed(names: set[str]) -> str:
    return ", ".join(f"{{{name}}}" for name in sorted(names))


def fault_in(translation: str, allowed: set[str]) -> str:
    """What would stop it from being filled in, or nothing. A translator reads this, in English."""
    try:
        unknown = placeholders(translation) - allowed
    except ValueError:
        return "has a brace without its partner"
    return f"has {listed(unknown)}, which is not in the English message" if unknown else ""
