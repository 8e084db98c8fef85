"""A picture code carries its figure whole, has one form, and never opens another maze."""

import re
from dataclasses import replace
from hashlib import sha256
from random import Random

import pytest

from mazecore import Code, CodeError, build, read_code
from mazecore.codes.code import picture_code
from mazecore.codes.digits import DIGITS, as_digits, count_bits
from mazecore.codes.pictures import LONGEST_DATA, data_of
from mazecore.geometry import Heading
from mazecore.grids.mask import Mask
from mazecore.grids.stencil import Gap, Stencil, gaps_of
from tests.mazecore import second_implementation
from tests.support import DUCK

HOUSE = "picture.5z3sjhow91cny6tr.5x5b-a"
TWISTS = ((), ("keys",), ("loops", "keys", "gems"), ("minotaur",))


def random_codes(count):
    chance = Random(1)
    while count:
        width, height, ink = chance.randint(1, 10), chance.randint(1, 10), chance.uniform(0.5, 1)
        rows = ["".join("01"[chance.random() < ink] for _ in range(width)) for _ in range(height)]
        if len(mask := Mask.of_rows(rows)) < 16:
            continue
        mask = mask.joined().cropped()
        stencil = Stencil(mask, *chance.sample(list(gaps_of(mask)), 2))
        if stencil.is_sound():
            count -= 1
            twists = chance.choice(TWISTS[: 3 + (stencil.cells >= 36)])
            yield replace(picture_code(stencil), algorithm=chance.choice("bpk"), twists=twists)


def test_the_example_in_the_docs():
    rows = ["00100", "01110", "11111", "11111", "11011"]
    counts = [2, 2, 0, 1, 2, 1, 1, 2, 1, 0, 3, 0, 1, 0, 1, 8, 18]
    assert sealed(counts, 5, 5) == HOUSE
    maze = build(HOUSE)
    assert maze.grid.places == Mask.of_rows(rows).places()
    assert [gate.outwards for gate in maze.grid.gates] == [(0, -1), (1, 0)]


def test_any_figure_reads_back_and_the_docs_alone_give_its_maze():
    for code in random_codes(16):
        ours, theirs = build(read_code(str(code))), second_implementation.build(str(code))
        assert ours.code == code
        assert list(map(list, ours.links)) == list(theirs.links.values()), code
        assert (ours.steps, list(ours.gems)) == (theirs.steps(), theirs.gems), code


def test_a_reader_without_pictures_finds_no_code_in_any_part():
    """Those need a letter before a size with an x, or a shape's name and size before the dash."""
    for code in random_codes(40):
        assert re.fullmatch(r"picture\.[0-9a-wyz]+\.\d+x\d+[bpk](\.[a-z]+)*-0", str(code))


def test_the_longest_code_has_at_most_1000_characters():
    longest = f"picture.{'z' * LONGEST_DATA}.200x200b.loops.keys.gems.dark-{'s' * 12}"
    assert len(longest) <= 1000


@pytest.mark.parametrize(
    "text",
    [
        DUCK.upper(),
        f"Try “{DUCK}”!",
        f"https://example.org/b4x4-a/#{DUCK}?t=5",
        f"labyrint%3A%2F%2F{DUCK}",
        f"{DUCK[:30]}\r\n{DUCK[30:60]}\n  {DUCK[60:]}",
        f"Beat my 0:41.3 on the maze {read_code(DUCK).short_name}! labyrint://{DUCK}",
    ],
)
def test_it_is_found_as_people_send_it(text):
    assert str(read_code(text)) == DUCK


def test_a_file_called_picture_is_still_its_code():
    for name in ("picture.b20x15-a.png", "picture.finalversion.b20x15-a", "picture.png b20x15-a"):
        assert str(read_code(name)) == "b20x15-a"


def test_no_slip_in_the_data_or_size_opens_a_maze():
    chance = Random(2)
    for at in range(len("picture."), DUCK.rindex("b-")):
        before, here, after = DUCK[:at], DUCK[at], DUCK[at + 1 :]
        other = chance.choice(DIGITS.replace(here, "").replace("0", "") + "x")
        for text in (before, after, before + after, before + other + after):
            with pytest.raises(CodeError):
                read_code(text)


@pytest.mark.parametrize("text", [DUCK[:40], DUCK[40:], DUCK[:40] + DUCK[41:]])
def test_damage_is_named(text):
    with pytest.raises(CodeError, match=r"damaged or cut short\. Copy all of it again"):
        read_code(text)


def sealed(counts, width, height):
    """With the right check bits, whatever the counts say."""
    bits = "".join(map(count_bits, counts))
    check = int.from_bytes(sha256(f"{width}x{height}:{bits}".encode()).digest()[:3])
    return f"picture.{as_digits(f'{bits}{check:024b}')}.{width}x{height}b-a"


def of_rows(rows, entrance=(Heading.UP, 0), exit=(Heading.DOWN, 4)):
    stencil = Stencil(Mask.of_rows(rows), Gap(*entrance), Gap(*exit))
    return "picture.{}.{}x{}b-a".format(data_of(stencil), *stencil.size)


FULL = "11111"
INVALID = {
    "a leading zero": HOUSE.replace(".", ".0", 1),
    "a second form": sealed([2, 0, 4, 1, 0, 0, 0, 0, 0, 0, 19], 5, 5),
    "a count too many": sealed([2, 0, 4, 0, 0, 0, 0, 0, 19, 0], 5, 5),
    "a run out of the box": sealed([2, 0, 2**900, 0, 0, 0, 0, 0, 19], 5, 5),
    "endless runs": sealed([2**900], 5, 5),
    "too many cells": sealed([2, 0, 199, *[0] * 199, 0, 799], 200, 200),
    "too few cells": of_rows([FULL] * 3),
    "too wide": of_rows(["1" * 201] * 2),
    "an empty side": of_rows([FULL + "0"] * 5),
    "two parts": of_rows(["11011"] * 5),
    "a gate beside the box": of_rows([FULL] * 5, exit=(Heading.DOWN, 5)),
    "gates too near": of_rows([FULL] * 5, exit=(Heading.UP, 3)),
    "cells beyond the exit": of_rows([FULL] * 3 + ["00001"] * 2, exit=(Heading.RIGHT, 3)),
    "too long": f"picture.{'z' * 1999}.60x60b-a",
}


@pytest.mark.parametrize("fault", INVALID)
def test_right_check_bits_do_not_make_a_figure_valid(fault):
    assert build(sealed([2, 0, 4, 0, 0, 0, 0, 0, 19], 5, 5)).code.cells == 25
    with pytest.raises(CodeError, match="damaged"):
        read_code(INVALID[fault])


def test_the_short_name_opens_nothing_and_says_what_does():
    code = read_code(HOUSE)
    assert code.short_name == "picture-maze-372287" != replace(code, seed="b").short_name
    for text in (code.short_name, f"No. 3 · {code.short_name.upper()}", f"{code.short_name}-2.png"):
        with pytest.raises(CodeError, match=r"only the short name .* use Copy code"):
            read_code(text)


def test_the_library_takes_its_parts():
    code = read_code(HOUSE)
    assert Code("b", 5, 5, "a", "picture", picture=code.picture) == code
    with pytest.raises(CodeError, match="shape of its own"):
        Code("b", 5, 5, "a", picture=code.picture)
    with pytest.raises(CodeError, match="square maze"):
        code.twisted(["bridges"])


def test_a_code_that_was_read_changes_size_and_comes_back_unharmed():
    code = read_code(DUCK)
    small, large = code.resized(1, 1), code.resized(code.width + 1, 1)
    assert small.cells < code.cells < large.cells < code.resized(200, 200).cells <= 3600
    assert small.resized(code.width, code.height) == code
    assert 300 < build(code.twisted(["minotaur"])).code.cells <= 400
