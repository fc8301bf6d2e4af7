import pytest

import citeparse
from citeparse.bundled import ROOT, find_model
from citeparse.labelled.accuracy import evaluate
from citeparse.labelled.reading import read_labelled
from citeparse.network.model_file import read_model
from citeparse.reference import Reference
from citeparse.rules.loading import read_definitions
from citeparse.rules.scoring import CompiledRules
from citeparse.workbench.effects import GoldStatistics
from citeparse.workbench.report import build_report

TEXTS = ["Ocean tides 1999", "Slack tides 2004", "1984 revisited", "Ocean maps"]
GOLD = """\
<title> Ocean tides </title> <date> 1999 </date>
<title> Maps </title> <date> 2004 </date>
<title> Maps of 1850 </title> <date> 2011 </date>
"""


def report_on(found, texts, gold=(), model=None):
    entries = [Reference(text, line=line) for line, text in enumerate(texts, 1)]
    return build_report(found, entries, gold, model, lambda: None)


def test_effects_worked_on_paper(define):
    effects = {effect.rule.name: effect[1:] for effect in report_on(define(), TEXTS).own}
    assert effects == {
        "years": (75, 50, pytest.approx(100 / 3), [("opening", 100)], None, None),  # 1984 opens a reference
        "words": (100, 0, 0, [], None, None),
        "opening": (100, 100, 0, [], None, None),
        "seas": (50, 50, 0, [], None, None),
    }


def test_precision_and_loss_worked_on_paper(define, tmp_path):
    (tmp_path / "gold.txt").write_text(GOLD)
    found = define("  - {name: lean, why: w, token: {tag: title}, weight: 0.1}\n")
    report = report_on(found, TEXTS, read_labelled(tmp_path / "gold.txt", ["title", "date"]))
    years, words, *_ = report.own
    assert report.truth.accuracy == pytest.approx(100 * 8 / 9)  # 1850 is no date
    assert (years.precision, years.accuracy_lost) == pytest.approx((100 * 2 / 3, 100 * 2 / 9))
    assert (words.precision, words.accuracy_lost) == (100, 0)


def test_the_loss_is_that_of_a_file_without_the_rule():
    definition = read_definitions("cora").rule_file()
    tags = list(definition.tags)
    gold = read_labelled(ROOT / "examples" / "labelled.jsonl", tags)[:20]
    truth = GoldStatistics(CompiledRules(definition), gold)
    losses = {index: truth.accuracy_lost(index) for index in range(len(definition.rules))}
    for index in sorted(losses, key=losses.get)[-3:]:
        rest = definition.model_copy(update={"rules": definition.rules[:index] + definition.rules[index + 1 :]})
        taggings = [score.best() for score in CompiledRules(rest).bind(reference.tokens for reference in gold)]
        assert 0 < losses[index] == pytest.approx(truth.accuracy - evaluate(gold, taggings, tags).accuracy)


def test_rules_that_cover_nothing_or_are_switched_off(define):
    found = define("  - {name: unused, why: w, token: {tag: title}, weight: 0}\n")
    effects = {effect.rule.name: effect for effect in report_on(found, ["Tides"]).own}
    assert "unused" not in effects
    assert (effects["years"].coverage, effects["years"].violated) == (0, None)


def test_unknown_words_are_frequent_and_in_no_list_or_pattern(define):
    found = define("  - {name: maps, why: w, phrase: '(?<title>[Mm]aps|atlas)', weight: 1}\n")
    report = report_on(found, [*TEXTS, "Tides atlas 1999", "A sea atlas", "A river"])
    assert report.unknown == [("tides", 3, "title", 100)]


def test_without_a_model_the_narrowest_win_is_the_least_confident(define):
    found = define("  - {name: lean, why: w, token: {tag: title, is: year}, weight: 1.9}\n")
    first, second = report_on(found, ["Ocean maps", "Tides 1999"]).doubts
    assert (first.line, first.confidence, second.confidence) == (2, 0.5, 1)
    assert [(field.tag, field.text) for field in first.fields] == [("title", "Tides"), ("date", "1999")]


def test_with_a_model_the_fields_and_confidence_are_those_of_tag(define):
    texts = (ROOT / "examples" / "refs.txt").read_text("utf-8").splitlines()
    parsed = list(citeparse.Parser("cora").parse_many(texts))
    doubts = report_on(define(), [each.text for each in parsed], model=read_model(find_model("cora"))).doubts
    assert [doubt.confidence for doubt in doubts] == sorted(each.confidence for each in parsed)
    for doubt in doubts:
        assert [field.tag for field in doubt.fields] == [span.label for span in parsed[doubt.line - 1].spans]
