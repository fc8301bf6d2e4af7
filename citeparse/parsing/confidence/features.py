"""What the confidence goes by: the network's leads, and the features in each field and in the record as a whole.

All is worked out for a batch at once. The values of its records are joined into one array of characters, and each
feature is a bit.
"""

import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citeparse.network.tagger import Taggings
from citeparse.parsing.confidence.checks import is_short
from citeparse.parsing.confidence.rivals import ONLINE, allowances
from citeparse.reference import Record, Tag
from citeparse.text.keys import Codes, codes_of

_TEXTS = ("title", "container-title", "publisher", "publisher-place", "volume", "page", "issue", "collection-title",
          "note")  # fmt: skip
FIELDS = (*_TEXTS, "author", "editor", "issued", "other")
"""The last stands for all other variables."""
TYPES = ("article-journal", "book", "chapter", "paper-conference", "thesis", "report", "webpage", "article-newspaper",
         "article-magazine", "article", "manuscript", "document")  # fmt: skip

_KINDS = ("letter", "small", "space", "stop", "digit", "comma", "colon", "opening", "closing", "quote", "dash",
          "unspaced")  # fmt: skip
_LETTER, _SMALL, _SPACE, _STOP, _DIGIT, _COMMA, _COLON, _OPENING, _CLOSING, _QUOTE, _DASH, _UNSPACED = (
    1 << place for place in range(len(_KINDS))
)
_SENTENCE, _TAIL, _LONE = (1 << place for place in range(len(_KINDS), len(_KINDS) + 3))
_MARKS = {_STOP: ".?!。．", _COMMA: ",，、", _COLON: ":;：；", _QUOTE: '"“”„«»‘《》「」', _DASH: "-–—/|=−", _SPACE: " "}
_UNKNOWN = 1 << 15
_NEAR_THE_END = 24  # characters

VALUE_FEATURES = (
    *(f"has {kind}" for kind in (*_KINDS, "sentence", "short tail", "lone dash")),
    "starts small", "ends in a digit", "ends in a mark", "unpaired bracket", "short", "long",
)  # fmt: skip
FEATURES = (
    *VALUE_FEATURES,
    "twice", "moved", "no mark before", "comma before", "no mark after", "comma after",
    *(f"after {field}" for field in (*FIELDS, "nothing")),
    *(f"before {field}" for field in (*FIELDS, "nothing")),
)  # fmt: skip
SURE = 14.0
"""A greater lead says no more."""

_BIT = {feature: 1 << place for place, feature in enumerate(FEATURES)}
_PLACES = {field: place for place, field in enumerate(FIELDS)}
_OTHER = _PLACES["other"]
_NOTE = _PLACES["note"]
_TYPE_NUMBERS = {name: number for number, name in enumerate(TYPES)}
_IS_ONLINE = np.array([*(kind in ONLINE for kind in TYPES), False])


class Evidence(NamedTuple):
    """For B references and the F `FIELDS`."""

    present: NDArray[np.bool_]  # [B, F]
    features: NDArray[np.int64]  # [B, F] bits, in the order of FEATURES
    leads: NDArray[np.float32]  # [B, F] the least at one of the field's own words
    claims: NDArray[np.float32]  # [B, F] the least of another field at a word for which this one comes second
    types: NDArray[np.int64]  # [B] places in TYPES, or -1
    hesitant: NDArray[np.bool_]  # [B] whether the quick network was unsure of a word


def fields_of(tags: Sequence[Tag]) -> NDArray[np.int64]:
    """[T] the place of each tag's field. A tag that only says more of a note, as an identifier does, is no note."""
    return np.array([_OTHER if tag.csl == "note" != tag.name else _PLACES.get(tag.csl, _OTHER) for tag in tags])


class Meanings(NamedTuple):
    """What is known of a model's T tags."""

    fields: NDArray[np.int64]  # [T] as by `fields_of`
    noted: NDArray[np.bool_]  # [T] whether its text goes into the note
    allowances: NDArray[np.float32]  # [2, T, T]

    @classmethod
    def of(cls, tags: Sequence[Tag]) -> "Meanings":
        return cls(fields_of(tags), np.array([tag.csl == "note" for tag in tags]), allowances(tags))


def gather(taggings: Taggings, records: Sequence[Record], meanings: Meanings) -> Evidence:
    fields, noted, allowed = meanings
    shape, margins = (len(records), len(FIELDS)), taggings.margins
    values = list(chain.from_iterable([map(record.get, _TEXTS, repeat("")) for record in records]))
    features = np.zeros(shape, np.int64)
    features[:, : len(_TEXTS)] = _value_features(values).reshape(-1, len(_TEXTS))
    own = fields[margins.tag]
    cells = margins.reference * len(FIELDS) + own
    spans = np.bincount(cells, minlength=features.size).reshape(shape)
    # A note that holds only what was known for an identifier is not left over.
    explained = margins.reference[noted[margins.tag]]
    features[explained, _NOTE] *= spans[explained, _NOTE] > 0
    filled = features != 0
    filled[:, len(_TEXTS) :] = spans[:, len(_TEXTS) :] > 0
    features |= (spans > 1) * _BIT["twice"] | (filled != (spans > 0)) * _BIT["moved"]
    np.bitwise_or.at(features.ravel(), cells, _span_features(own, margins.reference, _kinds_of(taggings.endings)))
    types = np.array(
        [-1 if "custom" in each and is_short(each) else _TYPE_NUMBERS.get(each["type"], -1) for each in records]
    )
    leads, claims = np.full((2, *shape), SURE, np.float32)
    online = _IS_ONLINE[types].view(np.uint8)
    weighed = margins.lead + allowed[online[margins.reference], margins.tag, margins.rival]
    np.minimum.at(leads.ravel(), cells, weighed)
    np.minimum.at(claims.ravel(), cells - own + fields[margins.rival], weighed)
    hesitant = np.zeros(len(records), bool)
    hesitant[taggings.reread] = True
    return Evidence(filled | (spans > 0), features, leads, claims, types, hesitant)


def _span_features(
    fields: NDArray[np.int64], references: NDArray[np.int64], marks: NDArray[np.uint16]
) -> NDArray[np.int64]:
    """What stands on each side of each span. `marks` has the kind of its last character."""
    first = np.diff(references, prepend=-1) != 0
    last, nothing = np.roll(first, -1), len(FIELDS)
    bare, comma = (marks & (_LETTER | _DIGIT) != 0) & ~last, (marks & _COMMA != 0) & ~last
    features: NDArray[np.int64] = (
        _BIT[f"after {FIELDS[0]}"] << np.where(first, nothing, np.roll(fields, 1))
        | _BIT[f"before {FIELDS[0]}"] << np.where(last, nothing, np.roll(fields, -1))
        | np.roll(bare * _BIT["no mark before"] | comma * _BIT["comma before"], 1)
        | bare * _BIT["no mark after"]
        | comma * _BIT["comma after"]
    )
    return features


def _value_features(values: list[str]) -> NDArray[np.int64]:
    """0 for an empty value, and for no other."""
    all_lengths = np.fromiter(map(len, values), np.int64, len(values))
    filled = np.flatnonzero(all_lengths)
    lengths, features = all_lengths[filled], np.zeros(len(values), np.int64)
    if not len(filled):
        return features
    ends = np.cumsum(lengths + 1) - 1
    starts = ends - lengths
    kinds = _kinds_of(codes_of("\n".join(filter(None, values)) + "\n"))
    # Stops are few, so only they are looked at: does one follow a word too long to be clipped, as in "Proc. Roy."?
    marks = np.flatnonzero(kinds & (_STOP | _COMMA | _DASH) != 0)
    owners = np.searchsorted(ends, marks)
    spaced, inside = kinds[marks + 1] == _SPACE, marks - starts[owners]
    word = np.bitwise_and.reduce(kinds.take(marks - np.arange(1, 6)[:, None], mode="wrap"))
    before, mark = kinds[marks - 1], kinds[marks]
    sentence = (mark == _STOP) & spaced & (word & _LETTER != 0) & (inside >= 5)
    lone = (mark == _DASH) & (before == _SPACE)
    tail = (sentence | lone | (mark == _COMMA)) & (ends[owners] - marks < _NEAR_THE_END)
    kinds[marks] |= (sentence * _SENTENCE | tail * _TAIL | lone * _LONE).astype(np.uint16)
    brackets = np.flatnonzero(kinds & (_OPENING | _CLOSING) != 0)
    unpaired = np.bincount(np.searchsorted(ends, brackets), minlength=len(ends)) % 2
    last = kinds[ends - 1]
    features[filled] = (
        np.bitwise_or.reduceat(kinds, starts)
        | (kinds[starts] & _SMALL != 0) * _BIT["starts small"]
        | (last & _DIGIT != 0) * _BIT["ends in a digit"]
        | (last & (_LETTER | _DIGIT) == 0) * _BIT["ends in a mark"]
        | unpaired * _BIT["unpaired bracket"]
        | (lengths < 6) * _BIT["short"]
        | (lengths > 40) * _BIT["long"]
        | 1 << len(FEATURES)
    )
    return features


def _kinds_of(codes: Codes) -> NDArray[np.uint16]:
    table = _table()
    kinds = table.take(codes, mode="clip")
    if len(unknown := np.flatnonzero(kinds == _UNKNOWN)):
        fresh = np.minimum(codes[unknown], len(table) - 1)
        for code in set(fresh.tolist()):
            table[code] = _kind(chr(code))
        kinds[unknown] = table[fresh]
    return kinds


@cache
def _table() -> NDArray[np.uint16]:
    """The kind of each character, filled in as they turn up. The last stands for all beyond, which are mostly Han."""
    return np.full(0x20001, _UNKNOWN, np.uint16)


def _kind(character: str) -> int:
    if character.isalpha():
        wide = unicodedata.east_asian_width(character) == "W"
        return _LETTER | _SMALL * character.islower() | _UNSPACED * wide
    by_category = {"Nd": _DIGIT, "Ps": _OPENING, "Pe": _CLOSING, "Mn": _LETTER}.get(unicodedata.category(character), 0)
    return next((kind for kind, marks in _MARKS.items() if character in marks), by_category)
