"""What a cell of a class list is, told from its words in English, Norwegian and Korean."""

import re
from enum import Enum, auto
from functools import cache, lru_cache
from unicodedata import normalize

from game.language.names import LEVELS
from game.language.translation import languages, translated


class Kind(Enum):
    """Of a cell, or of the column under a heading."""

    NAME = auto()
    FIRST = auto()
    MIDDLE = auto()
    LAST = auto()
    LEVEL = auto()
    TITLE = auto()
    OTHER = auto()
    EMPTY = auto()


NAME_PARTS = (Kind.NAME, Kind.FIRST, Kind.MIDDLE, Kind.LAST)

# A longer cell is no name, and would be slow to search.
_LONGEST_CELL = 200
_WHOSE = "(?:(?:pupil|student|child|children|learner|elev|elever|eleven|barn|barnet|학생|원아)s?)"
_FIRST = "(?:legal)?(?:first(?:names?)?|given(?:names?)?|forenames?|christianname|fornavn|fornamn)"
_MIDDLE = "middle(?:names?)?|mellomnavn"
_LAST = "(?:legal)?(?:last(?:names?)?|familyname|surnames?|etternavn|etternamn|성|성씨)"
_NAME = "(?:full|fullt)?(?:names?|navn|namn|이름|성명|성함)"
_BOTH = f"(?:{_FIRST}|for|이름)(?:and|og)?{_LAST}|{_LAST}(?:and|og)?(?:{_FIRST}|이름)"
# Each is matched against a whole cell, in lower case and without spaces or punctuation.
_HEADINGS = {
    Kind.FIRST: f"{_WHOSE}?{_FIRST}",
    Kind.MIDDLE: f"{_WHOSE}?(?:{_MIDDLE})",
    Kind.LAST: f"{_WHOSE}?{_LAST}",
    Kind.NAME: f"{_WHOSE}?(?:{_NAME}|{_NAME}?(?:{_BOTH}))|(?:nameof|navnpå)?{_WHOSE}|학생명|원아명",
    Kind.LEVEL: "(?:maze)?(?:level|difficulty)|nivå|vanskelighet(?:sgrad)?|난이도|수준|레벨|단계",
    Kind.OTHER: "nr|number|nummer|번호|연번|순번|학번|class|klasse|반|학년|email|epost|이메일"
    "|dob|dateofbirth|birthday|født|fødselsdato|생년월일|gender|kjønn|성별",
}
_TITLE = re.compile(
    r"^#(?!\d)|^//|:$|\b(?:19|20)\d\d\b|^(?:list|sum)$"
    r"|\b(?:names?|pupils?|students?|kids|class(?:list|room)?|school|teacher|group|roster|register"
    r"|report|kindergarten|boys|girls|total|exported|generated|printed"
    r"|navn|elever|deltakere|trinn|gutter|jenter|rapport|totalt|antall|utskrift)\b"
    r"|\b(?:year|grade|page|table|sheet|side|ark) ?\d|\d\w* grade\b"  # alone, they may be surnames
    r"|klasse|gruppe|liste\b|skole\b|lærer|barnehage"
    r"|명단|명렬|학교|유치원|어린이집|담임|선생님"
    r"|학급|학생|학년|모둠|합계|\w\w반\b",
    re.IGNORECASE,
)
_ANONYMOUS = re.compile(r"(?:pupil|student|학생) ?\d+", re.IGNORECASE)
# An e-mail address, or what has a digit near its start: 3B, 04.05.2018, S1023, 12번.
_DATA = re.compile(r"\S+@\S+|[+(#]?[a-zA-Z]{0,2}-?\d[\w .,:/()+-]*")
_NUMBERING = re.compile(
    r"^(?:\(?\d{1,4}(?:번|[.):]| -)?\s+|\d{1,4}[.)]|[-–*•·]\s*)"
    r"(?=[^\W\d]['’]?[^\W\d])(?!years?\b|år\b)"
)
_TRAILING_DATA = re.compile(r"(?:[ ,-]+[<(]?(?:\S+@\S+|\d+[./-]\d+[./-]\d+)[>)]?)+$")
_LAST_WORD = re.compile(r"(.*?\w[.)]?)( ?[(\[:,;\t] ?| [-–] | )(\w+)[)\]]?")
MARK = re.compile(
    "[mfgjkbxyn남여]|(?:fe)?male|boy|girl|gutt|jente|[남여][자성]|yes|no|ja|nei|true|false|u?sann",
    re.IGNORECASE,
)
"""A column of nothing but these holds no names."""


def heading_of(cell: str) -> Kind | None:
    letters = re.sub(r"[\s_.:,/()'’*&-]", "", cell).casefold()
    return next((kind for kind, words in _HEADINGS.items() if re.fullmatch(words, letters)), None)


@lru_cache(maxsize=4096)
def kind_of(cell: str) -> Kind:
    """Where no heading says."""
    if not cell:
        return Kind.EMPTY
    if level_in(cell):
        return Kind.LEVEL
    name = _bare(cell)
    if _ANONYMOUS.fullmatch(name):
        return Kind.NAME
    if _TITLE.search(name) and re.search(r"[^\W\d]{2}", name) and "@" not in name:
        return Kind.TITLE
    return Kind.OTHER if _DATA.fullmatch(name) else Kind.NAME


def is_numbered(cell: str) -> bool:
    return cell.strip(".").isdigit() or bool(_NUMBERING.match(cell))


def _bare(cell: str) -> str:
    """Without the number or bullet before a typed name, or the date or address after it."""
    return _TRAILING_DATA.sub("", _NUMBERING.sub("", cell[:_LONGEST_CELL]))


def level_in(cell: str) -> str:
    """The level that the cell names, if any."""
    return _levels().get(normalize("NFKC", cell).casefold().strip("."), "")


def name_and_level(cell: str) -> tuple[str, str]:
    """Such as “Anna (easy)”. After a mere space, a capital makes it a surname: Kari Lett."""
    name = _bare(cell)
    found = _LAST_WORD.fullmatch(name)
    if found and level_in(found[3]) and not (found[2] == " " and found[3][0].isupper()):
        return found[1], level_in(found[3])
    return name, ""


@cache
def _levels() -> dict[str, str]:
    return {
        translated(word, language).casefold(): level
        for level, word in LEVELS.items()
        for language in languages()
    }
