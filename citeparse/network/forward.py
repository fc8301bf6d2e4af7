"""The inference network's forward pass without torch, in groups of references of about the same length."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from citeparse.network.batches import by_length
from citeparse.network.model_file import ModelFile
from citeparse.network.quantized import QuantizedNetwork, Reals
from citeparse.network.vectors import Embedder, Vectors
from citeparse.text.keys import Places
from citeparse.text.token_batch import batch_of
from citeparse.text.tokens import Tokens

_GROUP_WORDS = 8192  # decoding goes word by word, and so gains from wide groups
_AT_ONCE = 32  # references; the network gains from buffers that fit the processor's cache, and from little padding
SURE_LEAD = 1.0
"""The quick network's answer stands if, at every word, its best tag leads the next by this many logits."""
_EMBEDDING = "encoder.embedding.weight"


class Group(NamedTuple):
    """References of about the same length, longest first, and their logits."""

    indexes: list[int]
    lengths: Places  # [B]
    logits: Reals  # [n, T, B]
    reread: Sequence[int] = ()  # those of the indexes that the quick network was unsure of


class ForwardPass:
    """If the model has a quick network, that reads each reference first, and its answer stands where it is sure."""

    def __init__(self, model: ModelFile, quick: bool = True) -> None:
        self._embed = Embedder(model.vocabulary, model.weights[f"infnet.{_EMBEDDING}"])
        self._network = cache(partial(_network, model, "infnet."))  # a few easy references never need it
        self._quick = _network(model, "quick.") if quick and "quick.output.weight" in model.weights else None
        self._tags = len(model.tags)

    def read(self, references: Sequence[Tokens]) -> Iterator[Group]:
        """The logits of every reference that has words."""
        batch = batch_of(references)
        if not batch.lengths.any():
            return
        vectors = self._embed(batch)
        for indexes in by_length(batch.lengths.tolist(), _GROUP_WORDS):
            lengths = batch.lengths[indexes]
            places = batch.firsts[indexes] + np.minimum(np.arange(lengths[0])[:, None], lengths - 1)
            logits, reread = self._run(self._quick or self._network(), vectors, places, lengths), []
            if self._quick and len(unsure := _unsure(logits, lengths)):
                steps = slice(lengths[unsure[0]])
                logits[steps, :, unsure] = self._run(self._network(), vectors, places[steps, unsure], lengths[unsure])
                reread = np.take(indexes, unsure).tolist()
            yield Group(indexes, lengths, logits, reread)

    def _run(self, network: QuantizedNetwork, vectors: Vectors, places: Places, lengths: Places) -> Reals:
        """Logits [n, T, B] for the words [n, B] of the batch, longest reference first."""
        logits = np.zeros((lengths[0], self._tags, len(lengths)), np.float32)
        size = -(-len(lengths) // -(-len(lengths) // _AT_ONCE))  # even parts
        for first in range(0, len(lengths), size):
            steps, columns = slice(lengths[first]), slice(first, first + size)
            logits[steps, :, columns] = network(vectors.at(places[steps, columns]), lengths[columns])
        return logits


def _network(model: ModelFile, prefix: str) -> QuantizedNetwork:
    names = (name for name in model.weights if name.startswith(prefix) and not name.endswith(_EMBEDDING))
    weights = {name.removeprefix(prefix): model.weights[name].astype(np.float32) for name in names}
    return QuantizedNetwork(weights, model.settings["architecture"]["layers"])


def _unsure(logits: Reals, lengths: Places) -> Places:
    """The references in which some word has a second tag near to its best."""
    near = logits > logits.max(1, keepdims=True) - np.float32(SURE_LEAD)
    contested = near.view(np.uint8).sum(1, dtype=np.uint8) > 1
    return np.flatnonzero((contested & (np.arange(len(logits))[:, None] < lengths)).any(0))
