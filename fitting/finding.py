"""Fit the weights that find references in documents and cut printed lists: citeparse/reading/finding/weights.json.

python fitting/finding.py --shared PATH

All examples are made here, from the library's unlabeled strings and records. No measuring set is read.
"""

import argparse
import json
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from finding_examples import Examples

from citeparse.lexicon import bundled_lexicon
from citeparse.reading.finding import odds
from citeparse.reading.pdf import cutting

PARAGRAPHS = 14_000
LISTS = 900
MISLEADING = 0.04  # the share of lines whose words are swapped for another's, so that the layout is trusted more
EITHER_WAY = {"bias", "short", "very short", "digits", "indent", "address", "lower case"}
AGAINST = {
    *("opens in lower case", "cites", "mail", "measures", "ends with a colon", "prose", "prose share"),
    *("lower", "long", "no gap"),
}


def regress(
    rows: Sequence[Sequence[float]], labels: Sequence[bool], penalty: float, names: Sequence[str]
) -> list[float]:
    """Logistic regression by Newton's method. The penalty is strong, since made-up examples are too easy."""
    x, y = np.array(rows, float), np.array(labels, float)
    w, ridge = np.zeros(x.shape[1]), penalty * len(x) * np.where(x.std(0) > 0, 1.0, 0.01)
    directions = np.array([0 if name in EITHER_WAY else -1 if name in AGAINST else 1 for name in names])
    for step in range(1, 51):
        p = (1 + np.tanh(x @ w / 2)) / 2
        w -= np.linalg.solve((x.T * (p * (1 - p))) @ x + np.diag(ridge), x.T @ (p - y) + ridge * w)
        if step % 10 == 0:  # a weight with the wrong sign has learnt a quirk of the examples, and is held at 0
            ridge[w * directions < 0] = 1e9
    print(f"{len(x):,} examples, {np.mean((x @ w > 0) != y):.2%} misjudged")
    return [round(float(weight), 2) + 0.0 for weight in w]


def fit_odds(examples: Examples) -> dict[str, dict[str, float]]:
    lexicon = bundled_lexicon()
    paragraphs = [(examples.reference(), True) if i % 2 else (examples.other(), False) for i in range(PARAGRAPHS)]
    lines = [(examples.rng.choice(examples.wrapped(text)), label) for text, label in paragraphs]
    fitted = {}
    for name, texts in (("paragraph", paragraphs), ("line", lines)):
        rows, labels = [odds.signs(text, lexicon) for text, _ in texts], [label for _, label in texts]
        fitted[name] = dict(zip(odds.NAMES, regress(rows, labels, 1.5e-3, odds.NAMES), strict=True))
    return fitted


def fit_cuts(examples: Examples) -> dict[str, dict[str, float]]:
    lists = [
        (*cutting.evidence(lines, bundled_lexicon()), begins)
        for lines, begins in (examples.printed_list() for _ in range(LISTS))
    ]
    for signs, _, _ in lists:
        for row in signs:
            if examples.rng.random() < MISLEADING:
                row[:2] = examples.rng.choice(signs)[:2]
    labels = [begin for _, _, begins in lists for begin in begins[1:]]
    first = last = regress([row for signs, _, _ in lists for row in signs[1:]], labels, 2e-4, cutting.SIGNS)
    tables = [signs for signs, _, _ in lists]
    # Each round is fitted on the habits that the round before gives, as in use.
    for _ in range(cutting.ROUNDS):
        for place, (signs, habits, _) in enumerate(lists):
            chances = [1.0, *map(cutting.chance, cutting.weighed(tables[place][1:], last))]
            tables[place] = [a + b for a, b in zip(signs, cutting.learnt(habits, chances), strict=True)]
        last = regress([row for table in tables for row in table[1:]], labels, 1e-4, cutting.SIGNS + cutting.HABITS)
    return {
        "first cut": dict(zip(cutting.SIGNS, first, strict=True)),
        "cut": dict(zip(cutting.SIGNS + cutting.HABITS, last, strict=True)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, required=True, help="the folder that holds data/library")
    examples = Examples(parser.parse_args().shared / "data", random.Random(1))
    odds.WEIGHTS.write_text(json.dumps(fit_odds(examples) | fit_cuts(examples), indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
