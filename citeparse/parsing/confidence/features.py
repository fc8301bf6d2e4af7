"""What the confidence goes by: for each span, the network's margin, the span's form, its neighbours and its record.

Each feature is a small whole number. All are worked out for a batch at once, in few calls of NumPy, since it is the
number of calls that decides how long one reference takes.
"""

import unicodedata
from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from citeparse.network.tagger import Taggings
from citeparse.parsing.confidence.checks import is_short
from citeparse.reference import WEIGHED, Record, Span, Tag
from citeparse.text.keys import Places, codes_of
from citeparse.text.token_batch import TokenBatch

MAIN = (*WEIGHED, "collection-title", "DOI", "URL", "type")
"""A record counts as wrong if one of these is."""
_SHOWN = (*WEIGHED, "collection-title", "note", "DOI", "URL", "genre", "accessed")  # a record's, in two bytes
VARIABLES = (*_SHOWN, "locator", "edition", "medium", "translator", "citation-number", "other", "nothing")
"""What a span may fill. "nothing" stands before a reference's first span, and after its last."""
_OTHER, _NOTHING = VARIABLES.index("other"), VARIABLES.index("nothing")
_TYPES = ("other", "short form", "article-journal", "book", "chapter", "paper-conference", "thesis", "report",
          "webpage", "article-newspaper", "article-magazine", "article", "manuscript", "document", "legal_case",
          "legislation")  # fmt: skip

Kind = IntEnum(
    "Kind", "OTHER END SPACE SMALL CAPITAL CASELESS DIGIT STOP COMMA COLON SEMICOLON OPENING CLOSING QUOTE DASH SLASH",
    start=0,
)  # fmt: skip
"""Of a character. END is the line feed between two references."""
_MARKS = {
    Kind.END: "\n",
    Kind.SPACE: " ",
    Kind.STOP: ".?!。．",
    Kind.COMMA: ",，、",
    Kind.COLON: ":：",
    Kind.SEMICOLON: ";；",
    Kind.QUOTE: '"“”„«»‘’《》「」',
    Kind.DASH: "-–—−",
    Kind.SLASH: "/|=",
}
_CATEGORIES = {"Ll": Kind.SMALL, "Mn": Kind.SMALL, "Lu": Kind.CAPITAL, "Lo": Kind.CASELESS, "Nd": Kind.DIGIT,
               "Ps": Kind.OPENING, "Pe": Kind.CLOSING}  # fmt: skip
_UNKNOWN = 255

# The characters that are looked at, by their distance from three places in a span: the start of its first word, the end
# of its last word, and the start of the word at which its tag has the least margin.
_PLACES = ("start", "end", "weakest word")
_WINDOW = ((0, -3), (0, -2), (0, -1), (0, 0), (1, -1), (1, 0), (1, 1), (1, 2), (2, -2), (2, 0), (2, 1))
_ANCHORS, _DISTANCES = np.array(_WINDOW)[:, 0], np.array(_WINDOW)[:, 1:]
_STEPS, _LEAST_MARGIN = 8, -2  # a margin is counted in eighths of a logit, from -2
_HARMLESS_MARGIN = 5  # in logits, about that of a span which nothing contests


class Feature(NamedTuple):
    """It takes the values from 0 up to `size`. The values of a "byte" are sets of eight flags."""

    name: str
    size: int
    scale: Literal["number", "category", "byte"] = "category"


FEATURES = (
    Feature("margin", 128, "number"),
    *(Feature(name, 100, "number") for name in ("length", "before the weakest word", "from the weakest word on")),
    *(Feature(name, len(VARIABLES)) for name in ("variable", "rival", "variable before", "variable after")),
    Feature("spans of its variable", 3),
    Feature("repaired", 2),
    *(Feature(f"{_PLACES[place]} {distance:+}", len(Kind)) for place, distance in _WINDOW),
    *(Feature(f"kinds inside {half}", 256, "byte") for half in (1, 2)),
    *(Feature(f"variables of the record {half}", 256, "byte") for half in (1, 2)),
    Feature("type", len(_TYPES)),
    Feature("in a note, and read again", 4),
)
_GREATEST = np.array([[feature.size - 1] for feature in FEATURES])
# The last six features are the bytes of one number, in which each has its bits from these on.
_BYTES = 8 * np.arange(6)[:, None]
_SHOWN_AT, _TYPE_AT, _IN_NOTE, _REREAD = 16, 32, 1 << 40, 1 << 41
_ONE = np.ones(1, np.uint16)  # an array, so that a shift by a kind has room in every version of NumPy


class Parsed(NamedTuple):
    """B references, and all that the stages before have made of them."""

    texts: Sequence[str]
    references: TokenBatch  # of the abridged texts
    taggings: Taggings  # the network's own
    repaired: Mapping[int, tuple[list[Span], list[Span]]]  # the spans before and after, by the reference's index
    records: Sequence[Record]
    in_notes: list[int]  # indexes


class Evidence(NamedTuple):
    """For the S spans that the network found in a batch."""

    features: Places  # [FEATURES, S]
    tags: Places  # [S] after any repair
    cells: Places  # [S] its reference and its variable, as a place in an array [B, VARIABLES]
    twice: list[int]  # the cells that have more than one span
    weakest: Places  # [S] where its word with the least margin begins, in the batch's text


class FeatureExtractor:
    """For one model's tags."""

    def __init__(self, tags: Sequence[Tag]) -> None:
        self._variables = np.array(list(map(_variable_of, tags)))
        self._numbers = {tag.name: number for number, tag in enumerate(tags)}

    def __call__(self, parsed: Parsed) -> Evidence:
        margins, batch = parsed.taggings.margins, parsed.references
        owners, (tags, repaired) = margins.reference, self._after_repairs(parsed)
        variables = self._variables[tags]
        cells = owners * len(VARIABLES) + variables
        counts = np.bincount(cells)[cells]

        # Words are numbered through the batch, and the line feed after each reference counts as one.
        starts, (word_starts, word_ends) = parsed.taggings.starts, batch.words()
        first_words, feeds = batch.firsts[owners], batch.feeds[owners]
        following = np.minimum(np.concatenate((starts[1:], feeds[-1:])), feeds)  # the word after each span
        first, last, weakest = word_starts[starts], word_ends[following - 1], word_starts[first_words + margins.word]
        places = np.array((first, last, weakest))

        # The window stops at the line feeds on both sides of a reference. The batch's last also stands for its first.
        kinds, window = _kinds_of(batch.text), places.take(_ANCHORS, 0) + _DISTANCES
        np.maximum(window, batch.gaps()[0][first_words] - 1, out=window)
        np.minimum(window, word_starts[feeds], out=window)
        inside = np.bitwise_or.reduceat(_ONE << kinds, places[:2].T.ravel())[::2]
        packed = inside | _outlines(parsed)[owners]

        before, after = np.empty((2, len(owners)), np.int64)
        before[1:], after[:-1] = variables[:-1], variables[1:]
        before[starts == first_words] = after[following == feeds] = _NOTHING
        numbers = ((margins.lead - _LEAST_MARGIN) * _STEPS, last - first, weakest - first, last - weakest)
        categories = (variables, self._variables[margins.rival], before, after, counts - 1, repaired)
        features = np.concatenate((np.array(numbers + categories, np.int64), kinds[window], packed >> _BYTES & 255))
        np.minimum(np.maximum(features, 0, out=features), _GREATEST, out=features)
        return Evidence(features, tags, cells, cells[counts > 1].tolist(), weakest)

    def _after_repairs(self, parsed: Parsed) -> tuple[Places, NDArray[np.bool_]]:
        """The tag that each span's beginning ended up with, and whether a repair changed the span."""
        margins = parsed.taggings.margins
        tags, repaired = margins.tag.copy(), np.zeros(len(margins.tag), bool)
        for index, (before, after) in parsed.repaired.items():
            for row, span in enumerate(before, int(margins.reference.searchsorted(index))):
                if span not in after:
                    label = next((new.label for new in after if new.start <= span.start < new.end), "note")
                    tags[row], repaired[row] = self._numbers.get(label, tags[row]), True
        return tags, repaired


def least_margins(tags: Sequence[Tag]) -> Places:
    """[T, T] the least that the feature "margin" counts as, for a tag and its rival.

    No record is doubted for a contest that can change none of its main fields, such as a court against a note, nor for
    one between a work's pages and the page cited, which are told apart by their form.
    """
    pairs = [[{own.csl, rival.csl} for rival in tags] for own in tags]
    harmless = [[pair == {"page", "locator"} or pair.isdisjoint(MAIN) for pair in row] for row in pairs]
    return np.array(harmless, np.int64) * ((_HARMLESS_MARGIN - _LEAST_MARGIN) * _STEPS)


def _variable_of(tag: Tag) -> int:
    """Other tags than `note` that fill the note, such as `identifier`, are not text that was left over."""
    return _OTHER if tag.csl == "note" != tag.name or tag.csl not in VARIABLES else VARIABLES.index(tag.csl)


def _outlines(parsed: Parsed) -> Places:
    """[B] the features of each record as a whole, in the third to sixth bytes of a number."""
    outlines = [
        _outline("short form" if "custom" in record and is_short(record) else record["type"], *record)
        for record in parsed.records
    ]
    for flag, indexes in ((_IN_NOTE, parsed.in_notes), (_REREAD, parsed.taggings.reread)):
        for index in indexes:
            outlines[index] |= flag
    return np.array(outlines, np.int64)


@lru_cache(maxsize=4096)
def _outline(kind: str, *variables: str) -> int:
    shown = sum([1 << _SHOWN.index(variable) for variable in variables if variable in _SHOWN])
    return shown << _SHOWN_AT | (_TYPES.index(kind) if kind in _TYPES else 0) << _TYPE_AT


def _kinds_of(text: str) -> NDArray[np.uint8]:
    table, codes = _table(), codes_of(text)
    kinds = table.take(codes, mode="clip")
    if len(unknown := (kinds == _UNKNOWN).nonzero()[0]):
        fresh = np.minimum(codes[unknown], len(table) - 1)
        for code in set(fresh.tolist()):
            table[code] = _kind(chr(code))
        kinds[unknown] = table[fresh]
    return kinds


@cache
def _table() -> NDArray[np.uint8]:
    """The kind of each character, filled in as they turn up. The last stands for all beyond, which are mostly Han."""
    return np.full(0x20001, _UNKNOWN, np.uint8)


def _kind(character: str) -> Kind:
    by_category = _CATEGORIES.get(unicodedata.category(character), Kind.OTHER)
    return next((kind for kind, marks in _MARKS.items() if character in marks), by_category)
