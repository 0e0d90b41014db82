"""Seats over SSH: a server in this process gives each guest a screen of their own."""

import warnings

# asyncssh mentions old ciphers as it loads, which is no news for someone hosting a game.
warnings.filterwarnings("ignore", module="asyncssh")
