"""Data augmentation: new references with known tags, made from fields of those whose tagging is trusted.

Rules find fields mostly by punctuation and cue words. Swapping fields between references, and corrupting some of the
punctuation, makes the network learn what each kind of field is made of, so that it can manage where rules cannot.
"""

import random
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from citeparse.reference import Labels
from citeparse.text.tokens import Tokens

# The probability of each change to a field.
_SWAP = 0.7  # another field of its kind takes its place
_LOOSE = 0.15  # that one may have had other punctuation around it
_DROP = 0.02
_WRONG_GAP = 0.03  # the punctuation before it is replaced
_CAPITALS = 0.005
_YEARS = 0.15  # its four-digit numbers become years, since pages may look like those
_PLAIN_GAPS = (" ", " ", ", ", ". ")
_LONGEST = 200  # words; one long list of authors should not fill a pass


class _Field(NamedTuple):
    kind: tuple[int, str]  # its tag and its script: fields of one kind can stand in for each other
    fit: tuple[str, ...]  # the gaps around it and the forms of its end words; fields that share these swap cleanly
    words: list[str]
    gaps: list[str]  # the gap before it, then those inside it


def remix(trusted: Iterable[tuple[Tokens, Labels]], count: int, rng: random.Random) -> Iterator[tuple[Tokens, Labels]]:
    """`count` references and their tags, or none if nothing is trusted."""
    hosts = [(list(_fields(*pair)), pair[0].gaps[-1]) for pair in trusted if len(pair[0]) <= _LONGEST]
    if not hosts:
        return
    donors: dict[object, list[_Field]] = defaultdict(list)
    for fields, _ in hosts:
        for field in fields:
            donors[field.kind].append(field)
            donors[field.kind, field.fit].append(field)
    layouts = [tuple(field.kind for field in fields) for fields, _ in hosts]
    frequency = Counter(layouts)
    # Rare layouts are drawn more often than they occur, since they have the most to gain.
    for fields, ending in rng.choices(hosts, [frequency[layout] ** -0.3 for layout in layouts], k=count):
        words: list[str] = []
        gaps: list[str] = []
        labels: list[int] = []
        for field in [field for field in fields if rng.random() > _DROP] or fields:
            alike = donors[field.kind] if rng.random() < _LOOSE else donors[field.kind, field.fit]
            content = rng.choice(alike) if rng.random() < _SWAP else field
            wrong_gap = rng.random() < _WRONG_GAP
            gaps += [fields[0].gaps[0] if not words else rng.choice(_PLAIN_GAPS) if wrong_gap else field.gaps[0]]
            gaps += content.gaps[1:]
            words += _varied(content.words, rng)
            labels += [field.kind[0]] * len(content.words)
        gaps.append(rng.choice(("", ".")) if rng.random() < 4 * _WRONG_GAP else ending)
        yield Tokens.joined(words, gaps), np.array(labels)


def _varied(words: list[str], rng: random.Random) -> list[str]:
    if rng.random() < _YEARS:
        return [str(rng.randint(1900, 2035)) if len(word) == 4 and word.isdigit() else word for word in words]
    return [word.upper() for word in words] if rng.random() < _CAPITALS else words


def _fields(tokens: Tokens, labels: Labels) -> Iterator[_Field]:
    for start, end in pairwise([0, *(np.flatnonzero(np.diff(labels)) + 1).tolist(), len(labels)]):
        script = unicodedata.name(tokens.words[start][0], "?").split()[0]
        words = tokens.words[start:end]
        fit = tokens.gaps[start], tokens.gaps[end], _form(words[0]), _form(words[-1])
        yield _Field((int(labels[start]), script), fit, words, tokens.gaps[start:end])


def _form(word: str) -> str:
    """A number, an initial or acronym, a capitalised word or a small one."""
    return "9" if word[0].isdigit() else "A" if word.isupper() else "Aa" if word[0].isupper() else "a"
