"""What a file that is dropped on the window opens."""

import re
from pathlib import Path

from game.language.decoding import read_text
from game.language.translation import explain
from game.paper.origin import HEAD_BYTES, first_code
from game.rounds import fresh
from game.scenes import starting
from game.scenes.base import Scene
from game.scenes.requests import Learn
from mazecore import Code, CodeError, read_code
from mazecore.codes.reader import LONGEST_TEXT
from mazecore.formats.typed import TextGrid, read_grid
from mazecore.problem import ProblemError
from mazecore.work import at_once

# Beyond this, a cell would be a pixel or two.
_MOST_CELLS_TO_WATCH = 20_000
_LINK = re.compile(r"(?:labyrint://|https?://[^\s<>#]*#)[^\s<>]+")


def open_dropped(scene: Scene, path: Path) -> None:
    def opened(content: Code | TextGrid | str) -> None:
        if isinstance(content, Code):
            starting.play(scene, content)
        elif isinstance(content, str):
            starting.open_text(scene, content)
        else:
            scene.go(Learn(scene.code or fresh.like(scene.host.settings.maze), content))

    scene.screen.waiting.add(scene.host.start(at_once(lambda: _read(path))), opened)


def _read(path: Path) -> Code | TextGrid | str:
    try:
        # Opening a pipe or a device could wait for ever.
        if path.is_file():
            with path.open("rb") as file:
                if code := first_code(file.read(HEAD_BYTES)):
                    return code
                if path.suffix.lower() not in (".pdf", ".png", ".svg"):
                    file.seek(0)
                    text = read_text(file)
                    return _links_in(text) or _grid(text)
        reason = ""
    except OSError as error:
        reason = f"{error.strerror}."
    except ProblemError as problem:
        reason = explain(problem)
    raise ProblemError(
        "{name} is neither a page saved by Labyrint nor a grid that it can show. {reason}",
        name=path.name,
        reason=reason,
    )


def _links_in(text: str) -> str:
    """A link that is dragged out of a browser often arrives as a shortcut file."""
    links = _LINK.findall(text) if len(text) <= LONGEST_TEXT else []
    found = " ".join(link.replace("&amp;", "&") for link in links)
    try:
        read_code(found)
    except CodeError:
        return ""  # it may be a grid, with its source in the title
    return found


def _grid(text: str) -> TextGrid:
    grid = read_grid(text, needs_start=False)
    if len(grid.symbols) > _MOST_CELLS_TO_WATCH:
        raise ProblemError(
            "It has over {most} cells. Solve it with: labyrint solve", most=_MOST_CELLS_TO_WATCH
        )
    return grid
