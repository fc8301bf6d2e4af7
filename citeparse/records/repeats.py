"""The marks and words that stand for something in the entry before: "———", "idem", "ibid."."""

import re
from typing import NamedTuple

from citeparse.records.lazy import pattern
from citeparse.records.punctuation import DASHES

_REPEAT = pattern(
    rf"""[(\[]? (?: [Ii]n:?\ )? (?:
        (?P<work> [Ii]b(?:[ií]d(?:em)?|ID)?(?=\.) | [Ii]b[ií]d(?:em)? | IBID(?:EM)? | [Ee]bd | [Ee]benda | Ivi
                | [Тт]ам\ же | 同上书? | 同上書 | 同書 | 위의\ (?:책|글|논문) | 상게서 ) (?![^\W\d])
      | (?P<names> [IiÍí]dem | IDEM | [Ee]adem | (?:I[dD]|Ead|[Dd]ers|[Dd]ies)(?=\.) | [Dd]erselbe | [Dd]ieselben?
                | [Оо]на?\ же ) (?= [.,:;)] | \ [(0-9] | \ (?:and|und|et|&)\ [A-Z] | \Z )
      | (?P<dash> [{DASHES}_＿](?:\ ?[{DASHES}_＿])+ | [⸺⸻] | [{DASHES}_] (?= [.,:] | \ [(0-9] | \Z ) )
    )""",
    re.VERBOSE,
)


class Repeat(NamedTuple):
    """`text` stands for the names of the entry before, to fill `variable`, or for the work itself."""

    variable: str
    text: str
    whole_work: bool


def find_repeat(text: str, variable: str) -> tuple[Repeat, str] | None:
    """The repeat that opens a span, and the rest of the span."""
    found = _REPEAT.match(text)
    if not found:
        return None
    rest = text[found.end() :]
    word = found["work"] or found["names"]
    said = word + "." if word and rest[:1] == "." else word or found["dash"]
    return Repeat(variable, said, bool(found["work"])), rest.lstrip(" .,:;)]")
