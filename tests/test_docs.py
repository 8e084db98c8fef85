"""The examples and tables in the docs are true."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from PIL import Image

import mazecore
from game.cli import print_flags
from mazecore.codes.shapes import grid_of, shape_named, shape_names
from tests.support import ROOT

PAGES = {path.stem: path for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(kind):
    return [
        block
        for page in PAGES
        for block in re.findall(f"```{kind}\n(.*?)```", text_of(page), re.DOTALL)
    ]


def test_the_python_examples():
    for result in (
        doctest.testfile(str(PAGES["library"]), False, encoding="utf-8"),
        doctest.testmod(mazecore),
    ):
        assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize("block", blocks("console"), ids=lambda block: block.split("\n")[0])
def test_a_command_prints_what_is_shown(labyrint, block):
    for line, output in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
        program, *words = shlex.split(line)
        if program == "cat":
            Path(words[0]).write_text(output)
        else:
            assert labyrint(*words).stdout == output


@pytest.mark.parametrize(
    "line", re.findall("labyrint (print .*)", "".join(blocks("sh")) + print_flags._EXAMPLES)
)
@pytest.mark.thorough
def test_a_printing_example_runs_without_a_warning(labyrint, line):
    words = shlex.split(line)
    for word in words:
        if word.endswith(".csv"):
            Path(word).write_text("Åse Berg\nEmil Dahl\n", encoding="utf-8")
        elif word == "dog.png":
            Image.radial_gradient("L").point(lambda grey: 255 * (grey > 150)).save(word)
    done = labyrint(*words)
    assert done.returncode == 0
    assert all(Path(message.split()[-1]).is_file() for message in done.stderr.splitlines())


@pytest.mark.parametrize("command", ["", "show", "print", "solve", "best", "site", "serve"])
def test_every_flag_is_documented(labyrint, command):
    usage, _, options = labyrint(*command.split(), "--help").stdout.partition("\n\n")
    flag = r"(?<![\w-])--?[a-z][a-z-]*"
    # The usage line names only the first spelling of a flag.
    flags = set(re.findall(flag, usage + " ".join(re.findall(r"(?m)^  -.*?(?:  |$)", options))))
    everywhere, *sections = text_of("commands").split("\n## ")
    [section] = [text for text in sections if text.startswith(f"{command or 'Playing'}\n")]
    assert flags >= {"-h", "--help", "--lang"}
    assert flags - set(re.findall(flag, everywhere + section)) == set()


def test_the_tables_of_figures_and_sizes():
    figures = re.findall(
        r"^\| `(\S+-\S+)` \| (\d+) \| (\d+) \|$", text_of("code-format"), re.MULTILINE
    )
    assert figures
    for code, steps, dead_ends in figures:
        assert (mazecore.build(code).steps, mazecore.build(code).dead_ends) == (
            int(steps),
            int(dead_ends),
        )
    for name in shape_names():
        least, *_, most = shape_named(name).sizes
        cells = "–".join(
            str(len(grid_of(name, "", size, size).neighbours)) for size in (least, most)
        )
        assert re.search(rf"`{name}`.*\| {least}–{most}.*\| {cells} \|", text_of("code-format"))


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", text_of(page)):
        path = PAGES[page].parent / target
        assert path.exists()
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in path.read_text(encoding="utf-8").lower()
