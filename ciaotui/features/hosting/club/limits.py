"""How large a club may grow. docs/club.md states the same figures."""

from ciaotui.rules.options import Rules

MEMBERS = 1000
"""With those who are only guests at a table."""
GUESTS_A_TABLE = 30
"""So that one invitation cannot fill the club."""
TABLES_EACH = 20
"""That are being set up or played."""
SCREENS_EACH = 8
NAMELESS_SCREENS = 200
WEB_CONNECTIONS = 2000
LARGEST_RULES = Rules(ladder=12, pawns=7, goal=3)
"""All bots share one process, and solving a larger duel would hold them up for seconds."""
LONG_GONE_SECONDS = 7 * 24 * 3600
"""After this, the others may let a bot play for someone."""
LISTED_GAMES = 50
