"""Text without what styles and databases change at will: case, accents, punctuation and markup.

The keys of a catalogue file are made from it, so a change here needs a new version of that format.
"""

import html
import re
import unicodedata

from citeparse.text.letters import PLAIN_LETTERS

_MARKUP = re.compile(r"</?(?:[a-z]+:)?(?:i|b|u|em|strong|it|sub|sup|inf|sc|scp|span|italic|bold|math|m[a-z]+)\b[^<>]*>")
_SPELT_OUT = {
    "&": " and ", "'": "", "’": "", "‘": "", "ʼ": "", "ʻ": "", "ʿ": "", "ʾ": "", "`": "", "´": "", "¨": "", "ˆ": "",
    "˜": "", "\u00ad": "", "{": "", "}": "", "\\": "", "™": "", "®": "",
} | PLAIN_LETTERS  # fmt: skip
_UNSPACED_SCRIPTS = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"  # Thai, kana and Chinese characters
_UNSPACED_PAIR = re.compile(f"([{_UNSPACED_SCRIPTS}]{{1,2}})")


class _Table(dict[int, str]):
    """For `str.translate`. It is filled as characters are met."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if character in _SPELT_OUT:
            folded = _SPELT_OUT[character]
        else:
            folded = "".join(map(_folded_letter, unicodedata.normalize("NFKD", character).casefold()))
        self[code] = folded
        return folded


def _folded_letter(letter: str) -> str:
    if unicodedata.category(letter).startswith("M"):
        return ""
    if "α" <= letter <= "ω":  # databases write "alpha" for "α"
        return unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")
    return _SPELT_OUT.get(letter, letter if letter.isalnum() or letter == "\n" else " ")


_TABLE = _Table()


def fold(text: str) -> str:
    """Lower-case words between spaces. Line breaks stay, so that several values can be folded at once.

    >>> fold("<i>Ørsted’s</i> β-Café &amp; Bar").split()
    ['orsteds', 'beta', 'cafe', 'and', 'bar']
    """
    if "&" in text:
        text = html.unescape(text)
    if "<" in text:
        text = _MARKUP.sub("", text)
    folded = text.translate(_TABLE)
    return folded if folded.isascii() else _UNSPACED_PAIR.sub(r" \1 ", folded)


def squash(text: str) -> str:
    """The letters and digits alone, which a lost space or a stray hyphen does not change."""
    return "".join(fold(text).split())
