"""What `train --init` costs on ordinary references, with a small library and with the tutorial's rules.

python benchmarks/adapting.py --shared PATH [--model MODEL] [--config FILE] [library] [rules]
"""

import argparse
import gzip
import tempfile
import time
from pathlib import Path

from scoring import load_scorer, quietly, read_jsonl

import citeparse
from citeparse.bundled import ROOT

RECORDS = 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="the folder with data/ and tools/")
    parser.add_argument("--model", default="general")
    parser.add_argument("--config", type=Path)
    parser.add_argument("rows", nargs="*", default=["library", "rules"])
    options = parser.parse_args()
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
