"""Fits the likelihood of "the same work", with no labels: on library records, spoilt and rendered, beside themselves,
their generated near twins, and their neighbours in the library.

    python fitting/identity.py LIBRARY
"""

import argparse
import gzip
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import orjson
import torch
from identity_views import Views
from identity_works import Works, year_of
from rapidfuzz.distance import Indel

from citeparse import Parser
from citeparse.bibliography.identity import Profile
from citeparse.bibliography.identity.blocking import keys_of
from citeparse.bibliography.identity.evidence import FEATURES, evidence
from citeparse.bibliography.identity.likelihood import WEIGHTS
from citeparse.reference import Record

_MOST_FROM_A_SOURCE = 14_000  # or two bibliographies of linguistics would be most of the library
_MISCITED = 0.3  # references with a value made up, for each honest pair
_HIDDEN, _STEPS, _BATCH, _DECAY = 32, 12_000, 1_024, 1e-5
_DUPLICATE = 0.8  # the library holds some works twice, so a neighbour with a title so similar teaches nothing sure

View = str | Record


class Pair(NamedTuple):
    one: View
    other: View
    same: bool
    weights: tuple[float, float]  # for the two outputs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("library", type=Path, help="a folder with records/*.jsonl.gz and lists/journals.txt.gz")
    parser.add_argument("--works", type=int, default=30_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    pairs = list(generated_pairs(options.library, options.works, random.Random(options.seed)))
    profiles = profiles_of(pairs)
    features = np.array([evidence(profiles[id(pair.one)], profiles[id(pair.other)]) for pair in pairs], np.float32)
    write(fit(features, pairs, options.seed))


def generated_pairs(library: Path, count: int, rng: random.Random) -> Iterator[Pair]:
    records = _records(library / "records", rng)
    works = Works(records, rng)
    views = Views(works, _abbreviations(library / "lists" / "journals.txt.gz"), rng)
    neighbours = _neighbours(records)
    for index in rng.sample(range(len(records)), min(count, len(records))):
        work = works.work(records[index])
        cited, exported = views.cited(work), views.exported(work)
        again = views.cited(work) if rng.random() < 0.3 else views.exported(work)
        yield Pair(cited, exported, True, (1, 1))
        yield Pair(cited, again, True, (0.5, 0.5))
        yield Pair(exported, again, True, (0.5, 0.5))
        if rng.random() < 0.5:
            wrong = views.miscited(work)
            wrongly = views.cited(wrong, bare=0.65) if rng.random() < 0.8 else views.exported(wrong)
            yield Pair(wrongly, exported, True, (0, 4 * _MISCITED))
        for _ in range(2):
            first, twin, weight = works.twin(work)
            known = views.exported(twin) if rng.random() < 0.7 else views.cited(twin, untitled=0.3)
            is_unchanged = first is work
            yield Pair(cited if is_unchanged else views.cited(first), known, False, (weight, weight))
            other = again if is_unchanged else views.exported(first)
            yield Pair(other, known, False, (weight, weight / 2))
            if not is_unchanged:  # or "Editorial" and "Part 2" would only ever be seen on two works
                yield Pair(other, views.exported(first), True, (weight, weight))
        for neighbour in rng.sample(neighbours[index], min(len(neighbours[index]), 2)):
            yield Pair(rng.choice((cited, again)), views.exported(works.work(records[neighbour])), False, (1, 1))
        if "container-title" in work and rng.random() < 0.04:
            # A reference to a preprint is matched with the published work, but the two are not merged.
            preprint = views.cited(works.preprint(work))
            yield Pair(preprint, exported, True, (0, 1))
            yield Pair(preprint, exported, False, (0.3, 0))
        if work["author"] and rng.random() < 0.03:  # a name and a year fit many works
            yield Pair(f"{work['author'][0].get('family', '')} {year_of(work)}", again, False, (1, 1))
        if "DOI" in work and rng.random() < 0.1:  # a real DOI on another work
            stranger = works.other(work) | {"DOI": work["DOI"]}
            stranger |= {
                name: work[name]
                for name in ("author", "container-title", "issued")
                if name in work and rng.random() < 0.3
            }
            yield Pair(views.cited(stranger, bare=0.5), exported, False, (0.5, 1))


def profiles_of(pairs: list[Pair]) -> dict[int, Profile]:
    """By the `id` of each view."""
    views = {id(view): view for pair in pairs for view in pair[:2]}
    texts = {key: view for key, view in views.items() if isinstance(view, str)}
    parsed = dict(zip(texts, map(Profile.of, Parser().parse_many(texts.values(), related=False)), strict=True))
    return {key: parsed.get(key) or Profile(view) for key, view in views.items()}


def fit(features: np.ndarray, pairs: list[Pair], seed: int) -> dict[str, torch.Tensor]:
    """Projected gradient descent: after each step, a weight of the wrong sign is set to zero."""
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    inputs, signs = torch.from_numpy(features), torch.tensor(list(FEATURES.values()), dtype=torch.float32)[:, None]
    same = torch.tensor([[float(pair.same)] * 2 for pair in pairs])
    weights = torch.tensor([pair.weights for pair in pairs], dtype=torch.float32)
    model = {
        "hidden": torch.randn(len(FEATURES), _HIDDEN) * 0.3,
        "hidden bias": torch.randn(_HIDDEN) * 0.5,
        "output": torch.rand(_HIDDEN, 2) * 0.3,
        "direct": torch.zeros(len(FEATURES), 2),
        "bias": torch.zeros(2),
    }
    optimizer = torch.optim.Adam([each.requires_grad_() for each in model.values()], weight_decay=_DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.03, total_steps=_STEPS)

    def odds(rows: torch.Tensor) -> torch.Tensor:
        hidden = torch.tanh(rows @ model["hidden"] + model["hidden bias"])
        return hidden @ model["output"] + rows @ model["direct"] + model["bias"]

    for _ in range(_STEPS):
        batch = torch.randint(len(inputs), (_BATCH,))
        loss = torch.nn.functional.binary_cross_entropy_with_logits(odds(inputs[batch]), same[batch], weights[batch])
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        with torch.no_grad():
            model["output"].clamp_(min=0)
            for name in ("hidden", "direct"):
                model[name].masked_fill_(model[name] * signs < 0, 0)
    with torch.no_grad():
        wrong = ((odds(inputs) > 0) != same.bool()) * weights
        print(f"{len(inputs):,} pairs; misjudged by each output: {(wrong.sum(0) / weights.sum(0)).tolist()}")
    return model


def write(model: dict[str, torch.Tensor]) -> None:
    rounded = {name: values.detach().double().round(decimals=3).tolist() for name, values in model.items()}
    lines = (
        b"%b: %b" % (orjson.dumps(name), orjson.dumps(values))
        for name, values in ({"features": list(FEATURES)} | rounded).items()
    )
    WEIGHTS.write_bytes(b"{\n" + b",\n".join(lines) + b"\n}\n")


def _records(folder: Path, rng: random.Random) -> list[Record]:
    records = []
    for path in sorted(folder.glob("*.jsonl.gz")):
        with gzip.open(path) as lines:
            usable = [record for record in map(orjson.loads, lines) if _is_usable(record)]
        records += rng.sample(usable, min(len(usable), _MOST_FROM_A_SOURCE))
    return records


def _is_usable(record: Record) -> bool:
    return bool(record.get("title", "").strip() and record.get("author") and record.get("issued", {}).get("date-parts"))


def _abbreviations(path: Path) -> dict[str, str]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        names = [line.rstrip("\n").split("\t") for line in lines if line.count("\t") == 1]
    return {one.lower().replace(".", ""): other for pair in names for one, other in (pair, pair[::-1])}


def _neighbours(records: list[Record]) -> list[list[int]]:
    """For each record, the others that a catalogue would offer for it."""
    profiles, blocks = list(map(Profile, records)), defaultdict(list)
    for index, profile in enumerate(profiles):
        for key in keys_of(profile):
            blocks[key].append(index)
    found: list[set[int]] = [set() for _ in records]
    for block in blocks.values():
        for one, other in pairwise(block):
            if not _may_be_duplicates(profiles[one], profiles[other]):
                found[one].add(other)
                found[other].add(one)
    return list(map(sorted, found))


def _may_be_duplicates(a: Profile, b: Profile) -> bool:
    if set(a.families).isdisjoint(b.families):
        return False
    short, long = sorted((a.title, b.title), key=len)
    same_place = a.first_page == b.first_page != "" and a.year == b.year
    return same_place or Indel.normalized_similarity(short, long[: len(short) + 10]) > _DUPLICATE or short in long


if __name__ == "__main__":
    main()
