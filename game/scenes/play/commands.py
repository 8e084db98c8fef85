"""What the buttons of the play scene do, and which of them matter most."""

from functools import partial

from game.language.translation import later
from game.rounds.keeper import Keeper
from game.scenes import everywhere, sharing, starting
from game.scenes.arena.arena import Arena
from game.scenes.base import Scene
from game.scenes.courses.base import Course
from game.scenes.dialogs.choices import ChoicesDialog
from game.scenes.requests import Learn, Play, Print
from game.ui import actions
from game.ui.button import Button, Form

_ZOOM_STEP = 1.35
_IN_THE_BAR_ONLY = 3


class Commands:
    def __init__(self, scene: Scene, keeper: Keeper, arena: Arena, course: Course) -> None:
        self._scene, self._keeper, self._arena, self._course = scene, keeper, arena, course
        self._screen, self._host = scene.screen, scene.host
        self._round, self._picture, self._code = arena.round, arena.picture, arena.round.maze.code
        self.answer_saved = False

    def buttons(self) -> list[Button]:
        """The most needed first. Those that the bar has no room for are still under More."""
        scene, host, code, camera = self._scene, self._host, self._code, self._picture.camera
        shown = self._picture.guide.solution_shown
        solution = actions.HIDE_SOLUTION if shown else actions.SOLUTION
        solution_page = actions.SOLUTION_PAGE._replace(
            icon="ticked" if host.settings.solution_page else "unticked"
        )
        sound = actions.SOUND._replace(icon="sound" if host.settings.sound else "muted")
        button = partial(Button, form=Form.ABOVE)
        return [
            button(actions.MENU, partial(scene.go, self._course.home)),
            button(actions.PAUSE, self.pause),
            button(actions.MORE, self._open_more),
            button(solution, self._toggle_solution, selected=shown),
            button(actions.RESTART, self._restart),
            button(actions.UNDO, self._undo),
            button(actions.HINT, self._hint),
            button(actions.NEW_MAZE, self._course.new_maze_button().do),
            button(
                actions.WHOLE_MAZE,
                lambda: camera.show_whole(not camera.whole or camera.hides_part),
                selected=camera.whole,
            ),
            button(actions.ZOOM_IN, partial(camera.zoom, _ZOOM_STEP)),
            button(actions.ZOOM_OUT, partial(camera.zoom, 1 / _ZOOM_STEP)),
            button(actions.PRINT, partial(scene.go, Print(code, back=Play(self._round)))),
            button(actions.SAVE_PDF, partial(self._save, ".pdf")),
            button(actions.SAVE_PNG, partial(self._save, ".png")),
            button(solution_page, partial(self._flip, "solution_page")),
            *sharing.copy_buttons(scene, code),
            button(actions.LEARN, partial(scene.go, Learn(code))),
            button(sound, partial(self._flip, "sound")),
        ]

    def pause(self) -> None:
        def choices() -> list[Button]:
            return [
                Button(actions.RESUME, lambda: None, primary=True),  # closing the dialog resumes
                Button(actions.RESTART, self._restart),
                Button(actions.MENU._replace(keys=()), partial(self._scene.go, self._course.home)),
            ]

        self._scene.open(ChoicesDialog(self._screen, later("Paused"), choices))

    def _open_more(self) -> None:
        def choices() -> list[Button]:
            return self.buttons()[_IN_THE_BAR_ONLY:] + everywhere.common_buttons(
                self._scene, Form.ABOVE
            )

        self._scene.open(
            ChoicesDialog(self._screen, actions.MORE.label, choices, (132, 76), (4, 5))
        )

    def _flip(self, setting: str) -> None:
        setattr(self._host.settings, setting, not getattr(self._host.settings, setting))

    def _restart(self) -> None:
        starting.again(self._scene, self._round)

    def _undo(self) -> None:
        if old := self._keeper.bring_back(self._screen.now):
            self._scene.go(Play(old))
        else:
            self._arena.undo()

    def _toggle_solution(self) -> None:
        self._picture.guide.toggle_solution()
        self._course.on_help()

    def _hint(self) -> None:
        self._picture.follow_run()
        self._picture.guide.hint()
        self._course.on_help()
        self._host.sound("hint")

    def _save(self, suffix: str) -> None:
        with_solution = self._host.settings.solution_page
        self.answer_saved |= with_solution
        sharing.save_page(self._scene, self._code, suffix, with_solution)
