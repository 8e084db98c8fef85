"""Makes `labyrint://` links open the game, and puts it in the launcher."""

import os
import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path

from game import ASSETS, CHECKOUT, IS_DOWNLOAD
from game.desktop import LINK_FLAG
from game.desktop.programs import output_of, run
from mazecore.problem import ProblemError

WINDOWLESS = "Play Labyrint"
"""The program in a download that opens no console."""

_ENTRY = "labyrint.desktop"
_MIME_TYPE = "x-scheme-handler/labyrint"
_REGISTRY_KEY = r"Software\Classes\labyrint"
_COMMAND_KEY = _REGISTRY_KEY + r"\shell\open\command"


def can_register() -> bool:
    return sys.platform != "darwin"


def _command() -> list[str]:
    if IS_DOWNLOAD:  # the same, whichever of its two programs is running
        return [str(Path(sys.executable).with_stem("labyrint")), LINK_FLAG]
    # -P keeps a folder called "game" in the working directory from being run instead.
    program = [str(CHECKOUT / "main.py")] if CHECKOUT else ["-P", "-m", "game"]
    return [sys.executable, *program, LINK_FLAG]


def is_registered() -> bool:
    """Whether links open this copy, and not one that was moved or replaced."""
    try:
        return _is_registered()
    except OSError:
        return False


def register() -> None:
    if not can_register():
        raise ProblemError(
            "On macOS only the downloaded app opens links, and it needs no registering. You can"
            " always paste a link on the menu."
        )
    try:
        _register()
    except OSError as error:
        raise _refused(error) from error


def unregister() -> None:
    try:
        _unregister()
    except OSError as error:
        raise _refused(error) from error


def _refused(error: OSError) -> ProblemError:
    return ProblemError(
        "Could not change how links open ({reason}). You can always paste a link on the menu.",
        reason=error,
    )


if sys.platform == "win32":
    import winreg

    def _shortcut() -> Path:
        return Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Labyrint.url")

    def _command_line() -> str:
        program, *arguments = _command()
        windowless = Path(program).with_stem(WINDOWLESS if IS_DOWNLOAD else "pythonw")
        words = [windowless if windowless.exists() else program, *arguments, "%1"]
        return " ".join(f'"{word}"' for word in words)

    def _is_registered() -> bool:
        return winreg.QueryValue(winreg.HKEY_CURRENT_USER, _COMMAND_KEY) == _command_line()

    def _register() -> None:
        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _REGISTRY_KEY) as key:
            winreg.SetValueEx(key, "", 0, winreg.REG_SZ, "URL:Labyrint")
            winreg.SetValueEx(key, "URL Protocol", 0, winreg.REG_SZ, "")
        winreg.SetValue(winreg.HKEY_CURRENT_USER, _COMMAND_KEY, winreg.REG_SZ, _command_line())
        icon = ASSETS / "icons" / "labyrint.ico"
        _shortcut().parent.mkdir(parents=True, exist_ok=True)
        _shortcut().write_text(
            f"[InternetShortcut]\nURL=labyrint://\nIconFile={icon}\nIconIndex=0\n", "utf-16"
        )

    def _unregister() -> None:
        for branch in (r"\shell\open\command", r"\shell\open", r"\shell", ""):
            with suppress(FileNotFoundError):
                winreg.DeleteKey(winreg.HKEY_CURRENT_USER, _REGISTRY_KEY + branch)
        _shortcut().unlink(missing_ok=True)

else:

    def _xdg(variable: str, default: str) -> Path:
        folder = Path(os.environ.get(variable, ""))
        return folder if folder.is_absolute() else Path.home() / default  # as the desktop reads it

    def _entry() -> Path:
        return _xdg("XDG_DATA_HOME", ".local/share") / "applications" / _ENTRY

    def _script() -> Path:
        return _entry().with_suffix(".sh")

    def _files() -> dict[Path, bytes]:
        command, files = _command(), {}
        # On its own, xdg-open splits the command at every space, even between quotes.
        if any(_quoted(word) != word for word in command):
            files[_script()] = os.fsencode(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
            command = [str(_script())]
        lines = [
            "[Desktop Entry]",
            "Type=Application",
            "Name=Labyrint",
            "Comment=Play and print mazes",
            f"Exec={' '.join(map(_quoted, command))} %u",
            f"Icon={ASSETS / 'icons' / 'labyrint.svg'}",
            "Categories=Game;LogicGame;",
            f"MimeType={_MIME_TYPE};",
            "StartupWMClass=labyrint",
        ]
        return files | {_entry(): os.fsencode("\n".join(lines) + "\n")}

    def _is_registered() -> bool:
        return all(path.read_bytes() == content for path, content in _files().items())

    def _register() -> None:
        _entry().parent.mkdir(parents=True, exist_ok=True)
        _xdg("XDG_CONFIG_HOME", ".config").mkdir(parents=True, exist_ok=True)
        for path, content in _files().items():
            path.write_bytes(content)
            if path == _script():
                path.chmod(0o755)
        run("update-desktop-database", str(_entry().parent))
        if output_of("xdg-mime", "default", _ENTRY, _MIME_TYPE) is None:
            raise ProblemError(
                "The launcher entry was added, but links need xdg-mime. Install xdg-utils and"
                " try again."
            )

    def _quoted(word: str) -> str:
        if re.fullmatch(r"[\w/.+@:=,-]+", word):
            return word
        escaped = re.sub(r'["`$\\]', r"\\\g<0>", word)
        return '"' + escaped.replace("\\", "\\\\").replace("%", "%%") + '"'

    def _unregister() -> None:
        _script().unlink(missing_ok=True)
        with suppress(FileNotFoundError):
            _entry().unlink()
            run("update-desktop-database", str(_entry().parent))
        ours = re.compile(f"^{_MIME_TYPE}={re.escape(_ENTRY)};?\n?".encode(), re.MULTILINE)
        for folder in (_xdg("XDG_CONFIG_HOME", ".config"), _entry().parent):
            with suppress(FileNotFoundError):
                defaults = folder / "mimeapps.list"
                kept, removed = ours.subn(b"", defaults.read_bytes())
                if removed:
                    defaults.write_bytes(kept)
