"""What programs can see of ciaotui. It records what a release offers.

python tests/surface.py > tests/golden/release-VERSION.json
"""

import inspect
import json
import subprocess
import sys
from pathlib import Path

import ciaotui
from ciaotui.app.arguments import build

COMMANDS = (
    "audit log-v1.json --json",
    "audit duel-v1.json --json --coach",
    "stats duel-v1.json --json",
    "simulate bot:novice bot:skeptic bot:honest --games 30 --seed 1 --json",
    "simulate bot:expert bot:bluffer --games 30 --seed 1 --rules published --json",
    "solve --ladder 5 --pawns 3 --goal 2 --json",
    "explore 2@4,2@0/0101 --against monkey --json",
    "puzzle --date 2027-01-31 --json",
)
_BOARD = ("mover", "pawns", "rungs", "scores", "steps")
_RULES = ("ladder", "pawns", "goal", "reward", "admit_x")
_TURN = ("number", "seat", "claim", "doubter")


def flags():
    """For each command, how many values each of its options takes."""
    root = build()
    [commands] = [each.choices for each in root._actions if each.dest == "command"]
    return {
        name: {flag: each.nargs for each in parser._actions for flag in each.option_strings}
        for name, parser in {"": root, **commands}.items()
    }


def _read(value, *names):
    found = {name: getattr(value, name) for name in names}
    for name in set(names) & {"board", "before", "after"}:
        found[name] = _read(found[name], *_BOARD)
    return found


def _default(parameter):
    """Rules may gain fields."""
    if not isinstance(parameter.default, ciaotui.Rules):
        return repr(parameter.default)
    fields = _read(parameter.default, *_RULES)
    return f"Rules({', '.join(f'{name}={value!r}' for name, value in fields.items())})"


def python_surface(log):
    views = []

    class Wary:
        def claim(self, view):
            views.append(view)
            return 2 if view.roll == "X" else view.roll

        def doubt(self, view):
            return view.claim == 4

    wins = ciaotui.simulate([Wary(), "novice"], games=9, rules=ciaotui.Rules(5, 3, 2), seed=1)
    game = ciaotui.load(log, reveal=True)
    functions = (ciaotui.load, ciaotui.audit, ciaotui.simulate, ciaotui.Rules)
    found = {
        "names": {name: bool(getattr(ciaotui, name)) for name in ciaotui.__all__},
        "parameters": {
            each.__name__: {
                name: [at, parameter.kind.name, _default(parameter)]
                for at, (name, parameter) in enumerate(inspect.signature(each).parameters.items())
            }
            for each in functions
        },
        "wins": wins,
        "game": _read(game, "names", "board", "finished", "winners"),
        "rules": _read(game.rules, *_RULES),
        "turn": _read(game.turns[3], *_TURN, "roll", "verdict", "before", "after"),
        "view": _read(views[2], "seat", "board", "roll", "claim"),
        "history": _read(views[2].history[0], *_TURN, "shown", "before", "after"),
        "audit": ciaotui.audit(game),
    }
    return json.loads(json.dumps(found))


if __name__ == "__main__":
    golden = Path(__file__).with_name("golden")
    outputs = {
        command: json.loads(
            subprocess.check_output([sys.executable, "-m", "ciaotui", *command.split()], cwd=golden)
        )
        for command in COMMANDS
    }
    surface = {"flags": flags(), "json": outputs, "python": python_surface(golden / "log-v1.json")}
    print(json.dumps(surface))
