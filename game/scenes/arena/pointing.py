"""Carries out what fingers and the mouse ask for on the maze."""

from game.rounds.round import Round
from game.scenes.arena.driver import Driver
from game.scenes.arena.picture import Picture
from game.ui import gestures
from game.ui.events import Pointer


class Pointing:
    def __init__(self, round_: Round, picture: Picture, driver: Driver) -> None:
        self._round, self._picture, self._driver = round_, picture, driver
        self.gestures = gestures.Gestures()
        self._before_gesture = len(round_.run.log)

    def forget_contacts(self) -> None:
        self.gestures = gestures.Gestures()
        self._picture.camera.carry_on()

    def handle(self, pointer: Pointer, now: float, density: float) -> None:
        round_, picture, camera = self._round, self._picture, self._picture.camera
        was_drawing = self.gestures.drawing
        dot = camera.to_screen(round_.maze.grid.centres[round_.run.cell])
        for intent in self.gestures.read(pointer, now, dot, picture.view.dot_radius, density):
            match intent:
                case gestures.Began():
                    self._before_gesture = len(round_.run.log)
                    picture.by_keyboard = False
                case gestures.TakeBack(keep_clock) if len(round_.run.log) > self._before_gesture:
                    round_.take_back(self._before_gesture, keep_clock=keep_clock)
                    picture.follow_run()
                case gestures.Swipe(direction):
                    self._driver.swipe(direction, now)
                case gestures.Pencil(start, end):
                    self._driver.pencil(camera.to_maze(start), camera.to_maze(end), now)
                case gestures.MoveView(start, end, zoom):
                    camera.drag(start, end, zoom)

        if self.gestures.drawing and not was_drawing:
            camera.hold_still()
        elif was_drawing and not self.gestures.drawing:
            camera.carry_on()
