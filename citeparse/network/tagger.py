"""Finding the fields of tokenized references with a model."""

import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from citeparse.errors import CiteparseError, needing_full_install
from citeparse.network.decoding import probabilities, viterbi
from citeparse.network.forward import ForwardPass, Group
from citeparse.network.model_file import ModelFile
from citeparse.reference import Labels, Span
from citeparse.text.tokens import Tokens

Inference = Literal["infnet", "gd", "guided"]


class Tagging(NamedTuple):
    spans: list[Span]
    probability: float  # by the inference network, of the word that it doubts most


class Tagger:
    def __init__(self, model: ModelFile, inference: Inference = "infnet") -> None:
        if inference not in get_args(Inference):
            raise CiteparseError(f"there is no inference {inference!r}; use one of: {', '.join(get_args(Inference))}")
        self._names = np.array([tag.name for tag in model.tags], dtype=object)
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

    def tag(self, references: Sequence[Tokens]) -> list[Tagging]:
        """The fields of each reference. Many at a time is far faster than one."""
        taggings = [Tagging([], 0.0)] * len(references)
        for group, tags in self._decode(references):
            opens = np.diff(tags.T, prepend=-1) != 0
            columns, words = np.nonzero(opens)
            starts, names, begin = words.tolist(), self._names[tags[words, columns]].tolist(), 0
            ends = np.cumsum(opens.sum(1)).tolist()
            for index, end, probability in zip(group.indexes, ends, probabilities(group, tags), strict=True):
                taggings[index] = Tagging(references[index].spans(starts[begin:end], names[begin:end]), probability)
                begin = end
        return taggings

    def _decode(self, references: Sequence[Tokens]) -> Iterator[tuple[Group, NDArray[np.int64]]]:
        """Each group with its tags [n, B], a reference's last tag going on over its padding."""
        found = self._minimize(references) if self._minimize else None
        for group in self._network.read(references):
            if found is None:
                yield group, viterbi(group)
            else:
                steps = np.arange(len(group.logits))
                yield group, np.column_stack([found[index].take(steps, mode="clip") for index in group.indexes])
