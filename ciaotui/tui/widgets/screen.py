"""What all screens share: the key bar, the help, and classes for the terminal's size."""

from typing import ClassVar, TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.await_complete import AwaitComplete
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.geometry import Size
from textual.screen import ModalScreen

from ciaotui.rules.options import Rules
from ciaotui.tui.art.boxes import Area
from ciaotui.tui.art.welcome import backdrop
from ciaotui.tui.base_app import BaseApp
from ciaotui.tui.internals import PaintedOnce
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.keybar import KeyBar
from ciaotui.words.lines import Line, wrap

T = TypeVar("T")
Bindings = list[BindingType]
SMALLEST = Size(60, 20)
_COMMON: Bindings = [
    Binding("escape", "leave", "back"),
    Binding("question_mark,f1", "app.help", "help"),
]


def _plea(area: Area) -> list[Line]:
    need = f"{SMALLEST.width} by {SMALLEST.height}"
    has = f"{area.width} by {area.height}"
    return wrap(f"More room, please: ciaotui needs {need}, and has {has}.", area.width)


class BaseScreen(PaintedOnce[T | None], inherit_bindings=False):
    """It dismisses with None when it is left or cancelled."""

    BINDINGS: ClassVar[Bindings] = _COMMON
    AUTO_FOCUS = "Input, OptionList, Report"
    about = ""
    """What the help says of this screen."""
    is_wary = False
    """See `InputFilter.admits`."""

    def __init__(self) -> None:
        super().__init__()
        self.rules: Rules | None = None
        """For the help."""
        self._bar = KeyBar()

    @property
    def base_app(self) -> BaseApp:
        return cast(BaseApp, self.app)

    @property
    def notice(self) -> str:
        """Stands in the key bar until the next key."""
        return self._bar.notice

    @notice.setter
    def notice(self, text: str) -> None:
        self._bar.say(text)
        self.show_keys()

    @property
    def is_tiny(self) -> bool:
        return self.has_class("-tiny")

    def body(self) -> ComposeResult:
        yield from ()

    def compose(self) -> ComposeResult:
        self._fit(self.app.size)
        yield from self.body()
        yield self._bar
        yield Drawing(_plea, id="plea")

    def _fit(self, size: Size) -> None:
        """Textual's breakpoints come after the first layout, which would then be done twice."""
        width, height = size
        self.update_classes(
            {
                "-tiny": width < SMALLEST.width or height < SMALLEST.height,
                "-compact": width < 80 or height < 24,
                "-wide": width >= 130 and height >= 33,
            },
            update=bool(self.children),
        )

    def show_keys(self) -> None:
        self._bar.show()

    def finish(self, result: T | None = None) -> None:
        """Dismiss, unless that has happened already."""
        if self.is_active:
            self.dismiss(result)

    def dismiss(self, result: T | None = None) -> AwaitComplete:
        """Textual would stop its workers only after removing the parts that they work on."""
        self.workers.cancel_node(self)
        return super().dismiss(result)

    def laid_out(self) -> None:
        self.base_app.call_later(self.base_app.hand_over_keys)

    def on_resize(self, event: events.Resize) -> None:
        self._fit(event.size)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self.base_app.input_filter.renew()
        event.refresh_styles = False  # A change of theme has restyled every screen already.

    def on_descendant_focus(self) -> None:
        self.show_keys()

    def on_key(self, event: events.Key) -> None:
        if self.notice:
            self.notice = ""

    def action_leave(self) -> None:
        self.finish()

    async def action_press(self, key: str) -> None:
        """A click on the key bar."""
        if active := self.active_bindings.get(key):
            await self.app.run_action(active.binding.action, active.node)


class Dialog(BaseScreen[T], ModalScreen[T | None], inherit_bindings=False):
    """A card in the middle of an opaque screen."""

    BINDINGS: ClassVar[Bindings] = _COMMON
    heading = ""

    def parts(self) -> ComposeResult:
        yield from ()

    def body(self) -> ComposeResult:
        yield Drawing(backdrop, id="backdrop")
        with Vertical(id="dialog", classes="card") as card:
            card.border_title = self.heading
            yield from self.parts()
