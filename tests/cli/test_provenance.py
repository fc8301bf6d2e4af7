import json
import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from citeparse.cli.provenance import Provenance
from citeparse.errors import CiteparseError


@pytest.fixture(autouse=True)
def namesakes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder, text in (("one", "Quill"), ("two", "Brand"), ("copy", "Quill")):
        Path(folder).mkdir()
        Path(folder, "refs.txt").write_text(text)


@pytest.fixture
def output(tmp_path, namesakes):
    """Made from one/refs.txt."""
    (path := tmp_path / "refs.txt.bib").touch()
    with closing(Provenance()) as provenance:
        provenance.note(Path("one/refs.txt"), path)
    return path


def is_done(file, output):
    with closing(Provenance()) as provenance:
        return provenance.is_done(Path(file), output)


def test_the_output_of_a_namesake_is_refused_in_any_format_and_from_any_folder(output, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path / "one")
    assert is_done("refs.txt", output)
    monkeypatch.chdir(tmp_path / "two")
    with pytest.raises(CiteparseError, match=r"holds the references of .*one"):
        is_done("refs.txt", output)
    output.unlink()
    assert not is_done("refs.txt", output)


def test_an_input_may_be_copied_or_moved(output):
    Path("one").rename("moved")
    assert is_done("copy/refs.txt", output) and is_done("moved/refs.txt", output)


def test_a_namesake_is_refused_though_the_first_input_is_gone(output):
    shutil.rmtree("one")
    with pytest.raises(CiteparseError, match=r"holds the references of one"):
        is_done("two/refs.txt", output)


def test_an_input_that_an_older_file_has_replaced_is_not_done(output):
    os.utime(Path("two/refs.txt").replace("one/refs.txt"), (0, 0))
    assert not is_done("one/refs.txt", output)


def test_without_a_cache_jsonl_still_names_its_input(monkeypatch, capsys):
    monkeypatch.setenv("CITEPARSE_CACHE", "one/refs.txt")
    (output := Path("refs.txt.jsonl")).write_text(json.dumps({"file": "one/refs.txt"}))
    assert is_done("copy/refs.txt", output)
    with pytest.raises(CiteparseError, match="holds the references of"):
        is_done("two/refs.txt", output)
    assert "would not be noticed" in capsys.readouterr().err
