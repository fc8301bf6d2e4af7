"""How well the doubts point at wrong records, and what a confidence is worth on real references.

python benchmarks/doubts.py --shared PATH [--model MODEL]
"""

import argparse
import importlib
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
from records import auroc, wholly_right
from scoring import load_scorer, read_jsonl

import citeparse
from citeparse.bibliography.resolve import UNLINKED
from citeparse.reference import DOUBTFUL, Reference

BANDS = (0, 0.1, 0.3, DOUBTFUL, 0.7, 0.9, 0.97, 1)

Judged = tuple[np.ndarray, np.ndarray]
"""The confidence of each record, and whether it is wholly right."""


def fresh(parser: citeparse.Parser, shared: Path) -> Judged:
    confidences, right = [], []
    for path in sorted((shared / "data" / "fresh").glob("*.jsonl")):
        gold = read_jsonl(path)
        references = list(parser.parse_many(row["text"] for row in gold))
        confidences += [each.confidence for each in references]
        right += list(wholly_right(load_scorer(shared), gold, [each.record for each in references]))
    return np.array(confidences), np.array(right)


def typeset(parser: citeparse.Parser, shared: Path) -> Judged:
    judged, verdicts = importlib.import_module("score_styles").judged, []
    for document in read_jsonl(shared / "data" / "typeset" / "gold.jsonl"):
        references = read(parser, shared / "data" / document["file"])
        entries = [{"text": each.text, "record": each.record, "confidence": each.confidence} for each in references]
        verdicts += [(entry["confidence"], not mistakes) for _, entry, mistakes in judged(document, entries) if entry]
    confidences, right = zip(*verdicts, strict=True)
    return np.array(confidences), np.array(right)


def notes(parser: citeparse.Parser, data: Path) -> dict[str, list[Reference]]:
    pasted = "\n".join(" ".join(note["text"].split()) for note in read_jsonl(data / "notes.jsonl"))
    law = [each["file"] for each in read_jsonl(data / "wider" / "gold.jsonl") if each["group"] == "law-footnotes"]
    return {
        "notes.jsonl": list(parser.parse_text(pasted, split="notes", notify=lambda message: None)),
        "law articles": [reference for file in law for reference in read(parser, data / file)],
    }


def read(parser: citeparse.Parser, path: Path) -> list[Reference]:
    return list(parser.parse_file(path, notify=lambda message: None))


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    arguments.add_argument("--shared", type=Path, required=True, help="the folder with data/ and tools/")
    arguments.add_argument("--model", default="general")
    options = arguments.parse_args()
    sys.path.insert(0, str(options.shared / "tools"))
    parser = citeparse.Parser(options.model)
    sets = {"fresh": fresh(parser, options.shared), "typeset": typeset(parser, options.shared)}

    print("| set | wrong | of those, flagged | right, flagged | all, flagged | AUROC |\n" + "|---" * 6 + "|")
    for name, (confidences, right) in sets.items():
        flagged = confidences < DOUBTFUL
        shares = (f"{each.mean():.1%}" for each in (~right, flagged[~right], flagged[right], flagged))
        print("|", " | ".join([name, *shares, f"{auroc(confidences, right):.3f}"]), "|")

    print("\n| confidence on fresh | records | right |\n|---|---|---|")
    confidences, right = sets["fresh"]
    for low, high in pairwise(BANDS):
        inside = (low <= confidences) & (confidences < high)
        print(f"| {low} to {high} | {inside.sum():,} | {right[inside].mean():.0%} |")

    print("\n| set | entries | flagged | flagged as short forms with no work |\n|---|---|---|---|")
    for name, references in notes(parser, options.shared / "data").items():
        flagged = np.mean([each.confidence < DOUBTFUL for each in references])
        unlinked = np.mean([any(doubt.code in UNLINKED for doubt in each.doubts) for each in references])
        print(f"| {name} | {len(references)} | {flagged:.1%} | {unlinked:.1%} |")


if __name__ == "__main__":
    main()
