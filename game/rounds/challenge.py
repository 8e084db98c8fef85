"""Links, and the time to beat that one can carry."""

import re
from typing import NamedTuple

from game.language.translation import clock_time, tr
from mazecore import Code, read_code
from mazecore.codes.reader import clean

SCHEME = "labyrint://"
_LONGEST_MS = 24 * 60 * 60 * 1000


class Invitation(NamedTuple):
    code: Code
    time_to_beat: int | None = None
    is_link: bool = False


def link(code: Code, milliseconds: int | None = None) -> str:
    return f"{SCHEME}{code}" + ("" if milliseconds is None else f"?t={max(milliseconds, 1)}")


def challenge_message(code: Code, milliseconds: int) -> str:
    """Many chats do not make the link clickable, so the code is there as well."""
    dare = tr("Beat my {time} on the maze {code}!", time=clock_time(milliseconds), code=code)
    return f"{dare} {link(code, milliseconds)}"


def read_invitation(text: str) -> Invitation:
    """Raises `CodeError` without a code. A time that makes no sense is just ignored."""
    code = read_code(text)
    text = clean(text)
    query = rf"{SCHEME}[^\s?]*\?(?:\S*?&)?t=([0-9]{{1,9}})(?![0-9a-z]|[-.,:_][0-9])"
    times = {int(time) for time in re.findall(query, text)}
    time = times.pop() if len(times) == 1 else 0
    return Invitation(code, time if 0 < time <= _LONGEST_MS else None, SCHEME in text)
