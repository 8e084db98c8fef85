"""Reads a class list as teachers have it. docs/classes.md gives the rules."""

from collections.abc import Sequence

from game.orders.class_list import headed, unheaded
from game.orders.class_list.entry import Tell, pupils_of
from game.orders.class_list.pupil import Pupil
from game.orders.class_list.rows import ClassListError, class_text, read_rows
from game.paper.design import MOST_MAZES

__all__ = ["ClassListError", "Pupil", "class_text", "read_class"]


def read_class(text: str, tell: Tell = lambda _: None, among: Sequence[Pupil] = ()) -> list[Pupil]:
    """`tell` hears of each line that is skipped, and of what was taken for granted.

    `among` are pupils that these are to join.
    """
    header, body = headed.split_at_header(read_rows(text), tell)
    if header and (columns := headed.columns_of(header, body)):
        entries = list(headed.entries(header, columns, body, tell))
    else:
        entries = unheaded.entries(body, tell, may_have_title=not header)
    if not entries:
        raise ClassListError("The list has no names. Write one pupil on each line.")
    if len(among) + len(entries) > MOST_MAZES:
        raise ClassListError(
            "The list has over {most} pupils. Keep one class in it.", most=MOST_MAZES
        )
    return pupils_of(entries, among)
