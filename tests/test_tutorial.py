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

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
PAGE, FILES = ROOT / "docs" / "tutorial.md", ROOT / "examples" / "tutorial"
# A command, which may go on after a backslash, and its output.
EXAMPLE = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ |```).*\n)*)", re.MULTILINE)
# Runs of lines of which the page shows only the first: passes, failed examples, and records that changed.
REPETITIVE = [r"pass \d.*\n", r".*: example failed: .*\n", r"  [\w, -]+: .*\n"]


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


def test_a_few_rules_teach_new_fields(outputs):
    assert "archive" not in output_of(outputs, "citeparse tag one.txt --model general")
    assert accuracy(outputs, "archives") > 90
    table = output_of(outputs, "citeparse tag one.txt --model archives")
    assert "manuscript" in table
    assert re.search(r"archive_location +box 4, folder 12\n", table)
    assert re.search(r"archive +Huntington Library\n", table)


def test_a_catalogue_teaches_a_style_for_works_that_it_lacks(outputs, folder):
    known = (FILES / "works.bib").read_text("utf-8")
    texts = [
        text for text in (FILES / "register.txt").read_text("utf-8").splitlines() if text.split(" | ")[4] not in known
    ]

    def right(model):
        records = [each.record for each in Parser(model).parse_many(texts)]
        got = [[record.get(name) for name in ("page", "volume", "title")] for record in records]
        return sum(
            values == [text.split(" | ")[place] for place in (1, 3, 4)] for values, text in zip(got, texts, strict=True)
        )

    assert right("general") < len(texts) / 2 < right(folder / "register.safetensors")


def test_the_page_shows_what_happens(outputs):
    shown = dict(EXAMPLE.findall(PAGE.read_text("utf-8")))
    for beginning in ("cat draft", "cat archives"):
        assert output_of(shown, beginning) == output_of(outputs, beginning)
    # Training differs a little between machines.
    assert accuracy(shown, "archives") == pytest.approx(accuracy(outputs, "archives"), abs=8), __doc__
    assert "example failed: place-colon-publisher" in output_of(outputs, "citeparse rules check draft")
    best = output_of(outputs, "citeparse rules explain").split("\n\n")[0]
    assert re.search(r"^  (shelf|collection|archive) ", best, re.MULTILINE)
    assert output_of(outputs, "citeparse rules check archives").endswith(" examples passed; 0 warnings.\n")


def test_other_styles_are_not_forgotten(outputs, folder):
    gold = read_labelled(ROOT / "examples" / "labelled.jsonl", list(read_definitions("general").sections["tags"]))
    texts = [reference.tokens.text for reference in gold]
    before, after = (
        sum(
            len(set(parsed.spans) & set(true.spans))
            for parsed, true in zip(parser.parse_many(texts), gold, strict=True)
        )
        for parser in (Parser("general"), Parser(folder / "archives.safetensors"))
    )
    assert after > 0.93 * before


def test_the_rules_are_few_and_plain_and_the_gold_unseen():
    found = read_definitions(FILES / "archives.yaml")
    assert sum(not found.is_borrowed("rules", name) for name in found.sections["rules"]) == 7
    written = "".join((FILES / name).read_text("utf-8") for name in ("draft.yaml", "archives.yaml"))
    assert not re.search(r"\b(pattern|phrase|preceded_by|followed_by):", written)
    seen = (FILES / "archives.txt").read_text("utf-8")
    for reference in read_labelled(FILES / "gold.txt", list(found.sections["tags"])):
        assert reference.tokens.text[: reference.spans[0].end] not in seen


def abridged(output):
    for line in REPETITIVE:
        output = re.sub(rf"^({line})(?:{line}){{2,}}", r"\1...\n", output, flags=re.MULTILINE)
    return output


def refresh():
    with tempfile.TemporaryDirectory() as folder:
        finished = follow(folder)

    def example(found):
        output = finished[found[1]].stdout.replace(str(ROOT.resolve()), "...")
        return f"$ {found[1]}\n{output if found[1].startswith('cat ') else abridged(output)}".rstrip() + "\n"

    PAGE.write_text(EXAMPLE.sub(example, PAGE.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    refresh()
