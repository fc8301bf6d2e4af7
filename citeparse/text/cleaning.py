"""Making the text of a reference the same however it was saved: accents, spaces, ligatures and invisible marks."""

import re
import unicodedata

_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
_JOINED = r"[\u0620-\u064a\u0671-\u06d3\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]"  # Persian letters and emoji
_UNWANTED = re.compile(
    rf"""\x1b \[ [0-9;]* m                                # a terminal's colour code
      | [\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f]            # controls, but for those that count as spaces
      | [\xad\u200b\u2060-\u2064\ufeff]                   # the soft hyphen, and marks of no width
      | [\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]    # marks of writing direction
      | [\u200c\u200d] (?! (?<= {_JOINED}. ) {_JOINED} )  # joiners, where they are no part of the spelling
      | [\ud800-\udfff\ufffe\uffff]                       # not characters at all
      | [ﬀ-ﬆ]""",
    re.VERBOSE,
)


def clean(text: str) -> str:
    r"""The text in NFC, with single spaces, ligatures spelt out and nothing invisible.

    >>> clean(" Classi\ufb01\xadcation\xa0 of\tcafe\u0301s ")
    'Classification of cafés'
    """
    # What is in NFKC is in NFC too, and has no ligatures.
    if text.isprintable() and "  " not in text and unicodedata.is_normalized("NFKC", text):
        return text.strip()
    text = _UNWANTED.sub(lambda found: _LIGATURES.get(found[0], ""), text)
    return unicodedata.normalize("NFC", " ".join(text.split()))
