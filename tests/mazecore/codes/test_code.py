"""A code's parts: twists, their limits, and parts of the wrong type."""

import copy
import pickle
import re
from itertools import product

import pytest

from mazecore import Code, CodeError, build, read_code
from mazecore.codes.shapes import shape_named, shape_names


@pytest.mark.parametrize(
    "twists", [("gems", "keys"), ["KEYS", "gems", "keys"], {"gems", "keys"}, "gems, keys"]
)
def test_twists_are_put_in_order(twists):
    assert Code("b", 9, 9, "a", twists=twists).twists == ("keys", "gems")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("B15X15.Gems.KEYS-K3J9X2", "b15x15.keys.gems-k3j9x2"),
        ("b 15 x 15 . dark. keys - k3j9x2", "b15x15.keys.dark-k3j9x2"),
        ("ｂ１５ｘ１５．ｋｅｙｓ－ａ", "b15x15.keys-a"),
        ("b15x15.keys-a.pdf", "b15x15.keys-a"),
        ("b15x15.keys-b4x4-2.png", "b15x15.keys-b4x4"),
        ("labyrint://hex12x10b%2Eminotaur-a?t=5", "hex12x10b.minotaur-a"),
        ("Try “word.bjørn.15b.loops–a”!", "word.bj_orn.15b.loops-a"),
        ("word.keys.15b.gems-a", "word.keys.15b.gems-a"),
        ("word.keys.15b-a", "word.keys.15b-a"),
        ("keys.b15x15-a", "b15x15-a"),
        ("b15x15-a.keys", "b15x15-a"),
        ("20x15.maze-b20x15-a.pdf", "b20x15-a"),
        ("4x4.b20x15-a", "b20x15-a"),
    ],
)
def test_twists_are_read(text, code):
    assert str(read_code(text)) == code


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("b15x15.wings-a", "no twist called 'wings'. A later release"),
        ("b15x15.keys.nøkler-a", "no twist called 'nøkler'"),
        ("b15x15. key - a", "no twist called 'key'"),
        ("b15x15.keys,gems-a", "no twist called 'keys,gems'"),
        ("b15x15.-a", "twist is missing"),
        ("b15x15.keys", "seed is missing"),
        ("b15x15.pdf", "seed is missing"),
        ("b15x15 keys-a", "seed is missing"),
        ("b15x15.keys k3j9x2", "dash before the seed"),
        ("b15x15-keys-a", "contains a dash"),
        ("b15x15.keys-k3j 9x2", "contains a space"),
        ("b15x15.keys-a b15x15-a", "two different codes"),
        ("hex9x9b.bridges-a", "Choose the square, or leave out bridges"),
        ("b9x9.loops.minotaur-a", "Leave out loops, keys and gems, or the Minotaur"),
        ("b7x5.minotaur-a", "36 to 400 cells, and this one has 35"),
        ("circle30b.minotaur-a", "Change the size"),
        ("word.labyrint.15b.minotaur-a", "shorter word"),
    ],
)
def test_what_cannot_be_made_is_explained(text, cause):
    with pytest.raises(CodeError, match=cause):
        read_code(text)


@pytest.mark.parametrize("head", ["b9x9", "hex9x9b", "circle9b", "word.b4x4.15b"])
def test_a_reader_without_twists_finds_no_size_before_a_dash(head):
    size_and_dash = re.compile(r"\d[a-z]?-")
    plain = read_code(f"{head}-a")
    assert size_and_dash.search(str(plain))
    assert not size_and_dash.search(str(plain.twisted(["keys"])))


def test_resizing_keeps_to_what_the_minotaur_allows():
    for shape, word in [*((name, "") for name in shape_names()), ("word", "hi")]:
        usual = shape_named(shape, word).usual_size
        code = Code("b", usual, usual, "a", shape, word).twisted(["minotaur"])
        for size in product((-5, 4, 19, 60, 999), repeat=2):
            resized = code.resized(*size)
            assert (36 <= resized.cells <= 400, resized.twists) == (True, ("minotaur",))


@pytest.mark.parametrize(
    ("wanted", "given"),
    [((60, 60), (20, 20)), ((4, 4), (6, 6)), ((40, 20), (28, 14)), ((50, 7), (50, 7))],
)
def test_the_nearest_size_keeps_its_proportions(wanted, given):
    code = read_code("b9x9.minotaur-a").resized(*wanted)
    assert (code.width, code.height) == given


def test_a_fresh_seed_keeps_the_twists():
    assert str(read_code("b9x9.keys-a").reseeded(lambda _: 0)) == "b9x9.keys-222222"


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        (("b", 10, 10, 42), "seed must be text, not 42"),
        (("b", 10, 10, b"a"), "seed must be text"),
        ((["b"], 10, 10, "a"), "algorithm must be text"),
        (("b", "10", 10, "a"), "width must be a whole number, not '10'"),
        (("b", 10, 10.0, "a"), "height must be a whole number"),
        (("b", 10, 10, "a", ["hex"]), "shape must be text"),
        (("b", 15, 15, "a", "word", 7), "word must be text"),
        (("b", 10, 10, "a", "square", "", 7), "no twist called 7"),
        (("b", 10, 10, "a", "square", "", [["keys"]]), "no twist called"),
    ],
)
def test_a_part_of_the_wrong_type_is_named(parts, cause):
    with pytest.raises(CodeError, match=cause):
        Code(*parts)


@pytest.mark.parametrize("text", [None, 42, b"b4x4-a"])
def test_only_text_holds_a_code(text):
    with pytest.raises(CodeError, match="code must be text"):
        build(text)


def test_other_kinds_of_whole_number_and_of_no_word_are_welcome():
    class Ten:
        def __index__(self):
            return 10

    assert Code("b", Ten(), 10, "a", word=None) == Code("b", 10, 10, "a")


@pytest.mark.parametrize("text", ["", "b9x9.{0}-a", "b4x4-a b4x4-b"])
def test_an_error_shows_its_filled_message_everywhere(text):
    with pytest.raises(CodeError) as caught:
        read_code(text)
    error = caught.value
    message = error.template.format(**error.values)
    for each in (error, copy.copy(error), copy.deepcopy(error), pickle.loads(pickle.dumps(error))):
        assert (str(each), each.args, repr(each)) == (
            message,
            (message,),
            f"CodeError({message!r})",
        )
        assert (each.template, each.values) == (error.template, error.values)
