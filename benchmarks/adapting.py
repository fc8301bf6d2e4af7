"""What `train --init` costs on ordinary references, with a small library and with the tutorial's rules.

python benchmarks/adapting.py --shared PATH [--model MODEL] [--config FILE] [library] [rules]
python benchmarks/adapting.py --seeds 20 [--config FILE]

With `--seeds`, the tests' small model is trained and then taught a new tag, once for each seed.
"""

import argparse
import gzip
import runpy
import tempfile
import time
from pathlib import Path

import yaml
from scoring import load_scorer, quietly, read_jsonl

import citeparse
from citeparse.bundled import ROOT

RECORDS = 200
SHELF_RULES = r"""
tags: {shelf: {csl: call-number}}
rules: [{name: shelf, why: It is marked., phrase: '(?<shelf>Shelf \d+)', weight: 5}]
"""
HARD_SETTINGS = "{passes: 5, remix: 0.05, batch_words: 300, learning_rate: 0.02}"  # little remixing, and large steps


def across_seeds(seeds: int, config: Path | None, folder: Path) -> None:
    tests = runpy.run_path(str(ROOT / "tests" / "conftest.py"))
    texts, unseen = tests["toy_references"](80, seed=1), tests["toy_references"](30, seed=2)
    (small := folder / "small.yaml").write_text(yaml.safe_dump(tests["SMALL"]))
    (added := folder / "added.yaml").write_text(SHELF_RULES)
    (hard := folder / "hard.yaml").write_text(HARD_SETTINGS)
    rules = ROOT / "tests" / "fixtures" / "toy-rules.yaml"

    def shelved(references: list[str]) -> list[str]:
        return [f"{text} Shelf {number}." for number, text in enumerate(references)]

    print(f"| seed | old tags kept, of {len(unseen)} | new tag right | CPU s |\n|---|---|---|---|")
    for seed in range(seeds):
        old = citeparse.train(texts, rules, config=small, seed=seed, out=folder / "old")
        began = time.process_time()
        new = citeparse.train(shelved(texts), added, init=old, config=config or hard, seed=seed, out=folder / "new")
        seconds, before, after = time.process_time() - began, citeparse.Parser(old), citeparse.Parser(new)
        kept = sum(before.parse(text).spans == after.parse(text).spans for text in unseen)
        marks = [parsed.record.get("call-number") for parsed in after.parse_many(shelved(unseen))]
        right = sum(mark == f"Shelf {number}" for number, mark in enumerate(marks))
        print(f"| {seed} | {kept} | {right} | {seconds:.1f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, help="the folder with data/ and tools/")
    parser.add_argument("--model", default="general")
    parser.add_argument("--config", type=Path)
    parser.add_argument("--seeds", type=int, metavar="N", help="adapt a small model with each of so many seeds")
    parser.add_argument("rows", nargs="*", default=["library", "rules"])
    options = parser.parse_args()
    if options.seeds:
        with tempfile.TemporaryDirectory() as folder:
            across_seeds(options.seeds, options.config, Path(folder))
        return
    if not options.shared:
        parser.error("give --shared, or --seeds")
    data, tutorial = options.shared / "data", ROOT / "examples" / "tutorial"
    gold = read_jsonl(data / "wild" / "dev.jsonl")

    def parse(model: Path | str) -> tuple[list[dict], float]:
        records = [each.record for each in citeparse.Parser(model).parse_many(row["text"] for row in gold)]
        return records, quietly(load_scorer(options.shared).score_records, gold, records)[0]

    old, before = parse(options.model)
    print(
        f"| from | F1 on wild/dev | records changed, of {len(gold)} | CPU s |\n|---|---|---|---|",
        f"\n| nothing | {before:.2f} | | |",
    )
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "library.jsonl")  # of one narrow field, as a person's is
        records = gzip.decompress((data / "library" / "records" / "syriaca.jsonl.gz").read_bytes()).splitlines()
        library.write_bytes(b"\n".join(records[:: len(records) // RECORDS][:RECORDS]))
        sources = {
            "library": {"library": library},
            "rules": {"unlabeled": tutorial / "archives.txt", "rules": tutorial / "archives.yaml"},
        }
        for row in options.rows:
            began = time.process_time()
            model = citeparse.train(init=options.model, config=options.config, out=Path(folder, "m"), **sources[row])
            seconds, (new, after) = time.process_time() - began, parse(model)
            changed = sum(a | {"id": ""} != b | {"id": ""} for a, b in zip(old, new, strict=True))
            print(f"| {row} | {after:.2f} | {changed} | {seconds:.0f} |", flush=True)


if __name__ == "__main__":
    main()
