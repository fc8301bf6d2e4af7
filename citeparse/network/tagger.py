"""Finding the fields of tokenized references with a model."""

import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from citeparse.errors import CiteparseError, needing_full_install
from citeparse.network.decoding import Contests, contests, viterbi
from citeparse.network.forward import ForwardPass, Group
from citeparse.network.model_file import ModelFile
from citeparse.reference import Labels, Span, Tag
from citeparse.text.keys import Codes
from citeparse.text.token_batch import batch_of
from citeparse.text.tokens import Tokens

Inference = Literal["infnet", "gd", "guided"]


class Taggings(NamedTuple):
    spans: list[list[Span]]
    contests: Contests  # one for each span; they are the inference network's, whatever chose the tags
    endings: Codes  # the last character of each span
    reread: list[int]  # the references that the quick network was unsure of


class Tagger:
    def __init__(self, model: ModelFile, inference: Inference = "infnet") -> None:
        if inference not in get_args(Inference):
            raise CiteparseError(f"there is no inference {inference!r}; use one of: {', '.join(get_args(Inference))}")
        self._names = np.array([tag.name for tag in model.tags], dtype=object)
        self._synonyms = _synonyms(model.tags)
        self._network = ForwardPass(model)
        self._minimize: Callable[[Sequence[Tokens]], list[Labels]] | None = None
        if inference != "infnet":
            with needing_full_install():
                from citeparse.learning.energy.minimizer import Descender, GuidedSearcher  # this imports torch

                minimizer, lock = (Descender if inference == "gd" else GuidedSearcher)(model), threading.Lock()

            def minimize(references: Sequence[Tokens]) -> list[Labels]:
                with lock:  # the rules and the torch networks keep state between calls
                    return minimizer.label(references)

            self._minimize = minimize

    def label(self, references: Sequence[Tokens]) -> list[Labels]:
        """The tag number of each word."""
        if self._minimize:
            return self._minimize(references)
        labels = [np.zeros(0, dtype=np.int64)] * len(references)
        for group, tags in self._decode(references):
            for index, length, column in zip(group.indexes, group.lengths.tolist(), tags.T.copy(), strict=True):
                labels[index] = column[:length]
        return labels

    def tag(self, references: Sequence[Tokens]) -> Taggings:
        """The fields of each reference. Many at a time is far faster than one."""
        batch, none = batch_of(references), np.zeros(0, np.int64)
        found, starts = [Contests(none, none, np.zeros(0, np.float32), none, none)], [none]
        reread: list[int] = []
        for group, tags in self._decode(batch):
            reread += group.reread
            found.append(contests(group, tags, self._synonyms))
            starts.append(np.nonzero(np.diff(tags.T, prepend=-1))[1])
        columns = [np.concatenate(parts) for parts in zip(*found, strict=True)]
        order = np.argsort(columns[0], kind="stable")
        fields = Contests(*(column[order] for column in columns))
        spans, endings = batch.spans(fields.reference, np.concatenate(starts)[order], self._names[fields.tag].tolist())
        return Taggings(spans, fields, endings, reread)

    def _decode(self, references: Sequence[Tokens]) -> Iterator[tuple[Group, NDArray[np.int64]]]:
        """Each group with its tags [n, B], a reference's last tag going on over its padding."""
        found = self._minimize(list(references)) if self._minimize else None
        for group in self._network.read(references):
            if found is None:
                yield group, viterbi(group)
            else:
                steps = np.arange(len(group.logits))
                yield group, np.column_stack([found[index].take(steps, mode="clip") for index in group.indexes])


def _synonyms(tags: Sequence[Tag]) -> NDArray[np.int64]:
    """[T, k] for each tag, those that fill the same variable, repeated to make the rows as long as each other."""
    rows = [[number for number, other in enumerate(tags) if other.csl == tag.csl] for tag in tags]
    return np.array([np.resize(row, max(map(len, rows))) for row in rows])
