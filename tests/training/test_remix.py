import random

import numpy as np

from citeparse.text.tokens import tokenize
from citeparse.training.remix import remix

TRUSTED = [
    (tokenize("Abara, N. (1999). Tides."), np.array([0, 0, 1, 2])),
    (tokenize("Brandt: Salt maps, 2004"), np.array([0, 2, 2, 1])),
]


def test_words_keep_their_tags_in_new_company():
    tags = {word.upper(): tag for tokens, labels in TRUSTED for word, tag in zip(tokens.words, labels, strict=True)}
    remixed = list(remix(TRUSTED, 200, random.Random(0)))
    assert len(remixed) == 200
    for tokens, labels in remixed:
        assert [tags[word.upper()] for word in tokens.words] == labels.tolist()
        assert tokenize(tokens.text) == tokens
    assert "Brandt. (1999). Salt maps." in {tokens.text for tokens, _ in remixed}


def test_nothing_comes_of_nothing():
    assert list(remix([], 5, random.Random(0))) == []
