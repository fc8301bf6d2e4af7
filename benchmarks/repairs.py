"""What each repair of spans earns: the records that it mends and spoils, and the unlabeled strings that it changes.

python benchmarks/repairs.py --shared PATH [--model MODEL]
"""

import argparse
from pathlib import Path

from records import wholly_right
from scoring import load_scorer, read_jsonl

from citeparse.bundled import find_model
from citeparse.network.model_file import read_model
from citeparse.network.tagger import Tagger
from citeparse.records.builder import RecordBuilder
from citeparse.records.repairs import REPAIRS, Repairer
from citeparse.text.cleaning import clean
from citeparse.text.token_batch import tokenize_all


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="the folder with data/ and tools/")
    parser.add_argument("--model", default="general")
    options = parser.parse_args()
    scorer, data, model = load_scorer(options.shared), options.shared / "data", read_model(find_model(options.model))
    sets = [*sorted((data / "fresh").glob("*.jsonl")), data / "wild" / "dev.jsonl", data / "styles" / "dev.jsonl"]
    gold = [row for path in sets for row in read_jsonl(path)]
    unlabeled = (data / "unlabeled.txt").read_text("utf-8").splitlines()
    texts = [clean(text) for text in (*(row["text"] for row in gold), *unlabeled)]
    found = Tagger(model).tag(tokenize_all(texts)).spans
    builder = RecordBuilder(model.tags, model.lexicon)
    repaired = list(map(Repairer(model.tags, model.lexicon), texts, found))

    print(f"| repair | mends, of {len(gold):,} | spoils | changes, of {len(unlabeled):,} |\n|---|---|---|---|")
    for repair in REPAIRS:
        others = Repairer(model.tags, model.lexicon, [other for other in REPAIRS if other is not repair])
        without = list(map(others, texts, found))
        changed = [index for index, spans in enumerate(repaired) if spans != without[index]]
        labelled = [index for index in changed if index < len(gold)]
        rows = [gold[index] for index in labelled]
        after, before = (
            wholly_right(scorer, rows, [builder.build(texts[index], spans[index]) for index in labelled])
            for spans in (repaired, without)
        )
        counts = (after > before).sum(), (after < before).sum(), len(changed) - len(labelled)
        print("|", " | ".join([repair.apply.__name__.strip("_").replace("_", " "), *map(str, counts)]), "|")


if __name__ == "__main__":
    main()
