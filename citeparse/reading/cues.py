"""What the words on both sides of a line end say: does a new reference begin there?

The answer is a sum of log odds. The weights come from a logistic regression on references wrapped at many widths,
rounded. In each table the first pattern that matches counts.
"""

import re

_NAME = r"[A-Z][A-Za-z'’-]+"
_SURNAME = rf"(?:(?:[dDvV][aeiou][nrls]?|[lL][ae])\ |d['’]){{0,2}} {_NAME} (?:\ {_NAME})?"
_AFTERWORD = r"Retr | Avail | Acces | DOI | In\b | URL | PM | IS | Epub"
_VENUE = r"Journal | Proc | Proceedings | Conference | Press | Univ\w* | Review | Trans\w*"
_CONNECTIVE = r"In | Retrieved | Available | Accessed | Vol | No | Eds? | Edited | Translated | Ph\.?D | Press"
_FUNCTION_WORD = r"and | of | the | in | for | on | an? | to | from | with | by | at | de | et | und | In | The"
_CONTEXT = 60  # characters on each side that the patterns see


class _Cues:
    """Patterns with their weights, compiled when first needed: a single reference needs none."""

    def __init__(self, weights: dict[str, float]) -> None:
        self._weights = list(weights.values())
        self._pattern = "(?x)" + "|".join(f"({pattern})" for pattern in weights)

    def weigh(self, text: str) -> float:
        found = re.match(self._pattern, text)
        return self._weights[found.lastindex - 1] if found and found.lastindex else 0.0


_BEGINNINGS = _Cues(
    {
        r"\[ [\w+.\ ]{1,14} \] \ ? [A-Z字“\"] | [•·▪*\uf000-\uf0ff]": 3.7,  # [12] Smith, [Kn84] Knuth
        r"[-_–—―─]{2} | — ": 2.4,  # ———.
        rf"(?: \d{{1,3}}[.)] | \(\d{{1,3}}\) ) \ ? (?! {_AFTERWORD} ) [A-Z字]": 2.7,  # 12. Smith
        r"https?: | www\. | (?i: doi | arxiv | isbn | issn | url | pmid ) \b | 10\.\d{4}": -6.7,
        rf"(?: {_CONNECTIVE} ) \b": -3.3,  # Retrieved from
        rf"[^.,]{{0,25}} \b (?: {_VENUE} ) \b": -2.7,  # The Journal of
        rf"{_NAME} (?:\ {_NAME})? (?:,\ [A-Z][A-Za-z.]{{1,5}})? \ ?: ": -1.5,  # Oxford: Clarendon
        rf"{_SURNAME} ,?\ et\.?\ al": 2.8,  # Smith et al.
        rf"{_SURNAME} ,\ ? [A-Z] (?: \. | [A-Z]?[,\ ] )": 2.9,  # Smith, J.
        rf"{_SURNAME} \ [A-Z] (?: [A-Z]{{0,2}} [,:] | [A-Z]{{0,2}} \.? \ \( | \.\ ?(?:-?[A-Z]\.)?, | \.[A-Z]\. )": 2.9,
        rf"{_SURNAME} \ [A-Z]{{1,2}} \b": 1.4,  # Smith JA.
        rf"(?: [A-Z]\.[\ -]? ){{1,3}} {_SURNAME} (?: , | \ and\ | \ et\ | \ & | : )": 3.2,  # J. A. Smith,
        r"[A-Z]\.": 0.3,  # J. Chem.
        rf"{_SURNAME} ,\ {_NAME} (?: \ [A-Z]\. | [.,]\ [A-Z“\"«] | ,?\ and\ | \.?\ \(\d )": 2.3,  # Smith, Jane. Title
        rf"{_SURNAME} ,\ {_NAME}": 0.8,  # Smith, Jane
        rf"{_NAME} (?:\ [A-Z]\.)? \ {_NAME} (?: ,\ [A-Z“\"«] | \ and\ [A-Z] )": 0.4,  # Jane Smith and
        r"字{2,4} [,，、·.]": 2.9,  # 张三,
        r"[A-Z]{2}": 0.1,
        r"[A-Z字]": -1.6,
        r"[“\"«„‘']": -0.8,
        rf"{_SURNAME}": -2.4,  # van der Berg
        r"[a-z]": -3.8,
        r"\(? (?:19|20)\d\d": -0.7,
        r"\d": -0.9,
        r"[-–(\[]": -2.4,
        r".": -2.6,
    }
)
_ENDINGS = _Cues(
    {
        r".* [A-Za-z] [-‐\xad] $": -3.2,  # classifi-
        r".* [-‐–—&(\[=] $": -2.8,
        rf".* \b (?: {_FUNCTION_WORD} ) $": -3.4,
        r".* \d \ ? (?: pp? | [sx] ) \. $": 3.5,  # 212 pp.
        r".* \b (?i: pp? | vol | no | nr | bd ) \. $": -1.3,
        r".* \d \ ?[-–]+\ ? [A-Za-z]? \d+ \)? [.。] $": 4.9,  # 12-19.
        r".* \d \ ?[-–]+\ ? [A-Za-z]? \d+ $": 4.3,  # 12-19
        r".* (?: // | www\. | 10\.\d{4}/ | arXiv: ) \S+ $": 3.0,  # an address
        r".* \d \)? [,;] $": -0.5,
        r".* [,;，、] $": -4.1,
        r".* : $": -2.4,
        r".* [A-Z]\. ,? \ \(? \d{4} [a-z]? \)? \.? $": -0.4,  # Smith, J. (2001).
        r".* \d [)\]]? \ ?[.。．] $": 3.6,  # 1999.
        r".* \d [)\]]? $": 2.7,  # 1999
        r".* \b (?: [A-Z] | al | [Ee]ds? ) \.\)? $": -2.9,  # an initial
        r".* (?: \.[”\"’] | [”\"»]\. ) $": -0.7,  # a quoted title
        r".* (?: Press | : \ [^.:]{2,30} | ,\ [A-Z][^.,]{1,20} | [)\]] | \ [psx] ) \. $": 2.5,  # a publisher or place
        r".* [.。．] $": 1.1,
        r".* [)\]] $": 2.1,
        r".* \b [a-z]+ $": -0.9,
        r".* [A-Za-z字] $": -1.8,
    }
)
_UNCLOSED = re.compile(r"\([^)]*$|\[[^\]]*$|“[^”\"]*$|«[^»]*$")
_UNOPENED = re.compile(r"[^(]{4,}\)|[^\[]*\]|[^“„]*”")
_DIGIT = re.compile(r"\d")
_SHORTEST_REFERENCE = 22
_SAME_WORK = ("Ibid", "Ibíd", "IBID", "Ebd", "Ebenda", "Idem,", "Idem.", "Id.", "Там же", "同上", "同書", "위의 ")


def odds_of_beginning(before: str, after: str) -> float:
    """The log odds that the line `after` begins a reference, and so does not continue the line `before`."""
    end, beginning = _as_latin(before[-_CONTEXT:]), _as_latin(after[:_CONTEXT])
    if after.startswith(_SAME_WORK):  # a whole reference, however short
        return _ENDINGS.weigh(end) + 3.0
    return (
        _ENDINGS.weigh(end)
        + _BEGINNINGS.weigh(beginning)
        - 0.3 * bool(_UNCLOSED.search(end))
        - 1.9 * bool(_UNOPENED.match(beginning))
        - 0.8 * (not _DIGIT.search(before))
        - 5.2 * (len(after) < _SHORTEST_REFERENCE)
        - 1.9 * (len(after) < 2 * _SHORTEST_REFERENCE)
    )


def _as_latin(text: str) -> str:
    """The text with X, x or 字 for each letter beyond ASCII, so that short patterns serve every script."""
    if text.isascii():
        return text
    return "".join(
        c if c.isascii() or not c.isalpha() else "X" if c.isupper() else "x" if c.islower() else "字" for c in text
    )
