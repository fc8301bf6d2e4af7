"""These tests give a file and look at the entries that come out, so they hold however the finding is done."""

import runpy
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from citeparse.lexicon import bundled_lexicon
from citeparse.processes.workers import in_turn
from citeparse.reading.readers import read_here
from citeparse.reading.references import Reading, Upload


@pytest.fixture(scope="session")
def read():
    """What a file gives: its entries, the texts of its list, its notices by code, its body, and any error's code."""

    def read(content, name="a.txt", **options):
        notices, errors, lexicon = [], [], bundled_lexicon()
        readers = in_turn(partial(read_here, lexicon=lexicon))
        reading = Reading(lexicon, readers, notify=notices.append, on_error=errors.append, **options)
        entries, body = [], []
        for document in reading.documents([Upload(name, content.encode() if isinstance(content, str) else content)]):
            entries, body = list(document.references), document.body
        return SimpleNamespace(
            entries=entries,
            texts=[entry.text for entry in entries if entry.footnote is None],
            cited=[(entry.footnote, entry.text.rstrip(".")) for entry in entries if entry.footnote is not None],
            notices={notice.code: notice for notice in notices},
            body=body,
            error=errors[0].code if errors else None,
        )

    return read


@pytest.fixture(scope="session")
def texts(read):
    return lambda *file: read(*file).texts


@pytest.fixture(scope="session")
def draw():
    """The functions that write a PDF."""
    return SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[1] / "readers/pdf/drawing.py")))
