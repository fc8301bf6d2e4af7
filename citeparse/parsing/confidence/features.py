"""What the confidence goes by: the network's margins, and the features in each field and in the record as a whole.

All is worked out for a batch at once. The values of its records are joined into one array of characters, and each
feature is a bit.
"""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citeparse.network.tagger import Taggings
from citeparse.parsing.confidence.checks import is_short
from citeparse.parsing.confidence.confusions import BONUS, ONLINE, Setting, margin_bonuses
from citeparse.records.pinpoints import is_bare_book
from citeparse.reference import Record, Span, Tag
from citeparse.text.keys import Codes, codes_of
from citeparse.text.token_batch import TokenBatch

_TEXTS = ("title", "container-title", "publisher", "publisher-place", "volume", "page", "issue", "collection-title",
          "note")  # fmt: skip
_TAGGED = (*_TEXTS, "author", "editor", "issued", "DOI", "URL", "other")  # the last is for all other variables
FIELDS = (*_TAGGED, "type")
"""What may be wrong in a record."""
TYPES = ("article-journal", "book", "chapter", "paper-conference", "thesis", "report", "webpage", "article-newspaper",
         "article-magazine", "article", "manuscript", "document", "legal_case", "legislation")  # fmt: skip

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
    "twice", "moved", "repaired", "no mark before", "comma before", "no mark after", "comma after",
    *(f"after {field}" for field in (*_TAGGED, "nothing")),
    *(f"before {field}" for field in (*_TAGGED, "nothing")),
)  # fmt: skip
SURE = 14.0
"""A greater margin says no more."""

_BIT = {feature: 1 << place for place, feature in enumerate(FEATURES)}
_PLACES = {field: place for place, field in enumerate(FIELDS)}
_CONTAINER, _VOLUME, _NOTE, _OTHER, _TYPE = (
    _PLACES[field] for field in ("container-title", "volume", "note", "other", "type")
)
_BOOK = TYPES.index("book")
_SERIES_LETTERS = "ABCDEFG"
_TYPE_NUMBERS = {name: number for number, name in enumerate(TYPES)}
_SETTINGS = np.array([*(Setting.ONLINE if kind in ONLINE else Setting.PRINT for kind in TYPES), Setting.PRINT])
_REPAIRED_MARGIN = 3.0  # the least that a span has once a repair has decided it


class Parsed(NamedTuple):
    """B references, and all that the stages before have made of them."""

    texts: Sequence[str]
    references: TokenBatch  # of the abridged texts
    taggings: Taggings  # the network's own
    repaired: Mapping[int, tuple[list[Span], list[Span]]]  # the spans before and after, by the reference's index
    records: Sequence[Record]
    in_notes: list[int]  # indexes


class Spanned(NamedTuple):
    """For the S spans that the network found in a batch."""

    tags: NDArray[np.int64]  # [S] after any repair
    margins: NDArray[np.float32]  # [S] with their bonuses
    repaired: NDArray[np.bool_]  # [S]


class Evidence(NamedTuple):
    """For B references and the F `FIELDS`."""

    present: NDArray[np.bool_]  # [B, F]
    features: NDArray[np.int64]  # [B, F] bits, in the order of FEATURES
    margins: NDArray[np.float32]  # [B, F] the least at one of the field's own words
    rival_margins: NDArray[np.float32]  # [B, F] the least of another field, at a word where this one comes second
    types: NDArray[np.int64]  # [B] places in TYPES, or -1
    reread: NDArray[np.bool_]  # [B] whether the quick network was unsure of a word
    in_note: NDArray[np.bool_]  # [B]


def fields_of(tags: Sequence[Tag]) -> NDArray[np.int64]:
    """[T] each tag's place in FIELDS. Other tags than `note` that fill the note, such as `identifier`, are "other"."""
    return np.array([_OTHER if tag.csl == "note" != tag.name else _PLACES.get(tag.csl, _OTHER) for tag in tags])


class FeatureExtractor:
    """For one model's tags."""

    def __init__(self, tags: Sequence[Tag]) -> None:
        self._fields, self._bonuses = fields_of(tags), margin_bonuses(tags)
        self._fills_note = np.array([tag.csl == "note" for tag in tags])
        self._numbers = {tag.name: number for number, tag in enumerate(tags)}

    def __call__(self, parsed: Parsed) -> tuple[Evidence, Spanned]:
        records, owners = parsed.records, parsed.taggings.margins.reference
        shape = len(records), len(FIELDS)
        types, in_note, reread = _types(parsed), np.zeros(len(records), bool), np.zeros(len(records), bool)
        in_note[parsed.in_notes] = reread[parsed.taggings.reread] = True
        spans = self._spans(parsed, types, in_note)

        own = self._fields[spans.tags]
        cells = owners * len(FIELDS) + own
        counts = np.bincount(cells, minlength=len(records) * len(FIELDS)).reshape(shape)
        values = list(chain.from_iterable([map(record.get, _TEXTS, repeat("")) for record in records]))
        features = np.zeros(shape, np.int64)
        features[:, : len(_TEXTS)] = _value_features(values).reshape(-1, len(_TEXTS))
        # A note that came from the span of an identifier, such as a shelf mark, is not text that was left over.
        identified = owners[self._fills_note[spans.tags]]
        features[identified, _NOTE] *= counts[identified, _NOTE] > 0
        filled = features != 0
        filled[:, len(_TEXTS) :] = counts[:, len(_TEXTS) :] > 0
        features |= (counts > 1) * _BIT["twice"] | (filled != (counts > 0)) * _BIT["moved"]
        borders = _span_features(own, owners, _kinds_of(parsed.taggings.endings))
        np.bitwise_or.at(features.ravel(), cells, borders | spans.repaired * _BIT["repaired"])

        margins, rival_margins = np.full((2, *shape), SURE, np.float32)
        np.minimum.at(margins.ravel(), cells, spans.margins)
        np.minimum.at(rival_margins.ravel(), cells - own + self._fields[parsed.taggings.margins.rival], spans.margins)
        # The type follows from the container above all.
        margins[:, _TYPE], rival_margins[:, _TYPE] = margins[:, _CONTAINER], rival_margins[:, _CONTAINER]
        return Evidence(filled | (counts > 0), features, margins, rival_margins, types, reread, in_note), spans

    def _spans(self, parsed: Parsed, types: NDArray[np.int64], in_note: NDArray[np.bool_]) -> Spanned:
        found = parsed.taggings.margins
        settings = np.where(in_note, np.where(types == _BOOK, Setting.BOOK_IN_NOTE, Setting.NOTE), _SETTINGS[types])
        tags, repaired = found.tag.copy(), np.zeros(len(found.tag), bool)
        for index, (before, after) in parsed.repaired.items():
            for row, span in enumerate(before, int(found.reference.searchsorted(index))):
                if span not in after:
                    label = next((new.label for new in after if new.start <= span.start < new.end), "note")
                    tags[row], repaired[row] = self._numbers.get(label, tags[row]), True
        margins = np.where(repaired, np.maximum(found.lead, _REPAIRED_MARGIN), found.lead)
        margins += self._bonuses[settings[found.reference], tags, found.rival]
        # "Phys. Rev. B 41" and "Phys. Rev. B41" are both in use, so a series' letter may go to either field.
        pairs = 1 << self._fields[tags] | 1 << self._fields[found.rival]
        for row in np.flatnonzero((pairs == 1 << _CONTAINER | 1 << _VOLUME) & (margins < 2 * BONUS)).tolist():
            word = parsed.references.word(found.reference[row], found.word[row]).rstrip(".,")
            margins[row] += 2 * BONUS * (len(word) == 1 and word in _SERIES_LETTERS)
        return Spanned(tags, margins, repaired)


def _types(parsed: Parsed) -> NDArray[np.int64]:
    records = parsed.records
    types = [-1 if "custom" in each and is_short(each) else _TYPE_NUMBERS.get(each["type"], -1) for each in records]
    for index in parsed.in_notes:
        if types[index] >= 0 and is_bare_book(records[index]):
            types[index] = _BOOK
    return np.array(types)


def _span_features(
    fields: NDArray[np.int64], references: NDArray[np.int64], marks: NDArray[np.uint16]
) -> NDArray[np.int64]:
    """What stands on each side of each span. `marks` has the kind of its last character."""
    first = np.diff(references, prepend=-1) != 0
    last, nothing = np.roll(first, -1), len(_TAGGED)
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
    """The bits of VALUE_FEATURES for each value. One more bit is set unless the value is empty."""
    all_lengths = np.fromiter(map(len, values), np.int64, len(values))
    filled = np.flatnonzero(all_lengths)
    lengths, features = all_lengths[filled], np.zeros(len(values), np.int64)
    if not len(filled):
        return features
    ends = np.cumsum(lengths + 1) - 1
    starts = ends - lengths
    kinds = _kinds_of(codes_of("\n".join(filter(None, values)) + "\n"))
    # A stop ends a sentence if it follows five letters, which "Proc." and "Roy." lack. Only the marks are looked at.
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
