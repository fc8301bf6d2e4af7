"""Rehearsal against catastrophic forgetting, by self-distillation, and a report of what adapting changed.

The model is trained on ordinary references with its own former probabilities as soft targets, so on those the loss is
least if it stays as it was. They are the bundled examples, remixed and with many words exchanged for others from its
vocabulary. That yields references near its decision boundaries, whose tags would be the first to change.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from citeparse.bundled import ROOT
from citeparse.learning.corpus import Generated
from citeparse.learning.remix import remix
from citeparse.network.features import Vocabulary
from citeparse.network.forward import ForwardPass
from citeparse.network.model_file import ModelFile
from citeparse.network.tagger import Tagger
from citeparse.parsing.batch import BatchParser
from citeparse.text.token_batch import batch_of
from citeparse.text.tokens import Tokens, tokenize

_HELD_OUT = 4  # one example in so many is never rehearsed, so that it can show what changed
_SHORTEST_EXCHANGED = 4
_EXCHANGED = (0.0, 0.2, 0.5)


class Change(NamedTuple):
    text: str
    variables: list[str]


class Rehearsal:
    def __init__(self, model: ModelFile, tags: int, count: int) -> None:
        """`tags` is how many the new model has, and `count` how many references a pass rehearses."""
        references = [tokenize(text) for index, text in enumerate(ordinary_references()) if index % _HELD_OUT]
        self._tagged = list(zip(references, Tagger(model).label(references), strict=True))
        self._network, self._added, self._count = ForwardPass(model, quick=False), tags - len(model.tags), count
        self._words = _words_by_script(model.vocabulary)

    def references(self, rng: random.Random) -> Iterator[Generated]:
        """One pass's worth."""
        whole = rng.choices(self._tagged, k=self._count // 4)
        remixed = remix(self._tagged, self._count - len(whole), rng)
        references = [self._exchanged(tokens, rng) for tokens, *_ in (*whole, *remixed)]
        batch = batch_of(references)
        logits = self._network.logits(batch)
        exponentials = np.exp(logits - logits.max(1, keepdims=True))
        soft_targets = np.pad(exponentials / exponentials.sum(1, keepdims=True), [(0, 0), (0, self._added)])
        for tokens, own in zip(references, np.split(soft_targets, batch.lengths.cumsum()), strict=False):
            if tokens:
                yield Generated(tokens, own.argmax(1), own)

    def _exchanged(self, tokens: Tokens, rng: random.Random) -> Tokens:
        share, words = rng.choice(_EXCHANGED), list(tokens.words)
        for index, word in enumerate(words):
            if len(word) >= _SHORTEST_EXCHANGED and word.isalpha() and rng.random() < share:
                other = rng.choice(self._words.get(_script(word)) or [word])
                words[index] = other.upper() if word.isupper() else other.title() if word[0].isupper() else other
        return Tokens.joined(words, tokens.gaps)


def ordinary_references() -> list[str]:
    return [
        line
        for name in ("references", "law")
        for line in (ROOT / "examples" / f"{name}.txt").read_text("utf-8").splitlines()
    ]


def changes(old: ModelFile, new: ModelFile) -> tuple[int, list[Change]]:
    """How many ordinary references were held out from rehearsal, and those of them whose record has changed."""
    texts = ordinary_references()[::_HELD_OUT]
    before, after = (BatchParser(model, "infnet")(texts) for model in (old, new))
    found = []
    for text, (_, was, *_), (_, now, *_) in zip(texts, before, after, strict=True):
        if variables := sorted(name for name in was.keys() | now.keys() if was.get(name) != now.get(name)):
            found.append(Change(text, variables))
    return len(texts), found


def _words_by_script(vocabulary: Vocabulary) -> dict[int, list[str]]:
    words = defaultdict(list)
    for word in (
        *(name[1:] for name in vocabulary.names if name[0] == "w"),
        *" ".join(vocabulary.kinds.values()).split(),
    ):
        if len(word) >= _SHORTEST_EXCHANGED and word.isalpha():
            words[_script(word)].append(word)
    return words


def _script(word: str) -> int:
    """A rough number for the script: Latin lies in the first two blocks of 256 code points, most others in one."""
    return max(ord(word[0]) >> 8, 1)
