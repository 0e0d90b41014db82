"""What the room says: its refusals, its farewells and its news."""

from pathlib import Path

from ciaotui.base.language import Phrase, tr
from ciaotui.base.text import printable

WRONG_CODE = Phrase("That code does not open this table.")
SCAN_AGAIN = Phrase("That code does not open this table. Scan the one on the host's screen again.")
NO_ROOM_TO_WATCH = Phrase("There is no more room to watch.")
SEATS_TAKEN = Phrase("The seats are taken. You can watch.")
NO_FREE_SEAT = Phrase("No seat is free.")
TOO_FEW = Phrase("A game needs at least two players.")
QUEUE_FULL = Phrase("The queue is full.")
IN_A_MATCH = Phrase("A match keeps its players and its rules to the end.")
FIGURE_TAKEN = Phrase("Someone else has picked that figure.")
HAS_A_SEAT = Phrase("You have a seat already.")
SEAT_GONE = Phrase("That seat is no longer at the table.")
SEAT_IN_USE = Phrase("Its player is here, so that seat cannot change hands.")
NOT_YOURS = Phrase("That seat is played from elsewhere.")
NOT_NOW = Phrase("That cannot be done now.")
TOO_LATE = Phrase("The table has moved on.")
NO_SENSE = Phrase("That is no move.")
INSIDE_WSL = Phrase(
    "Under WSL, phones may not reach this address. Turn on mirrored networking,"
    " or run ciaotui in Windows itself."
)
BROWSER_WARNING = Phrase(
    "Open it in your usual browser. At its warning, tap Advanced or Show Details, and go on."
)
TOO_FAST = Phrase("Not so fast.")
HOST_ONLY = Phrase("Only the host can do that.")
ONLY_A_REAL_X = Phrase("Only a real X can be shown.")
PAUSED = Phrase("The game waits until the host can save it.")
CLUB_CANNOT_SAVE = Phrase(
    "The club cannot save just now, so the game is paused. Its disk may be full. Nothing is lost."
)
CLUB_CLOSED = Phrase("The club is closed for now. Nothing is lost.")
CHOOSING_BOT = Phrase("The game waits until the host has chosen a bot.")
NO_SUCH_PAGE = Phrase("There is no such page.")
OTHER_ORIGIN = Phrase("Only the table's own page may ask this.")
NO_SESSION = Phrase("Join the table again.")
NO_REPLAY = Phrase("This replay is no longer here. Ask the host to export the game.")
NO_HOST = Phrase("Nobody here can approve that. Use your own way back.")
NO_LOG_YET = Phrase("The game has not started, so there is no log yet.")
WRONG_NUMBER = Phrase("That is not the number on their screen.")

SEAT_STILL_IN_USE = Phrase("That seat's player is still here, so it stays theirs.")
SEAT_REFUSED = Phrase("The host has not given that seat away.")
MOVED = Phrase("Your seat has moved to another screen.")
REMOVED = Phrase("Your seat is no longer at this table. To watch, use the invitation.")
NEW_INVITATION = Phrase("The host has changed the invitation.")
CLOSED = Phrase("The host has closed the table.")
SLOW_TO_JOIN = Phrase("You were a long time giving a name. Connect again to join.")
NEEDS_TERMINAL = Phrase("The game needs a full-screen terminal: try ssh -t.")
FLOOD = Phrase("That was far more than anyone types.")
SCREEN_FAILED = Phrase("Sorry, your screen failed.")
WAY_BACK = Phrase("Once you have a seat, this line brings you back to it:")
LEFT = Phrase("Ciao ciao!")

REACTIONS = (
    Phrase("Nice try!"),
    Phrase("No way!"),
    Phrase("Trust me."),
    Phrase("Ha ha!"),
    Phrase("Well played."),
    Phrase("Ciao ciao!"),
)


def unknown_bot(style: str | None) -> str:
    return tr(
        'The bot "{style}" is unknown here. If it is yours, resume with --bot FILE.py.', style=style
    )


def name_taken(name: str) -> str:
    return tr('Someone here is called "{name}" already.', name=name)


def seat_moved(name: str) -> Phrase:
    return Phrase("{name}'s seat has moved to another screen.", name=name)


def renamed(old: str, new: str) -> Phrase:
    return Phrase("From the next game on, {old} is {new}.", old=old, new=new)


def new_timer(seconds: int | None) -> Phrase:
    if not seconds:
        return Phrase("The timer is off.")
    return Phrase("The timer is now {seconds} s for each answer.", seconds=seconds)


def guest_list_not_saved(error: object) -> Phrase:
    return Phrase("{error} The guests' codes will not outlast a crash.", error=error)


def where_saved(path: Path | None) -> str:
    if not path:
        return tr("The game is not saved.")
    return tr("The game is saved in {path}.", path=printable(path))
