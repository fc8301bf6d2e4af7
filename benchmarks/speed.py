"""The speed and memory of `citeparse tag --format csl`, against release 0.1.0: whole processes, in turn, medians.

    python benchmarks/speed.py --shared PATH [--against CHECKOUT_OR_COMMIT] [--runs N] [--scale X] [ROW ...]

PATH holds data/unlabeled.txt and data/fresh/. Both versions run in this Python, each with its own bundled model.
"""

import argparse
import compileall
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

CHECKOUT = Path(__file__).resolve().parent.parent
RELEASE = "4d2aa05"  # 0.1.0
FIRST_WORD = re.compile(r"[^\W\d_]{3,}")
LAST_DIGIT = re.compile(r"[0-9](?![0-9])")


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


class Bench(NamedTuple):
    """Runs commands in a folder."""

    folder: Path
    runs: int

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

    def file(self, lines: Iterable[str]) -> Path:
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".txt", dir=self.folder, delete=False) as file:
            file.writelines(f"{line}\n" for line in lines)
        return Path(file.name)


class Trial(NamedTuple):
    """The commands of the two versions, each lacking only its file, and the real references."""

    bench: Bench
    ours: list
    theirs: list
    references: list[str]
    scale: float

    def copies(self, number: int) -> tuple[int, Path]:
        """A file of so many references, to scale. Each copy of the real ones has other first words and numbers."""
        number = max(1, round(number * self.scale))
        lines = (varied(text, copy) for copy in range(number) for text in self.references)
        return number, self.bench.file(islice(lines, number))


def varied(text: str, copy: int) -> str:
    if copy == 0:
        return text
    ending = "".join("aeinorstul"[int(digit)] for digit in str(copy))
    text = FIRST_WORD.sub(lambda word: word[0] + ending, text, count=1)
    return LAST_DIGIT.sub(lambda digit: str((int(digit[0]) + copy) % 10), text)


def speed(trial: Trial) -> tuple[str, str]:
    number, file = trial.copies(len(trial.references))
    ours, theirs = trial.bench.in_turn([*trial.ours, file], [*trial.theirs, file])
    return (
        f"references per CPU-second, on {number:,}",
        f"{number / ours.cpu:,.0f} against {number / theirs.cpu:,.0f}: {theirs.cpu / ours.cpu:.2f} times",
    )


def cold(trial: Trial) -> tuple[str, str]:
    """Several references, each alone, since an odd one needs the large network and more of the cleaners."""
    files = [trial.bench.file([text]) for text in trial.references[:: len(trial.references) // 5 + 1]]
    costs = trial.bench.in_turn(*([*command, file] for file in files for command in (trial.ours, trial.theirs)))
    ours, theirs = (sum(cost.cpu for cost in costs[side::2]) / len(files) for side in (0, 1))
    return (
        f"CPU time of one reference from a cold start, the mean of {len(files)}",
        f"{ours:.3f} s against {theirs:.3f} s: {ours / theirs:.2f} times",
    )


def memory(trial: Trial) -> tuple[str, str]:
    number, file = trial.copies(1_000_000)
    cost = trial.bench.run([*trial.ours, file])
    return f"peak memory on {number:,} references, in one run", f"{cost.megabytes:.0f} MB, in {cost.cpu:.0f} CPU-s"


def jobs(trial: Trial) -> tuple[str, str]:
    number, file = trial.copies(100_000)
    one, two = trial.bench.in_turn([*trial.ours, file], [*trial.ours, file, "--jobs", "2"])
    return (
        f"`--jobs 2` on {number:,} references",
        f"{two.wall:.1f} s against {one.wall:.1f} s for one job: {one.wall / two.wall:.2f} times as fast",
    )


ROWS = {
    "speed": (speed, "at least 1.5 times"),
    "cold": (cold, "at most 1.1 times"),
    "memory": (memory, "at most 300 MB"),
    "jobs": (jobs, "none"),
}


def real_references(data: Path) -> list[str]:
    texts = (data / "unlabeled.txt").read_text("utf-8").split("\n")
    for path in sorted((data / "fresh").glob("*.jsonl")):
        texts += [json.loads(line)["text"] for line in path.read_bytes().splitlines()]
    return [" ".join(text.split()) for text in texts if text.strip()]


def checkout_of(version: str, folder: Path) -> Path:
    if Path(version).is_dir():
        return Path(version).resolve()
    archive = subprocess.run(["git", "archive", version], cwd=CHECKOUT, stdout=subprocess.PIPE, check=True)
    (checkout := folder / "against").mkdir()
    subprocess.run(["tar", "-x"], cwd=checkout, input=archive.stdout, check=True)
    return checkout


def tagging(checkout: Path) -> list:
    compileall.compile_dir(checkout / "citeparse", quiet=1)  # as an installation would
    return ["env", f"PYTHONPATH={checkout}", sys.executable, "-m", "citeparse", "tag", "--format", "csl"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; by default all")
    parser.add_argument("--shared", type=Path, required=True, metavar="PATH")
    parser.add_argument("--against", default=RELEASE, help="a checkout or a commit (default: that of 0.1.0)")
    parser.add_argument("--model", type=Path, help="a model for this version, instead of its bundled one")
    parser.add_argument("--runs", type=int, default=5, help="runs of each command (default 5)")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies each file's size, for a quick look")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"unknown rows: {', '.join(sorted(unknown))}")
    references = real_references(options.shared / "data")
    ours = [*tagging(CHECKOUT), *(["--model", options.model.resolve()] if options.model else [])]
    with tempfile.TemporaryDirectory() as folder:
        theirs = tagging(checkout_of(options.against, Path(folder)))
        trial = Trial(Bench(Path(folder), options.runs), ours, theirs, references, options.scale)
        print("| what | measured | target |\n|---|---|---|")
        for name in options.rows or ROWS:
            measure, target = ROWS[name]
            print("|", " | ".join((*measure(trial), target)), "|", flush=True)


if __name__ == "__main__":
    main()
