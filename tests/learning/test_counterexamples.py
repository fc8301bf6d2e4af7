import random

import numpy as np
import pytest

from citeparse.learning.counterexamples import half_as_counterexamples, minimal_pairs
from citeparse.text.tokens import tokenize

OLD_TAGS = 3


def pairs(references, lengths):
    tagged = [(tokenize(text), np.array(labels)) for text, labels in references]
    return list(minimal_pairs(tagged, OLD_TAGS, lengths, random.Random(0)))


@pytest.mark.parametrize(
    ("text", "labels", "wanted"),
    [
        ("Abara (1999). Tides. Shelf 5.", [0, 1, 2, 3, 3], "Abara (1999). Tides."),
        ("Abara, Tides, 1999, Wharf Library [box 4].", [0, 2, 1, 3, 3, 4, 4], "Abara, Tides, 1999."),
        ("[MS 7] Abara (1999), “Tides”", [3, 3, 0, 1, 2], "Abara (1999), “Tides”"),
        ("Abara, “Tides,” [MS 7] (1999).", [0, 2, 3, 3, 1], "Abara, “Tides,” (1999)."),
    ],
)
def test_the_old_fields_keep_their_tags_and_their_punctuation(text, labels, wanted):
    (((whole, _), (tokens, kept)),) = pairs([(text, labels)], lengths=[10])
    assert (whole.text, tokens) == (text, tokenize(wanted))
    assert kept.tolist() == [label for label in labels if label < OLD_TAGS]


def test_a_reference_of_only_old_or_only_new_fields_gives_none():
    assert pairs([("Abara, Tides.", [0, 2]), ("Shelf 5.", [3, 3])], lengths=[10]) == [()]


def test_a_pair_never_lengthens_its_batch():
    found = pairs([("Salt maps. MS 7.", [2, 2, 3, 3]), ("Tides. MS 7.", [2, 3, 3])], lengths=[2, *[3] * 20])
    assert found[0] == ()
    assert {whole.text for (whole, _), _ in found[1:]} == {"Tides. MS 7."}


def test_every_second_reference_loses_its_new_fields():
    references = [(tokenize("Tides. MS 7."), np.array([2, 3, 3]))] * 4
    texts = [tokens.text for tokens, _ in half_as_counterexamples(references, OLD_TAGS)]
    assert texts == ["Tides. MS 7.", "Tides."] * 2
