from itertools import product
from pathlib import Path
from random import Random

import numpy as np
import pytest

from citeparse.errors import CiteparseError
from citeparse.rules.loading import read_rules
from citeparse.rules.scoring import CompiledRules, Guide, load_rules
from citeparse.text.tokens import tokenize

from . import generated
from .interpreter import Interpreter

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "rules-1.yaml"
REFERENCES = [
    "A. Quill and B. van Reed. Slack water in estuaries. Journal of Tidal Studies, 12(3):45-67, March 1994.",
    'Marsh, C., & Fen, D. (1991). "Reeds, counted." In E. Sedge (Ed.), Proc. Conf. Bogs, pp. 3-9. Boston: MIT Press.',
    "F. Heath. Peat. Technical Report TR-12, Dept. of Soils, University of Oslo, 1989. To appear.",
]
EXHAUSTIVE = 3**6


@pytest.fixture(scope="module")
def cora():
    return CompiledRules(read_rules("cora"))


def assert_agrees(rules, tokens, taggings):
    (score,) = rules.bind([tokens])
    plain = Interpreter(rules.definition, tokens)
    for tagging, value in zip(taggings, score.values(np.array(taggings)), strict=True):
        names = [rules.tags[tag].name for tag in tagging]
        fired = score.firings(np.array(tagging))
        assert sorted(map(tuple, fired.tolist())) == sorted(plain.firings(names))
        assert value == pytest.approx(plain.value(names))


@pytest.mark.parametrize("seed", range(60))
def test_generated_rules_fire_where_the_interpreter_says(seed):
    random = Random(seed)
    rules = CompiledRules(generated.rule_file(random, count=1 if seed < 20 else 14))
    for length in (1, 2, 5, 11):
        tokens = generated.reference(random, length)
        assert_agrees(rules, tokens, [generated.tagging(random, length) for _ in range(5)])


@pytest.mark.parametrize("text", REFERENCES)
def test_the_cora_rules_fire_where_the_interpreter_says(cora, text):
    random, tokens = Random(0), tokenize(text)
    taggings = [generated.tagging(random, len(tokens), len(cora.tags)) for _ in range(8)]
    assert_agrees(cora, tokens, [*taggings, cora.bind([tokens])[0].best().tolist()])


@pytest.mark.parametrize("guided", [False, True])
@pytest.mark.parametrize("seed", range(40))
def test_a_wide_search_finds_what_enumeration_finds(seed, guided):
    random, noise = Random(seed), np.random.default_rng(seed)
    rules = CompiledRules(generated.rule_file(random, count=1 if seed < 10 else 14))
    for length in (1, 2, 4, 6):
        (score,) = rules.bind([generated.reference(random, length)])
        guide = Guide(noise.normal(size=(length, 3)) * guided, noise.normal(size=(4, 4)) * guided)

        def totals(taggings, score=score, guide=guide):
            padded = np.pad(taggings, ((0, 0), (1, 1)), constant_values=3)
            words = guide.words[np.arange(taggings.shape[1]), taggings].sum(1)
            return score.values(taggings) + words + guide.pairs[padded[:, :-1], padded[:, 1:]].sum(1)

        best = score.best(guide if guided else None, EXHAUSTIVE)
        assert totals(best[None])[0] == pytest.approx(totals(np.array([*product(range(3), repeat=length)])).max())


@pytest.mark.parametrize("width", [1, 32])
@pytest.mark.parametrize("penalty", [-1e9, -np.inf])
def test_a_guide_can_forbid_choices(cora, penalty, width):
    (score,) = cora.bind([tokenize(REFERENCES[0])])
    best, guide = score.best(), score.blank_guide()
    guide.words[np.arange(len(best)), best] = penalty
    assert (score.best(guide, width) != best).all()


@pytest.mark.parametrize("seed", range(20))
def test_a_batch_scores_like_single_references(seed):
    random = Random(seed)
    rules = CompiledRules(generated.rule_file(random))
    references = [generated.reference(random, random.randint(1, 7)) for _ in range(8)]
    for tokens, together in zip(references, rules.bind(references), strict=True):
        (alone,) = rules.bind([tokens])
        taggings = np.array([generated.tagging(random, len(tokens)) for _ in range(10)])
        assert together.values(taggings).tolist() == alone.values(taggings).tolist()
        assert together.best().tolist() == alone.best().tolist()


@pytest.mark.parametrize("seed", range(20))
def test_scaling_a_rule_is_like_changing_its_weight(seed):
    random = Random(seed)
    definition, tokens = generated.rule_file(random), generated.reference(random, 8)
    rules, taggings = CompiledRules(definition), np.array([generated.tagging(random, 8) for _ in range(10)])
    scores = rules.bind([tokens])
    for index, factor in zip(range(len(definition.rules)), [0, 4] * 7, strict=True):
        changed = [*definition.rules]
        changed[index] = changed[index].model_copy(update={"weight": changed[index].weight * factor})
        (expected,) = CompiledRules(definition.model_copy(update={"rules": changed})).bind([tokens])
        (scaled,) = rules.scale(scores, index, factor)
        assert scaled.values(taggings).tolist() == expected.values(taggings).tolist()
        assert scaled.best().tolist() == expected.best().tolist()


@pytest.mark.parametrize("seed", range(20))
def test_a_rule_fires_only_where_it_has_a_chance(seed):
    random = Random(seed)
    definition = generated.rule_file(random)
    (score,) = CompiledRules(definition).bind([generated.reference(random, 4)])
    firings = [score.firings(np.array(tagging))[:, 0] for tagging in product(range(3), repeat=4)]
    most = np.max([np.bincount(fired, minlength=len(definition.rules)) for fired in firings], axis=0)
    for rule, opportunities, fired in zip(definition.rules, score.opportunities(), most, strict=True):
        assert opportunities == fired if rule.token else opportunities or not fired


def test_three_thousand_authors_are_one_field(cora):
    random = Random(0)
    names = [f"{random.choice('ABCD')}. {random.choice(['Quill', 'Reed', 'Sedge', 'Marlow'])}" for _ in range(3000)]
    tokens = tokenize(f"{', '.join(names)}. Slack water in estuaries. Journal of Tidal Studies, 12(3):45-67, 1994.")
    spans = tokens.tagged([cora.tags[tag].name for tag in cora.bind([tokens])[0].best()])
    assert [span.label for span in spans] == ["author", "title", "journal", "volume", "pages", "date"]
    assert tokens.text[: spans[0].end] == ", ".join(names) + "."


def test_a_reference_with_no_words_scores_nothing(cora):
    for batch in (["..."], ["...", REFERENCES[0], ""]):
        score = cora.bind(map(tokenize, batch))[-1]
        assert score.best().tolist() == []
        assert score.values(score.best()[None]).tolist() == [0]


@pytest.mark.parametrize(
    "misuse",
    [
        lambda score: score.values(np.zeros((1, 3), dtype=int)),
        lambda score: score.values(np.array([[0, 13]])),
        lambda score: score.firings(np.array([-1, 0])),
        lambda score: score.best(Guide(np.zeros((3, 13)), np.zeros((14, 14)))),
        lambda score: score.best(width=0),
    ],
)
def test_arrays_that_do_not_fit_are_refused(cora, misuse):
    with pytest.raises(ValueError, match="tag"):
        misuse(cora.bind([tokenize("Slack water")])[0])


@pytest.mark.parametrize(
    ("tags", "value"),
    [
        # names 2, years 4, ranges 3, breaks 1, title-then-journal 1/4, journals 3, fields -5/8, first 2, together 3/4
        ("author author date title title journal journal page-range", 15.375),
        # inner-stops -9, fields -1/8, last -1
        ("title title title title title title title title", -10.125),
        # names 1, breaks 1/2, mid-sentence -4, before-the-date -2, inner-stops -6, fields -1/2, first 2, last -1,
        # once -5, order -6
        ("author title title title title note title title", -21),
        # inner-stops -9, fields -1/8, required -7
        ("note note note note note note note note", -16.125),
    ],
)
def test_format_version_1_keeps_its_scores(tags, value):
    text = "Ada Quill (1999). Slack water. Tidal Letters. 3-9."
    assert load_rules(VERSION_1)(text.split(), tags.split()) == value


def test_format_version_1_keeps_its_word_lists():
    rules = load_rules(VERSION_1)
    values = [rules([text], ["note"]) for text in ("soon", "Forthcoming", "in-press", "no")]
    assert values == [-7.125, -4.625, -4.625, -4.625]


def test_loaded_rules_score_tokens_or_pieces_alike():
    rules = load_rules(VERSION_1)
    assert rules.tags == ["author", "date", "title", "journal", "page-range", "note"]
    by_word = rules(tokenize("Émile 3-9."), ["author", "page-range", "page-range"])
    assert by_word == rules(["E\N{COMBINING ACUTE ACCENT}mile", "3-9."], ["author", "page-range"])
    assert rules([], []) == 0
    with pytest.raises(CiteparseError, match="one tag for each token"):
        rules(["Ada"], [])
    with pytest.raises(CiteparseError, match="did you mean 'author'"):
        rules(["Ada"], ["autor"])
