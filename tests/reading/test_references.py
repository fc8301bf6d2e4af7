import bz2
import gzip
import io
import lzma
import os
import random
import subprocess
import sys
import tracemalloc
import unicodedata
from itertools import islice

import pytest

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.reading.references import read_references, read_text
from citeparse.reference import Reference

FIRST = "Brückner, T. (2011). Efficient filters for café noise. Acoustics Today, 4, 10–19."
SECOND = "Okoye, N. (1998). Tides of the Bight. Lagos: Harbour Press."
TEXT = f"{FIRST}\n{SECOND}\n"
ENTRIES = [Reference(FIRST, line=1), Reference(SECOND, line=2)]


@pytest.fixture
def saved(tmp_path):
    def save(data):
        path = tmp_path / "refs.txt"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return path

    return save


@pytest.mark.parametrize("split", ["auto", "lines"])
@pytest.mark.parametrize(
    "data",
    [
        TEXT,
        TEXT.rstrip(),
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", " \t\n") + "\n\n\x1a",
        unicodedata.normalize("NFD", TEXT),
        TEXT.replace(" ", "\xa0"),
        TEXT.replace("ffi", "\ufb03").replace("fi", "\ufb01"),
        TEXT.replace("Acous", "Acous\xad"),
        TEXT.replace("Tides", "Ti\0des"),
        gzip.compress(TEXT.encode(), mtime=0),
        gzip.compress(f"{FIRST}\n".encode(), mtime=0) + gzip.compress(SECOND.encode(), mtime=0),
    ],
    ids=range(13),
)
def test_ordinary_files_read_alike(saved, data, split):
    assert list(read_references(saved(data), split=split)) == ENTRIES


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-be", "utf-32", "utf-8-sig"])
def test_named_encoding(saved, encoding):
    assert list(read_references(saved(TEXT.encode(encoding)), encoding=encoding)) == ENTRIES


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n\n", "is empty"),
        (gzip.compress(b""), "is empty"),
        (random.Random(0).randbytes(2000), "binary"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "picture.*ocr"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"Word \(.doc\).*plain text"),
        (b"{\\rtf1\\ansi Roe}", "rich text.*plain text"),
        (bz2.compress(TEXT.encode()), "bzip2.*bzcat"),
        (lzma.compress(TEXT.encode()), "xz.*xzcat"),
        (gzip.compress(TEXT.encode())[:-12], "truncated"),
        (TEXT.encode("utf-16"), "encoding=.utf-16"),
        (TEXT.encode("utf-32"), "encoding=.utf-32"),
        (TEXT.encode("utf-16-le"), "encoding="),
        (f"{SECOND}\r\n\r\n{FIRST}".encode("cp1252"), "line 3 .*encoding="),
        ((f"{SECOND}\n" * 5000 + FIRST).encode("cp1252"), "line 5001 .*encoding="),
        (f"{SECOND}\né".encode()[:-1], "line 2 .*encoding="),
    ],
    ids=range(16),
)
def test_bad_file_is_named_in_one_line(saved, data, message):
    with pytest.raises(CiteparseError, match=rf"refs\.txt: .*{message}") as caught:
        list(read_references(saved(data)))
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_no_option_is_offered_for_a_file_that_it_does_not_govern(saved, encoding):
    with pytest.raises(CiteparseError, match="in UTF-8") as caught:
        read_text(saved(FIRST.encode(encoding)))
    assert "encoding=" not in str(caught.value)


def test_what_cannot_be_opened(tmp_path, saved):
    with pytest.raises(CiteparseError, match="no such file"):
        read_text(tmp_path / "absent.txt")
    with pytest.raises(CiteparseError, match="is a directory"):
        read_text(tmp_path)
    with pytest.raises(CiteparseError, match="cannot be read"):
        read_text(saved(TEXT) / "inside")


@pytest.mark.parametrize("encoding", ["klingon", "base64", ""])
def test_unknown_encoding(saved, encoding):
    with pytest.raises(CiteparseError, match=r"unknown encoding.*encoding="):
        list(read_references(saved(TEXT), encoding=encoding))


def test_file_with_only_a_heading(saved):
    with pytest.raises(CiteparseError, match="no references"):
        list(read_references(saved("References\n12\n")))


def test_read_text_keeps_all_but_mark_and_line_ends(saved):
    assert read_text(saved("\ufeffa:\r\n  b\xa0\r\n")) == "a:\n  b\xa0\n"


def test_split_lines_passes_over_nothing(saved):
    entries = read_references(saved("References\n\nRoe, A. Classifi-\ncation.\n12"), split="lines")
    assert [(entry.text, entry.line) for entry in entries] == [
        ("References", 1),
        ("Roe, A. Classifi-", 3),
        ("cation.", 4),
        ("12", 5),
    ]


@pytest.mark.parametrize("encode", [str.encode, lambda text: gzip.compress(text.encode())])
def test_standard_input(monkeypatch, encode):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(encode(TEXT))))
    assert list(read_references("-")) == ENTRIES


@pytest.mark.parametrize("encode", [str.encode, lambda text: gzip.compress(text.encode())])
def test_progress_adds_up_to_the_size_on_disk(saved, encode):
    path, counts = saved(encode((TEXT * 2000).replace("\n", "\r\n"))), []
    entries = list(read_references(path, advance=counts.append))
    assert entries == [Reference((FIRST, SECOND)[i % 2], line=i + 1) for i in range(4000)]
    assert sum(counts) == path.stat().st_size


def test_references_come_before_the_file_is_read(saved):
    path, counts = saved(TEXT * 20_000), []
    assert list(islice(read_references(path, advance=counts.append), 2)) == ENTRIES
    assert sum(counts) < path.stat().st_size / 10


@pytest.mark.parametrize("split", ["auto", "lines"])
def test_overlong_line_keeps_its_place_and_is_never_held(saved, split):
    path = saved(f"{FIRST}\n{'word ' * 4_000_000}\n{SECOND}")
    tracemalloc.start()
    first, long, last = read_references(path, split=split)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (first, last) == (Reference(FIRST, line=1), Reference(SECOND, line=3))
    assert long.line == 2 and long.text.startswith("word word") and len(long.text) <= 200
    assert "200,000" in long.error
    assert peak < path.stat().st_size / 4


def test_line_at_the_limit_is_whole(saved):
    text = "x" * limits.REFERENCE_CHARACTERS
    assert list(read_references(saved(text))) == [Reference(text, line=1)]


def test_ascii_locale():
    script = "from citeparse.reading.references import read_references as r; print(ascii([e.text for e in r('-')]))"
    locale = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run([sys.executable, "-c", script], input=TEXT.encode(), env=locale, capture_output=True)
    assert done.stdout.decode().strip() == ascii([FIRST, SECOND])


def test_latin_1_that_is_really_cp1252_is_named(saved):
    first, _ = read_references(saved(TEXT.encode("cp1252")), encoding="latin-1", notify=(said := []).append)
    said = [notice.words("cli") for notice in said]
    assert first.text == FIRST
    assert ["--encoding cp1252" in message for message in said] == [True]


@pytest.mark.parametrize("ending", ["csv", "md", "tex", "html", "bib", "jsonl", "pdf"])
def test_split_lines_reads_text_whatever_its_ending(tmp_path, ending):
    (path := tmp_path / f"refs.{ending}").write_text(TEXT, "utf-8")
    assert list(read_references(path, split="lines")) == ENTRIES


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_document_past_the_limit_is_refused(saved, monkeypatch, pack):
    monkeypatch.setattr(limits, "DOCUMENT_BYTES", 100_000)
    path, counts = saved(pack(b"%PDF-1.7\n" + bytes(1_000_000))), []
    with pytest.raises(CiteparseError, match="limit of 100,000 bytes"):
        list(read_references(path, advance=counts.append))
    assert sum(counts) < 100_000
