import asyncio
from gettext import NullTranslations

from ciaotui.base.language import Phrase, speaking, tr, tr_n
from ciaotui.base.lines import Span, plain, sentence
from ciaotui.base.threads import in_thread


class Backwards(NullTranslations):
    def gettext(self, message):
        return " ".join(reversed(message.split()))


def test_a_placeholder_is_filled_after_translating_and_keeps_its_style():
    name = Span("{Ana} B", "red")
    with speaking(Backwards()):
        said = sentence("{name} says {claim}", name=name, claim=3)
    assert plain(said) == "3 says {Ana} B"
    assert name in said


def test_a_count_picks_the_form():
    assert tr_n("{count} game", "{count} games", 1) == "1 game"
    assert tr_n("{count} game", "{count} games", 2000) == "2,000 games"


def test_a_phrase_is_translated_for_each_reader():
    phrase = Phrase("{name} wins", name="Bo")
    with speaking(Backwards()):
        assert str(phrase) == "wins Bo"
    assert str(phrase) == "Bo wins"


async def test_each_task_and_its_threads_keep_their_own_language():
    async def read(translations):
        with speaking(translations):
            return await in_thread(lambda: tr("go on"))

    assert await asyncio.gather(read(Backwards()), read(NullTranslations())) == ["on go", "go on"]
