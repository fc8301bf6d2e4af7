"""Finding the fields of tokenized references with a model."""

import threading
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Literal, NamedTuple, get_args

import numpy as np

from citeparse.errors import CiteparseError, needing_full_install
from citeparse.network.decoding import NO_TAG, FieldMargins, barring, fields_of
from citeparse.network.forward import SURE_LEAD, ForwardPass
from citeparse.network.model_file import ModelFile
from citeparse.reference import Labels, Span
from citeparse.text.keys import Places
from citeparse.text.token_batch import batch_of
from citeparse.text.tokens import Tokens

Inference = Literal["infnet", "gd", "guided"]

_AT_ONCE = 2000  # references of a corpus that is labelled, so that its logits need little memory


class Taggings(NamedTuple):
    spans: list[list[Span]]
    margins: FieldMargins  # one for each span; they are the inference network's, whatever chose the tags
    starts: Places  # the number in the batch of each span's first word
    reread: list[int]  # the references that the quick network was unsure of


class Tagger:
    def __init__(self, model: ModelFile, inference: Inference = "infnet", sure_lead: float = SURE_LEAD) -> None:
        if inference not in get_args(Inference):
            raise CiteparseError("no-such-choice", kind="inference", given=inference, choices=list(get_args(Inference)))
        self._names = [tag.name for tag in model.tags]
        self._bars = barring([tag.csl for tag in model.tags])
        self._network = ForwardPass(model, sure_lead=sure_lead)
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
            tags = self._network.read(batch).tags
            labels += [tags[batch.words_of(index)] for index in range(len(batch))]
        return labels

    def tag(self, references: Sequence[Tokens]) -> Taggings:
        """The fields of each reference. Many at a time is far faster than one."""
        batch = batch_of(references)
        logits, tags, reread = self._network.read(batch)
        if self._minimize and batch.lengths.any():
            tags[tags != NO_TAG] = np.concatenate(self._minimize(list(batch)))
        starts, margins = fields_of(logits, tags, batch.firsts, self._bars)
        spans = batch.spans(margins.reference, starts, [self._names[tag] for tag in margins.tag.tolist()])
        return Taggings(spans, margins, starts, reread)
