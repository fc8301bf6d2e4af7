"""What the network is told of each line. A change here needs a new training: see docs/architecture.md."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from citeparse.document import Line
from citeparse.lexicon import Lexicon
from citeparse.segment.headings import heading_features
from citeparse.segment.layout import geometry_of, layout_features
from citeparse.segment.numbering import label_of, numbering_features
from citeparse.segment.tokens import SHAPES, WORD_CLASSES, Array, tokens_of, word_classes

Medium = Literal["print", "text", "markup", "pieces"]
"""Where lines come from. "pieces" are the sentences of a text that has lost its line ends."""

OPENING, CLOSING = 9, 5  # the tokens at each end of a line that the network sees one by one
SYMBOLS = 2 * len(SHAPES) + len(WORD_CLASSES) + 1
_ROLES = ("paragraph", "item", "heading", "reference", "aside")
_HEAD, _TAIL = 300, 140  # the characters of a long paragraph that are looked at
_MOST_IN_HEADING = 14  # tokens
_SORTED_WITHIN = 6  # lines from one entry to the next


class Features(NamedTuple):
    numbers: Array  # [line, feature]
    symbols: Array  # [line, 2, OPENING + CLOSING]: each token's shape, and its class of word


def features_of(lines: Sequence[Line], medium: Medium, lexicon: Lexicon) -> Features:
    labels = [label_of(line) for line in lines]
    texts = [line.text[label.end :] if label else line.text for line, label in zip(lines, labels, strict=True)]
    tokens = tokens_of([text if len(text) < _HEAD + _TAIL else f"{text[:_HEAD]} {text[-_TAIL:]}" for text in texts])
    classes = word_classes(tokens, lexicon)
    starts = np.append(0, tokens.ends[:-1] + 1)
    owners = np.repeat(np.arange(len(lines)), tokens.ends - starts + 1)

    def counted(values: Array, kinds: int) -> Array:
        return np.bincount(owners * kinds + values, minlength=len(lines) * kinds).reshape(-1, kinds)[:, 1:]

    shapes, words = counted(tokens.shapes, len(SHAPES)), counted(classes, len(WORD_CLASSES) + 1)
    counts = np.hstack([shapes[:, 1:], words]).astype(np.float32)

    sizes = np.array([line.size for line in lines], np.float32)
    sizes = np.log(np.where(sizes > 0, sizes, np.median(sizes[sizes > 0]) if sizes.any() else 1))
    lower = tokens.shapes[starts] == SHAPES.index("w")
    dated, prose = shapes[:, SHAPES.index("Y") - 1] > 0, words[:, WORD_CLASSES.index("prose_word")] > 0
    numbers = [
        np.log1p(counts),
        numbering_features(lines, labels),
        heading_features(lines, tokens.ends - starts <= _MOST_IN_HEADING, sizes, lexicon),
        layout_features(lines, geometry_of(lines), sizes, tokens.widths, lower),
        _markup_features(lines),
        _document_features(medium, dated, prose),
        _alphabet_features(texts),
        _repetitions(lines),
    ]
    # A line with too few tokens has its closing one, of shape 0, in their place.
    places = np.hstack([starts[:, None] + np.arange(OPENING), tokens.ends[:, None] + np.arange(-CLOSING, 0)])
    places = np.where((places >= starts[:, None]) & (places < tokens.ends[:, None]), places, tokens.ends[:, None])
    symbols = [(2 * tokens.shapes + tokens.spaced)[places], 2 * len(SHAPES) + classes[places]]
    return Features(np.hstack(numbers, dtype=np.float32), np.stack(symbols, axis=1))


def _markup_features(lines: Sequence[Line]) -> Array:
    roles = np.array([line.role for line in lines])[:, None] == np.array(_ROLES)
    others = np.array([(line.bold, line.cells) for line in lines], np.float32)
    stated = np.full((len(lines), 1), roles[:, _ROLES.index("reference")].any())
    return np.hstack([roles, np.tanh(others), stated])


def _repetitions(lines: Sequence[Line]) -> Array:
    """How often each line recurs but for its numbers, as a running head does."""
    bare = [line.text.strip("0123456789 ") for line in lines]
    counts = Counter(bare)
    return np.array([[math.tanh((counts[text] - 1) / 2)] for text in bare])


def _document_features(medium: Medium, dated: Array, prose: Array) -> Array:
    """A short list is all that a user pasted, and a list in much prose is a part of a paper."""
    places = np.arange(len(dated))
    whole = [*(medium == each for each in get_args(Medium)), dated.mean(), prose.mean(), np.tanh(prose.sum() / 10)]
    ends = [np.log1p(np.minimum(distance, 300)) / 3 - 1 for distance in (places, places[::-1])]
    return np.hstack([np.tile(whole, (len(dated), 1)), np.stack(ends, axis=1)])


def _alphabet_features(texts: Sequence[str]) -> Array:
    """How closely a line's first letters follow those of a line above and precede those of one below, as names do in a
    sorted list; and how much of that there is around it."""
    openings = "".join(text[:2].ljust(2) if text[:1].isupper() else "  " for text in texts).lower()[: 2 * len(texts)]
    first, second = np.frombuffer(openings.encode("utf-32-le", "replace"), np.uint32).reshape(-1, 2).astype(float).T
    keys = np.where(first > ord(" "), first + np.clip(second - ord("a"), 0, 25) / 26, np.nan)
    around = sliding_window_view(np.pad(keys, _SORTED_WITHIN, constant_values=np.nan), 2 * _SORTED_WITHIN + 1)
    steps = (keys[:, None] - around[:, :_SORTED_WITHIN], around[:, -_SORTED_WITHIN:] - keys[:, None])
    follows, precedes = (np.where(step >= 0, 1 / (1 + np.abs(step)), 0).max(axis=1) for step in steps)
    nearby = np.convolve(follows * precedes, np.ones(4 * _SORTED_WITHIN + 1) / _SORTED_WITHIN)
    return np.stack([follows, precedes, nearby[2 * _SORTED_WITHIN : -2 * _SORTED_WITHIN]], axis=1)
