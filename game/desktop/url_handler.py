"""Makes `labyrint://` links open the game, and puts it in the launcher."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from game import ASSETS, CHECKOUT
from game.desktop import LINK_FLAG
from game.desktop.programs import output_of, run
from mazecore.problem import ProblemError

_ENTRY = "labyrint.desktop"
_MIME_TYPE = "x-scheme-handler/labyrint"
_REGISTRY_KEY = r"Software\Classes\labyrint"


def can_register() -> bool:
    return sys.platform != "darwin"


def _command() -> list[str]:
    # -P keeps a folder called "game" in the working directory from being run instead.
    program = [str(CHECKOUT / "main.py")] if CHECKOUT else ["-P", "-m", "game"]
    return [sys.executable, *program, LINK_FLAG]


def register() -> None:
    if not can_register():
        raise ProblemError("On macOS a link cannot open the game. Paste it on the menu instead.")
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

    def is_registered() -> bool:
        with suppress(OSError):
            return bool(winreg.QueryValue(winreg.HKEY_CURRENT_USER, _REGISTRY_KEY))
        return False

    def _register() -> None:
        python, *arguments = _command()
        windowless = Path(python).with_name("pythonw.exe")
        words = [str(windowless) if windowless.exists() else python, *arguments, "%1"]
        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _REGISTRY_KEY) as key:
            winreg.SetValueEx(key, "", 0, winreg.REG_SZ, "URL:Labyrint")
            winreg.SetValueEx(key, "URL Protocol", 0, winreg.REG_SZ, "")
            line = " ".join(f'"{word}"' for word in words)
            winreg.SetValue(key, r"shell\open\command", winreg.REG_SZ, line)
        icon = ASSETS / "icons" / "labyrint.ico"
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
        return Path(os.environ.get(variable) or Path.home() / default)

    def _entry() -> Path:
        return _xdg("XDG_DATA_HOME", ".local/share") / "applications" / _ENTRY

    def is_registered() -> bool:
        return os.access(_entry(), os.F_OK)

    def _register() -> None:
        _entry().parent.mkdir(parents=True, exist_ok=True)
        _xdg("XDG_CONFIG_HOME", ".config").mkdir(parents=True, exist_ok=True)
        lines = [
            "[Desktop Entry]",
            "Type=Application",
            "Name=Labyrint",
            "Comment=Play and print mazes",
            f"Exec={' '.join(map(_quoted, _command()))} %u",
            f"Icon={ASSETS / 'icons' / 'labyrint.svg'}",
            "Categories=Game;LogicGame;",
            f"MimeType={_MIME_TYPE};",
            "StartupWMClass=labyrint",
        ]
        _entry().write_text("\n".join(lines) + "\n", encoding="utf-8")
        run("update-desktop-database", str(_entry().parent))
        if output_of("xdg-mime", "default", _ENTRY, _MIME_TYPE) is None:
            raise ProblemError(
                "The launcher entry was added, but links need xdg-mime. Install xdg-utils and"
                " try again."
            )

    def _quoted(word: str) -> str:
        """Only where it must be, because xdg-open on its own does not understand quotes."""
        if re.fullmatch(r"[\w/.+@:=,-]+", word):
            return word
        escaped = re.sub(r'["`$\\]', r"\\\g<0>", word)
        return '"' + escaped.replace("\\", "\\\\").replace("%", "%%") + '"'

    def _unregister() -> None:
        if is_registered():
            _entry().unlink()
            run("update-desktop-database", str(_entry().parent))
        ours = re.compile(f"^{_MIME_TYPE}={re.escape(_ENTRY)};?\n?".encode(), re.MULTILINE)
        for folder in (_xdg("XDG_CONFIG_HOME", ".config"), _entry().parent):
            with suppress(FileNotFoundError):
                defaults = folder / "mimeapps.list"
                kept, removed = ours.subn(b"", defaults.read_bytes())
                if removed:
                    defaults.write_bytes(kept)
