"""The whole table as one picture: what stands where, at each size of terminal."""

from dataclasses import dataclass

from ciaotui.art import banner
from ciaotui.art.board import framed_ladder, ladder_with_scores
from ciaotui.art.boxes import Area, blank, button, in_front
from ciaotui.art.die import die
from ciaotui.art.scene import Scene
from ciaotui.art.scoreboard import scoreboard, scoreboard_height
from ciaotui.base.lines import Column, Line, Span, beside, line, width_of
from ciaotui.rules.view import SeenTurn
from ciaotui.table.prompts.prompt import Prompt
from ciaotui.tui.table import margins
from ciaotui.tui.table.panel import NO_PICTURE, Panel
from ciaotui.wording import Wording

_LEAST_PANEL = 7
_USUAL_PANEL = 9
_LEAST_LADDER = 8
_WIDEST_PANEL = 76
_LEAST_LOG = 30


@dataclass(frozen=True)
class TablePicture:
    prompt: Prompt
    scene: Scene
    words: Wording
    history: tuple[SeenTurn, ...] = ()
    title: Line | None = None
    """The ladder's, such as the score of a match."""
    own_seat: int | None = None
    """Of someone who plays alone. A room gets a banner where they get their rivals' claims."""
    is_peeking: bool = False

    def paint(self, area: Area) -> list[Line]:
        if area.width < 40 or area.height < 12:
            return []
        aside = margins.aside(self.prompt.aside, area.width)
        if area.width < 80 or area.height < 22:
            return self._narrow(area, aside)
        top = self._top(area)
        rest = area._replace(height=area.height - len(top) - len(aside))
        return [*top, *self._wide(rest, has_top=bool(top)), *aside]

    def _top(self, area: Area) -> list[Line]:
        if area.width < 100 or area.height < 31:
            return []
        if self.own_seat is not None:
            return margins.claims_so_far(self.history, self.words, self.own_seat, area.width)
        if not self.prompt.headline:
            return blank(banner.HEIGHT)
        return banner.banner(self.prompt.headline, self.words, area._replace(height=banner.HEIGHT))

    def _cup(self) -> Column:
        """But for the peek, it is alike for every roll."""
        window = Span(f" {self.prompt.covered} " if self.is_peeking else "░░░", "faint on-paper")
        peek = self.prompt.choice("peek")
        rows = [
            line("  ╭───╮", style="frame"),
            line("  │", window, "│", style="frame"),
            line("  ╰───╯", style="frame"),
            button("space", "", "") if peek else [],
            line("  ", peek.label) if peek else [],
        ]
        return [line(row, action="choose('peek')") for row in rows], max(9, width_of(rows[-1]))

    def _panel(self, flat: bool, *, has_banner: bool) -> Panel:
        prompt = self.prompt
        headline = prompt.headline
        picture = optional = NO_PICTURE
        if prompt.covered:
            picture = self._cup()
        elif prompt.only_for or (
            headline and not has_banner and (prompt.face or headline.doubter is not None)
        ):
            picture = die(prompt.face, 5, flat=flat)
        elif headline and not has_banner and headline.claim and self.own_seat is None:
            optional = banner.large_claim(headline, self.words, 1, flat=flat)
        return Panel(prompt, self.words, picture, optional)

    def _movers_claims(self, width: int) -> Line:
        """What a lone player answers by."""
        mover = self.scene.board.mover
        if self.own_seat in (None, mover) or not self.prompt.is_awaited:
            return []
        return margins.claims_of(self.history, self.words, mover, width)

    def _narrow(self, area: Area, aside: list[Line]) -> list[Line]:
        panel = self._panel(area.flat, has_banner=False)
        last_turn = margins.last_turn(self.history, self.words, area.width)
        foot = aside or list(filter(None, [last_turn, self._movers_claims(area.width)]))
        room = area.height - len(foot)
        height = max(_LEAST_PANEL, panel.least_height(area.width, room - _LEAST_LADDER))
        board = ladder_with_scores(self.scene, self.words, area._replace(height=room - height))
        return [*board, *panel.paint(area._replace(height=height)), *foot]

    def _wide(self, area: Area, *, has_top: bool) -> list[Line]:
        left = 30 if area.width < 100 else 36
        width = area.width - left
        if width >= 60 + _LEAST_LOG:
            width = min(_WIDEST_PANEL, width - _LEAST_LOG)
        log_width = area.width - left - width
        panel = self._panel(area.flat, has_banner=has_top and self.own_seat is None)
        least = panel.least_height(width, area.height - _LEAST_LADDER - 2)
        usual = _USUAL_PANEL if area.height > 20 else _LEAST_PANEL
        height = max(
            usual, scoreboard_height(self.scene.board), 0 if self.prompt.only_for else least
        )
        title = self.title or []
        if not log_width:
            title = line(title, "   ") if title else []
            title += margins.last_turn(self.history, self.words, area.width - 6 - width_of(title))
        foot = [] if has_top else line(self._movers_claims(area.width - 6), style="ink")
        rows = framed_ladder(
            self.scene, self.words, area._replace(height=area.height - height), title, foot
        )
        standings = Scene(
            self.scene.board, self.scene.mover, self.scene.claims, answered=self.scene.answered
        )
        columns = [(scoreboard(standings, self.words, Area(left, height)), left)]
        if log_width:
            columns.append(
                (margins.log(self.history, self.words, Area(log_width, height)), log_width)
            )
        if not self.prompt.only_for:
            return rows + beside(*columns, (panel.paint(Area(width, height, area.flat)), width))
        card = panel.paint(Area(width - 1, max(least, height + 1), area.flat))
        return in_front(rows + beside(*columns), card, area.width - width + 1)
