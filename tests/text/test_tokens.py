from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from citeparse.text import tokens as tokenizer
from citeparse.text.cleaning import clean
from citeparse.text.tokens import divide_gap, tokenize

PIECES = st.sampled_from(
    [*" .,;:()[]“”\"'«»-–—_&/#", "Ab", "é", "12", "2001a", "文", "カナ", "https://a.b/c", "10.1000/x"]
)
TEXTS = (st.lists(PIECES).map("".join) | st.text()).map(clean)
seeded = settings(derandomize=True, max_examples=300, deadline=None)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", []),
        ("...", []),
        ("2013;27(4):318-26", ["2013", "27", "4", "318", "26"]),
        ("O'Neill, Müller & d’Arc", ["O'Neill", "Müller", "&", "d’Arc"]),
        ("J.-P. Roe", ["J", "P", "Roe"]),
        ("(2009a) 5th ed.", ["2009a", "5th", "ed"]),
        ("2009Nature", ["2009", "Nature"]),
        ("See https://a.org/b_c?d=1.", ["See", "https://a.org/b_c?d=1"]),
        ("<www.a.org/b/>", ["www.a.org/b/"]),
        ("doi:10.1000/a(b)c-1,", ["doi", "10.1000/a(b)c-1"]),
        ("张三.水文[J]", ["张", "三", "水", "文", "J"]),
        ("データの本", ["データ", "の", "本"]),
        ("홍길동, 연구", ["홍길동", "연구"]),
        ("Иванов И.И.", ["Иванов", "И", "И"]),
        ("हिन्दी पुस्तक", ["हिन्दी", "पुस्तक"]),
        ("———. Title", ["———", "Title"]),
        ("— (1999)", ["—", "1999"]),
        ("A —— B", ["A", "B"]),
    ],
)
def test_words(text, words):
    assert tokenize(text).words == words


@pytest.mark.parametrize(
    ("text", "strings"),
    [
        ('Roe, "Tides," (2001).', ["Roe,", '"Tides,"', "(2001)."]),
        ("[3] Roe « Mer », 12", ["[3]", "Roe", "« Mer »,", "12"]),
        ("27(4):318", ["27", "(4):", "318"]),
        ("Roe // Море. № 3", ["Roe //", "Море.", "№ 3"]),
    ],
)
def test_punctuation_goes_with_its_word(text, strings):
    tokens = tokenize(text)
    spans = tokens.tagged([str(index) for index in range(len(tokens))])
    assert [text[span.start : span.end] for span in spans] == strings


@pytest.mark.parametrize(("gap", "division"), [("", (0, 0)), (" ", (0, 1)), (". (", (1, 2)), (",” ", (2, 3))])
def test_divide_gap(gap, division):
    assert divide_gap(gap) == division


def test_the_short_cut_for_common_characters_finds_the_same_words():
    common = [chr(code) for code in range(0x3000) if not tokenizer._UNCOMMON.match(chr(code))]
    pieces = [*" .,:('’-_—―&/", "a", "th", "Zé", "ж", "7", "10.1000/", "http://", "www."]
    random = Random(0)
    texts = [form.format(character) for character in common for form in ("{0}", "{0}{0}. a{0}", "1{0} 1a{0} a'{0}")]
    texts += ["".join(random.choices(pieces, k=random.randint(1, 8))) for _ in range(5000)]
    for text in texts:
        assert tokenizer._COMMON_WORD.split(text) == tokenizer._split_any()(text)


@seeded
@given(TEXTS)
def test_words_and_gaps_make_up_the_text(text):
    tokens = tokenize(text)
    assert "".join(gap + word for gap, word in zip(tokens.gaps, [*tokens.words, ""], strict=True)) == text
    assert [text[start:end] for start, end in tokens.offsets()] == tokens.words
    assert not any(character.isalnum() for gap in tokens.gaps for character in gap)


@seeded
@given(TEXTS, st.randoms(use_true_random=False))
def test_spans_hold_their_words_and_leave_only_spaces(text, random):
    tokens = tokenize(text)
    labels = [random.choice("ab") for _ in tokens.words]
    spans = tokens.tagged(labels)
    for (start, end), label in zip(tokens.offsets(), labels, strict=True):
        assert [span.label for span in spans if span.start <= start and end <= span.end] == [label]
    for first, second in pairwise(spans):
        assert first.label != second.label
        assert text[first.end : second.start] in ("", " ")
        assert first.end <= second.start
    if spans:
        assert (spans[0].start, spans[-1].end) == (0, len(text))


def test_an_address_keeps_its_letters_but_not_the_text_that_runs_on():
    assert tokenize("https://example.org/Küste_1914–18. Öl").words == ["https://example.org/Küste_1914–18", "Öl"]
    assert tokenize("https://example.org/wiki/潮汐，见").words == ["https://example.org/wiki/潮汐", "见"]
    assert tokenize("https://example.org/a见").words == ["https://example.org/a", "见"]
