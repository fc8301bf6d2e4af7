import csv
import io
import json
import shutil
import subprocess

import pytest

from citeparse import formats
from citeparse.reference import Reference, Span

BIBLATEX = {"biblatex": "alphabetic", "authoryear": "authoryear"}


@pytest.fixture(scope="session")
def written():
    """The text that a format writes for these records, which get the ids r0, r1 and so on."""

    def write(format, *records, **about):
        references = [
            Reference("text", [Span(0, 4, "title")], {"id": f"r{i}", "type": "document"} | record, 0.5, i + 1, **about)
            for i, record in enumerate(records)
        ]
        stream = io.BytesIO()
        formats.write(references, stream, format)
        return stream.getvalue().decode()

    return write


def need(*programs):
    for program in programs:
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed")


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr
    return done.stdout


@pytest.fixture(scope="session")
def pandoc():
    """The CSL items that pandoc reads from a bibliography."""
    need("pandoc")

    def read(text, format="bibtex"):
        command = ["pandoc", "--from", format, "--to", "csljson"]
        return json.loads(subprocess.run(command, input=text.encode(), stdout=subprocess.PIPE, check=True).stdout)

    return read


@pytest.fixture(scope="session")
def citeproc(tmp_path_factory):
    """The bibliography that pandoc prints, on one line."""
    need("pandoc")

    def print_(text, format, *options):
        folder = tmp_path_factory.mktemp("citeproc")
        (folder / "refs").write_bytes(text.encode())
        return " ".join(
            run(folder, "pandoc", "--citeproc", "--from", format, "--to", "plain", *options, "refs").split()
        )

    return print_


@pytest.fixture(scope="session")
def bibtex(tmp_path_factory):
    """The items of the bibliography that bibtex sets. It may warn of a missing field, but not find an error."""
    need("bibtex")

    def set_(text, style="unsrt"):
        folder = tmp_path_factory.mktemp("bibtex")
        (folder / "refs.bib").write_bytes(text.encode())
        (folder / "paper.aux").write_text(f"\\citation{{*}}\n\\bibstyle{{{style}}}\n\\bibdata{{refs}}\n")
        run(folder, "bibtex", "paper")
        return [" ".join(item.split()) for item in (folder / "paper.bbl").read_text("utf-8").split("\\bibitem")[1:]]

    return set_


@pytest.fixture(scope="session")
def latex(tmp_path_factory):
    """The text of the bibliography that LaTeX prints without an error, in a style of bibtex's or by `biblatex`."""
    need("pdflatex", "bibtex", "biber", "pdftotext")

    def print_(text, style, fonts=r"\usepackage[T1]{fontenc}\usepackage{lmodern}"):
        if style in BIBLATEX:
            program, before, body = (
                "biber",
                rf"\usepackage[style={BIBLATEX[style]}]{{biblatex}}\bibliography{{refs}}",
                r"\printbibliography",
            )
        else:
            program, before, body = "bibtex", "", rf"\bibliographystyle{{{style}}}\bibliography{{refs}}"
        folder = tmp_path_factory.mktemp("latex")
        (folder / "refs.bib").write_bytes(text.encode())
        (folder / "paper.tex").write_text(
            rf"\documentclass{{article}}{fonts}\pagestyle{{empty}}{before}"
            rf"\begin{{document}}\raggedright\nocite{{*}}{body}\end{{document}}"
        )
        pdflatex = ("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper")
        for command in (pdflatex, (program, "paper"), pdflatex):
            run(folder, *command)
        return " ".join(run(folder, "pdftotext", "-layout", "paper.pdf", "-").split())

    return print_


@pytest.fixture
def spreadsheet(tmp_path):
    """The rows that LibreOffice shows for a CSV file when it converts all that it can, as Excel does."""
    need("localc")

    def show(text):
        (tmp_path / "refs.csv").write_bytes(text.encode())
        # Cut at commas, semicolons and tabs; UTF-8; US English; detect dates; evaluate formulas.
        reading = "--infilter=CSV:44/59/9,34,76,1,,1033,false,true,false,false,false,0,true"
        writing = "csv:Text - txt - csv (StarCalc):44,34,76"
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        run(
            tmp_path, "localc", profile, "--headless", reading, "--convert-to", writing, "--outdir", "shown", "refs.csv"
        )
        with (tmp_path / "shown" / "refs.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return show
