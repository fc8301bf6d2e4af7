import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

REFERENCES = Path(__file__).parents[1] / "fixtures/references.txt"


def run(*arguments, **options):
    command = [sys.executable, "-m", "citeparse", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)


def test_export_writes_what_tag_would_and_reports_each_change(tmp_path):
    lines, options = run("tag", REFERENCES).stdout, ["--format", "bibtex", "--keys", "stable"]
    assert run("export", "-", *options, input=lines).stdout == run("tag", REFERENCES, *options).stdout

    done = run("export", "-", "--format", "ris", input=lines.replace('"volume":"12"', '"volume":"21"'))
    assert ("VL  - 21" in done.stdout, "line 1: the record was edited" in done.stderr) == (True, True)

    done = run("export", "-", "-o", tmp_path / "out", input=f"{lines}oops")
    assert (done.returncode, done.stderr.count("\n"), list(tmp_path.iterdir())) == (1, 1, [])
    assert "line 6: is not JSON" in done.stderr


def test_a_project_is_exported_and_left_as_it_was(tmp_path):
    before = (REFERENCES.parent / "project-1.sqlite").read_bytes()
    (project := tmp_path / "work.sqlite").write_bytes(before)
    done = run("export", project, "--format", "ris")
    assert (done.returncode, done.stdout.count("TI  - Slack\n"), project.read_bytes()) == (0, 2, before)
    assert list(tmp_path.iterdir()) == [project]
