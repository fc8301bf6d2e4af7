"""Text as LaTeX that BibTeX, biber and pandoc all read back as the same text."""

import re
from urllib.parse import quote

_ESCAPES = {mark: f"\\{mark}" for mark in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\`{}",
    "-": "-{}",
}
_SPECIAL = re.compile(r"[#$%&_{}\\~^<>|`]|-(?=-)")
# BibTeX counts braces even after a backslash, so one without a partner is given an invisible one.
_LONE_BRACES = _ESCAPES | {"{": r"\{\vphantom{\}}", "}": r"\vphantom{\{}\}"}
_UNSAFE_IN_ADDRESS = re.compile(r"[\\{}^\s]")


def escape(text: str) -> str:
    r"""The text with LaTeX's special characters made ordinary.

    >>> print(escape(r"\input{x} 5%"))
    \textbackslash{}input\{x\} 5\%
    """
    if not _SPECIAL.search(text):  # as for nearly every word
        return text
    escapes = _ESCAPES if _is_balanced(text) else _LONE_BRACES
    return _SPECIAL.sub(lambda found: escapes[found[0]], text)


def escape_title(text: str) -> str:
    """Escaped, and with braces around each word whose capitals a style would otherwise lower."""
    first, *others = text.split(" ")
    # A title's first letter is raised instead, so there a small one needs protection too, as in "p53".
    recased = first.lower() != first.upper() and not (first[0].isupper() and first == first.capitalize())
    return " ".join([_protect(first, recased), *(_protect(word, word != word.lower()) for word in others)])


def escape_address(text: str) -> str:
    """A URL or DOI is read verbatim, so what could end the field or reach TeX is percent-encoded instead."""
    return _UNSAFE_IN_ADDRESS.sub(lambda found: quote(found[0]), text)


def _protect(word: str, recased: bool) -> str:
    escaped = escape(word)
    if not recased:
        return escaped
    # BibTeX takes `{\` for one accented letter, and does change its case.
    return f"{{{{{escaped}}}}}" if escaped.startswith("\\") else f"{{{escaped}}}"


def _is_balanced(text: str) -> bool:
    depth = 0
    for brace in re.findall("[{}]", text):
        depth += 1 if brace == "{" else -1
        if depth < 0:
            return False
    return depth == 0
