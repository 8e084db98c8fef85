"""Writes a book to files that appear whole or not at all."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from game.desktop.folders import downloads_folder
from game.language.translation import later
from game.paper.design import DesignError
from game.paper.layout import Book
from mazecore.problem import ProblemError
from mazecore.work import Work

FORMATS = (".pdf", ".png", ".svg")

_NO_FOLDER = later("The folder {folder} does not exist. Create it, or choose another.")
_READ_ONLY = later(
    "Cannot write to {folder}. Choose another folder, or close the file if it is open."
)
_FULL = later("The disk with {folder} is full. Free some space and try again.")
_CAUSES = {
    errno.ENOENT: _NO_FOLDER,
    errno.ENOTDIR: _NO_FOLDER,
    errno.EACCES: _READ_ONLY,
    errno.EPERM: _READ_ONLY,
    errno.EROFS: _READ_ONLY,
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: _FULL,
}
_OTHER = later("Could not save in {folder}: {reason}. Choose another name or folder.")


def usual_name(book: Book, suffix: str) -> str:
    return f"{book.codes[0] if len(book.codes) == 1 else 'mazes'}{suffix}"


def check_format(path: Path) -> None:
    if path.suffix.lower() not in FORMATS:
        raise DesignError("The file's name must end in .pdf, .png or .svg.")


def save(book: Book, path: Path, *, replace: bool) -> Work[list[Path]]:
    """Yields how many pages are done, and returns the files."""
    drafts: list[Path] = []
    try:
        yield from _write(book, path, drafts)
        yield len(book)
        return _replace(drafts, path) if replace else _add(drafts, path)
    except OSError as error:
        message = _CAUSES.get(error.errno or 0, _OTHER)
        raise ProblemError(message, folder=path.absolute().parent, reason=error.strerror) from error
    finally:
        for draft in drafts:
            with suppress(OSError):
                draft.unlink()


def save_to_downloads(book: Book, suffix: str) -> Work[list[Path]]:
    return (yield from save(book, downloads_folder() / usual_name(book, suffix), replace=False))


def _write(book: Book, path: Path, drafts: list[Path]) -> Work[None]:
    @contextmanager
    def draft() -> Iterator[BinaryIO]:
        drafts.append(path.with_name(f".labyrint-{os.urandom(6).hex()}.part"))
        with drafts[-1].open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())

    # Each writer is imported when it is needed: PNG's alone would slow every PDF.
    if path.suffix.lower() == ".pdf":
        from game.paper.pdf import write_pdf

        with draft() as file:
            yield from write_pdf(file, book, book.codes)
        return
    from game.paper.png import write_png
    from game.paper.svg import write_svg

    write_page = write_png if path.suffix.lower() == ".png" else write_svg
    for done, page in enumerate(book):
        yield done
        with draft() as file:
            write_page(file, page)


def _names(path: Path, pages: int) -> list[Path]:
    return [path, *(path.with_stem(f"{path.stem}-{page}") for page in range(2, pages + 1))]


def _replace(drafts: list[Path], path: Path) -> list[Path]:
    names = _names(path, len(drafts))
    for name in names:
        if name.exists() and not name.is_file():
            raise ProblemError("{path} is not a file. Choose another name.", path=name)
    for draft, name in zip(drafts, names, strict=True):
        draft.replace(name)
    return names


def _add(drafts: list[Path], path: Path) -> list[Path]:
    for copy in count(1):
        names = _names(path.with_stem(f"{path.stem} ({copy})") if copy > 1 else path, len(drafts))
        if _claim(names):
            break
    for draft, name in zip(drafts, names, strict=True):
        draft.replace(name)
    return names


def _claim(names: list[Path]) -> bool:
    """Creating a name is the one test of it that another program cannot slip in behind."""
    claimed: list[Path] = []
    try:
        for name in names:
            name.touch(exist_ok=False)
            claimed.append(name)
    except FileExistsError:
        return False
    finally:
        if len(claimed) < len(names):
            for name in claimed:
                name.unlink()
    return True
