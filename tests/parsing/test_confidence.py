import pytest

from citeparse.network.tagger import Tagging
from citeparse.parsing.confidence import DOUBTFUL, confidence
from citeparse.reference import Span

SPANS = [Span(0, 5, "author"), Span(6, 10, "date"), Span(11, 16, "title")]
BOOK = {"type": "book", "author": [{"family": "Quill"}], "issued": {}, "title": "Tides", "publisher": "Faber"}


def test_it_rises_with_the_networks_certainty():
    found = [confidence(Tagging(SPANS, chance), BOOK) for chance in (0.0, 0.3, 0.9, 0.99, 1.0)]
    assert 0 <= found[0] < found[1] < DOUBTFUL < found[2] < found[3] < found[4] <= 1


@pytest.mark.parametrize(
    ("spans", "record"),
    [
        ([*SPANS, Span(17, 20, "title")], BOOK),
        (SPANS, BOOK | {"note": "left over"}),
        (SPANS, BOOK | {"type": "article-journal"}),
        (SPANS, BOOK | {"author": [{"literal": "Quill Tides Of"}]}),
        (SPANS, {key: value for key, value in BOOK.items() if key != "issued"}),
    ],
)
def test_signs_of_trouble_lower_it(spans, record):
    assert confidence(Tagging(spans, 0.99), record) < confidence(Tagging(SPANS, 0.99), BOOK)


@pytest.mark.parametrize("variable", ["note", "title"])
def test_text_in_one_field_is_doubted_however_sure_the_network_is(variable):
    assert confidence(Tagging([Span(0, 9, variable)], 1.0), {"type": "document", variable: "It rained"}) < DOUBTFUL
