"""References with and without the fields of a new tag, which show a model that is adapted where that tag belongs.

Users teach a new tag with references that all have it, mostly in one place. From those alone, "the last words are a
shelf mark" fits as well as "the words that look like one are". Rehearsal does not settle it, since the rehearsed
references differ from the user's in everything else too. A minimal pair, the same reference with and without the new
fields, differs in nothing else.

Every batch gets such a pair. Batches are made by length, so references that are all alike would otherwise fill a few
batches of each pass, and the model would depend on how near the end of training the last of those happened to come.
"""

import random
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise

import numpy as np

from citeparse.reference import Labels
from citeparse.text.tokens import Tokens, divide_gap

Tagged = tuple[Tokens, Labels]


def minimal_pairs(
    references: Iterable[Tagged], old_tags: int, lengths: Iterable[int], rng: random.Random
) -> Iterator[tuple[Tagged, ...]]:
    """For each batch's length in words, a pair that is no longer, or nothing. The first `old_tags` tags are old."""
    pairs = [(whole, stripped) for whole in references if (stripped := _without_new_fields(*whole, old_tags))]
    pairs.sort(key=lambda pair: len(pair[0][0]))
    sizes = [len(tokens) for (tokens, _), _ in pairs]
    for length in lengths:
        fitting = bisect_right(sizes, length)
        yield pairs[rng.randrange(fitting)] if fitting else ()


def half_as_counterexamples(references: Iterable[Tagged], old_tags: int) -> Iterator[Tagged]:
    """The references, of which every second loses its new fields."""
    for number, reference in enumerate(references):
        stripped = _without_new_fields(*reference, old_tags) if number % 2 else None
        yield stripped or reference


def _without_new_fields(tokens: Tokens, labels: Labels, old_tags: int) -> Tagged | None:
    """Each word that stays keeps its own punctuation. None if no word or every word would stay."""
    kept = np.flatnonzero(labels < old_tags).tolist()
    if len(kept) in (0, len(labels)):
        return None

    def marks_before(word: int) -> str:
        gap = tokens.gaps[word]
        return gap[divide_gap(gap)[1] :] if word else gap

    def marks_after(word: int) -> str:
        gap = tokens.gaps[word + 1]
        return gap[: divide_gap(gap)[0]] if word < len(tokens) - 1 else gap

    inner = [
        tokens.gaps[right] if right == left + 1 else f"{marks_after(left)} {marks_before(right)}"
        for left, right in pairwise(kept)
    ]
    ending = marks_after(kept[-1]).rstrip(",;:")
    if tokens.text.endswith(".") and "." not in ending:
        ending += "."
    gaps = [marks_before(kept[0]), *inner, ending]
    return Tokens.joined([tokens.words[word] for word in kept], gaps), labels[kept]
