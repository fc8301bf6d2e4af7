"""The CPU time of every interface, on a small and on a large input, beside that of release 0.2.0.

    python benchmarks/interfaces.py --shared PATH [--against CHECKOUT_OR_COMMIT] [--runs N] [WORD ...]

PATH holds data/library, data/notes.jsonl and data/documents. Only the rows whose names hold one of the words are run.
Commands are timed as whole processes, with their children; Python and HTTP are timed once they have started. The two
versions take turns in this Python, and each figure is a median. Pandoc and LibreOffice make the documents.
"""

import argparse
import compileall
import csv
import gzip
import random
import re
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from statistics import median
from typing import NamedTuple, get_args

import httpx
import psutil
import pypdfium2
from scoring import read_jsonl
from speed import Bench

from citeparse.formats import Format

CHECKOUT = Path(__file__).resolve().parent.parent
RELEASE = "29f31ad"  # 0.2.0
OLD_FORMATS = ("jsonl", "bibtex", "csl", "ris", "csv", "tei", "table")
PYTHON = """
import sys, time, citeparse
parser, texts = citeparse.Parser(), open(sys.argv[1], encoding="utf-8").read().splitlines()
list(parser.parse_many(["Okafor, N. (2019). Tidal clocks. Marine Notes, 12(3), 45-67."] * 2))
start = time.process_time()
{}
print(time.process_time() - start)
"""


class Inputs:
    """Files of each kind, made when they are first asked for. The strings are drawn from many sources."""

    def __init__(self, shared: Path, folder: Path) -> None:
        self.data, self.folder = shared / "data", folder
        files = sorted(path for path in self.data.glob("library/text/*.gz") if "notes" not in path.name)
        texts = [line for path in files for line in gzip.decompress(path.read_bytes()).decode().splitlines()]
        self.texts = random.Random(0).sample([text for text in texts if 60 < len(text) < 400], 10_000)
        self.notes = [" ".join(note["text"].split()) for note in read_jsonl(self.data / "notes.jsonl")]
        self.made = cache(self._make)

    def pdfs(self, count: int) -> list[Path]:
        return random.Random(1).sample(sorted(self.data.glob("documents/jats-*.pdf")), count)

    def _make(self, name: str, count: int) -> Path:
        path, texts = self.folder / f"{count}-{name}", self.texts[:count]
        notes = [self.notes[number % len(self.notes)] for number in range(count)]
        match name:
            case "list.txt" | "notes.txt":
                path.write_text("".join(f"{text}\n" for text in (texts if name == "list.txt" else notes)), "utf-8")
            case "wrapped.txt":
                wrapped = (textwrap.fill(f"[{number}] {text}", 80) for number, text in enumerate(texts, 1))
                path.write_text("\n".join(wrapped), "utf-8")
            case "table.csv":
                with path.open("w", encoding="utf-8", newline="") as file:
                    csv.writer(file).writerows([("id", "ref"), *enumerate(texts)])
            case "table.xlsx":
                office = ["soffice", f"-env:UserInstallation={self.folder.as_uri()}/office", "--headless"]
                convert = ["--infilter=CSV:44,34,76", "--convert-to", "xlsx", self.made("table.csv", count)]
                subprocess.run([*office, *convert], cwd=self.folder, capture_output=True, check=True)
            case "notes.docx":
                _pandoc("\n\n".join(f"This was shown before.^[{_escaped(note)}]" for note in notes), path)
            case "scan.pdf":
                pages = [
                    page.render(200 / 72).to_pil() for page in list(pypdfium2.PdfDocument(self.pdfs(1)[0]))[-count:]
                ]
                pages[0].save(path, save_all=True, append_images=pages[1:], resolution=200)
            case "works.catalogue":
                _ours("index", self.made("records.json", count), "-o", path)
            case _ if name.startswith("records"):
                format = {".bib": "bibtex", ".ris": "ris", ".json": "csl"}[path.suffix]
                _ours("tag", self.made("list.txt", count), "--split", "lines", "--format", format, "-o", path)
            case _:
                citing = [f"The tides of that coast are well known \\[{number}\\]." for number in range(1, count + 1)]
                paragraphs = [" ".join(citing[start : start + 5]) for start in range(0, count, 5)]
                entries = [f"\\[{number}\\] {_escaped(text)}" for number, text in enumerate(texts, 1)]
                _pandoc("\n\n".join(["# Introduction", *paragraphs, "# References", *entries]), path)
        return path


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>^~$@#|]", r"\\\g<0>", text)


def _pandoc(markdown: str, path: Path) -> None:
    subprocess.run(["pandoc", "-s", "--quiet", "-o", path], input=markdown, text=True, check=True)


def _ours(*arguments: object) -> None:
    subprocess.run([*_python(CHECKOUT), "-m", "citeparse", *arguments], capture_output=True, check=True)


def _python(checkout: Path) -> list:
    return ["env", f"PYTHONPATH={checkout}", "OPENBLAS_NUM_THREADS=1", sys.executable]


class Row(NamedTuple):
    name: str
    sizes: tuple[int, int]
    unit: str
    seconds: Callable[[Path, int], float]  # of a checkout, on an input of this size
    is_new: bool = False


def rows(inputs: Inputs, bench: Bench) -> Iterator[Row]:
    def command(name: str, words: str, sizes=(10, 2000), unit="references", is_new=False) -> Row:
        """In the words, `{list.txt}` is that input, and `{pdfs}` so many PDFs."""

        def seconds(checkout: Path, size: int) -> float:
            arguments = []
            for word in words.split():
                made = word.strip("{}")
                arguments += (
                    [word] if made == word else inputs.pdfs(size) if made == "pdfs" else [inputs.made(made, size)]
                )
            (bench.folder / "out.catalogue").unlink(missing_ok=True)
            # A finding sets the status of `check`.
            return bench.run([*_python(checkout), "-m", "citeparse", *arguments], words.startswith("check")).cpu

        return Row(name, sizes, unit, seconds, is_new)

    yield command("file: a list; cold start", "tag {list.txt}", (1, 10_000))
    yield command("file: wrapped text", "tag {wrapped.txt}")
    for kind in ("csv", "xlsx"):
        yield command(f"file: .{kind}", f"tag {{table.{kind}}} --column ref")
    for kind in ("docx", "odt", "html", "md", "tex"):
        yield command(f"file: .{kind}", f"tag {{paper.{kind}}}", (10, 1000))
    yield command("file: .pdf", "tag {pdfs}", (1, 15), "files")
    yield command("file: a scan", "tag {scan.pdf} --ocr eng", (1, 3), "pages", is_new=True)
    yield command("file: footnotes as text", "tag {notes.txt} --split notes", (10, 1000), "notes")
    yield command("file: footnotes in Word", "tag {notes.docx}", (10, 1000), "notes")
    for kind in ("bib", "ris", "json"):
        yield command(f"file: records, .{kind}", f"tag {{records.{kind}}}", is_new=True)
    for name in get_args(Format):
        yield command(f"format: {name}", f"tag {{list.txt}} --format {name}", is_new=name not in OLD_FORMATS)
    yield command("command: tag --mentions", "tag {pdfs} --mentions", (1, 15), "files", is_new=True)
    yield command("command: tag --catalogue", "tag {list.txt} --catalogue {works.catalogue}", is_new=True)
    yield command("command: check", "check {pdfs}", (1, 15), "files", is_new=True)
    yield command("command: check, records", "check {records.bib}", is_new=True)
    yield command("command: merge", "merge {list.txt} {wrapped.txt}", unit="references, twice", is_new=True)
    yield command("command: index", "index {records.json} -o out.catalogue", is_new=True)
    yield command("command: convert", "convert {paper.docx} -o live.docx", (10, 1000), is_new=True)
    yield Row("command: export", (10, 2000), "references", partial(_export, inputs, bench))
    calls = {
        "parse, in a loop": "for text in texts: parser.parse(text)",
        "parse_many": "list(parser.parse_many(texts))",
    }
    for name, call in calls.items():
        yield Row(f"Python: {name}", (100, 1000), "references", partial(_called, inputs, call))
    yield Row("HTTP: one reference a request", (100, 500), "references", partial(_posted, inputs, 1))
    yield Row("HTTP: lists of 100", (500, 5000), "references", partial(_posted, inputs, 100))
    yield Row("HTTP: a PDF a request", (1, 10), "files", partial(_uploaded, inputs))


def _export(inputs: Inputs, bench: Bench, checkout: Path, size: int) -> float:
    """Each version reads the JSONL that it wrote."""
    program = [*_python(checkout), "-m", "citeparse"]
    bench.run([*program, "tag", inputs.made("list.txt", size), "-o", "own.jsonl"])
    return bench.run([*program, "export", "own.jsonl", "--format", "bibtex"]).cpu


def _called(inputs: Inputs, call: str, checkout: Path, size: int) -> float:
    command = [*_python(checkout), "-c", PYTHON.format(call), inputs.made("list.txt", size)]
    return float(subprocess.run(command, cwd=inputs.folder, capture_output=True, check=True).stdout)


def _posted(inputs: Inputs, at_once: int, checkout: Path, size: int) -> float:
    lists = [inputs.texts[start : start + at_once] for start in range(0, size, at_once)]
    return _served(checkout, "/api/parse", [{"json": {"references": texts}} for texts in [inputs.texts[-2:], *lists]])


def _uploaded(inputs: Inputs, checkout: Path, size: int) -> float:
    paths = [CHECKOUT / "examples/paper.pdf", *inputs.pdfs(size)]
    return _served(checkout, "/api/parse-file", [{"files": {"file": (path.name, path.read_bytes())}} for path in paths])


def _served(checkout: Path, route: str, requests: list[dict]) -> float:
    """The server's time for all the requests but the first, which warms it up."""
    with _serving(checkout) as (server, client):
        client.post(route, **requests[0]).raise_for_status()
        before = _cpu(server)
        for request in requests[1:]:
            client.post(route, **request).raise_for_status()
        return _cpu(server) - before


@contextmanager
def _serving(checkout: Path) -> Iterator[tuple[psutil.Process, httpx.Client]]:
    command = [*_python(checkout), "-m", "citeparse", "serve", "--no-browser", "--port", "0"]
    with (
        tempfile.TemporaryDirectory() as folder,
        psutil.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as server,
    ):
        try:
            address = next(found[0] for line in server.stderr if (found := re.search(r"http://\S+:\d+", line)))
            with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
                yield server, client
        finally:
            server.terminate()


def _cpu(server: psutil.Process) -> float:
    return sum(sum(each.cpu_times()[:4]) for each in (server, *server.children(recursive=True)))


def checkout_of(version: str, folder: Path) -> Path:
    if Path(version).is_dir():
        return Path(version).resolve()
    archive = subprocess.run(["git", "archive", version], cwd=CHECKOUT, stdout=subprocess.PIPE, check=True)
    (checkout := folder / "against").mkdir()
    subprocess.run(["tar", "-x"], cwd=checkout, input=archive.stdout, check=True)
    return checkout


def cells(row: Row, other: Path, runs: int) -> list[str]:
    """The seconds for each size and the milliseconds for each further unit, each followed by its ratio."""
    checkouts = [CHECKOUT] if row.is_new else [CHECKOUT, other]

    def seconds(size: int) -> list[float]:
        rounds = [[row.seconds(checkout, size) for checkout in checkouts] for _ in range(runs)]
        return list(map(median, zip(*rounds, strict=True)))

    small, large = map(seconds, row.sizes)
    further = [1000 * (more - less) / (row.sizes[1] - row.sizes[0]) for less, more in zip(small, large, strict=True)]
    found = []
    for ours, *theirs in (small, large, further):
        found += [f"{ours:.3f}", f"{ours / theirs[0]:.2f}" if theirs and theirs[0] else ""]
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("words", nargs="*", metavar="WORD", help="such as file, format, command, Python, HTTP or cold")
    parser.add_argument("--shared", type=Path, required=True, metavar="PATH")
    parser.add_argument("--against", default=RELEASE, help="a checkout or a commit (default: that of 0.2.0)")
    parser.add_argument("--runs", type=int, default=1, help="of each command (default 1)")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        other = checkout_of(options.against, folder)
        for checkout in (CHECKOUT, other):
            compileall.compile_dir(checkout / "citeparse", quiet=1)  # as an installation would
        measures = ("CPU s, small", "CPU s, large", "CPU ms, each further")
        print("| interface | small; large |", *(f"{measure} | of the other's |" for measure in measures))
        print("|---" * 8 + "|")
        for row in rows(Inputs(options.shared.resolve(), folder), Bench(folder, options.runs)):
            if not options.words or any(word in row.name for word in options.words):
                measured = cells(row, other, options.runs)
                print(
                    "|",
                    " | ".join([row.name, "{:,}; {:,} {}".format(*row.sizes, row.unit), *measured]),
                    "|",
                    flush=True,
                )


if __name__ == "__main__":
    main()
