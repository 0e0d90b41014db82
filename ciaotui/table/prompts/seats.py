"""Coming by a seat, giving one up, and what a host can do with each."""

from dataclasses import replace
from functools import partial

from ciaotui.base.language import tr
from ciaotui.base.lines import Line, Span, line, sentence
from ciaotui.bots.rivals import rival_name
from ciaotui.rules.players import name_key
from ciaotui.table import commands as c
from ciaotui.table.chairs import STAND_IN
from ciaotui.table.prompts import status, terms
from ciaotui.table.prompts.dialogs import closed, dialog, setting
from ciaotui.table.prompts.looks import figure_choice, look_choices, look_shortcuts
from ciaotui.table.prompts.prompt import (
    Action,
    Choice,
    Confirmation,
    Kind,
    Prompt,
    Role,
    ScreenState,
    TextField,
)
from ciaotui.table.snapshot import Seat, Snapshot
from ciaotui.wording import Wording


def _known_seats(snapshot: Snapshot) -> list[Seat]:
    """Each person once, by the name that they go by now."""
    playing = () if snapshot.is_between_games else snapshot.seats
    seats = (*snapshot.lineup, *snapshot.queue, *snapshot.resting, *playing)
    by_chair = {seat.chair: seat for seat in seats}
    return list(by_chair.values())


def ways_back(snapshot: Snapshot, *, only_this_browsers: bool = False) -> list[Choice]:
    """A watcher may be a player who has opened another tab, or whose browser has forgotten them."""
    may_ask = snapshot.has_keyboard or not snapshot.play
    choices: list[Choice] = []
    for seat in _known_seats(snapshot):
        is_open_to_all = (seat.is_guest_away or seat.is_borrowed) and not only_this_browsers
        if seat.is_mine:
            continue
        if seat.is_remembered or (may_ask and (is_open_to_all or seat.was_mine)):
            label = tr("I am {name}", name=seat.player.name)
            keys = (str(len(choices) + 1),)
            choices.append(
                Choice(
                    f"seat {seat.chair}",
                    label,
                    [c.AskForSeat(seat.chair)],
                    keys,
                    valid_on_next_prompt=True,
                )
            )
    return choices


def _who_has(seat: Seat) -> str:
    name = seat.player.name
    if seat.is_borrowed:
        return tr("The host is playing for {name}.", name=name)
    return tr("Someone on another screen said that they are {name}, and has that seat.", name=name)


def lost_seats(snapshot: Snapshot) -> list[Line]:
    lost = [seat for seat in _known_seats(snapshot) if seat.was_mine]
    return [line(_who_has(seat), style="accent") for seat in lost]


def seat_request(snapshot: Snapshot) -> Prompt | None:
    """A dialog, so that nothing at the table can push the number out of sight."""
    if not snapshot.seat_request_number:
        return None
    number = Span(snapshot.seat_request_number, "bold accent loud")
    told = sentence("To have your seat back, tell the host this number: {number}", number=number)
    if not snapshot.has_keyboard:
        told = line(tr("Your seat comes here as soon as its other screen has gone."))
    cancel = Choice("stop asking", tr("Cancel"), [c.StopAsking()], ("n", "escape"))
    return Prompt("seat request", Kind.DIALOG, line(tr("A seat")), [told], [cancel])


def for_a_guest(prompt: Prompt, snapshot: Snapshot, screen: ScreenState) -> Prompt:
    """Adds the ways to a seat, for someone who has none in this game or the next."""
    if snapshot.seat_request_number:
        return prompt
    choices = list(prompt.choices)
    lines = list(prompt.lines)
    is_asked_for_name = not snapshot.play and snapshot.has_free_seat
    if not snapshot.my_next_seats and not is_asked_for_name:
        role = Role.MAIN if prompt.kind in (Kind.CLOSE, Kind.LOBBY) else Role.SIDE
        lacks_name = snapshot.is_watcher and not snapshot.club
        choices.insert(
            0,
            Choice(
                "queue",
                tr("Play next"),
                [screen.opening(_own_name) if lacks_name else c.Queue()],
                ("j",),
                role=role,
                valid_on_next_prompt=True,
            ),
        )
    if snapshot.may_ask_for_a_seat:
        choices = [*ways_back(snapshot), *choices]
        lines = [*lost_seats(snapshot), *lines]
    if prompt.kind in (Kind.CLOSE, Kind.LOBBY) and (prospects := status.own_prospects(snapshot)):
        lines.insert(0, line(prospects, style="accent"))
    return replace(prompt, lines=lines, choices=choices)


def own_choices(snapshot: Snapshot, screen: ScreenState) -> list[Choice]:
    """What a guest's menu offers about their own seat."""
    if (
        snapshot.keyboard
        or not snapshot.my_next_seats
        or (snapshot.is_in_a_match and snapshot.mine)
    ):
        return []
    watching = replace(closed(screen), is_only_watching=True)
    if snapshot.is_between_games or not snapshot.mine:
        label = tr("Give up my seat")
    else:
        label = tr("Sit the next game out")
    rename = Choice("rename", tr("Change my name"), [screen.opening(_own_name)])
    return [
        *([] if snapshot.club else [rename]),
        figure_choice(screen, snapshot.my_next_seats[0].chair),
        Choice("give up", label, [c.GiveUpSeat(), watching]),
    ]


def _rename_or_ask(snapshot: Snapshot, screen: ScreenState, typed: str) -> list[Action]:
    """Whoever gives the name of a player who is away most likely is that player."""
    for seat in _known_seats(snapshot) if snapshot.may_ask_for_a_seat else ():
        if seat.is_guest_away and name_key(seat.player.name) == name_key(typed):
            return [c.AskForSeat(seat.chair), closed(screen)]
    if not snapshot.my_next_seats:
        return [c.Queue(typed), closed(screen)]
    return [c.Rename(snapshot.my_next_seats[0].chair, typed), closed(screen)]


def _own_name(snapshot: Snapshot, screen: ScreenState) -> Prompt | None:
    if not snapshot.my_next_seats and not snapshot.is_watcher:
        return None
    field = TextField(
        tr("What is your name?"), tr("Done"), partial(_rename_or_ask, snapshot, screen)
    )
    lines = [status.own_prospects(snapshot)]
    return dialog(screen, "own name", tr("Your name"), lines, field=field)


def _seat_name(snapshot: Snapshot, screen: ScreenState, seat: Seat) -> Prompt:
    field = TextField(
        tr("What is the right name?"),
        tr("Done"),
        lambda typed: [c.Rename(seat.chair, typed), screen.going_back()],
        seat.player.name,
    )
    return dialog(screen, f"name {seat.chair}", tr("Change the name"), field=field)


def in_this_game(snapshot: Snapshot, screen: ScreenState) -> Prompt | None:
    if snapshot.is_between_games:
        return None
    words = Wording(snapshot.players)
    choices = [
        Choice(
            f"seat {seat.chair}",
            status.occupant(seat, words.name(number)),
            [screen.opening(seat_dialog, seat.chair)],
        )
        for number, seat in enumerate(snapshot.seats)
    ]
    return dialog(screen, "seats", tr("Seats"), choices=choices)


def seat_dialog(snapshot: Snapshot, screen: ScreenState, chair: int) -> Prompt | None:
    """The host's dialog on a seat of this game, or between games on one of the next."""
    seats = snapshot.lineup if snapshot.is_between_games else snapshot.seats
    chairs = [seat.chair for seat in seats]
    if chair not in chairs:
        return None
    number = chairs.index(chair)
    seat = seats[number]
    done = screen.going_back() if snapshot.is_between_games else closed(screen)
    choices = [Choice("keep", tr("Leave it as it is"), [done])]
    if snapshot.is_between_games:
        choices += _before_a_game(snapshot, number, screen)
    elif seat.stand_in and seat.kind != "bot":
        choices.append(Choice("hand back", tr("Hand the seat back"), [c.HandBack(chair), done]))
    elif seat.is_away or seat.kind == "keyboard":
        label = tr("Let {bot} play it", bot=rival_name(STAND_IN))
        choices.append(Choice("hand over", label, [c.HandOver(chair), done]))
    if seat.is_guest_away and snapshot.keyboard:
        choices.append(
            Choice("play here", tr("Play it at this keyboard"), [c.PlayHere(chair), done])
        )
    if _may_remove(snapshot, seat):
        choices.append(_remove(seat, done))
    who = status.occupant(seat, Wording([each.player for each in seats]).name(number))
    return dialog(screen, f"seat {chair}", tr("Seat {number}", number=number + 1), [who], choices)


def _may_rename(snapshot: Snapshot, seat: Seat) -> bool:
    if snapshot.club or seat.kind == "bot":
        return False
    return seat.is_mine or snapshot.keyboard is not None


def _may_remove(snapshot: Snapshot, seat: Seat) -> bool:
    return not seat.is_mine if seat.kind == "guest" else snapshot.is_between_games


def _sitter(snapshot: Snapshot, screen: ScreenState, seat: Seat, id: str) -> Choice | None:
    """Which bot sits here. Before the first game, the keyboard can make it a person too."""
    if seat.kind != "guest" and snapshot.keyboard and not snapshot.play:
        return setting(terms.sitter(id, seat.player.bot), partial(c.SetSitter, seat.chair), screen)
    if seat.player.bot:
        return setting(
            terms.bot_style(id, seat.player.bot), partial(c.ChangeBot, seat.chair), screen
        )
    return None


def seat_row(snapshot: Snapshot, screen: ScreenState, number: int) -> Choice:
    """A seat of the lineup, in the setup."""
    seat = snapshot.lineup[number]
    words = Wording([each.player for each in snapshot.lineup])
    id = f"place {number + 1}"
    choice = _sitter(snapshot, screen, seat, id) or Choice(id, "", [])
    if not seat.player.bot:
        choice = replace(choice, detail=[tr("Choose it to change who sits here.")])
    who = status.occupant(seat, words.name(number))
    return replace(
        choice,
        label=tr("Seat {number}", number=number + 1),
        actions=[screen.opening(seat_dialog, seat.chair)],
        typed=str(number + 1),
        value=line(words.pawn(number), " ", who) if seat.player.letter else who,
        shortcuts=_shortcuts(snapshot, screen, number),
    )


def _shortcuts(snapshot: Snapshot, screen: ScreenState, number: int) -> list[Choice]:
    seat = snapshot.lineup[number]
    shortcuts = []
    if _may_rename(snapshot, seat):
        naming = screen.opening(_seat_name, seat)
        shortcuts.append(Choice(f"name {seat.chair}", tr("name"), [naming], ("n",), role=Role.SIDE))
    if seat.is_mine:
        shortcuts += look_shortcuts(snapshot, screen, number)
    if _may_remove(snapshot, seat):
        keys = ("delete", "backspace", "minus")
        shortcuts.append(
            replace(
                _remove(seat, screen),
                id=f"remove {seat.chair}",
                label=tr("remove"),
                keys=keys,
                role=Role.SIDE,
            )
        )
    return shortcuts


def _remove(seat: Seat, done: ScreenState) -> Choice:
    label = tr("Remove from the table")
    confirmation = None
    if seat.kind == "guest":
        question = tr("{name} loses this seat and its wins.", name=seat.player.name)
        confirmation = Confirmation(question, tr("Remove"), tr("Cancel"), label)
    return Choice("remove", label, [c.Remove(seat.chair), done], confirmation=confirmation)


def _before_a_game(snapshot: Snapshot, number: int, screen: ScreenState) -> list[Choice]:
    seat = snapshot.lineup[number]
    choices = []
    if _may_rename(snapshot, seat):
        choices.append(Choice("rename", tr("Change the name"), [screen.opening(_seat_name, seat)]))
    if seat.is_mine:
        choices += look_choices(snapshot, screen, number)
    if sitter := _sitter(snapshot, screen, seat, "style"):
        choices.append(sitter)
    if number:
        choices.append(
            Choice("up", tr("Move one seat up"), [c.MoveUp(seat.chair), screen.going_back()])
        )
    return choices
