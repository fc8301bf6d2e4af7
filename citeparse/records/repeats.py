"""The marks and words that stand for something in the entry before: "———", "idem", "ibid."."""

from typing import NamedTuple

from citeparse.lexicon import Lexicon
from citeparse.records.cues import cues, per_lexicon
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import DASHES

_MARKS = DASHES + "_＿"
OPENING_MARKS = frozenset(_MARKS + "⸺⸻([")
_LONG_DASH = rf"[{_MARKS}](?: ?[{_MARKS}])+|[⸺⸻]"
_DASH = pattern(rf"[(\[]?({_LONG_DASH}|[{DASHES}_](?=[.,:]| [(0-9“]|\Z))")
LATER_DASH = pattern(rf"[{_MARKS}⸺⸻](?<![^ ,;].)(?:(?: ?[{_MARKS}])+|(?<=[⸺⸻])|(?<=—)(?! ))(?![^ .,;:])")
"""A dash that stands for one name within a list."""
_AFTER_NAMES = pattern(r"[.,:;)/]| [(0-9]| (\S+) [A-Z]|\Z")
_SHORT = 3  # letters: so short a word, such as "Id", is a name or initials unless punctuation follows it


class Repeat(NamedTuple):
    """`text` stands for the names of the entry before, to fill `variable`, or for the work itself.

    Where several dashes each stand for one name, `places` says which.
    """

    variable: str
    text: str
    whole_work: bool
    places: tuple[int, ...] = ()


@per_lexicon
def repeat_starts(lexicon: Lexicon) -> frozenset[str]:
    """The first three characters of the texts that may begin with a word for a repeat."""
    entries = lexicon.folded("same_word", "same_author_word")
    openers = [word + gap for word in lexicon.folded("in_word") for gap in " :"]
    starts = {(entry + mark)[:3] for entry in entries for mark in ("", *" .,:;)，。")} | {text[:3] for text in openers}
    return frozenset([*starts, *map(str.upper, starts), *map(str.capitalize, starts)])


def find_repeat(text: str, variable: str, lexicon: Lexicon) -> tuple[Repeat, str] | None:
    """The repeat that opens a span, and the rest of the span."""
    bare = text.lstrip("([")
    if bare[:1] not in OPENING_MARKS and bare[:3] not in repeat_starts(lexicon):
        return None
    first, _, rest = bare.partition(" ")
    if first.rstrip(":").casefold() in lexicon.folded("in_word"):
        text = rest
    if not text.lstrip("([")[:1].isalpha():
        dash = _DASH.match(text)
        return dash and (Repeat(variable, dash[1], False), text[dash.end() :].lstrip(" .,:;)]"))
    cue = cues(lexicon, "same_word", "same_author_word").leading(text)
    if not cue:
        return None
    word, rest = text[cue.start : cue.end], text[cue.end :]
    whole_work = cue.kind == "same_word"
    if len(word) <= _SHORT and word.isascii() and rest[:1] != "." and (word.isupper() or rest[:1] not in ",:"):
        return None
    after = _AFTER_NAMES.match(rest)
    if not whole_work and not (after and (not after[1] or after[1] in lexicon.folded("and_word"))):
        return None
    return Repeat(variable, word + "." if rest[:1] == "." else word, whole_work), rest.lstrip(" .,:;)]")
