"""Flags and messages. What is on the pages is tested under paper/."""

import pypdfium2
import pytest
from PIL import Image

from mazecore import read_code
from tests.support import files


def test_a_picture_holds_one_page_and_its_codes(labyrint, home):
    labyrint("print", "b4x4-a", "-o", "a.PNG", "p4x4-a", "k4x4-a", "--per-page", 2, "--dpi", 100)
    assert files(home) == ["a-2.PNG", "a.PNG"]
    with Image.open("a.PNG") as first, Image.open("a-2.PNG") as second:
        assert (first.info["Title"], second.info["Title"]) == ("b4x4-a p4x4-a", "k4x4-a")
        assert (first.mode, sorted(first.size)) == ("1", [827, 1169])


def test_fresh_mazes_are_listed_and_in_the_metadata(labyrint):
    codes = labyrint(
        "print", "--count", 3, "--size", "7x5", "--algorithm", "Kruskal"
    ).stdout.split()
    assert [code[:5] for code in set(codes)] == ["k7x5-"] * 3
    metadata = pypdfium2.PdfDocument("mazes.pdf").get_metadata_dict()
    assert (metadata["Title"], metadata["Keywords"].split()) == (codes[0], codes)


@pytest.mark.parametrize(
    ("flags", "start"),
    [
        ("", "b20x20-"),
        ("--shape hex --size 9x6", "hex9x6b-"),
        ("--shape Circle --size 12x30 --algorithm p", "circle12p-"),
        ("--shape heart", "heart30b-"),
        ("--word Bjørn", "word.bj_orn.15b-"),
        ("--twists Gems,keys,keys", "b20x20.keys.gems-"),
        ("--twists dark+loops --shape hex --size 6", "hex6x6b.loops.dark-"),
        ("--twists minotaur", "b10x10.minotaur-"),
        ("--twists minotaur --shape heart", "heart1"),
        ("--twists minotaur,bridges --level easy", "b"),
        ("--level hard --size 10", "b10x10-"),
    ],
)
def test_what_the_flags_choose(labyrint, flags, start):
    code = labyrint("print", "-o", "a.svg", *flags.split()).stdout
    assert code.startswith(start)
    assert len(read_code(code).seed) == 6


def test_the_same_seed_gives_the_same_file(labyrint, home):
    for name, seed in (("a", "klasse 3ø"), ("b", "klasse 3ø"), ("c", "")):
        labyrint(
            "print", "--count", 4, "--level", "starter..easy", "--seed", seed, "-o", f"{name}.pdf"
        )
    first, second, third = ((home / f"{name}.pdf").read_bytes() for name in "abc")
    assert first == second != third


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("b4x4-a --count 2", "--count is for fresh mazes"),
        ("b4x4-a --seed 0", "--seed is for fresh mazes"),
        ("b4x4-a --twists keys", "--twists is for fresh mazes"),
        ("--twists keys,lava", "no twist called 'lava'"),
        ("--twists ,", "at least one of: loops"),
        ("--twists bridges --shape hex", "only be built in a square"),
        ("--twists minotaur,keys", "Leave out loops, keys and gems"),
        ("--twists minotaur --size 30", "36 to 400 cells"),
        ("--twists minotaur --word Emilie", "too large for the Minotaur"),
        ("--count 1001", "1 to 1000"),
        ("--dpi 71", "72 to 1200"),
        ("--size 61x5", "width must be 4 to 60"),
        ("--size big", "20x15"),
        ("--shape star --size 8x8", "15 to 60"),
        ("--word " + "a" * 25, "24"),
        ("--word hi --shape hex", "not both"),
        ("--level tough", "starter, easy"),
        ("--paper 10x10mm", "50 to 1200"),
        ("--paper 1200x1200mm --dpi 1200", "Lower --dpi"),
        ("--margin 100", "no room"),
        ("--wall 0", "0.1 to 5"),
        ("--per-page 3", "invalid choice"),
        ("-o maze.jpg", ".pdf, .png or .svg"),
        ("--title " + "a" * 201, "over 200"),
    ],
)
def test_wrong_usage_names_its_cause(labyrint, home, flags, message):
    done = labyrint("print", *flags.split())
    assert (done.returncode, done.stdout, files(home)) == (2, "", [])
    assert message in done.stderr


@pytest.mark.parametrize(
    ("flags", "warning"),
    [
        ("--size 60 --solution --paper a4", None),
        ("--size 60 --paper a5", "under 2.5 mm"),
        ("--size 60 --solutions-per-page 9", "under 1 mm"),
        ("--size 30 --twists gems --solutions-per-page 9", "under 2 mm"),
        ("--size 60 --twists bridges --paper a4", "under 2.5 mm"),
        ("--level starter --per-page 9", "under 12 mm"),
        ("--level easy --per-page 9", None),
        ("--title a\U0010fffdb", "U+10FFFD"),
    ],
)
@pytest.mark.thorough
def test_a_doubtful_page_gets_a_warning(labyrint, flags, warning):
    done = labyrint("print", *flags.split())
    assert done.returncode == 0
    assert warning in done.stderr if warning else "Warning" not in done.stderr
