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
        with suppress(OSError):  # Edge, for one, cannot be told to print
            os.startfile(path, "print")
            return tr("Sent to the default printer.")
        open_file(path)
        return tr("The PDF is open in your viewer. Press Ctrl+P there to print it.")
    return _print_with_cups(path)


def _print_with_cups(path: Path) -> str:
    # Every printer on the network is listed, and only the default is one that the user chose.
    printers = (output_of("lpstat", "-e") or "").split()
    # Its name follows a colon, in any language.
    printer = (output_of("lpstat", "-d") or "").replace("：", ":").partition(":")[2].strip()
    if printer not in printers:
        open_file(path)
        if printers:
            return tr(
                "No default printer is set, so the PDF is open in your viewer."
                " Choose a printer there."
            )
        return tr("No printer was found, so the PDF is open in your viewer. Print it from there.")
    result = run("lp", "-d", printer, "--", str(path.absolute()))
    if not result or result.returncode:
        raise ProblemError(
            "The printer {printer} did not take the job ({reason}). The file is at {path}",
            printer=printer,
            reason=result.stderr.strip() if result else "lp",
            path=path,
        )
    return tr("Sent to the printer {printer}.", printer=printer)
