import random

import numpy as np

from citeparse.learning.remix import remix
from citeparse.text.tokens import tokenize

TRUSTED = [
    (tokenize("Abara, N. (1999). Tides."), np.array([0, 0, 1, 2])),
    (tokenize("Brandt: Salt maps, 2004"), np.array([0, 2, 2, 1])),
]


def test_words_keep_their_tags_in_new_company():
    tags = {word.upper(): tag for tokens, labels in TRUSTED for word, tag in zip(tokens.words, labels, strict=True)}
    remixed = list(remix(TRUSTED, 2000, random.Random(0)))
    assert len(remixed) == 2000
    for tokens, labels in remixed:
        assert [1 if word.isdigit() else tags[word.upper()] for word in tokens.words] == labels.tolist()
        assert tokenize(tokens.text) == tokens
    assert "Brandt. (1999). Salt maps." in {tokens.text for tokens, _ in remixed}


def test_fields_mostly_go_where_they_fit():
    alike = (tokenize("Costa, P. (2010). Clocks."), np.array([0, 0, 1, 2]))
    texts = [tokens.text for tokens, _ in remix([*TRUSTED, alike], 2000, random.Random(0))]
    assert texts.count("Costa, P. (1999). Tides.") > 3 * texts.count("Brandt. (1999). Tides.") > 0


def test_nothing_comes_of_nothing():
    assert list(remix([], 5, random.Random(0))) == []
