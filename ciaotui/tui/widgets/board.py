"""The ladder and the standings, for a screen that has something else below them."""

from functools import partial

from ciaotui.art.board import ladder_with_scores
from ciaotui.art.scene import Scene
from ciaotui.tui.widgets.drawing import Drawing
from ciaotui.wording import Wording


class BoardView(Drawing):
    def show_scene(self, scene: Scene, words: Wording) -> None:
        self.show(partial(ladder_with_scores, scene, words))
