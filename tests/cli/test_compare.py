import json
from dataclasses import replace
from pathlib import Path

import pytest
from typer.testing import CliRunner

from citeparse.bundled import ROOT, find_model
from citeparse.cli.main import application
from citeparse.learning.settings import PRESETS
from citeparse.network.model_file import read_model, write_model

pytestmark = pytest.mark.slow
EXAMPLES = (ROOT / "examples" / "labelled.jsonl").read_text("utf-8").splitlines(keepends=True)
OWN = ["model-gd", "model-infnet", "model-guided"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("gold.jsonl").write_text("".join(EXAMPLES[:4]), "utf-8")
    Path("refs.txt").write_text("".join(json.loads(line)["text"] + "\n" for line in EXAMPLES[4:10]), "utf-8")


def run(command):
    return CliRunner().invoke(application(), command.split(), catch_exceptions=False)


def compare(options):
    done = run(f"compare --json {options}")
    assert done.exit_code == 0, done.stderr
    return {row["method"]: row for row in json.loads(done.stdout)}


def save_changed_model(**changes):
    write_model(replace(read_model(find_model("cora")), **changes), Path("citeparse-model.safetensors"))


def test_the_demonstration_needs_no_files():
    done = run("compare --baselines greedy,beam --restarts 2 --width 3 --fields --plot a.svg")
    heading, *rows = done.stdout.split("\n\n")[0].splitlines()
    assert heading.split() == ["method", "accuracy", "mean", "score", "seconds", "wholly", "right"]
    assert [row.split("  ")[0] for row in rows] == ["greedy (restarts=2)", "beam (k=3, restarts=2)", *OWN]
    assert done.stdout.count("precision") == len(rows)
    assert "bundled model cora" in done.stderr
    assert "only a demonstration" in done.stderr
    assert "model-guided" in Path("a.svg").read_text("utf-8")


def test_json_rows_show_that_token_search_is_trapped():
    rows = compare("--gold gold.jsonl")
    assert all(row.keys() == {"method", "accuracy", "score", "seconds"} for row in rows.values())
    greedy, rules = rows["greedy (restarts=10)"], rows["rules (k=32)"]
    assert greedy["score"] < rules["score"]
    assert greedy["accuracy"] < 80 < rules["accuracy"]


def test_the_output_of_tag_is_gold():
    assert run("tag refs.txt --model cora -o tagged.jsonl").exit_code == 0
    row = compare("--baselines rules --gold tagged.jsonl --fields")["model-infnet"]
    assert (row["accuracy"], row["wholly_right"]) == (100, 100)
    assert row["fields"]["title"] == {"precision": 100, "recall": 100, "f1": 100, "count": 6}


def test_paper_runs_its_whole_table(monkeypatch):
    monkeypatch.setitem(PRESETS["paper"], "passes", 1)
    Path("gold.txt").write_text("<who> Ada Quill. </who> <title> Tides of salt. </title> <date> 1999. </date>")
    assert list(compare("--paper --baselines greedy --gold gold.txt --map who=author --unlabeled refs.txt")) == [
        "ge",
        *(f"greedy (restarts={restarts})" for restarts in (10, 100, 1000)),
        *(f"beam (k={width}, restarts=10)" for width in (2, 5, 10)),
        "r-spen",
        *OWN,
    ]


def test_without_rules_only_the_supervised_baselines_run():
    save_changed_model(rules=None)
    rows = compare("--baselines mle,spen --gold gold.jsonl --labeled gold.jsonl")
    assert list(rows) == ["mle", "spen", *OWN[:2]]
    assert all(row["accuracy"] > 70 and row["score"] is None for row in rows.values())
    refused = run("compare --baselines beam")
    assert refused.exit_code == 1
    assert "trained without rules" in refused.stderr


def test_the_demonstration_serves_a_model_with_other_tags():
    tags = [tag._replace(name=tag.name.replace("tech", "docket")) for tag in read_model(find_model("cora")).tags]
    save_changed_model(tags=tags, rules=None)
    done = run("compare")
    assert "count as wrong: docket, tech." in done.stderr
    assert "model-infnet" in done.stdout


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ("--baselines greedy,baem", 2, "did you mean 'beam'?"),
        ("--baselines spen", 2, "add --labeled"),
        ("--restarts 0", 2, "--restarts"),
        ("--map genre", 2, "THEIRS=OURS"),
        ("--map a=title --map a=date", 2, "mapped twice"),
        ("--gold missing.jsonl", 1, "no such file"),
        ("--gold refs.txt", 1, "holds no labelled references"),
        ("--baselines ge --unlabeled missing.txt", 1, "no such file"),
        ("--paper --plot a.doc", 1, ".png"),
    ],
)
def test_bad_input_ends_in_one_line(options, status, message):
    done = run(f"compare {options}")
    assert (done.exit_code, done.stdout) == (status, "")
    assert message in done.stderr.splitlines()[-1]
