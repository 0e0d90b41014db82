"""What the club says: its refusals and its news."""

from ciaotui.base.language import Phrase
from ciaotui.features.hosting.club import limits

UNKNOWN = Phrase(
    "The club does not know this browser. Use the one that you joined with, or open an invitation"
    " or your personal link. If a chat app opened this page, open it in your usual browser."
)
KEEP_YOUR_LINK = Phrase(
    "This browser knows you now. For any other, keep your personal link. It is in the menu."
)
LINK_ENDED = Phrase("That link has ended. Ask for a new one.")
NO_LONGER_KNOWN = Phrase("Your personal link has ended. Ask whoever runs the club for a new one.")
CLUB_FULL = Phrase("The club has no room for anyone else.")
MEMBERS_ONLY = Phrase("To open tables of your own, you need the club's link.")
NO_SUCH_TABLE = Phrase("That game is not one of yours.")
NO_GAME_YET = Phrase("For a log you need your personal code, and a game that you have finished.")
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
        "Someone here is called {name} already. Pick another name. If that is you, use your"
        " personal link, or ask whoever runs the club for a new one.",
        name=name,
    )
