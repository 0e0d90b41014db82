"""The invitation in words, which is never cut short."""

from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span, fit, line, wrap
from ciaotui.table.snapshot import Snapshot
from ciaotui.table.words import BROWSER_WARNING


def link_of(snapshot: Snapshot) -> str | None:
    if not snapshot.addresses or not snapshot.host:
        return None
    return snapshot.addresses.link(snapshot.host.invitation)


def in_words(snapshot: Snapshot, width: int, most_rows: int) -> list[Line]:
    """As many lines of the invitation as fit whole, the weightiest first."""
    addresses = snapshot.addresses
    assert addresses
    if snapshot.host:
        link = link_of(snapshot)
        ssh = Span(addresses.ssh(snapshot.host.invitation), "ink" if link else "heading")
        parts = [Span(link, "heading"), ssh] if link else [ssh]
        if addresses.browsers_warn:
            parts.insert(1, Span(str(BROWSER_WARNING), "accent"))
        parts.append(Span(tr("Host key {host_key}", host_key=addresses.host_key), "dim"))
        if snapshot.keyboard:
            listening = tr("Listening on {listening}.", listening=addresses.listening)
            parts.append(Span(listening, "dim"))
    elif snapshot.mine and snapshot.code:
        way_back = Span(addresses.ssh(snapshot.code), "accent")
        parts = [Span(tr("If you are cut off, this is your own way back:")), way_back]
    else:
        parts = [Span(tr("You are watching."))]
    rows: list[Line] = []
    for part in parts:
        more = wrap(line(part, action="choose('copy')"), width)
        if len(rows) + len(more) <= most_rows:
            rows += [fit(row, width, "^") for row in more]
    return rows
