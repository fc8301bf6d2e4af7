"""The teacher: what release 0.2.0 finds in unlabeled PDFs, as boxes on their pages.

`labels_of` unpacks that release from git, and runs this file with it on the path. What it finds is cached.
"""

import io
import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

RELEASE = "29f31ad"
ROOT = Path(__file__).parents[2]


def labels_of(documents: Path, cache: Path) -> dict[str, dict]:
    """For each PDF's name: its `entries`, `notes` and `headings`, each a text and its boxes."""
    if not (saved := cache / f"teacher-{RELEASE}.json").exists():
        command = ["git", "archive", RELEASE, "citeparse", "rules"]
        archive = subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
        with TemporaryDirectory() as release, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(release, filter="data")
            command = [sys.executable, "-P", __file__, documents, saved]
            subprocess.run(command, env={**os.environ, "PYTHONPATH": release}, check=True)
    return json.loads(saved.read_text("utf-8"))


def _label(documents: Path, output: Path) -> None:
    """These imports are of the release, whose modules are no longer in the working tree."""
    from citeparse.errors import CiteparseError
    from citeparse.lexicon import bundled_lexicon
    from citeparse.reading.finding import find_entries
    from citeparse.reading.pdf import read_pdf

    lexicon, found = bundled_lexicon(), {}
    for path in sorted(documents.rglob("*.pdf")):
        try:
            document = read_pdf(path.read_bytes(), path.name, lexicon)
        except CiteparseError:
            continue
        blocks = list(document.blocks)
        parts = {
            "entries": find_entries(document._replace(blocks=blocks), lexicon),
            "notes": [block for block in blocks if block.kind == "note"],
            "headings": [block for block in blocks if block.kind == "heading"],
        }
        found[path.name] = {name: [(each.text, each.place.boxes) for each in part] for name, part in parts.items()}
    output.write_text(json.dumps(found), "utf-8")


if __name__ == "__main__":
    _label(*map(Path, sys.argv[1:]))
