"""The references that training goes over, the best tagging known for each, and the batches of a pass."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch

from citeparse.labelled.reading import UNLABELLED, Labelled
from citeparse.learning.counterexamples import half_as_counterexamples, minimal_pairs
from citeparse.learning.energy.guided import guides
from citeparse.learning.energy.inputs import Features, Featurizer, collate
from citeparse.learning.energy.networks import Networks
from citeparse.learning.remix import remix
from citeparse.learning.settings import Settings
from citeparse.learning.supervision import LabelScore, Score, Supervision
from citeparse.network.batches import by_length
from citeparse.network.features import Vocabulary
from citeparse.network.quantized import Reals
from citeparse.reference import Labels
from citeparse.text.tokens import Tokens

_LABELLED_REPEATS = 3  # beside unlabeled references, in each pass
_FEWEST_REMIXED = 800  # so that a small corpus still gives enough steps
_MOST_OF_EACH = 5  # when adapting, that floor is at most this many for each reference, or a few would be overfitted
# A reference is trusted, or easy, if the network gives every word's target at least this probability.
_TRUSTED, _EASY = 0.3, 0.98
_SEARCH_WORDS = 4000


class Generated(NamedTuple):
    """A reference with its tags, and perhaps with the probability [n, T] that each tag should be given."""

    tokens: Tokens
    labels: Labels
    soft_targets: Reals | None = None


Source = Callable[[random.Random], Iterable[Generated | tuple[Tokens, Labels]]]
"""Makes one pass's further references, whose tags are known."""


@dataclass(frozen=True, slots=True)
class Instance:
    tokens: Tokens
    features: Features
    score: Score
    target: Labels
    trusted: bool = False  # whether its fields may be remixed
    counted: bool = True  # whether it is one of the user's references, whose V is reported
    soft_targets: Reals | None = None
    easy: bool = False  # whether the network was already sure of its target

    @property
    def labelled(self) -> bool:
        return isinstance(self.score, LabelScore)

    @property
    def partly_labelled(self) -> bool:
        """Such a reference is not remixed, since its unlabelled words are often those that the model got wrong."""
        return isinstance(self.score, LabelScore) and bool((self.score.labels == UNLABELLED).any())


class Corpus:
    def __init__(
        self,
        references: Sequence[Tokens],
        labelled: Sequence[Labelled],
        supervision: Supervision,
        vocabulary: Vocabulary,
        settings: Settings,
        sources: Sequence[Source] = (),
        old_tags: int = 0,
    ) -> None:
        """`old_tags` is how many tags the model had before, if one is being adapted."""
        self._sources, self._old_tags = sources, old_tags
        self._adapting, self._adds_tags = old_tags > 0, 0 < old_tags < len(supervision.tags)
        self._settings, self._featurize = settings, Featurizer(vocabulary)
        known = {reference.tokens.text for reference in labelled}
        unlabeled = [tokens for tokens in references if tokens.text not in known]
        everything = [*(reference.tokens for reference in labelled), *unlabeled]
        bound = supervision.bind(everything) if supervision.bind else []
        scores: list[Score] = [
            LabelScore(reference.labels, settings.label_weight, bound[index] if bound else None)
            for index, reference in enumerate(labelled)
        ]
        self.examples = [
            Instance(tokens, self._featurize(tokens), score, np.zeros(len(tokens), dtype=np.int64))
            for tokens, score in zip(everything, [*scores, *bound[len(labelled) :]], strict=True)
        ]
        self._repeats = _LABELLED_REPEATS if unlabeled else 1

    def searched(self, networks: Networks | None, device: torch.device) -> list[Instance]:
        """The examples with new targets: the best under V alone, or under V and the networks' energy together."""
        if networks is None:
            # Beside what is rehearsed, the user's references must be remixed from the start, or they would be swamped.
            trusted = self._adapting
            return [
                Instance(e.tokens, e.features, e.score, e.score.best(), trusted or e.labelled) for e in self.examples
            ]
        examples = list(self.examples)
        networks.eval()
        for group in by_length([len(example.tokens) for example in examples], _SEARCH_WORDS):
            with torch.no_grad():
                context, _, logits = networks(collate([examples[index].features for index in group], device))
            found = guides(networks.energy, context, self._settings.guide_weight)
            for index, guide, probabilities in zip(group, found, logits.softmax(-1).cpu().numpy(), strict=True):
                old = examples[index]
                target = old.score.best(guide)
                least = float(probabilities[np.arange(len(target)), target].min())
                trusted, easy = old.labelled or least >= _TRUSTED, least >= _EASY and not old.labelled
                examples[index] = Instance(old.tokens, old.features, old.score, target, trusted, easy=easy)
        return examples

    def batches(self, rng: random.Random) -> list[list[Instance]]:
        """One pass: every example, as many remixed ones as the settings ask for, and what the sources make."""
        examples = [copy for e in self.examples for copy in [e] * (self._repeats if e.labelled else 1)]
        trusted = [
            (example.tokens, example.target) for example in examples if example.trusted and not example.partly_labelled
        ]
        fewest = min(_FEWEST_REMIXED, _MOST_OF_EACH * len(self.examples)) if self._adapting else _FEWEST_REMIXED
        count = round(self._settings.remix * max(len(self.examples), fewest))
        remixed = remix(trusted, count, rng)
        if self._adds_tags:
            remixed = half_as_counterexamples(remixed, self._old_tags)
        made = chain(remixed, *(source(rng) for source in self._sources))
        if self._settings.easy < 1:
            examples = [example for example in examples if not example.easy or rng.random() < self._settings.easy]
        examples += [self._generated(*pair) for pair in made]
        rng.shuffle(examples)
        groups = list(by_length([len(example.tokens) for example in examples], self._settings.batch_words, slack=0.5))
        rng.shuffle(groups)
        batches = [[examples[index] for index in group] for group in groups]
        if self._adds_tags:
            longest = [len(batch[0].tokens) for batch in batches]
            for batch, pair in zip(batches, minimal_pairs(trusted, self._old_tags, longest, rng), strict=True):
                batch += [self._generated(*reference) for reference in pair]
        return batches

    def _generated(self, tokens: Tokens, labels: Labels, soft_targets: Reals | None = None) -> Instance:
        return Instance(
            tokens, self._featurize(tokens), LabelScore(labels, 1.0), labels, counted=False, soft_targets=soft_targets
        )
