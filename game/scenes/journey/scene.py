"""Journey."""

from collections.abc import Iterator

from game.host import Host
from game.scenes.base import Scene
from game.scenes.requests import Journey
from game.ui.screen import Screen
from game.ui.widget import Widget


class JourneyScene(Scene):
    def __init__(self, screen: Screen, host: Host, request: Journey) -> None:
        super().__init__(screen, host)

    def lay_out(self) -> Iterator[Widget]:
        yield from ()
