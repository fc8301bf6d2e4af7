import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

from citeparse.lexicon import bundled_lexicon
from citeparse.reading.finding import find_entries
from citeparse.reading.pdf import read_pdf


@pytest.fixture(scope="session")
def papers():
    return SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name("papers.py"))))


@pytest.fixture(scope="session")
def journals():
    return SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name("journals.py"))))


@pytest.fixture(scope="session")
def read():
    """A PDF's entries with their texts, its notes, and the messages for the user."""

    def read(data):
        document = read_pdf(data, "paper.pdf", bundled_lexicon())
        blocks, messages = list(document.blocks), list(document.warnings)
        entries = list(find_entries(document._replace(blocks=blocks), bundled_lexicon(), messages.append))
        notes = [block for block in blocks if block.kind == "note"]
        return SimpleNamespace(entries=entries, texts=[e.text for e in entries], notes=notes, messages=messages)

    return read
