"""Commands, flags and help."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable

from game import __version__
from game.cli.abbreviations import spelled_out
from game.cli.values import folder, whole
from game.desktop import LINK_FLAG
from game.language.translation import languages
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
    from game.cli import print_flags

    print_flags.add_to(parser)


def _solve(parser: ArgumentParser) -> None:
    from game.cli import solve_flags

    solve_flags.add_to(parser)


def _runtime(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--runtime", type=folder, metavar="DIR", help="a copy of the npm package pyodide to use"
    )


def _site(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=folder, metavar="DIR", help="where index.html goes")
    _runtime(parser)


def _serve(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=whole(0, 65535),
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
