"""The flags of `labyrint print`."""

import re
from argparse import ArgumentParser, ArgumentTypeError

from game.cli.values import whole
from game.language.translation import tr
from game.paper.design import MOST_MAZES, PER_PAGE
from mazecore.codes.code import ALGORITHMS

_EXAMPLES = """
  labyrint print b20x15-k3j9x2 --solution -o maze.png
  labyrint print --count 30 --level easy --name-line --solutions-per-page 6
  labyrint print --count 100 --level easy..hard --paper 6x9in --gutter --seed book1
  labyrint print --shape circle --size 24
  labyrint print --twists keys,gems --size 12 --solution
  labyrint print --word Emilie --title "Happy birthday!"
  labyrint print --daily today
"""


def add_to(parser: ArgumentParser) -> None:
    parser.description = tr("Save mazes as PDF, PNG or SVG, and list their codes.")
    parser.epilog = tr("examples:") + _EXAMPLES
    flag = parser.add_argument
    flag("codes", nargs="*", metavar="CODE", help=tr("without any, fresh mazes"))
    flag("-o", "--output", metavar="FILE", help=tr("a .pdf, .png or .svg to replace"))
    for add_group in (_modes, _fresh, _class, _book, _pages):
        add_group(parser)


def _modes(parser: ArgumentParser) -> None:
    flag = parser.add_argument_group(tr("the game's own mazes")).add_argument
    flag("--daily", metavar="DATE", help=tr("the daily maze of YYYY-MM-DD, or of today"))
    flag("--journey", action="store_true", help=tr("the Journey's sixty mazes, in order"))


def _fresh(parser: ArgumentParser) -> None:
    flag = parser.add_argument_group(tr("fresh mazes")).add_argument
    flag(
        "--count",
        type=whole(1, MOST_MAZES),
        metavar="N",
        help=tr("how many, up to {most}", most=MOST_MAZES),
    )
    flag(
        "--size", type=_size, metavar="WxH", help=tr("such as 20x15, or 20 for 20x20 (the default)")
    )
    flag("--algorithm", type=_algorithm, metavar="b|p|k", help=tr("backtracker, prim or kruskal"))
    flag("--level", metavar="NAME", help=tr("starter, easy, medium, hard, expert, or easy..hard"))
    flag(
        "--shape",
        metavar="LIST",
        help=tr("square, hex, triangle, circle, heart, star, fish, …; several take turns"),
    )
    flag("--word", metavar="TEXT", help=tr("a word or a name as the maze"))
    flag("--picture", metavar="FILE", help=tr("a picture's subject as the maze"))
    flag(
        "--twists",
        metavar="LIST",
        help=tr("of loops, bridges, keys, gems, dark, minotaur: keys,gems"),
    )
    flag("--seed", metavar="TEXT", help=tr("any text; the same text gives the same mazes"))


def _class(parser: ArgumentParser) -> None:
    flag = parser.add_argument_group(tr("a class")).add_argument
    flag("--names", metavar="FILE", help=tr("a class list: each pupil gets a sheet"))
    flag("--name-mazes", action="store_true", help=tr("each maze in the shape of the pupil's name"))


def _book(parser: ArgumentParser) -> None:
    flag = parser.add_argument_group(tr("a book")).add_argument
    flag("--book", action="store_true", help=tr("a whole book interior, with its title page"))
    flag("--author", default="", metavar="TEXT", help=tr("for the title page"))
    flag("--first-page", type=whole(1, 9999), metavar="N", help=tr("the first page's number"))
    flag("--bare", action="store_true", help=tr("the maze alone: no heading, code or page number"))


def _pages(parser: ArgumentParser) -> None:
    flag = parser.add_argument_group(tr("pages")).add_argument
    flag("--solution", action="store_true", help=tr("add the answers, after all the mazes"))
    flag("--paper", metavar="NAME", help=tr("a4, letter, a5, a3, or such as 6x9in or 150x200mm"))
    flag("--per-page", type=int, choices=PER_PAGE, default=1, help=tr("mazes on a page"))
    flag("--solutions-per-page", type=int, choices=PER_PAGE, help=tr("answers on a page"))
    flag("--title", default="", metavar="TEXT", help=tr("a heading"))
    flag("--name-line", action="store_true", help=tr("a line for name and date"))
    flag("--site", metavar="URL", help=tr("where the browser game is; each maze then links to it"))
    flag("--qr", action="store_true", help=tr("a QR code of each maze's web link"))
    flag("--wall", metavar="LENGTH", help=tr("wall thickness, such as 0.8mm"))
    flag("--margin", default="12mm", metavar="LENGTH", help=tr("default 12mm"))
    flag(
        "--gutter",
        nargs="?",
        const="0.375in",
        default="0",
        metavar="LENGTH",
        help=tr("room for binding, on alternate sides; 0.375in without a length"),
    )
    flag("--dpi", type=whole(72, 1200), metavar="N", help=tr("default 300, or 600 for slants"))


def _size(text: str) -> tuple[int, int]:
    if not (size := re.fullmatch(r" *([0-9]{1,9})(?: *[xX×*] *([0-9]{1,9}))? *", text)):
        raise ArgumentTypeError(tr("must look like 20x15"))
    return int(size[1]), int(size[2] or size[1])


def _algorithm(text: str) -> str:
    for letter, name in ALGORITHMS.items():
        if text.lower() in (letter, name):
            return letter
    raise ArgumentTypeError(tr("must be b, p or k (backtracker, prim or kruskal)"))
