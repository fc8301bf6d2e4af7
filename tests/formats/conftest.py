import io
import json
import shutil
import subprocess

import pytest

from citeparse import formats
from citeparse.reference import Reference


@pytest.fixture(scope="session")
def written():
    """The text that a format writes for these records, which get the ids r0, r1 and so on."""

    def write(format, *records, error=None):
        references = [
            Reference("text", [], {"id": f"r{i}", "type": "document"} | record, 0.5, i + 1, error)
            for i, record in enumerate(records)
        ]
        stream = io.BytesIO()
        formats.write(references, stream, format)
        return stream.getvalue().decode()

    return write


@pytest.fixture(scope="session")
def pandoc():
    """The CSL items that pandoc reads from a bibliography."""
    if not shutil.which("pandoc"):
        pytest.skip("pandoc is not installed")

    def read(text, format="bibtex"):
        command = ["pandoc", "--from", format, "--to", "csljson"]
        return json.loads(subprocess.run(command, input=text.encode(), stdout=subprocess.PIPE, check=True).stdout)

    return read


@pytest.fixture(scope="session")
def bibtex(tmp_path_factory):
    """The items of the bibliography that bibtex sets. It may warn of a missing field, but not find an error."""
    if not shutil.which("bibtex"):
        pytest.skip("bibtex is not installed")

    def run(text, style="unsrt"):
        folder = tmp_path_factory.mktemp("bibtex")
        (folder / "refs.bib").write_bytes(text.encode())
        (folder / "paper.aux").write_text(f"\\citation{{*}}\n\\bibstyle{{{style}}}\n\\bibdata{{refs}}\n")
        done = subprocess.run(["bibtex", "paper"], cwd=folder, capture_output=True, errors="replace")
        assert done.returncode == 0, done.stdout
        return [" ".join(item.split()) for item in (folder / "paper.bbl").read_text("utf-8").split("\\bibitem")[1:]]

    return run
