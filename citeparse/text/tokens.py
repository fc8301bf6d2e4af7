"""The tokenizer: a reference is a row of words, with a gap of spaces and punctuation around each.

Only words are tagged, so a field can end at any gap, even an empty one: `2013;27(4):318-26` has five words, and
Chinese has one for each character. A web address or DOI is a single word.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import accumulate
from typing import Any

from citeparse.reference import Span

_WORD = r"""(
        (?: https?:// | ftp:// | www\. | 10\.\d{4,9}/ )                          # an address, less closing marks:
        (?: [!-~–] | (?&letter) | \p{M} | (?<= [/=_\#-] ) (?&unspaced)++ )+      # other text may follow with no space
        (?<= [\p{L}\p{M}0-9/] )
      | [A-Za-z]++ (?! [\p{L}\p{M}'’] )                                          # most words: a short cut
      | \p{N}++ (?: [a-z]{1,2} (?! \p{L} ) )?                                    # 318, 2009a, 5th
      | \p{Han} | [\p{Katakana}ー]++ | \p{Hiragana}++ | \p{Hangul}++
      | (?&letter) (?: (?&letter) | \p{M} | ['’] (?= (?&letter) ) )*+            # O'Neill, Müller
      | &
      | ^ [-_‐-―─]{2,}+ | ^ [—―] (?= [.,:] | \ [(\d] )                           # the dash for "the same author"
    )""".replace("(?&letter)", r"[^\P{L}\p{Han}\p{Katakana}\p{Hiragana}\p{Hangul}]").replace(
    "(?&unspaced)", r"[\p{Han}\p{Katakana}ー\p{Hiragana}\p{Hangul}]"
)
# The same words in text of the commonest characters, for the standard library's engine, which is twice as fast.
_LETTERS = "A-Za-zÀ-ÖØ-öø-ſЀ-џ"
_MARKS = " -~‐-‧«»§°·№"  # all of ASCII, for brevity
_UNCOMMON = re.compile(f"[^{_MARKS}{_LETTERS}]")
_ADDRESS_START = re.compile(r"/(?<=:/)/|/(?<=\d{4}/)")
_ADDRESS = f"[!-~–{_LETTERS}]* [{_LETTERS}0-9/]"
# That engine passes over a branch at once if it begins with one character or set, so every branch does.
_COMMON_WORD = re.compile(
    rf"""(
        https?:// {_ADDRESS} | ftp:// {_ADDRESS} | www\. {_ADDRESS} | 10\.[0-9]{{4,9}}/ {_ADDRESS}
      | [{_LETTERS}] [{_LETTERS}]*+ (?: ['’] (?: [{_LETTERS}]++ ['’] )* [{_LETTERS}]++ | )
      | [0-9] [0-9]*+ (?: [a-z] [a-z]? (?! [{_LETTERS}] ) | )
      | &
      | [-_‐-―] (?<= ^. ) (?: [-_‐-―]+ | (?<= [—―] ) (?= [.,:] | \ [(0-9] ) )
    )""",
    re.VERBOSE,
)
# "(" stands for every opening bracket in Python's tables, which U+2E62 is too new for.
_OPENING = re.compile(r"""(?: [(\u2e62«„‚¿¡№§#][ ]? | [“‘`] | (?<![^ ])["'”’<*_]+(?![ ]) )*+ \Z""", re.VERBOSE)
_LONGEST_OPENING = 8


@dataclass
class Tokens(Sequence[str]):
    """A tokenized reference. `gaps[i]` stands before `words[i]` and `gaps[i + 1]` after it.

    As a sequence, it holds each word with the punctuation that belongs to it. `fonts` has each word's, as fonts.py
    numbers them, or is empty.
    """

    text: str
    words: list[str]
    gaps: list[str]
    fonts: Sequence[int] = ()

    @classmethod
    def joined(cls, words: list[str], gaps: list[str]) -> "Tokens":
        """The reference that these words and gaps spell."""
        return cls("".join(gap + word for gap, word in zip(gaps, [*words, ""], strict=True)), words, gaps)

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, index: Any) -> Any:
        return self._strings[index]

    def offsets(self) -> list[tuple[int, int]]:
        """Where each word starts and ends in the text."""
        ends = accumulate(len(gap) + len(word) for gap, word in zip(self.gaps, self.words, strict=False))
        return [(end - len(word), end) for end, word in zip(ends, self.words, strict=True)]

    @cached_property
    def _strings(self) -> list[str]:
        return [self.text[span.start : span.end] for span in self.spans(range(len(self)), [""] * len(self))]

    def spans(self, starts: Sequence[int], labels: Sequence[str]) -> list[Span]:
        """The fields that begin at these words. Together they cover all but the spaces between them."""
        spans, opened, offset, previous = [], 0, 0, 0
        for start, label in zip(starts[1:], labels, strict=False):
            offset += len("".join(self.words[previous:start])) + len("".join(self.gaps[previous:start]))
            closing, opening = divide_gap(self.gaps[start])
            spans.append(Span(opened, offset + closing, label))
            opened, previous = offset + opening, start
        return [*spans, Span(opened, len(self.text), labels[-1])] if labels else []

    def tagged(self, labels: Sequence[str]) -> list[Span]:
        """The fields that one label for each word makes."""
        starts = [i for i, label in enumerate(labels) if i == 0 or label != labels[i - 1]]
        return self.spans(starts, [labels[i] for i in starts])


def tokenize(text: str) -> Tokens:
    """Cut a cleaned reference into words and gaps.

    >>> list(tokenize("Lancet. 2013;27(4):318-26"))
    ['Lancet.', '2013;', '27', '(4):', '318-', '26']
    """
    parts = split(text)
    return Tokens(text, parts[1::2], parts[0::2])


def split(text: str) -> list[str]:
    """A gap, a word, a gap and so on."""
    return _split_any()(text) if _UNCOMMON.search(text) else _COMMON_WORD.split(text)


def common_characters() -> tuple[str, str]:
    """All the characters that the short cut knows, and the letters among them."""
    every = "".join(map(chr, range(ord(max(_MARKS)) + 1)))
    return _UNCOMMON.sub("", every), "".join(re.findall(f"[{_LETTERS}]+", every))


def may_have_odd_words(text: str) -> bool:
    """Whether it may have an address, or the dash for "the same author"."""
    return text[:1] in "-_‐‑‒–—―" or "www." in text or ("/" in text and bool(_ADDRESS_START.search(text)))


@cache
def _split_any() -> Callable[[str], list[str]]:
    import regex  # this and the pattern take a twentieth of a cold start

    return regex.compile(_WORD, regex.VERBOSE).split


@lru_cache(maxsize=4096)
def divide_gap(gap: str) -> tuple[int, int]:
    """Where in a gap the marks of the word before it end, and where those of the word after it begin."""
    alike = "".join("(" if unicodedata.category(mark) == "Ps" else mark for mark in gap)
    found = _OPENING.search(alike, max(0, len(gap) - _LONGEST_OPENING))
    opening = found.start() if found else len(gap)
    return len(gap[:opening].rstrip()), opening
