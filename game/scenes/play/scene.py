"""Playing a maze."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.context import Context
from game.controls import gestures
from game.controls.events import Event, FocusLost, Key, KeyUp, Phase, Pointer, Wheel
from game.records.results import Best
from game.rules import fresh
from game.rules.ghost import Ghost
from game.scenes import sharing
from game.scenes.base import Scene
from game.scenes.play import chrome, tips
from game.scenes.play.driver import Driver
from game.scenes.play.stage import Stage
from game.scenes.play.status import Status
from game.scenes.requests import Menu, Play, Studio, Win
from game.sheets.choices import ChoicesSheet
from game.sheets.help import Tips
from game.text import clock_time, later
from game.ui import actions
from game.ui.actions import Action
from game.ui.button import Button, Form, HoldButton
from game.ui.widget import Widget
from mazecore import Code
from mazecore.geometry import Heading, Point

_ZOOM_STEP, _ZOOM_PER_NOTCH = 1.35, 1.18
_LINGER_AT_EXIT_MS = 300
_BAR_ORDER = (
    actions.MENU,
    actions.NEW_MAZE,
    actions.RESTART,
    actions.UNDO,
    actions.HINT,
    actions.SOLUTION,
    actions.ZOOM_OUT,
    actions.ZOOM_IN,
    actions.WHOLE_MAZE,
    actions.PRINT,
    actions.PAUSE,
    actions.MORE,
)


class PlayScene(Scene):
    arrows_move_focus = False

    def __init__(self, context: Context, request: Play) -> None:
        super().__init__(context)
        self.round = request.round
        self.picture = Stage(context, self.round)
        self.status = Status(self.round, None, with_times=True)
        self._driver = Driver(self.round, self._moved, self._bumped)
        self._gestures = gestures.Gestures()
        self._before_gesture = self.round.checkpoint()
        self._depth = len(self.round.run.trail)
        self._best: int | None = None
        context.keeper.begin(self.round, context.now, undoable=request.undoable)
        self._best_run = context.results.best(self.code)
        context.jobs.when_done(self._best_run, self._race)
        if not context.settings.has_moved:
            context.tell(tips.first_hint(context.finger_seen))

    @property
    def code(self) -> Code:
        return self.round.maze.code

    def tips(self) -> Tips:
        return tips.playing_tips(self.round.maze.grid, self.context.settings.always_run)

    def _race(self, best: Best | None) -> None:
        if best:
            self._best = best.milliseconds
            self.picture.ghost = Ghost(self.round.maze, best.log)

    # The buttons

    def lay_out(self) -> Iterator[Widget]:
        settings = self.context.settings
        arrows = {"always": True, "never": False}.get(
            settings.arrow_buttons, self.context.finger_seen
        )
        places = chrome.arrange(
            self.look, self.round.maze.grid.compass if arrows else (), len(_BAR_ORDER)
        )
        self.stage = places.viewport
        self.picture.frame(self.stage)
        self.status = Status(self.round, self._best, settings.show_timer)
        self.status.timer = self._timer()
        yield self.status.at(places.status)

        buttons = self._buttons_by_need()
        room = len(places.buttons)
        if buttons[room - 1].action is actions.ZOOM_IN:  # never one zoom button without the other
            buttons.sort(key=lambda button: button.action in (actions.ZOOM_IN, actions.ZOOM_OUT))
        shown, self.hidden_buttons = buttons[:room], buttons[room:]
        order = [action.keys for action in _BAR_ORDER]
        shown.sort(key=lambda button: order.index(button.action.keys))
        yield from (button.at(place) for button, place in zip(shown, places.buttons, strict=True))
        for heading, place in places.arrows.items():
            press = partial(self._press_arrow, heading)
            release = partial(self._driver.release, heading)
            yield HoldButton(Action("", f"arrow_{heading.name.lower()}"), press, release).at(place)

    def _buttons_by_need(self) -> list[Button]:
        """Those that the bar has no room for are still under More, and on their keys."""
        context, camera, settings = self.context, self.picture.camera, self.context.settings
        solution_shown = self.picture.guide.solution_shown
        button = partial(Button, form=Form.ABOVE)
        playing = [
            button(actions.UNDO, self._undo),
            button(actions.HINT, self._hint),
            button(actions.NEW_MAZE, lambda: self.play(fresh.another(self.code))),
        ]
        viewing = [
            button(actions.WHOLE_MAZE, self._toggle_whole, selected=camera.whole),
            button(actions.ZOOM_IN, partial(self._zoom, _ZOOM_STEP)),
            button(actions.ZOOM_OUT, partial(self._zoom, 1 / _ZOOM_STEP)),
        ]
        ticked = "ticked" if settings.solution_page else "unticked"
        return [
            button(actions.MENU, partial(self.go, Menu())),
            button(actions.PAUSE, self._pause),
            button(actions.MORE, self._open_more),
            button(
                actions.HIDE_SOLUTION if solution_shown else actions.SOLUTION,
                self._toggle_solution,
                selected=solution_shown,
            ),
            button(actions.RESTART, self._restart),
            *playing,
            *viewing,
            button(actions.PRINT, self._print),
            button(actions.SAVE_PDF, partial(sharing.save_page, context, self.code, ".pdf")),
            button(actions.SAVE_PNG, partial(sharing.save_page, context, self.code, ".png")),
            button(
                actions.SOLUTION_PAGE._replace(icon=ticked), partial(self._flip, "solution_page")
            ),
            *sharing.copy_buttons(context, self.code),
            button(
                actions.SOUND._replace(icon="sound" if settings.sound else "muted"),
                partial(self._flip, "sound"),
            ),
        ]

    def _open_more(self) -> None:
        def choices() -> list[Button]:
            return self._buttons_by_need()[3:] + self.common_buttons(Form.ABOVE)

        self.open(ChoicesSheet(self.context, actions.MORE.label, choices, (140, 76), (3, 6)))

    def _pause(self) -> None:
        def choices() -> list[Button]:
            return [
                Button(
                    actions.RESUME._replace(keys=(*actions.RESUME.keys, "enter")),
                    lambda: None,
                    primary=True,
                ),
                Button(actions.RESTART, self._restart),
                Button(actions.MENU._replace(keys=()), partial(self.go, Menu())),
            ]

        self.open(ChoicesSheet(self.context, later("Paused"), choices))

    def _flip(self, setting: str) -> None:
        setattr(self.context.settings, setting, not getattr(self.context.settings, setting))

    def _restart(self) -> None:
        self.play(self.code, self.round.time_to_beat)

    def _print(self) -> None:
        finished = self.round.run.finished
        self.go(Studio(self.code, self._win(celebrate=False) if finished else Play(self.round)))

    def _undo(self) -> None:
        if old := self.context.keeper.bring_back(self.context.now):
            self.go(Play(old))
        elif not self.round.run.finished and self.round.undo(self.context.now):
            self._moved(1)

    def _hint(self) -> None:
        self.context.keeper.solutions_seen([self.code])
        self.picture.guide.hint(self.round.run.cell, self.context.now)
        self.picture.follow_run()
        self.context.sound("hint")

    def _toggle_solution(self) -> None:
        self.context.keeper.solutions_seen([self.code])
        animated = not self.context.settings.reduced_motion
        self.picture.guide.toggle_solution(self.round.run.cell, self.context.now, animated)

    def _toggle_whole(self) -> None:
        camera = self.picture.camera
        camera.show_whole(not camera.whole or camera.hides_part)

    def _zoom(self, factor: float, about: Point | None = None) -> None:
        self.picture.camera.zoom(factor, about)

    # Moving

    def handle(self, event: Event) -> bool:
        # A mouse that only hovers is no reason to keep the picture busy.
        if not (isinstance(event, Pointer) and event.phase is Phase.MOVE):
            self.picture.wake()
        if isinstance(event, Key) and event.heading and not self.sheets:
            return self._on_direction(event, event.heading)
        return super().handle(event)

    def _on_direction(self, key: Key, heading: Heading) -> bool:
        if not key.repeat:
            if self.focused:  # Enter and Space must not press a button left behind
                self.focus(None)
            self.picture.by_keyboard = True
            run = key.shift != self.context.settings.always_run
            self._driver.press(key.name, heading, self.context.now, run=run)
        return True

    def _press_arrow(self, heading: Heading) -> None:
        self.picture.by_keyboard = False
        self._driver.press(heading, heading, self.context.now)

    def on_event(self, event: Event) -> bool:
        match event:
            case KeyUp(name):
                self._driver.release(name)
            case Wheel(position, notches):
                self._zoom(_ZOOM_PER_NOTCH ** max(min(notches, 10), -10), position)
            case FocusLost() if self.round.running:
                self._pause()
            case FocusLost():
                self._driver.release_all()
            case Pointer() if event.phase is not Phase.DOWN or self.stage.collidepoint(
                event.position
            ):
                self._on_stage(event)
        return False

    def _on_stage(self, pointer: Pointer) -> None:
        picture, camera, now = self.picture, self.picture.camera, self.context.now
        was_drawing = self._gestures.drawing
        dot = camera.to_screen(self.round.maze.grid.centres[self.round.run.cell])
        for intent in self._gestures.read(
            pointer, now, dot, picture.view.dot_radius, self.look.density
        ):
            match intent:
                case gestures.Began():
                    self._before_gesture = self.round.checkpoint()
                    picture.by_keyboard = False
                case gestures.TakeBack(keep_clock):
                    self.round.take_back(self._before_gesture, keep_clock=keep_clock)
                    picture.follow_run()
                case gestures.Swipe(direction):
                    self._driver.swipe(direction, now)
                case gestures.Pencil(start, end):
                    self._driver.pencil(camera.to_maze(start), camera.to_maze(end), now)
                case gestures.MoveView(start, end, zoom):
                    camera.drag(start, end, zoom)
        if self._gestures.drawing != was_drawing:
            camera.carry_on() if was_drawing else camera.hold_still()

    def _moved(self, cells: int) -> None:
        context, depth = self.context, len(self.round.run.trail)
        self.picture.follow_run(self._gestures.drawing)
        context.sound("run" if cells > 2 else "step" if depth > self._depth else "back")
        self._depth = depth
        context.settings.has_moved = True
        context.notices.dismiss_passing()

    def _bumped(self, direction: Point) -> None:
        self.picture.follow_run()
        self.picture.bump(direction)
        self.context.sound("bump")

    # Time

    def on_interrupted(self) -> None:
        self._driver.release_all()
        self._gestures = gestures.Gestures()
        self.picture.camera.carry_on()
        self.context.keeper.put_down(self.context.now)

    def on_uncovered(self) -> None:
        self.round.resume(self.context.now)

    def update(self, milliseconds: float) -> bool:
        context, camera = self.context, self.picture.camera
        self._driver.update(context.now)
        changed = self.picture.update(milliseconds)
        if context.settings.whole_maze != camera.whole:
            context.settings.whole_maze, self.stale = camera.whole, True

        # The wait lets the dot arrive, and lets a second finger take the last move back.
        finished_at = self.round.finished_at
        arrived = finished_at is not None and context.now - finished_at >= _LINGER_AT_EXIT_MS
        if arrived and self._best_run.done():
            self.go(self._win())

        shown, self.status.timer = self.status.timer, self._timer()
        return changed or shown != self.status.timer

    def _win(self, celebrate: bool = True) -> Win:
        best = self._best_run.result()
        return Win(self.round, best.milliseconds if best else None, celebrate)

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
