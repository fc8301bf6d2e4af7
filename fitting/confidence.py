"""Fit the weights of the confidence, citeparse/parsing/confidence/weights.json, and report their calibration.

python fitting/confidence.py --shared PATH [--model MODEL] [--examples FILE]

The examples are rendered from the records that fitting/general.py spares. No measuring set is read. A field is right
if the model's tags give it the same letters and digits as the true tags do, or if it has only changed places
with a field that libraries use for the same thing. `--examples` keeps the examples in a file, for the next fit.
"""

import argparse
import json
import random
import re
import tempfile
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from confidence_examples import Example, examples
from general import library
from numpy.typing import ArrayLike

from citeparse.bundled import find_model
from citeparse.formats.variables import text_of
from citeparse.learning.library.records import read_library
from citeparse.network.model_file import ModelFile, read_model
from citeparse.parsing.batch import BatchParser, InContext
from citeparse.parsing.confidence.assessor import Assessor
from citeparse.parsing.confidence.calibration import (
    CONTEXT,
    CURVES,
    KNOTS,
    ROWS,
    WEIGHTS,
    Calibration,
    context_of,
    margins_of,
    rows_of,
)
from citeparse.parsing.confidence.confusions import EITHER, EITHER_ONLINE, ONLINE, PAGES
from citeparse.parsing.confidence.features import FEATURES, FIELDS, Evidence
from citeparse.records.pinpoints import as_cited
from citeparse.records.repairs import Repairer
from citeparse.reference import WEIGHED, Record, Span

MAIN = (*WEIGHED, "collection-title", "DOI", "URL", "type")
BATCH = 4_000
HELD_OUT = 6  # one in so many
PENALTY = 10.0  # on a field's departure from the weights that all share
SMALLEST = 0.1
NAMES = (*FEATURES, *CONTEXT)
BINS = (0, 0.3, 0.5, 0.7, 0.85, 0.95, 0.99, 1)


def rendered(data: Path, model: ModelFile, kept: Path | None) -> list[Example]:
    if kept and kept.exists():
        stored = json.loads(kept.read_bytes())
        return [Example(text, [Span(*span) for span in spans], *rest) for text, spans, *rest in stored]
    with tempfile.TemporaryDirectory() as folder:
        spared = Path(folder, "records.jsonl")
        spared.write_text("\n".join(library(data, spared=True)), "utf-8")
        found = list(examples(read_library(spared), model, random.Random(1)))
    if kept:
        kept.write_text(json.dumps(found))
    return found


def essence(record: Record, field: str) -> list[str]:
    """The words of a value. Those of names are in the order family, given, so that their division counts."""
    return re.findall(r"[^\W_]+", text_of(record.get(field, "")).casefold())


def faults(record: Record, true: Record) -> set[str]:
    differing = {name for name in true | record if record.get(name) != true.get(name)}
    differing = {name for name in differing if essence(record, name) != essence(true, name)}
    for pair in (EITHER, PAGES, EITHER_ONLINE) if record["type"] in ONLINE else (EITHER, PAGES):
        found, wanted = ([word for name in pair for word in essence(each, name)] for each in (record, true))
        if found == wanted and len(record.keys() & pair) == len(true.keys() & pair):
            differing -= set(pair)
    return differing


def judged(model: ModelFile, known: Sequence[Example]) -> tuple[Evidence, np.ndarray]:
    """The evidence of each example, and [B, F] which of its fields are wrong."""
    parser, assessor = BatchParser(model, "infnet"), Assessor(model.tags, model.lexicon)
    repair = Repairer(model.tags, model.lexicon)
    evidence, wrong = [], np.zeros((len(known), len(FIELDS)), bool)
    for first in range(0, len(known), BATCH):
        batch = known[first : first + BATCH]
        taggings, parsed = parser.unassessed([InContext(each.text, None, each.italics, each.in_note) for each in batch])
        evidence.append(assessor.evidence(parsed)[0])
        for row, example, spans, record in zip(wrong[first:], batch, taggings, parsed.records, strict=False):
            if spans == example.spans:
                continue
            true = parser.builder.build(example.text, repair(example.text, example.spans, example.in_note))
            if example.in_note:
                record, true = (as_cited(example.text, each, model.lexicon) for each in (record, true))
            differing = faults(record, true)
            if not differing.isdisjoint(MAIN):  # the lesser fields count only for what they do to the main ones
                row[:] = [field in differing or (field == "other" and bool(differing - {*FIELDS})) for field in FIELDS]
    return Evidence(*map(np.concatenate, zip(*evidence, strict=True))), wrong


def design(evidence: Evidence, chosen: np.ndarray) -> np.ndarray:
    """A row for each chosen field: its share of each knot of each curve, then a 0 or 1 for each of NAMES."""
    margins = margins_of(evidence)[chosen]
    knots = np.stack([np.interp(margins, KNOTS, one) for one in np.eye(len(KNOTS))], 2)
    knots = knots.reshape(len(margins), len(CURVES) * len(KNOTS))
    context = context_of(evidence)[np.nonzero(chosen)[0]]
    bits = [
        np.unpackbits(numbers.astype("<i8")[:, None].view(np.uint8), 1, len(names), "little")
        for numbers, names in ((evidence.features[chosen], FEATURES), (context, CONTEXT))
    ]
    return np.concatenate([knots, *bits], 1, dtype=np.float32)


def sample(wrong: np.ndarray, chosen: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The chosen fields that are wrong and some of the many that are right, and how many each stands for."""
    every = max(1, int((chosen & ~wrong).sum() // (8 * (chosen & wrong).sum() + 3000)))
    kept = chosen & (wrong | (np.random.default_rng(0).integers(every, size=wrong.shape) == 0))
    return kept, np.where(wrong[kept], 1, every)


def regress(x: np.ndarray, y: np.ndarray, counts: np.ndarray, prior: np.ndarray, penalty: ArrayLike) -> np.ndarray:
    """Logistic regression by Newton's method, with a ridge penalty that draws the weights towards the prior."""
    x, w = x.astype(float), prior.copy()
    ridge = np.broadcast_to(penalty, w.shape)
    for _ in range(30):
        p = (1 + np.tanh(x @ w / 2)) / 2
        curvature = (x.T * (counts * p * (1 - p))) @ x + np.diag(ridge)
        step = np.linalg.solve(curvature, x.T @ (counts * (p - y)) + ridge * (w - prior))
        w -= step / max(1, np.abs(step).max() / 2)
        if np.abs(step).max() < 0.002:
            break
    return w


def named(weights: np.ndarray) -> dict[str, object]:
    curves, others = np.split(weights.round(2) + 0.0, [len(CURVES) * len(KNOTS)])
    found = dict(zip(CURVES, curves.reshape(len(CURVES), -1).tolist(), strict=True))
    return found | {name: weight for name, weight in zip(NAMES, others.tolist(), strict=False) if weight}


def fit(evidence: Evidence, wrong: np.ndarray) -> dict[str, object]:
    """Fields that are there, fields that are not, and types each share some weights, from which a row may depart."""
    rows, knots = rows_of(evidence), len(CURVES) * len(KNOTS)
    ordinary, fields, alone = evidence.types[:, None] >= 0, {}, {}
    states = np.array([{"type": "type", "no": "not"}.get(row.partition(" ")[0], "there") for row in ROWS])
    for state in ("there", "not", "type"):
        kept, counts = sample(wrong, ordinary & (states[rows] == state))
        x, y = design(evidence, kept), wrong[kept]
        is_knot = np.arange(x.shape[1]) < knots
        if state != "type":
            alone[state] = named(regress(x[:, :knots], y, counts, np.zeros(knots), 0.3))
        shared = regress(x, y, counts, np.zeros(x.shape[1]), np.where(is_knot, 0.3, PENALTY))
        for row in np.flatnonzero(states == state):
            kept, counts = sample(wrong, ordinary & (rows == row))
            x, y = design(evidence, kept), wrong[kept]
            first = regress(x, y, counts, shared, PENALTY)
            slight = ((np.abs(first) < SMALLEST) | ~x.any(0)) & ~is_knot
            fields[ROWS[row]] = named(regress(x, y, counts, shared * ~slight, np.where(slight, 1e9, PENALTY)) * ~slight)
    weights = {"slope": 1.0, "shift": 0.0, "by margins alone": alone, "fields": fields}
    odds = Calibration(weights)
    totals = np.log(odds.of_records(odds.of_fields(evidence)))
    ones = np.ones(len(totals))
    line = regress(np.column_stack([totals, ones]), wrong.any(1), ones, np.zeros(2), 0.01)
    return weights | dict(zip(("slope", "shift"), line.round(3).tolist(), strict=True))


def report(what: str, odds: np.ndarray, wrong: np.ndarray) -> None:
    print(f"\n| chance of a right {what} | number | mean | right |\n|---|---|---|---|")
    chances = 1 / (1 + odds)
    for low, high in pairwise(BINS):
        if (inside := (low < chances) & (chances <= high)).any():
            mean, right = chances[inside].mean(), 1 - wrong[inside].mean()
            print(f"| {low} to {high} | {inside.sum():,} | {mean:.3f} | {right:.3f} |")


def part(evidence: Evidence, chosen: np.ndarray) -> Evidence:
    return Evidence(*(column[chosen] for column in evidence))


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("--shared", type=Path, required=True, help="the folder with data/")
    options.add_argument("--model", default="general")
    options.add_argument("--examples", type=Path, help="a file that holds the examples, or is to hold them")
    given = options.parse_args()
    model = read_model(find_model(given.model))
    evidence, wrong = judged(model, rendered(given.shared / "data", model, given.examples))
    held = np.arange(len(wrong)) % HELD_OUT == 0
    weights = fit(part(evidence, ~held), wrong[~held])
    # A line for each field.
    text = re.sub(r"\n {3,}|\n  (?=\})", " ", json.dumps(weights, indent=1))
    WEIGHTS.write_text(text.replace("[ ", "[").replace(" ]", "]") + "\n", "utf-8")
    evidence, wrong, odds = part(evidence, held), wrong[held], Calibration(weights)
    fields, shown = odds.of_fields(evidence), evidence.present & np.isin(FIELDS, WEIGHED)
    print(f"On {len(wrong):,} examples that were held out, of which {wrong.any(1).mean():.1%} are wrong:")
    report("field", fields[shown], wrong[shown])
    report("record", odds.of_records(fields), wrong.any(1))


if __name__ == "__main__":
    main()
