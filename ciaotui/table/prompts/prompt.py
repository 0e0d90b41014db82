"""A prompt and its choices. They are values: a front end draws them, and sends back an id."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Literal, NamedTuple, TypeVarTuple

from ciaotui.art.scene import Headline, Scene
from ciaotui.base.lines import Line, Part, Span
from ciaotui.bots.styles import WEAKEST
from ciaotui.rules.options import Face
from ciaotui.table.commands import Command, Refusal

Ts = TypeVarTuple("Ts")


class Medium(Enum):
    FULL_SCREEN = auto()
    LINES = auto()
    SCRIPT = auto()
    """Line mode with piped input. It has lines for its moves alone, so nothing else is asked."""
    PHONE = auto()


class Cup(Enum):
    """How far the mover has come with their roll, on a screen that others see."""

    DOWN = auto()
    HELD = auto()
    PEEKED = auto()


class OpenDialog(NamedTuple):
    """It is made anew from each snapshot, and closes once `prompt` returns None."""

    prompt: Callable[..., "Prompt | None"]
    arguments: tuple[Any, ...]


@dataclass(frozen=True)
class ScreenState:
    """What only one screen knows."""

    medium: Medium
    usual_name: str = ""
    usual_rival: str = WEAKEST
    is_new_to_sharing: bool = False
    """Whether no game has been played with the cup at this keyboard yet."""
    can_invite: bool = False
    """Whether this program can open a table to guests."""
    cup: Cup = Cup.DOWN
    shows_figures: bool = False
    """Whether a hint shows its figures in place of its reason."""
    is_only_watching: bool = False
    """They have turned a seat down, so they are not asked their name."""
    dialogs: tuple[OpenDialog, ...] = ()
    """The open dialogs, each opened from the one before."""
    confirming: "Choice | None" = None

    def opening(
        self, prompt: "Callable[[Any, ScreenState, *Ts], Prompt | None]", *arguments: *Ts
    ) -> "ScreenState":
        """`prompt` takes a snapshot, the screen's state and these arguments."""
        return replace(self, dialogs=(*self.dialogs, OpenDialog(prompt, arguments)))

    def going_back(self) -> "ScreenState":
        return replace(self, dialogs=self.dialogs[:-1])

    def for_next_question(self) -> "ScreenState":
        """What was chosen for one question never carries over. Dialogs stay open."""
        confirming = self.confirming
        if confirming and confirming.confirmation and not confirming.confirmation.title:
            confirming = None
        return replace(self, cup=Cup.DOWN, shows_figures=False, confirming=confirming)


class Show(Enum):
    """What each front end has its own way to show."""

    ROLL = auto()
    RULES = auto()
    REPLAY = auto()
    REPLAYS = auto()
    DOWNLOAD = auto()
    LOG = auto()
    EXPORT = auto()
    SETTINGS = auto()


@dataclass(frozen=True)
class Speak:
    """Each front end has its own way to change its language."""

    code: str


@dataclass(frozen=True)
class ShowTells:
    """The full screen has a screen for a player's tells and their evidence."""

    seat: int


FollowUp = Refusal | Show | Speak | ShowTells
"""What is left for the front end to do about a choice."""
Action = Command | ScreenState | FollowUp
"""A command goes to the room, and a `ScreenState` takes the place of the screen's own."""


class Role(Enum):
    MAIN = auto()
    """A choice that answers the question."""
    ONWARD = auto()
    """It moves the table on, whatever has been chosen so far."""
    SIDE = auto()


class Confirmation(NamedTuple):
    question: str
    yes: str
    no: str
    title: str = ""
    """A title makes it a dialog. Without one, it is asked in the prompt's own place."""


@dataclass(frozen=True)
class Choice:
    id: str
    label: Part
    actions: Sequence[Action]
    keys: tuple[str, ...] = ()
    """The keys that choose it, by Textual's names. The first is shown."""
    typed: str = ""
    """What to type in line mode, where the first key cannot be typed."""
    detail: Sequence[Part] = ()
    role: Role = Role.MAIN
    confirmation: Confirmation | None = None
    value: Part = ""
    """The present value, if the choice is a setting."""
    previous: "Choice | None" = None
    following: "Choice | None" = None
    """The choices that set the values on either side."""
    shortcuts: "Sequence[Choice]" = ()
    """Their keys work while this one is highlighted. Choosing it must lead to them too."""
    doubter: int | None = None
    """The seat whose own letter also chooses it."""
    button_style: Literal[
        "", "main", "wide", "main wide", "believe", "doubt", "row", "row main"
    ] = ""
    """The classes of its button on a phone."""
    heading: str = ""
    """What stands above it, as the first of a group."""
    to_share: str = ""
    """A text that a phone hands to its own share sheet. Without one, the actions show it."""
    figure: str | None = None
    """A figure to draw beside it, where there is room."""
    valid_on_next_prompt: bool = False
    """Whether it means the same on the next prompt, and so may come late."""
    delay: float = 0
    """It is not taken until the prompt has been shown for so many seconds."""


class TextField(NamedTuple):
    """A line to type. `Prompter.choose` takes it under this id."""

    label: Part
    button: str
    actions: Callable[[str], Sequence[Action]]
    value: str = ""
    id: str = "field"


class Kind(Enum):
    """What a front end lays a prompt out by."""

    FRONT_PAGE = auto()
    LOBBY = auto()
    TURN = auto()
    CUP = auto()
    PODIUM = auto()
    BOLD_CLAIM = auto()
    CLOSE = auto()
    DIALOG = auto()
    COPY = auto()
    INVITATION = auto()


ENDING = (Kind.PODIUM, Kind.BOLD_CLAIM, Kind.CLOSE)


class Aside(NamedTuple):
    """A hint, a tip or a lesson, beside the question."""

    title: str
    text: str
    stays: bool = False
    """Whether it stays in sight while the turn is animated."""


@dataclass(frozen=True)
class Prompt:
    id: str
    """A text that changes when the question does."""
    kind: Kind
    title: Line
    lines: Sequence[Line] = ()
    choices: Sequence[Choice] = ()
    field: TextField | None = None
    scene: Scene | None = None
    headline: Headline | None = None
    face: Face | None = None
    """What the die shows."""
    covered: Face | None = None
    """A roll to show only while its roller peeks."""
    only_for: Span | None = None
    """The name of the one player who may look at it."""
    aside: Aside | None = None
    recap: Sequence[Line] = ()
    """What someone has missed, for a screen that has no room for a log of the turns."""
    to_copy: str = ""
    is_awaited: bool = False
    """Whether the game waits for an answer to it."""
    seconds_left: int | None = None
    time_limit: str = ""
    is_working: bool = False
    """Whether more is about to be said, once it has been worked out."""
    progress: float | None = None
    automatic: Command | None = None
    """What a script sends without being asked."""
    dialog: "Prompt | None" = None

    @property
    def topmost(self) -> "Prompt":
        return self.dialog or self

    @property
    def way_out(self) -> Choice | None:
        """What Esc chooses."""
        return next((choice for choice in self.choices if "escape" in choice.keys), None)

    def with_role(self, *roles: Role) -> list[Choice]:
        return [choice for choice in self.choices if choice.role in roles]

    def choice(self, choice_id: str) -> Choice | None:
        return next((each for each in self._all_choices() if each.id == choice_id), None)

    def _all_choices(self) -> Iterator[Choice]:
        for choice in self.choices:
            yield from filter(None, (choice, choice.previous, choice.following, *choice.shortcuts))
