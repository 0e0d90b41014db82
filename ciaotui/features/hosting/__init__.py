"""Hosting: opens a table or a whole club to guests, on phones and over SSH."""

import re
from argparse import ArgumentTypeError

from ciaotui.base.arguments import Arguments, between
from ciaotui.base.feature import Feature, HomeItem, Subcommand, later
from ciaotui.base.language import Phrase, tr


def _url(text: str) -> str:
    if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w.~%/-]*)?", text, re.ASCII):
        raise ArgumentTypeError(tr("must be an address such as https://ciao.example.org/"))
    return text if text.endswith("/") else f"{text}/"


def _addresses(arguments: Arguments, listen: str) -> None:
    add = arguments.add
    port = between(0, 65535)
    add("--listen", listen, "ADDRESS")
    add("--port", tr("for SSH: 2222 by default; 0 picks a free one"), "N", type=port)
    web_port = tr("for the phones' page: 8222 by default; 0 picks a free one")
    add("--web-port", web_port, "N", type=port)
    network = tr("serve the phones' page over HTTP at home, or over HTTPS on a shared network")
    add("--network", network, choices=("home", "shared"))
    add("--url", tr("the page's address behind a tunnel or proxy"), "URL", type=_url)
    add("--address", tr("the address to put in the invitation"), "NAME")


def _serve(arguments: Arguments) -> None:
    _addresses(
        arguments, tr("the address to listen on; by default CIAOTUI_LISTEN, or the loopback")
    )
    arguments.add("--new-code", tr("end the club's link, and make a new one; members stay"))


def _members(arguments: Arguments) -> None:
    arguments.add("--remove", tr("remove this member; bots finish their games"), "NAME")
    arguments.add("--new-link", tr("end this member's personal link, and print a new one"), "NAME")


def _host(arguments: Arguments) -> None:
    from ciaotui.command_helpers.game_flags import add_table

    add_table(arguments)
    arguments.resuming()
    add = arguments.add
    listen = tr(
        "the address to listen on; by default CIAOTUI_LISTEN, or this machine's on its network"
    )
    _addresses(arguments, listen)
    add("--no-web", tr("serve no page for phones"))
    add("--headless", tr("no screen: print the invitation, start when the seats are full"))
    add("--seats", tr("seats at the table, bots included"), "N", type=between(2, 5))
    timer = tr("answer 'believe' for a player who is silent this long")
    add("--timer", timer, "SECONDS", type=between(1, 3600))
    resume = tr("go on with a hosted game, by default the latest")
    add("--resume", resume, "FILE", nargs="?", const="")
    add("--new-codes", tr("with --resume, give every guest a new code"))


FEATURE = Feature(
    commands=[
        Subcommand(
            name="host",
            does=Phrase("host a table that friends join by phone or over SSH"),
            example="Ana bot:owl",
            arguments=_host,
            run=later("features.hosting.command:run"),
            screen=later("features.hosting.screen:first_screen"),
        ),
        Subcommand(
            name="serve",
            does=Phrase("run a club, where friends far apart play from a link"),
            example="--url https://ciao.example.org/",
            arguments=_serve,
            run=later("features.hosting.club.serve:run"),
        ),
        Subcommand(
            name="members",
            does=Phrase("list a club's members, remove one, or give one a new link"),
            example="--new-link Ana",
            arguments=_members,
            run=later("features.hosting.club.members:run"),
        ),
    ],
    home_items=[
        HomeItem(
            label=Phrase("Play with phones"),
            key="f",
            note=Phrase("Everyone scans a code, and rolls in secret on their own phone."),
            open=later("features.hosting.screen:host"),
            while_opening=Phrase("Opening the table…"),
        ),
        HomeItem(
            label=Phrase("Host and play"),
            key="o",
            note=Phrase("You play here. Friends join over SSH or by phone."),
            open=later("features.hosting.screen:host_and_play"),
            while_opening=Phrase("Opening the table…"),
        ),
    ],
    invite=later("features.hosting.screen:invite"),
    resume=later("features.hosting.screen:resume"),
)
