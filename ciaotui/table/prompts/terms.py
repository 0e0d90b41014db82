"""What a table can agree on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from ciaotui.base.language import Phrase, tr, tr_in, tr_n
from ciaotui.bots.rivals import bot_note, rival_name
from ciaotui.bots.styles import STYLES
from ciaotui.rules.options import OPTIONS, PRESETS, QUICK, Rules

T = TypeVar("T")
FIGURE_NAMES = {
    "frog": Phrase("Frog"),
    "cat": Phrase("Cat"),
    "bear": Phrase("Bear"),
    "rabbit": Phrase("Rabbit"),
    "fox": Phrase("Fox"),
    "pig": Phrase("Pig"),
    "chick": Phrase("Chick"),
    "robot": Phrase("Robot"),
}


def cycled(choices: Sequence[T], current: T, step: int) -> T:
    if current not in choices:
        return choices[0]
    return choices[(choices.index(current) + step) % len(choices)]


class Setting(NamedTuple, Generic[T]):
    id: str
    label: str
    values: Mapping[T, str]
    """The values to choose from, each with its name."""
    current: T
    note: str
    unlisted: str = ""
    """The name of a current value that is not among the others."""

    @property
    def shown(self) -> str:
        return self.values.get(self.current, self.unlisted)

    def stepped(self, step: int) -> T:
        return cycled(list(self.values), self.current, step)


def preset(rules: Rules) -> Setting[Rules]:
    house, published = PRESETS["house"], PRESETS["published"]
    names = {house: tr("house"), published: tr("published"), QUICK: tr("quick")}
    notes = {
        house: tr("The usual game."),
        published: tr("As in the box: a caught lie pays the whole claim, and an X forces a lie."),
        QUICK: tr("A short ladder and few pawns: about five minutes."),
    }
    return Setting(
        "rules", tr("Rules"), names, rules, notes.get(rules, tr("Your own mix.")), tr("custom")
    )


def _number(rules: Rules, name: str, label: str, note: str) -> Setting[Rules]:
    values = {}
    for number in OPTIONS[name].values:
        changes = {"goal": min(rules.goal, number)} if name == "pawns" else {}
        if name != "goal" or number <= rules.pawns:
            values[replace(rules, **changes, **{name: number})] = str(number)
    return Setting(name, label, values, rules, note)


def rule_options(rules: Rules) -> list[Setting[Rules]]:
    rewards = {
        replace(rules, reward="difference"): tr_in("a reward", "difference"),
        replace(rules, reward="claim"): tr_in("a reward", "claim"),
    }
    reward_note = tr(
        "For catching a lie you move by the claim, or by its difference from the roll."
    )
    admitting = {
        replace(rules, admit_x=True): tr("allowed"),
        replace(rules, admit_x=False): tr_in("not allowed", "never"),
    }
    admitting_note = tr("Whether you may own up to an X, and lose your pawn, instead of lying.")
    return [
        _number(rules, "ladder", tr("Ladder"), tr("Rungs to the far side.")),
        _number(rules, "pawns", tr("Pawns"), tr("Pawns for each player.")),
        _number(rules, "goal", tr("Goal"), tr("The first to bring this many across wins.")),
        Setting("reward", tr("Reward"), rewards, rules, reward_note),
        Setting("admit_x", tr("Show an X"), admitting, rules, admitting_note),
    ]


def match(first_to: int | None) -> Setting[int | None]:
    def name(wins: int | None) -> str:
        return tr("first to {wins}", wins=wins) if wins else tr("off")

    values = {wins: name(wins) for wins in (None, 2, 3, 4, 5)}
    note = tr("Play on until someone has won this many games.")
    return Setting("match", tr("Match"), values, first_to, note, name(first_to))


def timer(seconds: int | None) -> Setting[int | None]:
    def name(seconds: int | None) -> str:
        return tr_n("{count} second", "{count} seconds", seconds) if seconds else tr("off")

    values = {each: name(each) for each in (None, 10, 20, 30, 60)}
    note = tr("Silence believes a claim, and a stand-in plays for whoever never makes one.")
    return Setting("timer", tr("Timer"), values, seconds, note, name(seconds))


def bot_style(id: str, style: str) -> Setting[str]:
    names = {each: rival_name(each) for each in STYLES}
    return Setting(id, tr("Bot"), names, style, bot_note(style), rival_name(style))


def sitter(id: str, style: str | None) -> Setting[str | None]:
    names: dict[str | None, str] = {None: tr("A person")}
    names |= {each: rival_name(each) for each in STYLES}
    if not style:
        return Setting(id, tr("Played by"), names, None, "")
    return Setting(id, tr("Played by"), names, style, bot_note(style), rival_name(style))
