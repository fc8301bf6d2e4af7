"""The memory of `citeparse tag` on a long list, and its gain from a second job. interfaces.py has the CPU times.

    python benchmarks/speed.py --shared PATH [--runs N] [--scale X] [ROW ...]

PATH holds data/unlabeled.txt and data/fresh/. The other benchmarks time their commands with this one's `Bench`.
"""

import argparse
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

TAG = [sys.executable, "-m", "citeparse", "tag", "--format", "csl"]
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

    def run(self, command: list, may_fail: bool = False) -> Cost:
        with tempfile.TemporaryFile() as messages:
            start = time.perf_counter()
            process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL, stderr=messages)
            _, status, usage = os.wait4(process.pid, 0)
            wall, process.returncode = time.perf_counter() - start, status
            if status and not may_fail:
                messages.seek(0)
                sys.exit(f"{' '.join(map(str, command))} failed:\n{messages.read().decode()}")
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return Cost(wall, usage.ru_utime + usage.ru_stime, peak / 1e6)

    def file(self, lines: Iterable[str]) -> Path:
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".txt", dir=self.folder, delete=False) as file:
            file.writelines(f"{line}\n" for line in lines)
        return Path(file.name)


class Trial(NamedTuple):
    bench: Bench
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


def memory(trial: Trial) -> tuple[str, str]:
    number, file = trial.copies(1_000_000)
    cost = trial.bench.run([*TAG, file])
    return f"peak memory on {number:,} references, in one run", f"{cost.megabytes:.0f} MB, in {cost.cpu:.0f} CPU-s"


def jobs(trial: Trial) -> tuple[str, str]:
    number, file = trial.copies(100_000)
    one, two = trial.bench.in_turn([*TAG, file], [*TAG, file, "--jobs", "2"])
    return (
        f"`--jobs 2` on {number:,} references",
        f"{two.wall:.1f} s against {one.wall:.1f} s for one job: {one.wall / two.wall:.2f} times as fast",
    )


ROWS = {"memory": memory, "jobs": jobs}


def real_references(data: Path) -> list[str]:
    texts = (data / "unlabeled.txt").read_text("utf-8").split("\n")
    for path in sorted((data / "fresh").glob("*.jsonl")):
        texts += [json.loads(line)["text"] for line in path.read_bytes().splitlines()]
    return [" ".join(text.split()) for text in texts if text.strip()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; by default all")
    parser.add_argument("--shared", type=Path, required=True, metavar="PATH")
    parser.add_argument("--runs", type=int, default=5, help="runs of each command (default 5)")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies each file's size, for a quick look")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"unknown rows: {', '.join(sorted(unknown))}")
    references = real_references(options.shared / "data")
    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(Bench(Path(folder), options.runs), references, options.scale)
        print("| what | measured |\n|---|---|")
        for name in options.rows or ROWS:
            print("|", " | ".join(ROWS[name](trial)), "|", flush=True)


if __name__ == "__main__":
    main()
