"""The CPU time and memory of `citeparse tag` and `check` on PDFs, with child processes, and how they grow.

    python benchmarks/document_costs.py --shared PATH [--copies N] [--runs N] [ROW ...]

PATH holds data/wider/*.pdf. Memory is the greatest sum over the processes, sampled by psutil.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pypdfium2

TAG, CHECK = ([sys.executable, "-m", "citeparse", command, "--model", "general"] for command in ("tag", "check"))
PLAIN_TEXT = """
import sys, pypdfium2
for path in sys.argv[1:]:
    with pypdfium2.PdfDocument(path) as pdf:
        for page in pdf:
            print(page.get_textpage().get_text_range().encode(errors="replace"))
"""


def cost(*command: object) -> tuple[float, float]:
    """CPU seconds and megabytes. A file without references sets the status, so that is not checked."""
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    watched, peak = psutil.Process(process.pid), 0
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        with suppress(psutil.Error):
            peak = max(peak, sum(each.memory_info().rss for each in (watched, *watched.children(recursive=True))))
        time.sleep(0.2)
    _, process.returncode, usage = ended
    return usage.ru_utime + usage.ru_stime, peak / 1e6


def against_plain_text(pdfs: list[Path], folder: Path, options: argparse.Namespace) -> str:
    """They take turns, and the best of each counts, since a busy machine only adds time."""
    commands = [sys.executable, "-c", PLAIN_TEXT], TAG, CHECK
    runs = [[cost(*command, *pdfs) for command in commands] for _ in range(options.runs)]
    (plain, _), *ours = map(min, zip(*runs, strict=True))
    each = (
        f"{name}: {seconds:.1f} s, {seconds / plain:.2f} times that, {megabytes:.0f} MB"
        for name, (seconds, megabytes) in zip(("tag", "check"), ours, strict=True)
    )
    return "; ".join([f"pypdfium2: {plain:.1f} s", *each])


def more_pages(pdfs: list[Path], folder: Path, options: argparse.Namespace) -> str:
    measured = []
    for times in (1, 10):
        joined = pypdfium2.PdfDocument.new()
        for path in pdfs[4:7] * times:
            joined.import_pages(pypdfium2.PdfDocument(path))
        joined.save(folder / "joined.pdf")
        measured.append((len(joined), *cost(*TAG, folder / "joined.pdf")))
    each = "; ".join(f"{pages} pages: {seconds:.1f} s, {megabytes:.0f} MB" for pages, seconds, megabytes in measured)
    return f"{each}; {measured[1][1] / measured[0][1]:.1f} times as long (at most 12)"


def more_files(pdfs: list[Path], folder: Path, options: argparse.Namespace) -> str:
    return "; ".join(
        f"{len(pdfs) * times} files: {cost(*TAG, *pdfs * times)[1]:.0f} MB" for times in (1, options.copies)
    )


ROWS = {"time": against_plain_text, "pages": more_pages, "files": more_files}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="the folder that holds data/")
    parser.add_argument("--copies", type=int, default=4, help="how many times over the files are read, for memory")
    parser.add_argument("--runs", type=int, default=5, help="of each command, for time")
    parser.add_argument("rows", nargs="*", metavar="ROW", default=list(ROWS), help=", ".join(ROWS))
    arguments = parser.parse_args()
    pdfs = sorted((arguments.shared / "data/wider").glob("*.pdf"))
    print("| what | measured |\n|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.rows:
            print(f"| {name} | {ROWS[name](pdfs, Path(folder), arguments)} |", flush=True)


if __name__ == "__main__":
    main()
