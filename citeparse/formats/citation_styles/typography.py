"""Joining pieces of text: doubled punctuation, quotes and letter case.

While an entry is being set, control characters mark its quotations, and the parts whose case must not change.
"""

import re
from collections.abc import Callable, Iterable, Mapping

from citeparse.formats.citation_styles.locale import Locale
from citeparse.formats.variables import text_of, without_rich_text

OPEN, CLOSE, KEEP, END_KEEP = "\x01", "\x02", "\x03", "\x04"
_MARKS = OPEN + CLOSE + KEEP + END_KEEP

# Where two marks meet, which of them stays.
_FIRST_STAYS = frozenset(("!.", "!:", "?.", "?:", ":.", ";:", ";.", "!!", "??", "..", "::", ";;", ",,", "  "))
_SECOND_STAYS = frozenset((":!", ":?", ";!", ";?", " ,", " ."))

_NO_CASE = re.compile(r'<span class="nocase">((?:(?!<span ).)*?)</span>|<(?:sup|sub|sc)>([^<]*)</(?:sup|sub|sc)>')
_QUOTATIONS = (
    re.compile(r"""(?:"(?=\S)|“)([^"“”]+)["”]"""),
    re.compile(r"(?<![^\W_])['‘](?=\S)((?:[^'‘’]|['’](?=[^\W_])){1,500})['’](?![^\W_])"),
)
_AFTER_QUOTATION = re.compile(f"([.,?!:;]?)({END_KEEP}*{CLOSE}{END_KEEP}*)([.,])")
_QUOTE = re.compile(f"[{OPEN}{CLOSE}]")
_CHUNK = re.compile(rf"{KEEP}[^{END_KEEP}]*{END_KEEP}|[^\W_]+|.")
_SMALL_WORDS = frozenset(
    """a about an and as at but by d de down for from in into nor of on onto or over so the till to up van via von with
    yet""".split()  # noqa: SIM905
)


def join(pieces: Iterable[str], delimiter: str = "") -> str:
    """The pieces that are not empty.

    >>> join(["Ito, K.", "", "Salt?", "Tides"], ". ")
    'Ito, K. Salt? Tides'
    """
    text = ""
    for piece in pieces:
        if piece:
            text = _glued(_glued(text, delimiter) if delimiter else text, piece) if text else piece
    return text


def _glued(first: str, second: str) -> str:
    last, following = first[-1], second[0]
    if last in _MARKS:
        last = first.rstrip(_MARKS)[-1:]
    pair = last + following
    if pair in _FIRST_STAYS:
        return first + second[1:]
    if pair in _SECOND_STAYS:
        place = len(first.rstrip(_MARKS))
        shorter = first[: place - 1] + first[place:]
        return _glued(shorter, second) if shorter else second
    return first + second


def formatter(attributes: Mapping[str, str]) -> Callable[[str, bool], str]:
    """What an element's attributes do to its text. The function is also told whether the work is in English."""
    prefix, suffix = attributes.get("prefix", ""), attributes.get("suffix", "")
    case, quoted = attributes.get("text-case"), attributes.get("quotes") == "true"
    bare, block = attributes.get("strip-periods") == "true", "display" in attributes

    def formatted(text: str, english: bool) -> str:
        if bare:
            text = text.replace(".", "")
        if not text:
            return ""
        if case and (english or case != "title"):
            text = in_case(text, case)
        if quoted:
            text = OPEN + text + CLOSE
        if prefix:
            text = _glued(prefix, text)
        if suffix:
            text = _glued(text, suffix)
        return f" {text} " if block else text

    return formatted


def marked(value: str) -> str:
    """A variable's text, with our marks for its quotes and for its rich text."""
    value = text_of(value).strip()
    if "</" in value:
        value = without_rich_text(_NO_CASE.sub(lambda found: KEEP + (found[1] or found[2] or "") + END_KEEP, value))
    if "'" in value or '"' in value or not value.isascii():
        for quotation in _QUOTATIONS:
            value = quotation.sub(rf"{OPEN}\1{CLOSE}", value)
        value = value.replace("'", "’")
    return value


def finished(text: str, locale: Locale) -> str:
    """The text with the language's own quotes, and without marks."""
    if OPEN in text:
        if locale.options.get("punctuation-in-quote") == "true":
            text = _AFTER_QUOTATION.sub(_with_punctuation_inside, text)
        depth = 0

        def quote(found: re.Match[str]) -> str:
            nonlocal depth
            depth += found[0] == OPEN
            name = f"{'open' if found[0] == OPEN else 'close'}{'' if depth % 2 else '-inner'}-quote"
            depth -= found[0] == CLOSE
            return locale.term(name)

        text = _QUOTE.sub(quote, text)
    return re.sub("  +", " ", text.replace(KEEP, "").replace(END_KEEP, "")).strip()


def _with_punctuation_inside(found: re.Match[str]) -> str:
    last, closing, following = found.groups()
    return (last if last in ("?", "!") else join((last, following))) + closing


def in_case(text: str, case: str) -> str:
    """
    >>> in_case("the pH of sea-water: a study to build on", "title")
    'The pH of Sea-Water: A Study to Build On'
    """
    chunks = _CHUNK.findall(text)
    words = [index for index, chunk in enumerate(chunks) if chunk[0].isalnum() or chunk[0] == KEEP]
    for order, index in enumerate(words):
        word = chunks[index]
        if word[0] == KEEP:
            continue
        if case in ("lowercase", "uppercase"):
            chunks[index] = word.lower() if case == "lowercase" else word.upper()
        elif case == "sentence" and order and word.istitle():
            gap = "".join(chunks[words[order - 1] + 1 : index])
            chunks[index] = word if _begins_sentence(gap) else word.lower()
        elif word.islower() and (order == 0 or case == "capitalize-all"):
            chunks[index] = word[0].upper() + word[1:]
        elif case == "title" and word.islower():
            gap = "".join(chunks[words[order - 1] + 1 : index])
            if _is_capitalised_in_title(word, gap, last=order == len(words) - 1):
                chunks[index] = word[0].upper() + word[1:]
    return "".join(chunks)


def _begins_sentence(gap: str) -> bool:
    return bool(re.search(r"[.?!:]\W*\s", gap))


def _is_capitalised_in_title(word: str, gap: str, last: bool) -> bool:
    """`gap` is what stands between it and the word before."""
    if _begins_sentence(gap):
        return True
    if len(word) == 1 or not re.search(r"[\s/–—-]", gap):
        return False
    return last or word not in _SMALL_WORDS
