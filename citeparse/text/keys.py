"""Stretches of a text as 64-bit keys, so that NumPy can compare and look up many words without a string for each.

    key = (the sum over the places i of multiplier[i] * (code[i] + 1)) mod 2^64

The multipliers are random, and drawn afresh in each process. So no text can be made to clash, and two strings of up to
`LONGEST_KEYED` characters share a key about once in 10^19 times. Keys are never stored or sent to another process.
"""

import os
from itertools import accumulate
from operator import mul

import numpy as np
from numpy.typing import NDArray

Codes = NDArray[np.uint32]
Keys = NDArray[np.uint64]
Places = NDArray[np.int64]

LONGEST_KEYED = 128
_MULTIPLIERS = np.frombuffer(os.urandom(8 * LONGEST_KEYED) + bytes(8), np.uint64)
_FACTORS: list[int] = _MULTIPLIERS.tolist()
_SUMS = list(accumulate(_FACTORS, initial=0))
_AT_ONCE = 8192  # stretches, whose characters then fit the processor's cache


def codes_of(text: str) -> Codes:
    """The code point of each character."""
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def key_of(text: str) -> int:
    """The key of one string.

    >>> key_of("tide") == int(keys_of(codes_of("tide"), np.array([0]), np.array([4]))[0])
    True
    """
    return (sum(map(mul, _FACTORS, map(ord, text))) + _SUMS[min(len(text), LONGEST_KEYED)]) % 2**64


def keys_of(codes: Codes, starts: Places, ends: Places) -> Keys:
    """The key of each stretch `codes[start:end]`. Characters beyond the first `LONGEST_KEYED` do not count.

    >>> first, second, third = keys_of(codes_of("tide, tides"), np.array([0, 6, 6]), np.array([4, 10, 11]))
    >>> bool(first == second != third)
    True
    """
    keys = np.empty(len(starts), np.uint64)
    for first in range(0, len(starts), _AT_ONCE):
        part = slice(first, first + _AT_ONCE)
        lengths = ends[part] - starts[part]
        after = lengths.cumsum()
        before = after - lengths
        places = np.arange(after[-1]) - before.repeat(lengths)
        terms = np.zeros(len(places) + 1, np.uint64)
        np.multiply(
            _MULTIPLIERS.take(places, mode="clip"), codes.take(places + starts[part].repeat(lengths)) + 1, terms[1:]
        )
        sums = terms.cumsum()
        keys[part] = sums.take(after) - sums.take(before)
    return keys


def distinct(keys: Keys) -> tuple[Places, Places]:
    """Where an example of each key is, and which of these examples each key equals. A few may be the same.

    The keys are dealt into buckets by their first bits, which is far faster than sorting them. Each bucket keeps one
    example, and a key that differs from it is its own.

    >>> examples, alike = distinct(keys := np.array([7, 2**63, 7], np.uint64))
    >>> len(examples), (keys[examples][alike] == keys).all().item()
    (2, True)
    """
    bits, places = len(keys).bit_length(), np.arange(len(keys))
    buckets, kept = (keys >> (64 - bits)).view(np.int64), np.empty(2**bits, np.int64)
    kept[buckets] = places
    examples = kept.take(buckets)
    examples = np.where(keys.take(examples) == keys, examples, places)
    is_example = examples == places
    return is_example.nonzero()[0], is_example.cumsum().take(examples) - 1
