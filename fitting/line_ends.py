"""What the scripts that fit the splitter and the hyphens share: their text, their regression and their output."""

import argparse
import gzip
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from citeparse.reading.plain.weights import PATH
from citeparse.text.cleaning import clean

RIDGE = 1.0


def command_line(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("texts", nargs="+", type=Path, help="unlabeled references, one a line, perhaps in gzip")
    parser.add_argument("--output", type=Path, default=PATH, help="the file of weights, whose other models are kept")
    return parser


def references_in(path: Path) -> list[str]:
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return [text for line in data.decode("utf-8").split("\n") if (text := clean(line))]


def logistic_regression(rows: Sequence[Mapping[str, float]], answers: Sequence[bool]) -> dict[str, float]:
    """The w that minimises sum(log(1 + exp(-y w·x))) + RIDGE |w|² / 2, by Newton's method."""
    names = sorted({name for row in rows for name in row})
    columns = {name: column for column, name in enumerate(names)}
    x, y = np.zeros((len(rows), len(names))), np.array(answers, float)
    for index, row in enumerate(rows):
        for name, value in row.items():
            x[index, columns[name]] = value
    w = np.zeros(len(names))
    for _ in range(15):
        p = 1 / (1 + np.exp(-x @ w))
        w -= np.linalg.solve((x.T * p * (1 - p)) @ x + RIDGE * np.eye(len(names)), x.T @ (p - y) + RIDGE * w)
    print(f"{len(rows):,} cases, {100 * np.mean((x @ w > 0) == y):.1f}% right")
    return {name: round(float(weight), 1) + 0.0 for name, weight in zip(names, w, strict=True)}


def store(model: str, weights: dict[str, float], path: Path) -> None:
    models = json.loads(path.read_bytes()) if path.exists() else {}
    text = json.dumps(models | {model: weights}, ensure_ascii=False, indent=1, sort_keys=True)
    path.write_text(text + "\n", encoding="utf-8")
