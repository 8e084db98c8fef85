"""Typed grids, as people save them."""

import json
import subprocess

import pytest

from tests.support import CASES

ROWS = (CASES / "textbook.txt").read_text().split()
CLEAN = "\n".join(ROWS) + "\n"
PATH = [[2, 2], [3, 2], [4, 2], [4, 1], [4, 0], [3, 0], [2, 0], [1, 0], [0, 0]]


def separated(separator, cell="{}", row="{}"):
    return "\n".join(row.format(separator.join(map(cell.format, each))) for each in ROWS)


SAVED = {
    "clean": CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "bom": "\ufeff" + CLEAN,
    "notepad utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "tabs in utf-16 without a mark": separated("\t").encode("utf-16-le"),
    "no-break spaces": separated("", row="\xa0\xa0{}").encode("cp1252"),
    "cyrillic title": f"Лабиринт номер\n{CLEAN}".encode("cp1251"),
    "title like a picture file": f"BMW på tur\n{separated(chr(0xA0))}",
    "blank lines": f"\n \n{CLEAN}\n\n",
    "double-spaced": CLEAN.replace("\n", "\n\n"),
    "title": f"Exercise 1\n\n{CLEAN}",
    "latin-1 title": f"Øving på labyrint\n{CLEAN}".encode("cp1252"),
    "bracketed title": f"[Week 3] the maze\n{CLEAN}",
    "trailing spaces": CLEAN.replace("\n", "  \n"),
    "indented": separated("", row="    {}"),
    "fenced": f"```text\n{CLEAN}```\n",
    "lower case": CLEAN.replace("*", "e"),
    "dots": CLEAN.replace("0", "."),
    "ones": CLEAN.replace("#", "1"),
    "spaces for open cells": CLEAN.replace("0", " "),
    "spaces between": separated(" "),
    "commas": separated(","),
    "commas and spaces": separated(", "),
    "semicolons": "sep=;\n" + separated(";"),
    "decimals": separated(",").replace("0", "0.0").replace("#", "1.00E+00"),
    "tabs": separated("\t"),
    "quoted cells": separated(",", '"{}"'),
    "quoted rows": separated("", row='"{}",'),
    "spreadsheet": "My maze,,,,,,\n,,,,,,\n" + separated(",", row=",{},") + "\n,,,,,,\n",
    "list of rows": repr(ROWS),
    "list of rows, assigned": "maze = [\n" + separated("", row='    "{}",  # a row') + "\n]\n",
    "list of lists": repr([list(row) for row in ROWS]),
    "list of numbers": "grid = ["
    + separated(", ", row="[{}],").replace("#", "1").replace("*", "'*'")
    + "]",
    "bare hashes in lists": separated(", ", row="[{}]"),
    "json": json.dumps([list(row) for row in ROWS], indent=2),
    "json object": json.dumps({"name": "Week 3", "size": [5, 5], "rows": ROWS, "by": "me"}),
    "dictionary": "level = " + repr({"grid": [list(row) for row in ROWS], "start": (2, 2)}),
    "code round the list": f"# my grid\nmaze = {ROWS!r}\nstart = (2, 2)\n",
}


@pytest.mark.parametrize("form", SAVED)
def test_every_saved_form_gives_the_textbook_answer(solve, form):
    done = solve(SAVED[form], "--start", "2,2", "--costs", "5,1", "--json")
    assert json.loads(done.stdout or done.stderr) == {
        "path": PATH,
        "length": 8,
        "cost": 16,
        "visited": 18,
    }


def test_the_picture_and_the_skipped_title(solve):
    done = solve(SAVED["title"], "--start", "2,2", "--costs", "0.1,0.2")
    assert done.stdout.splitlines()[:7] == [
        "@0000",
        "@###0",
        "@#S#0",
        "@#@00",
        "@@@00",
        "Length: 8",
        "Cost: 1.4",
    ]
    assert "Route: (2,2) (3,2) (4,2)" in done.stdout
    assert "Exercise 1" in done.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_the_smallest_grid_in_any_encoding(solve, encoding):
    assert json.loads(solve("S*".encode(encoding), "--json").stdout)["length"] == 1


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_odd_byte_at_the_end_of_a_large_grid(solve, encoding):
    text = "S*" + "0" * 598 + ("\n" + "0" * 600) * 600 + "\xa0"
    assert json.loads(solve(text.encode(encoding), "--json").stdout)["length"] == 1


@pytest.mark.parametrize(
    ("title", "encoding"), [("Blå løype", "cp1252"), ("미로 연습 문제", "utf-8")]
)
def test_a_skipped_title_is_named_in_its_own_letters(solve, title, encoding):
    assert title in solve(f"{title}\nS0*".encode(encoding)).stderr


def test_a_title_in_an_unknown_encoding_is_still_skipped(solve):
    assert json.loads(solve("미로 연습 문제\nS0*".encode("cp949"), "--json").stdout)["length"] == 2


def test_depth_first_goes_the_long_way(solve):
    assert (
        json.loads(solve(CLEAN, "--start", "2,2", "--search", "dfs", "--json").stdout)["length"]
        == 10
    )


def test_rows_that_an_editor_trimmed(solve):
    assert json.loads(solve("#####\n#S\n### #\n#E\n#####", "--json").stdout)["length"] == 6


@pytest.mark.parametrize(
    ("content", "flags", "message"),
    [
        ("S00\n00\n00*", [], "Line 2, column 3: this row is 2 wide"),
        ("S00\n\n00*\n000", [], "Line 2 is empty"),
        ("Maze\n\nS00\n0x0\n00*", [], "Line 4, column 2: 'x'"),
        ("Sx000\n0000*", [], "Line 1, column 2: 'x'"),
        ("S, 0, 0\n0, 0, ?\n0, 0, *", [], "Line 2, column 7: '?'"),
        ("S,0,0\n0,,0\n0,0,*", [], "Line 2, column 3: this cell is empty"),
        ("S,0,0\n0,00,0\n0,0,*", [], "Line 2, column 3: '00' is not one cell"),
        ("S 0 0\n0 0  0\n0 0 *", [], "Line 2, column 6"),
        ("[['S', 0],\n [0, 'q']]", [], "Line 2, column 7: 'q'"),
        ("['S0', '0*'", [], "never closed"),
        ("S00\n000", [], "Lines 1 to 2 have no goal"),
        ("S00\n0s*", [], "Line 2, column 2: a second start"),
        (CLEAN, [], "--start ROW,COL"),
        (CLEAN, ["--start", "1,1"], "Line 2, column 2: the start 1,1 is inside a wall"),
        (CLEAN, ["--start", "5,0"], "Rows run from 0 to 4"),
        (CLEAN, ["--start", "two"], "such as 2,2"),
        (CLEAN, ["--costs", "nan,1"], "such as 5,1"),
        ("", [], "no grid"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", [], "damaged"),
        (b"PK\3\4\0\0\x08\0\xff\xfe\0\0\0\1", [], "not a text file"),
    ],
)
def test_a_fault_is_named_with_its_place(solve, content, flags, message):
    done = solve(content, *flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_no_route_and_no_file(solve, labyrint):
    done = solve("S#*")
    assert (done.returncode, done.stdout, "no route" in done.stderr) == (1, "", True)
    assert "Cannot read missing.txt" in labyrint("solve", "missing.txt").stderr


def test_a_grid_is_read_from_standard_input(command):
    done = subprocess.run([*command, "solve", "-", "--json"], input=b"S0*", capture_output=True)
    assert json.loads(done.stdout)["path"] == [[0, 0], [0, 1], [0, 2]]
