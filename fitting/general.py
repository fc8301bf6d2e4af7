"""Train the bundled `general` model from the rules, unlabeled references and a library.

python fitting/general.py --shared PATH
"""

import argparse
import gzip
import json
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import yaml

import citeparse
from citeparse.bundled import ROOT
from citeparse.learning.library.records import read_library
from citeparse.learning.rehearsal import ordinary_references
from citeparse.learning.session import fit
from citeparse.learning.settings import Settings
from citeparse.learning.supervision import Supervision
from citeparse.learning.trainer import Progress
from citeparse.network.model_file import ModelFile, read_model, write_model
from citeparse.rules.loading import read_rules
from citeparse.rules.scoring import CompiledRules
from citeparse.text.cleaning import clean
from citeparse.text.tokens import tokenize

EXAMPLES_REPEATED = 3
SPARED = 25  # one record in so many
FINISH = Path(__file__).with_name("general_finish.yaml")


def lines(path: Path) -> list[str]:
    data = path.read_bytes()
    return (gzip.decompress(data) if path.suffix == ".gz" else data).decode().splitlines()


def unlabeled_text(data: Path) -> list[str]:
    files = [data / "unlabeled.txt", *sorted((data / "library" / "text").iterdir())]
    # The examples are few, and are all that there is of the law and of some languages.
    return [*(line for file in files for line in lines(file)), *EXAMPLES_REPEATED * ordinary_references()]


def library(data: Path, spared: bool) -> list[str]:
    """The records to learn from, one a line; or the few that are spared, on which the confidence is fitted."""
    records = [line for file in sorted((data / "library" / "records").iterdir()) for line in lines(file)]
    return [line for number, line in enumerate(records) if (number % SPARED == 0) == spared]


def listed_values(lists: Path) -> list[dict[str, str]]:
    """Journals and cities as records with no title, which lend their values to the others.

    A city stands twice, since a word must recur to be remembered.
    """
    names = (name for line in lines(lists / "journals.txt.gz") for name in line.split("\t"))
    journals = [{"type": "article-journal", "container-title": name} for name in names]
    return journals + 2 * [{"publisher-place": city} for city in lines(lists / "cities.txt.gz")]


def report(now: Progress) -> None:
    if now.done.is_integer():
        print(f"pass {now.done:.0f}: loss {now.loss:.2f}", flush=True)


def mean_of(earlier: np.ndarray, later: np.ndarray) -> np.ndarray:
    """The later embedding has more rows, for features that began at zero."""
    total = later.astype(np.float32)
    total[: len(earlier)] += earlier
    return (total / 2).astype(np.float16)


def finished(model: ModelFile, text: list[str], records: list[Path]) -> ModelFile:
    """The mean of the model and of itself after a few more passes, which is more accurate than either.

    It keeps its own settings, which adapting inherits.
    """
    settings = Settings(**model.settings | yaml.safe_load(FINISH.read_bytes()))
    references = [tokenize(clean(line)) for line in text]
    rules = Supervision.of_rules(CompiledRules(read_rules("general")))
    library = [record for path in records for record in read_library(path)]
    later = fit(references, rules, settings, library=library, seed=model.seed + 1, init=model, progress=report)
    weights = {name: mean_of(model.weights[name], array) for name, array in later.weights.items()}
    return replace(later, weights=weights, settings=model.settings, seed=model.seed)


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("--shared", type=Path, required=True, help="the folder with data/")
    options.add_argument("--without", choices=["library", "text"], help="leave out one source of supervision")
    options.add_argument("--config", type=Path, default=Path(__file__).with_suffix(".yaml"))
    options.add_argument("--out", type=Path, default=ROOT / "models" / "general.safetensors")
    options.add_argument("--resume", action="store_true")
    given = options.parse_args()
    data = given.shared / "data"
    with tempfile.TemporaryDirectory() as folder:
        records, listed = Path(folder, "records.jsonl"), map(json.dumps, listed_values(data / "library" / "lists"))
        records.write_text("\n".join([*library(data, spared=False), *listed]), "utf-8")
        text = [] if given.without == "text" else unlabeled_text(data)
        files = [] if given.without == "library" else [records]
        citeparse.train(
            text, "general", library=files, config=given.config, out=given.out, resume=given.resume, progress=report
        )
        write_model(finished(read_model(given.out), text, files), given.out)


if __name__ == "__main__":
    main()
