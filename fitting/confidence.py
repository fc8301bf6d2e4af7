"""Fit the weights of the confidence, citeparse/parsing/confidence/weights.json, and report their calibration.

python fitting/confidence.py --shared PATH [--model MODEL]

The examples are rendered from the records that fitting/general.py spares. No measuring set is read. A field is right
if the model's tags give it the same letters and digits as the true tags do, or if it has only changed places
with a field that libraries use for the same thing.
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
from confidence_examples import examples
from general import library

from citeparse.bundled import find_model
from citeparse.formats.variables import text_of
from citeparse.learning.library.records import read_library
from citeparse.learning.library.renderer import Renderer
from citeparse.learning.settings import Library
from citeparse.network.model_file import ModelFile, read_model
from citeparse.network.tagger import Tagger
from citeparse.parsing.confidence.assessor import Assessor
from citeparse.parsing.confidence.calibration import (
    CONTEXT,
    CURVES,
    KNOTS,
    ROWS,
    WEIGHTS,
    Calibration,
    context_of,
    leads_of,
    rows_of,
)
from citeparse.parsing.confidence.features import FEATURES, FIELDS, Evidence
from citeparse.parsing.confidence.rivals import EITHER, EITHER_ONLINE, ONLINE
from citeparse.records.builder import RecordBuilder
from citeparse.reference import WEIGHED, Record, Span
from citeparse.text.token_batch import tokenize_all

RENDERING = Library(renderings=7_000, each_pass=120_000, each_record=25, spoilt=0.2)
ODD = 0.06  # the share of examples with a mishap
HELD_OUT = 6  # one in so many
PENALTY = 10.0  # on a field's departure from the weights that all share
SMALLEST = 0.1
NAMES = (*FEATURES, *CONTEXT)
BINS = (0, 0.3, 0.5, 0.7, 0.85, 0.95, 0.99, 1)


def rendered(data: Path, model: ModelFile) -> list[tuple[str, list[Span]]]:
    with tempfile.TemporaryDirectory() as folder:
        spared = Path(folder, "records.jsonl")
        spared.write_text("\n".join(library(data, spared=True)), "utf-8")
        renderer, rng = Renderer(read_library(spared), model.tags, model.lexicon, RENDERING), random.Random(1)
    renderer.prepare(rng)
    return list(examples(renderer, model.tags, ODD, rng))


def essence(record: Record, field: str) -> list[str]:
    return re.findall(r"[^\W_]+", text_of(record.get(field, "")).casefold())


def faults(record: Record, true: Record) -> set[str]:
    differing = {name for name in true | record if essence(record, name) != essence(true, name)} - {"type"}
    for pair in (EITHER, EITHER_ONLINE) if record["type"] in ONLINE else (EITHER,):
        found, wanted = ([word for name in pair for word in essence(each, name)] for each in (record, true))
        if found == wanted and len(record.keys() & pair) == len(true.keys() & pair):
            differing -= set(pair)
    return differing


def judged(model: ModelFile, known: Sequence[tuple[str, list[Span]]]) -> tuple[Evidence, np.ndarray]:
    """The evidence of each example, and [B, F] which of its fields are wrong."""
    tagger, builder = Tagger(model), RecordBuilder(model.tags, model.lexicon)
    taggings = tagger.tag(tokenize_all([text for text, _ in known]))
    records = [builder.build(text, spans) for (text, _), spans in zip(known, taggings.spans, strict=True)]
    wrong = np.zeros((len(known), len(FIELDS)), bool)
    for row, (text, spans), found, record in zip(wrong, known, taggings.spans, records, strict=True):
        if spans != found:
            differing = faults(record, builder.build(text, spans))
            if not differing.isdisjoint(WEIGHED):  # the lesser fields count only for what they do to the main ones
                row[:] = [*(field in differing for field in FIELDS[:-1]), not differing.issubset(FIELDS)]
    return Assessor(model.tags, model.lexicon).evidence(taggings, records), wrong


def design(evidence: Evidence, chosen: np.ndarray) -> np.ndarray:
    """A row for each chosen field: its share of each knot of each curve, then a 0 or 1 for each of NAMES."""
    leads = leads_of(evidence)[chosen]
    knots = np.stack([np.interp(leads, KNOTS, one) for one in np.eye(len(KNOTS))], 2).reshape(len(leads), -1)
    context = context_of(evidence)[np.nonzero(chosen)[0]]
    bits = [
        np.unpackbits(numbers.astype("<i8")[:, None].view(np.uint8), 1, len(names), "little")
        for numbers, names in ((evidence.features[chosen], FEATURES), (context, CONTEXT))
    ]
    return np.concatenate([knots, *bits], 1, dtype=np.float32)


def regress(x: np.ndarray, wrong: np.ndarray, prior: np.ndarray, penalty: float | np.ndarray) -> np.ndarray:
    """Logistic regression by Newton's method, drawn towards the prior. Of the many right examples, a sample does."""
    every = max(1, int((~wrong).sum() // (8 * wrong.sum() + 3000)))
    kept = wrong | (np.arange(len(x)) % every == 0)
    x, y, counts, w = x[kept].astype(float), wrong[kept], np.where(wrong[kept], 1, every), prior.copy()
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
    rows, knots = rows_of(evidence), len(CURVES) * len(KNOTS)
    ordinary, fields, alone = evidence.types[:, None] >= 0, {}, {}
    for state, chosen in (("there", evidence.present), ("not", ~evidence.present)):
        chosen = chosen & ordinary
        x, y = design(evidence, chosen), wrong[chosen]
        alone[state] = named(regress(x[:, :knots], y, np.zeros(knots), 0.3))
        shared = regress(x, y, np.zeros(x.shape[1]), np.where(np.arange(x.shape[1]) < knots, 0.3, PENALTY))
        for row in range(len(FIELDS)) if state == "there" else range(len(FIELDS), len(ROWS)):
            own = rows[chosen] == row
            first = regress(x[own], y[own], shared, PENALTY)
            slight = ((np.abs(first) < SMALLEST) | ~x[own].any(0)) & (np.arange(len(first)) >= knots)
            fields[ROWS[row]] = named(regress(x[own], y[own], shared * ~slight, np.where(slight, 1e9, PENALTY)))
    weights = {"slope": 1.0, "shift": 0.0, "by leads alone": alone, "fields": fields}
    odds = Calibration(weights)
    totals = np.log(odds.of_records(odds.of_fields(evidence)))
    line = regress(np.column_stack([totals, np.ones(len(totals))]), wrong.any(1), np.zeros(2), 0.01)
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
    given = options.parse_args()
    model = read_model(find_model(given.model))
    evidence, wrong = judged(model, rendered(given.shared / "data", model))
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
