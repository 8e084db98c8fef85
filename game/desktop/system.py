"""The system's language, country and fonts."""

import os
import re
import sys
from functools import cache
from pathlib import Path

_FONT_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)


def language() -> str:
    return _locale("LC_MESSAGES")[0]


def country() -> str:
    """The one whose paper is used."""
    return _locale("LC_PAPER")[1]


def fonts_with(char: str) -> list[Path]:
    from game.desktop.programs import output_of

    listed = output_of("fc-list", "--format", "%{file}\n", f":charset={ord(char):x}")
    return _in_font_folders() if listed is None else list(map(Path, listed.splitlines()))


@cache
def _in_font_folders() -> list[Path]:
    folders = (Path(os.path.expandvars(folder)).expanduser() for folder in _FONT_FOLDERS)
    files = (path for folder in folders for path in folder.rglob("*"))
    return [path for path in files if path.suffix.lower() in (".ttf", ".ttc", ".otf")]


def _locale(category: str) -> tuple[str, str]:
    """Such as `("nb", "NO")`, for `LC_MESSAGES` or `LC_PAPER`. Unknown parts are empty."""
    variables = ["LC_ALL", category, "LANG"]
    if category == "LC_MESSAGES":
        variables.insert(0, "LANGUAGE")
    name = next(filter(None, map(os.environ.get, variables)), None) or _desktop_locale()
    parts = re.match(r"([a-z]*)(?:[-_][A-Z][a-z]+)?(?:[-_]([A-Z]{2}))?", name)
    return (parts[1], parts[2] or "") if parts else ("", "")


def _desktop_locale() -> str:
    name = ""
    if sys.platform == "win32":
        import ctypes

        buffer = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(buffer, len(buffer))
        name = buffer.value
    elif sys.platform == "darwin":
        from game.desktop.programs import output_of

        name = output_of("defaults", "read", "-g", "AppleLocale") or ""
    return name
