"""What ten corrections teach, with the review page's settings.

For each fresh set, its least confident references are mended from the gold and learnt. Then ten of the tutorial's
archival references, a style that the model does not know, teach the other forty.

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
from typing import NamedTuple

from scoring import field_f1, load_scorer, quietly, read_jsonl

import citeparse
from citeparse.bundled import ROOT
from citeparse.reference import Span
from citeparse.web.review.learner import SETTINGS
from citeparse.web.review.learnt import moves_between, supersedes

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
ARCHIVAL_TAGS = {"shelf": "note", "collection": "series", "archive": "publisher"}


class Lesson(NamedTuple):
    old: citeparse.Parser
    new: citeparse.Parser
    moves: set
    seconds: float

    def results(self, rows: list[dict]) -> list[list[citeparse.Reference]]:
        """The references before the lesson, as the page shows them after it, and by the new model alone."""
        was, now = (list(model.parse_many(row["text"] for row in rows)) for model in (self.old, self.new))
        return [was, [b if supersedes(a.text, b, a, self.moves) else a for a, b in zip(was, now, strict=True)], now]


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


def lesson(old: citeparse.Parser, lines: list[dict], options: argparse.Namespace) -> Lesson:
    with tempfile.TemporaryDirectory() as folder:
        labelled, config = Path(folder, "corrected.jsonl"), Path(folder, "settings.yaml")
        labelled.write_text("\n".join(map(json.dumps, lines)), "utf-8")
        config.write_text(options.config.read_text("utf-8") if options.config else SETTINGS, "utf-8")
        began = time.process_time()
        model = citeparse.train(init=options.model, labeled=labelled, config=config, out=Path(folder, "m"))
        seconds, new = time.process_time() - began, citeparse.Parser(model)
    moves = set()
    for line in lines:
        moves |= moves_between(line["text"], old.parse(line["text"]).spans, [Span(**span) for span in line["spans"]])
    return Lesson(old, new, moves, seconds)


def archival() -> list[dict]:
    """The tutorial's labelled references, with the tags of the bundled model that come nearest to its own."""
    lines = []
    for tagged in (ROOT / "examples/tutorial/gold.txt").read_text("utf-8").splitlines():
        text, spans = "", []
        for tag, words in re.findall(r"<(\w+)> (.*?) </\1>", tagged):
            spans.append({"start": len(text), "end": len(text) + len(words), "label": ARCHIVAL_TAGS.get(tag, tag)})
            text += f"{words} "
        lines.append({"text": text.strip(), "spans": spans})
    return lines


def new_style(old: citeparse.Parser, options: argparse.Namespace) -> str:
    lines = archival()
    examples = lines[:: len(lines) // CORRECTED]
    rest, learnt = [line for line in lines if line not in examples], lesson(old, examples, options)
    before, in_page, alone = (
        sum(
            not moves_between(line["text"], each.spans, [Span(**span) for span in line["spans"]])
            for line, each in zip(rest, parsed, strict=True)
        )
        for parsed in learnt.results(rest)
    )
    return (
        f"archival references with every label right, of {len(rest)}: {before} before, {in_page} in the page, "
        f"{alone} by the model alone; {learnt.seconds:.0f} CPU s"
    )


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
        learnt = lesson(old, [corrected(parsed[index], gold[index], scorer) for index in worst], options)
        results = ([reference.record for reference in each] for each in learnt.results(rest))
        before, *after = (quietly(scorer.score_records, rest, records)[0] for records in results)
        on_wild = field_f1(scorer, learnt.new, wild) - wild_before
        rows.append([before, *(f1 - before for f1 in after), on_wild, learnt.seconds])
        print(ROW.format(path.stem, *rows[-1]), flush=True)
    print(ROW.format("mean", *map(fmean, zip(*rows, strict=True))))
    print(new_style(old, options))


if __name__ == "__main__":
    main()
