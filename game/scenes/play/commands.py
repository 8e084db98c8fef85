"""What the buttons of the play scene do, and which of them matter most."""

from functools import partial

from game.language.translation import later
from game.rounds import fresh
from game.rounds.round import Round
from game.scenes import sharing
from game.scenes.base import Scene
from game.scenes.dialogs.choices import ChoicesSheet
from game.scenes.play.stage import Stage
from game.scenes.requests import Learn, Menu, Play, Studio
from game.ui import actions
from game.ui.button import Button, Form

_ZOOM_STEP = 1.35
_IN_THE_BAR_ONLY = 3


class Commands:
    def __init__(self, scene: Scene, round_: Round, picture: Stage) -> None:
        self._scene, self._context, self._round, self._picture = (
            scene,
            scene.context,
            round_,
            picture,
        )
        self._code = round_.maze.code

    def buttons(self) -> list[Button]:
        """The most needed first. Those that the bar has no room for are still under More."""
        scene, context, code, camera = self._scene, self._context, self._code, self._picture.camera
        shown = self._picture.guide.solution_shown
        solution = actions.HIDE_SOLUTION if shown else actions.SOLUTION
        solution_page = actions.SOLUTION_PAGE._replace(
            icon="ticked" if context.settings.solution_page else "unticked"
        )
        sound = actions.SOUND._replace(icon="sound" if context.settings.sound else "muted")
        button = partial(Button, form=Form.ABOVE)
        return [
            button(actions.MENU, partial(scene.go, Menu())),
            button(actions.PAUSE, self.pause),
            button(actions.MORE, self._open_more),
            button(solution, self._toggle_solution, selected=shown),
            button(actions.RESTART, self._restart),
            button(actions.UNDO, self._undo),
            button(actions.HINT, self._hint),
            button(actions.NEW_MAZE, lambda: scene.play(fresh.another(code))),
            button(
                actions.WHOLE_MAZE,
                lambda: camera.show_whole(not camera.whole or camera.hides_part),
                selected=camera.whole,
            ),
            button(actions.ZOOM_IN, partial(camera.zoom, _ZOOM_STEP)),
            button(actions.ZOOM_OUT, partial(camera.zoom, 1 / _ZOOM_STEP)),
            button(actions.PRINT, partial(scene.go, Studio(code, back=Play(self._round)))),
            button(actions.SAVE_PDF, partial(sharing.save_page, context, code, ".pdf")),
            button(actions.SAVE_PNG, partial(sharing.save_page, context, code, ".png")),
            button(solution_page, partial(self._flip, "solution_page")),
            *sharing.copy_buttons(context, code),
            button(actions.LEARN, partial(scene.go, Learn(code))),
            button(sound, partial(self._flip, "sound")),
        ]

    def pause(self) -> None:
        def choices() -> list[Button]:
            return [
                Button(actions.RESUME, lambda: None, primary=True),  # closing the sheet resumes
                Button(actions.RESTART, self._restart),
                Button(actions.MENU._replace(keys=()), partial(self._scene.go, Menu())),
            ]

        self._scene.open(ChoicesSheet(self._context, later("Paused"), choices))

    def _open_more(self) -> None:
        def choices() -> list[Button]:
            return self.buttons()[_IN_THE_BAR_ONLY:] + self._scene.common_buttons(Form.ABOVE)

        self._scene.open(
            ChoicesSheet(self._context, actions.MORE.label, choices, (132, 76), (4, 5))
        )

    def _flip(self, setting: str) -> None:
        setattr(self._context.settings, setting, not getattr(self._context.settings, setting))

    def _restart(self) -> None:
        self._scene.play(self._code, self._round.time_to_beat)

    def _undo(self) -> None:
        if old := self._context.keeper.bring_back(self._context.now):
            self._scene.go(Play(old))
        elif self._round.undo(self._context.now):
            self._picture.follow_run()
            self._context.sound("back")

    def _hint(self) -> None:
        self._context.keeper.solutions_seen([self._code])
        self._picture.guide.hint(self._round.run.cell, self._context.now)
        self._picture.follow_run()
        self._context.sound("hint")

    def _toggle_solution(self) -> None:
        self._context.keeper.solutions_seen([self._code])
        animated = not self._context.settings.reduced_motion
        self._picture.guide.toggle_solution(self._round.run.cell, self._context.now, animated)
