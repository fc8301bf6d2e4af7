"""A user's file keeps its meaning when the bundled files gain its names."""

from pathlib import Path

import pytest

from citeparse.rules.classes import Classes, Matches
from citeparse.rules.loading import dump_rules, read_definitions, read_rules, restore_rules
from citeparse.rules.scoring import CompiledRules
from citeparse.text.tokens import tokenize

pytestmark = pytest.mark.slow

CLASHING = """
    include: [cora]
    tags:
      journal: {csl: container-title}
      volume: {csl: archive_location}
    classes:
      year: {is: first_word}
      month: {pattern: '[IVX]+'}
    rules:
      - {name: title-required, why: It is mine., token: {tag: volume, is: year}, weight: 1}
      - {name: long-gone, why: It replaced a rule once., token: {tag: note}, weight: 0, replace: true}
"""


def test_own_definitions_win_and_bundled_rules_keep_theirs(write):
    found = read_definitions(write(CLASHING))
    rules = restore_rules(dump_rules(found.rule_file()))
    matches = Matches(Classes(rules.classes), [tokenize("Tides. XI. March 1999.")])
    assert matches.where("year").tolist() == [True, False, False, False]
    assert matches.where("month").tolist() == [False, True, False, False]
    assert matches.where("calendar_date").tolist() == [False, False, True, True]
    assert (rules.tags["journal"].type, rules.tags["volume"].csl) == (None, "archive_location")
    assert rules.tags["bundled-volume"].csl == "volume"
    assert len(rules.rules) == len(read_rules("cora").rules) + 2
    assert [rule.name for rule in rules.rules if rule.token and rule.token.tag == "volume"] == ["title-required"]
    assert ("rules", "title-required", None) in found.shadowed


NEWSPAPERS = """
    include: [general]
    tags: {section: {csl: section}}
    rules: [{name: sections, why: It is marked., phrase: '(?<section>Arts section)', weight: 9}]
"""


def fields(definition, text):
    rules, tokens = CompiledRules(definition), tokenize(text)
    tags = [rules.tags[tag].name for tag in rules.bind([tokens])[0].best()]
    return {span.label: text[span.start : span.end] for span in tokens.tagged(tags)}


def test_a_tag_that_only_shares_a_name_with_the_law_leaves_the_law_alone(write):
    rules = read_rules(write(NEWSPAPERS))
    statute = fields(rules, "Harbor Safety Act, 33 U.S.C. § 9101 (1990).")
    assert (statute["code"], statute["bundled-section"]) == ("U.S.C.", "§ 9101")
    article = fields(rules, "Quill, A. (1999). Slack water. The Times, Arts section, p. 4.")
    assert article["section"] == "Arts section,"


@pytest.mark.parametrize(
    ("tags", "switched_off"),
    [
        ("{court: {csl: authority, type: legal_case}}", "law.yaml"),
        ("{code: {csl: title, type: legal_case}}", "law.yaml"),
        ("{court: {csl: authority}, reporter: {csl: container-title}}", "law.yaml"),
        ("{section: {csl: section, type: article-newspaper}}", None),
        ("{section: {csl: section}, code: {csl: call-number}}", None),
    ],
)
def test_a_file_with_its_own_tags_for_a_subject_takes_it_over(write, tags, switched_off):
    found = read_definitions(write(f"{{include: [general], tags: {tags}}}"))
    assert {shadowed.switched_off for shadowed in found.shadowed} == {switched_off}
    assert (found.sections["rules"]["american-cases"].weight == 0) == bool(switched_off)
    assert found.sections["rules"]["legal-fields-need-a-sign"].weight < 0


def test_bundled_classes_keep_their_meaning_through_others(write):
    rules = read_rules(write("{include: [general], classes: {january: {phrase: 'Jan'}, year: {pattern: '[0-9]+'}}}"))
    assert Matches(Classes(rules.classes), [tokenize("enero")]).where("month").all()


def test_what_a_model_has_learnt_stays_with_the_bundled_tag(write):
    general = read_rules("general")
    adapted = read_rules(write(NEWSPAPERS), general)
    assert list(adapted.tags) == [*(f"bundled-{tag}" if tag == "section" else tag for tag in general.tags), "section"]
    assert read_rules(write(NEWSPAPERS), adapted) == adapted


def test_general_keeps_the_classes_that_users_rules_may_name():
    released = (Path(__file__).parent.parent / "fixtures" / "general-classes-1.txt").read_text("utf-8").split()
    assert set(released) - read_rules("general").classes.keys() == set()
