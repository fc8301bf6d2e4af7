"""Train the bundled `general` model from the rules, unlabeled references and a library.

python fitting/general.py --shared PATH
"""

import argparse
import gzip
import json
import tempfile
from pathlib import Path

import citeparse
from citeparse.bundled import ROOT
from citeparse.learning.rehearsal import ordinary_references

EXAMPLES_REPEATED = 3
SPARED = 25  # one record in so many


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
        citeparse.train(
            [] if given.without == "text" else unlabeled_text(data),
            "general",
            library=[] if given.without == "library" else records,
            config=given.config,
            out=given.out,
            resume=given.resume,
            progress=lambda now: (
                now.done.is_integer() and print(f"pass {now.done:.0f}: loss {now.loss:.2f}", flush=True)
            ),
        )


if __name__ == "__main__":
    main()
