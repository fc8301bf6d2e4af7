import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from citeparse import limits
from citeparse.bundled import LOCAL_MODEL, ROOT
from citeparse.cli.main import application

RULES = r"""tags: {title: {csl: title}, date: {csl: issued}}
classes:
  year: {pattern: '\d{4}'}
  cue: {words: [café]}
rules:
  - {name: '[red]years', why: A year is a date., token: {tag: date, is: year}, weight: 2}
  - {name: words, why: A word is no date., token: {tag: date, is: not year}, weight: -3}
  - name: opening
    why: The title is first.
    segment: {tag: title, starts_with: first_word or cue}
    weight: 5
    examples: [{reference: Tides 1999, expect: {date: 1999}}]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("r.yaml").write_text(RULES, "utf-8")
    Path("refs.txt").write_text("Ocean tides, 1999.\nSlack tides, 2004.\n1984 revisited.\nMaps.\n")
    Path("gold.txt").write_text("<title> Tides </title> <year> 1999 </year>\n")


def run(command, status=0):
    done = CliRunner().invoke(application(), ["rules", *shlex.split(command)], catch_exceptions=False)
    assert done.exit_code == status, done.stderr
    return done


def rows(done):
    return [re.split(r"  +", line.strip()) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("name", ["cora", "general"])
def test_the_bundled_rules_pass(name):
    assert run(f"check {name}").stdout.splitlines()[-1].startswith(f"{name}: ")


def test_check_passes_with_a_warning_and_fails_with_an_example():
    assert run("check r.yaml").stdout == "r.yaml: 3 rules for 2 tags; 1 of 1 example passed; 0 warnings.\n"
    Path("r.yaml").write_text(RULES.replace(" or cue", ""), "utf-8")
    assert run("check r.yaml").stdout.startswith("r.yaml:4: warning: cue: no rule uses this class")
    Path("r.yaml").write_text(RULES.replace("weight: 2", "weight: -2"), "utf-8")
    failed = run("check r.yaml", 1)
    assert failed.stdout.startswith("r.yaml:12: example failed: opening: date should be '1999' but is absent")
    assert "rules explain r.yaml" in failed.stderr


def test_check_lists_every_error():
    Path("r.yaml").write_text(RULES.replace("is: year", "is: yaer").replace("weight: 5", "weight: five"), "utf-8")
    assert re.findall(r"r\.yaml:(\d+)", run("check r.yaml", 1).stderr) == ["6", "11"]


def test_a_file_pasted_with_its_markdown_fence_is_told_so():
    Path("r.yaml").write_text(f"```yaml\n{RULES}```\n", "utf-8")
    assert "r.yaml:1: this line is Markdown" in run("check r.yaml", 1).stderr


def test_explain_prints_markup_as_text():
    printed = rows(run("explain r.yaml '[bold]Tides[/x] 1999.'"))
    assert printed[:3] == [["Best tagging: V = 7"], ["title", "[bold]Tides[/x]"], ["date", "1999."]]
    assert ["[red]years", "+2", "1", "+2", "‹1999.›"] in printed
    assert ["Runner-up: V = 5, 2 behind"] in printed
    assert ["* title", "[bold]Tides[/x] 1999."] in printed
    assert printed[-2:] == [["[red]years", "+2", "0", "+2", "A year is a date."], ["V", "+7", "+5", "+2"]]


def test_explain_is_in_colour_at_a_terminal(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b[33m1999" in run("explain r.yaml 'Tides 1999'").stdout


def test_explain_reads_accents_in_an_ascii_locale():
    undecoded = "café".encode().decode("ascii", "surrogateescape")
    assert run(f"explain r.yaml '1999 {undecoded}'").stdout == run("explain r.yaml '1999 café'").stdout


def test_report_with_labels_and_a_page():
    done = run("report r.yaml --unlabeled refs.txt --split lines --gold gold.txt --map year=date --html report.html")
    assert "4 unlabeled references. On 1 labelled, the rules' best tagging is 100.0% accurate" in done.stdout
    assert ["[red]years", "+2", "75.0%", "50.0%", "33.3%", "100.0%", "50.00"] in rows(done)
    assert ["[red]years", "opening 100%"] in rows(done)
    assert ["tides", "2", "title", "100.0%"] in rows(done)
    assert "revisited" in Path("report.html").read_text("utf-8")


def test_report_keeps_a_files_own_rules_apart_and_finds_the_bundled_model():
    Path("r.yaml").write_text("include: cora\nrules: [{name: mine, why: w, weight: 1, token: {tag: title}}]")
    done = run("report r.yaml --unlabeled refs.txt")
    assert re.search(r"\nRules\n.*\nmine .*\n\n(?s:.*)Included bundled rules\n", done.stdout)
    assert "Using the model cora" in done.stderr


def test_report_takes_the_model_trained_here_if_it_has_the_tags(toy, toy_model):
    shutil.copy(toy_model, LOCAL_MODEL)
    assert f"Using the model {LOCAL_MODEL}" in run(f"report '{toy.rules}' --unlabeled refs.txt").stderr
    assert "No model has these rules' tags" in run("report r.yaml --unlabeled refs.txt").stderr
    assert "as the model tags them" in run("report r.yaml --unlabeled refs.txt --model cora").stdout


def test_report_says_what_it_leaves_out(monkeypatch):
    monkeypatch.setattr(limits, "REPORTED_REFERENCES", 3)
    Path("refs.txt").write_text("Tides, 1999.\n?!\nMaps, 2004.\nCharts, 2005.\n")
    done = run("report r.yaml --unlabeled refs.txt --split lines")
    assert "Using the first 3 references" in done.stderr
    assert "Passed over 1 line" in done.stderr
    assert done.stdout.startswith("Measured on 2 unlabeled references.")


@pytest.mark.parametrize(
    ("command", "status", "message"),
    [
        ("check missing.yaml", 1, "missing.yaml: no such rule file"),
        ("explain r.yaml ''", 1, "has no words"),
        ("report r.yaml", 2, "--unlabeled"),
        ("report r.yaml --unlabeled missing.txt", 1, "missing.txt"),
        ("report r.yaml --unlabeled empty.txt", 1, "empty.txt"),
        ("report r.yaml --unlabeled refs.txt --gold gold.txt", 1, "--map"),
        ("report r.yaml --unlabeled refs.txt --model refs.txt --html out.html", 1, "refs.txt"),
        ("report r.yaml --unlabeled refs.txt --html no/out.html", 1, "out.html"),
        ("report r.yaml --unlabeled refs.txt --html r.yaml", 1, "r.yaml"),
        ("report r.yaml --unlabeled refs.txt --html refs.txt", 1, "refs.txt"),
    ],
)
def test_bad_input_is_named_and_changes_no_file(command, status, message):
    Path("empty.txt").touch()
    before = {path: path.read_bytes() for path in Path().iterdir()}
    error = run(command, status).stderr.splitlines()[-1]
    assert error.startswith("citeparse: error: ")
    assert message in error
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_schema_prints_the_shipped_file():
    assert json.loads(run("schema").stdout) == json.loads((ROOT / "rules" / "schema.json").read_text("utf-8"))
