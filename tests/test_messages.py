"""Every notice, doubt and error has a code, and every code its words."""

import ast
import pickle
import re
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

import citeparse
from citeparse.errors import CiteparseError
from citeparse.messages import Notice, wordings

SOURCES = {path: ast.parse(path.read_text("utf-8")) for path in Path(citeparse.__file__).parent.rglob("*.py")}
WORDINGS = {code: wording for file in wordings() for code, wording in file.items()}
FACES = ("remedy", "python", "http", "page")


def kinds_of_message():
    """`Notice`, the error, the warning, and all that derives from them."""
    names = {"Notice", "CiteparseError", "CiteparseWarning"}
    classes = [node for tree in SOURCES.values() for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    while more := {node.name for node in classes if {*map(ast.unparse, node.bases)} & names} - names:
        names |= more
    return names


def calls():
    kinds = kinds_of_message()
    for path, tree in SOURCES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in kinds and node.args:
                yield f"{path.name}:{node.lineno}", node


def values_in(wording):
    fields = (name for part in ("text", *FACES) for _, name, _, _ in Formatter().parse(wording.get(part, "")) if name)
    return {re.split(r"[.\[]", name)[0] for name in fields} - {"option"}


def test_each_code_has_words_and_is_given_their_values():
    faults = []
    for place, call in calls():
        code, given = call.args[0], {keyword.arg for keyword in call.keywords}
        if isinstance(code, ast.JoinedStr) and " " in "".join(
            ast.unparse(part) * isinstance(part, ast.Constant) for part in code.values
        ):
            faults.append(f"{place}: a sentence in place of a code")
        elif isinstance(code, ast.Constant) and code.value not in WORDINGS:
            faults.append(f"{place}: no words for {code.value!r}")
        elif isinstance(code, ast.Constant) and None not in given and values_in(WORDINGS[code.value]) - given:
            faults.append(f"{place}: {code.value} lacks a value")
    assert faults == []


def test_each_code_stands_once_and_is_used():
    assert [code for code, times in Counter(code for file in wordings() for code in file).items() if times > 1] == []
    texts = {node.value for tree in SOURCES.values() for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    prefixes = tuple(text for text in texts if re.fullmatch(r"([a-z]+-)+", str(text)))  # of codes that are put together
    assert [code for code in WORDINGS.keys() - texts if not code.startswith(prefixes)] == []


def test_a_wording_has_only_known_parts():
    assert {part for wording in WORDINGS.values() for part in wording} <= {"text", "lost", *FACES}


@pytest.mark.parametrize(
    ("template", "values", "face", "words"),
    [
        ("{n} {n:page|pages}", {"n": 1}, "cli", "1 page"),
        ("{n:page|pages} {n:ranges}", {"n": [2, 3, 4, 9]}, "cli", "pages 2–4, 9"),
        ("{names:choices}", {"names": ["a", "{b}"]}, "cli", "'a', '{b}'"),
        ("use {option.split:lines}", {}, "cli", "use --split lines"),
        ("use {option.split:lines}", {}, "python", 'use split="lines"'),
        ("use {option.split:lines}", {}, "http", "use split=lines"),
    ],
)
def test_a_template_is_filled_for_its_face(monkeypatch, template, values, face, words):
    monkeypatch.setattr("citeparse.messages._wording", lambda _: {"text": template})
    assert Notice("any", **values).words(face) == words


def test_an_error_keeps_its_data_between_processes():
    error = pickle.loads(pickle.dumps(CiteparseError("reference-too-long", limit=5).at("a.txt")))
    assert (error.code, error.values) == ("reference-too-long", {"limit": 5})
    assert str(error).startswith("a.txt: longer than the limit of 5 characters")
