from pathlib import Path

import pytest

from citeparse.bundled import find_model
from citeparse.network.model_file import read_model
from citeparse.parsing.parser import Parser

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture(scope="session")
def model():
    return read_model(find_model("general"))


@pytest.fixture(scope="session")
def parser():
    return Parser()


@pytest.fixture(scope="session")
def texts():
    """Sixty different references, among them ditto marks and clashing keys."""
    lines = (FIXTURES / "references.txt").read_text("utf-8").splitlines()
    return [line.replace("1", str(copy % 10), copy // 10 + 1) for copy in range(12) for line in lines]
