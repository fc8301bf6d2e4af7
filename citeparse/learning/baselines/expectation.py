"""Generalized expectation (Mann and McCallum, 2010): a linear-chain CRF that learns from labelled features alone.

    p(y | x) ∝ exp( sum over words t of  features(x, t) · w[y[t]] + transitions[y[t-1], y[t]] )

A token or phrase rule r is a labelled feature: it picks out some words and names some tags. Let q[r] be the model's
mean distribution of tags on those words of the unlabeled text. Training minimises a Gaussian prior on the parameters
plus, for each rule,

    |weight| * KL(target[r] || q[r])        for a reward, whose target is spread over its tags
    |weight| * -log(1 - q[r][its tags])     for a penalty

GE cannot use the rules about fields or whole references.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np
import regex
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import PackedSequence, pack_sequence, unpack_sequence

from citeparse.errors import CiteparseError
from citeparse.learning.baselines.searches import Labeller
from citeparse.learning.energy.networks import one_thread
from citeparse.reference import Labels
from citeparse.rules.program import Program
from citeparse.rules.schema import RuleFile
from citeparse.text.tokens import Tokens

_BUCKETS = 1 << 15
_STEPS = 100
_BATCH = 200
_LEARNING_RATE = 0.1
_PRIOR = 1e-3
_STAYING = 3.0  # the first score for keeping a tag, so that neighbours share their evidence from the start
_TINY = 1e-6
_SHAPES = ((regex.compile(r"\p{Lu}+"), "A"), (regex.compile(r"\p{Ll}+"), "a"), (regex.compile(r"\p{N}"), "0"))


class _Example(NamedTuple):
    hashed: Tensor  # [n, F] the buckets of each word's own features
    matched: Tensor  # [n, R] whether each labelled feature picks it out


class _LabelledFeatures:
    """The token and phrase rules of a rule file: their `tags` [R, T] and `weights` [R]."""

    def __init__(self, rules: RuleFile) -> None:
        kept = [rule for rule in rules.rules if (rule.token or rule.phrase) and rule.weight]
        if not kept:
            raise CiteparseError("ge-needs-word-rules")
        self._program = Program(rules.model_copy(update={"rules": kept}))
        tables = self._program.tables
        self.tags = torch.tensor(tables.edges[:, 0, :-1] != 0).float()
        self.weights = torch.tensor(tables.weights[tables.edge_rules]).float()

    def divergence(self, probabilities: Tensor, picked: Tensor) -> Tensor:
        """The rules' part of the loss, up to a constant, for words with these [n, T] tags and [n, R] features."""
        counts = picked.sum(0)
        expected = picked.T @ probabilities / counts.clamp(min=1)[:, None] + _TINY
        # Equal shares would leave "author or editor" to chance, so tags that the file lists earlier get more.
        targets = _normalised(self.tags / self.tags.cumsum(1).clamp(min=1) + _TINY)
        rewards, penalties = (targets * expected.log()).sum(1), ((expected * (1 - self.tags)).sum(1) + _TINY).log()
        return -(torch.where(self.weights > 0, rewards, penalties) * self.weights.abs() * (counts > 0)).sum()

    def examples(self, references: Sequence[Tokens]) -> list[_Example]:
        matched = (
            np.unpackbits(active[:-1], axis=1, count=len(self.weights), bitorder="little")
            for active in self._program.activate(references)
        )
        return [_Example(_hash(tokens), torch.tensor(rows)) for tokens, rows in zip(references, matched, strict=True)]


class _Chain(nn.Module):
    def __init__(self, features: int, tags: int) -> None:
        super().__init__()
        self.hashed = nn.Parameter(torch.zeros(_BUCKETS, tags))
        self.matched = nn.Parameter(torch.zeros(features, tags))
        self.transitions = nn.Parameter(_STAYING * torch.eye(tags))

    def forward(self, examples: Sequence[_Example]) -> tuple[PackedSequence, Tensor]:
        """Each word's tag probabilities, and its row of `matched` in the same order."""
        hashed, matched = (pack_sequence(list(part), enforce_sorted=False) for part in zip(*examples, strict=True))
        picked = matched.data.float()
        scores = nn.functional.embedding_bag(hashed.data, self.hashed, mode="sum") + picked @ self.matched
        found = marginals(scores.split(hashed.batch_sizes.tolist()), self.transitions)
        return hashed._replace(data=found), picked


def marginals(scores: Sequence[Tensor], transitions: Tensor) -> Tensor:
    """Forward-backward. `scores[t]` is [references with a word t, T], longest first; the result joins such rows."""
    factors, steps = [row.softmax(1) for row in scores], transitions.exp()
    forward = [factors[0]]
    for factor in factors[1:]:
        forward.append(_normalised(forward[-1][: len(factor)] @ steps * factor))
    backward = [torch.ones_like(factors[-1])]
    for factor, before in zip(factors[:0:-1], factors[-2::-1], strict=True):
        message = _normalised((backward[-1] * factor) @ steps.T)
        backward.append(torch.cat([message, torch.ones_like(before[len(factor) :])]))
    return _normalised(torch.cat(forward) * torch.cat(backward[::-1]))


def train_ge(rules: RuleFile, references: Sequence[Tokens], seed: int, report: Callable[[float], None]) -> Labeller:
    """Train on unlabeled references, telling `report` the share that is done. Each word gets its likeliest tag."""
    features, random = _LabelledFeatures(rules), np.random.default_rng(seed)
    examples = features.examples(references)
    chain = _Chain(*features.tags.shape)
    optimizer = torch.optim.Adam(chain.parameters(), _LEARNING_RATE, weight_decay=_PRIOR)
    with one_thread():
        for step in range(_STEPS):
            probabilities, picked = chain([examples[index] for index in random.permutation(len(examples))[:_BATCH]])
            optimizer.zero_grad()
            features.divergence(probabilities.data, picked).backward()
            optimizer.step()
            report((step + 1) / _STEPS)

    def label(unseen: Sequence[Tokens]) -> list[Labels]:
        with torch.no_grad():
            return [rows.argmax(1).numpy() for rows in unpack_sequence(chain(features.examples(unseen))[0])]

    return label


def _normalised(rows: Tensor) -> Tensor:
    return rows / rows.sum(1, keepdim=True)


def _hash(tokens: Tokens) -> Tensor:
    """A word's features: itself, its neighbours, its shape, the gaps around it and its place in the reference."""
    words, rows = ["", *(word.lower() for word in tokens.words), ""], []
    for i, shape in enumerate(tokens.words):
        for pattern, mark in _SHAPES:
            shape = pattern.sub(mark, shape)
        values = (*words[i : i + 3], shape, *tokens.gaps[i : i + 2], 10 * i // len(tokens))
        rows.append([crc32(f"{kind} {value}".encode()) % _BUCKETS for kind, value in enumerate(values)])
    return torch.tensor(rows)
