"""Runs bib-dedupe, with its defaults, for matching.py: from CSL-JSON Lines to a JSON list of each entry's work.

python benchmarks/matching_peer.py RECORDS OUTPUT
"""

import json
import sys
from pathlib import Path

import pandas
from bib_dedupe import bib_dedupe

FIELDS = {"title": "title", "volume": "volume", "issue": "number", "page": "pages", "DOI": "doi"}
TYPES = {"article-journal": "article", "paper-conference": "inproceedings", "chapter": "incollection", "book": "book"}


def row_of(number: int, record: dict) -> dict[str, str]:
    names = [
        name.get("literal") or f"{name.get('family', '')}, {name.get('given', '')}" for name in record.get("author", ())
    ]
    kind = TYPES.get(record.get("type"), "misc")
    return {theirs: record.get(ours, "") for ours, theirs in FIELDS.items()} | {
        "ID": str(number),
        "ENTRYTYPE": kind,
        "author": " and ".join(names),
        "year": str((record.get("issued", {}).get("date-parts") or [[""]])[0][0]),
        "journal" if kind == "article" else "booktitle": record.get("container-title", ""),
    }


def main() -> None:
    source, output = map(Path, sys.argv[1:])
    rows = [row_of(number, json.loads(line)) for number, line in enumerate(source.read_text("utf-8").splitlines())]
    prepared = bib_dedupe.prep(pandas.DataFrame(rows).fillna(""), cpu=1)
    matched = bib_dedupe.match(bib_dedupe.block(prepared, cpu=1), cpu=1)
    works = {entry: min(cluster) for cluster in bib_dedupe.cluster(matched) for entry in cluster}
    output.write_text(json.dumps([works.get(row["ID"], row["ID"]) for row in rows]))


if __name__ == "__main__":
    main()
