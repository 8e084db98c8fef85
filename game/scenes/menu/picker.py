"""The maze that the menu offers, and the ways to change it."""

from dataclasses import replace

from game.records.settings import Settings
from game.rounds import fresh
from mazecore import Code
from mazecore.codes.shapes import shape_named
from mazecore.making import levels
from mazecore.work import finish


class Picker:
    def __init__(self, settings: Settings, code: Code | None) -> None:
        self._settings = settings
        self.code = code or fresh.like(settings.maze)
        if not code:
            self.roll()

    @property
    def level(self) -> levels.Level | None:
        return fresh.level_named(self._settings.level)

    def roll(self) -> None:
        self.code = finish(fresh.another(self.code, self.level))

    def set_level(self, name: str) -> None:
        self._settings.level = name
        self.roll()
        self._remember()

    def set_size(self, width: int, height: int) -> None:
        self._set_by_hand(self.code.resized(width, height))

    def set_algorithm(self, algorithm: str) -> None:
        self._set_by_hand(replace(self.code, algorithm=algorithm))

    def set_shape(self, name: str, word: str = "") -> None:
        """Raises `CodeError` for a word that cannot be cut out."""
        code, shape = self.code, shape_named(name, word)
        size = (shape.usual_size,) * 2 if word else shape.nearest_size(code.width, code.height)
        self.code = Code(code.algorithm, *size, code.seed, name, word)
        if self.level:
            self.roll()
        self._remember()

    def _set_by_hand(self, code: Code) -> None:
        self.code, self._settings.level = code, ""
        self._remember()

    def _remember(self) -> None:
        self._settings.maze = str(self.code)
