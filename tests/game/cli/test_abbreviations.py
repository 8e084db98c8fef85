"""Every abbreviation that 1.0.0 took still means the same."""

from argparse import ArgumentParser

import pytest

from game.cli.abbreviations import spelled_out
from game.cli.arguments import parse

RELEASED = {
    "": "--help --fullscreen --windowed --version --lang",
    "show": "--help --solution --json --lang",
    "print": "--help --output --lang --count --size --algorithm --level --shape --word "
    "--seed --solution --paper --per-page --solutions-per-page --title "
    "--name-line --wall --margin --gutter --dpi",
    "solve": "--help --start --search --costs --json --lang",
    "best": "--help --json --lang",
    "register": "--help --lang",
}
VALUES = {"--algorithm": "k", "--search": "dfs", "--lang": "nb", "--start": "1,2", "--costs": "1,2"}
SWITCHES = [
    "--help",
    "--version",
    "--fullscreen",
    "--windowed",
    "--json",
    "--solution",
    "--name-line",
]


def outcome(arguments, capsys):
    try:
        return parse(arguments)
    except SystemExit as stop:
        assert stop.code == 0, capsys.readouterr().err
        return capsys.readouterr().out


@pytest.mark.parametrize("command", RELEASED)
def test_every_released_abbreviation(command, capsys):
    flags = RELEASED[command].split()
    before = [*command.split(), *["x"] * (command in ("show", "solve"))]
    tried = 0
    for flag in flags:
        value = VALUES.get(flag, "96" if flag == "--dpi" else "4")
        ending = "" if flag in SWITCHES else f"={value}"
        expected = outcome([*before, flag + ending], capsys)
        for short in (flag[:length] for length in range(3, len(flag))):
            if sum(other.startswith(short) for other in flags) == 1:
                assert outcome([*before, short + ending], capsys) == expected
                tried += 1
    assert tried > len(flags)


def test_flags_that_are_added_later_take_no_abbreviation_away():
    parser = ArgumentParser()
    for flag in ("--dpi", "--daily", "--name-line", "--names"):
        parser.add_argument(flag)
    options = parser.parse_args(spelled_out("print", ["--d", "1", "--name=2", "--da", "3"]))
    assert vars(options) == {"dpi": "1", "name_line": "2", "daily": "3", "names": None}
    assert spelled_out("print", ["--jo", "--tw", "--l"]) == ["--journey", "--twists", "--l"]


def test_values_and_what_follows_two_dashes_are_left_alone():
    options = parse(["print", "--t", "--t and more", "--tw", "keys", "--seed=--d"])[1]
    assert (options.title, options.twists, options.seed) == ("--t and more", ["keys"], "--d")
    assert spelled_out("solve", ["--j", "--", "--j"]) == ["--json", "--", "--j"]


def test_a_new_command_has_none_of_the_older_releases_abbreviations():
    options = parse(["serve", "--lan", "--p=1", "--r", "here"])[1]
    assert (options.lan, options.lang, options.port, options.runtime.name) == (
        True,
        None,
        1,
        "here",
    )
    options = parse(["print", "--si", "9", "--sit", "example.org"])[1]
    assert (options.size, options.site) == ((9, 9), "example.org")
