"""The menu: choose a maze and see it, or load a friend's."""

from collections.abc import Iterator
from functools import partial

from game.host import Host
from game.language import names
from game.language.translation import clock_time, explain, later, tr
from game.records.attempt import Attempt
from game.records.results import Results
from game.scenes import everywhere, sharing, starting
from game.scenes.base import Scene
from game.scenes.dialogs.choices import ChoicesDialog
from game.scenes.menu.picker import Picker
from game.scenes.requests import Learn, Menu, Print, Recent
from game.scenes.spacing import CONTROL, GAP, area_of, beside_a_preview
from game.ui import actions
from game.ui.actions import Action
from game.ui.button import Button, Form
from game.ui.events import Event, Key, Phase, Pointer, Typed
from game.ui.field import Field
from game.ui.layout import REST, Share, placed, rows, stacked_height
from game.ui.screen import Screen
from game.ui.stepper import NumberStepper
from game.ui.widget import Text, Widget
from game.view.maze_view import MazeView
from mazecore import Code, CodeError, build
from mazecore.codes.reader import LONGEST_TEXT

_PRESETS = ((15, later("Children")), (30, later("Adults")), (60, later("Giant")))
_LONGEST_ENTRY = 1200


class MenuScene(Scene):
    def __init__(self, screen: Screen, host: Host, request: Menu) -> None:
        super().__init__(screen, host)
        self.picker = picker = Picker(host.settings, request.code)
        self.view = MazeView(build(picker.code))
        self.unfinished: Attempt | None = None
        self.fault = ""
        self.field = Field(
            later("Maze code"),
            longest=_LONGEST_ENTRY,
            on_change=partial(setattr, self, "fault", ""),
            on_enter=lambda: self._load(self.field.text),
            on_keypad=partial(everywhere.open_keypad, self),
        )
        self._steppers = (
            NumberStepper(
                later("Width"),
                lambda: picker.code.width,
                lambda n: picker.set_size(n, picker.code.height),
            ),
            NumberStepper(
                later("Height"),
                lambda: picker.code.height,
                lambda n: picker.set_size(picker.code.width, n),
            ),
        )
        self._size = NumberStepper(
            later("Size"), lambda: picker.code.width, lambda n: picker.set_size(n, n)
        )
        self._pressed_preview: object = None
        screen.waiting.add(Results(host.records).unfinished(), partial(setattr, self, "unfinished"))
        if request.typed:
            self._paste(request.typed)

    @property
    def code(self) -> Code:
        return self.picker.code

    def lay_out(self) -> Iterator[Widget]:
        look, px = self.look, self.look.px
        if self.view.maze.code != self.code:
            self.view = MazeView(build(self.code))
        roomy = area_of(self.look).h >= px(680)
        gap, row = px(10 if roomy else GAP), px(56 if roomy else 50)
        heights = [px(68 if roomy else 56), row, row, row + px(16), row]
        heights += [*[px(36)] * bool(self.fault), row]
        height = stacked_height(heights, gap)
        header, preview, panel = beside_a_preview(look, height, gap)
        self.viewport, caption = rows(preview, [REST, px(22)], 0)
        self.view.camera.frame(self.viewport)

        play, presets, sizes, algorithms, entry, *fault, others = rows(panel, heights, gap)
        yield from placed(play, gap, *self._play_buttons())
        yield from placed(presets, gap, self._preset_buttons())
        yield from placed(
            sizes, gap, self._steppers if self.code.family().two_sided else [self._size]
        )
        label, algorithms = rows(algorithms.grown(0, gap).moved(0, -gap // 2), [REST, row], 0)
        yield Text(tr("Algorithm"), 13, look.theme.quiet, align=0).at(label)
        yield from placed(algorithms, gap, self._algorithm_buttons())
        paste = Button(actions.PASTE, lambda: self._paste(self.host.pasted()), Form.ICON_ONLY)
        load = Button(actions.LOAD_CODE, self.field.on_enter)
        yield from placed(entry, gap, [self.field, paste, load], [REST, row, px(116)])
        yield from (Text(self.fault, 14, look.theme.warning, align=0).at(place) for place in fault)
        yield from placed(others, gap, self._scene_buttons())
        name = Text("Labyrint", 34, look.theme.wall, bold=True, align=0)
        yield from placed(
            header, gap, [name, *everywhere.common_buttons(self)], [REST, *[px(CONTROL)] * 3]
        )
        yield Text(f"{self.code} · {names.figures_of(self.view.maze)}", 14, look.theme.quiet).at(
            caption
        )
        self.hidden_buttons += sharing.copy_buttons(self, self.code)

    def _play_buttons(self) -> tuple[list[Button], list[Share]]:
        buttons = [
            Button(actions.PLAY, partial(starting.play, self, self.code), primary=True),
            Button(actions.NEW_MAZE, self.picker.roll),
        ]
        if not (attempt := self.unfinished):
            return buttons, [Share(3), Share(2)]
        detail = names.size_of(attempt.code)
        if self.host.settings.show_timer:
            detail += f" · {clock_time(attempt.milliseconds, 0)}"
        resume = Button(
            actions.CONTINUE,
            lambda: starting.resume(self, attempt),
            detail=detail,
            selected=True,
        )
        return [buttons[0], resume, buttons[1]], [Share(5), Share(4), Share(3)]

    def _preset_buttons(self) -> list[Button]:
        picker, buttons = self.picker, []
        for number, (size, audience) in enumerate(_PRESETS, 1):
            buttons.append(
                Button(
                    Action(audience, keys=(f"ctrl+{number}",)),
                    partial(picker.set_size, size, size),
                    label=f"{size}×{size}",
                    detail=tr(audience),
                    selected=self.code.width == self.code.height == size and not picker.level,
                )
            )
        level = tr(names.LEVELS[picker.level.name]) if picker.level else None
        return [
            *buttons,
            Button(actions.LEVEL, self._open_levels, Form.ABOVE, label=level, selected=bool(level)),
            Button(
                actions.SHAPE, self._open_shapes, Form.ABOVE, selected=self.code.shape != "square"
            ),
        ]

    def _algorithm_buttons(self) -> list[Button]:
        return [
            Button(
                Action(name, keys=(f"ctrl+{number}",)),
                partial(self.picker.set_algorithm, letter),
                detail=tr(names.CHARACTERS[letter]),
                selected=letter == self.code.algorithm,
            )
            for number, (letter, name) in enumerate(names.ALGORITHMS.items(), len(_PRESETS) + 1)
        ]

    def _scene_buttons(self) -> list[Button]:
        back = Menu(self.code)
        return [
            Button(actions.RECENT, partial(self.go, Recent(back))),
            Button(actions.PRINT, partial(self.go, Print(self.code, back))),
            Button(actions.LEARN, partial(self.go, Learn(self.code))),
        ]

    def _open_levels(self) -> None:
        def choices() -> list[Button]:
            return [
                Button(
                    Action(label, f"level_{number}", (str(number),)),
                    partial(self.picker.set_level, name),
                    selected=name == self.host.settings.level,
                )
                for number, (name, label) in enumerate(names.LEVELS.items(), 1)
            ]

        self.open(ChoicesDialog(self.screen, actions.LEVEL.label, choices))

    def _open_shapes(self) -> None:
        from game.scenes.menu.shapes import ShapeDialog

        self.open(ShapeDialog(self.screen, self.picker, partial(everywhere.open_keypad, self)))

    def _paste(self, text: str) -> None:
        # With part of a code typed, what is pasted is the rest of it.
        if self.typing and self.field.text and len(text) <= LONGEST_TEXT:
            self._load(text)
            if not self.request:
                self.field.on_text(text.strip())
            return
        self.field.put(text.strip())
        self._load(text)

    def _load(self, text: str) -> None:
        try:
            starting.open_text(self, text)
        except CodeError as error:
            self.fault = explain(error)
            self.focus(self.field)

    def handle(self, event: Event) -> bool:
        if super().handle(event):
            return True
        match event:
            # No code begins with a shortcut's letter, so one can be typed without a click first.
            case Typed(text) if text.strip():
                self.focus(self.field)
                return self.field.on_text(text)
            case Pointer(Phase.DOWN, contact, position) if self.viewport.holds(position):
                self._pressed_preview = contact
            case Pointer(Phase.UP, contact, position) if contact == self._pressed_preview:
                self._pressed_preview = None
                if self.viewport.holds(position):
                    starting.play(self, self.code)
            case Key("escape"):
                self.focus(None)
        return False

    def draw_beneath(self) -> None:
        grid = self.view.maze.grid
        with self.view.drawn(self.look):
            self.view.draw_dot(self.look, grid.centres[grid.entrance])
