"""The references that training goes over, the best tagging known for each, and the batches of a pass."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch

from citeparse.labelled.reading import UNLABELLED, Labelled
from citeparse.learning.energy.guided import guides
from citeparse.learning.energy.inputs import Features, Featurizer, collate
from citeparse.learning.energy.networks import Networks
from citeparse.learning.remix import remix
from citeparse.learning.settings import Settings
from citeparse.learning.supervision import Closeness, Score, Supervision
from citeparse.network.batches import by_length
from citeparse.network.features import Vocabulary
from citeparse.network.quantized import Reals
from citeparse.reference import Labels
from citeparse.text.tokens import Tokens

_LABELLED_REPEATS = 3  # beside unlabeled references, in each pass
_FEWEST_REMIXED = 800  # so that a small corpus still gives enough steps
_MOST_OF_EACH = 5  # in place of that, where a model that knows much is adapted to a few references
_TRUSTED = 0.3  # the least probability that the network may give any word's tag
_EASY = 0.98
_SEARCH_WORDS = 4000


class Known(NamedTuple):
    """A reference with its tags, and perhaps with the probability [n, T] that each tag should be given."""

    tokens: Tokens
    labels: Labels
    chances: Reals | None = None


Source = Callable[[random.Random], Iterable[Known | tuple[Tokens, Labels]]]
"""Makes one pass's further references, whose tags are known."""


@dataclass(frozen=True, slots=True)
class Example:
    tokens: Tokens
    features: Features
    score: Score
    target: Labels
    trusted: bool = False  # whether its fields may be remixed
    counted: bool = True  # whether it is one of the user's references, whose V is reported
    chances: Reals | None = None
    easy: bool = False  # whether the network was already sure of its target

    @property
    def labelled(self) -> bool:
        return isinstance(self.score, Closeness)

    @property
    def guessed(self) -> bool:
        """Whether it is labelled in part. The other words are often those that were wrong, so they are not remixed."""
        return isinstance(self.score, Closeness) and bool((self.score.labels == UNLABELLED).any())


class Corpus:
    def __init__(
        self,
        references: Sequence[Tokens],
        labelled: Sequence[Labelled],
        supervision: Supervision,
        vocabulary: Vocabulary,
        settings: Settings,
        sources: Sequence[Source] = (),
        adapting: bool = False,
    ) -> None:
        self._sources, self._adapting = sources, adapting
        self._settings, self._featurize = settings, Featurizer(vocabulary)
        known = {reference.tokens.text for reference in labelled}
        unlabeled = [tokens for tokens in references if tokens.text not in known]
        everything = [*(reference.tokens for reference in labelled), *unlabeled]
        bound = supervision.bind(everything) if supervision.bind else []
        scores: list[Score] = [
            Closeness(reference.labels, settings.label_weight, bound[index] if bound else None)
            for index, reference in enumerate(labelled)
        ]
        self.examples = [
            Example(tokens, self._featurize(tokens), score, np.zeros(len(tokens), dtype=np.int64))
            for tokens, score in zip(everything, [*scores, *bound[len(labelled) :]], strict=True)
        ]
        self._repeats = _LABELLED_REPEATS if unlabeled else 1

    def searched(self, networks: Networks | None, device: torch.device) -> list[Example]:
        """The examples with new targets: the best under V alone, or under V and the networks' energy together."""
        if networks is None:
            # Beside what is rehearsed, the user's references must be remixed from the start, or they would be swamped.
            trusted = self._adapting
            return [
                Example(e.tokens, e.features, e.score, e.score.best(), trusted or e.labelled) for e in self.examples
            ]
        examples = list(self.examples)
        networks.eval()
        for group in by_length([len(example.tokens) for example in examples], _SEARCH_WORDS):
            with torch.no_grad():
                context, _, logits = networks(collate([examples[index].features for index in group], device))
            found = guides(networks.energy, context, self._settings.guide_weight)
            for index, guide, chances in zip(group, found, logits.softmax(-1).cpu().numpy(), strict=True):
                old = examples[index]
                target = old.score.best(guide)
                least = float(chances[np.arange(len(target)), target].min())
                trusted, easy = old.labelled or least >= _TRUSTED, least >= _EASY and not old.labelled
                examples[index] = Example(old.tokens, old.features, old.score, target, trusted, easy=easy)
        return examples

    def batches(self, rng: random.Random) -> list[list[Example]]:
        """One pass: every example, as many remixed ones as the settings ask for, and what the sources make."""
        examples = [copy for e in self.examples for copy in [e] * (self._repeats if e.labelled else 1)]
        trusted = [(example.tokens, example.target) for example in examples if example.trusted and not example.guessed]
        fewest = min(_FEWEST_REMIXED, _MOST_OF_EACH * len(self.examples)) if self._adapting else _FEWEST_REMIXED
        count = round(self._settings.remix * max(len(self.examples), fewest))
        made = chain(remix(trusted, count, rng), *(source(rng) for source in self._sources))
        if self._settings.easy < 1:
            examples = [example for example in examples if not example.easy or rng.random() < self._settings.easy]
        examples += [self._known(*pair) for pair in made]
        rng.shuffle(examples)
        groups = list(by_length([len(example.tokens) for example in examples], self._settings.batch_words, slack=0.5))
        rng.shuffle(groups)
        return [[examples[index] for index in group] for group in groups]

    def _known(self, tokens: Tokens, labels: Labels, chances: Reals | None = None) -> Example:
        return Example(tokens, self._featurize(tokens), Closeness(labels, 1.0), labels, counted=False, chances=chances)
