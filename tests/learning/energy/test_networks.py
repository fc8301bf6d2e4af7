import itertools
from types import SimpleNamespace

import pytest
import torch

from citeparse.learning.energy.architecture import Architecture
from citeparse.learning.energy.inputs import Featurizer, collate
from citeparse.learning.energy.networks import Networks
from citeparse.learning.vocabulary import extended
from citeparse.network.features import Vocabulary
from citeparse.text.tokens import tokenize

REFERENCES = [tokenize(text) for text in ("Abara, N. (1999). Salt maps.", "Tides", "Brandt 2004: Salt tides")]
VOCABULARY = extended(Vocabulary([], {}), REFERENCES * 2, {})
TAGS = 3


def read(networks, references):
    return networks(collate([*map(Featurizer(VOCABULARY), references)], torch.device("cpu")))


def make(**shape):
    torch.manual_seed(0)
    networks = Networks(len(VOCABULARY), TAGS, Architecture(embedding=8, hidden=6, window_units=9, **shape)).eval()
    torch.nn.init.normal_(networks.energy.chain)
    return networks


@pytest.mark.parametrize(
    ("local", "whole"),
    [("shared", "fields"), ("window", "pairs"), ("bilstm", "tag-lm"), ("bilstm", "tag-lm-words")],
)
def test_padding_changes_no_energy(local, whole):
    networks = make(local_energy=local, global_energy=whole)
    taggings = torch.rand(2, len(REFERENCES), len(REFERENCES[0]), TAGS).softmax(-1)
    together = networks.energy(read(networks, REFERENCES).context, taggings)
    for index, tokens in enumerate(REFERENCES):
        alone = networks.energy(read(networks, [tokens]).context, taggings[:, index : index + 1, : len(tokens)])
        torch.testing.assert_close(together[:, index], alone[:, 0])


def test_the_chain_energy_is_the_sum_that_defines_it():
    networks = make(global_energy="none")
    context = read(networks, REFERENCES[2:]).context
    for tags in itertools.product(range(TAGS), repeat=4):
        total = sum(context.local[0, word, tag] for word, tag in enumerate(tags))
        total += sum(networks.energy.chain[pair] for pair in itertools.pairwise(tags))
        torch.testing.assert_close(networks.energy(context, torch.eye(TAGS)[list(tags)][None])[0], -total)


@pytest.mark.parametrize("whole", ["fields", "pairs", "tag-lm", "tag-lm-words"])
def test_a_new_tag_leaves_the_energy_of_the_old_ones_as_it_was(whole):
    old = make(global_energy=whole)
    new = Networks(len(VOCABULARY), TAGS + 1, old.shape).eval()
    weights = {name: tensor.numpy() for name, tensor in old.state_dict().items()}
    new.continue_from(SimpleNamespace(tags=range(TAGS), weights=weights))
    if whole.startswith("tag-lm"):  # or the new tag would take some of the language model's probability
        new.state_dict()["energy.whole.output.bias"][TAGS] = -100
    taggings = torch.rand(len(REFERENCES), len(REFERENCES[0]), TAGS).softmax(-1)
    widened = torch.nn.functional.pad(taggings, (0, 1))
    before = old.energy(read(old, REFERENCES).context, taggings)
    torch.testing.assert_close(new.energy(read(new, REFERENCES).context, widened), before)
