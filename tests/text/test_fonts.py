import pytest

from citeparse.text.fonts import ITALIC, UNKNOWN, UPRIGHT, with_italics
from citeparse.text.token_batch import batch_of, tokenize_all
from citeparse.text.tokens import tokenize

TEXT = "Quill, Slack Water, 1999"


@pytest.mark.parametrize(
    ("italics", "fonts"),
    [
        ([(7, 18)], [UPRIGHT, ITALIC, ITALIC, UPRIGHT]),
        ([(7, 12), (13, 19)], [UPRIGHT, ITALIC, ITALIC, UPRIGHT]),  # a stretch for each line
        ([(4, 14)], [UPRIGHT, ITALIC, UPRIGHT, UPRIGHT]),  # a letter of the neighbours does not count
        ([(5, 6)], [UNKNOWN] * 4),  # only a comma
        ([(0, 99)], [UNKNOWN] * 4),
    ],
)
def test_a_word_has_the_font_of_its_middle_if_there_is_a_contrast(italics, fonts):
    assert with_italics(tokenize(TEXT), italics).fonts == fonts


def test_a_batch_keeps_each_texts_fonts_apart():
    batch = tokenize_all(["Tides of Fundy", "", TEXT, "Ebb"] * 4)
    batch.set_italics({1: [(0, 3)], 2: [(7, 18)]})
    for each in (batch, batch_of(list(batch))):
        assert each[2] == with_italics(tokenize(TEXT), [(7, 18)])
        assert [index for index, tokens in enumerate(each) if any(tokens.fonts)] == [2]
