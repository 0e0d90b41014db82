"""What all screens share: the key bar, the help, and classes for the terminal's size."""

from typing import ClassVar, TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.await_complete import AwaitComplete
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.geometry import Size
from textual.screen import ModalScreen

from ciaotui.art.boxes import Area
from ciaotui.art.welcome import backdrop
from ciaotui.base.language import N_, Phrase, tr
from ciaotui.base.lines import Line, Part, wrap
from ciaotui.rules.options import Rules
from ciaotui.tui.base_app import BaseApp, KeyedScreen
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.keybar import KeyBar, described
from ciaotui.tui.widgets.words import content_of

T = TypeVar("T")
Bindings = list[BindingType]
SMALLEST = Size(60, 20)
HELP = Binding("question_mark,f1", "app.help", N_("help"))
_COMMON: Bindings = [Binding("escape", "leave", N_("back")), HELP]


def _too_small_message(area: Area) -> list[Line]:
    plea = tr(
        "More room, please: ciaotui needs {columns} by {rows}, and has {width} by {height}.",
        columns=SMALLEST.width,
        rows=SMALLEST.height,
        width=area.width,
        height=area.height,
    )
    return wrap(plea, area.width)


class BaseScreen(KeyedScreen[T | None], inherit_bindings=False):
    """It dismisses with None when it is left or cancelled."""

    BINDINGS: ClassVar[Bindings] = _COMMON
    AUTO_FOCUS = "Input, OptionList, Report"
    about: Part = ""
    """What the help says of this screen."""

    def __init__(self) -> None:
        super().__init__()
        self.rules: Rules | None = None
        """The rules that the help explains."""
        self._fitted_to = Size()
        self._bar = KeyBar(self.keys_in_use)

    @property
    def base_app(self) -> BaseApp:
        return cast(BaseApp, self.app)

    @property
    def notice(self) -> str:
        """Stands in the key bar until the next key."""
        return self._bar.notice

    @notice.setter
    def notice(self, text: str) -> None:
        if text != self.notice:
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
        yield Drawing(_too_small_message, id="too-small")

    def _fit(self, size: Size) -> None:
        """Textual's breakpoints come after the first layout, which would then be done twice."""
        self._fitted_to = size
        width, height = size
        self.update_classes(
            {
                "-tiny": width < SMALLEST.width or height < SMALLEST.height,
                "-compact": width < 80 or height < 24,
                "-wide": width >= 130 and height >= 33,
            },
            update=bool(self.children),
        )

    def keys_in_use(self) -> list[Binding]:
        """The bindings for the key bar and the help."""
        return described(self.active_bindings.values())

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
        if event.size != self._fitted_to:
            self._fit(event.size)
            self.resized()

    def resized(self) -> None:
        """Called when the terminal has changed its size."""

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
        if self.take_key(events.Key(key, None)):
            return
        if active := self.active_bindings.get(key):
            await self.app.run_action(active.binding.action, active.node)


class Dialog(BaseScreen[T], ModalScreen[T | None], inherit_bindings=False):
    """A card in the middle of an opaque screen."""

    BINDINGS: ClassVar[Bindings] = _COMMON
    heading: str | Phrase = ""

    def parts(self) -> ComposeResult:
        yield from ()

    def body(self) -> ComposeResult:
        yield Drawing(backdrop, id="backdrop")
        with Vertical(id="dialog", classes="card") as card:
            card.border_title = content_of(self.heading)
            yield from self.parts()
