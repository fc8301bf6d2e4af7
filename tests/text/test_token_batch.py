from random import Random

import numpy as np
import pytest

from citeparse.bundled import ROOT
from citeparse.text.keys import LONGEST_KEYED, codes_of, keys_of
from citeparse.text.token_batch import batch_of, tokenize_all
from citeparse.text.tokens import Tokens, common_characters, tokenize

PLAIN = [*"aZé'’&19 .(“№", "ab", "abc", "Б", " ", ", "]
ODD = [*"海\n\0_—𠀀", "http://", "www.", "10.1234/", "--", "." * (LONGEST_KEYED + 2)]


def some_texts():
    random = Random(0)
    texts = (ROOT / "examples" / "references.txt").read_text("utf-8").splitlines()[:300]
    texts += [form.format(each) for each in common_characters()[0] for form in ("{0}{0}. a{0}", "1{0} a'{0}")]
    for pieces in (PLAIN, PLAIN + ODD):
        texts += ["".join(random.choices(pieces, k=random.randint(0, 9))) for _ in range(2000)]
    return texts


@pytest.mark.parametrize("texts", [some_texts(), [], [""], ["Tides"], ["."] * 20, ["海"] * 20], ids=len)
def test_a_batch_has_the_words_and_spans_that_each_text_has_alone(texts):
    alone, random = list(map(tokenize, texts)), Random(0)
    starts = [[word for word in range(len(tokens)) if word == 0 or random.random() < 0.5] for tokens in alone]
    fields = np.array([(index, word) for index, row in enumerate(starts) for word in row], np.int64).reshape(-1, 2)
    wanted = [tokens.spans(row, list(map(str, row))) for tokens, row in zip(alone, starts, strict=True)]
    for batch in (tokenize_all(texts), batch_of(alone)):
        assert list(batch) == alone
        spans = batch.spans(fields[:, 0], batch.firsts[fields[:, 0]] + fields[:, 1], [*map(str, fields[:, 1])])
        assert spans == wanted


def test_words_that_were_not_found_by_the_tokenizer_stay_as_they_are():
    made = Tokens("ab cd", ["a", "b", "cd"], ["", "", " ", ""])
    assert list(batch := batch_of([made])) == [made]
    assert batch.distinct(5)[0][0] == ["a", "b", "cd", "\n"]


@pytest.mark.parametrize("count", [3, 3000])
def test_the_distinct_words_and_gaps_spell_the_batch(count):
    batch = tokenize_all(some_texts()[:count])
    (words, of_word), (gaps, of_gap) = batch.distinct(6)
    assert np.array(words, object)[of_word].tolist() == [word[:6] for each in batch for word in (*each.words, "\n")]
    assert np.array(gaps, object)[of_gap].tolist() == [gap[:6] for each in batch for gap in each.gaps]


def test_strings_have_the_same_key_only_if_they_are_the_same():
    random = Random(0)
    strings = ["".join(random.choices("\0ab𠀀", k=random.randint(0, 8))) for _ in range(20_000)]
    bounds = np.cumsum([0, *map(len, strings)])
    keys = keys_of(codes_of("".join(strings)), bounds[:-1], bounds[1:]).tolist()
    assert len(set(keys)) == len(set(strings)) == len(set(zip(keys, strings, strict=True)))
