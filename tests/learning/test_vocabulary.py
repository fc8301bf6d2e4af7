from citeparse.learning.vocabulary import extended
from citeparse.network.features import WORD, Vocabulary
from citeparse.text.tokens import tokenize


def test_rare_words_of_a_library_share_the_row_of_their_variable():
    values = [("family", "Quillon"), ("family", "Marrable"), ("title", "Brine"), ("family", "Rose"), ("title", "Rose")]
    values = [*values[:3] * 2, *values[3:], ("family", "Once")]
    vocabulary = extended(Vocabulary([], {}), [tokenize("Tides")] * 3, {}, values)
    row = {word: vocabulary.word_rows(word)[WORD] for word in ("Quillon", "MARRABLE", "brine", "Tides", "Rose", "Once")}
    assert row["Quillon"] == row["MARRABLE"]
    assert len({row["Quillon"], row["brine"], row["Tides"], 0}) == 4
    assert row["Rose"] == row["Once"] == 0


def test_old_rows_and_lists_stay():
    old = extended(Vocabulary([], {}), [tokenize("Tides")] * 3, {"month": [("may",)]})
    new = extended(old, [tokenize("Brine")] * 3, {})
    assert [new.word_rows(word) for word in ("Tides", "May")] == [old.word_rows(word) for word in ("Tides", "May")]
    assert new.word_rows("Brine")[WORD] >= len(old)
