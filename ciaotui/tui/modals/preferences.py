"""The settings."""

from dataclasses import replace

from textual import work

from ciaotui import locales
from ciaotui.base.language import Phrase, language_code, tr
from ciaotui.rules.players import FIGURES, figures, typed_name
from ciaotui.settings import CHOICES
from ciaotui.table.prompts.terms import FIGURE_NAMES, cycled
from ciaotui.tui.base_app import BaseApp
from ciaotui.tui.modals.ask import Ask
from ciaotui.tui.modals.form import Form
from ciaotui.tui.widgets.menu import Item
from ciaotui.tui.widgets.words import content_of

_FOR_EVERYONE = {
    "theme": (
        Phrase("Theme"),
        Phrase("Auto is light where your terminal says that it is. Mono has no colours."),
    ),
    "speed": (Phrase("Animations"), Phrase("This also sets how long bots pause.")),
    "bell": (Phrase("Bell"), Phrase("Rings when a hosted table waits for you.")),
    "chatter": (Phrase("Rivals talk"), Phrase("What a bot says never depends on its roll.")),
}
_FOR_THIS_MACHINE = {
    "remember": (
        Phrase("Jaguar remembers"),
        Phrase("Jaguar studies your finished games before it plays."),
    ),
}
_VALUES = {
    True: Phrase("on"),
    False: Phrase("off"),
    "off": Phrase("off"),
    "auto": Phrase("auto"),
    "dark": Phrase("dark"),
    "light": Phrase("light"),
    "mono": Phrase("mono"),
    "slow": Phrase("slow"),
    "normal": Phrase("normal"),
    "fast": Phrase("fast"),
}


class Preferences(Form[None]):
    heading = Phrase("Settings")

    def items(self) -> list[Item]:
        items = [self._item(name, *texts) for name, texts in _FOR_EVERYONE.items()]
        items.append(self._language_item())
        if self.base_app.has_files:
            items += [self._item(name, *texts) for name, texts in _FOR_THIS_MACHINE.items()]
            note = tr("For games from the home screen.")
            items.append(
                Item(tr("Your name"), self._rename, value=self.base_app.settings.name, note=note)
            )
            items.append(self._figure_item())
        return items

    def _language_item(self) -> Item:
        only_ascii = self.base_app.only_ascii
        offered = [code for code in locales.codes() if not only_ascii or locales.fits_ascii(code)]

        def change(step: int) -> None:
            code = cycled(offered, language_code(), step)
            locales.speak(code, only_ascii=only_ascii)
            self.base_app.change(language=locales.as_setting(code))
            self.query_one("#dialog").border_title = content_of(self.heading)
            self.show_keys()

        name = locales.own_name(language_code())
        return Item(tr("Language"), value=name, change=change, name="language")

    def _figure_item(self) -> Item:
        me = self.base_app.settings.you
        [figure] = figures([me])

        def change(step: int) -> None:
            picked = replace(me, figure=cycled(FIGURES, figure, step))
            self.base_app.change_by(lambda now: now.after_picking([picked]))

        note = tr("Your pawn on the ladder.")
        return Item(tr("Your figure"), value=FIGURE_NAMES[figure], change=change, note=note)

    def _item(self, name: str, label: Phrase, note: Phrase) -> Item:
        value = getattr(self.base_app.settings, name)

        def change(step: int) -> None:
            now = getattr(self.base_app.settings, name)
            self.base_app.change(**{name: cycled(CHOICES[name], now, step)})

        return Item(label, value=_VALUES[value], change=change, note=note)

    @work
    async def _rename(self) -> None:
        question = tr("What shall the table call you?")
        ask = Ask(tr("Your name"), question, typed_name, self.base_app.settings.name)
        if name := await self.app.push_screen_wait(ask):
            self.base_app.change(name=name, introduced=True)
            self.show_items()


async def open_preferences(base_app: BaseApp) -> None:
    await base_app.push_screen_wait(Preferences())
