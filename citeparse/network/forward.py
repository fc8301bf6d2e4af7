"""The inference network's forward pass without torch, in groups of references of about the same length."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from citeparse.network.batches import by_length
from citeparse.network.decoding import Scores, viterbi
from citeparse.network.model_file import ModelFile
from citeparse.network.quantized import QuantizedNetwork, Reals
from citeparse.network.vectors import Embedder, Vectors
from citeparse.text.keys import Places
from citeparse.text.token_batch import TokenBatch

SURE_LEAD = 0.5
"""The quick network's answer stands if each word's best tag leads by this many logits, and decoding keeps it."""
_QUICK_SHARE = 0.3  # its weight in the logits otherwise; the two networks' mean predicts errors better than either
_GROUP_WORDS = 1000  # the network gains from buffers that fit the processor's cache, and from little padding
_EMBEDDING = "encoder.embedding.weight"


class Decoded(NamedTuple):
    """For the W words of a batch, its line feeds included."""

    logits: Reals  # [W, T]
    tags: Places
    reread: list[int]  # the references that the quick network was unsure of


class ForwardPass:
    """If the model has a quick network, that reads each reference first, and its answer stands where it is sure."""

    def __init__(self, model: ModelFile, quick: bool = True, sure_lead: float = SURE_LEAD) -> None:
        self._embed = Embedder(model.vocabulary, model.weights[f"infnet.{_EMBEDDING}"])
        self.words = self._embed.index
        self._network = cache(partial(_network, model, "infnet."))  # a few easy references never need it
        self._quick = _network(model, "quick.") if quick and "quick.output.weight" in model.weights else None
        self._tags, self._sure_lead = len(model.tags), sure_lead

    def logits(self, batch: TokenBatch) -> Reals:
        """[words, T] of the references end to end, without their line feeds."""
        return np.delete(self.read(batch).logits, batch.feeds, 0)

    def read(self, batch: TokenBatch) -> Decoded:
        vectors = self._embed(batch)
        scores = Scores.blank(len(vectors.words), self._tags)
        for places, logits in _run(self._quick or self._network(), vectors, batch.firsts, batch.lengths):
            scores.enter(places, logits)
        scores.separate(batch.feeds)
        tags = viterbi(scores)
        if not self._quick:
            return Decoded(scores.logits, tags, [])
        in_doubt = (scores.leads < self._sure_lead) | (tags != scores.best)
        unsure = np.logical_or.reduceat(in_doubt, batch.firsts).nonzero()[0]
        if not len(unsure):
            return Decoded(scores.logits, tags, [])
        for places, logits in _run(self._network(), vectors, batch.firsts[unsure], batch.lengths[unsure]):
            scores.enter(places, (1 - _QUICK_SHARE) * logits + _QUICK_SHARE * scores.logits.take(places, 0))
        scores.separate(batch.feeds)
        return Decoded(scores.logits, viterbi(scores), unsure.tolist())


def _run(
    network: QuantizedNetwork, vectors: Vectors, firsts: Places, lengths: Places
) -> Iterator[tuple[Places, Reals]]:
    """For each group of the references that begin at these words: its words [n, B] and their logits [n, B, T].

    A reference that is shorter than its group is padded with its line feed.
    """
    sizes = lengths.tolist()
    for group in by_length(sizes, _GROUP_WORDS):
        own = lengths.take(group)
        places = np.minimum(np.arange(sizes[group[0]])[:, None], own) + firsts.take(group)
        yield places, network(vectors.at(places), own)


def _network(model: ModelFile, prefix: str) -> QuantizedNetwork:
    names = (name for name in model.weights if name.startswith(prefix) and not name.endswith(_EMBEDDING))
    weights = {name.removeprefix(prefix): model.weights[name].astype(np.float32) for name in names}
    return QuantizedNetwork(weights, model.settings["architecture"]["layers"])
