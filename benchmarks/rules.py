"""What the general rules give with no network, and what each rule that seldom applies earns.

python benchmarks/rules.py --shared PATH
"""

import argparse
import gzip
from pathlib import Path
from types import ModuleType

import numpy as np
from scoring import load_scorer, quietly, read_jsonl

from citeparse.bibliography.resolve import resolve_records
from citeparse.records.builder import RecordBuilder
from citeparse.rules.loading import read_rules
from citeparse.rules.scoring import CompiledRules
from citeparse.text.cleaning import clean
from citeparse.text.tokens import tokenize

EXAMPLES = Path(__file__).parents[1] / "examples"


class Searched:
    """Some references, each with its best tagging."""

    def __init__(self, rules: CompiledRules, texts: list[str]) -> None:
        self._rules, self._builder = rules, RecordBuilder(rules.tags)
        self._references = [tokenize(clean(text)) for text in texts]
        self._scores = rules.bind(self._references)
        self._best = [score.best() for score in self._scores]
        self.applies = np.array([score.opportunities() > 0 for score in self._scores])  # [references, rules]

    def records(self) -> list[dict]:
        return [self._record(row, tagging) for row, tagging in enumerate(self._best)]

    def firings(self) -> np.ndarray:
        """For each rule, in how many best taggings it fires."""
        fired = [np.unique(score.firings(best)[:, 0]) for score, best in zip(self._scores, self._best, strict=True)]
        return np.bincount(np.concatenate(fired), minlength=self.applies.shape[1])

    def changed_without(self, rule: int) -> dict[int, tuple[dict, dict]]:
        """By row, the record with the rule and without it, where the taggings differ."""
        rows = np.flatnonzero(self.applies[:, rule]).tolist()
        weakened = self._rules.scale([self._scores[row] for row in rows], rule, 0)
        return {
            row: (self._record(row, self._best[row]), self._record(row, tagging))
            for row, score in zip(rows, weakened, strict=True)
            if not np.array_equal(tagging := score.best(), self._best[row])
        }

    def _record(self, row: int, tagging: np.ndarray) -> dict:
        tokens = self._references[row]
        spans = tokens.tagged([self._rules.tags[tag].name for tag in tagging])
        return resolve_records([self._builder.build(tokens.text, spans)])[0]


def measure(scorer: ModuleType, gold: list[dict], records: list[dict]) -> float:
    """Field F1, or for cases the percentage that hold."""
    score = scorer.score_cases if "expect" in gold[0] else scorer.score_records
    try:
        return quietly(score, gold, records)[0]
    except ZeroDivisionError:  # no field was wanted, and none given
        return 100.0


def lines(*paths: Path) -> list[str]:
    texts = (gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes() for path in paths)
    return [line for text in texts for line in text.decode().split("\n") if tokenize(clean(line))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="the folder with data/ and tools/")
    parser.add_argument("--rare", type=int, default=30, help="list the rules that apply to at most this many")
    options = parser.parse_args()
    scorer, data = load_scorer(options.shared), options.shared / "data"
    rules = CompiledRules(read_rules("general"))

    others = ("wild/dev.jsonl", "styles/dev.jsonl", "faults/cases.jsonl", "hard-cases.jsonl")
    labelled = []
    print("| set | references | field F1, or % of cases |\n|---|---|---|")
    for path in [*sorted(data.glob("fresh/*.jsonl")), *(data / name for name in others)]:
        gold = read_jsonl(path)
        searched = Searched(rules, [row["text"] for row in gold])
        labelled.append((gold, searched))
        figure = measure(scorer, gold, searched.records())
        print(f"| {path.relative_to(data).with_suffix('')} | {len(gold)} | {figure:.1f} |", flush=True)

    real = Searched(rules, lines(data / "unlabeled.txt") + lines(*sorted(data.glob("library/text/*.gz")))[::10])
    invented = Searched(rules, lines(EXAMPLES / "references.txt", EXAMPLES / "law.txt"))
    applies, fires = real.applies.sum(axis=0), real.firings()
    print(
        f"\nOf {len(real.applies):,} real references, how many each rare rule applies to, fires on and changes;"
        " how many invented ones it changes; and how many labelled ones it mends and spoils.\n\n"
        "| rule | applies | fires | changes | invented | mends | spoils |\n" + "|---" * 7 + "|"
    )
    for rule in np.flatnonzero(applies <= options.rare).tolist():
        gains = [
            measure(scorer, [gold[row]], [kept]) - measure(scorer, [gold[row]], [dropped])
            for gold, searched in labelled
            for row, (kept, dropped) in searched.changed_without(rule).items()
        ]
        changes = [len(searched.changed_without(rule)) for searched in (real, invented)]
        counts = [applies[rule], fires[rule], *changes, sum(g > 0 for g in gains), sum(g < 0 for g in gains)]
        print("|", " | ".join(map(str, [rules.definition.rules[rule].name, *counts])), "|", flush=True)


if __name__ == "__main__":
    main()
