"""Making the text of a reference the same however it was saved: accents, spaces, ligatures and invisible marks."""

import re
import unicodedata

_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
_JOINED = r"[\u0620-\u064a\u0671-\u06d3\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]"  # Persian letters and emoji
# These patterns are compiled when first needed.
_UNWANTED = rf"""(?x) (?: \x1b \[ [0-9;]* m                            # a terminal's colour code
      | [\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f]            # controls, but for those that count as spaces
      | [\xad\u200b\u2060-\u2064\ufeff]                   # the soft hyphen, and marks of no width
      | [\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]    # marks of writing direction
      | [\u200c\u200d] (?! (?<= {_JOINED}. ) {_JOINED} )  # joiners, where they are no part of the spelling
      | [\ud800-\udfff\ufffe\uffff]                       # not characters at all
      | [ﬀ-ﬆ] )++"""
_DASHES = frozenset("\x96\x97")  # as they come out when cp1252 is read as Latin-1
_ADDRESS, _LONGEST_ADDRESS = r"(?:://|www\.|\b10\.\d+/)\S*\Z", 200
_ACCENTS = dict(zip("¨´˜˘˚˝¸", "\u0308\u0301\u0303\u0306\u030a\u030b\u0327", strict=True))
# TeX draws an accent before its letter. People type ´ for an apostrophe: after an article, or before a capital or "s".
_LOOSE_ACCENT = r"""(?<! / ) ( [¨˜˘˚˝¸] (?= [A-Za-zı] ) | ´ (?= ı )
    | (?<! \b[A-Za-z] ) (?<! ll ) (?<! qu ) (?<! \bun ) (?<= [A-Za-z] ) ´ (?= [aeiouy] ) ) (.)"""


def clean(text: str) -> str:
    r"""The text in NFC, with single spaces, ligatures spelt out and nothing invisible.

    >>> clean(" Classi\ufb01\xadcation\xa0 of\tcafe\u0301s ")
    'Classification of cafés'
    """
    spaced = text.strip() if (plain := text.isprintable() and "  " not in text) else " ".join(text.split())
    # What is in NFKC is in NFC too, and has no ligatures or loose accents.
    if (plain or spaced.isprintable()) and unicodedata.is_normalized("NFKC", spaced):
        return spaced
    if not _ACCENTS.keys().isdisjoint(text):
        text = re.sub(_LOOSE_ACCENT, _accented, text, flags=re.VERBOSE)
    return unicodedata.normalize("NFC", " ".join(re.sub(_UNWANTED, _replacement, text).split()))


def _accented(found: re.Match[str]) -> str:
    """The letter with its accent, if there is such a letter."""
    letter = unicodedata.normalize("NFC", found[2].replace("ı", "i") + _ACCENTS[found[1]])
    return letter if len(letter) == 1 else found[0]


def _replacement(found: re.Match[str]) -> str:
    """Two numbers are never joined, except in an address, where invisible marks only allow a line to break."""
    run, text, (start, end) = found[0], found.string, found.span()
    letters = "".join(_LIGATURES.get(character, "") for character in run)
    if letters or not (text[start - 1 : start].isdigit() and text[end : end + 1].isdigit()):
        return letters
    if re.search(_ADDRESS, text[max(start - _LONGEST_ADDRESS, 0) : start]) and not _DASHES.intersection(run):
        return ""
    return "–" if _DASHES.intersection(run) else "-" if "\xad" in run else " "
