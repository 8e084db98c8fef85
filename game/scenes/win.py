"""The exit is reached: how it went, and what next."""

from collections.abc import Iterator
from functools import partial
from math import pi, sin

from game.host import Host
from game.language.translation import clock_time, tr
from game.rounds.challenge import challenge_message
from game.scenes import everywhere, sharing
from game.scenes.base import Scene
from game.scenes.courses.choosing import course_of
from game.scenes.requests import Print, Win
from game.scenes.spacing import CONTROL, GAP, MARGIN, area_of
from game.ui import actions
from game.ui.button import Button, Form
from game.ui.events import Event, Key, Phase, Pointer
from game.ui.layout import REST, centred, columns, placed, rows, stacked_height
from game.ui.rect import Rect
from game.ui.screen import Screen
from game.ui.theme import Colour
from game.ui.widget import Text, Widget
from game.view.confetti import Confetti
from game.view.maze_view import MazeView
from mazecore import Code

_RETRACE_MS, _STAR_MS = 900, 220
# Whoever was still tapping an arrow button must not hit the button that takes its place.
_DEAF_MS = 350
_PANEL_WIDTH = 400


class WinScene(Scene):
    def __init__(self, screen: Screen, host: Host, request: Win) -> None:
        super().__init__(screen, host)
        self.round, self._request = request.round, request
        self.time = self.round.elapsed(screen.now)
        self.course = course_of(self, self.round)
        self._verdict = self.round.verdict
        self.view = MazeView(self.round.maze)
        self._entered = screen.now
        self._animated = request.celebrate and not host.settings.reduced_motion
        self._confetti = Confetti(
            140 if self._verdict and self._verdict.new_best else 50, screen.now + _RETRACE_MS
        )
        self._stars = Rect()
        if request.celebrate:
            host.sound("win")

    @property
    def code(self) -> Code:
        return self.round.maze.code

    def verdicts(self) -> list[tuple[str, Colour]]:
        theme, round_, previous = (
            self.look.theme,
            self.round,
            self._verdict and self._verdict.previous_best,
        )
        moves = tr(
            "{moves} moves · shortest path {steps}",
            moves=len(round_.run.log),
            steps=round_.maze.steps,
        )
        lines = [(moves, theme.text)]
        if round_.assisted:
            lines.append((tr("Assisted, so the time does not count."), theme.quiet))
        elif self._verdict and self._verdict.new_best:
            lines.append((tr("New best time!"), theme.accent))
        if previous is not None and self.host.settings.show_timer:
            lines.append((tr("Previous best {time}", time=clock_time(previous, 2)), theme.quiet))
        if round_.time_to_beat:
            lines.append((self._race_result(round_.time_to_beat), theme.accent))
        return lines

    def _race_result(self, rival: int) -> str:
        lead = rival - self.time
        margin = clock_time(abs(lead), 3 if abs(lead) < 100 else 2)
        if self.round.assisted:
            return tr(
                "Your friend wins: an assisted round cannot beat {time}.", time=clock_time(rival)
            )
        if not lead:
            return tr("A dead heat with your friend!")
        if lead > 0:
            return tr("You win by {time}!", time=margin)
        return tr("Your friend wins by {time}.", time=margin)

    def lay_out(self) -> Iterator[Widget]:
        look, px, gap = self.look, self.look.px, self.look.px(GAP)
        area = area_of(self.look)
        verdicts = self.verdicts()
        heights = [px(64), px(48), *[px(22)] * len(verdicts), px(4), px(60), px(54), px(54)]
        height = stacked_height(heights, gap)
        if look.wide:
            self.viewport, panel = columns(area, [REST, px(_PANEL_WIDTH)], px(MARGIN))
        else:
            self.viewport, panel = rows(area, [REST, height], gap)
        self.view.camera.frame(self.viewport)
        self._stars, headline, *lines, _, first, second, third = rows(
            centred(panel, px(520), height), heights, gap
        )

        timed = self.host.settings.show_timer
        yield Text(clock_time(self.time, 2) if timed else tr("You made it!"), 38, bold=True).at(
            headline
        )
        for (text, colour), place in zip(verdicts, lines, strict=True):
            yield Text(text, 17, colour, bold=colour == look.theme.accent).at(place)
        onward, *others = self.course.onward()
        yield onward.at(first)
        yield from placed(second, gap, others)
        back = self._request._replace(celebrate=False)
        others = [
            Button(actions.MENU, partial(self.go, self.course.home), Form.ABOVE),
            Button(actions.CHALLENGE, self._challenge, Form.ABOVE),
            Button(actions.PRINT, partial(self.go, Print(self.code, back)), Form.ABOVE),
            everywhere.fullscreen_button(self),
        ]
        yield from placed(third, gap, others, [REST, REST, REST, px(CONTROL + 6)])
        self.hidden_buttons += sharing.copy_buttons(self, self.code)

    def _challenge(self) -> None:
        if self.round.assisted:
            self.screen.tell(tr("Finish a round without help to challenge a friend."))
        else:
            sharing.copy_link(self, challenge_message(self.code, self.time, self.round.run))

    def handle(self, event: Event) -> bool:
        still_moving = (isinstance(event, Pointer) and event.phase is Phase.DOWN) or (
            isinstance(event, Key) and (event.heading or event.name == "pad_a")
        )
        if still_moving and self._animated_for() < _DEAF_MS:
            return True
        return super().handle(event)

    def _animated_for(self) -> float:
        return self.screen.now - self._entered

    def _progress(self, delay: float, duration: float) -> float:
        return min(max((self._animated_for() - delay) / duration, 0), 1) if self._animated else 1

    def update(self, milliseconds: float) -> bool:
        if self._verdict is not self.round.verdict:  # a slow disk has answered
            self._verdict, self.stale = self.round.verdict, True
        celebrating = self._animated
        self._animated &= not self._confetti.over(self.screen.now)
        return celebrating

    def draw_beneath(self) -> None:
        view, look, maze = self.view, self.look, self.round.maze
        route = maze.solution[: 1 + round(maze.steps * self._progress(0, _RETRACE_MS))]
        view.set_trail(list(route))
        with view.drawn(look):
            view.draw_dot(look, maze.grid.centres[route[-1]])
        if self._animated:
            source = view.camera.to_screen(maze.grid.centres[maze.exit])
            self._confetti.draw(look, source, self.screen.now)
        self._draw_stars()

    def _draw_stars(self) -> None:
        look = self.look
        for index in range(3):
            centre = (self._stars.centre_x + look.px(72) * (index - 1), self._stars.centre_y)
            earned = index < self.round.stars()
            grown = self._progress(_STAR_MS * (index + 1), _STAR_MS) if earned else 0
            if grown < 1:
                look.icon("no_star", centre, 60, look.theme.quiet)
            if grown > 0:
                size = 60 * (grown + 0.5 * sin(pi * grown) * grown)
                look.icon("star", centre, size, look.theme.accent)
