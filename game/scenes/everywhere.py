"""The buttons and dialogs that any scene can offer. Their keys work whether it does or not."""

from functools import partial

from game.scenes.base import Scene
from game.scenes.dialogs.help import HelpDialog
from game.ui import actions
from game.ui.button import Button, Form
from game.ui.field import Field


def fullscreen_button(scene: Scene, form: Form = Form.ICON_ONLY) -> Button:
    return Button(actions.FULLSCREEN, scene.host.toggle_fullscreen, form)


def help_button(scene: Scene, form: Form = Form.ICON_ONLY) -> Button:
    return Button(actions.HELP, partial(_open_help, scene), form)


def common_buttons(scene: Scene, form: Form = Form.ICON_ONLY) -> list[Button]:
    settings = Button(actions.SETTINGS, partial(_open_settings, scene), form)
    return [fullscreen_button(scene, form), settings, help_button(scene, form)]


def open_keypad(scene: Scene, field: Field) -> None:
    from game.scenes.dialogs.keypad import KeypadDialog

    if not isinstance(scene.top, KeypadDialog):
        scene.open(KeypadDialog(scene.screen, field, scene.host.pasted))


def _open_help(scene: Scene) -> None:
    scene.open(HelpDialog(scene.screen, scene.tips(), scene.buttons))


def _open_settings(scene: Scene) -> None:
    from game.scenes.dialogs.settings import SettingsDialog

    scene.open(SettingsDialog(scene.screen, scene.host))
