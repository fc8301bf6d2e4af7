"""What the rank loss and the energy add, on Cora (token accuracy) and on `wild` (field F1). Means over the seeds.

python benchmarks/ablation.py --shared PATH [cora] [wild]
"""

import argparse
import json
import tempfile
from pathlib import Path
from statistics import fmean

from scoring import field_f1, load_scorer, read_jsonl, token_accuracy

import citeparse
from citeparse.learning.rehearsal import ordinary_references

VARIANTS = {
    "the rank loss (the default)": {},
    "likelihood in its place": {"objective": "likelihood"},
    "likelihood, and no energy in the search": {"objective": "likelihood", "guide_weight": 0},
}
SHORT = {"passes": 8, "search_every": 2, "remix": 1}  # the same for all, so that the table takes minutes
INFERENCES = ("infnet", "gd", "guided")


def task(shared: Path, name: str) -> tuple[list[str], str, list[dict]]:
    """The text, the rules and the gold."""
    data = shared / "data"
    if name == "cora":
        gold = [row for part in ("train", "dev") for row in read_jsonl(data / "cora" / f"{part}.jsonl")]
        return (data / "cora" / "unlabeled.txt").read_text("utf-8").splitlines(), "cora", gold
    texts = (data / "unlabeled.txt").read_text("utf-8").splitlines()[::8] + ordinary_references()[::8]
    return texts, "general", read_jsonl(data / "wild" / "dev.jsonl")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="the folder with data/ and tools/")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("sets", nargs="*", default=["cora", "wild"])
    options = parser.parse_args()
    print("| set | training |", *(f"`{name}` |" for name in INFERENCES), "\n|---|---|---|---|---|")
    for name in options.sets:
        texts, rules, gold = task(options.shared, name)
        scorer, accuracy = load_scorer(options.shared), token_accuracy if name == "cora" else field_f1
        for variant, settings in VARIANTS.items():
            runs = []
            for seed in range(options.seeds):
                with tempfile.TemporaryDirectory() as folder:
                    Path(folder, "config").write_text(json.dumps(SHORT | settings), "utf-8")
                    model = citeparse.train(
                        texts, rules, config=Path(folder, "config"), seed=seed, out=Path(folder, "m")
                    )
                    parsers = [citeparse.Parser(model, inference=inference) for inference in INFERENCES]
                runs.append([accuracy(scorer, each, gold) for each in parsers])
            cells = (f"{fmean(each):.2f} ({min(each):.1f}-{max(each):.1f}) |" for each in zip(*runs, strict=True))
            print(f"| {name} | {variant} |", *cells, flush=True)


if __name__ == "__main__":
    main()
