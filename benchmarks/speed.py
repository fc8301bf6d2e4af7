"""The speed and memory of `citeparse tag --format csl` with default settings: whole processes, medians of paired runs.

    python benchmarks/speed.py --shared PATH [--runs N] [--scale X] [ROW ...]

PATH holds data/unlabeled.txt, data/cora/train.jsonl and tools/crf_baseline.py, which needs python-crfsuite.
"""

import argparse
import compileall
import os
import re
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

import citeparse

TAG = [sys.executable, "-m", "citeparse", "tag", "--format", "csl"]
FIRST_WORD = re.compile(r"[^\W\d_]{3,}")
LAST_DIGIT = re.compile(r"[0-9](?![0-9])")


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


class Bench:
    def __init__(self, shared: Path, folder: Path, runs: int, scale: float) -> None:
        self.shared, self.folder, self.runs, self.scale = shared, folder, runs, scale
        lines = (shared / "data/unlabeled.txt").read_text("utf-8").split("\n")
        self.distinct = list(dict.fromkeys(filter(None, lines)))

    def file(self, references: int) -> Path:
        """A file of this many references. Each repeat of the distinct ones has other first words and other numbers."""
        path = self.folder / f"{references}.txt"
        with path.open("w", encoding="utf-8") as file:
            lines = (varied(text, copy) for copy in range(references) for text in self.distinct)
            file.writelines(f"{line}\n" for line in islice(lines, references))
        return path

    def scaled(self, references: int) -> int:
        return max(1, round(references * self.scale))

    def in_turn(self, *commands: list) -> list[Cost]:
        """The median cost of each command. They alternate, so that a busy spell slows them alike."""
        rounds = [[self.run(command) for command in commands] for _ in range(self.runs)]
        return [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]

    def run(self, command: list) -> Cost:
        with tempfile.TemporaryFile() as messages:
            start = time.perf_counter()
            process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL, stderr=messages)
            _, status, usage = os.wait4(process.pid, 0)
            wall, process.returncode = time.perf_counter() - start, status
            if status:
                messages.seek(0)
                sys.exit(f"{' '.join(map(str, command))} failed:\n{messages.read().decode()}")
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return Cost(wall, usage.ru_utime + usage.ru_stime, peak / 1e6)


def varied(text: str, copy: int) -> str:
    if copy == 0:
        return text
    ending = "".join("aeinorstul"[int(digit)] for digit in str(copy))
    text = FIRST_WORD.sub(lambda word: word[0] + ending, text, count=1)
    return LAST_DIGIT.sub(lambda digit: str((int(digit[0]) + copy) % 10), text)


def speed(bench: Bench) -> tuple[str, str]:
    baseline, model = [sys.executable, bench.shared / "tools/crf_baseline.py"], bench.folder / "crf.model"
    bench.run([*baseline, "train", bench.shared / "data/cora/train.jsonl", model])
    number = bench.scaled(len(bench.distinct))
    file = bench.file(number)
    ours, crf = bench.in_turn([*TAG, file], [*baseline, "tag", model, file])
    return (
        f"references per CPU-second, on {number:,}",
        f"{number / ours.cpu:,.0f} against the CRF's {number / crf.cpu:,.0f}: {crf.cpu / ours.cpu:.2f} times",
    )


def cold(bench: Bench) -> tuple[str, str]:
    ours, torch = bench.in_turn([*TAG, bench.file(1)], [sys.executable, "-c", "import torch"])
    return (
        "one reference from a cold start",
        f"{ours.wall:.2f} s against {torch.wall:.2f} s for `import torch`: {ours.wall / torch.wall:.2f} times",
    )


def jobs(bench: Bench) -> tuple[str, str]:
    file = bench.file(number := bench.scaled(100_000))
    one, two = bench.in_turn([*TAG, file, "--jobs", "1"], [*TAG, file, "--jobs", "2"])
    return (
        f"`--jobs 2` on {number:,} references",
        f"{two.wall:.1f} s against {one.wall:.1f} s for `--jobs 1`: {one.wall / two.wall:.2f} times as fast",
    )


def memory(bench: Bench) -> tuple[str, str]:
    few, many = bench.scaled(10_000), bench.scaled(1_000_000)
    small, large = (cost.megabytes for cost in bench.in_turn([*TAG, bench.file(few)], [*TAG, bench.file(many)]))
    return (
        f"peak memory, {few:,} and {many:,} references",
        f"{small:.0f} MB and {large:.0f} MB: {large / small - 1:+.0%}",
    )


def count(bench: Bench) -> tuple[str, str]:
    few = bench.scaled(10_000)
    return f"CPU time, {few:,} and {10 * few:,} references", growth(bench, bench.file(few), bench.file(10 * few))


def length(bench: Bench) -> tuple[str, str]:
    """Both kinds, since the network sees only the ends of a list of names."""

    def file(authors: int, words: int) -> Path:
        names = ", ".join(f"{varied('Mor', author)} {chr(ord('A') + author % 26)}" for author in range(authors))
        title = " ".join(varied("sea", word) for word in range(words))
        path = bench.folder / f"long-{authors}-{words}.txt"
        path.write_text(f"{names}. Tides of the {title}. J Mar Res. 2015;12(3):45-67.\n")
        return path

    return (
        "CPU time, one reference with 1,000 and 10,000 authors; with as many words of title",
        f"{growth(bench, file(1_000, 1), file(10_000, 1))}; {growth(bench, file(1, 1_000), file(1, 10_000))}",
    )


def growth(bench: Bench, small: Path, large: Path) -> str:
    before, after = bench.in_turn([*TAG, small], [*TAG, large])
    return f"{before.cpu:.2f} s and {after.cpu:.2f} s: {after.cpu / before.cpu:.1f} times"


ROWS = {
    "speed": (speed, "at least 1.6 times"),
    "cold": (cold, "at most 0.35 times"),
    "jobs": (jobs, "at least 1.6 times"),
    "memory": (memory, "at most 300 MB, and within 20%"),
    "count": (count, "at most 12 times"),
    "length": (length, "at most 12 times"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; by default all")
    parser.add_argument("--shared", type=Path, required=True, metavar="PATH")
    parser.add_argument("--runs", type=int, default=3, help="runs of each command (default 3)")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies each file's size, for a quick look")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"unknown rows: {', '.join(sorted(unknown))}")
    # As in an ordinary installation: compiled once, and with buffered output, which the CRF would lack otherwise.
    compileall.compile_dir(Path(citeparse.__file__).parent, quiet=1)
    os.environ.pop("PYTHONUNBUFFERED", None)
    print("| what | measured | target |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options.shared.resolve(), Path(folder), options.runs, options.scale)
        for name in options.rows or ROWS:
            measure, target = ROWS[name]
            print("|", " | ".join((*measure(bench), target)), "|", flush=True)


if __name__ == "__main__":
    main()
