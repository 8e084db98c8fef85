"""The menu: choose a maze and see it, or load a friend's."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.context import Context
from game.language import names
from game.language.translation import clock_time, explain, later, tr
from game.records.attempt import Attempt
from game.rounds.round import Round
from game.scenes import sharing
from game.scenes.base import CONTROL, GAP, Scene
from game.scenes.dialogs.choices import ChoicesSheet
from game.scenes.menu.picker import Picker
from game.scenes.requests import Learn, Menu, Play, Recent, Studio
from game.ui import actions
from game.ui.actions import Action
from game.ui.button import Button, Form
from game.ui.events import Event, Key, Phase, Pointer, Typed
from game.ui.field import Field
from game.ui.layout import placed, rows, stacked_height
from game.ui.stepper import NumberStepper
from game.ui.widget import Text, Widget
from game.view import sprites
from game.view.maze_view import MazeView
from mazecore import Code, CodeError, build
from mazecore.codes.reader import LONGEST_TEXT

_PRESETS = ((15, later("Children")), (30, later("Adults")), (60, later("Giant")))
_LONGEST_ENTRY = 300


class MenuScene(Scene):
    def __init__(self, context: Context, request: Menu) -> None:
        super().__init__(context)
        self.picker = picker = Picker(context.settings, request.code)
        self.view = MazeView(build(picker.code))
        self.unfinished: Attempt | None = None
        self.fault = ""
        self.field = Field(
            later("Maze code"),
            longest=_LONGEST_ENTRY,
            on_change=partial(setattr, self, "fault", ""),
            on_enter=lambda: self._load(self.field.text),
            on_keypad=self.open_keypad,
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
        context.jobs.when_done(context.results.unfinished(), partial(setattr, self, "unfinished"))
        if request.typed:
            self._paste(request.typed)

    @property
    def code(self) -> Code:
        return self.picker.code

    def lay_out(self) -> Iterator[Widget]:
        look, px = self.look, self.look.px
        if self.view.maze.code != self.code:
            self.view = MazeView(build(self.code))
        roomy = self.area.h >= px(680)
        gap, row = px(10 if roomy else GAP), px(56 if roomy else 50)
        heights = [px(68 if roomy else 56), row, row, row + px(16), row]
        heights += [*[px(36)] * bool(self.fault), row]
        height = stacked_height(heights, gap)
        header, preview, panel = self.beside_a_preview(height, gap)
        self.stage, caption = rows(preview, [1.0, px(22)], 0)
        self.view.camera.frame((*self.stage.topleft, *self.stage.size))

        play, presets, sizes, algorithms, entry, *fault, others = rows(panel, heights, gap)
        yield from placed(play, gap, *self._play_buttons())
        yield from placed(presets, gap, self._preset_buttons())
        yield from placed(
            sizes, gap, self._steppers if self.code.family().two_sided else [self._size]
        )
        label, algorithms = rows(algorithms.inflate(0, gap).move(0, -gap // 2), [1.0, row], 0)
        yield Text(tr("Algorithm"), 13, look.theme.quiet, align=0).at(label)
        yield from placed(algorithms, gap, self._algorithm_buttons())
        paste = Button(
            actions.PASTE, lambda: self._paste(self.context.window.pasted()), Form.ICON_ONLY
        )
        load = Button(actions.LOAD_CODE, self.field.on_enter)
        yield from placed(entry, gap, [self.field, paste, load], [1.0, row, px(116)])
        yield from (Text(self.fault, 14, look.theme.warning, align=0).at(place) for place in fault)
        yield from placed(others, gap, self._scene_buttons())
        name = Text("Labyrint", 34, look.theme.wall, bold=True, align=0)
        yield from placed(header, gap, [name, *self.common_buttons()], [1.0, *[px(CONTROL)] * 3])
        yield Text(f"{self.code} · {names.figures_of(self.view.maze)}", 14, look.theme.quiet).at(
            caption
        )
        self.hidden_buttons += sharing.copy_buttons(self.context, self.code)

    def _play_buttons(self) -> tuple[list[Button], list[float]]:
        buttons = [
            Button(actions.PLAY, partial(self.play, self.code), primary=True),
            Button(actions.NEW_MAZE, self.picker.roll),
        ]
        if not (attempt := self.unfinished):
            return buttons, [3.0, 2.0]
        detail = names.size_of(attempt.code)
        if self.context.settings.show_timer:
            detail += f" · {clock_time(attempt.milliseconds, 0)}"
        resume = Button(
            actions.CONTINUE,
            lambda: self.go(Play(Round.restored(attempt))),
            detail=detail,
            selected=True,
        )
        return [buttons[0], resume, buttons[1]], [5.0, 4.0, 3.0]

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
            Button(actions.PRINT, partial(self.go, Studio(self.code, back))),
            Button(actions.LEARN, partial(self.go, Learn(self.code))),
        ]

    def _open_levels(self) -> None:
        def choices() -> list[Button]:
            return [
                Button(
                    Action(label, f"level_{number}", (str(number),)),
                    partial(self.picker.set_level, name),
                    selected=name == self.context.settings.level,
                )
                for number, (name, label) in enumerate(names.LEVELS.items(), 1)
            ]

        self.open(ChoicesSheet(self.context, actions.LEVEL.label, choices))

    def _open_shapes(self) -> None:
        from game.scenes.menu.shapes import ShapeSheet

        self.open(ShapeSheet(self.context, self.picker, self.open_keypad))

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
            self.open_text(text)
        except CodeError as error:
            self.fault = explain(error)
            self.focus(self.field)

    def on_event(self, event: Event) -> bool:
        match event:
            # No code begins with a shortcut's letter, so one can be typed without a click first.
            case Typed(text) if text.strip():
                self.focus(self.field)
                return self.field.on_text(text)
            case Pointer(Phase.DOWN, contact, position) if self.stage.collidepoint(position):
                self._pressed_preview = contact
            case Pointer(Phase.UP, contact, position) if contact == self._pressed_preview:
                self._pressed_preview = None
                if self.stage.collidepoint(position):
                    self.play(self.code)
            case Key("escape"):
                self.focus(None)
        return False

    def update(self, milliseconds: float) -> bool:
        return self.view.tiles.unfinished

    def draw_stage(self, surface: pygame.Surface) -> None:
        view, theme, grid = self.view, self.look.theme, self.view.maze.grid
        with view.drawn(surface, theme):
            view.stamp(surface, sprites.dot(theme, view.dot_radius), grid.centres[grid.entrance])
