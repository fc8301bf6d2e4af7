"""Fit the odds that a hyphen at a line's end is only the typesetter's, on unlabeled references.

The hyphens of their compounds are set against as many breaks that TeX's patterns allow in their words.

python fitting/hyphens.py unlabeled.txt library/text/{pmc,pensoft}.txt.gz --patterns "$(kpsewhich hyphen.tex)"
"""

import argparse
import json
import random
import re
from itertools import pairwise
from pathlib import Path

import numpy as np
from notes_text import lines_of

from citeparse.lexicon import bundled_lexicon
from citeparse.segment.hyphens import WEIGHTS, Hyphens
from citeparse.text.cleaning import clean

LIST_LENGTH = 30
RIDGE = 1.0
WORD = re.compile(r"(?<!\S)[A-Za-z][a-z]+(?:-[a-z]+)*(?=[.,:;]?\s)")


def read_patterns(path: Path) -> dict[str, list[int]]:
    """For each run of letters, the priority of a break before each of them and after the last."""
    source = re.sub("%.*", "", path.read_text(encoding="utf-8")).partition(r"\patterns{")[2].partition("}")[0]
    return {re.sub(r"\d", "", each): [int(d or 0) for d in re.split(r"\D", each)] for each in source.split()}


def breaks(word: str, patterns: dict[str, list[int]]) -> list[int]:
    """Where the word may be broken, by Liang's algorithm."""
    padded = f".{word}."
    priorities = [0] * (len(padded) + 1)
    for start in range(len(padded)):
        for end in range(start + 1, len(padded) + 1):
            for place, priority in enumerate(patterns.get(padded[start:end], ()), start):
                priorities[place] = max(priorities[place], priority)
    return [place for place in range(2, len(word) - 2) if priorities[place + 1] % 2]


def cases(references: list[str], patterns: dict[str, list[int]], chance: random.Random) -> list[tuple[dict, bool]]:
    """Features and answers from every other reference. The rest give the list's vocabulary."""
    hyphens = Hyphens(references[1::2], "", bundled_lexicon(), in_columns=False)
    words = [word.lower() for text in references[::2] for word in WORD.findall(text)]
    hard = [
        hyphens.features(left, right, len(parts) > 2)
        for parts in (word.split("-") for word in words)
        for left, right in pairwise(parts)
        if min(len(left), len(right)) > 1
    ]
    soft = [
        hyphens.features(word[:place], word[place:], False)
        for word in chance.sample(words, min(len(words), 4 * len(hard)))
        if "-" not in word
        for place in breaks(word, patterns)
    ]
    return [(row, False) for row in hard] + [(row, True) for row in chance.sample(soft, min(len(soft), len(hard)))]


def logistic_regression(rows: list[dict], answers: list[bool]) -> dict[str, float]:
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("texts", nargs="+", type=Path, help="unlabeled references, one a line, perhaps in gzip")
    parser.add_argument("--patterns", type=Path, required=True, help="TeX's hyphenation patterns, hyphen.tex")
    arguments = parser.parse_args()
    chance, patterns = random.Random(0), read_patterns(arguments.patterns)
    references = [text for path in arguments.texts for line in lines_of(path) if (text := clean(line))]
    lists = (references[start : start + 2 * LIST_LENGTH] for start in range(0, len(references), 2 * LIST_LENGTH))
    rows, answers = zip(*(case for each in lists for case in cases(each, patterns, chance)), strict=True)
    WEIGHTS.write_text(json.dumps(logistic_regression(rows, answers), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
