"""Two players."""

from collections.abc import Iterator

from game.host import Host
from game.scenes.base import Scene
from game.scenes.requests import Duel
from game.ui.screen import Screen
from game.ui.widget import Widget


class DuelScene(Scene):
    def __init__(self, screen: Screen, host: Host, request: Duel) -> None:
        super().__init__(screen, host)

    def lay_out(self) -> Iterator[Widget]:
        yield from ()
