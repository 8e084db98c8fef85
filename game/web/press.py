"""Saves and prints in a browser."""

from typing import TYPE_CHECKING

from mazecore.work import Work

if TYPE_CHECKING:
    from game.paper.layout import Book


class Press:
    def __init__(self, paper: object) -> None:
        self._paper = paper

    def save(self, book: "Book", suffix: str) -> Work[list[str]]:
        raise NotImplementedError

    def open_file(self, where: str) -> Work[None]:
        raise NotImplementedError

    def print(self, book: "Book") -> Work[str]:
        raise NotImplementedError
