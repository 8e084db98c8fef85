"""What can happen to a scene. Positions are in pixels."""

from collections.abc import Hashable
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from mazecore.geometry import Heading, Point


class Key(NamedTuple):
    """A key or a gamepad button going down."""

    name: str
    """Such as `n`, `enter`, `ctrl+v` or `pad_a`."""
    heading: Heading | None = None
    shift: bool = False
    text: str = ""
    """What it types, if the system will not say so itself."""
    repeat: bool = False


class KeyUp(NamedTuple):
    name: str


class Typed(NamedTuple):
    text: str


class Phase(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()
    CANCEL = auto()


class Pointer(NamedTuple):
    """The mouse or one finger."""

    phase: Phase
    id: Hashable
    position: Point
    is_finger: bool


class Wheel(NamedTuple):
    position: Point
    notches: float


class Dropped(NamedTuple):
    content: Path | str


class FocusLost:
    pass


Event = Key | KeyUp | Typed | Pointer | Wheel | Dropped | FocusLost
