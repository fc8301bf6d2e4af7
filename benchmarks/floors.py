"""Fails if a shipped model's accuracy on the dev sets is below its floor in floors.json.

python benchmarks/floors.py --shared PATH
python benchmarks/floors.py --shared PATH --record     # after retraining: sets each floor just below today's figure
"""

import argparse
import json
from pathlib import Path
from statistics import fmean

from scoring import field_f1, load_scorer, read_jsonl, token_accuracy

import citeparse

FLOORS = Path(__file__).with_suffix(".json")
SLACK = 0.3  # for other processors' arithmetic, and for changes that trade one error for another


def measure(shared: Path) -> dict[str, float]:
    """Field F1 of `general`, which for `fresh` is the mean over its sets, and token accuracy of `cora`."""
    scorer, data, general = load_scorer(shared), shared / "data", citeparse.Parser("general")
    return {
        "wild": field_f1(scorer, general, read_jsonl(data / "wild" / "dev.jsonl")),
        "styles": field_f1(scorer, general, read_jsonl(data / "styles" / "dev.jsonl")),
        "fresh": fmean(field_f1(scorer, general, read_jsonl(path)) for path in (data / "fresh").glob("*.jsonl")),
        "cora": token_accuracy(scorer, citeparse.Parser("cora"), read_jsonl(data / "cora" / "dev.jsonl")),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="the folder with data/ and tools/")
    parser.add_argument("--record", action="store_true", help="write new floors")
    options = parser.parse_args()
    figures = measure(options.shared)
    if options.record:
        FLOORS.write_text(json.dumps({name: round(x - SLACK, 1) for name, x in figures.items()}, indent=2) + "\n")
    floors = json.loads(FLOORS.read_text())
    for name, figure in figures.items():
        print(f"{name:8}{figure:6.2f}  floor {floors[name]}")
    if fallen := [name for name, figure in figures.items() if figure < floors[name]]:
        raise SystemExit(f"Accuracy is below its floor on: {', '.join(fallen)}.")


if __name__ == "__main__":
    main()
