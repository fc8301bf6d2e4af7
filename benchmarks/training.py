"""How the time of a pass and the memory of training grow with the text, and how long adapting a model takes.

python benchmarks/training.py --shared PATH [--runs N]
"""

import argparse
import multiprocessing
import resource
import tempfile
import time
from pathlib import Path
from statistics import median

from speed import varied

import citeparse

# The fifth pass is the first that searches with the network's help and remixes, and so is as dear as any.
SHORT = "{passes: 5}"


def cost(texts: list[str], rules: str | None, init: str | None) -> tuple[float, float]:
    """The CPU seconds of a whole run if it adapts, else of its last pass; and its peak memory in megabytes."""
    ends = [0.0]

    def progress(now) -> None:
        if now.done.is_integer():
            ends.append(time.process_time())

    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder) / "settings.yaml"
        config.write_text(SHORT, encoding="utf-8")
        out = Path(folder) / "model"
        citeparse.train(texts, rules, init=init, config=None if init else config, out=out, progress=progress)
    return ends[-1] - (0 if init else ends[-2]), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="the folder with data/")
    parser.add_argument("--rules", default="cora")
    parser.add_argument("--references", type=int, default=1000, help="the smaller of the two sizes")
    parser.add_argument("--runs", type=int, default=3, help="runs of each, in turn; the table has their medians")
    options = parser.parse_args()
    distinct = (options.shared / "data" / "unlabeled.txt").read_text("utf-8").strip().split("\n")
    many = [varied(distinct[n % len(distinct)], n // len(distinct)) for n in range(10 * options.references)]
    runs = {
        f"a pass over {options.references:,} references": (many[::10], options.rules, None),
        f"a pass over {len(many):,} references": (many, options.rules, None),
        "`--init general` on 1,000 references": (distinct[::11][:1000], None, "general"),
    }
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:  # a peak of its own for each
        rounds = [[pool.apply(cost, arguments) for arguments in runs.values()] for _ in range(options.runs)]
    print("| what | CPU s | least and most | peak MB |\n|---|---|---|---|")
    for name, costs in zip(runs, zip(*rounds, strict=True), strict=True):
        seconds, megabytes = zip(*costs, strict=True)
        print(f"| {name} | {median(seconds):.1f} | {min(seconds):.1f}-{max(seconds):.1f} | {median(megabytes):.0f} |")


if __name__ == "__main__":
    main()
