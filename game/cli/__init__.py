"""The command line (docs/commands.md). Each command imports only what it needs."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from game.cli.arguments import parse
from game.desktop import fonts, system
from game.language.translation import explain, tr, use_language
from mazecore.problem import ProblemError

_FAILED, _WRONG_USAGE, _INTERRUPTED = 1, 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    command, options = parse(list(sys.argv[1:] if arguments is None else arguments))
    fonts.install()
    use_language(options.lang or system.language(), drawn=False)
    try:
        import_module(f"game.cli.{command}").run(options)
        if sys.stdout:
            sys.stdout.flush()
    except ProblemError as problem:
        print(f"labyrint: {explain(problem)}", file=sys.stderr)
        return _WRONG_USAGE if isinstance(problem, ValueError) else _FAILED
    except KeyboardInterrupt:
        with suppress(OSError):  # the terminal may be gone
            print(f"labyrint: {tr('Cancelled.')}", file=sys.stderr)
        return _INTERRUPTED
    except OSError as error:
        # Most likely the output is closed or full. Python would fail on it again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            print(f"labyrint: {error}", file=sys.stderr)
        return _FAILED
    return 0
