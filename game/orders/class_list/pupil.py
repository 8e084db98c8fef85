"""A pupil, and which part of a name is the first name."""

import re
from typing import NamedTuple

HANGUL = re.compile("[가-힣]+")
# A Korean surname comes first. Three syllables that begin with no surname are a given name.
_KOREAN_NAME = re.compile(
    "(?:(?:남궁|황보|제갈|선우|독고|사공|서문) ?(?=[가-힣])|[가-힣] (?=[가-힣])"
    "|[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민나진지엄채원천방공현"
    "함변염여추도소석선설마길연위표명기반라왕금옥육인맹제모탁국어은편용예경봉사부가복태목형계피두감음빈동온호]"
    "(?=[가-힣]{2,3}(?![가-힣])))?([가-힣]+)"
)
_LAST_COMMA_FIRST = re.compile(r"([^,]+), ?+(?!(?:[JS]r|I+)\.?$)([^,]+)")
# What tells two Emmas apart: Emma B., Emma 2, Emma (3B).
_TAG = re.compile(r"(?: (?:\w\.?|\d\w*|\(.*\)))+$")


class Pupil(NamedTuple):
    name: str
    first_name: str
    level: str = ""
    """Such as `easy`. Empty for whatever the class gets."""


def joined(first: str, *rest: str) -> Pupil:
    """From the parts of a name, with the surname last."""
    parts = [part for part in (first, *rest) if part]
    if len(parts) == 2 and all(map(HANGUL.fullmatch, parts)):
        return Pupil(parts[1] + parts[0], parts[0])
    return Pupil(" ".join(parts), parts[0])


def whole(name: str, *, has_surname: bool) -> Pupil:
    """From a name in one piece. In a list of first names, Anne Marie is one."""
    if turned := _LAST_COMMA_FIRST.fullmatch(name):
        return joined(turned[2].strip(), turned[1].strip())
    if korean := _KOREAN_NAME.match(name):
        return Pupil(name, korean[1])
    words = _TAG.sub("", name).split()
    if not has_surname:
        return Pupil(name, " ".join(words))
    # Registers write HANSEN Kari.
    return Pupil(name, next((word for word in words if not word.isupper()), words[0]).strip(","))


def word_count(name: str) -> int:
    return len(_TAG.sub("", name).split())


def is_full_name(name: str) -> bool:
    return word_count(name) > 1 or (len(name) > 2 and bool(HANGUL.fullmatch(name)))
