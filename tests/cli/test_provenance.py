import json
from pathlib import Path

import pytest

from citeparse.cli.provenance import claim_outputs
from citeparse.errors import CiteparseError


@pytest.fixture(autouse=True)
def namesakes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder, text in (("one", "Quill"), ("two", "Brand"), ("copy", "Quill")):
        Path(folder).mkdir()
        Path(folder, "refs.txt").write_text(text)


def test_the_output_of_a_namesake_is_refused_in_any_format_and_from_any_folder(tmp_path, monkeypatch):
    output = tmp_path / "refs.txt.bib"
    monkeypatch.chdir(tmp_path / "one")
    claim_outputs({"refs.txt": output})
    output.touch()
    claim_outputs({"refs.txt": output})
    monkeypatch.chdir(tmp_path / "two")
    for _ in range(2):
        with pytest.raises(CiteparseError, match=r"holds the references of .*one"):
            claim_outputs({"refs.txt": output})
    output.unlink()
    claim_outputs({"refs.txt": output})


def test_an_input_may_be_copied_or_moved():
    (output := Path("refs.txt.ris")).touch()
    claim_outputs({"one/refs.txt": output})
    claim_outputs({"copy/refs.txt": output})
    Path("copy").rename("moved")
    claim_outputs({"moved/refs.txt": output})
    with pytest.raises(CiteparseError, match="moved"):
        claim_outputs({"two/refs.txt": output})


def test_without_a_cache_jsonl_still_names_its_input(monkeypatch, capsys):
    monkeypatch.setenv("CITEPARSE_CACHE", "one/refs.txt")
    (output := Path("refs.txt.jsonl")).write_text(json.dumps({"file": "one/refs.txt"}))
    with pytest.raises(CiteparseError, match="holds the references of"):
        claim_outputs({"two/refs.txt": output})
    assert "would not be noticed" in capsys.readouterr().err
