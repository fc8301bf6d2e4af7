from itertools import product

import pytest
import torch
from torch.nn.utils.rnn import pack_sequence, unpack_sequence

from citeparse.errors import CiteparseError
from citeparse.learning.baselines.expectation import marginals, train_ge
from citeparse.rules.loading import restore_rules
from citeparse.text.tokens import tokenize


def rules_of(*kinds):
    content = {
        "tags": {"author": {}, "date": {}, "title": {}},
        "classes": {"known": {"words": ["Quill", "Li"]}, "nineties": {"pattern": r"199\d"}, "sea": {"words": ["sea"]}},
        "rules": [{"name": f"r{i}", "why": "A test.", "weight": 1, **kind} for i, kind in enumerate(kinds)],
    }
    return restore_rules(content, "invented")


def test_marginals_agree_with_enumeration():
    random = torch.Generator().manual_seed(0)
    scores = [torch.randn(length, 3, generator=random) for length in (2, 4, 1, 4)]
    transitions = torch.randn(3, 3, generator=random)
    packed = pack_sequence(scores, enforce_sorted=False)
    found = packed._replace(data=marginals(packed.data.split(packed.batch_sizes.tolist()), transitions))
    for words, got in zip(scores, unpack_sequence(found), strict=True):
        paths = torch.tensor(list(product(range(3), repeat=len(words))))
        totals = words[range(len(words)), paths].sum(1) + transitions[paths[:, :-1], paths[:, 1:]].sum(1)
        wanted = (torch.eye(3)[paths] * totals.softmax(0)[:, None, None]).sum(0)
        torch.testing.assert_close(got, wanted)


def test_it_learns_to_tag_words_that_no_rule_knows():
    rules = rules_of(
        {"token": {"tag": "author", "is": "known"}},
        {"token": {"tag": "date", "is": "nineties"}},
        {"token": {"tag": "not title", "is": "sea"}, "weight": -1},
    )
    texts = product(["Quill", "Li", "Osei"], ["1994", "1998", "2003"], ["sea", "salt"])
    shares = []
    label = train_ge(rules, [tokenize("{} ({}): {}.".format(*parts)) for parts in texts], 0, shares.append)
    assert label([tokenize("Marsh (2011): reeds.")])[0].tolist() == [0, 1, 2]
    assert shares[-1] == 1


def test_it_needs_rules_about_words():
    with pytest.raises(CiteparseError, match="token and phrase rules"):
        train_ge(rules_of({"reference": {"first": "author"}}), [tokenize("Quill")], 0, print)
