"""How long `rules report` takes with the Cora rules on Cora's 1,000 unlabeled references: whole processes, medians.

    python benchmarks/report.py --shared PATH [--runs N]

PATH holds data/cora/unlabeled.txt and data/cora/train.jsonl.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from speed import Bench

TARGET_SECONDS = 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="the folder that holds data/")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    shared = arguments.shared.resolve()
    cora = shared / "data" / "cora"
    report = [sys.executable, "-m", "citeparse", "rules", "report", "cora", "--html", "report.html"]
    report += ["--unlabeled", cora / "unlabeled.txt"]
    commands = {"without --gold": report, "with --gold": [*report, "--gold", cora / "train.jsonl"]}
    with tempfile.TemporaryDirectory() as folder:
        costs = Bench(Path(folder), arguments.runs).in_turn(*commands.values())
    print(f"| rules report | seconds (at most {TARGET_SECONDS}) | CPU seconds | MB |\n|---|---|---|---|")
    for name, cost in zip(commands, costs, strict=True):
        print(f"| {name} | {cost.wall:.1f} | {cost.cpu:.1f} | {cost.megabytes:.0f} |")


if __name__ == "__main__":
    main()
