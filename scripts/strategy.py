"""The figures in docs/strategy.md: what the equilibrium does over 4,000 games against itself."""

from collections import defaultdict

import numpy as np

from ciaotui.bots.expert import outlook_of
from ciaotui.rules.options import FACES, PRESETS
from ciaotui.solver.arrays import ODDS
from ciaotui.table.game.bot_games import bot_games

for name in ("house", "published"):
    rules = PRESETS[name]
    groups = defaultdict(list)
    for game in bot_games(["expert", "expert"], rules, 4000, 1):
        for board in (turn.before for turn in game.turns if all(turn.before.pawns)):
            outlook, doubters_rung = outlook_of(board), board.rungs[1 - board.mover]
            if not 0.05 < outlook.chances[0] < 0.95:
                continue
            groups["all turns"].append(outlook)
            groups[f"doubter on rung {('0-2', '3-5', '6-8')[doubters_rung // 3]}"].append(outlook)
            groups[f"mover on rung {('0-2', '3-5', '6-8')[board.rungs[board.mover] // 3]}"].append(
                outlook
            )
    for group, outlooks in sorted(groups.items()):
        claims = np.mean([each.claims for each in outlooks], 0)
        said = np.array([ODDS @ each.claims[:, :4] for each in outlooks])
        doubts = (said * [each.doubts[0] for each in outlooks]).sum(0) / said.sum(0)
        print(f"{name}, {group}: doubts of 1 to 4 {np.rint(100 * doubts)}")
        for face, row in zip(FACES, claims, strict=True):
            if group == "all turns" or face == "X":
                print(f"  on {face}, says 1 to 4 or shows the X: {np.rint(100 * row)}")
