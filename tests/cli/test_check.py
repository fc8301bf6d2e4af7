import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

EXAMPLES = Path(__file__).parents[2] / "examples"
DATABASE = """
@article{voss19, author={Voss, Ada}, title={Moving air at outdoor stops}, journal={Urban Climate}, year=2019, volume=2}
@book{quill99, author={Quill, Ben}, title={Slack water in small harbours}, year=1999}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(EXAMPLES / "draft.md", ".")


def run(*arguments):
    return subprocess.run([sys.executable, "-m", "citeparse", *map(str, arguments)], capture_output=True, text=True)


def lines_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_clean_paper_gets_a_short_report_and_status_0():
    done = run("check", EXAMPLES / "paper.pdf")
    assert done.returncode == 0 and "4 references, 4 citations by number, no findings" in done.stdout
    assert len(done.stdout.splitlines()) < 8


def test_jsonl_holds_only_findings_and_names_entries_as_tag_does():
    done = run("check", "draft.md", "--format", "jsonl")
    findings = lines_of(done)
    assert done.returncode == 1 and "Not checked" in done.stderr
    assert [each["code"] for each in findings] == ["unlisted", "unlisted", "uncited", "incomplete", "identifier"]
    assert findings[2].keys() == {"file", "code", "message", "entries", "page"}
    assert findings[2]["entries"] == [lines_of(run("tag", "draft.md"))[0]["record"]["id"]]


def test_the_page_is_written_despite_the_status_and_holds_only_text():
    text = Path("draft.md").read_text("utf-8").replace("by hand", r"by \<script\>hand")
    Path("draft.md").write_text(text, "utf-8")
    assert run("check", Path("draft.md").resolve(), "-o", "report.html").returncode == 1
    page = Path("report.html").read_text("utf-8")
    assert "<mark>(Pike et al., 2020)</mark>" in page and "&lt;script&gt;hand" in page
    assert "<script" not in page and "src=" not in page and str(Path.cwd()) not in page


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("paper.md", "# Air\n\nAir moves over the water, as was shown [@voss19; @quil99].\n"),
        ("paper.tex", "Air moves over the water, as was shown \\cite{voss19,quil99}.\n\\bibliography{refs}\n"),
    ],
)
def test_a_source_is_checked_against_its_database(name, source):
    Path("refs.bib").write_text(DATABASE, "utf-8")
    Path(name).write_text(source, "utf-8")
    findings = lines_of(run("check", name, "refs.bib", "--format", "jsonl"))
    assert [(each["file"], each["code"], each["entries"]) for each in findings] == [
        ("refs.bib", "incomplete", ["quill99"]),
        (name, "unlisted", ["quill99"]),
    ]


def test_works_are_looked_up_in_a_catalogue():
    Path("refs.bib").write_text(DATABASE, "utf-8")
    Path("known.bib").write_text(DATABASE.splitlines()[1].replace("volume=2", "volume=3"), "utf-8")
    findings = lines_of(run("check", "refs.bib", "--catalogue", "known.bib", "--format", "jsonl"))
    assert {("differs", "voss19"), ("not-found", "quill99")} <= {(each["code"], *each["entries"]) for each in findings}
