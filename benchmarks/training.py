"""How the time of a pass and the memory of training grow with the text, and how long adapting a model takes.

python benchmarks/training.py --shared PATH
"""

import argparse
import multiprocessing
import resource
import tempfile
import time
from pathlib import Path

from speed import varied

import citeparse

# The second pass is the first that searches with the network's help and remixes, as most passes of a full run do.
SHORT = "{passes: 2, search_every: 1}"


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
    options = parser.parse_args()
    distinct = (options.shared / "data" / "unlabeled.txt").read_text("utf-8").strip().split("\n")
    many = [varied(distinct[n % len(distinct)], n // len(distinct)) for n in range(10 * options.references)]
    runs = {
        f"a pass over {options.references:,} references": (many[::10], options.rules, None),
        f"a pass over {len(many):,} references": (many, options.rules, None),
        "`--init general` on 1,000 references": (distinct[::11][:1000], None, "general"),
    }
    print("| what | CPU s | peak MB |\n|---|---|---|")
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:  # a peak of its own for each
        for name, arguments in runs.items():
            print("| {} | {:.1f} | {:.0f} |".format(name, *pool.apply(cost, arguments)), flush=True)


if __name__ == "__main__":
    main()
