import runpy
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from citeparse.document import Document
from citeparse.lexicon import bundled_lexicon
from citeparse.processes.workers import in_turn
from citeparse.readers.pdf import read_pdf
from citeparse.reading.readers import read_here
from citeparse.reading.references import Reading, Upload


def module(name):
    return SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name(f"{name}.py"))))


@pytest.fixture(scope="session")
def papers():
    return module("papers")


@pytest.fixture(scope="session")
def journals():
    return module("journals")


@pytest.fixture(scope="session")
def make():
    return module("drawing")


@pytest.fixture(scope="session")
def read():
    """A PDF's lines with their texts, and its notices."""

    def read(data, **options):
        document = Document("paper.pdf")
        lines = read_pdf(data, document, bundled_lexicon(), **options)
        return SimpleNamespace(lines=lines, texts=[line.text for line in lines], notices=document.notices)

    return read


@pytest.fixture(scope="session")
def entries():
    """The texts of a PDF's list, and the citations of its notes."""

    def entries(data, **options):
        reading = Reading(bundled_lexicon(), in_turn(partial(read_here, lexicon=bundled_lexicon())), **options)
        found = [entry for document in reading.documents([Upload("paper.pdf", data)]) for entry in document.references]
        cited = [entry for entry in found if entry.footnote is not None]
        return SimpleNamespace(listed=[entry.text for entry in found if entry.footnote is None], cited=cited)

    return entries


@pytest.fixture
def tex(papers, tmp_path):
    def tex(body, preamble="", options=""):
        source = rf"\documentclass[{options}]{{article}}{preamble}\begin{{document}}{body}\end{{document}}"
        return papers.typeset(source, tmp_path).read_bytes()

    return tex
