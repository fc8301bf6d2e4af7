"""The speed and memory of `citeparse index`, for each kind of dump.

python benchmarks/indexing.py --shared PATH [--records N]

Each dump is a real sample, repeated under new ids, so its records are as large as real ones. It needs a POSIX system.
"""

import argparse
import gzip
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from itertools import chain, cycle, islice
from pathlib import Path


def numbered(entries: list[str], before_id: str, count: int) -> Iterator[str]:
    for number, entry in enumerate(islice(cycle(entries), count), 1):
        yield re.sub(before_id, rf"\g<0>{number}", entry, count=1)


def dumps(samples: Path, count: int) -> Iterator[tuple[str, Iterable[str]]]:
    def text(name: str) -> str:
        return gzip.decompress((samples / name).read_bytes()).decode()

    works = [*json.loads(text("crossref-dump-old.json.gz"))["items"]]
    works += map(json.loads, text("crossref-dump-2025.jsonl.gz").splitlines())
    crossref = [json.dumps({"DOI": work["DOI"]} | work) for work in works]
    yield "Crossref", (f"{work}\n" for work in numbered(crossref, r'"10\.\d+/', count))
    items = numbered([f",{work}" for work in crossref], r'"10\.\d+/', count)
    yield "Crossref, older shape", chain(['{"items": [', next(items)[1:]], items, ["]}"])
    openalex = list(map(json.dumps, json.loads((samples / "openalex-search-results.json").read_text("utf-8"))))
    yield "OpenAlex", (f"{work}\n" for work in numbered(openalex, "openalex.org/W", count))
    for name, root, tag, before_id in (
        ("DBLP", "dblp", "article", 'key="'),
        ("PubMed", "PubmedArticleSet", "PubmedArticle", "<PMID[^>]*>"),
    ):
        entries = re.findall(rf"<{tag}[ >].*?</{tag}>", text(f"{name.lower()}.xml.gz"), re.DOTALL)
        yield name, chain([f"<{root}>"], numbered(entries, before_id, count), [f"</{root}>"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="the folder with data/")
    parser.add_argument("--records", type=int, default=20_000)
    options = parser.parse_args()
    print("| dump | kB a record | records a CPU-second | peak MB |\n|---|---|---|---|")
    for name, pieces in dumps(options.shared / "data" / "matching" / "services", options.records):
        with tempfile.TemporaryDirectory() as folder:
            with gzip.open(dump := Path(folder, "dump.gz"), "wt", 1, "utf-8") as file:
                size = sum(map(file.write, pieces))
            command = [sys.executable, "-m", "citeparse", "index", dump, "-o", Path(folder, "catalogue")]
            _, status, usage = os.wait4(subprocess.Popen(command).pid, 0)
        assert status == 0
        speed = options.records / (usage.ru_utime + usage.ru_stime)
        print(
            f"| {name} | {size / options.records / 1000:.1f} | {speed:,.0f} | {usage.ru_maxrss / 1000:.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
