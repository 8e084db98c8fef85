"""The exit is reached: how it went, and what next."""

from collections.abc import Iterator
from functools import partial
from math import pi, sin

import pygame

from game.context import Context
from game.language.translation import clock_time, tr
from game.rounds import fresh
from game.rounds.challenge import challenge_message
from game.scenes import sharing
from game.scenes.base import CONTROL, GAP, MARGIN, Scene
from game.scenes.requests import Menu, Studio, Win
from game.ui import actions
from game.ui.button import Button, Form
from game.ui.events import Event, Key, Phase, Pointer
from game.ui.layout import centred, columns, placed, rows, stacked_height
from game.ui.theme import Colour
from game.ui.widget import Text, Widget
from game.view import sprites
from game.view.confetti import Confetti
from game.view.maze_view import MazeView
from mazecore import Code

_RETRACE_MS, _STAR_MS = 900, 220
# Whoever was still tapping an arrow button must not hit the button that takes its place.
_DEAF_MS = 350
_PANEL_WIDTH = 400


class WinScene(Scene):
    def __init__(self, context: Context, request: Win) -> None:
        super().__init__(context)
        self.round, self._request = request.round, request
        self.time = self.round.elapsed(context.now)
        previous = request.previous_best
        self.new_best = not self.round.assisted and (previous is None or self.time < previous)
        self.view = MazeView(self.round.maze)
        self._entered = context.now
        self._animated = request.celebrate and not context.settings.reduced_motion
        self._confetti = Confetti(140 if self.new_best else 50, context.now + _RETRACE_MS)
        self._stars = pygame.Rect()
        if request.celebrate:
            context.sound("win")

    @property
    def code(self) -> Code:
        return self.round.maze.code

    def verdicts(self) -> list[tuple[str, Colour]]:
        theme, round_, previous = self.look.theme, self.round, self._request.previous_best
        moves = tr(
            "{moves} moves · shortest path {steps}",
            moves=len(round_.run.log),
            steps=round_.maze.steps,
        )
        lines = [(moves, theme.text)]
        if round_.assisted:
            lines.append((tr("Assisted, so the time does not count."), theme.quiet))
        elif self.new_best:
            lines.append((tr("New best time!"), theme.accent))
        if previous is not None and self.context.settings.show_timer:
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
        area = self.area
        verdicts = self.verdicts()
        heights = [px(64), px(48), *[px(22)] * len(verdicts), px(4), px(60), px(54), px(54)]
        height = stacked_height(heights, gap)
        if look.wide:
            self.stage, panel = columns(area, [1.0, px(_PANEL_WIDTH)], px(MARGIN))
        else:
            self.stage, panel = rows(area, [1.0, height], gap)
        self.view.camera.frame((*self.stage.topleft, *self.stage.size))
        self._stars, headline, *lines, _, first, second, third = rows(
            centred(panel, px(520), height), heights, gap
        )

        timed = self.context.settings.show_timer
        yield Text(clock_time(self.time, 2) if timed else tr("You made it!"), 38, bold=True).at(
            headline
        )
        for (text, colour), place in zip(verdicts, lines, strict=True):
            yield Text(text, 17, colour, bold=colour == look.theme.accent).at(place)
        yield Button(
            actions.NEXT, lambda: self.play(fresh.slightly_larger(self.code)), primary=True
        ).at(first)
        again = Button(actions.PLAY_AGAIN, partial(self.play, self.code, self.round.time_to_beat))
        new = Button(actions.NEW_MAZE, lambda: self.play(fresh.another(self.code)))
        yield from placed(second, gap, [again, new])
        back = self._request._replace(celebrate=False)
        others = [
            Button(actions.MENU, partial(self.go, Menu()), Form.ABOVE),
            Button(actions.CHALLENGE, self._challenge, Form.ABOVE),
            Button(actions.PRINT, partial(self.go, Studio(self.code, back)), Form.ABOVE),
            self.fullscreen_button(),
        ]
        yield from placed(third, gap, others, [1.0, 1.0, 1.0, px(CONTROL + 6)])
        self.hidden_buttons += sharing.copy_buttons(self.context, self.code)

    def _challenge(self) -> None:
        if self.round.assisted:
            self.context.tell(tr("Finish a round without help to challenge a friend."))
        else:
            sharing.copy_link(self.context, challenge_message(self.code, self.time))

    def handle(self, event: Event) -> bool:
        still_moving = (isinstance(event, Pointer) and event.phase is Phase.DOWN) or (
            isinstance(event, Key) and (event.heading or event.name == "pad_a")
        )
        if still_moving and self._animated_for() < _DEAF_MS:
            return True
        return super().handle(event)

    def _animated_for(self) -> float:
        return self.context.now - self._entered

    def _progress(self, delay: float, duration: float) -> float:
        return min(max((self._animated_for() - delay) / duration, 0), 1) if self._animated else 1

    def update(self, milliseconds: float) -> bool:
        celebrating = self._animated
        self._animated &= not self._confetti.over(self.context.now)
        return celebrating or self.view.tiles.unfinished

    def draw_stage(self, surface: pygame.Surface) -> None:
        view, look, maze = self.view, self.look, self.round.maze
        route = maze.solution[: 1 + round(maze.steps * self._progress(0, _RETRACE_MS))]
        view.tiles.ink.set_trail(route)
        with view.drawn(surface, look.theme):
            view.stamp(
                surface, sprites.dot(look.theme, view.dot_radius), maze.grid.centres[route[-1]]
            )
        if self._animated:
            source = view.camera.to_screen(maze.grid.centres[maze.exit])
            self._confetti.draw(surface, look, source, self.context.now)
        for index in range(3):
            centre = (self._stars.centerx + look.px(72) * (index - 1), self._stars.centery)
            outline = look.icon("no_star", 60, look.theme.quiet)
            grown = (
                self._progress(_STAR_MS * (index + 1), _STAR_MS)
                if index < self.round.stars()
                else 0
            )
            star = look.icon(
                "star", 60 * (grown + 0.5 * sin(pi * grown) * grown), look.theme.accent
            )
            for image in [outline] * (grown < 1) + [star] * (grown > 0):
                surface.blit(image, image.get_rect(center=centre))
