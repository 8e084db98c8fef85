"""Watch the algorithms build and search."""

from collections.abc import Iterator
from functools import partial

from game.host import Host
from game.language.translation import later, tr
from game.scenes import everywhere, starting
from game.scenes.base import Scene
from game.scenes.dialogs.help import Tips
from game.scenes.learn import syllabus
from game.scenes.learn.classroom import SPEEDS, Classroom
from game.scenes.learn.exhibit import Exhibit, stands_for
from game.scenes.learn.lesson import Lesson
from game.scenes.requests import Learn, Menu
from game.scenes.spacing import CONTROL, GAP, area_of
from game.ui import actions
from game.ui.actions import Action
from game.ui.button import Button, Form
from game.ui.layout import REST, Length, Share, centred, columns, placed, rows, stacked
from game.ui.rect import Rect
from game.ui.screen import Screen
from game.ui.stepper import Choice
from game.ui.widget import Text, Widget
from mazecore import Code

_BUILD_TAB = Action(later("Building"), "build", ("b",))
_SEARCH_TAB = Action(later("Searching"), "search", ("s",))
_RUN = Action(later("Run"), "resume", actions.PAUSE.keys, same_as=actions.PAUSE.id)
_STEP = Action(later("One step"), "step", (".", "pad_x"))
_RESTART = actions.RESTART._replace(keys=("r", "pad_y"))
_SLOWER = Action(later("Slower"), keys=("-",))
_FASTER = Action(later("Faster"), keys=("+",))
_WIDEST_ROW, _SIDE_PANEL = 860, 168


class LearnScene(Scene):
    def __init__(self, screen: Screen, host: Host, request: Learn) -> None:
        super().__init__(screen, host)
        self.classroom = Classroom(screen, host, request, self._repaint)
        self._back = request.back
        self._exhibits: dict[Lesson, Exhibit] = {}
        self._exhibits_made_for: object = None
        if request.grid and "S" not in request.grid.symbols.upper():
            screen.tell(tr("The grid has no S. Tap the cell to start from."))

    @property
    def code(self) -> Code | None:
        return self.classroom.shown

    @property
    def lessons(self) -> list[Lesson]:
        return self.classroom.lessons

    @property
    def exhibits(self) -> list[Exhibit]:
        return list(self._exhibits.values())

    def revealed(self) -> list[Code]:
        return [lesson.code for lesson in self.lessons if lesson.code and lesson.route]

    def lay_out(self) -> Iterator[Widget]:
        look, room = self.look, self.classroom
        yield from self._beside() if look.compact and look.wide else self._above_and_below()
        if remark := syllabus.remark(room.topic, room.code):
            height = look.height_of(remark, 13, self.viewport.w)
            line, self.viewport = rows(self.viewport, [height, REST], look.px(2))
            yield Text(remark, 13).at(line)
        yield from self._placed_exhibits()
        self.hidden_buttons += [
            *(self._topic_buttons() if look.compact else []),
            Button(_SLOWER, partial(room.change_speed, -1)),
            Button(_FASTER, partial(room.change_speed, 1)),
        ]

    def _above_and_below(self) -> Iterator[Widget]:
        look, px, gap = self.look, self.look.px, self.look.px(GAP)
        side = px(CONTROL)
        *upper, self.viewport, lower = rows(area_of(look), [side, side, REST, px(52)], gap)
        header, topics, transport = (centred(r, px(_WIDEST_ROW), r.h) for r in (*upper, lower))
        menu, *others = self._ways_out()
        yield from placed(
            header, gap, [menu, *self._tabs(), *others], [side, REST, REST, side, side]
        )
        form, speed = Form.ABOVE if look.wide else Form.ICON_ONLY, self._speed()
        if look.compact:
            yield from placed(topics, gap, [self._topic_choice(), speed])
            controls = [*self._transport(form), *self._maze_buttons(form)]
        else:
            yield from placed(topics, gap, self._topic_buttons())
            controls = [*self._transport(form), speed, *self._maze_buttons(form)]
        widths: list[Length] = [Share(3) if each is speed else REST for each in controls]
        yield from placed(transport, gap, controls, widths)

    def _beside(self) -> list[Widget]:
        gap = self.look.px(GAP)
        side, self.viewport = columns(area_of(self.look), [self.look.px(_SIDE_PANEL), REST], gap)
        lines = [
            self._ways_out(),
            self._tabs(),
            [self._topic_choice()],
            self._transport(Form.ICON_ONLY),
            [self._speed()],
            self._maze_buttons(Form.ABOVE),
        ]
        return stacked(centred(side, side.w, self.look.px(380)), gap, lines)

    def _ways_out(self) -> list[Widget]:
        action = actions.BACK if self._back else actions.MENU
        out = partial(self.go, self._back or Menu(self.classroom.code))
        return [
            Button(action, out, Form.ICON_ONLY),
            everywhere.fullscreen_button(self),
            everywhere.help_button(self),
        ]

    def _tabs(self) -> list[Widget]:
        room, form = self.classroom, Form.ABOVE if self.look.compact else Form.BESIDE
        building = room.topic in syllabus.BUILDING
        return [
            Button(_BUILD_TAB, partial(room.choose, room.code.algorithm), form, selected=building),
            Button(_SEARCH_TAB, partial(room.choose, "loops"), form, selected=not building),
        ]

    def _topics(self) -> dict[str, str]:
        room = self.classroom
        topics = syllabus.BUILDING if room.topic in syllabus.BUILDING else syllabus.SEARCHING
        missing = {syllabus.YOUR_FILE} - room.grids.keys()
        return {topic: label for topic, label in topics.items() if topic not in missing}

    def _topic_buttons(self) -> list[Button]:
        room = self.classroom
        return [
            Button(
                Action(label, keys=(str(number),)),
                partial(room.choose, topic),
                selected=topic == room.topic,
            )
            for number, (topic, label) in enumerate(self._topics().items(), 1)
        ]

    def _topic_choice(self) -> Widget:
        topics = {topic: tr(label) for topic, label in self._topics().items()}
        return Choice(later("Lesson"), topics, self.classroom.topic, self.classroom.choose)

    def _speed(self) -> Widget:
        room, speeds = self.classroom, {n: tr("{count} a second", count=n) for n in SPEEDS}
        return Choice(later("Speed"), speeds, room.speed, partial(setattr, room, "speed"))

    def _transport(self, form: Form) -> list[Widget]:
        room = self.classroom
        return [
            Button(_RESTART, room.restart, form),
            Button(actions.PAUSE if room.running else _RUN, room.toggle, form),
            Button(_STEP, room.single_step, form),
        ]

    def _maze_buttons(self, form: Form) -> list[Widget]:
        if not self.code:
            return []
        play = actions.PLAY._replace(keys=("enter",))
        return [
            Button(actions.NEW_MAZE, partial(self.classroom.restart, new_maze=True), form),
            Button(play, partial(self._play, self.code), form, primary=True),
        ]

    def _placed_exhibits(self) -> list[Exhibit]:
        """Kept between rebuilds, because a board is slow to paint anew."""
        look, lessons = self.look, self.lessons
        if lessons and self._exhibits_made_for != (made_for := (lessons, self.viewport, look)):
            self._exhibits_made_for = made_for
            self._exhibits = {
                lesson: Exhibit(lesson, stand, look, partial(self._tapped, lesson))
                for lesson, stand in zip(
                    lessons, stands_for(lessons, self.viewport, look), strict=True
                )
            }
        return self.exhibits

    def _repaint(self, lesson: Lesson, cell: int) -> None:
        if exhibit := self._exhibits.get(lesson):
            exhibit.board.touch(cell)

    def _tapped(self, lesson: Lesson, cell: int) -> None:
        """Plays a maze, or moves the start of a typed grid."""
        if lesson.code:
            self._play(lesson.code)
        elif self.classroom.ready:
            self.classroom.start_from(cell)

    def _play(self, code: Code) -> None:
        if self._back and self._back.round.maze.code == code:
            self.go(self._back)
        else:
            starting.play(self, code)

    def tips(self) -> Tips:
        usual = super().tips()
        taps = [
            (tr("Tap a maze"), tr("Play it")),
            (tr("Tap a typed grid"), tr("Start from that cell")),
        ]
        return usual._replace(pointer=[*taps, *usual.pointer])

    def update(self, milliseconds: float) -> bool:
        stepped = self.classroom.run(milliseconds)
        self.stale |= stepped and not self.classroom.running
        return stepped

    def opaque_areas(self) -> list[Rect]:
        return [exhibit.board.rect for exhibit in self.exhibits]
