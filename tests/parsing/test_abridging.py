import pytest

from citeparse.parsing.abridging import abridge
from citeparse.reference import Span
from citeparse.text.tokens import tokenize

AUTHORS, EDITORS = "Quill, A., " * 500, "张三，" * 500


def fields(text, labels):
    """Each field's text, when a word of the shortened text takes the label of the last listed word before it."""
    abridged, label = abridge(text), None
    tokens = tokenize(abridged.text)
    spans = tokens.tagged([label := labels.get(word, label) for word in tokens.words])
    return [text[start:end] for start, end, _ in abridged.restore(spans)]


def test_hidden_names_return_to_their_fields():
    text = f"{AUTHORS}Roe, B. (1999). Tides. {EDITORS}李四. 12-19."
    assert len(abridge(text).text) < 400
    labels = {"Quill": "author", "1999": "date", "Tides": "title", "张": "editor", "12": "pages"}
    assert fields(text, labels) == [f"{AUTHORS}Roe, B.", "(1999).", "Tides.", f"{EDITORS}李四.", "12-19."]


def test_a_boundary_at_a_cut_loses_nothing():
    assert "".join(fields(EDITORS, {"张": "author", "三": "editor"})) == EDITORS


def test_names_of_two_items_stay_whole():
    for count in (500, 501):
        assert abridge("Quill, A., " * count).text.replace("Quill, A., ", "") == ""


@pytest.mark.parametrize(
    "text", ["Quillington-Smythe, A. B., " * 12, "vol. 12, " * 500, "a long title with no commas " * 100]
)
def test_other_text_is_left_whole(text):
    assert abridge(text) == (text, [])


def test_the_network_sees_only_the_ends_of_a_text_near_the_limit():
    text = "潮" * 199_000
    shown = abridge(text)
    assert len(shown.text) <= 10_000
    assert shown.restore([Span(0, 9, "author"), Span(9, len(shown.text), "title")])[-1] == (9, len(text), "title")
