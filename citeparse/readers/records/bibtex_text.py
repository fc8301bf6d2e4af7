"""The values of BibTeX's fields as plain text, and as names."""

import re
from collections.abc import Iterator

from citeparse.errors import CiteparseError
from citeparse.formats.variables import Name
from citeparse.readers.markup.tex import Expander, tokens_of
from citeparse.readers.records.values import person, person_with_initials_last
from citeparse.text.cleaning import clean

_TEX = re.compile(r"[\\$`]|--|''")
_BARE_PERCENT = re.compile(r"(?<!\\)%")  # it is meant as text, and not as a comment
_BARE_DOLLAR = re.compile(r"(?<!\\)\$")
_ESCAPED_IN_ADDRESS = re.compile(r"\\(?:url\b|textunderscore ?|(?=[_%#&~$]))|[{}]")
_AND = re.compile(r"[{}]|\s+(?:and|AND)\s+")
_COMMA = re.compile(r"[{}]|,")
_SPACE = re.compile(r"[{}]|(?:\s|(?<!\\)~)+")
_NAMED_PART = re.compile(r"\s*(family|given|prefix|suffix)\s*=(.*)", re.DOTALL)  # biblatex's extended form


def plain(latex: str) -> str:
    r"""
    >>> plain(r"{DNA} \& 5% of mar{\'e}es~-- \emph{$\beta$}")
    'DNA & 5% of marées – β'
    """
    if not _TEX.search(latex):
        return clean(latex.replace("{", "").replace("}", "").replace("~", " "))
    source = _BARE_PERCENT.sub(r"\\%", latex)
    if len(_BARE_DOLLAR.findall(source)) % 2:  # a price
        source = _BARE_DOLLAR.sub(r"\\$", source)
    try:
        return clean(Expander(len(source)).text(tokens_of(source)))
    except CiteparseError:
        return clean(latex)


def verbatim(latex: str) -> str:
    r"""An address or identifier, in which some exporters escape all the same.

    >>> verbatim(r"10.5555/a{\_}b~c")
    '10.5555/a_b~c'
    """
    return clean(_ESCAPED_IN_ADDRESS.sub(lambda found: "_" * ("underscore" in found[0]), latex))


def names(latex: str) -> Iterator[Name]:
    r"""
    >>> [list(name.values()) for name in names(r"Jan van der Berg and Su{\'a}rez, Jr., A. and {Salt and Sea}")]
    [['Berg', 'Jan', 'van der'], ['Suárez', 'A.', 'Jr.'], ['Salt and Sea']]
    """
    for text in _split(latex, _AND):
        parts = _split(text, _COMMA)
        if "=" in text and all(named := list(map(_NAMED_PART.match, parts))):
            given = {found[1]: plain(found[2]) for found in named if found}
            family = f"{given.get('prefix', '')} {given.get('family', '')}".strip()
            yield person(family, given.get("given", ""), given.get("suffix", ""))
        elif len(parts) == 1:
            yield _given_first(parts[0])
        elif len(parts) == 2:
            yield person(plain(parts[0]), plain(parts[1]))
        elif len(parts) == 3:
            yield person(plain(parts[0]), plain(parts[2]), plain(parts[1]))
        elif parts:
            yield {"literal": plain(text)}


def _given_first(latex: str) -> Name:
    """BibTeX's rule: the family name begins at the first word in small letters, or else is the last word."""
    pieces = _split(latex, _SPACE)
    words = list(map(plain, pieces)) if "{" in latex or "\\" in latex else list(map(clean, pieces))
    if len(words) > 2 and len(words[-1]) == 4 and words[-1].startswith("00"):  # DBLP numbers people of one name
        words.pop()
    if len(words) == 1:
        is_accent = latex.startswith("{\\") and " " not in words[0]  # the braces may be only those of its first letter
        return {"literal" if latex.startswith("{") and not is_accent else "family": words[0]}
    if words[-1].isupper() and (name := person_with_initials_last(" ".join(words))):
        return name
    start = next((index for index, word in enumerate(words) if word[:1].islower()), len(words) - 1)
    return person(" ".join(words[start:]), " ".join(words[:start]))


def _split(latex: str, separator: re.Pattern[str]) -> list[str]:
    """The parts between the separators that are outside braces. The pattern matches braces too."""
    if "{" not in latex:
        parts = separator.split(latex)
    else:
        parts, start, depth = [], 0, 0
        for found in separator.finditer(latex):
            if found[0] in ("{", "}"):
                depth += 1 if found[0] == "{" else -1
            elif depth == 0:
                parts.append(latex[start : found.start()])
                start = found.end()
        parts.append(latex[start:])
    return [stripped for part in parts if (stripped := part.strip())]
