"""From bytes, as people pass them around, to a JSON document."""

import codecs
import json
import re
from itertools import accumulate
from typing import Any, NamedTuple

import orjson

from ciaotui.base.errors import LogError
from ciaotui.base.language import tr
from ciaotui.base.text import printable

MAX_BYTES = 5_000_000
MAX_DEPTH = 32
HTML_MARK = '<script type="application/json" id="ciaotui-log">'

_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_FENCE = re.compile(r"^[ \t]*(```|~~~)[`~]*+[ \t]*+\w*+\s*+(?=\{)", re.MULTILINE)
_DEPTH_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_PLAIN = bytes(set(range(256)) - set(b'[{]}"'))


class Decoded(NamedTuple):
    document: Any
    text: str | None
    """The JSON as found, unless it sat inside a page or a chat message."""
    damage: str | None
    """If set, `document` holds only the events before this fault."""


def holds_json(whole: str) -> bool:
    """Whether a log's JSON is in this text, in one of the places that `_span` knows."""
    return whole.lstrip().startswith("{") or f"\n{HTML_MARK}" in whole or bool(_FENCE.search(whole))


def decode(whole: str) -> Decoded:
    start, end = _span(whole)
    text = whole[start:end]
    if not text.strip():
        raise LogError(tr("it is empty"))
    if not text.lstrip().startswith(("{", "[")):
        raise LogError(tr("it is not a ciaotui log"))
    _check_depth(text)
    try:
        document = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        line = whole.count("\n", 0, start) + error.lineno
        document = _salvage(text)
        if "\0" in text[error.pos : error.pos + 1] or error.pos < len(text.rstrip()):
            fault = tr(
                "the JSON is damaged at line {line}, column {colno}", line=line, colno=error.colno
            )
        else:
            fault = tr("it is cut off at line {line}", line=line)
        if document is None:
            raise LogError(fault) from None
        number = len(document["events"]) + 1
        return Decoded(document, None, tr("event {number}: {fault}", number=number, fault=fault))
    # orjson keeps the last of two equal keys silently; a dropped key shows as fewer quotes.
    if "\\u0022" in text or orjson.dumps(document).count(b'"') != text.count('"'):
        _check_repeats(text)
    return Decoded(document, None if start else text, None)


def text_of(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise LogError(tr("it is larger than 5 MB, which no game is"))
    encoding = next((name for bom, name in _BOMS.items() if data.startswith(bom)), "utf-8-sig")
    if encoding == "utf-8-sig" and data[:2].count(0) == 1:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        # Not final: a file cut in the middle of a character is cut off, not badly encoded.
        return codecs.getincrementaldecoder(encoding)().decode(data)
    except UnicodeError as error:
        if not re.search(rb"(?i)ciaotui|players", data.replace(b"\0", b"")):
            raise LogError(tr("it is not a ciaotui log")) from None
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise LogError(
            tr(
                "line {line} is not UTF-8 or UTF-16; if the file is in a legacy encoding,"
                " save it again as UTF-8",
                line=line,
            )
        ) from None


def _span(text: str) -> tuple[int, int]:
    """Where the JSON is: all of the text, or inside our own page or a code fence."""
    if text.lstrip().startswith("{"):
        return 0, len(text)
    if (mark := text.find(HTML_MARK)) >= 0:
        start = mark + len(HTML_MARK)
        end = text.find("</script>", start)
        return start, end if end >= 0 else len(text)
    if fence := _FENCE.search(text):
        # A name may hold backticks too, but never at the end of a line.
        closing = re.compile(rf"\}}\s*+{fence[1]}[`~]*+[ \t\r]*+$", re.MULTILINE)
        found = closing.search(text, fence.end())
        return fence.end(), found.start() + 1 if found else len(text)
    return 0, len(text)


def _depth(text: str) -> int:
    """How deep the brackets outside strings nest. Deep nesting would crash a recursive parser.

    A loop over the characters would take longer than parsing, so it works on whole byte strings.
    """
    unescaped = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    quotes_and_steps = unescaped.translate(_DEPTH_STEPS, _PLAIN).replace(b'""', b"")
    outside_strings = b"".join(quotes_and_steps.split(b'"')[::2])
    steps = memoryview(outside_strings).cast("b")  # 1 for an opening bracket, -1 for a closing one.
    return max(accumulate(steps), default=0)


def _check_depth(text: str) -> None:
    if _depth(text) > MAX_DEPTH:
        raise LogError(
            tr("it is nested deeper than {max_depth} levels, which no game is", max_depth=MAX_DEPTH)
        )


class _Repeated(dict[str, Any]):
    """An object in which `key` has two values."""

    key: str


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        first = found.setdefault(key, value)
        if isinstance(value, _Repeated):
            key = value.key
        elif isinstance(value, list) and (inner := _first_repeated(value)):
            key = value[inner - 1].key
        elif first == value and isinstance(first, bool) == isinstance(value, bool):
            continue
        repeated = _Repeated(pairs)
        repeated.key = key
        return repeated
    return found


def _first_repeated(items: list[Any]) -> int:
    return next((n for n, item in enumerate(items, 1) if isinstance(item, _Repeated)), 0)


def _check_repeats(text: str) -> None:
    document = json.loads(text, object_pairs_hook=_object)
    if isinstance(document, _Repeated):
        events = document.get("events")
        number = _first_repeated(events) if isinstance(events, list) else 0
        key = printable(document.key[:30])
        fault = tr('the key "{key}" is repeated with two different values', key=key)
        raise LogError(
            tr("event {number}: {fault}", number=number, fault=fault) if number else fault
        )


def _salvage(text: str) -> dict[str, Any] | None:
    """The events that stand whole before the first fault in the JSON."""
    bracket = re.search(r'"events"\s*:\s*\[', text)
    if not bracket:
        return None
    try:
        head = orjson.loads(text[: bracket.end()] + "]}")
    except orjson.JSONDecodeError:
        return None
    decoder = json.JSONDecoder(object_pairs_hook=_object)
    gap = re.compile(r"\s*,?\s*")
    events = []
    position = bracket.end()
    while between := gap.match(text, position):
        try:
            event, position = decoder.raw_decode(text, between.end())
        except ValueError:
            break
        if type(event) is not dict:
            break
        events.append(event)
    # With sorted keys, the format and version are in the part that was lost.
    version = 2 if events and "opening" in events[0] else 1
    return {"format": "ciaotui", "version": version, **head, "events": events}
