"""What the host says about the network: whose it is, and which address to listen on."""

from dataclasses import replace

from ciaotui.base.language import tr
from ciaotui.base.lines import line
from ciaotui.table import commands as c
from ciaotui.table.prompts.dialogs import closed, dialog
from ciaotui.table.prompts.prompt import Choice, Confirmation, Kind, Medium, Prompt, ScreenState
from ciaotui.table.snapshot import Snapshot


def home_or_shared(snapshot: Snapshot, screen: ScreenState) -> Prompt | None:
    """It opens by itself before the phones' page is served. Every easy key says shared."""
    if not (snapshot.keyboard and snapshot.addresses and snapshot.addresses.awaits_network):
        return None
    shared = c.SetNetwork("shared")
    encrypted = [
        tr("As in a hotel or a coffee shop. Rolls are encrypted, and each phone warns once.")
    ]
    plain = [tr("Phones join with no warning. Anyone on this network could read the rolls.")]
    choices = [
        Choice("no", tr("No, others use it"), [shared], ("n", "enter", "escape"), detail=encrypted),
        Choice("yes", tr("Yes, it is ours"), [c.SetNetwork("home")], ("y",), detail=plain),
    ]
    question = [line(tr("Is this your own home network?"), style="bold")]
    automatic = shared if screen.medium is Medium.SCRIPT else None
    title = line(tr("Before phones join"))
    return Prompt("network", Kind.DIALOG, title, question, choices, automatic=automatic)


def address_choices(snapshot: Snapshot, screen: ScreenState) -> list[Choice]:
    """One choice, if this machine has another address."""
    if not (snapshot.keyboard and snapshot.keyboard.other_addresses and snapshot.addresses):
        return []
    detail = [tr("Another of this machine's may be easier to reach.")]
    opened = screen.opening(_addresses)
    value = snapshot.addresses.address
    return [Choice("address", tr("Address"), [opened], detail=detail, value=value)]


def _addresses(snapshot: Snapshot, screen: ScreenState) -> Prompt:
    assert snapshot.keyboard
    choices = []
    for address in snapshot.keyboard.other_addresses:
        label = f"{address.ip}  ({address.adapter})"
        choice = Choice(address.ip, label, [c.ListenOn(address.ip), closed(screen)])
        if address.is_public:
            risk = tr("{ip} is public: the whole internet can reach it.", ip=address.ip)
            confirmation = Confirmation(risk, tr("Listen there"), tr("Cancel"), tr("Address"))
            choice = replace(choice, confirmation=confirmation)
        choices.append(choice)
    warning = tr("Guests who have joined must scan the new code.")
    return dialog(screen, "addresses", tr("Address"), [warning], choices)
