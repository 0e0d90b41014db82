"""Goes on with a saved game, after asking about whatever is odd about its file."""

from pathlib import Path

from ciaotui.base.language import tr
from ciaotui.log import saves
from ciaotui.tui.local import LocalApp
from ciaotui.tui.modals.choose import Choose, valid_part
from ciaotui.tui.sitting import factory_of, sit_at


async def resume_file(
    app: LocalApp, path: Path, *, recover: bool = False, warns_of_damage: bool = False
) -> None:
    """A game that was found rather than picked `warns_of_damage` in later logs."""
    loaded = factory_of(app).look_at(path, recover=True)
    if loaded.damage and not recover and not await app.push_screen_wait(valid_part(loaded)):
        return
    warnings = saves.damaged_since(path.parent, path) if warns_of_damage else []
    warnings += saves.diverged_copies(path, loaded.game)
    ways = {tr("Go on with this one"): True, tr("Cancel"): False}
    if warnings and not await app.push_screen_wait(Choose(tr("Resume"), warnings, ways)):
        return
    for feature in app.installed_features:
        if feature.resume and await feature.resume(app, path, loaded.game):
            return
    await sit_at(app, factory_of(app).resume(path, recover=True))
