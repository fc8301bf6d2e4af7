import json
import unicodedata
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from citeparse.errors import CiteparseError
from citeparse.rules.loading import dump_rules, read_rules, restore_rules
from citeparse.rules.scoring import CompiledRules
from citeparse.text.tokens import tokenize

from . import generated

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "rules-1.yaml"
SMALL = r"""tags: {author: {csl: author}, title: {csl: title}}
classes:
  year: {pattern: '\d{4}'}
  cue: {words: [éd, 'no']}
rules:
  - {name: base, why: w, weight: 1, token: {tag: title, is: year}}
"""


def errors(source):
    with pytest.raises(CiteparseError) as caught:
        read_rules(source)
    return str(caught.value).splitlines()


def with_rule(body):
    return SMALL + f"  - {{name: new, why: w, weight: 1, {body}}}\n"


def with_class(line):
    return SMALL.replace("rules:", f"  {line}\nrules:")


def test_every_error_comes_at_once_with_its_line_and_remedy(write):
    text = r"""
        tags:
          author: {csl: autor}
          title:
        classes:
          broken: {pattern: '(19'}
          user: {phrase: 'in {broken}'}
          users_user: {phrase: '{user}!'}
          hen: {is: egg}
          egg: {is: [hen, first_word]}
          snake: {phrase: 'a{snake}'}
        rules:
          - name: one
            why: w
            wieght: 2
            token: {tag: titel, is: user}
          - name: two
            weight: much
          - name: three
            why: w
            weight: 1
            segment:
              tag: author
              lacks:
                - hen
                - brokn
                - hen egg
        """
    found = errors(write(text))
    assert found[2].startswith("r.yaml:8: hen: is defined by itself (hen -> egg -> hen); break the circle")
    assert found[:2] + found[3:] == [
        "r.yaml:2: csl: 'autor' is no CSL variable; did you mean 'author'?",
        r"r.yaml:5: pattern: not a regular expression (missing )); put \ before a mark that stands for itself",
        "r.yaml:10: snake: is defined by itself (snake -> snake); break the circle",
        "r.yaml:14: wieght: is no key here; did you mean 'weight'?",
        "r.yaml:15: tag: there is no tag 'titel'; did you mean 'title'?",
        "r.yaml:16: rules: give exactly one of: token, phrase, boundary, transition, segment, reference",
        "r.yaml:16: why: is missing; add it",
        "r.yaml:17: weight: should be a number, such as 2 or -0.5",
        "r.yaml:25: lacks: there is no class 'brokn'; did you mean 'broken'?",
        "r.yaml:26: lacks: 'egg' is out of place in 'hen egg'; join names with 'and', 'or' and 'not'",
    ]


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (with_rule("tokn: {tag: title}"), 7, "did you mean 'token'"),
        (with_rule("token: {tag: title, is_: nothing}"), 7, "did you mean 'is'"),
        (with_rule("token: {tag: title, is: ['year) or (nothing']}"), 7, "out of place"),
        (with_rule("token: {tag: title, is: near(year)}"), 7, "no function 'near'; use one of"),
        (with_rule("token: {tag: title, is: (year}"), 7, "left open"),
        (with_rule("token: {tag: title, is: }"), 7, "has no value"),
        (with_rule("token: {tag: next(title)}"), 7, "functions are for classes"),
        (with_rule("token: title"), 7, "should be a mapping"),
        (with_rule("token: {tag: title}, reference: {first: title}"), 7, "exactly one"),
        (with_rule("reference: {first: title, has: author}"), 7, "give one of first"),
        (with_rule("segment: {tag: title, each_inner: year, lacks: cue}"), 7, "goes with tag alone"),
        (with_rule("segment: {tag: title, longer_than: 1.5}"), 7, "whole number"),
        (with_rule("phrase: abc"), 7, "mark each field as a group"),
        (with_rule("phrase: (?<titel>a)"), 7, "did you mean 'title'"),
        (with_rule("phrase: ''"), 7, "is empty"),
        (with_rule("token: {tag: title}, examples: [{reference: A, expect: {autor: A}}]"), 7, "did you mean 'author'"),
        (with_rule("token: {tag: title}, examples: [{reference: A, expect: {a b: A}}]"), 7, "is not a name"),
        (with_rule("token: {tag: title}").replace("new", "base"), 7, "already defined at r.yaml:6; rename one"),
        (SMALL.replace("weight: 1", "weight: nan"), 6, "10000"),
        (SMALL.replace("weight: 1", "weight: [1]"), 6, "should be a number"),
        (SMALL.replace("why: w", "why: w, why: x"), 6, "given twice"),
        (with_class("year: {pattern: a}"), 5, "given twice"),
        (with_class("any: {pattern: a}"), 5, "reserved"),
        (with_class("2nd: {pattern: a}"), 5, "is not a name"),
        (with_class("marks: {words: ['?']}"), 5, "use followed_by"),
        (with_class("both: {pattern: a, phrase: b}"), 5, "exactly one"),
        (with_class("it: {phrase: '{yaer}'}"), 5, "did you mean 'year'"),
        (with_class("it: {phrase: '{first_word}'}"), 5, "cannot stand in a pattern"),
        (with_class("it: {phrase: '(?V0V1)'}"), 5, "not a regular expression"),
        (with_class(r'it: {phrase: "\d"}'), 5, "'single quotes'"),
        (with_class("it: {words: [a, b"), 5, "close each bracket"),
        (SMALL.replace("  cue", "\tcue"), 4, "indent with spaces"),
        (SMALL.replace("classes", "clases"), 2, "did you mean 'classes'"),
        (SMALL.replace("{author: {csl: author}, title: {csl: title}}", "[author, title]"), 1, "should be a mapping"),
        (SMALL.split("\n", 1)[1], 1, "define at least 2"),
        (SMALL.split("rules")[0], 1, "write at least one"),
        (SMALL + "---\n" + SMALL, 8, "second YAML document"),
        (with_class("it: *nowhere"), 5, "define it first"),
        ("include: gone.yaml\n" + with_rule("token: {tag: date, is: month}"), 1, "no such rule file"),
        ("include: r.yaml\n" + SMALL, 1, "includes itself"),
        (SMALL.encode("cp1252"), 4, "save it as plain text in UTF-8"),
        (SMALL.encode("utf-16"), 1, "save it as plain text in UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_one_mistake_is_one_error(write, text, line, message):
    (error,) = errors(write(text))
    assert error.startswith(f"r.yaml:{line}: ")
    assert message in error


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("# nothing\n", "is empty"),
        ("Quill, A. Tides.", "holds no rules"),
        (b"\0\1\2", "control characters"),
        ("version: 2\nnews: 1", "newer than this citeparse; upgrade it"),
    ],
)
def test_what_is_no_rule_file_is_named(write, text, message):
    (error,) = errors(write(text))
    assert error.startswith("r.yaml: ")
    assert message in error


@pytest.mark.parametrize(
    "text",
    [
        "\N{BYTE ORDER MARK}" + SMALL,
        SMALL.replace("\n", "\r\n"),
        SMALL.replace("\n", "\r"),
        SMALL.replace("  ", "\N{NO-BREAK SPACE}" * 2),
        unicodedata.normalize("NFD", SMALL),
        f"---\n{SMALL}---\n",
        SMALL.replace("'no'", "no"),
    ],
)
def test_a_file_saved_otherwise_reads_the_same(write, text):
    assert read_rules(write(text.encode())) == read_rules(write(SMALL, "clean.yaml"))


@pytest.mark.parametrize(
    "value", ["!!python/object/apply:os.mkdir [ran]", "!!python/name:os.mkdir ''", "!include r.yaml"]
)
def test_yaml_tags_run_no_code(write, value):
    assert "is not allowed" in errors(write(f"{SMALL}version: {value}"))[0]
    assert not Path("ran").exists()


def test_a_condition_runs_no_code(write):
    assert errors(write(with_class("it: {is: \"__import__('os').mkdir('ran')\"}")))
    assert not Path("ran").exists()


def test_includes_come_first_once_each_by_their_path_from_the_includer(write):
    write(SMALL, "parts/base.yaml")
    write("include: base.yaml\nclasses: {cue: {words: [left]}}", "parts/left.yaml")
    write("include: [../parts/base.yaml]\ntags: {date: {csl: issued}}", "parts/right.yaml")
    text = """
        include: [parts/left.yaml, parts/right.yaml]
        classes: {cue: {words: [top, left]}}
        rules: [{name: own, why: w, weight: 2, token: {tag: date, is: cue}}]
        """
    rules = read_rules(write(text))
    assert list(rules.tags) == ["author", "title", "date"]
    assert rules.classes["cue"].words == ["éd", "no", "left", "top"]
    assert [rule.name for rule in rules.rules] == ["base", "own"]


def test_bundled_rules_are_included_by_name(write):
    assert read_rules(write("include: cora")) == read_rules("cora")


def test_an_error_names_the_included_file_that_holds_it(write):
    write(with_class("it: {is: nothing}"), "base.yaml")
    assert errors(write("include: base.yaml"))[0].startswith("base.yaml:5: ")


def test_an_included_rule_gives_way_only_to_replace(write):
    write(with_rule("token: {tag: author}"), "base.yaml")
    text = "include: base.yaml\nrules: [{name: base, why: w, weight: 7, token: {tag: author}%s}]"
    assert errors(write(text % "")) == [
        "r.yaml:2: rules: 'base' is already defined at base.yaml:6; rename one, or add 'replace: true'"
    ]
    rules = read_rules(write(text % ", replace: true")).rules
    assert [(rule.name, rule.weight) for rule in rules] == [("base", 7), ("new", 1)]


def test_an_included_class_cannot_be_redefined(write):
    write(SMALL, "base.yaml")
    assert "already defined at base.yaml:3" in errors(write("include: base.yaml\nclasses: {year: {words: [a]}}"))[0]


def test_a_file_adds_to_a_base_and_overrides_it(write):
    base = read_rules(write(SMALL, "base.yaml"))
    text = """
        tags: {court: {csl: authority}}
        classes: {cue: {words: [v]}, year: {pattern: '19..'}}
        rules:
          - {name: courts, why: w, weight: 2, token: {tag: court, is: cue}}
          - {name: base, why: w, weight: 3, token: {tag: title, is: year}}
        """
    rules = read_rules(write(text), base)
    assert list(rules.tags) == ["author", "title", "court"]
    assert (rules.classes["cue"].words, rules.classes["year"].pattern) == (["éd", "no", "v"], "19..")
    assert [(rule.name, rule.weight) for rule in rules.rules] == [("base", 3), ("courts", 2)]
    assert read_rules("base.yaml", base) == base


@pytest.mark.parametrize("source", [VERSION_1, "cora", "general", *range(5)])
def test_rules_survive_a_model_file(source):
    rules = generated.rule_file(Random(source)) if isinstance(source, int) else read_rules(source)
    restored = restore_rules(json.loads(json.dumps(dump_rules(rules))), "model")
    assert restored == rules
    assert list(restored.tags) == list(rules.tags)


@pytest.mark.parametrize("content", [None, [], {"tags": 3}, {"rules": [{"token": {"tag": 1}}]}])
def test_damaged_rules_in_a_model_are_refused(content):
    with pytest.raises(CiteparseError, match=r"^model:"):
        restore_rules(content, "model")


@settings(derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.data())
def test_a_mistyped_file_works_or_gets_an_error(write, data):
    write(VERSION_1.with_stem("rules-1-included").read_bytes(), "rules-1-included.yaml")
    text = VERSION_1.read_text("utf-8")
    start = data.draw(st.integers(0, len(text)))
    typed = data.draw(st.text("{}[]():,'\"\\&*!|-# \n\ta1", max_size=3))
    try:
        rules = read_rules(write((text[:start] + typed + text[start + data.draw(st.integers(0, 12)) :]).encode()))
    except CiteparseError as error:
        assert all(line.startswith(("r.yaml:", "rules-1-included.yaml:")) for line in str(error).splitlines())
    else:
        assert len(CompiledRules(rules).bind([tokenize("Ada (1999). 3-9")])[0].best()) == 4
