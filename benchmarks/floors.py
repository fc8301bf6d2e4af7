"""Fails if accuracy on a measuring set is below its floor in floors.json. It uses only the public interface.

    python benchmarks/floors.py --shared PATH [SET...]
    python benchmarks/floors.py --shared PATH --record [SET...]     # sets each floor just below today's figure

All sets together take about a minute.
"""

import argparse
import contextlib
import importlib
import io
import json
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from statistics import fmean

from layouts import LAYOUTS, LIST_LENGTH, WIDTH
from scoring import field_f1, load_scorer, read_jsonl, token_accuracy

import citeparse

FLOORS = Path(__file__).with_suffix(".json")
SLACK = 0.3  # for other processors' arithmetic, and for changes that trade one error for another
SLACK_OF_PART = 1.0
WRAPPED = 300  # references from each dev set, for each layout

Figures = dict[str, float]


def strings(shared: Path) -> Figures:
    """Field F1 of `general`, which for `fresh` is the mean over its sets, and token accuracy of `cora`."""
    scorer, data, general = load_scorer(shared), shared / "data", citeparse.Parser("general")
    return {
        "wild": field_f1(scorer, general, read_jsonl(data / "wild" / "dev.jsonl")),
        "styles": field_f1(scorer, general, read_jsonl(data / "styles" / "dev.jsonl")),
        "fresh": fmean(field_f1(scorer, general, read_jsonl(path)) for path in (data / "fresh").glob("*.jsonl")),
        "cora": token_accuracy(scorer, citeparse.Parser("cora"), read_jsonl(data / "cora" / "dev.jsonl")),
    }


def tagged(shared: Path, name: str) -> tuple[list[dict], list[dict]]:
    """The gold of a set of documents, and what `citeparse tag` finds in them."""
    gold = read_jsonl(shared / "data" / name / "gold.jsonl")
    files = [str(shared / "data" / document["file"]) for document in gold]
    done = subprocess.run([sys.executable, "-m", "citeparse", "tag", *files], capture_output=True, check=False)
    if not done.stdout:
        raise SystemExit(done.stderr.decode())
    return gold, [json.loads(line) for line in done.stdout.splitlines()]


def by_group(shared: Path, name: str) -> Figures:
    """Found F1 for each group of documents, and field F1 for all of them."""
    groups = importlib.import_module("score_documents").score_documents(*tagged(shared, name), False)
    return {f"{group} found": found for group, (found, _) in groups.items()} | {"all fields": groups["all"][1]}


def typeset(shared: Path) -> Figures:
    """The share of records that are wholly right: the mean over the styles, and their tenth percentile."""
    mean, tenth, _ = importlib.import_module("score_styles").score_styles(*tagged(shared, "typeset"), False)
    return {"mean": mean, "tenth percentile": tenth}


def notes(shared: Path) -> Figures:
    """Found F1 of the citations in footnotes that are given one a line."""
    gold = read_jsonl(shared / "data" / "notes.jsonl")
    pasted = "\n".join(" ".join(note["text"].split()) for note in gold)
    found = [{"line": each.line, "text": each.text} for each in citeparse.Parser().parse_text(pasted, split="notes")]
    return {"found": importlib.import_module("score_documents").score_notes(gold, found, False)}


def splitting(shared: Path) -> Figures:
    """The share of references that come back letter for letter from pasted lists, by layout."""
    parser = citeparse.Parser()
    rows = [row for name in ("wild", "styles") for row in read_jsonl(shared / "data" / name / "dev.jsonl")[:WRAPPED]]
    texts = [reference.text for reference in parser.parse_many(row["text"] for row in rows)]
    lists = [texts[start : start + LIST_LENGTH] for start in range(0, len(texts), LIST_LENGTH)]

    figures = {}
    for layout, lay_out in {"one a line": lambda n, text, **options: text, **LAYOUTS}.items():
        recovered = 0
        for references in lists:
            pasted = "\n".join(lay_out(n, text, width=WIDTH) for n, text in enumerate(references, 1))
            # A list's number stays in the reference, and its bullet does not.
            numbered = [lay_out(n, text, width=len(text) + WIDTH) for n, text in enumerate(references, 1)]
            wanted = numbered if layout.startswith("numbered") else references
            recovered += (Counter(wanted) & Counter(each.text for each in parser.parse_text(pasted))).total()
        figures[layout] = 100 * recovered / len(texts)
    return figures


SETS: dict[str, Callable[[Path], Figures]] = {
    "strings": strings,
    "splitting": splitting,
    "notes": notes,
    "documents": lambda shared: by_group(shared, "documents"),
    "wider": lambda shared: by_group(shared, "wider"),
    "typeset": typeset,
}


def slack(name: str, figure: str) -> float:
    """A group of a few documents, or a few styles, moves more by chance than a whole set does."""
    is_part = name in ("documents", "wider", "typeset") and not figure.startswith(("all", "mean"))
    return SLACK_OF_PART if is_part else SLACK


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"any of {', '.join(SETS)}; by default all")
    parser.add_argument("--shared", type=Path, required=True, help="the folder with data/ and tools/")
    parser.add_argument("--record", action="store_true", help="write new floors")
    options = parser.parse_args()
    if unknown := set(options.sets) - set(SETS):
        parser.error(f"there is no set {unknown.pop()}; use any of {', '.join(SETS)}")
    sys.path.insert(0, str(options.shared / "tools"))

    floors, fallen = json.loads(FLOORS.read_text()), []
    for name in options.sets or SETS:
        with contextlib.redirect_stdout(io.StringIO()):  # the scorers print tables of their own
            figures = SETS[name](options.shared)
        if options.record:
            floors[name] = {figure: round(value - slack(name, figure), 1) for figure, value in figures.items()}
            FLOORS.write_text(json.dumps(floors, indent=2) + "\n")
        for figure, floor in floors[name].items():
            print(f"{name:11}{figure:24}{figures[figure]:6.2f}  floor {floor}", flush=True)
            if figures[figure] < floor:
                fallen.append(f"{name} ({figure})")
    if fallen:
        raise SystemExit(f"Accuracy is below its floor on: {', '.join(fallen)}.")


if __name__ == "__main__":
    main()
