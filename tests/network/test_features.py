import pytest

from citeparse.bundled import ROOT, find_model
from citeparse.network.model_file import read_model
from citeparse.text.tokens import tokenize


@pytest.mark.parametrize("count", [30, 5000])
def test_many_words_get_the_rows_that_each_gets_alone(count):
    vocabulary = read_model(find_model("general")).vocabulary
    shared = [words.split()[-1].title() for words in vocabulary.kinds.values()][:10]
    text = (ROOT / "examples" / "references.txt").read_text("utf-8")
    words = [*shared, "Straße", "x" * 40, *dict.fromkeys(tokenize(text).words)][:count]
    assert vocabulary.rows_of_words(words).tolist() == [list(vocabulary.word_rows(word)) for word in words]
