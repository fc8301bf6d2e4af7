"""Train the network that finds entries and notes among a document's lines, and write its weights in citeparse/segment.

    python fitting/train_segmenter.py --shared PATH

It learns from the library's PDFs as release 0.2.0 labels them, which is taken from git, and from generated documents.
"""

import argparse
import pickle
import random
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from safetensors.numpy import load_file, save_file
from segmenter import genres, pages, teacher, typesetting
from segmenter.material import Material, rendered_lists
from segmenter.pages import Lines
from segmenter.training import Example, example_of, fit

from citeparse.segment.features import Medium
from citeparse.segment.network import ENTRY, WEIGHTS

# Each round has documents of its own, so that none is learnt by heart.
ROUNDS, DOCUMENTS, STEPS = 3, 15_000, 4_000
RATE = 6e-3
MANNERS = {"print": 19, "spliced": 6, "copied": 8, "typed": 21, "gathered": 24, "markup": 18, "pieces": 6, "single": 7}
# A last round, at a lower rate, has more markup: with a line to a paragraph, it is a small part of the other rounds.
LAST_MANNERS = MANNERS | {"markup": 90, "print": 25}

Value = TypeVar("Value")
Documents = Iterator[tuple[Lines, Medium]]


def real_documents(real: list[Lines], material: Material) -> Documents:
    """Each real PDF as it is, and as it might have been."""
    rng = material.rng
    for lines in real:
        yield lines, "print"
        yield pages.without_some_prose(lines, rng), "print"
        varied = pages.without_some_prose(pages.without_headings(lines) if rng.random() < 0.4 else lines, rng)
        yield pages.scanned(varied, rng), "print"
        yield pages.as_text(rng.choice([lines, varied]), rng, material.text("running_head")), "text"
        yield pages.as_markup(lines, rng), "markup"


def generated_document(real: list[Lines], material: Material, manners: dict[str, int]) -> tuple[Lines, Medium]:
    rng = material.rng
    (manner,) = rng.choices(list(manners), list(manners.values()))
    if manner == "gathered":
        return typesetting.typed(genres.gathered_list(material), rng, tidy=True), "text"
    if manner == "single":
        return typesetting.typed(genres.one_reference(material), rng), "text"
    if manner == "pieces":
        count = rng.choice([1, 1, 2, 3, 6, 12])
        if rng.random() < 0.25:  # as a database puts a paper's references in one cell
            return typesetting.run_together([material.text("exported") for _ in range(count)], "; "), "pieces"
        texts = [f"{each.label} {each.text}" for each in genres.entries(material, count) if each.kind == ENTRY]
        return typesetting.run_together(texts, rng.choice([" ", " ", "; "])), "pieces"
    blocks = genres.document(material, {"typed": 25, "copied": 25, "markup": 3}.get(manner, 1), manner == "markup")
    if manner == "typed":
        return typesetting.typed(blocks, rng, rng.choice(["", material.text("running_head")])), "text"
    if manner == "markup":
        return typesetting.marked_up(blocks, rng), "markup"
    # A reader may miss a running head. In a text, one that stands alone could not be told from a short reference.
    above = material.text(rng.choice(["running_head", "caption"]) if manner != "copied" else "caption")
    floats = [genres.Block(above, "small"), *genres.table(material)]
    if rng.random() < 0.15:  # the end of the text, where it stands in a column above the list
        floats = [genres.Block(material.prose()[-rng.randint(60, 300) :].partition(" ")[2] or above, "prose")]
    if manner == "spliced":
        return pages.spliced(
            rng.choice(real), lambda size: typesetting.Printer(rng, floats, size).printed(blocks), rng
        ), "print"
    lines = typesetting.Printer(rng, floats).printed(blocks)
    if manner == "copied":
        return pages.as_text(lines, rng, material.text("running_head")), "text"
    return pages.scanned(lines, rng) if rng.random() < 0.25 else lines, "print"


def documents(real: list[Lines], material: Material, manners: dict[str, int]) -> Documents:
    yield from real_documents(real, material)
    for _ in range(DOCUMENTS):
        lines, medium = generated_document(real, material, manners)
        yield pages.in_another_language(lines, material.rng) if material.rng.random() < 0.07 else lines, medium


def cached(path: Path, make: Callable[[], Value]) -> Value:
    if not path.exists():
        path.write_bytes(pickle.dumps(make()))
    return pickle.loads(path.read_bytes())


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("--shared", type=Path, required=True, help="the folder with data/")
    options.add_argument("--cache", type=Path, default=Path("build/segmenter"), help="empty it if a reader changes")
    options.add_argument("--init", type=Path, help="make only the last round, from these weights, to try a change")
    options.add_argument("--out", type=Path, default=WEIGHTS)
    given = options.parse_args()
    data, cache = given.shared / "data", given.cache
    cache.mkdir(parents=True, exist_ok=True)

    def report(step: int, loss: float) -> None:
        print(f"{time.process_time():4.0f} s  step {step}: loss {loss:.4f}", flush=True)

    folder = data / "library/documents"
    found = teacher.labels_of(folder, cache)
    real = cached(cache / "real.pickle", lambda: [pages.real_document(folder / n, each) for n, each in found.items()])
    real = [lines for lines in real if lines]
    rendered = cached(cache / "rendered.pickle", lambda: rendered_lists(data))

    def examples(seed: int) -> list[Example]:
        material = Material(data, rendered, found, real, random.Random(seed))
        made = documents(real, material, MANNERS if seed < ROUNDS else LAST_MANNERS)
        return [example_of(lines, medium) for lines, medium in made if lines]

    weights = load_file(given.init) if given.init else fit(examples, ROUNDS, STEPS, RATE, report)
    last = fit(lambda _: examples(ROUNDS), 1, STEPS, RATE / 3, report, weights)
    # A mean of the two is steadier than either on layouts that are unlike the examples.
    save_file({name: (weights[name] + 2 * last[name]) / 3 for name in last}, given.out)


if __name__ == "__main__":
    main()
