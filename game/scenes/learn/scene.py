"""Watch the algorithms build and search."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game import ASSETS
from game.host import Host
from game.language import names
from game.language.translation import later, tr
from game.rounds import fresh
from game.scenes import everywhere, starting
from game.scenes.base import Scene
from game.scenes.dialogs.help import Tips, usual_tips
from game.scenes.learn.building import building
from game.scenes.learn.exhibit import Exhibit, cell_size, split
from game.scenes.learn.lesson import Lesson
from game.scenes.learn.searching import both_searches
from game.scenes.requests import Learn, Menu
from game.scenes.spacing import CONTROL, GAP, area_of
from game.ui import actions
from game.ui.actions import Action
from game.ui.button import Button, Form
from game.ui.layout import REST, Share, centred, placed, rows, table
from game.ui.rect import Rect
from game.ui.screen import Screen
from game.ui.stepper import Choice
from game.ui.widget import Widget
from mazecore import Code, build
from mazecore.formats.typed import TextGrid, read_grid
from mazecore.work import finish

_SPEEDS = (1, 3, 10, 30, 100, 300, 1000)
_SECONDS_A_LESSON = 8

_ALL = "all"
_BUILDING = {**names.ALGORITHMS, _ALL: later("All three")}
_SEARCHING = {
    "maze": later("This maze"),
    "textbook": later("Textbook grid"),
    "loops": later("Grid with loops"),
}
_FILE = {"file": later("Your file")}

_BUILD_TAB = Action(later("Building"), "build", ("b",))
_SEARCH_TAB = Action(later("Searching"), "search", ("s",))
_RUN = Action(later("Run"), "resume", actions.PAUSE.keys, same_as=actions.PAUSE.id)
_STEP = Action(later("One step"), "step", (".", "pad_x"))
_RESTART = actions.RESTART._replace(keys=("r", "pad_y"))
_SLOWER = Action(later("Slower"), keys=("-",))
_FASTER = Action(later("Faster"), keys=("+",))


class LearnScene(Scene):
    def __init__(self, screen: Screen, host: Host, request: Learn) -> None:
        super().__init__(screen, host)
        self._code = request.code
        self._grids = {"file": request.grid} if request.grid else {}
        self.lessons: list[Lesson] = []
        self.exhibits: list[Exhibit] = []
        self.topic = ""
        self.speed = _SPEEDS[0]
        self.running = False
        self._steps_owed = 0.0
        self._choose("file" if request.grid else self._code.algorithm)
        if request.grid and "S" not in request.grid.symbols.upper():
            screen.tell(tr("The grid has no S. Tap the cell to start from."))

    @property
    def code(self) -> Code | None:
        return self.lessons[0].code

    def revealed(self) -> list[Code]:
        return [lesson.code for lesson in self.lessons if lesson.code and lesson.route]

    def _choose(self, topic: str) -> None:
        self.topic = topic
        self._restart()
        cells = len(self.lessons[0].grid.neighbours)
        self.speed = min(_SPEEDS, key=lambda speed: abs(cells / speed / _SECONDS_A_LESSON - 1))

    def _restart(self) -> None:
        self.lessons, self.exhibits = self._fresh_lessons(), []
        self.running, self._steps_owed = not self.host.settings.reduced_motion, 0

    def _fresh_lessons(self) -> list[Lesson]:
        if self.topic in _BUILDING:
            algorithms = names.ALGORITHMS if self.topic == _ALL else [self.topic]
            return [building(replace(self._code, algorithm=letter)) for letter in algorithms]
        if self.topic == "maze":
            return both_searches(build(self._code), self._code)
        return both_searches(self._typed_grid())

    def _typed_grid(self) -> TextGrid:
        if self.topic not in self._grids:
            typed = (ASSETS / "grids" / f"{self.topic}.txt").read_text(encoding="utf-8")
            self._grids[self.topic] = read_grid(typed)
        return self._grids[self.topic]

    def lay_out(self) -> Iterator[Widget]:
        look, px, gap = self.look, self.look.px, self.look.px(GAP)
        area = area_of(self.look)
        header, topics, self.viewport, transport = rows(
            area, [px(CONTROL), px(CONTROL), REST, px(52)], gap
        )
        header, topics, transport = (
            centred(row, px(860), row.h) for row in (header, topics, transport)
        )
        is_building = self.topic in _BUILDING

        tabs = [
            Button(actions.MENU, partial(self.go, Menu(self._code)), Form.ICON_ONLY),
            Button(_BUILD_TAB, partial(self._choose, self._code.algorithm), selected=is_building),
            Button(_SEARCH_TAB, partial(self._choose, "loops"), selected=not is_building),
            everywhere.fullscreen_button(self),
            everywhere.help_button(self),
        ]
        yield from placed(header, gap, tabs, [px(CONTROL), REST, REST, px(CONTROL), px(CONTROL)])
        offered = (
            _BUILDING if is_building else _SEARCHING | (_FILE if "file" in self._grids else {})
        )
        choices = [
            Button(
                Action(label, keys=(str(number),)),
                partial(self._choose, topic),
                selected=topic == self.topic,
            )
            for number, (topic, label) in enumerate(offered.items(), 1)
        ]
        yield from placed(topics, gap, choices)
        yield from self._placed_exhibits()

        speeds = {speed: tr("{count} a second", count=speed) for speed in _SPEEDS}
        speed = Choice(later("Speed"), speeds, self.speed, partial(setattr, self, "speed"))
        form = Form.ABOVE if look.wide else Form.ICON_ONLY
        controls: list[Widget] = [
            Button(_RESTART, self._restart, form),
            Button(actions.PAUSE if self.running else _RUN, self._toggle, form),
            Button(_STEP, self._single_step, form),
            speed,
        ]
        if self.code:
            controls.append(Button(actions.NEW_MAZE, self._roll, form))
            play = actions.PLAY._replace(keys=("enter",))
            controls.append(
                Button(play, partial(starting.play, self, self.code), form, primary=True)
            )
        yield from placed(
            transport, gap, controls, [Share(3) if each is speed else REST for each in controls]
        )
        self.hidden_buttons += [
            Button(_SLOWER, partial(self._change_speed, -1)),
            Button(_FASTER, partial(self._change_speed, 1)),
        ]

    def _placed_exhibits(self) -> list[Exhibit]:
        """Side by side or one above the other, whichever shows the cells larger."""
        look, count, first = self.look, len(self.lessons), self.lessons[0]
        options = [
            table(self.viewport, count, 1, look.px(GAP)),
            table(self.viewport, 1, count, look.px(GAP)),
        ]
        usable = [places for places in options if places[0].w >= look.px(240)]
        places = max(usable, key=lambda option: cell_size(split(option[0], look, first)[0], first))
        if [(each.rect, each.look) for each in self.exhibits] != [
            (place, look) for place in places
        ]:
            self.exhibits = [
                Exhibit(lesson, place, look, partial(self._tapped, lesson))
                for lesson, place in zip(self.lessons, places, strict=True)
            ]
        return self.exhibits

    def _tapped(self, lesson: Lesson, cell: int) -> None:
        """Plays a maze, or moves the start of a typed grid."""
        if lesson.code:
            starting.play(self, lesson.code)
        elif not (grid := self._typed_grid()).is_solid(cell):
            self._grids[self.topic] = replace(grid, entrance=cell)
            self._restart()

    def tips(self) -> Tips:
        usual = usual_tips()
        taps = [
            (tr("Tap a maze"), tr("Play it")),
            (tr("Tap a typed grid"), tr("Start from that cell")),
        ]
        return usual._replace(pointer=[*taps, *usual.pointer])

    def _roll(self) -> None:
        self._code = finish(fresh.another(self._code))
        self._restart()

    def _toggle(self) -> None:
        if all(lesson.done for lesson in self.lessons):
            self._restart()
            self.running = True
        else:
            self.running = not self.running

    def _single_step(self) -> None:
        self.running = False
        self._advance(1)

    def _change_speed(self, by: int) -> None:
        self.speed = _SPEEDS[min(max(_SPEEDS.index(self.speed) + by, 0), len(_SPEEDS) - 1)]

    def _advance(self, steps: int) -> None:
        self.refresh()
        for exhibit in self.exhibits:
            if not exhibit.lesson.done:
                for cell in exhibit.lesson.advance(steps):
                    exhibit.board.touch(cell)

    def update(self, milliseconds: float) -> bool:
        steps = 0
        if self.running:
            # A slow frame slows the lesson, instead of making the next frame slower still.
            self._steps_owed += self.speed * min(milliseconds, 50) / 1000
            steps, self._steps_owed = int(self._steps_owed), self._steps_owed % 1
        if steps:
            self._advance(steps)
            if all(lesson.done for lesson in self.lessons):
                self.running, self.stale = False, True
        return bool(steps)

    def opaque_areas(self) -> list[Rect]:
        return [exhibit.board.rect for exhibit in self.exhibits]
