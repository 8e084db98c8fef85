"""The picture of a round: the maze, the dot and its trail, the ghost and the minimap."""

from math import pi, sin

import pygame

from game.context import Context
from game.desktop.input.keyboard import LETTERS
from game.rounds.ghost import Ghost
from game.rounds.round import Round
from game.scenes.play.guide import Guide
from game.view import sprites
from game.view.glider import Glider
from game.view.maze_view import MazeView
from game.view.minimap import Minimap
from mazecore.geometry import Heading, Point, towards, unit
from mazecore.play import steering

_AWAKE_MS = 5000
_PULSE_MS = 1000
_BUMP_MS, _BUMP_DISTANCE = 140, 0.14
_COMFORTABLE_POINTS, _COMFORTABLE_FOR_FINGERS = 14, 32
_KEY_LETTERS_FROM_POINTS = 14


class Stage:
    def __init__(self, context: Context, round_: Round) -> None:
        self._context, self._round = context, round_
        self.view = MazeView(round_.maze, context.settings.whole_maze)
        self.camera = self.view.camera
        if not self.camera.whole:
            self.camera.chosen_points = context.zoom_by_extent.get(round_.maze.grid.extent)
        self.glider = Glider(round_.maze.grid, round_.run.trail)
        self.guide = Guide(self.view)
        self.ghost: Ghost | None = None
        self.minimap: Minimap | None = None
        self.by_keyboard = not context.finger_seen
        self._ghost_glider = Glider(round_.maze.grid, [round_.maze.entrance])
        self._bump: tuple[Point, float] | None = None
        self._woken = context.now
        self._was_lively = True

    def frame(self, viewport: pygame.Rect) -> None:
        context, first = self._context, not self.camera.viewport[2]
        comfortable = _COMFORTABLE_FOR_FINGERS if context.finger_seen else _COMFORTABLE_POINTS
        self.camera.frame((*viewport.topleft, *viewport.size), context.look.density, comfortable)
        if first and self._round.started:
            self.camera.follow(self.glider.position)

    @property
    def awake(self) -> bool:
        return self._context.now - self._woken < _AWAKE_MS

    def wake(self) -> None:
        self._woken = self._context.now

    def follow_run(self, drawing: bool = False) -> None:
        run, centres = self._round.run, self._round.maze.grid.centres
        came_from = run.cell if run.came_from is None else run.came_from
        self.glider.aim(run.trail)
        self.camera.follow(
            centres[run.cell],
            unit(towards(centres[came_from], centres[run.cell])),
            drawing=drawing,
        )
        self.guide.wave = self._bump = None
        self.wake()

    def bump(self, direction: Point) -> None:
        self.follow_run()  # even a bump brings the dot back into view
        self.glider.facing = unit(direction)
        self._bump = unit(direction), self._context.now

    def update(self, milliseconds: float) -> bool:
        context, still = self._context, self._context.settings.reduced_motion
        if self._bump and (still or context.now - self._bump[1] > _BUMP_MS):
            self._bump = None
        if self.ghost and context.settings.show_ghost:
            self.ghost.advance(self._round.elapsed(context.now) if self._round.started else None)
            self._ghost_glider.aim(self.ghost.run.trail)
        changed = self.glider.moving or self._ghost_glider.moving
        for glider in (self.glider, self._ghost_glider):
            glider.update(milliseconds)
        if self.camera.update(milliseconds):
            changed = True
            if still:
                self.camera.arrive()

        self.view.tiles.ink.set_trail(self.glider.settled)
        changed |= self.guide.update(self.glider.path[round(self.glider.depth)], context.now)
        # One more frame after the last lively one, to show everything at rest.
        changed, self._was_lively = changed or self._was_lively, self.awake and not still
        return changed or self._was_lively or self.view.tiles.unfinished

    def draw(self, surface: pygame.Surface) -> None:
        view, now, look = self.view, self._context.now, self._context.look
        theme, lively = look.theme, self._was_lively
        with view.drawn(surface, theme, sin(now / _PULSE_MS * pi) ** 2 if lively else 0):
            self.guide.draw(surface, theme, now)
            if lively:
                view.draw_flow(surface, theme, self.glider, now)
            if self.ghost and self._context.settings.show_ghost:
                ghost = sprites.ghost(theme, view.radius(0.38, least=4), self._ghost_glider.facing)
                view.stamp(surface, ghost, self._ghost_glider.position)
            self._draw_key_letters(surface)
            view.draw_dot(surface, theme, self.glider, self._nudge())
            if self.camera.hides_part:
                if not self.minimap or self.minimap.look is not look:
                    self.minimap = Minimap(self.camera, look)
                self.minimap.draw(surface, self.glider.settled, self.glider.position)

    def _nudge(self) -> Point:
        if not self._bump:
            return 0, 0
        (x, y), since = self._bump
        distance = _BUMP_DISTANCE * sin(pi * (self._context.now - since) / _BUMP_MS)
        return x * distance, y * distance

    def _draw_key_letters(self, surface: pygame.Surface) -> None:
        """Where four arrows are not enough, each way out of the cell shows its key."""
        look, run = self._context.look, self._round.run
        grid, scale = run.rules.grid, self.camera.scale
        legible = scale >= _KEY_LETTERS_FROM_POINTS * look.density
        if Heading.UP_LEFT not in grid.compass or not (self.by_keyboard and legible):
            return
        for other, heading in steering.headings_from(run.rules, run.state).items():
            radius = self.view.radius(0.3, least=round(7 * look.density))
            self.view.stamp(surface, sprites.disc(look.theme.button, radius), grid.centres[other])
            letter = look.text(
                LETTERS[heading].upper(), 1.5 * radius / look.unit, look.theme.text, bold=True
            )
            self.view.stamp(surface, letter, grid.centres[other])
