"""Measuring a method on labelled references, and reporting the results as text or JSON."""

from collections.abc import Sequence
from statistics import fmean
from time import perf_counter
from typing import NamedTuple

import orjson
from threadpoolctl import threadpool_limits

from citeparse.labelled.accuracy import Evaluation, evaluate
from citeparse.labelled.reading import Labelled
from citeparse.learning.baselines.searches import Labeller
from citeparse.rules.scoring import RuleScore

_BATCH = 1000


class Result(NamedTuple):
    """A row of the 2018 paper's Table 1. `score` is the mean V, or None if the model has no rules."""

    method: str
    evaluation: Evaluation
    score: float | None
    seconds: float


def measure(
    method: str, label: Labeller, gold: Sequence[Labelled], tags: Sequence[str], scores: Sequence[RuleScore] | None
) -> Result:
    """Time the method on one thread. `scores` holds V for each gold reference."""
    references = [reference.tokens for reference in gold]
    with threadpool_limits(1):
        label([min(references, key=len)])  # compiles what the method needs, which is not inference
        start = perf_counter()
        predicted = [labels for at in range(0, len(gold), _BATCH) for labels in label(references[at : at + _BATCH])]
        seconds = perf_counter() - start
    score = fmean(v.values(labels[None])[0] for v, labels in zip(scores, predicted, strict=True)) if scores else None
    return Result(method, evaluate(gold, predicted, tags), score, seconds)


def as_json(results: Sequence[Result], by_field: bool) -> str:
    rows = []
    for method, evaluation, score, seconds in results:
        row: dict[str, object] = {"method": method, "accuracy": evaluation.accuracy, "score": score, "seconds": seconds}
        if by_field:
            row["wholly_right"] = evaluation.wholly_right
            row["fields"] = {
                tag: {"precision": counts.precision, "recall": counts.recall, "f1": counts.f1, "count": counts.true}
                for tag, counts in evaluation.fields.items()
            }
        rows.append(row)
    return orjson.dumps(rows, option=orjson.OPT_INDENT_2).decode()


def as_text(results: Sequence[Result], by_field: bool) -> str:
    summary = [["method", "accuracy", "mean score", "seconds", *(["wholly right"] if by_field else [])]]
    tables = [summary]
    for method, evaluation, score, seconds in results:
        mean = "-" if score is None else f"{score:.2f}"
        summary.append([method, f"{evaluation.accuracy:.1f}%", mean, f"{seconds:.3f}"])
        if by_field:
            summary[-1].append(f"{evaluation.wholly_right:.1f}%")
            fields = [
                [tag, *(f"{share:.1f}" for share in (counts.precision, counts.recall, counts.f1)), str(counts.true)]
                for tag, counts in evaluation.fields.items()
            ]
            tables.append([[method, "precision", "recall", "F1", "count"], *fields])
    return "\n\n".join(map(_aligned, tables))


def _aligned(rows: list[list[str]]) -> str:
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join("  ".join([name.ljust(first), *map(str.rjust, cells, others)]) for name, *cells in rows)
