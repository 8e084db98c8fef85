"""The language and the country that the system is set to."""

import os
import re
import sys


def system_locale(category: str) -> tuple[str, str]:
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
