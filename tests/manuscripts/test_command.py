"""The command from end to end, with its results read by the programs that authors use."""

import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

EXAMPLE = Path(__file__).parents[2] / "examples" / "manuscript.md"
KEYS = ["abara2004-1", "brandt1987-2", "eze2019-3", "abara2004-1"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copy(EXAMPLE, tmp_path / "typed.md")
    monkeypatch.chdir(tmp_path)


def citeparse(*arguments, status=0):
    done = subprocess.run([sys.executable, "-m", "citeparse", *arguments], capture_output=True, encoding="utf-8")
    assert done.returncode == status, done.stderr
    return done.stderr


def run(program, *arguments):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    return subprocess.run([program, *arguments], capture_output=True, encoding="utf-8", check=True, timeout=120).stdout


def pandoc(*arguments):
    if int(re.search(r"\d+", run("pandoc", "--version"))[0]) < 3:
        pytest.skip("pandoc is older than 3")
    return run("pandoc", "--wrap=none", *arguments)


def convert(ending, *options):
    if ending != "md":
        pandoc("typed.md", "-s", "-o", f"typed.{ending}")
    before = Path(f"typed.{ending}").read_bytes()
    report = citeparse("convert", f"typed.{ending}", "-o", f"live.{ending}", *options)
    assert Path(f"typed.{ending}").read_bytes() == before
    return report


@pytest.mark.parametrize(("ending", "reader"), [("md", "markdown"), ("docx", "docx+citations"), ("tex", "latex")])
def test_pandoc_restyles_the_copy(ending, reader):
    report = convert(ending)
    assert "Made 3 of 4 typed citations live." in report and "Quill 2011" in report and "Halloran" in report
    tree = pandoc(f"live.{ending}", "-f", reader, "-t", "json")
    assert re.findall(r'"citationId":"([^"]+)"', tree.partition('"blocks"')[2]) == KEYS
    text = pandoc(f"live.{ending}", "-f", reader, "--citeproc", "-t", "plain")
    text = text.replace(" )", ")")  # pandoc puts a space after the locator of any field
    assert "(Abara 2004, 103–5). Brandt (1987) traced" in text
    assert "(see Eze and Suárez 2019; Abara 2004)" in text and "(Quill, 2011)" in text
    assert "Brandt, I. 1987. The Salt Roads of Europe." in text and "Brandt, I. (1987)" not in text


def test_libreoffice_shows_the_same_text_and_keeps_the_fields():
    convert("docx")
    office = ["soffice", f"-env:UserInstallation={Path('profile').absolute().as_uri()}", "--headless", "--convert-to"]
    run(*office, "txt:Text (encoded):UTF8", "typed.docx", "live.docx")
    assert Path("live.txt").read_text("utf-8") == Path("typed.txt").read_text("utf-8")
    run(*office, "docx", "--outdir", "again", "live.docx")
    saved = zipfile.ZipFile("again/live.docx").read("word/document.xml")
    assert (saved.count(b"ZOTERO_ITEM"), saved.count(b"ZOTERO_BIBL")) == (3, 1)


def test_latex_compiles_the_copy():
    text = EXAMPLE.read_text("utf-8").replace("&", r"\&")
    text = re.sub(r"\*(.*?)\*", r"\\emph{\1}", re.sub(r"#+ (.*)", r"\\section*{\1}", text))
    Path("typed.tex").write_text(f"\\documentclass{{article}}\n\\begin{{document}}\n{text}\\end{{document}}\n", "utf-8")
    citeparse("convert", "typed.tex", "-o", "live.tex")
    latex = ["pdflatex", "-interaction=nonstopmode", "-draftmode", "live"]
    run(*latex)
    run("bibtex", "live")
    run(*latex)
    assert "undefined" not in run(*latex)
    assert Path("live.bbl").read_text("utf-8").count(r"\bibitem") == 4


def test_corrected_records_and_a_catalogue():
    citeparse("tag", "typed.md", "-o", "refs.jsonl")
    entries = [json.loads(line) for line in Path("refs.jsonl").read_text("utf-8").splitlines()]
    Path("catalogue.json").write_text(json.dumps([entries[0]["record"] | {"DOI": "10.5555/silt"}]))
    entries[1]["record"]["publisher"] = "Heath Books"
    Path("refs.jsonl").write_text("".join(json.dumps(entry) + "\n" for entry in entries))
    convert("md", "--records", "refs.jsonl")
    assert "Heath Books" in Path("live.bib").read_text("utf-8")
    convert("md", "--catalogue", "catalogue.json")
    assert "10.5555/silt" in Path("live.bib").read_text("utf-8")


@pytest.mark.parametrize(
    ("manuscript", "output", "message"),
    [
        ("typed.md", "typed.md", "input"),
        ("typed.md", "live.docx", "ends in .md"),
        ("typed.md", "own.md", "own.bib: is in the way"),
        ("own.bib", "live.bib", "cannot be converted"),
    ],
)
def test_refusals_write_nothing(manuscript, output, message):
    Path("own.bib").write_text("@book{own, title={Tides}}")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert message in citeparse("convert", manuscript, "-o", output, status=1)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
