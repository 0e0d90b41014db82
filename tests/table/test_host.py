"""A guest whose chair is the host's sets the table, and reaches nothing of this machine."""

from dataclasses import fields

import pytest

from ciaotui.rules.options import QUICK
from ciaotui.table import commands as c
from ciaotui.table import words as says
from tests.table.party import Party


@pytest.fixture
def table(saves):
    party = Party(saves, has_host=False, seats=3)
    ana = party.join("Ana")
    party.room.seating.chairs[0].is_host = True
    return party, ana, party.join("Bo")


def test_the_host_sets_the_table_and_starts_it(table):
    party, ana, bo = table
    assert bo.send(c.AddBot("honest")) == c.Refusal(says.HOST_ONLY)
    assert ana.send(c.AddBot("honest")) is None
    assert ana.send(c.SetTerms(QUICK, None, 2)) is None
    party.wait()
    assert not party.room.live
    assert ana.send(c.Start()) is None
    assert party.game.rules == QUICK


@pytest.mark.parametrize("kind", c.KeyboardCommand.__subclasses__())
def test_the_host_cannot_do_what_the_keyboard_can(table, kind):
    _, ana, _ = table
    assert ana.send(kind(*[2] * len(fields(kind)))) == c.Refusal(says.HOST_ONLY)
    assert ana.look().keyboard is None


def test_the_host_cannot_unseat_anyone_in_a_game(table):
    party, ana, bo = table
    ana.send(c.Start())
    bo.close()
    assert ana.send(c.Remove(party.chair(1))) == c.Refusal(says.NOT_NOW)
    assert ana.send(c.Rename(party.chair(1), "Fool")) == c.Refusal(says.NOT_YOURS)


def test_the_role_passes_on_when_the_host_leaves(table):
    _, ana, bo = table
    ana.send(c.Leave())
    assert bo.look().host
