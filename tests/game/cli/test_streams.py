"""Standard streams that are redirected, closed or missing."""

import io
import subprocess
import sys

import pytest

from game.cli import main

pytestmark = pytest.mark.system


def test_redirected_text_is_utf8_whatever_the_code_page(monkeypatch):
    def pipe(content=b""):
        return io.TextIOWrapper(io.BytesIO(content), encoding="cp1252")

    out, errors = pipe(), pipe()
    monkeypatch.setattr(sys, "stdin", pipe("우리 반 미로 찾기\nS.*\n".encode()))
    monkeypatch.setattr(sys, "stdout", out)
    monkeypatch.setattr(sys, "stderr", errors)
    assert [main(["show", "b4x4-a", "--lang=ko"]), main(["solve", "-"])] == [0, 0]
    assert "b4x4-a · 4×4 · 백트래킹" in out.buffer.getvalue().decode()
    assert "우리 반 미로 찾기" in errors.buffer.getvalue().decode()


@pytest.mark.parametrize("arguments", [["show", "b60x60-a"], ["--help"]])
def test_a_closed_pipe_ends_quietly(command, arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*command, *arguments], stdin=subprocess.DEVNULL, **pipes) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


@pytest.fixture
def windowed(monkeypatch):
    """Runs as after a double click. Returns the exit status, and the message boxes."""

    def run(*arguments):
        boxes = []
        with monkeypatch.context() as patch:
            patch.setattr("game.desktop.alert.alert", boxes.append)
            for name in ("stdin", "stdout", "stderr"):
                patch.setattr(sys, name, None)
            return main(arguments), boxes

    return run


@pytest.mark.parametrize(
    ("arguments", "status"),
    [("--help", 0), ("--version", 0), ("print --count 5 --size 4", 0), ("solve -", 2), ("show", 2)],
)
def test_commands_need_no_streams_and_never_wait_for_a_click(windowed, arguments, status):
    assert windowed(*arguments.split()) == (status, [])


@pytest.mark.parametrize("argument", ["b3x3-a", "--frob"])
def test_a_start_without_a_console_shows_what_is_wrong(windowed, labyrint, argument):
    assert windowed(argument) == (2, [labyrint(argument).stderr.strip()])


def test_even_a_crash_is_seen(windowed, monkeypatch):
    monkeypatch.setattr("game.cli.play.run", lambda options: 1 / 0)
    status, [box] = windowed()
    assert (status, box.splitlines()[-1]) == (1, "ZeroDivisionError: division by zero")
