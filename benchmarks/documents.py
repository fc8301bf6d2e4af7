"""How well `citeparse tag` finds and parses the references of whole documents. document_costs.py has time and memory.

    python benchmarks/documents.py --shared PATH [--errors] [--generated N]

PATH holds data/documents and tools/score_documents.py. `--generated` instead typesets N papers in random layouts, with
pdflatex and LibreOffice, and N journal articles with Chromium, and counts what comes out letter for letter.
"""

import argparse
import gzip
import importlib
import json
import random
import re
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean
from types import SimpleNamespace

from scoring import read_jsonl

from citeparse.lexicon import bundled_lexicon
from citeparse.reading.readers import Job, read_here

JOURNALS = Path(__file__).parents[1] / "tests/readers/pdf/journals.py"
FIRST_SEED = 1000  # the layouts below it were looked at while the reader was written
SETTABLE = re.compile(r"[A-Z][A-Za-z0-9 .,;:()/'?–&éöüäá“”-]{40,400}")


def score_shared(shared: Path, errors: bool) -> None:
    sys.path.insert(0, str(shared / "tools"))
    gold = read_jsonl(shared / "data/documents/gold.jsonl")
    files = [str(shared / "data" / document["file"]) for document in gold]
    done = subprocess.run([sys.executable, "-m", "citeparse", "tag", *files], capture_output=True, check=False)
    predicted = [json.loads(line) for line in done.stdout.splitlines()]
    score = importlib.import_module("score_documents").score_documents
    score(gold, predicted, errors)
    print("Without the citations in notes, which the gold of PDFs with lists mostly leaves out:")
    listed = [document for document in gold if document["kind"] == "list" and document["file"].endswith(".pdf")]
    score(listed, [entry for entry in predicted if "footnote" not in entry], False)


def score_generated(shared: Path, count: int) -> None:
    journals, lexicon = SimpleNamespace(**runpy.run_path(str(JOURNALS))), bundled_lexicon()
    papers = journals.papers
    texts = (gzip.decompress(path.read_bytes()).decode() for path in sorted(shared.glob("data/library/text/*.gz")))
    sources = [list(filter(SETTABLE.fullmatch, text.splitlines())) for text in texts]
    sources = [(), *(strings for strings in sources if len(strings) > 1000)]
    seeds = range(FIRST_SEED, FIRST_SEED + count)
    written = [papers.write_paper(papers.Layout.at_random(seed), random.Random(seed).choice(sources)) for seed in seeds]

    def f1(wanted: list[str], found: list[str]) -> float:
        a, b = set(map(papers.letters, wanted)), set(map(papers.letters, found))
        return 200 * len(a & b) / (len(a) + len(b))

    def segments(path: Path):
        return read_here(Job(path.name, "pdf", path.read_bytes(), None, None, body=True), lexicon).segments

    lists, notes, by_tex = [], [], 2 * count // 3
    with tempfile.TemporaryDirectory() as name:
        paths = [papers.by_pdflatex(paper, Path(name)) for paper in written[:by_tex]]
        for paper, path in zip(written, paths + papers.by_libreoffice(written[by_tex:], Path(name)), strict=True):
            found = segments(path)
            lists.append(f1(paper.references, [entry.text for entry in found.entries]))
            if paper.notes:
                notes.append(f1(paper.notes, [note.text for note in found.notes]))
        layouts = map(journals.Journal.at_random, seeds)
        articles = [journals.write_article(at, random.Random(at.seed).choice(sources)) for at in layouts]
        paths = journals.by_chromium([html for html, _ in articles], Path(name))
        found = (segments(path).entries for path in paths)
        printed = [f1(wanted, [e.text for e in entries]) for (_, wanted), entries in zip(articles, found, strict=True)]
    print(f"references: F1 {mean(lists):.1f}; {lists.count(100)} of {count} papers exact")
    print(f"references of journals: F1 {mean(printed):.1f}; {printed.count(100)} of {count} articles exact")
    print(f"footnotes: F1 {mean(notes or [0]):.1f}; {notes.count(100)} of {len(notes)} papers exact")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="the folder that holds data/ and tools/")
    parser.add_argument("--errors", action="store_true", help="list what was missed and what is spurious")
    parser.add_argument("--generated", type=int, metavar="N", help="score this many generated papers instead")
    arguments = parser.parse_args()
    if arguments.generated:
        score_generated(arguments.shared, arguments.generated)
    else:
        score_shared(arguments.shared, arguments.errors)


if __name__ == "__main__":
    main()
