"""Setting up a table: who plays, in which colour, and by which rules."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar, NamedTuple

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from ciaotui.art.boxes import Area
from ciaotui.art.figures import side_by_side
from ciaotui.base.errors import UsageError
from ciaotui.base.language import N_, Phrase, tr
from ciaotui.base.lines import Line, Part, line
from ciaotui.bots.rivals import bot_note, marked_as_bot
from ciaotui.bots.styles import STYLES, WEAKEST
from ciaotui.rules.board import Board
from ciaotui.rules.options import MAX_SEATS, MIN_SEATS, Rules
from ciaotui.rules.players import (
    COLOURS,
    FIGURES,
    LETTERS,
    Player,
    check_table,
    colours,
    name_key,
    number_bots,
    typed_name,
)
from ciaotui.table.prompts import terms
from ciaotui.table.prompts.head_start import PURPOSE, HeadStarts
from ciaotui.table.prompts.terms import cycled
from ciaotui.table.series import Terms
from ciaotui.tui.local import LocalApp
from ciaotui.tui.modals.ask import Ask, introduce
from ciaotui.tui.modals.form import Form
from ciaotui.tui.modals.head_start import HeadStartForm
from ciaotui.tui.modals.rules import RulesForm, option_item, rules_item
from ciaotui.tui.sitting import factory_of, sit_at
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.tui.widgets.menu import Item, Menu
from ciaotui.tui.widgets.screen import Bindings
from ciaotui.wording import Wording

_PERSON_NOTE = Phrase(
    "Enter changes the name, f the figure, c the colour and l the letter. The arrows seat a"
    " guest or a bot."
)
_GUEST_NOTE = Phrase("Someone scans a code or connects over SSH, and sits down after the others.")
_GUEST = "guest"
"""In a seat's place of a bot's style, until the table is opened."""


class ChosenTable(NamedTuple):
    rules: Rules
    players: tuple[Player, ...]
    first_to: int | None
    head_starts: tuple[int, ...]


class Setup(Form[ChosenTable]):
    BINDINGS: ClassVar[Bindings] = [
        Binding("f", "figure", N_("figure")),
        Binding("c", "colour", N_("colour")),
        Binding(
            "l",
            "letter",
            N_("letter"),
            tooltip=N_("pick the letter that is a pawn and a doubt key"),
        ),
        Binding("delete,backspace,minus", "remove", N_("remove"), key_display="del"),
    ]
    heading = Phrase("Together")
    rules: Rules
    about = Phrase(
        "The left and right arrows say who sits in a seat: someone at this keyboard, someone on"
        " a phone or over SSH, or a bot."
    )

    def __init__(self, players: Sequence[Player], rules: Rules) -> None:
        super().__init__()
        self.rules = rules
        self._own_rules = rules
        """Kept while a preset is shown, so that an arrow loses nothing."""
        self._players = list(players)
        self._people = [None if player.bot else player for player in players]
        """Kept while a seat is a bot, in case it turns back into a person."""
        self._first_to: int | None = None
        self._rungs_ahead = [0] * len(players)

    @property
    def _head_starts(self) -> HeadStarts:
        usual = Board.opening(self.rules, len(self._players))
        return HeadStarts(usual, self._rungs_ahead, Wording(number_bots(self._players)))

    @property
    def _can_host(self) -> bool:
        return any(feature.host for feature in self.base_app.installed_features)

    @property
    def _seat(self) -> int | None:
        """The one under the highlight."""
        item = self.query_one(Menu).item if self.children else None
        return int(item.name) if item and item.name else None

    def parts(self) -> ComposeResult:
        yield Drawing(self._paint_figures, id="figures")
        yield from super().parts()

    def _paint_figures(self, area: Area) -> list[Line]:
        return side_by_side(self._words, area)

    @property
    def _words(self) -> Wording:
        guest = Player("?")
        return Wording(
            [guest if each.bot == _GUEST else each for each in number_bots(self._players)]
        )

    def show_items(self) -> None:
        super().show_items()
        self.query_one("#figures", Drawing).show()

    def items(self) -> list[Item]:
        items = [Item(tr("Start"), self._start, note=tr("The first seat moves first."))]
        items += map(self._seat_item, range(len(self._players)))
        if len(self._players) < MAX_SEATS:
            items.append(Item(tr("Add a player"), self._add, note=tr("Up to five play.")))
        if len(self._players) < MAX_SEATS and self._can_host:
            items.append(Item(tr("Add a phone or SSH"), self._add_guest, note=_GUEST_NOTE))
        items.append(rules_item(self.rules, self._own_rules, self._set_rules, self._open_rules))
        items.append(option_item(terms.match(self._first_to), self._set_match))
        if any(player.bot == _GUEST for player in self._players):
            return items  # The lobby offers head starts, once everyone is there.
        given = self._head_starts.in_brief
        return [*items, Item(tr("Head start"), self._open_head_starts, value=given, note=PURPOSE)]

    def _seat_item(self, seat: int) -> Item:
        words = self._words
        style = self._players[seat].bot
        who = line(words.pawn(seat), " ", words.name(seat))
        note: Part = _PERSON_NOTE
        if style == _GUEST:
            who = line(tr("on a phone, or over SSH"))
            note = _GUEST_NOTE
        elif style:
            who = line(words.pawn(seat), " ", marked_as_bot(words.name(seat)))
            note = bot_note(style)
        return Item(
            tr("Seat {number}", number=seat + 1),
            partial(self._ask_name, seat),
            value=who,
            change=partial(self._cycle, seat),
            note=note,
            name=str(seat),
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "remove":
            return self._seat is not None and len(self._players) > MIN_SEATS
        if action in ("figure", "colour", "letter"):
            return self._seat is not None and not self._players[self._seat].bot
        return True

    def _start(self) -> None:
        players = tuple(self._players)
        self.finish(ChosenTable(self.rules, players, self._first_to, self._head_starts.rungs))

    def _set_rules(self, rules: Rules) -> None:
        self.rules = rules

    def _set_match(self, first_to: int | None) -> None:
        self._first_to = first_to

    @work
    async def _open_rules(self) -> None:
        if rules := await self.app.push_screen_wait(RulesForm(self.rules)):
            self.rules = self._own_rules = rules
        self.show_items()

    @work
    async def _open_head_starts(self) -> None:
        if rungs := await self.app.push_screen_wait(HeadStartForm(self._head_starts)):
            self._rungs_ahead = list(rungs)
        self.show_items()

    def _someone_for(self, seat: int) -> Player:
        taken = {name_key(each.name) for at, each in enumerate(self._players) if at != seat}
        candidates = (self._people[seat], *(Player(f"Player {n}") for n in range(seat + 1, 12)))
        return next(each for each in candidates if each and name_key(each.name) not in taken)

    def _cycle(self, seat: int, step: int) -> None:
        kinds = [None, _GUEST, *STYLES] if self._can_host else [None, *STYLES]
        style = cycled(kinds, self._players[seat].bot, step)
        self._players[seat] = Player(style, style) if style else self._someone_for(seat)

    def _add(self) -> None:
        self._people.append(None)
        self._rungs_ahead.append(0)
        self._players.append(self._someone_for(len(self._players)))
        self._ask_name(len(self._players) - 1)

    def _add_guest(self) -> None:
        self._people.append(None)
        self._rungs_ahead.append(0)
        self._players.append(Player(_GUEST, _GUEST))

    def _seat_person(self, seat: int, player: Player) -> None:
        self._players[seat] = self._people[seat] = player
        self.show_items()

    @work
    async def _ask_name(self, seat: int) -> None:
        def named(typed: str) -> Player:
            players = self._players.copy()
            name = typed_name(typed)
            sitter = self._someone_for(seat)
            players[seat] = self.base_app.settings.player(name)
            if sitter.has_own_look:
                is_known = players[seat] != Player(name) and name_key(name) != name_key(sitter.name)
                players[seat] = players[seat] if is_known else replace(sitter, name=name)
            check_table(number_bots(players))
            return players[seat]

        ask = Ask(
            tr("Seat {number}", number=seat + 1),
            tr("Who sits here?"),
            named,
            self._someone_for(seat).name,
        )
        if player := await self.app.push_screen_wait(ask):
            self._seat_person(seat, player)

    def action_remove(self) -> None:
        if (seat := self._seat) is not None:
            del self._players[seat], self._people[seat], self._rungs_ahead[seat]
            self.show_items()

    def action_figure(self) -> None:
        if (seat := self._seat) is None:
            return
        worn = self._words.figures
        free = [figure for figure in FIGURES if figure == worn[seat] or figure not in worn]
        figure = cycled(free, worn[seat], 1)
        self._seat_person(seat, replace(self._players[seat], figure=figure))

    def action_colour(self) -> None:
        """Whoever had picked the next colour gets this seat's in exchange."""
        if (seat := self._seat) is None:
            return
        old = colours(self._players)[seat]
        new = cycled(COLOURS, old, 1)
        for at, player in enumerate(self._players):
            if player.colour == new:
                self._seat_person(at, replace(player, colour=old))
        self._seat_person(seat, replace(self._players[seat], colour=new))

    @work
    async def action_letter(self) -> None:
        if (seat := self._seat) is None:
            return

        def letter_of(typed: str) -> str:
            letter = typed.upper()
            if len(letter) != 1 or letter not in LETTERS:
                raise UsageError(tr("Type one letter from A to Z, but not X, which is on the die."))
            for at, player in enumerate(self._players):
                if at != seat and player.letter == letter:
                    raise UsageError(
                        tr("{name} has picked {letter} already.", name=player.name, letter=letter)
                    )
            return letter

        ask = Ask(
            tr("Seat {number}", number=seat + 1),
            tr("Which letter is yours? It is your doubt key too."),
            letter_of,
        )
        if letter := await self.app.push_screen_wait(ask):
            self._seat_person(seat, replace(self._players[seat], letter=letter))


async def set_up(app: LocalApp) -> None:
    await introduce(app)
    settings = app.settings
    rival = settings.rival if settings.welcomed else WEAKEST
    usual = settings.you, Player(rival, rival)
    chosen = await app.push_screen_wait(Setup(settings.players or usual, settings.rules))
    if not chosen:
        return
    rules, players, first_to, head_starts = chosen
    here = [player for player in players if player.bot != _GUEST]
    if len(here) < len(players):
        app.change_by(lambda now: now.after_picking(here) | {"rules": rules})
        host = next(feature.host for feature in app.installed_features if feature.host)
        await host(app, *here, terms=Terms(rules, len(players), first_to=first_to))
        return
    app.change_by(lambda now: now.after_setup(players, rules))
    table = factory_of(app).new(rules, players, first_to=first_to, head_starts=head_starts)
    await sit_at(app, table)
