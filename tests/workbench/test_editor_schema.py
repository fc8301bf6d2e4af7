import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from citeparse.bundled import ROOT
from citeparse.workbench.editor_schema import editor_schema

SHIPPED = json.loads((ROOT / "rules" / "schema.json").read_text("utf-8"))
FILES = [path for folder in ("rules", "examples/tutorial") for path in sorted((ROOT / folder).rglob("*.yaml"))]


def mistakes(text):
    return [error.message for error in Draft202012Validator(SHIPPED).iter_errors(yaml.safe_load(text))]


def test_the_shipped_schema_is_valid_and_current():
    Draft202012Validator.check_schema(SHIPPED)
    assert editor_schema() == SHIPPED, "run: citeparse rules schema > rules/schema.json"


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(ROOT)))
def test_it_accepts_the_shipped_rules(path):
    assert mistakes(path.read_text("utf-8")) == []


def test_it_accepts_what_an_editor_reads_as_numbers_and_blanks():
    assert mistakes("tags: {título: , date: {csl: issued}}\nclasses: {c: {words: [no, 1999]}}\nrules:") == []


@pytest.mark.parametrize(
    "text",
    [
        "rulez: []",
        "tags: {a: {csl: writer}}",
        "classes: {c: {words: [a], pattern: b}}",
        "rules: [{name: n, why: w, weight: 1}]",
        "rules: [{name: n, why: w, weight: heavy, token: {tag: a}}]",
        "rules: [{name: n, why: w, weight: 1, token: {tag: a, iss: b}}]",
    ],
)
def test_it_marks_mistakes(text):
    assert mistakes(text)
