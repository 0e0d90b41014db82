"""What the table asks of one screen just now."""

from enum import Enum, auto

from ciaotui.session.snapshot import Snapshot


class Moment(Enum):
    FILM = auto()
    WAITING = auto()
    OWN_ROLL = auto()
    HAND_OVER = auto()
    OWN_ANSWER = auto()
    SHARED_ANSWER = auto()
    GUESS = auto()
    STOOD_IN = auto()
    UNSAVED = auto()
    """The host's. Guests wait meanwhile."""
    LACKS_BOT = auto()


def moment_of(snapshot: Snapshot) -> Moment:
    play = snapshot.play
    assert play
    if snapshot.host and play.is_paused:
        return Moment.UNSAVED
    if snapshot.host and play.lacks_bot is not None:
        return Moment.LACKS_BOT
    if snapshot.is_stood_in:
        return Moment.STOOD_IN
    if not play.asked:
        return Moment.GUESS if play.may_guess else Moment.WAITING
    if play.view.phase == "claim":
        return Moment.HAND_OVER if snapshot.is_shared else Moment.OWN_ROLL
    return Moment.SHARED_ANSWER if len(snapshot.mine) > 1 else Moment.OWN_ANSWER
