"""The command serve. It prints nothing but the club's own link, and what goes wrong."""

import asyncio
import signal
import sys
from argparse import Namespace
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import replace
from importlib import import_module

from filelock import Timeout

from ciaotui.base import event_loop, locks
from ciaotui.base.errors import CiaoError
from ciaotui.base.feature import Feature
from ciaotui.base.folders import saves_folder
from ciaotui.base.language import tr
from ciaotui.base.text import printable
from ciaotui.command_helpers.common import load_settings, warn
from ciaotui.features.hosting import network
from ciaotui.features.hosting.club import limits
from ciaotui.features.hosting.club.access import ClubAccess
from ciaotui.features.hosting.club.club import Club
from ciaotui.features.hosting.club.members import last_addresses, print_link
from ciaotui.features.hosting.club.store import Store, StoreError
from ciaotui.features.hosting.ports import SSH_PORT, WEB_PORT, Ports, ServerOptions, default_listen
from ciaotui.plain.console import refusing_to_suspend
from ciaotui.table.guests.hosting import Addresses
from ciaotui.table.words import BROWSER_WARNING

_SWITCH_SECONDS = 0.0005
"""A replay over SSH is analysed in a thread. At Python's usual 5 ms, each move would feel it."""


def _bound(club: Club, access: ClubAccess, options: ServerOptions) -> Ports:
    listen = options.listen or default_listen() or network.LOOPBACK
    # Friends need SSH on every address, but a proxy's plain HTTP belongs on this machine alone.
    is_for_a_proxy = options.url and not options.network and listen in ("0.0.0.0", "::")
    ports = Ports(
        access, club.hosting, options, ServerOptions(port=SSH_PORT, web_port=WEB_PORT), "serve"
    )
    ports.bind(listen, network.LOOPBACK if is_for_a_proxy else None)
    return ports


def _bound_as_before(club: Club, access: ClubAccess, options: ServerOptions) -> Ports:
    """Where any free port will do, the last one keeps the links the same."""
    last = club.store.club()
    as_before = options
    if options.port == 0 and last.port:
        as_before = replace(as_before, port=last.port)
    if options.web_port == 0 and last.web_port:
        as_before = replace(as_before, web_port=last.web_port)
    with suppress(CiaoError):
        return _bound(club, access, as_before)
    return _bound(club, access, options)


@asynccontextmanager
async def serving(
    club: Club, options: ServerOptions, features: Sequence[Feature]
) -> AsyncIterator[Addresses]:
    ports = _bound_as_before(club, ClubAccess(club, features), options)
    addresses = ports.addresses
    with suppress(StoreError):
        club.store.note_addresses(addresses.url, addresses.address, addresses.port, ports.web_port)
    running = asyncio.create_task(club.run())
    try:
        await ports.serve()
        yield addresses
    finally:
        running.cancel()
        club.close()
        await ports.close()


async def _serve(club: Club, options: ServerOptions, features: Sequence[Feature]) -> None:
    stopped = asyncio.Event()
    loop = asyncio.get_running_loop()
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: loop.call_soon_threadsafe(stopped.set))
    async with serving(club, options, features) as addresses:
        print_link(addresses, club.store.club().code)
        print(tr("Host key {host_key}", host_key=addresses.host_key), flush=True)
        if addresses.browsers_warn:
            warn(str(BROWSER_WARNING))
        if not options.url and network.is_loopback(addresses.listening):
            warn(
                tr(
                    "Only this machine can reach the club. For friends, put a proxy in front and"
                    " give --url."
                )
            )
        import_module("ciaotui.solver.oracle")  # Or the first head start would hold everyone up.
        await stopped.wait()


def _allow_more_files() -> None:
    """Each page holds a socket, and many systems allow only 1,024 at first."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (max(soft, min(hard, 4 * limits.WEB_CONNECTIONS)), hard)
            )


def run(args: Namespace) -> None:
    folder = saves_folder(args.saves)
    options = ServerOptions(
        args.listen, args.port, args.address, args.web_port, args.url, network=args.network
    )
    with closing(Store(folder)) as store:
        if args.new_code:
            store.renew_link()
        try:
            lock = locks.acquire(store.path.with_suffix(".lock"))
        except Timeout:
            if not args.new_code:
                raise CiaoError(
                    tr("The club in {folder} is running already.", folder=printable(folder))
                ) from None
            print_link(last_addresses(store), store.club().code)
            return
        _allow_more_files()
        sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            with refusing_to_suspend():
                event_loop.run(
                    _serve(Club(folder, store, pace=load_settings().pace), options, args.features)
                )
        finally:
            lock.release()
