"""What the room says: its refusals, its farewells and its news."""

from pathlib import Path

from ciaotui.text import listing, printable

WRONG_CODE = "That code does not open this table."
NO_ROOM_TO_WATCH = "There is no more room to watch."
SEATS_TAKEN = "The seats are taken. You can watch."
HAS_A_SEAT = "You have a seat already."
SEAT_GONE = "That seat is no longer at the table."
SEAT_IN_USE = "Its player is here, so that seat cannot change hands."
NOT_YOURS = "That seat is played from elsewhere."
NOT_NOW = "That cannot be done now."
TOO_LATE = "The table has moved on."
NO_SENSE = "That is no move."
TOO_FAST = "Not so fast."
HOST_ONLY = "Only the host can do that."
ONLY_A_REAL_X = "Only a real X can be shown."
PAUSED = "The game waits until the host can save it."
CHOOSING_BOT = "The game waits until the host has chosen a bot."
NO_SUCH_PAGE = "There is no such page."
OTHER_ORIGIN = "Only the table's own page may ask this."
NO_SESSION = "Join the table again."
NO_REPLAY = "This replay is no longer here. Ask the host to export the game."
NO_HOST = "Nobody here can approve that. Use your own way back."
NO_LOG_YET = "The game has not started, so there is no log yet."
WRONG_NUMBER = "That is not the number on their screen."

SEAT_REFUSED = "The host has not given that seat away."
MOVED = "Your seat has moved to another screen."
REMOVED = "Your seat is no longer at this table. To watch, use the invitation."
NEW_INVITATION = "The host has changed the invitation."
CLOSED = "The host has closed the table."
SLOW_TO_JOIN = "You were a long time giving a name. Connect again to join."
NEEDS_TERMINAL = "The game needs a full-screen terminal: try ssh -t."
FLOOD = "That was far more than anyone types."
SCREEN_FAILED = "Sorry, your screen failed."
WAY_BACK = "Once you have a seat, this line brings you back to it:"
LEFT = "Ciao ciao!"

REACTIONS = ("Nice try!", "No way!", "Trust me.", "Ha ha!", "Well played.", "Ciao ciao!")


def unknown_bot(style: str | None) -> str:
    return f'The bot "{style}" is unknown here. If it is yours, resume with --bot FILE.py.'


def name_taken(name: str) -> str:
    return f'Someone here is called "{name}" already.'


def seat_given(name: str) -> str:
    return f"The host gave {name}'s seat to a new screen."


def codes_at_risk(error: object) -> str:
    return f"{error} They will not outlast a crash."


def other_courses(paths: list[Path]) -> str:
    names = listing([printable(path.name) for path in paths])
    return f"This game has other moves in {names}. The first copy to finish counts."


def where_saved(path: Path | None) -> str:
    return f"The game is saved in {printable(path)}." if path else "The game is not saved."
