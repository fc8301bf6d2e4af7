"""Fit the confidence, citeparse/parsing/confidence/weights.safetensors, and report its calibration.

python fitting/confidence.py --shared PATH [--model MODEL] [--examples FILE]

The examples are rendered from the records that fitting/general.py spares, or are unlabeled references that the rules
have tagged. No measuring set is read. A field is right if the model's tags give it the same letters and digits as the
example's tags do, or if it has only changed places with a field that libraries use for the same thing.
`--examples` keeps the examples in a file, for the next fit.
"""

import argparse
import json
import random
import re
import tempfile
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from confidence_examples import Example, real_examples, rendered_examples
from confidence_network import Judged, train
from general import library, lines

import citeparse
from citeparse.bundled import find_model
from citeparse.formats.variables import text_of
from citeparse.learning.library.records import read_library
from citeparse.network.archive import write_archive
from citeparse.network.model_file import ModelFile, read_model
from citeparse.parsing.batch import BatchParser, InContext
from citeparse.parsing.confidence.calibration import KIND, VERSION, WEIGHTS, Calibration
from citeparse.parsing.confidence.features import FEATURES, MAIN, FeatureExtractor
from citeparse.records.pinpoints import as_cited
from citeparse.records.repairs import Repairer
from citeparse.reference import Record, Reference, Span
from citeparse.text.cleaning import clean

ONLINE = ("webpage", "article-newspaper", "article-magazine")
STRIDES = {
    "unlabeled.txt": 2,
    "library/text/pensoft.txt.gz": 3,
    "library/text/wikipedia.txt.gz": 3,
    "library/text/pmc.txt.gz": 20,
    "library/text/linkedbooks.txt.gz": 1,
}
"""One line in so many of each file is taken, so that no source outweighs the others."""
BATCH = 4_000
HELD_OUT = 10  # one in so many
BINS = (0, 0.3, 0.5, 0.7, 0.85, 0.95, 0.99, 1)


def unlabeled(data: Path) -> Iterator[Reference]:
    """Some of the strings that the model learnt from, and the lists of documents, which it has not seen.

    Footnotes are left out: the rules read them so much worse than the model does that they cannot judge it.
    """
    for name, stride in STRIDES.items():
        yield from (Reference(clean(line)) for line in lines(data / name)[::stride])
    documents = data / "library" / "documents"
    found = citeparse.Parser().parse_file(documents, notify=lambda message: None, on_error=lambda error: None)
    yield from (reference for reference in found if reference.footnote is None)


def examples(data: Path, model: ModelFile, kept: Path | None) -> list[Example]:
    if kept and kept.exists():
        stored = json.loads(kept.read_bytes())
        return [Example(text, [Span(*span) for span in spans], *rest) for text, spans, *rest in stored]
    with tempfile.TemporaryDirectory() as folder:
        spared = Path(folder, "records.jsonl")
        spared.write_text("\n".join(library(data, spared=True)), "utf-8")
        found = [*rendered_examples(read_library(spared), model, random.Random(1)), *real_examples(unlabeled(data))]
    if kept:
        kept.write_text(json.dumps(found))
    return found


def essence(record: Record, field: str) -> list[str]:
    """The words of a value. Those of names are in the order family, given, so that their division counts."""
    return re.findall(r"[^\W_]+", text_of(record.get(field, "")).casefold())


def faults(record: Record, true: Record) -> set[str]:
    """The variables that are wrong. The lesser ones count only if a main one is wrong too."""
    differing = {name for name in true | record if record.get(name) != true.get(name)}
    differing = {name for name in differing if essence(record, name) != essence(true, name)}
    # The page cited is told from a work's own pages by its form, so it is enough that both have the same numbers.
    if page_numbers(record) == page_numbers(true):
        differing -= {"page", "locator"}
    for pair in exchangeable(record, true):
        found, wanted = ("".join(word for name in pair for word in essence(each, name)) for each in (record, true))
        if found == wanted:
            differing -= set(pair)
    return set() if differing.isdisjoint(MAIN) else differing


def page_numbers(record: Record) -> set[str]:
    return set(re.findall("[0-9]+", f"{record.get('page', '')} {record.get('locator', '')}"))


def exchangeable(record: Record, true: Record) -> Iterator[tuple[str, str]]:
    """The pairs of variables between which it does no harm to divide the text otherwise."""
    # Libraries disagree on what a lone number is, and on what the name of a site or a newspaper is.
    for pair in [("volume", "issue"), *[("container-title", "publisher")] * (record["type"] in ONLINE)]:
        if len(record.keys() & pair) == len(true.keys() & pair):
            yield pair
    found, wanted = (len("".join(essence(each, "container-title"))) for each in (record, true))
    if abs(found - wanted) == 1:  # "Phys. Rev. B 41" and "Phys. Rev. B41" are both in use
        yield "container-title", "volume"


def judged(model: ModelFile, known: Sequence[Example]) -> Iterator[Judged]:
    """The features of the model's parse of each example, and what is wrong in it."""
    parser, extract = BatchParser(model, "infnet"), FeatureExtractor(model.tags)
    repair = Repairer(model.tags, model.lexicon)
    for first in range(0, len(known), BATCH):
        batch = known[first : first + BATCH]
        taggings, parsed = parser.unassessed([InContext(each.text, None, each.italics, each.in_note) for each in batch])
        evidence, end = extract(parsed), 0
        for example, spans, own, record in zip(batch, taggings, parsed.taggings.spans, parsed.records, strict=True):
            wrong: set[str] = set()
            if spans != example.spans:
                true = parser.builder.build(example.text, repair(example.text, example.spans, example.in_note))
                if example.in_note:
                    record, true = (as_cited(example.text, each, model.lexicon) for each in (record, true))
                wrong = faults(record, true)
            rows = slice(end, end := end + len(own))
            if own:
                fields = np.array([model.tags[tag].csl in wrong for tag in evidence.tags[rows]])
                yield Judged(evidence.features[:, rows], fields, bool(wrong), "type" in wrong)


def report(what: str, odds: np.ndarray, wrong: np.ndarray) -> None:
    print(f"\n| chance of a right {what} | number | mean | right |\n|---|---|---|---|")
    chances = 1 / (1 + odds)
    for low, high in pairwise(BINS):
        if (inside := (low < chances) & (chances <= high)).any():
            mean, right = chances[inside].mean(), 1 - wrong[inside].mean()
            print(f"| {low} to {high} | {inside.sum():,} | {mean:.3f} | {right:.3f} |")


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("--shared", type=Path, required=True, help="the folder with data/")
    options.add_argument("--model", default="general")
    options.add_argument("--examples", type=Path, help="a file that holds the examples, or is to hold them")
    given = options.parse_args()
    model = read_model(find_model(given.model))
    everything = list(judged(model, examples(given.shared / "data", model, given.examples)))
    held = everything[::HELD_OUT]
    del everything[::HELD_OUT]
    weights = train(everything)
    write_archive(WEIGHTS, KIND, VERSION, {feature.name: feature.size for feature in FEATURES}, weights)

    calibration, wrong = Calibration(weights), np.array([each.record for each in held])
    odds = [calibration.odds(each.features) for each in held]
    print(f"On {len(held):,} examples that were held out, of which {wrong.mean():.1%} are wrong:")
    report("field", np.concatenate(odds)[:, 1], np.concatenate([each.fields for each in held]))
    report("record", np.array([each[:, 0].sum() for each in odds]), wrong)


if __name__ == "__main__":
    main()
