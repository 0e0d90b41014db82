"""Errors whose text is fit to show to a person as it stands."""

from ciaotui.base.language import N_, catalogue, tr

USUAL_CAUSES = (
    N_("no such file or directory"),
    N_("permission denied"),
    N_("no space left on device"),
    N_("read-only file system"),
    N_("is a directory"),
    N_("not a directory"),
    N_("address already in use"),
)
"""The system's words that the catalogues have."""


class CiaoError(Exception):
    """A file or the system is at fault."""


class UsageError(CiaoError, ValueError):
    """What was asked for makes no sense."""


class IllegalMove(CiaoError):
    """The rules do not allow this move now."""


class LogError(CiaoError):
    """A file is not a log that can be read."""


class SaveError(CiaoError):
    """A move could not be saved, so it was not made."""


class BotError(CiaoError):
    """A user's bot cannot be loaded, has raised, or has answered nonsense."""


def cause(error: OSError) -> str:
    """The system's reason, without its number or the path."""
    return catalogue().gettext((error.strerror or type(error).__name__).lower())


class Cause:
    """The same text as `cause` gives, for a reader whose language is not known yet."""

    def __init__(self, error: OSError) -> None:
        self._error = error

    def __str__(self) -> str:
        return cause(self._error)


def crash_report(error: BaseException) -> str:
    """Where the program failed. An error's own text is left out, as it might hold a roll."""
    if isinstance(error, OSError):
        return tr("The system reports an error: {why}.", why=cause(error))
    place = tr("an unknown place")
    step = error.__traceback__
    while step:
        module = str(step.tb_frame.f_globals.get("__name__"))
        if module.startswith("ciaotui."):
            place = tr("{module}, line {tb_lineno}", module=module, tb_lineno=step.tb_lineno)
        step = step.tb_next
    return tr(
        "Sorry, an unexpected error: {name} in {place}.", name=type(error).__name__, place=place
    )
