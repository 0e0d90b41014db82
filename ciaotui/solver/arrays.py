"""Array types, and the order of faces and claims along an axis: 1, 2, 3, 4, X."""

import numpy as np
from numpy.typing import NDArray

from ciaotui.rules.options import DIE, FACES, NUMBERS, Face, Rules

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

BLANK = 4
"""The index of X: as a face, and as the claim that admits it."""
ODDS: Floats = np.array([DIE.count(face) / len(DIE) for face in FACES])


def index(face: Face) -> int:
    return face - 1 if isinstance(face, int) else BLANK


def rewards(rules: Rules) -> Ints:
    """[face, claim]: the doubter's reward, were this a lie."""
    return np.array([[rules.reward_for(face, claim) for claim in NUMBERS] for face in FACES])
