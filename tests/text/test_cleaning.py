import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from citeparse.text.cleaning import clean

AWKWARD = st.sampled_from(" \t\n\xa0\xad\u200b\u200c\u200d\u0301\u0308\u0654\ufb01\ufeff\x00\x1f\x85\ud800eaهی")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("  two   spaces\tand a tab ", "two spaces and a tab"),
        ("Mu\u0308ller", "Müller"),
        ("pp.\xa012\u202f–\u200919\u3000end", "pp. 12 – 19 end"),
        ("E\ufb03cient \ufb02ow", "Efficient flow"),
        ("hy\xadphen", "hyphen"),
        ("\ufeff10.1000/\u200babc\u200e", "10.1000/abc"),
        ("e\u200d\u0301", "é"),
        ("a\x00b\x1bc\x7f", "abc"),
        ("\x1b[1;32mRoe\x1b[0m", "Roe"),
        ("👩\u200d🎨", "👩\u200d🎨"),
        ("a\ud800b", "ab"),
        ("page\x0cbreak\u2028line", "page break line"),
        ("张三，２００１：x²", "张三，２００１：x²"),
        ("کتاب\u200cها", "کتاب\u200cها"),
        ("\u200b \xad", ""),
        ("45\x9667", "45–67"),
        ("45\xad67", "45-67"),
        ("45\x02\u200b67", "45 67"),
        ("https://example.org/20\u200b19", "https://example.org/2019"),
    ],
)
def test_clean(text, expected):
    assert clean(text) == expected


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text(AWKWARD | st.characters()))
def test_clean_text_is_normal_and_stays_so(text):
    cleaned = clean(text)
    assert clean(cleaned) == cleaned
    assert unicodedata.is_normalized("NFC", cleaned)
    assert cleaned == " ".join(cleaned.split())
    assert not any(unicodedata.category(character) in ("Cc", "Cs") for character in cleaned)


def test_a_loose_accent_joins_its_letter_but_an_apostrophe_stays():
    assert clean("K¨ubler, Mej´ıa, Beltr´an, Nu˜no, Fran¸cois") == "Kübler, Mejía, Beltrán, Nuño, François"
    for text in ("O´Dowd´s l´eau dell´arte qu´il", "http://example.org/˜ana"):
        assert clean(text) == text
