"""`labyrint` and `labyrint CODE`: opens the window."""

import gc
import os
from argparse import Namespace

from game.desktop import system
from game.desktop.folders import data_folder
from game.desktop.storage import Storage
from game.language.translation import use_language
from game.records.settings import SavedSettings
from game.rounds.challenge import SCHEME, read_invitation
from game.scenes.requests import Menu, Request
from game.scenes.starting import invited
from mazecore import CodeError
from mazecore.work import finish


def run(options: Namespace) -> None:
    first = _first_scene(options)
    gc.disable()  # starting up makes many objects and next to no garbage
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.desktop.host import DesktopHost
    from game.desktop.loop import Loop, monotonic_milliseconds
    from game.desktop.window import start_display

    gc.freeze()  # what is loaded by now stays, so collections need not look at it
    start_display()
    store = Storage(data_folder())
    try:
        saved = SavedSettings(store)
        if options.fullscreen is not None:
            saved.settings.fullscreen = options.fullscreen
        no_font = use_language(options.lang or saved.settings.language or system.language())
        loop = Loop(DesktopHost(store, saved), first, monotonic_milliseconds())
        if no_font:
            loop.app.screen.tell(no_font, important=True)
        gc.enable()
        loop.run()
    finally:
        store.close()


def _first_scene(options: Namespace) -> Request:
    text = " ".join(options.code)
    if not options.code or (options.from_link and text.strip(" /") == SCHEME.rstrip("/")):
        return Menu()
    try:
        invitation = read_invitation(text)
    except CodeError:
        # A link is opened without a terminal, so the menu has to say what is wrong with it.
        if options.from_link:
            return Menu(typed=text)
        raise
    return finish(invited(invitation))
