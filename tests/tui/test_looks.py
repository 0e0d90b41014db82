import ast

import pytest
from rich.color import Color
from rich.terminal_theme import TerminalTheme

from ciaotui.art.palette import THEMES
from ciaotui.base.glyphs import ASCII
from ciaotui.base.lines import (
    _NEVER_FIRST,
    _NEVER_LAST,
    _UNSPACED_RANGES,
    Span,
    fit,
    plain,
    width_of,
    wrap,
)
from ciaotui.bots.rivals import RIVALS, rival_of
from ciaotui.locales import _SPELT_OUT
from ciaotui.replay.opening import watch
from ciaotui.tui.sitting import sit_at
from ciaotui.wording import VERDICTS
from tests.helpers import HOUSE, NAMES, ROOT, random_game, table_of
from tests.screen import HOME, screen

pytestmark = pytest.mark.slow

XTERM = "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"  # noqa: E501
RGB = [tuple(bytes.fromhex(colour)) for colour in XTERM.split()]
THEME = TerminalTheme(RGB[0], RGB[15], RGB[:8], RGB[8:])


def luminance(colour: Color):
    parts = [part / 255 for part in colour.get_truecolor(THEME)]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


async def tour(saves, theme, **options):
    """The segments of the main screens."""
    seen = []

    async def visit(start, *keys):
        async with screen(saves, start, **options) as ui:
            ui.app.colours = ui.app.colours and (16 if "16" in theme else 256)
            ui.app.change(theme=theme.removesuffix("16"), introduced=True)
            for key in ("f9", *keys):
                await ui.press(key)
                await ui.until(
                    {"up": "Chances:", "5": "Why, in turn", "z": "Puzzle 1"}.get(key, " ")
                )
                seen.extend(segment for strip in ui.look for segment in strip)

    table = table_of(saves, "X", NAMES, turns="221 XX-")
    await visit(lambda app: sit_at(app, table), "enter", "space", "2", "a")
    await visit(HOME, "n", "escape", "l", "escape", "z", "b")
    game = random_game(1, NAMES[:2], HOUSE)
    await visit(lambda app: watch(app, game, None, 9), "up", "w", "escape", "p", "2", "5")
    table = table_of(saves, "1", ("Ana", "Bo:honest"), turns="14- 11- " * 8 + "44")
    await visit(lambda app: sit_at(app, table), "enter", "l", "escape", "f")
    return seen


@pytest.mark.parametrize("theme", THEMES[:-1])
async def test_text_has_a_contrast_of_4_5(saves, theme):
    weak = set()
    for text, style, _ in await tour(saves, theme):
        if any(character.isalnum() for character in text):
            dark, light = sorted(map(luminance, (style.color, style.bgcolor)))
            weak |= (
                {(style.color.number, style.bgcolor.number, text)} if light / dark < 4.5 else set()
            )
            assert "16" not in theme or style.color.number < 16
    assert not weak


async def test_no_color_draws_without_any_colour(saves, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with screen(saves) as ui:
        assert ui.app.theme == "mono"
    styles = {style for _, style, _ in await tour(saves, "dark") if style}
    assert all(not each or each.is_default for s in styles for each in (s.color, s.bgcolor))


async def test_an_empty_no_color_leaves_colour_on_and_a_light_terminal_is_light(saves, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "")
    async with screen(saves, is_light=True) as ui:
        assert ui.app.theme.startswith("light")


async def test_ascii_draws_without_special_characters(saves):
    assert "".join(text for text, *_ in await tour(saves, "dark", only_ascii=True)).isascii()


def test_every_special_character_that_is_drawn_has_a_stand_in():
    drawn = set()
    # These tell how other languages are spelt, typed and wrapped.
    never_drawn = {*map(chr, _SPELT_OUT), _UNSPACED_RANGES, _NEVER_FIRST, _NEVER_LAST, *"。！？"}
    not_on_a_screen = {"export", "web", "rules", "text", "keyboard_layouts.py", "text.py"}
    for path in (ROOT / "ciaotui").rglob("*.py"):
        if not_on_a_screen & set(path.relative_to(ROOT).parts):
            continue
        tree = ast.parse(path.read_bytes())
        notes = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        texts = (n.value for n in ast.walk(tree) if isinstance(n, ast.Constant) and n not in notes)
        drawn.update(*(text for text in texts if isinstance(text, str) and text not in never_drawn))
    # Only phones show these.
    drawn -= {rival_of(style).emoji for style in (*RIVALS, "stranger-1")}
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
