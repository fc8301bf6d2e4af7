"""What a mail, a chat or a notebook puts around whole lines: marks of quotation, code fences and check boxes."""

import re
from collections.abc import Iterable, Sequence

from citeparse.reading.plain.runons import Numbered

_FENCE = r"^ *(?:```|~~~)\w* *$"
_CHECK_BOX = r"(?<=[-*] )\[[ xX]\] "
_QUOTATION = r"^>(?: ?>)* ?"


def unquoted(first: Sequence[Numbered], lines: Iterable[Numbered]) -> Iterable[Numbered]:
    """The lines without those marks that the first ones have. A fence leaves a blank line."""
    text = "\n".join(line[:20] for _, line in first)
    signs = {_QUOTATION: "\n>" in text, _FENCE: "```" in text or "~~~" in text, _CHECK_BOX: "[" in text}
    if not (marks := [mark for mark, sign in signs.items() if sign and re.search(mark, text, re.MULTILINE)]):
        return lines
    pattern = re.compile("|".join(marks))
    return ((number, pattern.sub("", line)) for number, line in lines)


def without_check_boxes(markdown: str) -> str:
    return re.sub(_CHECK_BOX, "", markdown)
