"""Playing a maze: ties the round to its controls, its picture and its clock."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.context import Context
from game.language.translation import clock_time
from game.records.results import Best
from game.rounds.ghost import Ghost
from game.scenes.base import Scene
from game.scenes.dialogs.help import Tips
from game.scenes.play import chrome, tips
from game.scenes.play.commands import Commands
from game.scenes.play.driver import Driver
from game.scenes.play.pointing import Pointing
from game.scenes.play.stage import Stage
from game.scenes.play.status import Status
from game.scenes.requests import Play, Win
from game.ui.actions import Action
from game.ui.button import HoldButton
from game.ui.events import Event, FocusLost, Key, KeyUp, Phase, Pointer, Wheel
from game.ui.widget import Widget
from mazecore import Code
from mazecore.geometry import Heading, Point

_ZOOM_PER_NOTCH, _MOST_NOTCHES = 1.18, 10
_WAIT_FOR_THE_DOT_MS = 300


class PlayScene(Scene):
    arrows_move_focus = False
    holds_a_round = True

    def __init__(self, context: Context, request: Play) -> None:
        super().__init__(context)
        self.round = request.round
        self.picture = Stage(context, self.round)
        self.status: Status
        self._driver = Driver(self.round, self._moved, self._bumped)
        self._pointing = Pointing(self.round, self.picture, self._driver)
        self._commands = Commands(self, self.round, self.picture)
        self._best: int | None = None
        self._best_is_known = False
        context.keeper.begin(self.round, context.now, undoable=request.undoable)
        context.jobs.when_done(context.results.best(self.code), self._race)
        if not context.settings.has_moved:
            context.tell(tips.first_hint(context.finger_seen))

    @property
    def code(self) -> Code:
        return self.round.maze.code

    def tips(self) -> Tips:
        return tips.playing_tips(self.round.maze.grid, self.context.settings.always_run)

    def _race(self, best: Best | None) -> None:
        self._best_is_known = True
        if best:
            self.picture.ghost = Ghost(self.round.maze, best.log)
            self._best = best.milliseconds

    def lay_out(self) -> Iterator[Widget]:
        settings = self.context.settings
        arrows = {"always": True, "never": False}.get(
            settings.arrow_buttons, self.context.finger_seen
        )
        places = chrome.arrange(self.look, self.round.maze.grid.compass if arrows else ())
        self.stage = places.viewport
        self.picture.frame(self.stage)
        self.status = Status(self.round, self._best, settings.show_timer)
        self.status.timer = self._timer()
        yield self.status.at(places.status)

        shown, self.hidden_buttons = chrome.fill_bar(self._commands.buttons(), len(places.buttons))
        yield from (button.at(place) for button, place in zip(shown, places.buttons, strict=True))
        for heading, place in places.arrows.items():
            press = partial(self._press_arrow, heading)
            release = partial(self._driver.release, heading)
            yield HoldButton(Action("", f"arrow_{heading.name.lower()}"), press, release).at(place)

    def handle(self, event: Event) -> bool:
        # A mouse that only hovers is no reason to keep the picture busy.
        if not (isinstance(event, Pointer) and event.phase is Phase.MOVE):
            self.picture.wake()
        if isinstance(event, Key) and self.round.run.won:
            return True  # the win scene is a moment away, and a slip must not skip it
        if isinstance(event, Key) and event.heading and not self.sheets:
            self._on_direction(event, event.heading)
            return True
        return super().handle(event)

    def _on_direction(self, key: Key, heading: Heading) -> None:
        if key.repeat:  # the driver keeps its own beat
            return
        if self.focused:  # Enter and Space must not press a button left behind
            self.focus(None)
        self.picture.by_keyboard = True
        run = key.shift != self.context.settings.always_run
        self._driver.press(key.name, heading, self.context.now, run=run)

    def _press_arrow(self, heading: Heading) -> None:
        self.picture.by_keyboard = False
        self._driver.press(heading, heading, self.context.now)

    def offer(self, event: Event, now: float) -> bool:
        landed = isinstance(event, Pointer) and event.phase is Phase.DOWN
        return not (landed and self.round.run.won) and super().offer(event, now)

    def on_event(self, event: Event) -> bool:
        match event:
            case KeyUp(name):
                self._driver.release(name)
            case Wheel(position, notches):
                notches = max(min(notches, _MOST_NOTCHES), -_MOST_NOTCHES)
                self.picture.camera.zoom(_ZOOM_PER_NOTCH**notches, position)
            case FocusLost() if self.round.running:
                self._commands.pause()
            case FocusLost():
                self.on_interrupted()
            case Pointer(phase, _, position) if phase is not Phase.DOWN or self.stage.collidepoint(
                position
            ):
                self._pointing.handle(event, self.context.now, self.look.density)
        return False

    def _moved(self, gained: int) -> None:
        context = self.context
        self.picture.follow_run(self._pointing.gestures.drawing)
        context.sound("run" if abs(gained) > 2 else "step" if gained > 0 else "back")
        context.settings.has_moved = True
        context.notices.make_way(context.now)

    def _bumped(self, direction: Point) -> None:
        self.picture.bump(direction)
        self.context.sound("bump")

    def on_interrupted(self) -> None:
        self._driver.release_all()
        self._pointing.forget_contacts()
        self.context.keeper.put_down(self.context.now)

    def on_uncovered(self) -> None:
        self.round.resume(self.context.now)

    def update(self, milliseconds: float) -> bool:
        context, camera, finished_at = self.context, self.picture.camera, self.round.finished_at
        self._driver.update(context.now)
        changed = self.picture.update(milliseconds)
        context.zoom_by_extent[camera.grid.extent] = camera.chosen_points
        if context.settings.whole_maze != camera.whole:
            context.settings.whole_maze, self.stale = camera.whole, True

        if finished_at is not None and not self._pointing.gestures.may_take_back(context.now):
            context.keeper.put_down(context.now)
            if context.now - finished_at >= _WAIT_FOR_THE_DOT_MS and self._best_is_known:
                self.go(Win(self.round, self._best))

        shown, self.status.timer = self.status.timer, self._timer()
        return changed or shown != self.status.timer

    def _timer(self) -> str:
        """Tenths would keep a game that is left alone redrawing ten times a second."""
        if not self.context.settings.show_timer:
            return ""
        return clock_time(self.round.elapsed(self.context.now), int(self.picture.awake))

    def opaque_areas(self) -> list[pygame.Rect]:
        return [self.stage]

    def draw_stage(self, surface: pygame.Surface) -> None:
        # Any sheet stops the clock, so any sheet must hide the maze.
        if self.sheets:
            surface.fill(self.look.theme.ground, self.stage)
        else:
            self.picture.draw(surface)
