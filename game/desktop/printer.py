"""Hands a file to the system, to show or to print."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from game.desktop.programs import output_of, run
from game.language.translation import tr
from mazecore.problem import ProblemError

# A viewer that has not failed by now has opened. Some only return when they are closed.
_VIEWER_SECONDS = 2


def open_file(path: Path) -> None:
    if not _opened(path):
        raise ProblemError("No program could open it. The file is at {path}", path=path)


def _opened(path: Path) -> bool:
    try:
        if sys.platform == "win32":
            os.startfile(path)
            return True
        viewer = subprocess.Popen(
            ["open" if sys.platform == "darwin" else "xdg-open", path.absolute()],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        with suppress(subprocess.TimeoutExpired):
            viewer.wait(_VIEWER_SECONDS)
    except OSError:
        return False
    return not viewer.returncode


def print_file(path: Path) -> str:
    """Prints a PDF, or else opens it. Tells what happened."""
    if sys.platform == "win32":
        with suppress(OSError):  # no program has the print verb
            os.startfile(path, "print")
            return tr("Sent to the default printer.")
    elif printer := _cups_printer():
        result = run("lp", "-d", printer, "--", str(path.absolute()))
        if not result or result.returncode:
            raise ProblemError(
                "The printer {printer} did not take the job ({reason}). The file is at {path}",
                printer=printer,
                reason=result.stderr.strip() if result else "lp",
                path=path,
            )
        return tr("Sent to the printer {printer}.", printer=printer)
    open_file(path)
    return tr("No printer was found, so the PDF is open in your viewer. Print it from there.")


def _cups_printer() -> str | None:
    """The default printer, else the first. The default's name ends a sentence in any language."""
    printers = (output_of("lpstat", "-e") or "").split()
    default = (output_of("lpstat", "-d") or "").split()[-1:]
    return next((name for name in default + printers if name in printers), None)
