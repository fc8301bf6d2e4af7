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
_HOPELESS = -7.0  # the odds of what has even more such words or is a mere scrap, and is not worth a closer look
_NAME = r"(?:[a-z]{1,3}\ ){0,2} [A-Z][A-Za-z'’-]+ (?:\ [A-Z][A-Za-z'’-]+)?"
_LABEL = r"(?: (?: \[[^\]]{1,14}\] | \(?\d{1,4}[.)]? | [•*-] ) \ ? )?"
# Each is counted up to its limit, in text whose letters beyond ASCII are X, x and 字.
_SIGNS = {
    "year": (r"[12] (?<!\d\d) (?:(?<=1)[5-9]|(?<=2)0) \d\d (?!\d)", 1),
    "year as a part": (
        r"[.,;A-Z字]\ (?:(?<![A-Z字]\ )|\() (?:1[5-9]|20)\d\d [a-z]? (?: \)?[.,;:] | \)\ [A-Z“\"‘] | \)?$ )",
        1,
    ),
    "initials": (r"[A-Z] (?<!\w\w) (?: \. | [A-Z]?, )", 4),
    "opens with surname and initial": (rf"^{_LABEL} {_NAME} ,?\ [A-Z]{{1,3}} \b", 1),
    "opens with initial": (rf"^{_LABEL} (?:[A-Z]\.[\ -]?){{1,3}} {_NAME} (?:[,.:]|\ [a-z&]{{1,3}}\ [A-Za])", 1),
    "opens with two names": (rf"^{_LABEL} (?: {_NAME} ,\ [A-Z][a-z]+ | 字{{2,4}} (?:[,.]|\ \(\d) )", 1),
    "opens with dashes": (r"^ [-_–—―]{1,9} [.,:]? \ ? [(\dA-Z]", 1),
    "opens with a label": (r"^ (?: \[[^\]]{1,14}\] | \d{1,3}\. ) \ ? [A-Z字]", 1),
    "opens in lower case": (r"^ [a-z]+ \ [a-z]", 1),
    "range": (r"\d \ ?[-–]\ ? \d+ (?: [.,] (?!\d) | $ | \ \( )", 1),
    "volume": (r"\d \ ? (?: \(\d{1,3}(?:[-–/]\d+)?\) | [:;]\ ?[a-zA-Z]?\d | ,\ \d+[-–,\ ] )", 1),
    "address": (r"https?: | www\. | 10\.\d{4,5}/ | arXiv | ISBN", 1),
    "imprint": (r"[.,]\ \(? [A-Z][a-z]+ (?:[\ ,/]+[A-Z][A-Za-z.]+){0,2} \ ?:\ [A-Z]", 1),
    "stops": (r"[.?] (?<=[a-z)”\"].) [”\"]? \ [A-Z“\"]", 3),
    "ends with a number": (r"\d \)? \.? $", 1),
    "cites": (
        r"[(\[)] (?: (?<=[a-z]\ \() [^()\d]{3,40} \d{4} [^()]{0,60} \) | (?<=[a-z]\ \[) \d[\d,–\ -]*\]"
        r"| (?<=\d\)) \ [a-z]+\ [a-z] )",
        2,
    ),
    "mail": (r"@\w", 1),
    "measures": (r"[=%±<≤≥+.] (?: (?<!\.) | (?<=\d\.) (?<!\w{4}\.) \d{1,3}\b(?![./]) )", 3),
    "ends with a colon": (r": $", 1),
}
NAMES = (*_SIGNS, "prose", "prose share", "lower", "marks", "digits", "short", "very short", "long", "bias")
_INITIAL = re.compile(r"\b[A-Z]{1,3}[.,:]|\w, [A-Z]")
_DIGIT = re.compile(r"\d")
_LOWER_WORD = re.compile(r" [a-z]+(?= )")
_BEYOND_ASCII = re.compile(r"[^\x00-\x7f–—“”‘’]")
_WIDE_MARKS = dict(zip("，、．。：；（）［］〔〕", (", ", ", ", ". ", ". ", ": ", "; ", " (", *")[][]"), strict=True))


def odds_of_reference(text: str, lexicon: Lexicon) -> float:
    """The log odds that a paragraph is a reference, and not prose, a heading, an address or the like."""
    words = text[: _HEAD + _TAIL].split()
    is_prose = sum(map(words_of(lexicon).prose.__contains__, words)) > _MOST_PROSE
    is_prose = is_prose or (len(text) > _HEAD and not _DIGIT.search(text))  # in any language
    if (is_prose and not _INITIAL.search(text, 0, 40)) or (len(text) < 12 and text.isascii()):
        return _HOPELESS
    return float(sum(map(mul, weights("paragraph", NAMES), signs(text, lexicon))))


def odds_of_reference_line(text: str, lexicon: Lexicon) -> float:
    """The same for one printed line, which may be any part of a reference."""
    return float(sum(map(mul, weights("line", NAMES), signs(text, lexicon))))


def signs(text: str, lexicon: Lexicon) -> list[float]:
    """The values that NAMES names."""
    seen = text if len(text) <= _HEAD + _TAIL else f"{text[:_HEAD]} {text[-_TAIL:]}"
    latin = seen if seen.isascii() else _BEYOND_ASCII.sub(_as_latin, seen)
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
        max(0.0, sum(map(latin.count, "0123456789")) / (len(latin) + 1) - 0.25) * 4,
        max(0.0, 1 - length / 70),
        length < 22,
        math.log(max(1.0, min(length, 3000) / 350)),
        1.0,
    ]


def _as_latin(found: re.Match[str]) -> str:
    c = found[0]
    return _WIDE_MARKS.get(c, c) if not c.isalpha() else "X" if c.isupper() else "x" if c.islower() else "字"


@cache
def weights(model: str, names: tuple[str, ...]) -> tuple[float, ...]:
    """One of the fitted models' weights, in the order of these names."""
    fitted = json.loads(WEIGHTS.read_text(encoding="utf-8"))[model]
    return tuple(fitted[name] for name in names)


@cache
def _finders() -> list[tuple[Any, int]]:
    compiled = [(re.compile(pattern, re.VERBOSE), most) for pattern, most in _SIGNS.values()]
    return [(p.findall if most > 1 else p.match if p.pattern[0] == "^" else p.search, most) for p, most in compiled]
