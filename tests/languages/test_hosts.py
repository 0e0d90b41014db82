"""A guest's move makes the host's terminal speak, but never in the guest's language."""

import re

import aiohttp
import pytest

from tests.serving import Phone
from tests.terminal import CIAOTUI, Terminal

HOST = ["host", "bot:honest", "--listen", "127.0.0.1", "--port", "0", "--web-port", "0"]


@pytest.mark.parametrize(
    ("options", "said"),
    [("--headless --seats 3", "Seats: honest and Ana."), ("--plain", "Am Tisch: Faultier")],
)
@pytest.mark.slow
async def test_a_korean_guest_sits_down(options, said):
    with Terminal([*CIAOTUI, *HOST, *options.split(), "--lang", "de"], (200, 50)) as terminal:
        terminal.wait_for("/#")
        url, code = re.search(r"(http://\S+)#(\S+)", terminal.text).groups()
        async with aiohttp.ClientSession(headers={"Accept-Language": "ko"}) as client:
            phone = Phone(client, url)
            await phone.join(code)
            await phone.type("Ana")
            terminal.wait_for("Ana")
    assert said in terminal.text
    assert not re.search("[가-힣]", terminal.text)
