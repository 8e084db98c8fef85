"""Playing a maze: ties the round to its controls, its picture and its clock."""

from collections.abc import Iterator
from functools import partial

from game.host import Host
from game.language.translation import clock_time
from game.records.results import Best, Results
from game.rounds.ghost import Ghost
from game.rounds.keeper import Keeper
from game.scenes.base import Scene
from game.scenes.dialogs.help import Tips
from game.scenes.play import chrome, tips
from game.scenes.play.commands import Commands
from game.scenes.play.driver import Driver
from game.scenes.play.picture import Picture
from game.scenes.play.pointing import Pointing
from game.scenes.play.status import Status
from game.scenes.requests import Play, Win
from game.ui.actions import Action
from game.ui.button import HoldButton
from game.ui.events import Covered, Event, FocusLost, Key, KeyUp, Phase, Pointer, Uncovered, Wheel
from game.ui.rect import Rect
from game.ui.screen import Screen
from game.ui.widget import Widget
from game.view.camera import Zooms
from mazecore import Code
from mazecore.geometry import Heading, Point

_ZOOM_PER_NOTCH, _MOST_NOTCHES = 1.18, 10
_WAIT_FOR_THE_DOT_MS = 300


class PlayScene(Scene):
    arrows_move_focus = False
    holds_a_round = True

    def __init__(
        self, screen: Screen, host: Host, request: Play, keeper: Keeper, zooms: Zooms
    ) -> None:
        super().__init__(screen, host)
        self.round = request.round
        self.picture = Picture(screen, host, self.round)
        self._keeper, self._zooms = keeper, zooms
        if not self.picture.camera.whole:
            self.picture.camera.chosen_points = zooms.get(self.round.maze.grid.extent)
        self.status: Status
        self._driver = Driver(self.round, self._moved, self._bumped)
        self._pointing = Pointing(self.round, self.picture, self._driver)
        self._commands = Commands(self, keeper, self.round, self.picture)
        self._best: int | None = None
        self._best_is_known = False
        keeper.begin(self.round, screen.now, undoable=request.undoable)
        screen.waiting.add(Results(host.records).best(self.code), self._race)
        if not host.settings.has_moved:
            screen.tell(tips.first_hint(screen.touched))

    @property
    def code(self) -> Code:
        return self.round.maze.code

    def tips(self) -> Tips:
        return tips.playing_tips(self.round.maze.grid, self.host.settings.always_run)

    def revealed(self) -> list[Code]:
        return [self.code] * (self.picture.guide.showing or self._commands.answer_saved)

    def _race(self, best: Best | None) -> None:
        self._best_is_known = True
        if best:
            self.picture.race(Ghost(self.round.maze, best.log))
            self._best = best.milliseconds

    def lay_out(self) -> Iterator[Widget]:
        settings = self.host.settings
        arrows = {"always": True, "never": False}.get(settings.arrow_buttons, self.screen.touched)
        places = chrome.arrange(self.look, self.round.maze.grid.compass if arrows else ())
        self.viewport = places.viewport
        self.picture.frame(self.viewport)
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
        landed = isinstance(event, Pointer) and event.phase is Phase.DOWN
        if isinstance(event, Key) and self.round.run.won:
            return True  # the win scene is a moment away, and a slip must not skip it
        if isinstance(event, Key) and event.heading:
            self._on_direction(event, event.heading)
            return True
        return (not (landed and self.round.run.won) and super().handle(event)) or self._on_maze(
            event
        )

    def _on_direction(self, key: Key, heading: Heading) -> None:
        if key.repeat:  # the driver keeps its own beat
            return
        if self.focused:  # Enter and Space must not press a button left behind
            self.focus(None)
        self.picture.by_keyboard = True
        run = key.shift != self.host.settings.always_run
        self._driver.press((key.device, key.name), heading, self.screen.now, run=run)

    def _press_arrow(self, heading: Heading) -> None:
        self.picture.by_keyboard = False
        self._driver.press(heading, heading, self.screen.now)

    def _on_maze(self, event: Event) -> bool:
        match event:
            case KeyUp(name, device):
                self._driver.release((device, name))
            case Wheel(position, notches):
                notches = max(min(notches, _MOST_NOTCHES), -_MOST_NOTCHES)
                self.picture.camera.zoom(_ZOOM_PER_NOTCH**notches, position)
            case FocusLost() if self.round.running and not self.dialogs:
                self._commands.pause()
            case FocusLost() | Covered():
                self._driver.release_all()
                self._pointing.forget_contacts()
                self._keeper.put_down(self.screen.now)
            case Uncovered():
                self.round.resume(self.screen.now)
            case Pointer(phase, _, position) if phase is not Phase.DOWN or self.viewport.holds(
                position
            ):
                self._pointing.handle(event, self.screen.now, self.look.density)
        return False

    def _moved(self, gained: int) -> None:
        screen, host = self.screen, self.host
        self.picture.follow_run(self._pointing.gestures.drawing)
        host.sound("run" if abs(gained) > 2 else "step" if gained > 0 else "back")
        host.settings.has_moved = True
        screen.notices.make_way(screen.now)

    def _bumped(self, direction: Point) -> None:
        self.picture.bump(direction)
        self.host.sound("bump")

    def update(self, milliseconds: float) -> bool:
        screen, host, camera = self.screen, self.host, self.picture.camera
        finished_at = self.round.finished_at
        self._driver.update(screen.now)
        changed = self.picture.update(milliseconds)
        self._zooms[camera.grid.extent] = camera.chosen_points
        if host.settings.whole_maze != camera.whole:
            host.settings.whole_maze, self.stale = camera.whole, True

        if finished_at is not None and not self._pointing.gestures.may_take_back(screen.now):
            self._keeper.put_down(screen.now)
            arrived = screen.now - finished_at >= _WAIT_FOR_THE_DOT_MS
            if arrived and not self.picture.glider.moving and self._best_is_known:
                self.go(Win(self.round, self._best))

        shown, self.status.timer = self.status.timer, self._timer()
        return changed or shown != self.status.timer

    def _timer(self) -> str:
        """Tenths would keep a game that is left alone redrawing ten times a second."""
        if not self.host.settings.show_timer:
            return ""
        return clock_time(self.round.elapsed(self.screen.now), int(self.picture.awake))

    def opaque_areas(self) -> list[Rect]:
        return [self.viewport]

    def draw_beneath(self) -> None:
        # Any dialog stops the clock, so any dialog must hide the maze.
        if self.dialogs:
            self.look.painter.fill(self.viewport, self.look.theme.ground)
        else:
            self.picture.draw()
