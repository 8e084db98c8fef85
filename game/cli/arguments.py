"""Commands, flags and help."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from pathlib import Path

from game import __version__
from game.cli.abbreviations import spelled_out
from game.desktop import LINK_FLAG
from game.language.translation import languages
from mazecore.codes.code import ALGORITHMS
from mazecore.problem import ProblemError

_OVERVIEW = """\
commands (each has its own --help):
  show CODE      print a maze as text or JSON
  print [CODE…]  save mazes as PDF, PNG or SVG
  solve FILE     find the way through a maze typed as text
  best           list your best times
  serve          play in a browser; with --lan, on tablets too
  site DIR       write the browser game as static files, to publish
  register       let labyrint:// links open the game, and add it to the launcher
  unregister     undo that

examples:
  labyrint                    open the menu
  labyrint b20x15-k3j9x2      play that maze
  labyrint print b20x15-k3j9x2 --solution
  labyrint print --count 30 --level easy --solution -o class.pdf
  labyrint solve exercise.txt --start 2,2
"""
_PRINT_EXAMPLES = """\
examples:
  labyrint print b20x15-k3j9x2 --solution -o maze.png
  labyrint print --count 30 --level easy --name-line --solutions-per-page 6
  labyrint print --count 100 --level easy..hard --paper 6x9in --gutter --seed book1
  labyrint print --shape circle --size 24
  labyrint print --twists keys,gems --size 12 --solution
  labyrint print --word Emilie --title "Happy birthday!"
  labyrint print --daily today
"""
# A browser keeps records by address, so it is always the same, and not one that others use.
_USUAL_PORT = 8473


class UsageError(ProblemError, ValueError):
    """The arguments do not go together."""


def parse(arguments: list[str]) -> tuple[str, Namespace]:
    """The module that runs the command, and its options."""
    if arguments[:1] == [LINK_FLAG]:
        return "play", Namespace(code=arguments[1:], from_link=True, fullscreen=None, lang=None)

    # --lang may also come before the command.
    first = 2 if arguments[:1] == ["--lang"] else int("".join(arguments[:1]).startswith("--lang="))
    name = "".join(arguments[first : first + 1])
    if name in _COMMANDS:
        module, description, add_options = _COMMANDS[name]
        del arguments[first]
    else:
        name, module, add_options = "", "play", _play
        description = "Play mazes and print them. One code is the same maze everywhere."
    parser = ArgumentParser(
        f"labyrint {name}".strip(),
        description=description,
        formatter_class=RawDescriptionHelpFormatter,
    )
    add_options(parser)
    parser.add_argument("--lang", choices=languages(), help="the language")
    parser.set_defaults(command=name)
    return module, parser.parse_intermixed_args(spelled_out(name, arguments))


def _play(parser: ArgumentParser) -> None:
    parser.epilog = _OVERVIEW
    parser.add_argument("code", nargs="*", metavar="CODE", help="a maze's code or link")
    window = parser.add_mutually_exclusive_group()
    window.add_argument("--fullscreen", action="store_const", const=True, help="fill the screen")
    window.add_argument(
        "--windowed", action="store_const", const=False, dest="fullscreen", help="open a window"
    )
    parser.add_argument("--version", action="version", version=f"labyrint {__version__}")
    parser.set_defaults(from_link=False)


def _json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def _show(parser: ArgumentParser) -> None:
    parser.add_argument("code", nargs="+", metavar="CODE")
    parser.add_argument("--solution", action="store_true", help="draw the way through")
    parser.add_argument("--blocks", action="store_true", help="print a grid of # and . instead")
    _json(parser)


def _print(parser: ArgumentParser) -> None:
    from game.paper.design import MOST_MAZES, PER_PAGE

    parser.epilog = _PRINT_EXAMPLES
    parser.add_argument("codes", nargs="*", metavar="CODE", help="without any, fresh mazes")
    parser.add_argument("-o", "--output", metavar="FILE", help="a .pdf, .png or .svg to replace")

    modes = parser.add_argument_group("the game's own mazes").add_argument
    modes("--daily", metavar="DATE", help="the daily maze of YYYY-MM-DD, or of today")
    modes("--journey", action="store_true", help="the Journey's sixty mazes, in order")

    fresh = parser.add_argument_group("fresh mazes").add_argument
    fresh("--count", type=_whole(1, MOST_MAZES), metavar="N", help="how many, up to 1000")
    fresh("--size", type=_size, metavar="WxH", help="such as 20x15, or 20 for 20x20 (the default)")
    fresh("--algorithm", type=_algorithm, metavar="b|p|k", help="backtracker, prim or kruskal")
    fresh("--level", metavar="NAME", help="starter, easy, medium, hard, expert, or easy..hard")
    fresh("--shape", metavar="NAME", help="square, hex, triangle, circle, heart, star, fish, …")
    fresh("--word", metavar="TEXT", help="a word of up to 8 characters as the maze")
    fresh(
        "--twists", metavar="LIST", help="of loops, bridges, keys, gems, dark, minotaur: keys,gems"
    )
    fresh("--seed", metavar="TEXT", help="any text; the same text gives the same mazes")

    page = parser.add_argument_group("pages").add_argument
    page("--solution", action="store_true", help="add the answers, after all the mazes")
    page("--paper", metavar="NAME", help="a4, letter, a5, a3, or such as 6x9in or 150x200mm")
    page("--per-page", type=int, choices=PER_PAGE, default=1, help="mazes on a page")
    page("--solutions-per-page", type=int, choices=PER_PAGE, help="answers on a page")
    page("--title", default="", metavar="TEXT", help="a heading")
    page("--name-line", action="store_true", help="a line for name and date")
    page("--site", metavar="URL", help="where the browser game is; each maze then links to it")
    page("--wall", metavar="LENGTH", help="wall thickness, such as 0.8mm")
    page("--margin", default="12mm", metavar="LENGTH", help="default 12mm")
    page(
        "--gutter",
        nargs="?",
        const="0.375in",
        default="0",
        metavar="LENGTH",
        help="room for binding, on alternate sides; 0.375in without a length",
    )
    page("--dpi", type=_whole(72, 1200), metavar="N", help="default 300, or 600 for slants")


def _solve(parser: ArgumentParser) -> None:
    parser.epilog = "# or 1 is a wall; 0, . or a space is open; S is the start; * or E is a goal."
    parser.add_argument("file", metavar="FILE", help="a text file, or - for standard input")
    parser.add_argument("--start", type=_start, metavar="ROW,COL", help="counted from 0")
    parser.add_argument("--search", type=str.lower, choices=("bfs", "dfs"), default="bfs")
    parser.add_argument(
        "--costs", type=_costs, default=(1, 1), metavar="H,V", help="a step across, and up or down"
    )
    _json(parser)


def _runtime(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--runtime", type=_folder, metavar="DIR", help="a copy of the npm package pyodide to use"
    )


def _site(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=_folder, metavar="DIR", help="where index.html goes")
    _runtime(parser)


def _serve(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_whole(0, 65535),
        default=_USUAL_PORT,
        metavar="N",
        help="default %(default)s; 0 takes any that is free",
    )
    parser.add_argument("--lan", action="store_true", help="let others on this network in")
    _runtime(parser)


_COMMANDS: dict[str, tuple[str, str, Callable[[ArgumentParser], None]]] = {
    "show": ("show", "Print a maze as text, with its figures.", _show),
    "print": ("printing", "Save mazes as PDF, PNG or SVG, and list their codes.", _print),
    "solve": ("solve", "Find a way through a maze typed as text.", _solve),
    "best": ("best", "List the best time of each code.", _json),
    "site": ("site", "Write the browser game as static files, for any web server.", _site),
    "serve": ("site", "Build the browser game, and serve it until Ctrl+C.", _serve),
    "register": ("register", "Let labyrint:// links open the game.", lambda _: None),
    "unregister": ("register", "Stop labyrint:// links from opening the game.", lambda _: None),
}


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch("[0-9]{1,9}", text) or not least <= int(text) <= most:
            raise ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(text)

    return read


def _folder(text: str) -> Path:
    if not text.strip():
        raise ArgumentTypeError("must name a folder")
    return Path(os.path.expanduser(text))  # noqa: PTH111, as Path's own raises for an unknown user


def _size(text: str) -> tuple[int, int]:
    if not (size := re.fullmatch(r" *([0-9]{1,9})(?: *[xX×*] *([0-9]{1,9}))? *", text)):
        raise ArgumentTypeError("must look like 20x15")
    return int(size[1]), int(size[2] or size[1])


def _algorithm(text: str) -> str:
    for letter, name in ALGORITHMS.items():
        if text.lower() in (letter, name):
            return letter
    raise ArgumentTypeError("must be b, p or k (backtracker, prim or kruskal)")


def _start(text: str) -> tuple[int, int]:
    if not (place := re.fullmatch(r"[( ]*(-?[0-9]{1,9}) *, *(-?[0-9]{1,9})[) ]*", text)):
        raise ArgumentTypeError("must be a row and a column, such as 2,2")
    return int(place[1]), int(place[2])


def _costs(text: str) -> tuple[float, float]:
    number = r" *([0-9]{1,12}(?:\.[0-9]{1,12})?) *"
    if not (costs := re.fullmatch(f"{number},{number}", text)):
        raise ArgumentTypeError("must be two numbers of 0 or more, such as 5,1")
    horizontal, vertical = (float(cost) if "." in cost else int(cost) for cost in costs.groups())
    return horizontal, vertical
