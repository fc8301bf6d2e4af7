"""How well taggings agree with true labels: by token, by reference and by field."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from citeparse.labelled.reading import UNLABELLED, Labelled, labels_at
from citeparse.reference import Labels

# A token between spaces is judged at its first letter or digit, or if it has none at its first character.
_TOKEN = re.compile(r"(?:(?:[^\w\s]|_)*+(?=\w))?(\S+)")


class FieldCounts(NamedTuple):
    """The fields of one tag. A predicted field is `right` if a true one has exactly the same words."""

    right: int
    predicted: int
    true: int

    @property
    def precision(self) -> float:
        return _percent(self.right, self.predicted)

    @property
    def recall(self) -> float:
        return _percent(self.right, self.true)

    @property
    def f1(self) -> float:
        return _percent(2 * self.right, self.predicted + self.true)


@dataclass(frozen=True)
class Evaluation:
    """The percentage of tokens that are right, that of references with no wrong token, and the counts for each tag."""

    accuracy: float
    wholly_right: float
    fields: dict[str, FieldCounts]


def evaluate(gold: Sequence[Labelled], predicted: Sequence[Labels], tags: Sequence[str]) -> Evaluation:
    """Tokens are what stands between spaces, as in published figures, so that accuracy owes nothing to a tokenizer."""
    hits = []
    right, given, true = Counter[int](), Counter[int](), Counter[int]()
    for reference, labels in zip(gold, predicted, strict=True):
        offsets = [token.start(1) for token in _TOKEN.finditer(reference.tokens.text)]
        spans = reference.tokens.tagged([tags[label] for label in labels])
        hits.append(labels_at(offsets, spans, tags) == labels_at(offsets, reference.spans, tags))
        found, wanted = _fields(labels), _fields(reference.labels)
        for counter, fields in ((right, found & wanted), (given, found), (true, wanted)):
            counter.update(tag for tag, _, _ in fields)
    return Evaluation(
        accuracy=_percent(sum(int(row.sum()) for row in hits), sum(map(len, hits))),
        wholly_right=_percent(sum(bool(row.all()) for row in hits), len(hits)),
        fields={tags[tag]: FieldCounts(right[tag], given[tag], true[tag]) for tag in sorted(given + true)},
    )


def _fields(labels: Labels) -> set[tuple[int, int, int]]:
    fields, start = set(), 0
    for tag, words in groupby(labels.tolist()):
        end = start + len(list(words))
        if tag != UNLABELLED:
            fields.add((tag, start, end))
        start = end
    return fields


def _percent(part: int, whole: int) -> float:
    return 100 * part / whole if whole else 0.0
