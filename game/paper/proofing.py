"""Warns of what will print badly, before anything is printed."""

from game.language import fonts
from game.language.translation import tr
from game.paper.book import Book
from game.paper.design import INCH
from game.paper.figure import Figure, footprint, has_lanes
from mazecore import Code
from mazecore.making.levels import LEVELS

_PENCIL_MM, _CRAYON_MM = 2.5, 12.0
_SOLUTION_MM, _LANES_MM = 1.0, 2.0
_FEWEST_DOTS = 4


def warnings_for(book: Book) -> list[str]:
    starters = {puzzle.code for puzzle in book.puzzles if puzzle.level == LEVELS[0].name}
    narrowest: dict[float, float] = {}
    coarse = False
    for page in map(book.plan, range(len(book))):
        for figure in page.figures:
            white, wanted = _white(figure), _wanted(figure, starters)
            if white < wanted:
                narrowest[wanted] = min(white, narrowest.get(wanted, white))
            coarse |= white >= wanted and white * page.dpi / INCH < _FEWEST_DOTS

    warnings = [_too_narrow(white, wanted) for wanted, white in narrowest.items()]
    if coarse:
        warnings.append(tr("The walls will run together at this resolution. Raise --dpi."))
    if unprintable := fonts.missing(book.design.title):
        listed = ", ".join(f"U+{ord(char):04X} {char}" for char in unprintable[:8])
        warnings.append(
            tr(
                "No installed font has {characters}, so the title is printed without."
                " Install a font for that script.",
                characters=listed,
            )
        )
    return warnings


def _white(figure: Figure) -> float:
    return max(figure.scale * footprint(figure.code).clearance - figure.wall, 0)


def _wanted(figure: Figure, starters: set[Code]) -> float:
    if figure.solved:
        return _LANES_MM if has_lanes(figure.code) else _SOLUTION_MM
    return _CRAYON_MM if figure.code in starters else _PENCIL_MM


def _too_narrow(white: float, wanted: float) -> str:
    values = {"white": f"{int(white * 10) / 10:g}", "wanted": f"{wanted:g}"}
    if wanted in (_SOLUTION_MM, _LANES_MM):
        return tr(
            "The solutions' corridors are {white} mm wide, under {wanted} mm. Put fewer"
            " solutions on a page, or choose larger paper.",
            **values,
        )
    return tr(
        "The corridors are {white} mm wide, under {wanted} mm. Choose fewer mazes on a page,"
        " smaller mazes, thinner walls or larger paper.",
        **values,
    )
