"""A rule file's report: each rule's effect, the words that no rule knows, and the least confident references."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from citeparse.labelled.reading import Labelled, labels_at
from citeparse.network.model_file import ModelFile
from citeparse.parsing.batch import BatchParser
from citeparse.reference import Labels, Reference, Tag
from citeparse.rules.linking import Definitions
from citeparse.rules.scoring import CompiledRules, RuleScore
from citeparse.text.tokens import tokenize
from citeparse.workbench.colours import Field, fields
from citeparse.workbench.effects import Effect, GoldStatistics, RuleStatistics, measure, typical_weight
from citeparse.workbench.unknown_words import UnknownWord, unknown_words

_DOUBTS_LISTED = 30
_PENALTY = 0.25  # of a typical weight, for each word


class UncertainReference(NamedTuple):
    line: int
    confidence: float
    fields: list[Field]


class Report(NamedTuple):
    references: int
    own: list[Effect]
    borrowed: list[Effect]
    truth: GoldStatistics | None
    by_model: bool  # whether a model tagged the words and references below, or else the rules did
    unknown: list[UnknownWord]
    doubts: list[UncertainReference]


def build_report(
    found: Definitions,
    entries: Sequence[Reference],
    gold: Sequence[Labelled],
    model: ModelFile | None,
    advance: Callable[[], None],
) -> Report:
    """`advance` is called once for every rule."""
    rules = CompiledRules(found.rule_file())
    references = [tokenize(entry.text) for entry in entries]
    scores = rules.bind(references)
    statistics = RuleStatistics(rules, scores, [score.best() for score in scores])
    truth = GoldStatistics(rules, gold) if gold else None
    effects = measure(rules, statistics, truth, advance)

    tags: Sequence[Tag]
    if model:
        tags, parses = model.tags, BatchParser(model, "infnet")([entry.text for entry in entries])
        taggings = [
            labels_at([start for start, _ in tokens.offsets()], parse.spans, [tag.name for tag in tags])
            for tokens, parse in zip(references, parses, strict=True)
        ]
        confidences = [parse.confidence for parse in parses]
    else:
        tags, taggings, penalty = rules.tags, statistics.taggings, _PENALTY * typical_weight(rules)
        confidences = [_stability(score, best, penalty) for score, best in zip(scores, taggings, strict=True)]
    names = [[tags[tag].name for tag in tagging] for tagging in taggings]
    doubts = [
        UncertainReference(entries[row].line, confidences[row], fields(references[row], names[row], tags))
        for row in np.argsort(confidences, kind="stable")[:_DOUBTS_LISTED]
    ]
    unknown = unknown_words(found, rules.classes, references, names)
    own = [effect for effect in effects if not found.is_borrowed("rules", effect.rule.name)]
    borrowed = [effect for effect in effects if found.is_borrowed("rules", effect.rule.name)]
    return Report(len(references), own, borrowed, truth, model is not None, unknown, doubts)


def _stability(score: RuleScore, best: Labels, penalty: float) -> float:
    """A stand-in for confidence: the share of words whose best tag stays the same when it is penalised by `penalty`."""
    guide = score.blank_guide()
    guide.words[np.arange(len(best)), best] = -penalty
    return float((score.best(guide) == best).mean())
