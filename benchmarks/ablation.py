"""What the rank loss and the energy add, on Cora (token accuracy) and on `wild` (field F1). Means over the seeds.

python benchmarks/ablation.py --shared PATH [cora] [wild] [mixture]

`mixture` is `general` in small: its text, and references rendered from its library. It too is scored on `wild`.
"""

import argparse
import gzip
import json
import tempfile
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from scoring import field_f1, load_scorer, read_jsonl, token_accuracy

import citeparse
from citeparse.learning.rehearsal import ordinary_references

VARIANTS = {
    "the rank loss (the default)": {},
    "likelihood in its place": {"objective": "likelihood"},
    "likelihood, and no energy in the search": {"objective": "likelihood", "guide_weight": 0},
}
SHORT = {"passes": 8, "search_every": 2, "remix": 1}  # the same for all, so that the table takes minutes
MIXTURE = {
    "passes": 4,
    "batch_words": 600,
    "remix": 0.35,
    "guide_weight": 0.7,
    "library": {"renderings": 1200, "each_pass": 4000},
    "architecture": {"hidden": 62},
}
MIXTURE_VARIANTS = {
    "the rank loss, with one pair from the descent": {"rank": {"steps": 2}},
    "no pair from the descent": {"rank": {"steps": 1}},
    "likelihood in its place": {"objective": "likelihood"},
}
INFERENCES = ("infnet", "gd", "guided")


class Task(NamedTuple):
    texts: list[str]
    rules: str
    gold: list[dict]
    variants: dict[str, dict]
    records: tuple[bytes, ...] = ()  # lines of CSL-JSON


def task_of(shared: Path, name: str) -> Task:
    data = shared / "data"
    if name == "cora":
        gold = [row for part in ("train", "dev") for row in read_jsonl(data / "cora" / f"{part}.jsonl")]
        return Task((data / "cora" / "unlabeled.txt").read_text("utf-8").splitlines(), "cora", gold, VARIANTS)
    texts = (data / "unlabeled.txt").read_text("utf-8").splitlines()[::8] + ordinary_references()[::8]
    gold = read_jsonl(data / "wild" / "dev.jsonl")
    if name == "wild":
        return Task(texts, "general", gold, VARIANTS)
    files = sorted((data / "library" / "records").iterdir())
    records = tuple(line for file in files for line in gzip.decompress(file.read_bytes()).splitlines()[::20])
    variants = {variant: MIXTURE | settings for variant, settings in MIXTURE_VARIANTS.items()}
    return Task(texts, "general", gold, variants, records)


def trained(task: Task, settings: dict, seed: int) -> list[citeparse.Parser]:
    """One model, with each kind of inference."""
    with tempfile.TemporaryDirectory() as folder:
        config, library = Path(folder, "config"), Path(folder, "records.jsonl")
        config.write_text(json.dumps(SHORT | settings), "utf-8")
        library.write_bytes(b"\n".join(task.records))
        model = citeparse.train(
            task.texts,
            task.rules,
            library=library if task.records else (),
            config=config,
            seed=seed,
            out=Path(folder, "model"),
        )
        return [citeparse.Parser(model, inference=inference) for inference in INFERENCES]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="the folder with data/ and tools/")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("sets", nargs="*", default=["cora", "wild", "mixture"])
    options = parser.parse_args()
    print("| set | training |", *(f"`{name}` |" for name in INFERENCES), "\n|---|---|---|---|---|")
    for name in options.sets:
        task = task_of(options.shared, name)
        scorer, accuracy = load_scorer(options.shared), token_accuracy if name == "cora" else field_f1
        for variant, settings in task.variants.items():
            runs = [
                [accuracy(scorer, each, task.gold) for each in trained(task, settings, seed)]
                for seed in range(options.seeds)
            ]
            cells = (f"{fmean(each):.2f} ({min(each):.1f}-{max(each):.1f}) |" for each in zip(*runs, strict=True))
            print(f"| {name} | {variant} |", *cells, flush=True)


if __name__ == "__main__":
    main()
