"""How many references `--split auto` recovers from lists laid out in several ways, and how fast it reads.

python benchmarks/splitting.py --shared PATH --set dev
"""

import argparse
import json
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

from layouts import LAYOUTS, LIST_LENGTH, WIDTH

from citeparse.readers.markup.pasted import without_markup
from citeparse.reading.references import read_references
from citeparse.text.cleaning import clean

WRAPPINGS = {
    "at spaces only": {"break_on_hyphens": False, "break_long_words": False},
    "also at hyphens and in long words": {},
}


def read(items: list[str], scratch: Path) -> list[str]:
    scratch.write_text("\n".join(items) + "\n", encoding="utf-8")
    return [entry.text for entry in read_references(scratch)]


def recovered(expected: list[str], found: list[str]) -> int:
    """A few of the references hold Markdown or LaTeX, which is meant to go."""
    return (Counter(map(without_markup, expected)) & Counter(found)).total()


def lists_of(texts: list[str], length: int) -> list[list[str]]:
    return [texts[start : start + length] for start in range(0, len(texts), length)]


def report_one_a_line(sets: dict[str, list[str]], scratch: Path) -> None:
    lengths = (2, 5, LIST_LENGTH)
    print("| one a line | lines | recovered, whole file |", *(f"in lists of {length} |" for length in lengths))
    print("|---" * (3 + len(lengths)) + "|")
    for name, texts in sets.items():
        counts = [
            sum(recovered([clean(text) for text in part], read(part, scratch)) for part in lists_of(texts, length))
            for length in (len(texts), *lengths)
        ]
        print(f"| {name} | {len(texts)} |", *(f"{count} |" for count in counts))


def report_wrapped(name: str, texts: list[str], scratch: Path) -> None:
    print(f"\n| {name}, % recovered exactly |", *(f"wrapped {wrapping} |" for wrapping in WRAPPINGS))
    print("|---" * (1 + len(WRAPPINGS)) + "|")
    for layout, lay_out in LAYOUTS.items():
        cells = []
        for options in WRAPPINGS.values():
            count = 0
            for part in lists_of([clean(text) for text in texts], LIST_LENGTH):
                wrapped = [lay_out(n, text, width=WIDTH, **options) for n, text in enumerate(part, 1)]
                # A list's number stays in the reference, and its bullet does not.
                numbered = [lay_out(n, text, width=len(text) + WIDTH) for n, text in enumerate(part, 1)]
                count += recovered(numbered if layout.startswith("numbered") else part, read(wrapped, scratch))
            cells.append(f"{100 * count / len(texts):.1f} |")
        print(f"| {layout} |", *cells)


def report_speed(path: Path) -> None:
    times = []
    for _ in range(5):
        start = time.process_time()
        count = sum(1 for _ in read_references(path))
        times.append((time.process_time() - start) / count)
    print(f"\nReading {path.name}: {1e6 * statistics.median(times):.1f} microseconds of CPU a reference (median of 5)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, help="the folder that holds data/")
    parser.add_argument("--set", choices=["dev", "test"], default="dev")
    arguments = parser.parse_args()
    data = arguments.shared / "data"
    sets = {}
    for name in (f"wild/{arguments.set}", f"styles/{arguments.set}"):
        with (data / f"{name}.jsonl").open(encoding="utf-8") as file:
            sets[name] = [json.loads(line)["text"] for line in file]
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder, "list.txt")
        report_one_a_line(sets, scratch)
        for name, texts in sets.items():
            report_wrapped(name, texts, scratch)
    report_speed(data / "unlabeled.txt")


if __name__ == "__main__":
    main()
