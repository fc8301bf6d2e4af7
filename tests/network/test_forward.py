import itertools

import numpy as np
import pytest
import torch

from citeparse.bundled import ROOT, find_model
from citeparse.learning.energy.inputs import Featurizer, collate
from citeparse.learning.energy.networks import Networks
from citeparse.network import decoding, forward
from citeparse.network.model_file import read_model
from citeparse.network.tagger import Tagger
from citeparse.text.tokens import tokenize

LINES = (ROOT / "examples" / "references.txt").read_text("utf-8").splitlines()[:120]
REFERENCES = [tokenize(text) for text in [*LINES, "", "Tides"]]


@pytest.fixture(scope="module")
def model():
    return read_model(find_model("general"))


def logits(network, references):
    return {
        index: group.logits[: group.lengths[column], :, column]
        for group in network.read(references)
        for column, index in enumerate(group.indexes)
    }


@pytest.mark.parametrize("quick", [False, True])
def test_the_quantized_pass_agrees_with_torch(model, quick, monkeypatch):
    monkeypatch.setattr(forward, "SURE_LEAD", 0.0)  # the quick network's answer always stands
    networks, featurize = Networks.load(model), Featurizer(model.vocabulary)
    gaps = []
    for index, ours in logits(forward.ForwardPass(model, quick), REFERENCES).items():
        inputs = collate([featurize(REFERENCES[index])], torch.device("cpu"))
        theirs = networks.quick(networks.infnet.encoder.embedding(inputs), inputs) if quick else networks(inputs).logits
        gaps += (torch.tensor(ours).softmax(-1) - theirs[0].softmax(-1)).abs().amax(-1).tolist()
    assert len(gaps) == sum(map(len, REFERENCES))
    assert np.mean(gaps) < 0.005
    assert np.quantile(gaps, 0.999) < 0.2


def test_the_large_network_answers_where_the_quick_one_is_unsure(model, monkeypatch):
    sure = forward.SURE_LEAD
    both, large = (logits(forward.ForwardPass(model, quick), REFERENCES) for quick in (True, False))
    monkeypatch.setattr(forward, "SURE_LEAD", 0.0)
    quick = logits(forward.ForwardPass(model), REFERENCES)
    unsure = {index for index, rows in quick.items() if np.diff(np.sort(rows)[:, -2:]).min() < sure}
    assert 0 < len(unsure) < len(quick)
    for index, rows in both.items():
        assert np.array_equal(rows, (large if index in unsure else quick)[index])


def test_a_result_does_not_depend_on_its_batch(model):
    together = Tagger(model).tag(REFERENCES)
    tagger = Tagger(model)
    alone = [tagger.tag([tokens]) for tokens in REFERENCES]
    assert [each.spans[0] for each in alone] == together.spans
    assert np.concatenate([each.contests.lead for each in alone]).tolist() == together.contests.lead.tolist()


@pytest.mark.parametrize("inference", ["infnet", "gd", "guided"])
def test_spans_and_labels_say_the_same(model, inference):
    tagger, references = Tagger(model, inference), REFERENCES[-12:]
    for tokens, labels, spans in zip(references, tagger.label(references), tagger.tag(references).spans, strict=True):
        assert spans == tokens.tagged([model.tags[label].name for label in labels])


def test_viterbi_agrees_with_enumeration():
    lengths = np.repeat([5, 4, 2, 1], 10)
    scores = np.random.default_rng(0).normal(size=(5, 3, len(lengths))).astype(np.float32)
    found = decoding.viterbi(forward.Group([], lengths, scores))
    for column, length in enumerate(lengths):

        def value(tags, column=column):
            return scores[range(len(tags)), tags, column].sum() - decoding._CHANGE_COST * np.count_nonzero(
                np.diff(tags)
            )

        best = max(itertools.product(range(3), repeat=length), key=value)
        assert found[:, column].tolist() == [*best, *best[-1:] * (5 - length)]
