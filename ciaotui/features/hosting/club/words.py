"""What the club says: its refusals and its news."""

from ciaotui.base.language import Phrase
from ciaotui.features.hosting.club import limits

UNKNOWN = Phrase(
    "This browser is not known at the club. Open the club's link or your personal link. If a chat"
    " app opened this page, open it in your usual browser."
)
LINK_ENDED = Phrase("That link has ended. Ask for a new one.")
NO_LONGER_KNOWN = Phrase("Your personal link has ended. Ask whoever runs the club for a new one.")
CLUB_FULL = Phrase("The club has no room for anyone else.")
MEMBERS_ONLY = Phrase("To open tables of your own, you need the club's link.")
NO_SUCH_TABLE = Phrase("That game is not one of yours.")
NO_GAME_YET = Phrase("With this code, no game has been finished yet.")
TABLE_FAILED = Phrase("That game cannot be opened. Tell whoever runs the club.")
TOO_MANY_SCREENS = Phrase("The club is open on too many other screens.")
TOO_MANY_TABLES = Phrase(
    "You are at {most} tables already. Finish a game, or give up a seat.", most=limits.TABLES_EACH
)
RULES_TOO_LARGE = Phrase(
    "A club plays with up to {ladder} rungs, {pawns} pawns and a goal of {goal}.",
    ladder=limits.LARGEST_RULES.ladder,
    pawns=limits.LARGEST_RULES.pawns,
    goal=limits.LARGEST_RULES.goal,
)


def name_taken(name: str) -> Phrase:
    return Phrase(
        "Someone here is called {name} already. If that is you, open your personal link, or use the"
        " browser that you joined with.",
        name=name,
    )
