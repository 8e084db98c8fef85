import json
from random import Random

import pytest

from mazecore import CodeError, read_code
from tests.support import CASES

SHARED = json.loads((CASES / "codes.json").read_text(encoding="utf-8"))
CAUSES = {
    "nothing was entered": "Nothing was entered",
    "no code in the text": "no code in this text",
    "the algorithm must be b, p or k": "must be b, p or k",
    "the algorithm letter is missing": "algorithm letter .* is missing",
    "the width must be 4 to 60": "width must be 4 to 60",
    "the height must be 4 to 60": "height must be 4 to 60",
    "the seed is missing": "The seed is missing",
    "the seed is longer than 12 characters": "longer than 12",
    "the seed has a character outside 0-9 and a-z": "only 0-9 and a-z",
    "there are two different codes": "two different codes",
    "the seed contains a space": "contains a space",
    "the seed contains a dash": "contains a dash",
    "the dash before the seed is missing": "dash before the seed",
}


@pytest.mark.parametrize("case", SHARED, ids=lambda case: case.get("why") or case["error"])
def test_a_text_gives_its_code_or_its_cause(case):
    if "code" in case:
        assert str(read_code(case["text"])) == case["code"]
    else:
        with pytest.raises(CodeError, match=CAUSES[case["error"]]):
            read_code(case["text"])


@pytest.mark.parametrize(
    "text",
    [
        "*b20x15-k3j9x2*",
        "_b20x15-k3j9x2_",
        "b20х15−k3j9x2",
        "b20x15ーk3j9x2",
        "\ufeffb20x15-k3j\u00ad9x2\u200e",
        "b20x15-k3j9x2😀",
        "迷路b20x15-k3j9x2です",
        "labyrint://b20%C3%9715%2Dk3j9x2",
        "labyrint%3A%2F%2Fb20x15-k3j9x2",
        "C:\\Users\\Kari\\b20x15-k3j9x2 (2)-2.png",
        "b20x15-k3j9x2 is a good one",
        "b20\u00a0x\u00a015-k3j9x2",
        "q20x15-zzz or b20x15-k3j9x2",
        "b20x15-k3j9x2\nb20x15-k3j9x2",
    ],
)
def test_more_of_each_kind(text):
    assert str(read_code(text)) == "b20x15-k3j9x2"


@pytest.mark.parametrize(
    "text",
    [
        "b20x15-k3j9×2",
        "b20x15-k3j9*2",
        "b20x15-k3j_9x2",
        "b20x15-k3j–9x2",
        "b20x15-k3j9x2-2",
        "b20x15-\u212a3j9x2",
        "b20x15-k3je\u0301",
        "b20x15-k3j\ufffd9x2",
        "b20x15-k3j%399x2",
        "b20x15-k3 j9 x2",
        "b20x15-k3j\n9x2",
        "b 20 x 15 - k3j 9x2",
        "ab20x15-k3j9x2",
        "øb20x15-k3j9x2",
        "b٢٠x15-k3j9x2",
        "b" + "9" * 9000 + "x15-a",
        "hex20b-k3j9x2",
        "heart20-k3j9x2",
        "circle20x15b-k3j9x2",
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_it_never_guesses(text):
    with pytest.raises(CodeError):
        read_code(text)


def test_a_word_may_be_typed_with_its_own_letters():
    assert str(read_code("WORD.BJØRN.15B-abc")) == "word.bj_orn.15b-abc"


def test_the_limit_on_length():
    assert str(read_code("b4x4-a".rjust(10_000))) == "b4x4-a"
    with pytest.raises(CodeError, match="over 10000"):
        read_code("b4x4-a".rjust(10_001))


def test_any_text_gives_a_code_or_a_cause():
    chance, found = Random(2), 0
    pieces = [*"bpkx-–×*_ .%09{}\0å\udc80를", "b4x4-", "word.", "hex", "12", "labyrint://", ".png"]
    for _ in range(5000):
        try:
            code = read_code("".join(chance.choices(pieces, k=chance.randint(0, 9))))
        except CodeError as error:
            assert str(error).endswith(".")
        else:
            found += 1
            assert read_code(str(code)) == code
    assert found > 20
