import ast

import pytest
from ciaotui.ui.palette import PALETTES
from rich.color import Color
from rich.terminal_theme import TerminalTheme

from ciaotui.glyphs import ASCII
from ciaotui.words.lines import Span, fit, plain, width_of, wrap
from ciaotui.words.turns import VERDICTS
from tests.helpers import HOUSE, NAMES, ROOT, random_game, table_of
from tests.screen import screen

XTERM = "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"  # noqa: E501
RGB = [tuple(bytes.fromhex(colour)) for colour in XTERM.split()]
THEME = TerminalTheme(RGB[0], RGB[15], RGB[:8], RGB[8:])


def luminance(colour: Color):
    parts = [part / 255 for part in colour.get_truecolor(THEME)]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


async def tour(saves, palette, **options):
    """The segments of the main screens."""
    seen = []
    async with screen(saves, **options) as ui:
        ui.app.change(theme=palette.removesuffix("16"))
        ui.app._colours = 16 if "16" in palette else 256

        async def look(*keys):
            for key in keys:
                await ui.press(key)
                seen.extend(segment for strip in ui.look for segment in strip)

        await look("z", "n", "escape", "l", "escape")
        ui.app.call_later(ui.app.sit, table_of(saves, "X", NAMES, turns="221 XX-"))
        await look("z", "space", "2", "a")
        ui.app.call_later(ui.app.replay, random_game(1, NAMES, HOUSE), None, 30)
        await look("z", "up", "2", "3", "4")
        await ui.until("estimated")
        await look("z", "5")
    return seen


@pytest.mark.parametrize("palette", PALETTES[:-1])
async def test_text_has_a_contrast_of_4_5(saves, palette):
    weak = set()
    for text, style, _ in await tour(saves, palette):
        if any(character.isalnum() for character in text):
            dark, light = sorted(map(luminance, (style.color, style.bgcolor)))
            weak |= (
                {(style.color.number, style.bgcolor.number, text)} if light / dark < 4.5 else set()
            )
            assert "16" not in palette or style.color.number < 16
    assert not weak


async def test_no_color_draws_without_any_colour(saves, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with screen(saves) as ui:
        assert ui.app.palette == "mono"
    assert not any(style.color or style.bgcolor for _, style, _ in await tour(saves, "mono"))


async def test_ascii_draws_without_special_characters(saves):
    assert "".join(text for text, *_ in await tour(saves, "dark", only_ascii=True)).isascii()


def test_every_special_character_that_is_drawn_has_a_stand_in():
    drawn = set()
    for path in (ROOT / "ciaotui").glob("[ursc]*/**/*.py"):
        tree = ast.parse(path.read_bytes())
        notes = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        texts = (n.value for n in ast.walk(tree) if isinstance(n, ast.Constant) and n not in notes)
        drawn.update(*(text for text in texts if isinstance(text, str) and path.stem != "keyboard"))
    assert "".join(drawn).translate(ASCII).isascii()


def test_verdicts_differ_in_shape_even_in_ascii():
    assert len({mark.translate(ASCII) for mark, _ in VERDICTS.values()}) == len(VERDICTS)


@pytest.mark.parametrize("width", range(6, 14))
def test_fitting_and_wrapping_count_cells_and_lose_no_text(width):
    spans = [Span("김철수's", "bold"), Span(" a/very/long/path/to/a/file Zoë 🎲")]
    assert width_of(fit(spans, width)) == width
    rows = wrap(spans, width)
    assert max(map(width_of, rows)) <= width
    assert "".join(map(plain, rows)).replace(" ", "") == plain(spans).replace(" ", "")
