"""The command members, for whoever runs the club. It works while the club is running."""

from argparse import Namespace
from contextlib import closing
from datetime import datetime

from ciaotui.base.blocks import grid
from ciaotui.base.errors import CiaoError, UsageError
from ciaotui.base.folders import saves_folder
from ciaotui.base.language import tr
from ciaotui.base.text import printable
from ciaotui.command_helpers.common import print_report
from ciaotui.features.hosting.club.store import Member, Store, path_in
from ciaotui.table.guests.hosting import Addresses


def last_addresses(store: Store) -> Addresses:
    club = store.club()
    return Addresses(club.address or "", "", club.port or 0, "", club.url)


def print_link(addresses: Addresses, code: str) -> None:
    print(addresses.link(code), addresses.ssh(code), sep="\n", flush=True)


def _named(store: Store, name: str) -> Member:
    member = store.member_called(name)
    if not member:
        raise UsageError(tr('No member is called "{name}".', name=printable(name)))
    return member


def _row(store: Store, member: Member) -> list[str]:
    kind = tr("member") if member.invited_to is None else tr("guest at a table")
    seen = f"{datetime.fromtimestamp(member.seen_at):%Y-%m-%d}"
    return [member.name, kind, seen, str(len(store.open_tables(member.id)))]


def run(args: Namespace) -> None:
    folder = saves_folder(args.saves)
    if not path_in(folder).exists():
        raise CiaoError(tr("There is no club in {folder}.", folder=printable(folder)))
    if args.remove and args.new_link:
        raise UsageError(tr("--remove does not go with --new-link."))
    with closing(Store(folder)) as store:
        if args.remove:
            member = _named(store, args.remove)
            store.remove_member(member.id)
            print(
                tr(
                    "{name} is removed. To keep them out, end the club's link with serve"
                    " --new-code.",
                    name=member.name,
                )
            )
        elif args.new_link:
            code = store.renew_code(_named(store, args.new_link).id)
            print_link(last_addresses(store), code)
        else:
            titles = [tr("Name"), "", tr("Last came"), tr("Open tables")]
            rows = [_row(store, member) for member in store.members()]
            print_report([grid([titles, *rows], "<<<")], args)
            print(tr("The club's link: {link}", link=last_addresses(store).link(store.club().code)))
