"""The commands of docs/tutorial.md, run as a reader would.

After a change to the general rules or model, `python tests/test_tutorial.py` writes their new output into the page.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from citeparse import Parser
from citeparse.labelled.reading import read_labelled
from citeparse.rules.loading import read_definitions

ROOT = Path(__file__).parents[1]
PAGE, FILES = ROOT / "docs" / "tutorial.md", ROOT / "examples" / "tutorial"
# A command, which may go on after a backslash, and its output.
EXAMPLE = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ |```).*\n)*)", re.MULTILINE)


def follow(folder):
    """Each command's finished process, with both streams in `stdout`."""
    shutil.copytree(FILES, folder, dirs_exist_ok=True)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    options = {"cwd": folder, "env": os.environ | {"PATH": path, "PYTHONUNBUFFERED": "1"}, "encoding": "utf-8"}
    return {
        command: subprocess.run(["bash", "-c", command], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
        for command, _ in EXAMPLE.findall(PAGE.read_text("utf-8"))
    }


def output_of(outputs, beginning):
    (output,) = (output for command, output in outputs.items() if command.startswith(beginning))
    return output


def accuracy(outputs, model):
    return float(re.search(r"model-infnet +([\d.]+)%", output_of(outputs, f"citeparse compare --model {model}"))[1])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("tutorial")


@pytest.fixture(scope="module")
def outputs(folder):
    finished = follow(folder)
    for command, done in finished.items():
        assert done.returncode == int(command.endswith("check draft.yaml")), f"$ {command}\n{done.stdout}"
    return {command: done.stdout for command, done in finished.items()}


def test_a_few_rules_bring_a_large_gain(outputs):
    assert accuracy(outputs, "general") < 60
    assert accuracy(outputs, "cases") > 88
    table = output_of(outputs, "citeparse tag one.txt --model cases")
    assert "legal_case" in table
    assert re.search(r"title +Ostrander v\. Blue Heron Canning Co", table)


def test_the_page_shows_what_happens(outputs):
    shown = dict(EXAMPLE.findall(PAGE.read_text("utf-8")))
    for beginning in ("cat draft", "cat cases"):
        assert output_of(shown, beginning) == output_of(outputs, beginning)
    for model in ("general", "cases"):  # training differs a little between machines
        assert accuracy(shown, model) == pytest.approx(accuracy(outputs, model), abs=8), __doc__
    assert "example failed: parties-open-a-case" in output_of(outputs, "citeparse rules check draft")
    assert re.search(r"^  journal ", output_of(outputs, "citeparse rules explain").split("\n\n")[0], re.MULTILINE)
    assert output_of(outputs, "citeparse rules check cases").endswith(" examples passed; 0 warnings.\n")
    assert re.search(r"volume-reporter-page +neutral-citations", output_of(outputs, "sed"))


def test_other_styles_are_not_forgotten(outputs, folder):
    gold = read_labelled(ROOT / "examples" / "labelled.jsonl", list(read_definitions("general").sections["tags"]))
    texts = [reference.tokens.text for reference in gold]
    before, after = (
        sum(
            len(set(parsed.spans) & set(true.spans))
            for parsed, true in zip(parser.parse_many(texts), gold, strict=True)
        )
        for parser in (Parser("general"), Parser(folder / "cases.safetensors"))
    )
    assert after > 0.93 * before


def test_the_rules_are_few_and_the_gold_cases_unseen():
    found = read_definitions(FILES / "cases.yaml")
    assert sum(not found.is_borrowed("rules", name) for name in found.sections["rules"]) == 10
    seen = "".join((FILES / name).read_text("utf-8") for name in ("cases.txt", "draft.yaml", "cases.yaml"))
    for reference in read_labelled(FILES / "gold.txt", list(found.sections["tags"])):
        parties = reference.tokens.text[: reference.spans[0].end].rstrip(",")
        assert parties not in seen


def refresh():
    with tempfile.TemporaryDirectory() as folder:
        finished = follow(folder)

    def example(found):
        output = re.sub(r"(pass 1 .*\n)(?:pass .*\n)+(pass .*\n)", r"\1...\n\2", finished[found[1]].stdout)
        return f"$ {found[1]}\n{output.replace(str(ROOT.resolve()), '...')}".rstrip() + "\n"

    PAGE.write_text(EXAMPLE.sub(example, PAGE.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    refresh()
