"""Scans, which are made here from drawn pages, and read by the real Tesseract."""

import io
import runpy
import shutil
from pathlib import Path
from types import SimpleNamespace

import pypdfium2
import pytest

from citeparse.document import Document
from citeparse.errors import CiteparseError
from citeparse.lexicon import bundled_lexicon
from citeparse.messages import Notice
from citeparse.readers.ocr import Ocr
from citeparse.readers.pdf import read_pdf

make = SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name("pdf") / "drawing.py")))
needs_tesseract = pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")
LINES = [
    "Abara, Nora (1990). The tides of the northern harbours, and how they were measured.",
    "Brandt, Pavel (1994). Salt and settlement on the coast before the coming of the railway.",
    "Costa, Mei (2001). A grammar of the shipping forecast, and what it does not say.",
]


def scanned(content, degrees):
    picture = pypdfium2.PdfDocument(make.pdf(content))[0].render(200 / 72, grayscale=True).to_pil()
    picture.rotate(degrees, resample=3, fillcolor=255).save(saved := io.BytesIO(), "PDF", resolution=200)
    return saved.getvalue()


def joined(*files):
    whole = pypdfium2.PdfDocument.new()
    for file in files:
        whole.import_pages(pypdfium2.PdfDocument(file))
    whole.save(saved := io.BytesIO())
    return saved.getvalue()


def read(data, ocr):
    document = Document("scan.pdf")
    return read_pdf(data, document, bundled_lexicon(), recognised=ocr.read(data)), document.notices


def stand_in(folder, monkeypatch, script):
    (program := folder / "tesseract").write_text(
        f'#!/bin/sh\n[ "$1" = --list-langs ] && printf "of 1:\\neng\\n" || {script}'
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))


@needs_tesseract
@pytest.mark.slow
def test_only_scanned_pages_are_recognised_and_they_come_out_level():
    spread = "".join(make.at(60, 700 - 250 * n, line, 11) for n, line in enumerate(LINES))
    data = joined(scanned(spread, 0.8), make.pdf(make.listed()), scanned(make.rows(LINES, 60, size=11), 180))
    progress = []
    lines, notices = read(data, Ocr("eng", 2, lambda *counts: progress.append(counts)))
    assert [line.text for line in lines] == [*LINES, "References", *make.WORKS, *LINES]
    assert (notices, progress) == ([], [(0, 2), (1, 2), (2, 2)])
    assert [line.box.left for line in lines[:3]] == pytest.approx([60] * 3, abs=2)
    assert lines[0].size == pytest.approx(11, rel=0.15)
    assert (lines[-1].box.page, lines[-1].box.right) == pytest.approx((3, 540), abs=2)  # it is shown upside down


def hocr(*lines):
    """Each line's first word is raised."""
    spans = ""
    for n, line in enumerate(lines):
        top, words = 2000 + 50 * n, ""
        for place, word in enumerate(line.split()):
            box = f"{300 + 90 * place} {top} {380 + 90 * place} {top + (30 if place else 15)}"
            words += f"<span title='bbox {box}; x_wconf 90'>{word}</span>"
        spans += f"<span title='bbox 300 {top} 900 {top + 30}; baseline 0 0; x_size 36'>{words}</span>"
    return f"<html><div class='ocr_carea'><p>{spans}</p></div></html>"


@pytest.mark.slow
def test_what_tesseract_often_misreads_is_corrected(tmp_path, monkeypatch):
    (tmp_path / "page.html").write_text(
        hocr("° Quill, S$. 12—19", "10 Lind, |. [5S]", '" Ibid. {2] [3}'), encoding="utf-8"
    )
    stand_in(tmp_path, monkeypatch, f"{shutil.which('cat')} {tmp_path / 'page.html'}")
    lines, _ = read(make.pdf(make.PICTURE), Ocr("eng"))
    assert [line.text for line in lines] == ["9 Quill, S. 12–19", "10 Lind, I. [5]", "11 Ibid. [2] [3]"]
    assert [line.raised for line in lines] == [((0, 1),), ((0, 2),), ((0, 2),)]


@pytest.mark.slow
def test_a_page_on_which_tesseract_fails_is_reported(tmp_path, monkeypatch):
    stand_in(tmp_path, monkeypatch, "exit 1")
    lines, notices = read(make.pdf(make.listed(), make.PICTURE), Ocr("eng"))
    assert [line.text for line in lines[1:]] == make.WORKS
    assert notices == [Notice("pages-unrecognised", pages=[2])]
    assert notices[0].lost


def test_what_is_missing_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CiteparseError, match=r"needs Tesseract.*apt install tesseract-ocr"):
        Ocr("eng")
    stand_in(tmp_path, monkeypatch, "exit 1")
    with pytest.raises(CiteparseError, match=r'no language "chi_sim", only eng.*tesseract-ocr-chi-sim'):
        Ocr("eng+chi_sim")
    for mistaken in ("de", "English", "eng,deu", "scan.pdf"):  # no package has such a name
        with pytest.raises(CiteparseError, match=r"three letters, joined by \+"):
            Ocr(mistaken)
