"""What ten corrections teach: for each fresh set, its least confident references are mended from the gold and learnt.

python benchmarks/correcting.py --shared PATH [--model MODEL] [--config FILE] [SET...]
"""

import argparse
import json
import re
import tempfile
import time
from pathlib import Path
from statistics import fmean
from types import ModuleType

from scoring import field_f1, load_scorer, quietly, read_jsonl

import citeparse
from citeparse.web.review.learnt import supersedes

CORRECTED = 10
ROW = "| {} | {:.2f} | {:+.2f} | {:+.2f} | {:+.2f} | {:.0f} |"
TAGS = {  # for each field of the gold; the first is given to words that have none of them
    "title": ["title"],
    "container": ["booktitle", "journal"],
    "author": ["author", "organisation", "editor"],
    "publisher": ["publisher", "institution"],
    "place": ["location"],
    "date": ["date"],
    "volume": ["volume", "issue"],
    "pages": ["pages"],
}


def corrected(reference: citeparse.Reference, gold: dict, scorer: ModuleType) -> dict:
    """A line for `--labeled`. The gold has only the text of eight fields, so the other words are left unlabelled."""
    text, got = reference.text, scorer.csl_fields(reference.record)
    labels: list[str | None] = [None] * len(text)
    for start, end, label in reference.spans:
        labels[start:end] = [label] * (end - start)
    wanted = {field: gold["fields"].get(field, "") for field in TAGS if field not in gold.get("unscored", ())}
    wrong = [f for f, value in wanted.items() if scorer.canonical(f, value) != scorer.canonical(f, got[f])]
    right = {tag for field in wanted if wanted[field] and field not in wrong for tag in TAGS[field]}
    free = [label if label in right else None for label in labels]
    for field in wrong:
        words = r"\W*".join(re.findall(r"\w+", wanted[field]))
        if words and (places := list(re.finditer(rf"(?<![A-Za-z0-9]){words}(?![A-Za-z0-9])[^\w\s]*", text))):
            start, end = min(places, key=lambda place: free[place.start()] is not None).span()
            new = "journal" if field == "container" and "volume" in gold["fields"] else TAGS[field][0]
            kept = labels[start] if labels[start] in TAGS[field] else new
            free[start:end] = [kept] * (end - start)
    spans: list[dict] = []
    for at, label in enumerate(free):
        if label and spans and spans[-1]["label"] == label and not text[spans[-1]["end"] : at].strip():
            spans[-1]["end"] = at + 1
        elif label and not text[at].isspace():
            spans.append({"start": at, "end": at + 1, "label": label})
    return {"text": text, "spans": spans}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="the folder with data/ and tools/")
    parser.add_argument("--model", default="general")
    parser.add_argument("--config", type=Path)
    parser.add_argument("sets", nargs="*")
    options = parser.parse_args()
    data, scorer, old = options.shared / "data", load_scorer(options.shared), citeparse.Parser(options.model)
    wild = read_jsonl(data / "wild" / "dev.jsonl")
    wild_before, rows = field_f1(scorer, old, wild), []
    print("| set | F1 on the rest | gain in the page | by the model alone | on wild/dev | CPU s |\n" + "|---" * 6 + "|")
    for path in sorted((data / "fresh").glob("*.jsonl")):
        if options.sets and path.stem not in options.sets:
            continue
        gold = read_jsonl(path)
        parsed = list(old.parse_many(row["text"] for row in gold))
        worst = sorted(range(len(gold)), key=lambda index: parsed[index].confidence)[:CORRECTED]
        rest = [row for index, row in enumerate(gold) if index not in worst]
        with tempfile.TemporaryDirectory() as folder:
            labelled = Path(folder, "corrected.jsonl")
            labelled.write_text("\n".join(json.dumps(corrected(parsed[i], gold[i], scorer)) for i in worst), "utf-8")
            began = time.process_time()
            model = citeparse.train(init=options.model, labeled=labelled, config=options.config, out=Path(folder, "m"))
            seconds, new = time.process_time() - began, citeparse.Parser(model)
        was, now = (list(model.parse_many(row["text"] for row in rest)) for model in (old, new))
        page = [b if supersedes(b.confidence, a.confidence) else a for a, b in zip(was, now, strict=True)]
        before, *after = (quietly(scorer.score_records, rest, [r.record for r in each])[0] for each in (was, page, now))
        rows.append([before, *(f1 - before for f1 in after), field_f1(scorer, new, wild) - wild_before, seconds])
        print(ROW.format(path.stem, *rows[-1]), flush=True)
    print(ROW.format("mean", *map(fmean, zip(*rows, strict=True))))


if __name__ == "__main__":
    main()
