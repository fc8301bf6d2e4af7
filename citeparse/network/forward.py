"""The inference network's forward pass without torch, in groups of references of about the same length."""

from functools import cache, partial

import numpy as np

from citeparse.network.batches import by_length
from citeparse.network.decoding import Scores, ranked, viterbi
from citeparse.network.model_file import ModelFile
from citeparse.network.quantized import QuantizedNetwork, Reals
from citeparse.network.vectors import Embedder, Vectors
from citeparse.text.keys import Places
from citeparse.text.token_batch import TokenBatch

SURE_LEAD = 0.5
"""The quick network's answer stands if each word's best tag leads by this many logits, and decoding keeps it."""
_QUICK_SHARE = 0.3  # its weight in the logits otherwise; the two networks' mean predicts errors better than either
_GROUP_WORDS = 640  # the network gains from buffers that fit the processor's cache, and from little padding
_EMBEDDING = "encoder.embedding.weight"


class ForwardPass:
    """If the model has a quick network, that reads each reference first, and its answer stands where it is sure."""

    def __init__(self, model: ModelFile, quick: bool = True) -> None:
        self._embed = Embedder(model.vocabulary, model.weights[f"infnet.{_EMBEDDING}"])
        self.words = self._embed.index
        self._network = cache(partial(_network, model, "infnet."))  # a few easy references never need it
        self._quick = _network(model, "quick.") if quick and "quick.output.weight" in model.weights else None
        self._tags = len(model.tags)

    def read(self, batch: TokenBatch) -> tuple[Scores, Places]:
        """The scores of the references' words, end to end, and the references that the quick network was unsure of."""
        lengths, none = batch.lengths, np.zeros(0, np.int64)
        if not lengths.any():
            return ranked(np.zeros((0, self._tags), np.float32)), none
        vectors = self._embed(batch)
        scores = ranked(self._run(self._quick or self._network(), vectors, batch.firsts, lengths))
        if not self._quick:
            return scores, none
        owners, unsure = np.arange(len(lengths)).repeat(lengths), np.zeros(len(lengths), bool)
        unsure[owners[(scores.leads < SURE_LEAD) | (viterbi(scores, batch.openings) != scores.best)]] = True
        if not unsure.any():
            return scores, none
        words = np.flatnonzero(unsure.take(owners))
        mixed = self._run(self._network(), vectors, batch.firsts[unsure], lengths[unsure])
        mixed *= 1 - _QUICK_SHARE
        mixed += _QUICK_SHARE * scores.logits.take(words, axis=0)
        scores.logits[words], scores.best[words], scores.leads[words] = ranked(mixed)
        return scores, np.flatnonzero(unsure)

    def _run(self, network: QuantizedNetwork, vectors: Vectors, firsts: Places, lengths: Places) -> Reals:
        """Logits [W, T] for the references that begin at these words of the batch."""
        logits = np.empty((lengths.sum() + 1, self._tags), np.float32)  # the last row takes the padding
        origins = lengths.cumsum() - lengths
        for group in map(np.array, by_length(lengths.tolist(), _GROUP_WORDS)):
            own = lengths[group]
            steps = np.arange(own[0])[:, None]
            found = network(vectors.at(firsts[group] + np.minimum(steps, own - 1)), own)
            logits[np.where(steps < own, origins[group] + steps, -1)] = found
        return logits[:-1]


def _network(model: ModelFile, prefix: str) -> QuantizedNetwork:
    names = (name for name in model.weights if name.startswith(prefix) and not name.endswith(_EMBEDDING))
    weights = {name.removeprefix(prefix): model.weights[name].astype(np.float32) for name in names}
    return QuantizedNetwork(weights, model.settings["architecture"]["layers"])
