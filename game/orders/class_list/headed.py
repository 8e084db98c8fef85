"""A list whose headings say where the names are."""

from collections.abc import Iterator, Sequence

from game.orders.class_list import entry
from game.orders.class_list.entry import Entry, Tell, refusal
from game.orders.class_list.rows import Row
from game.orders.class_list.words import NAME_PARTS, Kind, heading_of, kind_of, level_in

_MOST_UNKNOWN_TITLES = 2


def split_at_header(rows: list[Row], tell: Tell) -> tuple[Row | None, list[Row]]:
    """The header, if there is one, and the rows below it. Those above it are titles."""
    header = next(filter(_is_header, rows), None)
    if not header:
        return None, rows
    above = rows[: rows.index(header)]
    plain = [r for r in above if entry.names_in(r) and Kind.TITLE not in map(kind_of, r.cells)]
    if len(plain) > _MOST_UNKNOWN_TITLES:
        raise refusal(entry.TITLE_OR_PUPIL, plain[0])
    for row in above:
        entry.skip(row, tell)
    return header, [row for row in rows[len(above) :] if row.filled != header.filled]


def _is_header(row: Row) -> bool:
    kinds = list(map(heading_of, row.filled))
    if len(kinds) == 2 and row.filled[1].isdigit():  # “Pupils; 24”
        return False
    return all(kinds) or any(kind in NAME_PARTS for kind in kinds)


def columns_of(header: Row, body: Sequence[Row]) -> dict[Kind, int]:
    """Where each part of a name is, and the level. Empty if the header does not say."""
    if len(header.filled) == 1 and any(len(row.filled) > 1 for row in body):
        return {}  # one word above several columns is a title
    columns: dict[Kind, int] = {}
    for index, kind in enumerate(map(heading_of, header.cells)):
        below = (kind_of(row.cells[index]) for row in body if index < len(row.cells))
        # “Student” may head a column of numbers.
        wanted = kind is Kind.LEVEL or (kind in NAME_PARTS and Kind.NAME in below)
        if kind and wanted and columns.setdefault(kind, index) != index:
            raise refusal(entry.UNCLEAR, header)
    return columns if columns.keys() & NAME_PARTS else {}


def entries(
    header: Row, columns: dict[Kind, int], body: Sequence[Row], tell: Tell
) -> Iterator[Entry]:
    for row in body:
        cells = dict(enumerate(row.cells))
        parts = {kind: cells.pop(columns[kind], "") for kind in NAME_PARTS if kind in columns}
        level = cells.get(columns.get(Kind.LEVEL, -1))
        named = Kind.NAME in map(kind_of, parts.values())
        if not named and (entry.begins_with_title(row) or not entry.is_personal(row)):
            entry.skip(row, tell)
        elif not any(parts.values()):
            raise refusal(entry.NAMELESS, row)
        elif level and not level_in(level):
            raise entry.no_level(row, level)
        elif any(cell and not level_in(cell) for cell in row.cells[len(header.cells) :]):
            raise refusal(entry.UNCLEAR, row)  # a comma within a name has moved the rest along
        else:
            yield Entry(row, parts, set(map(level_in, cells.values())))
