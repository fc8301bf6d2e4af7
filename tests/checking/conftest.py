import re

import pytest

import citeparse
from citeparse.document import Document, Line
from citeparse.lexicon import bundled_lexicon

WORKS = """
Abara, K., & Möller, H. (2004). Sediment transport in braided rivers. Journal of Fluvial Studies, 18(2), 101–119.
Costa, R., Dufour, M., & Eklund, P. (2015). Salinity of northern estuaries. Estuarine Review, 7(1), 33–48.
Halloran, T. (2019a). Memory for tunes heard in childhood. Music Perception, 36(4), 210–225.
Halloran, T. (2019b). Forgetting the words of songs. Memory Studies, 12(3), 55–70.
Okafor, N. (2011). Tidal clocks of shore crabs. Marine Notes, 12(3), 45–67.
Okafor, N., & Quill, B. (2011). Lunar rhythms in harbour fish. Marine Notes, 12(4), 90–104.
van der Brandt, I. (1987). The salt roads of Europe. Moorland Press.
World Health Organization. (2020). Guidelines on coastal bathing water. World Health Organization.
Zhou, M. (in press). Turbulence over mussel beds. Coastal Engineering.
""".strip().splitlines()


def line_of(text, number=1, role="paragraph", **more):
    """What stands between two carets is raised."""
    raised = [(found.start() - 2 * n, found.end() - 2 * n - 2) for n, found in enumerate(re.finditer(r"\^.*?\^", text))]
    return Line(text.replace("^", ""), number, role, raised=tuple(raised), **more)


@pytest.fixture(scope="session")
def lexicon():
    return bundled_lexicon()


@pytest.fixture(scope="session")
def parser():
    return citeparse.Parser()


@pytest.fixture
def works():
    return list(WORKS)


@pytest.fixture
def numbered():
    return [f"[{number}] {text}" for number, text in enumerate(WORKS, 1)]


@pytest.fixture
def line():
    return line_of


@pytest.fixture
def manuscript(parser):
    """A resolved document of these paragraphs or lines, followed by a list."""

    def make(body, entries):
        lines = [line_of(each, n) if isinstance(each, str) else each for n, each in enumerate(body, 1)]
        references = list(parser.parse_many(entries))
        for position, reference in enumerate(references, 1000):
            reference.position, reference.listed = position, True
        return Document("paper", references, lines)

    return make
