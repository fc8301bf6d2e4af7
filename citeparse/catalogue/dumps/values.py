"""Titles, names and dates as the databases give them."""

import re
from typing import Any

from citeparse.formats.variables import Name
from citeparse.readers.records.values import inverted_name, person, person_with_initials_last, without_web_markup
from citeparse.reference import Record
from citeparse.text.cleaning import clean

# Only the tags that publishers use, since a title may also say "a<b and c>d".
_STYLE_TAG = re.compile(
    r"""</? (?: [ibup] | em | strong | su[bp] | scp? | span | br | tt | ovl | font | italic | bold | title
              | jats:[\w-]+ )
        (?: \s+ [\w:-]+ = (?: "[^"]*" | '[^']*' ) )* \s* /?>""",
    re.VERBOSE | re.IGNORECASE,
)
_SUFFIXES = frozenset(("Jr", "Jr.", "Sr", "Sr.", "II", "III", "IV"))


def plain(text: str | None) -> str:
    """
    >>> plain("<i>Salmo</i> &amp;amp; CO<sub>2</sub>\\n  at p<0.5")
    'Salmo & CO2 at p<0.5'
    """
    if not text:
        return ""
    text = without_web_markup(text)
    return clean(_STYLE_TAG.sub("", text) if "<" in text else text)


def whole_name(text: str) -> Name:
    """A name that comes as one string, with the family name last unless a comma or initials show otherwise.

    >>> whole_name("Ada van der Meer Jr.")
    {'family': 'Meer', 'given': 'Ada', 'non-dropping-particle': 'van der', 'suffix': 'Jr.'}
    """
    words = text.split()
    suffix = words.pop() if len(words) > 2 and words[-1] in _SUFFIXES else ""
    if len(words) < 2 or "," in "".join(words[:-1]):
        return inverted_name(text)
    if words[-1].isupper() and (name := person_with_initials_last(text)):
        return name
    family = len(words) - 1
    while family > 1 and words[family - 1].islower():
        family -= 1
    return person(" ".join(words[family:]).rstrip(","), " ".join(words[:family]), suffix)


def filled(values: dict[str, Any]) -> Record:
    """Without the variables that are empty."""
    return {variable: value for variable, value in values.items() if value}
