"""The QR code and the invitation in words. Neither is ever cut short."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from ciaotui.session.snapshot import Snapshot
from ciaotui.tui.art.boxes import Area, centred, wrapped
from ciaotui.tui.art.qr import qr_code
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.screen import Bindings, Dialog
from ciaotui.words.lines import Line, Span, fit, line, wrap


def link_of(snapshot: Snapshot) -> str | None:
    if not snapshot.addresses or not snapshot.host:
        return None
    return snapshot.addresses.link(snapshot.host.invitation)


def in_words(snapshot: Snapshot, width: int, most_rows: int) -> list[Line]:
    """As many of its lines as fit whole, the weightiest first."""
    addresses = snapshot.addresses
    assert addresses
    if snapshot.host:
        link = link_of(snapshot)
        ssh = Span(addresses.ssh(snapshot.host.invitation), "ink" if link else "heading")
        parts = [Span(link, "heading"), ssh] if link else [ssh]
        parts.append(Span(f"Host key {addresses.host_key}", "dim"))
        parts.append(Span(f"Listening on {addresses.listening}.", "dim"))
    elif snapshot.mine and snapshot.code:
        way_back = Span(addresses.ssh(snapshot.code), "accent")
        parts = [Span("If you are cut off, this is your own way back:"), way_back]
    else:
        parts = [Span("You are watching.")]
    rows: list[Line] = []
    for part in parts:
        more = wrap(line(part, action="copy"), width)
        if len(rows) + len(more) <= most_rows:
            rows += [fit(row, width, "^") for row in more]
    return rows


class InvitationScreen(Dialog[bool]):
    """Dismisses with whether the host wants to copy it."""

    BINDINGS: ClassVar[Bindings] = [
        Binding("c", "copy", "copy or select"),
        Binding("enter", "leave", "done"),
    ]
    about = "Someone who scans this now can watch, or ask for a seat whose player is away."

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__()
        self._snapshot = snapshot

    def body(self) -> ComposeResult:
        yield Drawing(self._paint)

    def _paint(self, area: Area) -> list[Line]:
        link = link_of(self._snapshot)
        code: list[Line] = []
        if link:
            rows = area.height - len(wrapped([link], area.width))
            code = qr_code(link, rows, area.width, only_ascii=self.base_app.only_ascii)
        text = in_words(self._snapshot, area.width, area.height - len(code))
        return centred([*(fit(row, area.width, "^") for row in code), *text], area)

    def action_copy(self) -> None:
        self.finish(True)
