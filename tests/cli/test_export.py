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
