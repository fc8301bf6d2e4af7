"""Finding the fields of tokenized references with a model."""

import threading
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from citeparse.errors import CiteparseError, needing_full_install
from citeparse.network.decoding import FieldMargins, field_margins, viterbi
from citeparse.network.forward import ForwardPass
from citeparse.network.model_file import ModelFile
from citeparse.reference import Labels, Span, Tag
from citeparse.text.keys import Codes, rolled
from citeparse.text.token_batch import batch_of
from citeparse.text.tokens import Tokens

Inference = Literal["infnet", "gd", "guided"]

_AT_ONCE = 2000  # references of a corpus that is labelled, so that its logits need little memory


class Taggings(NamedTuple):
    spans: list[list[Span]]
    margins: FieldMargins  # one for each span; they are the inference network's, whatever chose the tags
    endings: Codes  # the last character of each span
    reread: list[int]  # the references that the quick network was unsure of


class Tagger:
    def __init__(self, model: ModelFile, inference: Inference = "infnet") -> None:
        if inference not in get_args(Inference):
            raise CiteparseError("no-such-choice", kind="inference", given=inference, choices=list(get_args(Inference)))
        self._names = np.array([tag.name for tag in model.tags], dtype=object)
        self._synonyms = _synonyms(model.tags)
        self._network = ForwardPass(model)
        self.knows = self._network.words.knows
        self._minimize: Callable[[Sequence[Tokens]], list[Labels]] | None = None
        if inference != "infnet":
            with needing_full_install():
                from citeparse.learning.energy.minimizer import DescentTagger, GuidedSearchTagger  # this imports torch

                minimizer, lock = (DescentTagger if inference == "gd" else GuidedSearchTagger)(model), threading.Lock()

            def minimize(references: Sequence[Tokens]) -> list[Labels]:
                with lock:  # the rules and the torch networks keep state between calls
                    return minimizer.label(references)

            self._minimize = minimize

    def label(self, references: Sequence[Tokens]) -> list[Labels]:
        """The tag number of each word."""
        if self._minimize:
            return self._minimize(references)
        labels: list[Labels] = []
        waiting = iter(references)
        while batch := batch_of(list(islice(waiting, _AT_ONCE))):
            labels += np.split(viterbi(self._network.read(batch)[0], batch.openings), batch.lengths.cumsum()[:-1])
        return labels

    def tag(self, references: Sequence[Tokens]) -> Taggings:
        """The fields of each reference. Many at a time is far faster than one."""
        batch = batch_of(references)
        scores, reread = self._network.read(batch)
        opens, firsts = batch.openings, batch.lengths.cumsum() - batch.lengths
        tags = np.concatenate(self._minimize(list(batch))) if self._minimize and len(opens) else viterbi(scores, opens)
        starts = np.flatnonzero(opens | (tags != rolled(tags, 1)))
        fields = field_margins(scores.logits, tags, starts, firsts, self._synonyms)
        labels = self._names[fields.tag].tolist()
        spans, endings = batch.spans(fields.reference, starts - firsts[fields.reference], labels)
        return Taggings(spans, fields, endings, reread.tolist())


def _synonyms(tags: Sequence[Tag]) -> NDArray[np.int64]:
    """[T, k] for each tag, those that fill the same variable, repeated to make the rows as long as each other."""
    rows = [[number for number, other in enumerate(tags) if other.csl == tag.csl] for tag in tags]
    return np.array([np.resize(row, max(map(len, rows))) for row in rows])
