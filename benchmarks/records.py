"""The records of the default model, and of the rules alone, by the shared scorer; and how well confidence ranks them.

python benchmarks/records.py --shared PATH --set test
"""

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

import numpy as np
from scoring import load_scorer, quietly, read_jsonl

import citeparse
from citeparse.bibliography.resolve import resolve_records
from citeparse.records.builder import RecordBuilder
from citeparse.records.repairs import Repairer
from citeparse.reference import DOUBTFUL
from citeparse.rules.loading import read_rules
from citeparse.rules.scoring import CompiledRules
from citeparse.text.cleaning import clean
from citeparse.text.tokens import tokenize

Parsed = tuple[list[dict], list[float] | None]


def by_model(model: str, inference: str) -> Callable[[list[str]], Parsed]:
    def parse(texts: list[str]) -> Parsed:
        references = list(citeparse.Parser(model, inference=inference).parse_many(texts))
        return [each.record for each in references], [each.confidence for each in references]

    return parse


def by_rules(texts: list[str]) -> Parsed:
    rules = CompiledRules(read_rules("general"))
    builder = RecordBuilder(rules.tags)
    repair = Repairer(rules.tags, builder.lexicon)
    references, records = [tokenize(clean(text)) for text in texts], []
    for tokens, score in zip(references, rules.bind(references), strict=True):
        spans = tokens.tagged([rules.tags[number].name for number in score.best()])
        records.append(builder.build(tokens.text, repair(tokens.text, spans)))
    return resolve_records(records), None


def wholly_right(scorer: ModuleType, gold: list[dict], records: list[dict]) -> np.ndarray:
    """The scorer gives this only as a share, so it is asked about one reference at a time."""
    verdicts = []
    for row, record in zip(gold, records, strict=True):
        try:
            verdicts.append(bool(re.search(r"100\.0% wholly", quietly(scorer.score_records, [row], [record])[1])))
        except ZeroDivisionError:  # no field was wanted, and none given
            verdicts.append(True)
    return np.array(verdicts)


def auroc(confidences: np.ndarray, right: np.ndarray) -> float:
    """The chance that a right record has more confidence than a wrong one, a tie counting half."""
    return float(np.mean(np.sign(confidences[right, None] - confidences[~right])) + 1) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="the folder with data/ and tools/")
    parser.add_argument("--set", choices=("dev", "test"), default="dev")
    parser.add_argument("--model", default="general")
    options = parser.parse_args()
    scorer, data = load_scorer(options.shared), options.shared / "data"
    methods = {kind: by_model(options.model, kind) for kind in ("infnet", "gd", "guided")} | {"rules": by_rules}
    print("| method | wild: F1 | wholly right | styles: F1 | wholly right | hard cases |\n" + "|---" * 6 + "|")
    remarks = []
    for name, parse in methods.items():
        cells = [name]
        for kind in ("wild", "styles"):
            gold = read_jsonl(data / kind / f"{options.set}.jsonl")
            records, confidences = parse([row["text"] for row in gold])
            right = wholly_right(scorer, gold, records)
            cells += [f"{quietly(scorer.score_records, gold, records)[0]:.2f}", f"{right.mean():.1%}"]
            if name == "infnet":
                doubted = np.array(confidences) < DOUBTFUL
                remarks.append(
                    f"Confidence on {kind}: AUROC {auroc(np.array(confidences), right):.3f}. {doubted.mean():.1%} are"
                    f" doubted; {right[doubted].mean():.0%} of those are right, {right[~doubted].mean():.0%} of others."
                )
        cases = read_jsonl(data / "hard-cases.jsonl")
        verdict = quietly(scorer.score_cases, cases, parse([case["text"] for case in cases])[0])[1]
        print("|", " | ".join([*cells, verdict.partition(" cases")[0]]), "|", flush=True)
    print("", *remarks, sep="\n")


if __name__ == "__main__":
    main()
