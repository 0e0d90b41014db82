"""An expedition as lines of text."""

from argparse import Namespace
from contextlib import suppress
from datetime import date

from ciaotui.base.blocks import as_text
from ciaotui.base.errors import UsageError
from ciaotui.base.language import Phrase, tr
from ciaotui.base.lines import joined
from ciaotui.base.text import comma
from ciaotui.coach.evidence import Evidence
from ciaotui.coach.evidence_words import as_lines
from ciaotui.command_helpers.common import load_settings, print_json
from ciaotui.command_helpers.playing import factory_for, introduced, play_plainly
from ciaotui.features.expedition import words as says
from ciaotui.features.expedition.candidates import candidates
from ciaotui.features.expedition.expeditions import (
    Expeditions,
    answers,
    day_typed,
    evidence_on,
    revelation,
)
from ciaotui.features.expedition.progress import Expedition, Meeting, day_of_game
from ciaotui.features.expedition.tell_words import told
from ciaotui.plain.console import NOT_A_CHOICE, key_of, read, say
from ciaotui.plain.replay import replay_in_lines
from ciaotui.rules.game import Game
from ciaotui.settings import Settings
from ciaotui.table.prompts.terms import cycled

_EVIDENCE_KEYS = Phrase(
    "A game and turn, such as 1.4, opens the replay. s splits the counts another way."
    " Enter goes on:"
)


def _ask_for_guess(meeting: Meeting) -> None:
    if not meeting.sought:
        return
    say(says.question(meeting))
    for number, tell in enumerate(candidates(meeting.stranger, meeting.sought), 1):
        say("× " if meeting.was_guessed(tell) else f"{number}: ", told(tell))
    if meeting.may_guess:
        say(joined([says.HOW_TO_LOOK, says.A_WRONG_GUESS, tr("To guess, type its number.")]))
    else:
        say(says.NOT_YET)


def _guess(expeditions: Expeditions, meeting: Meeting, evidence: Evidence, typed: str) -> Meeting:
    assert meeting.sought
    tells = enumerate(candidates(meeting.stranger, meeting.sought), 1)
    tell = {str(number): each for number, each in tells}.get(typed)
    if not tell or meeting.was_guessed(tell):
        say(NOT_A_CHOICE)
        return meeting
    after = expeditions.guess(meeting, tell)
    for each in says.verdict(after, evidence, tell):
        say(each)
    if expeditions.notice:
        say(expeditions.notice)
    return after


def _show_turn(games: list[Game], typed: str) -> None:
    turns = {
        f"{number}.{turn.number}": (game, turn.number)
        for number, game in enumerate(games, 1)
        for turn in game.turns
    }
    if typed in turns:
        replay_in_lines(*turns[typed])
    else:
        say(NOT_A_CHOICE)


def _study(expeditions: Expeditions, meeting: Meeting) -> None:
    evidence = evidence_on(meeting)
    split = says.default_split(meeting)
    say("\n".join(as_lines(evidence, split)))
    if revealed := revelation(meeting, evidence):
        say(as_text(revealed).rstrip())
    _ask_for_guess(meeting)
    while (typed := key_of(read(_EVIDENCE_KEYS))) not in ("", "q"):
        if typed == "s":
            split = cycled(says.FACTS, split, 1)
            say("\n".join(as_lines(evidence, split)))
        elif typed == "?":
            _ask_for_guess(meeting)
        elif typed.isdecimal() and meeting.may_guess:
            known = meeting.named
            meeting = _guess(expeditions, meeting, evidence, typed)
            if meeting.sought and meeting.named != known:
                split = says.default_split(meeting)
                say("\n".join(as_lines(evidence, split)))
                _ask_for_guess(meeting)
        elif typed.isdecimal() and meeting.sought:
            say(says.NOT_YET)
        else:
            _show_turn(evidence.games, typed)


def _tell_standing(expedition: Expedition) -> None:
    say(says.title(expedition))
    if expedition.is_over:
        for each in (says.outcome(expedition), says.for_chat(expedition), says.COME_BACK):
            say(each)
    else:
        say(says.lives_left(expedition))
        say(joined([f"{expedition.met[-1].name}:", *says.standing(expedition)]))


def _ask(expedition: Expedition) -> str:
    choices = {} if expedition.is_over else {"p": says.onward(expedition)}
    for number, meeting in enumerate(expedition.met, 1):
        if meeting.games:
            choices[str(number)] = tr("Evidence on {name}", name=meeting.name)
    choices |= {"g": tr("Field guide"), "d": tr("Another day"), "q": tr("Leave")}
    offer = comma().join(f"{key}: {label}" for key, label in choices.items())
    while (key := key_of(read(offer, ":"))) not in choices:
        say(says.ABOUT if key == "?" else NOT_A_CHOICE)
    return key


def _another_day(day: date) -> date:
    try:
        return day_typed(read(tr("Which day's expedition? Each day has its own five strangers.")))
    except UsageError as error:
        say(str(error))
        return day


def _go_on(args: Namespace, settings: Settings, day: date | None, *, is_after_a_game: bool) -> None:
    expeditions = Expeditions(factory_for(args, settings))
    day = day or expeditions.usual_day()
    if not expeditions.begun():
        say(says.ABOUT)
    with suppress(EOFError):
        while True:
            expedition = expeditions.on(day)
            if notice := expeditions.notice_on(day):
                say(notice)
            if is_after_a_game and expedition.latest:
                _study(expeditions, expedition.latest)
                expedition = expeditions.on(day)
            _tell_standing(expedition)
            key = _ask(expedition)
            is_after_a_game = key == "p"
            if key == "q":
                return
            if key == "g":
                say(as_text(says.field_guide(expeditions.begun())).rstrip())
            elif key == "d":
                day = _another_day(day)
            elif key == "p":
                table = expeditions.next_game(day, settings.you)
                play_plainly(table, args, settings)
                if not table.game.finished:
                    return
                expeditions.read_logs()
            else:
                _study(expeditions, expedition.met[int(key) - 1])


def run(args: Namespace) -> None:
    settings = load_settings()
    if args.json:
        expeditions = Expeditions(factory_for(args, settings))
        print_json(answers(expeditions.on(args.date or expeditions.usual_day())))
    else:
        _go_on(args, introduced(settings), args.date, is_after_a_game=False)


def after_resume(args: Namespace, game: Game) -> None:
    if game.finished and (day := day_of_game(game)):
        _go_on(args, load_settings(), day, is_after_a_game=True)
