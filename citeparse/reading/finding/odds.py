"""How much a paragraph or a printed line looks like a reference.

The log odds are a weighted sum of signs that hold in any language. fitting/finding.py fits the weights.
"""

import json
import math
import re
from functools import cache
from operator import mul
from pathlib import Path
from typing import Any

from citeparse.lexicon import Lexicon
from citeparse.reading.finding.words import words_of

WEIGHTS = Path(__file__).with_name("weights.json")

_HEAD, _TAIL = 260, 140  # the characters that are looked at
_MOST_PROSE = 4
_PLAIN_PROSE = -7.0  # the odds of what has even more such words, which is not worth a closer look
_YEAR = r"(?<!\d)(?:1[5-9]|20)\d\d(?!\d)"
_NAME = r"(?:[a-z]{1,3}\ ){0,2} [A-Z][A-Za-z'’-]+ (?:\ [A-Z][A-Za-z'’-]+)?"
_LABEL = r"(?: (?: \[[^\]]{1,14}\] | \(?\d{1,4}[.)]? | [•*-] ) \ ? )?"
# Each is counted up to its limit, in text whose letters beyond ASCII are X, x and 字.
_SIGNS = {
    "year": (_YEAR, 1),
    "year as a part": (r"(?:[.,;]\ |[.A-Z]\ \() (?:1[5-9]|20)\d\d [a-z]? (?: \)?[.,;:] | \)\ [A-Z“\"‘] | \)?$ )", 1),
    "initials": (r"\b [A-Z] (?: \. | [A-Z]?, )", 4),
    "opens with surname and initial": (rf"^{_LABEL} {_NAME} ,?\ [A-Z]{{1,3}} \b", 1),
    "opens with initial": (rf"^{_LABEL} (?:[A-Z]\.[\ -]?){{1,3}} {_NAME} (?:[,.:]|\ [a-z&]{{1,3}}\ [A-Za])", 1),
    "opens with two names": (rf"^{_LABEL} (?: {_NAME} ,\ [A-Z][a-z]+ | 字{{2,4}}[,，、.．] )", 1),
    "opens with dashes": (r"^ [-_–—―]{1,9} [.,:]? \ ? [(\dA-Z]", 1),
    "opens with a label": (r"^ (?: \[[^\]]{1,14}\] | \d{1,3}\. ) \ ? [A-Z字]", 1),
    "opens in lower case": (r"^ [a-z]+ \ [a-z]", 1),
    "names and then year": (rf"^{_LABEL} (?: [A-Z][\w'’-]* [.,/;:\ ]+ | [a-z&]{{1,3}}\.?\ ){{1,16}} \(?{_YEAR}", 1),
    "range": (r"\d \ ?[-–]\ ? \d+ (?: [.,] (?!\d) | $ | \ \( )", 1),
    "volume": (r"\d \ ? (?: \(\d{1,3}(?:[-–/]\d+)?\) | [:;]\ ?[a-zA-Z]?\d | ,\ \d+[-–,\ ] )", 1),
    "abbreviation and number": (r"\b [A-Za-z]{1,3} \.\ ? \d", 2),
    "address": (r"https?: | www\. | \b10\.\d{4,5}/ | arXiv | ISBN", 1),
    "imprint": (r"[.,]\ \(? [A-Z][a-z]+ (?:[\ ,/]+[A-Z][A-Za-z.]+){0,2} \ ?:\ [A-Z]", 1),
    "stops": (r"[a-z)”\"] [.?] [”\"]? \ [A-Z“\"]", 3),
    "ends with a number": (r"\d \)? \.? $", 1),
    "cites": (r"[a-z]\ (?: \( [^()\d]{3,40} \d{4} [^()]{0,60} \) | \[\d[\d,–\ -]*\] ) | \d\)\ [a-z]+\ [a-z]", 2),
    "mail": (r"\w@\w", 1),
    "measures": (r"[=%±<≤≥+] | \b\d{1,3}\.\d{1,3}\b(?![./])", 3),
    "leader": (r"\.\ ?\.\ ?\.\ ?\.", 1),
    "ends with a colon": (r": $", 1),
}
NAMES = (*_SIGNS, "prose", "prose share", "lower", "marks", "digits", "short", "very short", "long", "bias")
_LOWER_WORD = re.compile(r" [a-z]+(?= )")


class _Latin(dict[int, str]):
    def __missing__(self, code: int) -> str:
        c = chr(code)
        self[code] = c if c.isascii() or not c.isalpha() else "X" if c.isupper() else "x" if c.islower() else "字"
        return self[code]


_LATIN = _Latin(zip(map(ord, "，．。：；（）［］"), ",..:;()[]", strict=True))
_NO_DIGITS = dict.fromkeys(map(ord, "0123456789"))


def odds_of_reference(text: str, lexicon: Lexicon) -> float:
    """The log odds that a paragraph is a reference, and not prose, a heading, a caption, an address or a table's row."""
    if sum(map(words_of(lexicon).prose.__contains__, text[:_HEAD].split())) > _MOST_PROSE + 1:
        return _PLAIN_PROSE
    return float(sum(map(mul, weights("paragraph", NAMES), signs(text, lexicon))))


def odds_of_reference_line(text: str, lexicon: Lexicon) -> float:
    """The same for one printed line, which may be any part of a reference."""
    return float(sum(map(mul, weights("line", NAMES), signs(text, lexicon))))


def signs(text: str, lexicon: Lexicon) -> list[float]:
    """The values that NAMES names."""
    seen = text if len(text) <= _HEAD + _TAIL else f"{text[:_HEAD]} {text[-_TAIL:]}"
    latin = seen if seen.isascii() else seen.translate(_LATIN)
    words = seen.split()
    spaceless = latin.count("字")
    count, length = len(words) + spaceless / 2 + 2, len(text) + 1.5 * spaceless
    prose = sum(map(words_of(lexicon).prose.__contains__, words))
    return [
        *[min(len(find(latin)), most) if most > 1 else find(latin) is not None for find, most in _finders()],
        min(prose, _MOST_PROSE),
        10 * prose / count,
        len(_LOWER_WORD.findall(latin)) / count,
        min(1.0, sum(map(latin.count, ",.;:")) / count),
        max(0.0, 1 - len(latin.translate(_NO_DIGITS)) / (len(latin) + 1) - 0.25) * 4,
        max(0.0, 1 - length / 70),
        length < 22,
        math.log(max(1.0, min(length, 3000) / 350)),
        1.0,
    ]


@cache
def weights(model: str, names: tuple[str, ...]) -> tuple[float, ...]:
    """One of the fitted models' weights, in the order of these names."""
    fitted = json.loads(WEIGHTS.read_text(encoding="utf-8"))[model]
    return tuple(fitted[name] for name in names)


@cache
def _finders() -> list[tuple[Any, int]]:
    compiled = [(re.compile(pattern, re.VERBOSE), most) for pattern, most in _SIGNS.values()]
    return [(p.findall if most > 1 else p.match if p.pattern[0] == "^" else p.search, most) for p, most in compiled]
