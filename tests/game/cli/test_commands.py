import json
import subprocess
import sys

import pytest

from game import __version__
from game.cli.arguments import parse
from mazecore import build
from tests.support import ROOT, SHAPED

pytestmark = pytest.mark.system


def test_show_draws_the_worked_example(labyrint):
    *picture, figures = labyrint("show", "P 4 × 4 - A").stdout.splitlines()
    assert picture == [
        "+  +--+--+--+",
        "|     |     |",
        "+  +  +  +--+",
        "|  |        |",
        "+  +--+  +  +",
        "|  |     |  |",
        "+  +--+  +  +",
        "|  |     |  |",
        "+--+--+--+  +",
    ]
    assert figures == "p4x4-a · 4×4 · Prim · 6 steps · 5 dead ends"


@pytest.mark.parametrize("code", SHAPED)
def test_show_on_every_shape(labyrint, code):
    maze, report = build(code), json.loads(labyrint("show", code, "--json").stdout)
    fixed = {"code", "algorithm", "width", "height", "passages", "solution", "steps", "dead_ends"}
    assert fixed <= set(report)
    assert report["passages"] == sorted(map(list, maze.passages))
    assert (report["code"], tuple(report["solution"])) == (code, maze.solution)
    picture = labyrint("show", code, "--solution").stdout.rpartition(code)[0]
    assert sum(map(picture.count, "*SE")) == maze.steps + 1


@pytest.mark.parametrize(
    "arguments", [["b3x3-a"], ["show", "nonsense"], ["shwo"], ["--frob"], ["show"]]
)
def test_wrong_usage_exits_with_2(labyrint, arguments):
    done = labyrint(*arguments)
    assert (done.returncode, done.stdout, bool(done.stderr)) == (2, "", True)


def test_version_and_help(labyrint):
    assert labyrint("--version").stdout == f"labyrint {__version__}\n"
    assert "labyrint print --count 30" in labyrint("--help").stdout


@pytest.mark.parametrize(
    "arguments", [["--lang", "nb", "show", "b4x4-a"], ["show", "--lang=nb", "b4x4-a"]]
)
def test_the_language_flag_goes_anywhere(labyrint, arguments):
    assert "3 blindveier" in labyrint(*arguments).stdout


def test_a_link_can_pass_no_flag_and_name_no_command():
    module, options = parse(["--link", "print", "labyrint://b4x4-a", "-o", "x.pdf", "--fullscreen"])
    assert (module, options.fullscreen, len(options.code)) == ("play", None, 5)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_points_to_print(command, monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    done = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert (done.returncode, done.stdout) == (1, "")
    assert "labyrint print" in done.stderr
    assert "Traceback" not in done.stderr


def test_only_playing_imports_pygame(home):
    (home / "grid").write_text("S*")
    script = (
        "import sys; sys.modules['pygame'] = None; from game.cli import main\n"
        "sys.exit(sum(main(c.split()) for c in ('show b4x4-a', 'print', 'solve grid', 'best')))"
    )
    prelude = f"import sys; sys.path.insert(0, {str(ROOT)!r})\n"
    assert (
        subprocess.run([sys.executable, "-c", prelude + script], capture_output=True).returncode
        == 0
    )
    assert not (home / "data").exists()
