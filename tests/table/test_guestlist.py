import pytest

from ciaotui.base.errors import CiaoError
from ciaotui.base.small_files import Unreadable
from ciaotui.table.guests import guestlist
from tests.helpers import GOLDEN, NAMES, game_of, write

KEPT = (GOLDEN / "hosted-v1.json").read_text()
GAME = game_of("2", NAMES[:3], id="hosted")


def keep(text):
    path = guestlist.path_for(GAME.start)
    path.parent.mkdir(parents=True)
    path.write_text(text)


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        (KEPT[:40], "not whole JSON"),
        (KEPT.replace("2222", "99999"), '"port"'),
        (KEPT.replace(',""]', "]"), "seats"),
    ],
    ids=["cut", "port", "seats"],
)
def test_damage_is_named_and_new_codes_are_offered(run, saves, text, damage):
    keep(text)
    status, _, errors = run("host", "--headless", "--resume", write(GAME, saves / "game.json"))
    assert (status, damage in errors, "--new-codes" in errors) == (1, True, True)


def test_a_later_version_is_not_taken_for_damage():
    keep(KEPT.replace('"version":1', '"version":9'))
    with pytest.raises(CiaoError, match="newer ciaotui") as refusal:
        guestlist.load(GAME.start)
    assert not isinstance(refusal.value, Unreadable)
