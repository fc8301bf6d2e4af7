"""How each line stands to its neighbours, its column and its document: its size, indent, gap and spare room.

Distances are in font sizes. Lines that have no box are laid out as one column of a monospaced font.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from citeparse.document import Line
from citeparse.segment.tokens import Array

_CHARACTER, _LEADING = 0.5, 1.2  # of that monospaced font
_FAR, _NEAR = 20, 6  # the lines on each side that show a line's right margin, and its left one
_FOOT = 550  # points from the top of a page; a column that ends well above this has no footnotes
_UNSEEN = 1e6


class Geometry(NamedTuple):
    """An array of each measure, by line. `first` and `last` are the indices at which each line's column ends."""

    left: Array
    right: Array
    base: Array
    unit: Array
    page: Array
    first: Array
    last: Array


def geometry_of(lines: Sequence[Line]) -> Geometry:
    if boxed := [(*(line.upright or line.box), line.size, line.column) for line in lines if line.box]:
        page, left, _, right, base, unit, column = np.array(boxed, np.float32).T
        if 2 * sum("\u0590" <= line.text[0] <= "\u08ff" for line in lines) > len(lines):  # Hebrew or Arabic
            left, right = right.max() - right, right.max() - left
    if len(boxed) < len(lines):
        typed = [(line.indent, len(line.text), line.gap) for line in lines]
        indent, length, gap = np.array(typed, np.float32).T
        left, right, base = _CHARACTER * indent, _CHARACTER * (indent + length), _LEADING * np.cumsum(1 + gap)
        page = column = unit = np.ones(len(lines), np.float32)
    begins = np.append(True, (page[1:] != page[:-1]) | (column[1:] != column[:-1]))
    bounds, number = np.append(np.flatnonzero(begins), len(lines)), np.cumsum(begins)
    return Geometry(left, right, base, np.maximum(unit, 1), page, bounds[number - 1], bounds[number] - 1)


def layout_features(lines: Sequence[Line], at: Geometry, sizes: Array, typeset: Array, lower: Array) -> Array:
    """`sizes` are logarithms, `typeset` the widths of the texts in a book face, and `lower` whether each opens so."""
    places = np.arange(len(lines))
    around = places[:, None] + np.arange(-_FAR, _FAR + 1)  # [line, neighbour]
    within = (around >= at.first[:, None]) & (around <= at.last[:, None])
    around = np.clip(around, 0, len(lines) - 1)
    lengths = np.array([len(line.text) for line in lines], np.float32)
    # Chinese and Japanese break anywhere.
    words = np.array([1 if line.text[0] >= "\u3000" else line.text.find(" ") % (len(line.text) + 1) for line in lines])
    word_share = (words + 1) / np.maximum(lengths, 1)
    typeset = _CHARACTER * typeset
    columns = [
        *_indents(at, around, within),
        *_gaps(at, around, within),
        *_rooms(at.right / at.unit[at.first], word_share * (at.right - at.left) / at.unit, lower, around, within),
        *_rooms(typeset, word_share * typeset, lower, around, within),
        *_sizes(at, sizes, lengths, around, within),
        np.log1p(lengths) / 2 - 2,
        np.log1p(np.abs(at.right - at.left) / at.unit) - 3,
    ]
    return np.stack(columns, axis=1)


def _before(values: Array) -> Array:
    return np.append(values[:1], values[:-1])


def _mean(values: Array, around: Array, within: Array) -> Array:
    return np.asarray((values[around] & within).sum(axis=1) / within.sum(axis=1))


def _indents(at: Geometry, around: Array, within: Array) -> list[Array]:
    lefts = np.where(within, at.left[around], at.left[:, None])
    near = lefts[:, _FAR - _NEAR : _FAR + _NEAR + 1]
    indent, outdent = (at.left - near.min(axis=1)) / at.unit, (near.max(axis=1) - at.left) / at.unit
    shift = (at.left - lefts[:, _FAR - 1]) / at.unit
    aligned = (np.abs(lefts - at.left[:, None]) < 0.3 * at.unit[:, None]) & within
    return [
        *(np.tanh(values / scale) for values in (indent, shift) for scale in (0.7, 5)),
        np.tanh(outdent),
        np.tanh((at.left - lefts.min(axis=1)) / at.unit / 2),
        aligned.sum(axis=1) / within.sum(axis=1),
    ]


def _gaps(at: Geometry, around: Array, within: Array) -> list[Array]:
    places = np.arange(len(at.base))
    below = places > at.first
    step = np.where(below, (at.base - _before(at.base)) / at.unit, _UNSEEN)
    steps = np.sort(np.where(within & (step[around] > 0.8), step[around], _UNSEEN), axis=1)
    pitch = steps[places, (steps < _UNSEEN).sum(axis=1) // 8]
    gap = below * (step - np.where(pitch < _UNSEEN, pitch, _LEADING))
    turned, height = at.page - _before(at.page), (at.base - at.base.min()) / (np.ptp(at.base) + 1)
    return [
        *(np.tanh(gap / scale) for scale in (0.2, 1, 4)),
        below * np.tanh(step - _LEADING),
        _mean(gap > 0.15, around, within),
        ~below,
        turned != 0,
        turned > 1,
        ~below * (turned == 0) * np.tanh((at.base - _before(at.base)) / at.unit / 4),
        height * (at.unit > 1),
        np.tanh((at.base[at.last] - _FOOT) / _FOOT * 4) * (at.unit > 1),
        1 / np.sqrt(1 + places - at.first),
        1 / np.sqrt(1 + at.last - places),
    ]


def _rooms(right: Array, word: Array, lower: Array, around: Array, within: Array) -> list[Array]:
    """Whether a line's first word would have fitted on the line before, which then ended a paragraph.

    The margin is where the longest line ends, or else the third longest, since an address may jut out.
    """
    rights = np.sort(np.where(within, right[around], 0), axis=1)
    columns = []
    for edge in (rights[:, -1], np.where(within.sum(axis=1) > 6, rights[:, -3], rights[:, -1])):
        room = _before(edge - right) - word + _CHARACTER / 2
        columns += [np.tanh(4 * room), np.tanh(room / 3), np.tanh((edge - right) / 10), np.log1p(edge) - 3.5]
        # The margin is to be trusted if lines that plainly go on had no room.
        columns += [_mean(room < 0, around, within), np.sqrt(_mean(lower & (room > 0), around, within))]
    return [*columns, _mean(np.abs(edge - right) < 0.3, around, within)]


def _sizes(at: Geometry, sizes: Array, lengths: Array, around: Array, within: Array) -> list[Array]:
    order = np.argsort(sizes)
    shares = np.cumsum(lengths[order]) / lengths.sum()
    usual, large = sizes[order[np.searchsorted(shares, (0.5, 0.85))]]
    near = np.where(within & (lengths[around] > 20), sizes[around], sizes[:, None])
    others = (
        *(usual, large, _before(sizes), near[:, :_FAR].max(axis=1), near[:, _FAR:].max(axis=1)),
        *(sizes[at.first], sizes[at.last], sizes[np.maximum(at.first - 1, 0)]),
    )
    return [*(np.tanh(8 * (sizes - other)) for other in others), np.tanh(2 * (sizes - usual))]
