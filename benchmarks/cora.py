"""Token accuracy on Cora, by the shared scorer: without labels, with a few, and for each variant of the 2020 paper.

python benchmarks/cora.py --shared PATH --set test rules
python benchmarks/cora.py --shared PATH --set test labels
python benchmarks/cora.py --shared PATH --set train+dev --set test variants
"""

import argparse
import json
import random
import resource
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean, median
from typing import Any

import numpy as np
from scoring import load_scorer, read_jsonl
from threadpoolctl import threadpool_limits

import citeparse
from citeparse.learning.baselines.searches import Labeller, field_search
from citeparse.network.model_file import read_model
from citeparse.network.tagger import Tagger
from citeparse.rules.loading import read_rules
from citeparse.rules.scoring import BEAM_WIDTH, CompiledRules
from citeparse.text.cleaning import clean
from citeparse.text.tokens import tokenize


@dataclass(frozen=True)
class Run:
    settings: dict[str, Any] = field(default_factory=dict)
    preset: str = "default"
    labels: int = 0
    black_box: bool = False
    seeds: int = 3


SHORT = {"passes": 8}  # every variant gets the same, so that the table takes minutes


def joint(objective: str, global_energy: str = "none", **switches: Any) -> Run:
    architecture = {"local_energy": "bilstm", "global_energy": global_energy}
    return Run({"objective": objective, "architecture": architecture, "joint": switches} | SHORT, seeds=1)


TABLES = {
    "rules": {
        "default": Run(),
        "--preset paper": Run(preset="paper"),
        "the rules as a black box": Run(black_box=True, seeds=1),
    },
    "labels": {f"{count} labels": Run(labels=count) for count in (5, 10, 50, 300)},
    "variants": {
        "rank (the default)": Run(SHORT, seeds=1),
        "likelihood": Run(SHORT | {"objective": "likelihood"}, seeds=1),
        "margin-rescaled, truncated, no CE": joint("margin-rescaled", zero_truncation=True, cross_entropy=False),
        "margin-rescaled, no CE": joint("margin-rescaled", cross_entropy=False),
        "margin-rescaled, truncated": joint("margin-rescaled", zero_truncation=True),
        "margin-rescaled": joint("margin-rescaled"),
        "perceptron": joint("perceptron"),
        "compound, separated": joint("compound", networks="separated"),
        "compound, shared": joint("compound", networks="shared"),
        "compound, stacked": joint("compound", networks="stacked"),
        "compound, stacked, tag LM": joint("compound", "tag-lm"),
        "compound, stacked, tag LM with words": joint("compound", "tag-lm-words"),
    },
}
INFERENCES = ("gd", "infnet", "guided")


class Bench:
    def __init__(self, shared: Path, sets: str, scratch: Path) -> None:
        self.cora, self.scratch, self.scorer = shared / "data" / "cora", scratch, load_scorer(shared)
        self.gold = [row for name in sets.split("+") for row in read_jsonl(self.cora / f"{name}.jsonl")]
        self.references = [tokenize(clean(row["text"])) for row in self.gold]
        self.rules = CompiledRules(read_rules("cora"))

    def train(self, run: Run, seed: int) -> Path:
        config, labeled = self.scratch / "settings.yaml", self.scratch / "labels.jsonl"
        config.write_text(json.dumps(run.settings), encoding="utf-8")
        chosen = random.Random(seed).sample(read_jsonl(self.cora / "train.jsonl"), run.labels)
        labeled.write_text("\n".join(map(json.dumps, chosen)), encoding="utf-8")
        rules = citeparse.load_rules("cora")
        return citeparse.train(
            self.cora / "unlabeled.txt",
            (lambda tokens, tags: rules(tokens, tags)) if run.black_box else rules,
            tags=rules.tags if run.black_box else None,
            out=self.scratch / "model.safetensors",
            seed=seed,
            preset=run.preset,
            config=config,
            labeled=labeled if chosen else None,
        )

    def hits(self, label: Labeller) -> np.ndarray:
        """[references, 2] how many tokens are right, and how many there are."""
        counts = []
        for row, tokens, labels in zip(self.gold, self.references, label(self.references), strict=True):
            spans = [span._asdict() for span in tokens.tagged([self.rules.tags[number].name for number in labels])]
            wanted = self.scorer.token_labels(row["text"], row["spans"])
            found = self.scorer.token_labels(tokens.text, spans)
            counts.append((sum(a == b for a, b in zip(wanted, found, strict=True)), len(wanted)))
        return np.array(counts)

    def rate(self, label: Labeller) -> float:
        """References per CPU-second."""
        times = []
        with threadpool_limits(1):
            for _ in range(5):
                start = time.process_time()
                label(self.references)
                times.append(time.process_time() - start)
        return len(self.references) / median(times)


def accuracy(seeds: list[np.ndarray]) -> str:
    """The mean over seeds, and its 95% bootstrap interval over references."""
    hits = np.sum(seeds, axis=0)
    right, total = hits[np.random.default_rng(0).integers(len(hits), size=(2000, len(hits)))].sum(1).T
    low, high = np.percentile(100 * right / total, [2.5, 97.5])
    return f"{100 * hits[:, 0].sum() / hits[:, 1].sum():.2f} ({low:.1f}-{high:.1f})"


def report(benches: list[Bench], name: str, run: Run) -> None:
    bench, seconds = benches[0], []
    hits: dict[str, list[list[np.ndarray]]] = {}
    for seed in range(run.seeds):
        start = time.process_time()
        model = read_model(bench.train(run, seed))
        seconds.append(time.process_time() - start)
        taggers = {kind: Tagger(model, kind).label for kind in INFERENCES if model.rules or kind != "guided"}
        for kind, label in taggers.items():
            hits.setdefault(kind, []).append([each.hits(label) for each in benches])
    cells = [" / ".join(map(accuracy, zip(*hits[kind], strict=True))) if kind in hits else "-" for kind in INFERENCES]
    cells += [f"{sum(array.size for array in model.weights.values()):,}", f"{fmean(seconds):.0f}"]
    cells += [f"{bench.rate(taggers[kind]):,.0f}" for kind in ("gd", "infnet")]
    print(f"| {name} |", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("--shared", type=Path, required=True, help="the folder with data/ and tools/")
    parser.add_argument("--set", action="append", choices=("dev", "train+dev", "test"), help="may be repeated")
    parser.add_argument("--row", action="append", help="only the row of this name; may be repeated")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        benches = [Bench(options.shared, sets, Path(scratch)) for sets in options.set or ["dev"]]
        alone = (accuracy([bench.hits(field_search(bench.rules, BEAM_WIDTH))]) for bench in benches)
        print(f"The rules alone: {' / '.join(alone)}\n")
        print("| training | gd | infnet | guided | parameters | CPU s to train | gd, refs/s | infnet, refs/s |")
        print("|---" * 8 + "|")
        for name, run in TABLES[options.table].items():
            if name in (options.row or [name]):
                report(benches, name, run)
    print(f"\nPeak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
