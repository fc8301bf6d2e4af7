"""Taking off the punctuation that a citation style puts around a field, and leaving the field's own."""

import re

from citeparse.lexicon import Lexicon
from citeparse.records.facts import Facts

DASHES = "-‐‑‒–—―−－─"
SEPARATORS = " ,;:/|\\，。、；：．·•،؛" + DASHES
_SEPARATORS_AND_STOP = SEPARATORS + "."
MARKS = _SEPARATORS_AND_STOP + "()[]{}<>（）［］【】〔〕\"'“”‘’«»„"
LETTERS = re.compile(r"[^\W\d_]+")
has_content = re.compile(r"[^\W_]").search

_BRACKETS = dict(zip("([{<（［【〔", ")]}>）］】〕", strict=True))
_QUOTES = {
    **dict(zip("《〈「『｢≪‹«»＜*_", "》〉」』｣≫›»«＞*_", strict=True)),
    **{'"': '"”“', "“": '”"“', "”": '”"', "„": '“”"', "'": "'’", "‘": "’'", "’": "’", "‚": "‘’", "`": "'’`"},
}
_CLOSERS = {closer: opener for opener, closer in _BRACKETS.items()}
_CLOSING_QUOTES = {"”": '“„"', "»": "«", "》": "《", "」": "「", "』": "『", "〉": "〈", '"': '"“„'}
_OPENERS = frozenset(_BRACKETS) | frozenset(_QUOTES)
_DEEPEST = 4  # layers of marks around one field


def trim(text: str, lexicon: Lexicon) -> str:
    """The field without the separators, brackets and quotation marks around it.

    >>> lexicon = Lexicon({"closing_abbreviation": ["etc"]})
    >>> trim("““Who, me?” Blame at work,”", lexicon), trim("(Made in the U.S.A.,", lexicon)
    ('“Who, me?” Blame at work', 'Made in the U.S.A.')
    """
    bare = text.strip(" ,;:")
    if bare[-1:] == "." and len(bare) > 6 and bare[-7:-1].isalpha():  # too long for an abbreviation that keeps its stop
        bare = bare[:-1]
    elif bare[-1:] == "." and (last := bare[bare.rfind(" ") + 1 : -1]).isalnum():
        bare = bare if last.lower() in lexicon.folded("closing_abbreviation") else bare[:-1]
    if bare[:1].isalnum() and bare[-1].isalnum():
        return bare
    for _ in range(_DEEPEST):
        text = text.strip(SEPARATORS)
        if text[-1:] == ".":
            text = _without_stop(text, lexicon)
        if text[:1].isalnum() and text[-1].isalnum():
            break
        inner = _peel(text)
        if inner == text:
            break
        text = inner
    return text


def leftover(text: str, lexicon: Lexicon) -> Facts:
    """The text as a note, unless it is only punctuation."""
    return (("note", trim(text, lexicon)),) if has_content(text) else ()


def _without_stop(text: str, lexicon: Lexicon) -> str:
    if text.endswith(("...", ". . .")):
        return text
    bare = text.rstrip(_SEPARATORS_AND_STOP)
    dotted = bare[-2:-1] == "." and bare[-1].isalpha()
    clipped = bare[bare.rfind(" ") + 1 :].lower() in lexicon.folded("closing_abbreviation")
    return bare + "." if dotted or clipped else bare


def _peel(text: str) -> str:
    """Take off one pair of marks that encloses the text, or one mark whose partner is in another field."""
    if not text:
        return text
    first, last = text[0], text[-1]
    if first in _OPENERS:
        closers = _BRACKETS.get(first) or _QUOTES[first]
        if last in closers and _encloses(text):
            return text[1:-1]
        if not any(closer in text[1:] for closer in closers) and not (first in "'’<*_" and text[1:2].isalnum()):
            return text[1:]
    if first in _CLOSERS or (first == "." and not text[1:2].isalpha() and not text.startswith("...")):
        return text[1:]
    if last in _BRACKETS or last in "“„«《「『‘":
        return text if last in "“«‘" and any(mark in text for mark in "„»‚") else text[:-1]
    if last in _CLOSERS and text.count(last) > text.count(_CLOSERS[last]):
        return text[:-1]
    if last in _CLOSING_QUOTES and not any(opener in text[:-1] for opener in _CLOSING_QUOTES[last]):
        return text[:-1]
    if last in "'’" and text[-2:-1] in ",." and "‘" not in text and " '" not in text:
        return text[:-1]
    return text


def _encloses(text: str) -> bool:
    """Whether the first and last marks are partners, as they are not in `“Yes” and “no”`."""
    opener, closer, inner = text[0], text[-1], text[1:-1]
    closed = inner.find(closer)
    if closed < 0 or closer in "'’":  # these are apostrophes too
        return True
    if opener == closer:
        return closed == 0 or inner[closed - 1] in " (["
    return 0 <= inner.find(opener) < closed
