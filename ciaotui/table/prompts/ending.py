"""The ending, act by act: the podium, the boldest claim, and a card with the rest."""

from dataclasses import replace

from ciaotui.art.scene import Headline, Scene
from ciaotui.auditing import ending as says
from ciaotui.auditing.awards import for_everyone
from ciaotui.auditing.ending import Act
from ciaotui.auditing.story import for_chat
from ciaotui.base.language import tr
from ciaotui.base.lines import Line, line, plain, sentence, sentence_n
from ciaotui.base.text import listing
from ciaotui.bots.rivals import rival_name
from ciaotui.bots.styles import STYLES
from ciaotui.rules.game import Game, Turn
from ciaotui.rules.match import Score
from ciaotui.rules.options import MIN_SEATS, Rules, pips
from ciaotui.table import commands as c
from ciaotui.table.prompts import coach, menu, status
from ciaotui.table.prompts.dialogs import to_copy
from ciaotui.table.prompts.head_start import head_start_choice
from ciaotui.table.prompts.prompt import Choice, Kind, Medium, Prompt, Role, ScreenState, Show
from ciaotui.table.prompts.setup import change_the_table
from ciaotui.table.prompts.turn import truth_or_lie
from ciaotui.table.snapshot import Ending, Play, Seat, Snapshot
from ciaotui.wording import Wording


def ending_prompt(snapshot: Snapshot, play: Play, ending: Ending, screen: ScreenState) -> Prompt:
    words = Wording(snapshot.players)
    act = ending.acts[ending.at]
    if act.kind == "close":
        return _close(snapshot, play, ending, screen, words)
    return _going_on(_act(snapshot, play, ending, act, words), snapshot, play, ending, screen)


def _going_on(
    prompt: Prompt, snapshot: Snapshot, play: Play, ending: Ending, screen: ScreenState
) -> Prompt:
    prompt = replace(prompt, id=f"act {ending.at} {prompt.id}")
    go_on = c.GoOn(play.game, ending.at)
    if screen.medium is Medium.SCRIPT:
        return replace(prompt, automatic=go_on)
    choices = list(prompt.choices)
    if snapshot.keyboard:
        label = tr("Go on now, or wait") if snapshot.is_hosted else tr("Go on")
        choices.append(Choice("go on", label, [go_on], ("enter", "space"), role=Role.ONWARD))
    skip = c.SkipEnding(play.game)
    choices.append(Choice("skip", tr("Skip"), [skip], ("escape",), typed="s", role=Role.SIDE))
    return replace(prompt, choices=choices)


def _act(snapshot: Snapshot, play: Play, ending: Ending, act: Act, words: Wording) -> Prompt:
    if act.turn:
        return _bold_claim(snapshot, play, ending, act.turn, words)
    board = play.view.board
    lines = [line(words.result(board), style="bold"), *says.podium(board, words)]
    if play.score.champion is not None:
        lines = [*says.match_news(play.score, words), *lines]
    lines += [status.quoted(words.name(at), said) for at, said in status.bots_say(snapshot).items()]
    return Prompt("podium", Kind.PODIUM, line(tr("The podium")), lines, scene=Scene(board))


def _bold_claim(
    snapshot: Snapshot, play: Play, ending: Ending, turn: Turn, words: Wording
) -> Prompt:
    title = line(tr("The boldest claim"))
    headline = Headline(turn.seat, turn.claim)
    scene = Scene(turn.before, turn.seat, (pips(turn.claim),))
    prompt = Prompt("claim", Kind.BOLD_CLAIM, title, scene=scene, headline=headline)
    lines = [says.bold_claim(turn, words)]
    if ending.acts[ending.at].kind == "reveal":
        lines += [says.turned_over(turn), *_who_was_right(ending, turn, words)]
        return replace(
            prompt, lines=lines, face=turn.roll, headline=headline._replace(shown=turn.roll)
        )
    if ending.guessed:
        lines.append(
            line(sentence("Guessed: {names}.", names=words.several(ending.guessed)), style="dim")
        )
    guessers = [seat for seat in snapshot.mine if seat not in (turn.seat, *ending.guessed)]
    if not guessers:
        return replace(prompt, lines=[*lines, line(tr("The others are guessing…"), style="dim")])
    question = tr("Truth or lie? Agree on one.") if len(guessers) > 1 else tr("Truth or lie?")
    truth = c.EndingGuess(play.game, ending.at, "truth")
    choices = truth_or_lie(truth, replace(truth, guess="lie"))
    return replace(
        prompt, id="guess", lines=[*lines, line(question, style="bold")], choices=choices
    )


def _who_was_right(ending: Ending, turn: Turn, words: Wording) -> list[Line]:
    right = [seat for seat in ending.guessed if (ending.guesses[seat] == "lie") == turn.lie]
    if right:
        return [sentence("{names} guessed right.", names=words.several(right))]
    return [line(tr("Nobody guessed it."))] if ending.guessed else []


def _close(
    snapshot: Snapshot, play: Play, ending: Ending, screen: ScreenState, words: Wording
) -> Prompt:
    result = line(words.result(play.view.board), style="bold")
    news = [] if play.score.is_single_game else says.match_news(play.score, words)
    lines = [result, *news] if play.score.champion is None else [*news, result]
    lines += for_everyone(ending.game, words)
    lines += status.decided_for(snapshot, play, words)
    lines += [*status.next_game(snapshot), *status.next_head_starts(snapshot)]
    if offered := _offered_head_start(snapshot, ending):
        offer = tr("Would {name} like a head start next time?", name=offered.player.name)
        lines.append(line(offer, style="accent"))
    lines += _not_ready(snapshot)
    is_coach_busy = False
    if ending.coached and not snapshot.is_shared:
        is_coach_busy = ending.debriefs is None
        lines += coach.unasked(ending)
    prompt = Prompt("close", Kind.CLOSE, line(tr("Ciao ciao!")), lines, is_working=is_coach_busy)
    if screen.medium is not Medium.SCRIPT:
        return replace(prompt, choices=_what_next(snapshot, play, ending, screen))
    if any(seat.wants_rematch for seat in snapshot.my_next_seats):
        return prompt
    return replace(
        prompt,
        lines=[*lines, line(says.fingerprint_note(ending.game)[0])],
        automatic=c.Rematch(play.game) if play.score.goes_on else c.Leave(),
    )


def rival_choice(style: str, rules: Rules) -> Choice:
    label = tr("Play {rival}", rival=rival_name(style))
    return Choice("rival", label, [c.PlayRival(style, rules)], ("p",))


def _offered_head_start(snapshot: Snapshot, ending: Ending) -> Seat | None:
    """The seat that is offered a head start. Only its player and the host hear of it."""
    for seat in snapshot.lineup:
        if seat.chair == ending.offered_head_start and not seat.head_start:
            return seat if snapshot.host or seat.is_mine else None
    return None


def _what_next(snapshot: Snapshot, play: Play, ending: Ending, screen: ScreenState) -> list[Choice]:
    choices = []
    if rival := _next_rival(snapshot, play, ending.game):
        choices.append(rival_choice(rival, snapshot.rules))
    if snapshot.host or any(seat.is_mine for seat in snapshot.lineup):
        label = _rematch_label(snapshot, play.score)
        choices.append(
            Choice("rematch", label, [c.Rematch(play.game)], ("r",), button_style="main wide")
        )
    choices += _not_waiting(snapshot, play)
    is_given = any(seat.head_start for seat in snapshot.lineup) and not snapshot.is_in_a_match
    if snapshot.host and (is_given or _offered_head_start(snapshot, ending)):
        choice = head_start_choice(snapshot, screen)
        choices.append(replace(choice, keys=("h",), typed="", value="", detail=()))
    if snapshot.host and snapshot.is_hosted:
        opened = screen.opening(change_the_table)
        choices.append(Choice("change", tr("Change the table"), [opened], ("c",)))
    if ending.coached:
        choices.append(coach.asking(snapshot, ending, screen))
    choices.append(Choice("replay", tr("Replay: who lied?"), [Show.REPLAY], ("v",)))
    if screen.medium is Medium.PHONE:
        choices.append(Choice("download", tr("Keep the replay"), [Show.DOWNLOAD]))
    if snapshot.keyboard and screen.medium is Medium.FULL_SCREEN:
        choices.append(Choice("export", tr("Export"), [Show.EXPORT], ("e",)))
    result = _result_for_chat(ending.game, play.score)
    opened = screen.opening(_share, result)
    choices.append(Choice("share", tr("Share the result"), [opened], ("s",), to_share=result))
    return [*choices, replace(menu.leave(snapshot, screen), keys=("q", "escape"))]


def _next_rival(snapshot: Snapshot, play: Play, game: Game) -> str | None:
    """The next stronger bot, after a duel that was won."""
    is_duel = len(snapshot.seats) == 2 and not game.start.practice
    if snapshot.is_hosted or not is_duel or play.score.goes_on or snapshot.mine != game.winners:
        return None
    beaten = game.bots[1 - game.winners[0]]
    return STYLES[STYLES.index(beaten) + 1] if beaten in STYLES[:-1] else None


def _rematch_label(snapshot: Snapshot, score: Score) -> str:
    if score.goes_on:
        label = tr("Next game")
    elif snapshot.first_to:
        label = tr("New match")
    else:
        label = tr("Rematch")
    people = [seat for seat in snapshot.lineup if seat.kind != "bot"]
    votes = len(people) - len(snapshot.late)
    return f"{label} {votes}/{len(people)}" if votes else label


def _not_ready(snapshot: Snapshot) -> list[Line]:
    """Whom the next game waits for, once someone has asked for it."""
    if len(snapshot.lineup) < MIN_SEATS:
        return [line(tr("The next game needs another player."))]
    late = snapshot.late
    if not late or not any(seat.wants_rematch for seat in snapshot.lineup):
        return []
    names = listing([seat.player.name for seat in late])
    if all(seat.is_away for seat in late):
        return [
            sentence_n(
                "Waiting for {names}, who is away.",
                "Waiting for {names}, who are away.",
                len(late),
                names=names,
            )
        ]
    return [sentence("Waiting for {names}.", names=names)]


def _not_waiting(snapshot: Snapshot, play: Play) -> list[Choice]:
    """Once all who are here are ready, they may start without those who are not."""
    late = snapshot.late
    if snapshot.club or not late or not all(seat.is_away for seat in late):
        return []
    if not snapshot.host and not snapshot.my_next_seats:
        return []
    choices = []
    if len(snapshot.lineup) >= MIN_SEATS and any(
        seat.is_person_present for seat in snapshot.lineup
    ):
        stand_in = c.StartWithout(play.game, frees_seats=False)
        choices.append(Choice("stand in", tr("Let a bot stand in"), [stand_in], ("b",)))
    if not snapshot.is_in_a_match:
        without = c.StartWithout(play.game, frees_seats=True)
        choices.append(Choice("without", tr("Play on without them"), [without], ("w",)))
    return choices


def _result_for_chat(game: Game, score: Score) -> str:
    if score.is_single_game:
        return for_chat(game)
    return for_chat(game, plain(says.match_news(score, Wording(game.start.players))[0]))


def _share(snapshot: Snapshot, screen: ScreenState, text: str) -> Prompt:
    return to_copy(screen, "share", tr("Share the result"), text)
