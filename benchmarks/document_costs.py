"""The CPU time and memory of `citeparse tag` on PDFs, with its child processes, and how they grow.

    python benchmarks/document_costs.py --shared PATH [--copies N] [ROW ...]

PATH holds data/documents/*.pdf. Memory is the greatest sum over the processes, sampled by psutil.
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

RUNS = 5
TAG = [sys.executable, "-m", "citeparse", "tag", "--model", "general"]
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


def against_plain_text(pdfs: list[Path], folder: Path, copies: int) -> str:
    """The two take turns, and the best of each counts, since a busy machine only adds time."""
    runs = [(cost(sys.executable, "-c", PLAIN_TEXT, *pdfs), cost(*TAG, *pdfs)) for _ in range(RUNS)]
    (plain, _), (seconds, megabytes) = map(min, zip(*runs, strict=True))
    return f"{seconds:.1f} s, {seconds / plain:.2f} times pypdfium2's {plain:.1f} s (at most 4); {megabytes:.0f} MB"


def more_pages(pdfs: list[Path], folder: Path, copies: int) -> str:
    measured = []
    for times in (1, 10):
        joined = pypdfium2.PdfDocument.new()
        for path in pdfs[-3:] * times:
            joined.import_pages(pypdfium2.PdfDocument(path))
        joined.save(folder / "joined.pdf")
        measured.append((len(joined), *cost(*TAG, folder / "joined.pdf")))
    each = "; ".join(f"{pages} pages: {seconds:.1f} s, {megabytes:.0f} MB" for pages, seconds, megabytes in measured)
    return f"{each}; {measured[1][1] / measured[0][1]:.1f} times as long (at most 12)"


def more_files(pdfs: list[Path], folder: Path, copies: int) -> str:
    return "; ".join(f"{len(pdfs) * times} files: {cost(*TAG, *pdfs * times)[1]:.0f} MB" for times in (1, copies))


ROWS = {"time": against_plain_text, "pages": more_pages, "files": more_files}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="the folder that holds data/")
    parser.add_argument("--copies", type=int, default=4, help="how many times over the files are read, for memory")
    parser.add_argument("rows", nargs="*", metavar="ROW", default=list(ROWS), help=", ".join(ROWS))
    arguments = parser.parse_args()
    pdfs = sorted((arguments.shared / "data/documents").glob("*.pdf"))
    print("| what | measured |\n|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.rows:
            print(f"| {name} | {ROWS[name](pdfs, Path(folder), arguments.copies)} |", flush=True)


if __name__ == "__main__":
    main()
