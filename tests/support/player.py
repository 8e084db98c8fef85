"""Drives the real loop with scripted events and a clock that the test turns."""

import math
import time

import pygame

from game.app import App
from game.desktop.input.keyboard import LETTERS
from game.desktop.storage import Storage
from game.records.settings import SavedSettings
from game.rounds.round import Round
from game.scenes.requests import Menu, Play
from mazecore import build
from mazecore.play import steering

FRAME = 16
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}


class Player:
    def __init__(self, home, code=None, size=(1280, 720), **settings):
        self.now = 1000.0
        self.store = Storage(home)
        keeper = SavedSettings(self.store)
        vars(keeper.settings).update(
            {"sound": False, "has_moved": True, "links_offered": True} | settings
        )
        first = Play(Round(build(code))) if code else Menu()
        self.app = App(self.store, keeper, first, lambda: self.now)
        self.context = self.app.context
        self.results, self.settings = self.context.results, self.context.settings
        self.closed = False
        pygame.event.clear()
        if size:
            self.resize(size)
        self.settle()

    def close(self):
        if not self.closed:
            self.closed = True
            self.app.close()
            self.store.close()

    # What there is to see

    @property
    def scene(self):
        return self.app.scene

    @property
    def scene_name(self):
        return type(self.scene).__name__.removesuffix("Scene")

    @property
    def round(self):
        return self.scene.round

    @property
    def run(self):
        return self.round.run

    @property
    def camera(self):
        return self.scene.picture.camera

    @property
    def surface(self):
        return self.context.window.surface

    @property
    def notice(self):
        return self.context.notices.current.text if self.context.notices.current else ""

    @property
    def elapsed(self):
        return self.round.elapsed(self.now)

    def widget(self, label):
        self.scene.top.refresh()
        names = ("label", "prompt", "id")
        for widget in self.scene.top.widgets:
            if label in (getattr(widget, name, None) for name in names):
                return widget
        raise AssertionError(f"no {label!r} on screen")

    def texts(self):
        return " | ".join(getattr(widget, "text", "") for widget in self.scene.top.widgets)

    def pixel_of(self, cell):
        return self.camera.to_screen(self.round.maze.grid.centres[cell])

    # Time

    def tick(self, milliseconds=FRAME):
        self.now += milliseconds
        return self.app.tick()

    def wait(self, milliseconds, frame=FRAME):
        frames = math.ceil(milliseconds / frame)
        for _ in range(frames):
            self.tick(milliseconds / frames)

    def settle(self):
        """Lets background work and painting finish, without turning the clock."""
        deadline = time.monotonic() + 60
        self.tick(0)
        while self.context.jobs.busy or self._painting():
            assert time.monotonic() < deadline
            time.sleep(0.001)
            self.tick(0)
        self.tick(0)

    def _painting(self):
        view = getattr(getattr(self.scene, "picture", self.scene), "view", None)
        boards = [exhibit.board for exhibit in getattr(self.scene, "exhibits", [])]
        unfinished = (view and view.tiles.unfinished) or any(board.outdated for board in boards)
        return unfinished and not self.scene.sheets

    # Events

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))

    def send(self, kind, **attributes):
        self.post(kind, **attributes)
        self.tick(0)

    def resize(self, size):
        self.context.window.native.size = size
        self.tick(0)

    def post_key(self, kind, combination):
        *modifiers, name = combination.split("+") if combination != "+" else "+"
        name = "return" if name == "enter" else name
        self.post(
            kind,
            key=pygame.key.key_code(name),
            scancode=getattr(pygame, f"KSCAN_{name.upper()}", 0),
            mod=sum(MODIFIERS[modifier] for modifier in modifiers),
            unicode=name if len(name) == 1 else "",
        )

    def hold(self, combination):
        self.post_key(pygame.KEYDOWN, combination)
        self.tick(0)

    def release(self, combination):
        self.post_key(pygame.KEYUP, combination)
        self.tick(0)

    def press(self, *combinations):
        for combination in combinations:
            self.post_key(pygame.KEYDOWN, combination)
            self.release(combination)

    def type(self, text):
        """As SDL does: a text event follows the key only while text input is on."""
        for char in text:
            self.post(pygame.KEYDOWN, key=ord(char.lower()), scancode=0, mod=0, unicode=char)
            if self.scene.top.typing:
                self.post(pygame.TEXTINPUT, text=char)
            self.send(pygame.KEYUP, key=ord(char.lower()), scancode=0, mod=0, unicode=char)

    def mouse(self, kind, position):
        self.send(kind, pos=position, button=1, touch=False)

    def click(self, target):
        position = self.widget(target).rect.center if isinstance(target, str) else target
        self.mouse(pygame.MOUSEBUTTONDOWN, position)
        self.mouse(pygame.MOUSEBUTTONUP, position)

    def finger(self, kind, position, finger=0):
        width, height = self.surface.size
        self.send(kind, touch_id=1, finger_id=finger, x=position[0] / width, y=position[1] / height)

    def tap(self, target):
        position = self.widget(target).rect.center if isinstance(target, str) else target
        self.finger(pygame.FINGERDOWN, position)
        self.finger(pygame.FINGERUP, position)

    def swipe(self, direction, length=60):
        """Well away from the dot."""
        stage, dot = self.scene.stage.inflate(-160, -160), self.pixel_of(self.run.cell)
        start = max((stage.topleft, stage.bottomright), key=lambda corner: math.dist(corner, dot))
        scale = length / math.hypot(*direction)
        end = (start[0] + direction[0] * scale, start[1] + direction[1] * scale)
        self.finger(pygame.FINGERDOWN, start)
        self.finger(pygame.FINGERMOTION, end)
        self.finger(pygame.FINGERUP, end)

    def pad(self, *names):
        for name in names:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
            self.post(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=0)
            self.send(pygame.CONTROLLERBUTTONUP, button=button, instance_id=0)

    # Playing

    def heading_to(self, cell):
        return steering.headings_from(self.run.rules, self.run.state)[cell]

    def key_to(self, cell):
        return LETTERS[self.heading_to(cell)]

    def walk(self, steps=None, pace=0):
        """Along the solution, to the exit unless told how far."""
        for cell in self.round.maze.route_from(self.run.cell)[1:][:steps]:
            if pace and self.round.started:
                self.tick(pace)
            self.press(self.key_to(cell))

    def win(self, pace=0):
        self.walk(pace=pace)
        self.settle()
        self.wait(800, frame=100)
        assert self.scene_name == "Win"
