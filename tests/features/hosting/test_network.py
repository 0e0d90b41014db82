"""Whether the phones' page is encrypted, who decides that, and with which certificate."""

import shutil
import ssl
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import aiohttp
import pytest
from cryptography import x509
from cryptography.x509.oid import ExtendedKeyUsageOID

from ciaotui.base.errors import CiaoError
from ciaotui.features.hosting import certificate, network
from ciaotui.features.hosting.ports import ServerOptions
from ciaotui.table import commands as c
from ciaotui.table.guests.hosting import Address
from ciaotui.table.prompts.prompt import Medium, ScreenState
from ciaotui.table.prompts.prompter import Prompter
from tests.helpers import GOLDEN
from tests.serving import FREE_PORTS, LOBBY, hosting

SHARED = replace(FREE_PORTS, network="shared")


@pytest.fixture
def on_a_network(monkeypatch):
    """The loopback stands in for a café's Wi-Fi."""
    monkeypatch.setattr(network, "is_loopback", lambda address: False)


async def page_at(url):
    """The page's status, for a client that trusts this machine's certificate and no other."""
    path = certificate.path_for("127.0.0.1")
    trust = ssl.create_default_context(cafile=path) if path.exists() else True
    timeout = aiohttp.ClientTimeout(10)
    async with aiohttp.ClientSession(timeout=timeout) as client, client.get(url, ssl=trust) as page:
        return page.status


async def test_a_shared_network_gets_https_alone(saves):
    async with hosting(saves, options=SHARED) as server:
        url = server.room.hosting.addresses.url
        assert url.startswith("https://")
        assert await page_at(url) == 200
        with pytest.raises(aiohttp.ClientError):
            await page_at(url.replace("https", "http"))


async def test_the_loopback_and_a_proxy_are_served_plainly_and_unasked(saves, monkeypatch):
    async with hosting(saves, has_host=True) as server:
        assert server.room.hosting.addresses.url.startswith("http://")
    monkeypatch.setattr(network, "is_loopback", lambda address: False)
    proxied = replace(FREE_PORTS, url="https://ciao.test/")
    async with hosting(saves, has_host=True, options=proxied) as server:
        addresses = server.room.hosting.addresses
        assert not addresses.awaits_network and not addresses.browsers_warn


async def test_with_nobody_to_ask_the_network_is_shared(saves, on_a_network):
    async with hosting(saves) as server:
        assert server.room.hosting.addresses.url.startswith("https://")
    async with hosting(saves, has_host=True) as server:
        question = Prompter(server.host, ScreenState(Medium.SCRIPT)).look().topmost
        assert question.automatic == c.SetNetwork("shared")


@pytest.mark.parametrize(
    ("key", "scheme"), [("enter", "https:"), ("escape", "https:"), ("y", "http:")]
)
async def test_the_host_is_asked_before_there_is_a_page(saves, on_a_network, key, scheme):
    for _ in range(2):  # The answer is not remembered for the next table.
        async with hosting(saves, has_host=True) as server:
            prompter = Prompter(server.host, ScreenState(Medium.FULL_SCREEN))
            question = prompter.look().topmost
            assert server.room.hosting.addresses.url is None
            [choice] = [each for each in question.choices if key in each.keys]
            assert prompter.choose(question.id, choice.id) is None
            assert server.room.hosting.addresses.url.startswith(scheme)
            assert await page_at(server.room.hosting.addresses.url) == 200
            assert prompter.look().dialog is None


@pytest.mark.parametrize("answer", ["home", "shared"])
async def test_a_table_is_resumed_as_it_was(saves, on_a_network, answer):
    async with hosting(saves, has_host=True) as server:
        server.host.send(c.SetNetwork(answer))
        url = server.room.hosting.addresses.url
    async with hosting(saves, has_host=True, options=ServerOptions(), resume=LOBBY) as server:
        assert server.room.hosting.addresses.url == url


async def test_a_home_network_is_not_assumed_at_another_address(saves, on_a_network):
    async with hosting(saves, has_host=True, options=replace(FREE_PORTS, network="home")):
        pass
    moved = ServerOptions("localhost")
    async with hosting(saves, has_host=True, options=moved, resume=LOBBY) as server:
        assert server.room.hosting.addresses.awaits_network
        server.host.send(c.SetNetwork("home"))
        server.host.send(c.ListenOn("127.0.0.1"))
        await server.reaching(lambda: server.room.hosting.addresses.awaits_network)


@pytest.mark.parametrize("address", ["192.168.1.20", "fd00::7", "küche.test"])
def test_the_certificate_follows_the_browsers_rules(address):
    certificate.tls_for(address)
    made = x509.load_pem_x509_certificate(certificate.path_for(address).read_bytes())
    extension = made.extensions.get_extension_for_class
    [name] = extension(x509.SubjectAlternativeName).value
    assert str(name.value) == address.encode("idna").decode()
    assert list(extension(x509.ExtendedKeyUsage).value) == [ExtendedKeyUsageOID.SERVER_AUTH]
    assert made.not_valid_after_utc - made.not_valid_before_utc <= timedelta(398)
    assert (made.signature_hash_algorithm.name, made.public_key().key_size) == ("sha256", 256)


def test_a_certificate_is_kept_until_it_nears_its_end_or_is_damaged():
    path = certificate.path_for("127.0.0.1")
    path.parent.mkdir(parents=True)
    shutil.copy(GOLDEN / "certificate-1.pem", path)
    golden = path.read_bytes()
    certificate.tls_for("127.0.0.1", datetime(2027, 6, 1, tzinfo=UTC))
    assert path.read_bytes() == golden
    certificate.tls_for("127.0.0.1", datetime(2027, 12, 27, tzinfo=UTC))
    assert path.read_bytes() != golden
    path.write_bytes(path.read_bytes()[100:])
    certificate.tls_for("127.0.0.1", datetime(2027, 12, 27, tzinfo=UTC))
    assert path.read_bytes().startswith(b"-----BEGIN PRIVATE KEY")


def test_an_address_that_is_no_name_is_refused():
    with pytest.raises(CiaoError, match="no address"):
        certificate.tls_for("two..dots")


def test_a_certificate_for_another_address_or_with_any_damage_is_made_anew():
    certificate.tls_for("127.0.0.2")
    certificate.tls_for("127.0.0.1")
    path = certificate.path_for("127.0.0.1")
    whole = path.read_bytes()
    rows = whole.splitlines(keepends=True)
    useless = [certificate.path_for("127.0.0.2").read_bytes()]
    for at, row in enumerate(rows):
        if len(row) > 30 and not row.startswith(b"-"):
            damaged = row[:20] + (b"B" if row[20:21] == b"A" else b"A") + row[21:]
            useless.append(b"".join([*rows[:at], damaged, *rows[at + 1 :]]))
    assert len(useless) > 8
    for pem in useless:
        path.write_bytes(pem)
        certificate.tls_for("127.0.0.1")
        assert path.read_bytes() != pem


async def test_a_url_alone_keeps_the_plain_page_on_the_loopback(saves, monkeypatch):
    own = [Address("192.168.1.20", "wlan0"), Address("192.168.2.20", "eth0")]
    asked = []
    listen_on = network.listen_on

    def on_the_loopback_whatever_is_asked(address, port, option, command):
        asked.append((option, address))
        return listen_on("127.0.0.1", 0, option)

    monkeypatch.delenv("CIAOTUI_LISTEN")
    monkeypatch.setattr(network, "default_route", lambda: None)
    monkeypatch.setattr(network, "of_this_machine", lambda: own)
    monkeypatch.setattr(network, "listen_on", on_the_loopback_whatever_is_asked)
    proxied = ServerOptions(url="https://ciao.test/")
    for options, resume in (proxied, None), (ServerOptions(), LOBBY):
        async with hosting(saves, has_host=True, options=options, resume=resume) as server:
            assert not server.host.look().keyboard.other_addresses
    assert asked == [("--port", "192.168.1.20"), ("--web-port", "127.0.0.1")] * 2
