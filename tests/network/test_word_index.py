import pytest

from citeparse.bundled import ROOT, find_model
from citeparse.network.features import LONGEST_SHOWN, Vocabulary
from citeparse.network.model_file import read_model
from citeparse.network.word_index import WordIndex
from citeparse.text.tokens import tokenize

ODD = ["Straße", "ß" * 24, "İzmir", "x" * 24, "1234567890", "McDONALD", "海", "𠀀", "\n"]


def rows_one_by_one(vocabulary, words):
    return [list(vocabulary.word_rows(word)) for word in words]


@pytest.mark.parametrize("count", [30, 5000])
def test_many_words_get_the_rows_that_each_gets_alone(count):
    vocabulary = read_model(find_model("general")).vocabulary
    shared = [words.split()[end].title() for words in vocabulary.kinds.values() for end in (0, -1)]
    text = (ROOT / "examples" / "references.txt").read_text("utf-8")
    words = [word[:LONGEST_SHOWN] for word in (*shared, *ODD, *dict.fromkeys(tokenize(text).words))][:count]
    assert WordIndex(vocabulary).rows(words).tolist() == rows_one_by_one(vocabulary, words)


@pytest.mark.parametrize("kinds", [{}, {"ktitle": "brine tides"}])
def test_a_small_vocabulary_gives_the_same_rows_before_and_after_its_index_is_made(kinds):
    vocabulary = Vocabulary(["wtides", "pbri", "hAaa", *kinds], {}, kinds)
    index, words = WordIndex(vocabulary), ["Tides", "brine", "rine", *ODD]
    for _ in range(5):
        assert [index.knows(word) for word in ("tides", "brine", "rine", "bri")] == [True, bool(kinds), False, False]
        assert index.rows(words).tolist() == rows_one_by_one(vocabulary, words)
