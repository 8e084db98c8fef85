"""A message box, for a problem that has neither a window nor a terminal to be shown in."""

import sys
from contextlib import suppress

_TITLE = "Labyrint"
_MOST_LINES = 25
_ERROR_ICON = 0x10


def alert(message: str) -> None:
    # A traceback ends with its cause, and the box must fit the screen.
    message = "\n".join(message.splitlines()[-_MOST_LINES:])
    if sys.platform == "win32":
        import ctypes  # and not pygame, as the problem may be that it does not load

        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, _ERROR_ICON)
    else:
        import pygame

        with suppress(pygame.error):  # there is no display either
            pygame.display.message_box(_TITLE, message, "error")
