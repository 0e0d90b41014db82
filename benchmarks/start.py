"""How long commands take to start."""

from functools import partial
from statistics import median

from benchmarks.measure import (
    CIAOTUI,
    EMPTY_APP,
    EXAMPLE,
    PYTHON,
    compare,
    report,
    saved_games,
    to_exit,
    to_screen,
)


def run(work):
    def exits(*command):
        return lambda: to_exit(command)[0]

    def shows(text, *command):
        return partial(to_screen, command, text)

    for what, text, words in (
        ("home screen", "Rivals", []),
        ("a replay's first frame", "Audit", ["replay", EXAMPLE]),
        ("a game's first roll", "What do you say?", ["play", "Ana", "bot:novice"]),
    ):
        floor = shows("Ready", *EMPTY_APP)
        compare(f"{what}, against an empty app", shows(text, *CIAOTUI, *words), floor)
    for words in (["--help"], ["audit", EXAMPLE]):
        floor = exits(PYTHON, "-c", "pass")
        compare(f"{words[0]}, against Python alone", exits(*CIAOTUI, *words), floor)
    english = shows("Rivals", *CIAOTUI)
    for code, text in (("de", "Gegner"), ("ja", "ライバル"), ("ko", "라이벌")):
        compare(
            f"home screen in {code}, against English",
            shows(text, *CIAOTUI, "--lang", code),
            english,
        )
    many, none = (
        shows("Rivals", *CIAOTUI, "--saves", folder)
        for folder in (saved_games(work, 3000), str(work / "none"))
    )
    compare("home screen, 3,000 saves against none", many, none)

    def first_puzzle(number):
        cold = ["env", f"CIAOTUI_CACHE={work}/cold-{number}", *CIAOTUI, "puzzle"]
        return to_screen(cold, "Puzzle 1")

    report("the first puzzle, on a cold cache", f"{median(map(first_puzzle, range(5))):.2f} s")
