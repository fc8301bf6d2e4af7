"""A user's file keeps its meaning when the bundled files gain its names."""

from pathlib import Path

import pytest

from citeparse.rules.classes import Classes, Matches
from citeparse.rules.loading import dump_rules, read_definitions, read_rules, restore_rules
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
    assert ("rules", "title-required") in found.shadowing


def test_the_names_of_the_law_may_be_taken(write):
    rules = read_rules(
        write("""
            include: [general]
            tags: {reporter: {csl: container-title}, code: {csl: call-number}, organisation: {csl: publisher}}
            classes: {january: {phrase: 'Jan'}, year: {pattern: '\\d+'}}
        """)
    )
    assert (rules.tags["reporter"].type, rules.tags["code"].csl) == (None, "call-number")
    weights = {rule.name: rule.weight for rule in rules.rules}
    assert weights["american-cases"] == 0
    assert Matches(Classes(rules.classes), [tokenize("enero")]).where("month").all()


def test_general_keeps_the_classes_that_users_rules_may_name():
    released = (Path(__file__).parent.parent / "fixtures" / "general-classes-1.txt").read_text("utf-8").split()
    assert set(released) - read_rules("general").classes.keys() == set()
