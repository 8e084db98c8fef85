"""An abbreviation that worked in a release keeps its meaning, whatever flags are added later."""

RELEASES = {
    "1.0.0": {
        "": "fullscreen windowed version",
        "show": "solution json",
        "print": "output count size algorithm level shape word seed solution paper per-page"
        " solutions-per-page title name-line wall margin gutter dpi",
        "solve": "start search costs json",
        "best": "json",
        "register": "",
        "unregister": "",
    },
    "1.1.0": {
        "show": "blocks",
        "print": "twists journey daily site",
        "site": "runtime",
        "serve": "port lan runtime",
    },
    "1.2.0": {
        "print": "names name-mazes picture book author first-page bare qr",
        "solve": "goal walls output",
    },
}
"""The flags that each release added, oldest first."""

_OF_EVERY_COMMAND = ("help", "lang")


def spelled_out(command: str, arguments: list[str]) -> list[str]:
    end = arguments.index("--") if "--" in arguments else len(arguments)
    return [_in_full(command, argument) for argument in arguments[:end]] + arguments[end:]


def _in_full(command: str, argument: str) -> str:
    start, equals, value = argument.partition("=")
    flags = [f"--{name}" for name in _OF_EVERY_COMMAND]
    for release in RELEASES.values() if start.startswith("--") else ():
        if command not in release:
            continue
        flags += (f"--{name}" for name in release[command].split())
        if len(meant := [flag for flag in flags if flag.startswith(start)]) == 1:
            return meant[0] + equals + value
    return argument
