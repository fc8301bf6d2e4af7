"""Making the text of a reference the same however it was saved: accents, spaces, ligatures and invisible marks."""

import re
import unicodedata

_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
_UNWANTED = re.compile(
    r"""[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f]                  # controls, but for those that count as spaces
      | [\xad\u200b\u2060-\u2064\ufeff]                         # the soft hyphen, and marks of no width
      | [\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]          # marks of writing direction
      | [\u200c\u200d]                                          # joiners
      | [\ud800-\udfff\ufffe\uffff]                             # not characters at all
      | [ﬀ-ﬆ]""",
    re.VERBOSE,
)


def clean(text: str) -> str:
    r"""The text in NFC, with single spaces, ligatures spelt out and nothing invisible.

    >>> clean(" Classi\ufb01\xadcation\xa0 of\tcafe\u0301s ")
    'Classification of cafés'
    """
    if text.isascii() and text.isprintable() and "  " not in text:
        return text.strip()
    text = _UNWANTED.sub(lambda found: _LIGATURES.get(found[0], ""), text)
    return unicodedata.normalize("NFC", " ".join(text.split()))
