"""How long commands take to start."""

from functools import partial

from benchmarks.measure import CIAOTUI, EXAMPLE, PYTHON, compare, saved_games, to_exit, to_screen

MODEL = "import pydantic\nclass Model(pydantic.BaseModel):\n    number: int\n"
APP = """
from textual.app import App
from textual.widgets import Footer, Header
class Minimal(App):
    def compose(self):
        yield Header()
        yield Footer()
Minimal().run()
"""


def run(work):
    def exits(*command):
        return lambda: to_exit(command)[0]

    def shows(text, *command):
        return partial(to_screen, command, text)

    home, replay = shows("Settings", *CIAOTUI), shows("Scoreboard", *CIAOTUI, "replay", EXAMPLE)
    compare("home screen, against a minimal Textual app", home, shows("Minimal", PYTHON, "-c", APP))
    compare(
        "replay, against that app with pydantic",
        replay,
        shows("Minimal", PYTHON, "-c", MODEL + APP),
    )
    many = ("--saves", saved_games(work, 1000))
    compare("home screen, 1,000 saves against none", shows("Settings", *CIAOTUI, *many), home)
    latest = ("Scoreboard", *CIAOTUI, "replay")
    compare("replay of the latest, 1,000 saves against none", shows(*latest, *many), shows(*latest))
    compare("--help, against an empty Python", exits(*CIAOTUI, "--help"), exits(PYTHON, "-c", ""))
    compare(
        "audit, against pydantic and one model",
        exits(*CIAOTUI, "audit", EXAMPLE),
        exits(PYTHON, "-c", MODEL),
    )
