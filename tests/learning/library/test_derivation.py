import random
import re

import pytest

from citeparse.learning.library.derivation import Derivation, parse_grammar
from citeparse.learning.library.families import families
from citeparse.learning.library.invention import grammar_file
from citeparse.learning.library.templates import Fragment

VALUES = {
    "volume": lambda: [Fragment("20", "volume")],
    "series": lambda: [Fragment("Tide Notes", "collection-title")],
}


def derive(rules, habits=(), seed=0):
    return Derivation(parse_grammar(rules), habits, VALUES, random.Random(seed)).expand("start")


def text(rules, habits=(), seed=0):
    return "".join(fragment.text for fragment in derive(rules, habits, seed))


@pytest.mark.parametrize(
    ("start", "fields"),
    [
        ("volume $volume of $series", "volume:volume 20:volume of:collection-title Tide Notes:collection-title"),
        ("$volume vols.", "20:volume vols:volume"),
        ("<cue> $volume", "vol:volume 20:volume"),
        ("{note see $volume}", "see:note 20:note"),
    ],
)
def test_a_cue_joins_the_next_field_or_else_the_last(start, fields):
    fragments = derive({"start": [start], "cue": ["vol."]})
    assert " ".join(f"{fragment.text}:{fragment.field}" for fragment in fragments if fragment.field) == fields


@pytest.mark.parametrize(
    ("start", "printed"),
    [
        (["$volume<, pages.><($issue)>< (series)>"], "20 (Tide Notes)"),
        (["$issue", "?issue a", "!volume b", "?volume !issue ‹$SERIES›"], "<TIDE NOTES>"),
        (["$volume<¶$series>"], "20; Tide Notes"),
        (["$issue"], ""),
    ],
)
def test_what_lacks_a_value_is_left_out_with_its_marks(start, printed):
    assert text({"start": start, "pages": ["pp. $pages"], "series": ["$series"], "¶": ["; "]}) == printed


def test_a_habit_is_kept_throughout_a_reference():
    rules = {"start": ["<mark><mark><mark>"], "mark": [",", ";"]}
    assert {text(rules, ["mark"], seed) for seed in range(40)} == {",,,", ";;;"}
    assert len({text(rules, (), seed) for seed in range(80)}) == 8


def test_parts_are_shuffled_and_characters_drawn():
    made = {text({"start": ["~ <a><b>"], "a": ["%#"], "b": ["@"]}, seed=seed) for seed in range(40)}
    assert {re.sub("[A-Z]", "A", re.sub("[1-9][0-9]", "10", each)) for each in made} == {"10A", "A10"}


def rules_named(parts):
    for part in parts:
        if part.kind == "rule":
            yield part.text
        yield from rules_named(part.before + part.after)


def test_each_rule_that_a_family_can_reach_exists_and_none_is_idle():
    reached_by_any = set()
    for family in families().values():
        waiting, reached = [*family.plan["types"], *grammar_file("common")["habits"], "others", "name-ending"], set()
        while waiting:
            if (rule := waiting.pop()) not in reached:
                reached.add(rule)
                waiting += [name for each in family.grammar[rule] for name in rules_named(each.parts)]
        assert reached >= family.plan["rules"].keys()
        reached_by_any |= reached
    assert reached_by_any >= grammar_file("common")["rules"].keys()
