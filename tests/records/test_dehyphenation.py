import pytest

import citeparse
from citeparse.lexicon import bundled_lexicon
from citeparse.records.dehyphenation import dehyphenate

KNOWN = {
    "calculation",
    "harbour",
    "long",
    "term",
    "longterm",
    "nonlinear",
    "linear",
    "net",
    "works",
    "network",
    "grund",
}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Har- bour dues", "Harbour dues"),
        ("Old har-bours", "Old harbours"),
        ("Tidal net- works", "Tidal networks"),
        ("Subnet-works", None),
        ("Interhar-bour dues", None),
        ("Interharb-our dues", "Interharbour dues"),
        ("Long-term tides", None),
        ("Non-linear tides", None),
        ("Gr- und Kleinhäfen", None),
        ("Tides- results of a survey", None),
        ("The Har-Bour equation", None),
    ],
)
def test_only_a_known_word_is_joined(text, expected):
    assert dehyphenate(text, KNOWN.__contains__, bundled_lexicon()) == (expected or text)


def test_the_bundled_model_mends_the_record_and_leaves_the_text():
    text = "Quill, A. (1999). The distri- bution of shore crabs. Marine Notes, 12(3), 45-67."
    reference = citeparse.Parser().parse(text)
    assert (reference.text, reference.record["title"]) == (text, "The distribution of shore crabs")
