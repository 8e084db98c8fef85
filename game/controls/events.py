"""What can happen to a scene. Positions are in pixels."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from mazecore.geometry import Heading, Point


@dataclass(frozen=True)
class Key:
    """A key or a gamepad button going down."""

    name: str
    """Such as `n`, `enter`, `ctrl+v` or `pad_a`."""
    heading: Heading | None = None
    shift: bool = False
    text: str = ""
    """What it types, if the system will not say so itself."""
    repeat: bool = False


@dataclass(frozen=True)
class KeyUp:
    name: str


@dataclass(frozen=True)
class Typed:
    text: str


class Phase(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()
    CANCEL = auto()


@dataclass(frozen=True)
class Pointer:
    """The mouse or one finger."""

    phase: Phase
    id: Hashable
    position: Point
    is_finger: bool


@dataclass(frozen=True)
class Wheel:
    position: Point
    notches: float


@dataclass(frozen=True)
class Dropped:
    content: Path | str


@dataclass(frozen=True)
class FocusLost:
    pass


Event = Key | KeyUp | Typed | Pointer | Wheel | Dropped | FocusLost
