"""How much any one guest may ask of the host. docs/network.md states the same figures."""

from ciaotui.table.limits import Allowance

CONNECTIONS = 40
STRANGERS_PER_ADDRESS = 16
"""Connections that have not given a code yet."""
ADDRESSES = 1000
"""How many addresses' allowances are remembered."""
LOGIN_SECONDS = 30
JOIN_SECONDS = 120
"""The time from a right code to a name, or to a session at all."""
WRONG_CODE_SECONDS = 2.0
"""The wait for any verdict once an address has used up its wrong codes."""
UNSENT_BYTES = 1_000_000
LARGEST_SCREEN = (250, 80)
WEB_CONNECTIONS = 200
MESSAGE_BYTES = 2000
POLL_SECONDS = 15
"""A page's request for news waits this long at most, which proxies allow."""
ABSENCE_SECONDS = 6
"""A page that has asked nothing for this long is away."""
TOO_FAST_SECONDS = 1.0
HEAVY = 10
"""What a resize or a new screen costs, in keys."""


def new_connections() -> Allowance:
    return Allowance(40, 5)


def wrong_codes() -> Allowance:
    return Allowance(5, 5 / 60)


def strangers_requests() -> Allowance:
    return Allowance(300, 30)


def page_requests() -> Allowance:
    return Allowance(120, 30)


def keys() -> Allowance:
    return Allowance(100, 50)


def input_bytes() -> Allowance:
    return Allowance(16_000, 2_000)
