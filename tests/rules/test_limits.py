"""Most of these files would take minutes, or all the memory, if they were not refused."""

import pytest

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.rules.loading import read_rules
from citeparse.rules.scoring import CompiledRules, load_rules
from citeparse.text.tokens import tokenize

HEAD = "tags: {a: {}, b: {}}\nrules:\n  - {name: r, why: w, weight: 1, token: {tag: a}}\n"


def classes(*definitions):
    return HEAD + "classes:\n" + "".join(f"  c{n}: {{{text}}}\n" for n, text in enumerate(definitions))


def rules(count, body):
    return HEAD + "".join(f"  - {{name: r{n}, why: w, weight: 1, {body}}}\n" for n in range(count))


def aliases(count, template):
    return "k0: &k0 x\n" + "".join(f"k{n + 1}: &k{n + 1} {template.replace('@', f'*k{n}')}\n" for n in range(count))


FILES = {
    "size": (HEAD + "#" * limits.RULE_FILE_BYTES, "2,000,000 bytes"),
    "brackets": ("tags: " + "[" * 500_000, "nested more than 20|nesting depth"),
    "indentation": ("".join(" " * depth + "a:\n" for depth in range(500)), "nested more than 20"),
    "nested aliases": (aliases(90, "[" * 15 + "@" + "]" * 15), "nested more than 20"),
    "multiplying aliases": (aliases(15, "[@, @, @, @, @, @, @, @]"), "aliases repeat more than"),
    "aliased text": (f"a: &a {'x' * 500_000}\nb: [{'*a, ' * 10_000}]", "aliases repeat more than"),
    "alias of itself": ("a: &a [*a]", "no finished &a"),
    "condition": (classes(f"is: {'not ' * 10_000}any"), "nested more than 20"),
    "chain of classes": (classes("is: any", *(f"is: c{n}" for n in range(2000))), "chain of over 20"),
    "tags": (HEAD.replace("a: {}", ", ".join(f"t{n}: {{}}" for n in range(limits.TAGS))), "may be 60 in all"),
    "classes": (classes(*["is: any"] * (limits.CLASSES + 1)), "may be 5,000 in all"),
    "rules": (rules(limits.RULES, "token: {tag: a}"), "may be 5,000 in all"),
    "segment rules": (rules(61, "segment: {tag: b, longer_than: 2}"), "the tag 'b' has 61 segment rules"),
    "counted repeats": (classes("pattern: '((a{1000}){1000}){1000}'"), "counted repeats"),
    "spaced repeats": (classes("pattern: '(?x) ((a {1000}) {1000}) {1000}'"), "counted repeats"),
    "nested pattern": (classes(f"pattern: '{'(' * 20_000}a{')' * 20_000}'"), "nested too deeply"),
    "open sets": (classes(f"pattern: '{'[' * 90_000}'"), "not a regular expression"),
    "multiplying classes": (
        classes("pattern: abc", *(f"pattern: '{f'{{c{n}}}' * 10}'" for n in range(15))),
        "over 100,000 characters",
    ),
    "patterns in all": (
        classes(f"pattern: {'ab' * 40_000}", *(f"pattern: '{{c0}}{n}'" for n in range(2000))),
        "pass 2,000,000 characters",
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_past_a_limit_gets_one_error(write, name):
    text, message = FILES[name]
    with pytest.raises(CiteparseError, match=message) as caught:
        load_rules(write(text.encode()))
    assert "\n" not in str(caught.value)


def test_includes_count_towards_the_size(write):
    write("tags:\n" + "#" * 1_500_000, "base.yaml")
    with pytest.raises(CiteparseError, match="2,000,000 bytes"):
        read_rules(write("include: base.yaml\n" + "#" * 1_500_000))


def test_the_number_of_includes_is_limited(write):
    write(HEAD, "0.yaml")
    for number in range(limits.RULE_FILE_INCLUDES + 1):
        write(f"include: {number}.yaml", f"{number + 1}.yaml")
    assert read_rules("100.yaml").rules
    with pytest.raises(CiteparseError, match="may include 100 files"):
        read_rules("101.yaml")


def test_the_most_tags_and_segment_rules_work(write):
    tags = ", ".join(f"t{n}: {{}}" for n in range(limits.TAGS - 2))
    text = rules(limits.JOINT_SEGMENT_RULES, "segment: {tag: t57, longer_than: 1}").replace("b: {}", f"b: {{}}, {tags}")
    text += "  - {name: once, why: w, weight: -100, reference: {repeats: any}}"
    (score,) = CompiledRules(read_rules(write(text))).bind([tokenize("ash elm")])
    assert score.values([[59, 59]]).tolist() == [60]
    guide = score.blank_guide()
    guide.words[:, 59] = 2
    assert score.best(guide).tolist() == [59, 59]


@pytest.mark.parametrize(
    ("definition", "owner"),
    [
        ("token: {tag: a, is: slow}}\nclasses: {slow: {pattern: '(a|aa)+\\d'}", "the class 'slow'"),
        ("token: {tag: a, is: slow}}\nclasses: {slow: {phrase: '(a|aa)+\\d'}", "the class 'slow'"),
        ("phrase: '(?<a>(a|aa)+\\d)'", "the rule 'r0'"),
    ],
)
def test_a_runaway_pattern_is_stopped_and_named(write, monkeypatch, definition, owner):
    monkeypatch.setattr("citeparse.rules.classes.PATTERN_SECONDS", 0.05)
    with pytest.raises(CiteparseError, match=f"the pattern of {owner} ran for over .* simplify it"):
        load_rules(write(rules(1, definition)))(["a" * 80], ["a"])
