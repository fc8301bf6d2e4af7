import itertools

import numpy as np
import pytest
import torch

from citeparse.bundled import ROOT, find_model
from citeparse.learning.energy.inputs import Featurizer, collate
from citeparse.learning.energy.networks import Networks
from citeparse.network import decoding, forward, vectors
from citeparse.network.model_file import read_model
from citeparse.network.tagger import Tagger
from citeparse.text.token_batch import batch_of
from citeparse.text.tokens import tokenize

LINES = (ROOT / "examples" / "references.txt").read_text("utf-8").splitlines()[:120]
REFERENCES = [tokenize(text) for text in [*LINES, "", "Tides"]]


@pytest.fixture(scope="module")
def model():
    return read_model(find_model("general"))


def logits(network, references):
    batch = batch_of(references)
    parts = np.split(network.logits(batch), batch.lengths.cumsum())
    return {index: rows for index, rows in enumerate(parts) if len(rows)}


def decoded(references):
    """The tags that Viterbi's search gives for the logits of each."""
    feeds = np.cumsum([len(rows) + 1 for rows in references]) - 1
    scores = decoding.Scores.blank(feeds[-1] + 1, references[0].shape[1])
    scores.enter(np.delete(np.arange(feeds[-1] + 1), feeds), np.concatenate(references))
    scores.separate(feeds)
    return [tags[:-1] for tags in np.split(decoding.viterbi(scores), feeds[:-1] + 1)]


@pytest.mark.parametrize("quick", [False, True])
def test_the_quantized_pass_agrees_with_torch(model, quick, monkeypatch):
    monkeypatch.setattr(forward, "_QUICK_SHARE", 1.0)  # the quick network alone, where there is one
    networks, featurize = Networks.load(model), Featurizer(model.vocabulary)
    gaps = []
    for index, ours in logits(forward.ForwardPass(model, quick), REFERENCES).items():
        inputs = collate([featurize(REFERENCES[index])], torch.device("cpu"))
        theirs = networks.quick(networks.infnet.encoder.embedding(inputs), inputs) if quick else networks(inputs).logits
        gaps += (torch.tensor(ours).softmax(-1) - theirs[0].softmax(-1)).abs().amax(-1).tolist()
    assert len(gaps) == sum(map(len, REFERENCES))
    assert np.mean(gaps) < 0.005
    assert np.quantile(gaps, 0.999) < 0.2


def test_the_large_network_joins_in_where_the_quick_one_is_unsure(model, monkeypatch):
    both, large = (logits(forward.ForwardPass(model, quick), REFERENCES) for quick in (True, False))
    with monkeypatch.context() as patch:
        patch.setattr(forward, "_QUICK_SHARE", 1.0)
        quick = logits(forward.ForwardPass(model), REFERENCES)
    unsure = {
        index
        for index, rows in quick.items()
        if np.diff(np.sort(rows)[:, -2:]).min() < forward.SURE_LEAD or any(decoded([rows])[0] != rows.argmax(1))
    }
    assert 0 < len(unsure) < len(quick)
    for index, rows in both.items():
        share = forward._QUICK_SHARE if index in unsure else 1
        assert np.allclose(rows, share * quick[index] + (1 - share) * large[index], atol=1e-5)


def test_a_stricter_lead_has_more_references_read_again(model):
    usual, strict, every = (Tagger(model, sure_lead=lead).tag(REFERENCES).reread for lead in (0.5, 3, 1000))
    assert set(usual) < set(strict) < set(every)
    assert every == [index for index, tokens in enumerate(REFERENCES) if tokens]
    assert Tagger(model).tag([]).spans == []


def test_a_result_does_not_depend_on_its_batch(model):
    together = Tagger(model).tag(REFERENCES)
    tagger = Tagger(model)
    alone = [tagger.tag([tokens]) for tokens in REFERENCES]
    assert [each.spans[0] for each in alone] == together.spans
    assert np.concatenate([each.margins.lead for each in alone]).tolist() == together.margins.lead.tolist()


def test_a_result_does_not_depend_on_the_words_that_are_remembered(model, monkeypatch):
    wanted = forward.ForwardPass(model).logits(batch_of(REFERENCES))
    monkeypatch.setattr(vectors, "_REMEMBERED_WORDS", 30)  # so that the tables are outgrown, and begun afresh
    monkeypatch.setattr(vectors, "_REMEMBERED_GAPS", 5)
    network = forward.ForwardPass(model)
    parts = [batch_of(REFERENCES[start:end]) for start, end in itertools.pairwise([0, 1, 20, 21, 22, 23, None])]
    assert np.array_equal(np.concatenate(list(map(network.logits, parts))), wanted)


def test_a_word_that_fails_spoils_no_later_batch(model, monkeypatch):
    tagger, wanted = Tagger(model), Tagger(model).tag(REFERENCES[:3]).spans
    word_rows = model.vocabulary.word_rows
    monkeypatch.setattr(model.vocabulary, "word_rows", lambda word, *rest: word_rows(word != "Boom" and word, *rest))
    with pytest.raises(TypeError):
        tagger.tag([tokenize("Tides, Boom")])
    assert tagger.tag(REFERENCES[:3]).spans == wanted


@pytest.mark.parametrize("inference", ["infnet", "gd", "guided"])
def test_spans_and_labels_say_the_same(model, inference):
    tagger, references = Tagger(model, inference), REFERENCES[-12:]
    for tokens, labels, spans in zip(references, tagger.label(references), tagger.tag(references).spans, strict=True):
        assert spans == tokens.tagged([model.tags[label].name for label in labels])


@pytest.mark.parametrize("spread", [0.5, 2, 5])
def test_viterbi_agrees_with_enumeration(spread):
    lengths = [5, 1, 4, 2] * 15
    logits = np.random.default_rng(0).normal(0, spread, (sum(lengths), 3)).astype(np.float32)
    references = np.split(logits, np.cumsum(lengths)[:-1])
    for own, tags in zip(references, decoded(references), strict=True):

        def value(tags, own=own):
            return own[range(len(tags)), tags].sum() - decoding._CHANGE_COST * np.count_nonzero(np.diff(tags))

        assert tuple(tags) == max(itertools.product(range(3), repeat=len(own)), key=value)


def test_a_contest_is_the_closest_of_its_field():
    rng = np.random.default_rng(0)
    logits, synonyms = rng.normal(size=(5000, 4)).astype(np.float32), np.array([[0, 1], [0, 1], [2, 2], [3, 3]])
    tags = rng.integers(1, 4, size=1000).cumsum().repeat(5) % 4
    starts, found = decoding.fields_of(logits, tags, np.arange(0, 5000, 20), decoding.barring(["a", "a", "b", "c"]))
    assert starts.tolist() == list(range(0, 5000, 5))
    for start, *contest in zip(starts, *found, strict=True):
        tag = tags[start]
        lead, word, rival = min(
            (logits[word, tag] - logits[word, rival], word, rival)
            for word in range(start, start + 5)
            for rival in range(4)
            if rival not in synonyms[tag]
        )
        assert contest == [start // 20, tag, lead, word % 20, rival]
