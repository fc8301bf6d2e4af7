"""How many of a Word file's citations `convert` makes live again, once its fields have been flattened to text.

    python benchmarks/converting.py FOLDER... [--errors]

Each .docx file in the folders that has a reference manager's fields is measured. A citation counts if new fields
within its stretch cite exactly its works, known by their titles or by first author and year. Every character with its
formatting, every other element and every other part of the file must be as before.
"""

import argparse
import io
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from lxml import etree
from rapidfuzz.fuzz import partial_ratio

from citeparse.bibliography.identity.folding import squash
from citeparse.document import Document, Line
from citeparse.lexicon import bundled_lexicon
from citeparse.readers.markup.word import read_docx
from citeparse.reference import Record

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
TEXT_PARTS = ("word/document.xml", "word/footnotes.xml", "word/endnotes.xml")
COMMAND = [sys.executable, "-m", "citeparse", "convert"]


def flattened(content: bytes) -> bytes:
    """The file with only the results of its reference manager's fields, as Word's "Unlink fields" leaves them."""
    source = zipfile.ZipFile(io.BytesIO(content))
    with zipfile.ZipFile(result := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            data = source.read(name)
            if name in TEXT_PARTS:
                root = etree.fromstring(data)
                for element in list(_managers_marks(root)):
                    element.getparent().remove(element)
                data = etree.tostring(root)
            target.writestr(name, data)
    return result.getvalue()


def _managers_marks(root: etree._Element) -> Iterator[etree._Element]:
    fields: list[list[etree._Element]] = []
    for element in root.iter(f"{W}fldChar", f"{W}instrText", f"{W}delInstrText"):
        kind = element.get(f"{W}fldCharType")
        if kind == "begin":
            fields.append([])
        if fields:
            fields[-1].append(element)
        marks = fields.pop() if kind == "end" and fields else []
        if "ADDIN" in "".join(each.text or "" for each in marks):
            yield from marks


def appearance(content: bytes) -> Iterator[object]:
    """All that a file holds but the marks of its managers' fields, in a form that cutting a run does not change."""
    archive = zipfile.ZipFile(io.BytesIO(flattened(content)))
    for name in archive.namelist():
        if name not in TEXT_PARTS:
            yield name, archive.read(name)
            continue
        root = etree.fromstring(archive.read(name))
        for element in root.iter():
            if element.tag == f"{W}t":
                around = [(each.tag, each.get(f"{W}author")) for each in element.iterancestors()]
                font = [_described(each) for each in element.getparent().iterfind(f"{W}rPr//*")]
                yield from ((character, font, around) for character in element.text or "")
            elif element.tag not in (f"{W}r", f"{W}ins", f"{W}moveTo") and not _is_font(element):
                yield element.tag, sorted(element.items()), element.text


def _described(element: etree._Element) -> object:
    return element.tag, sorted((name, value) for name, value in element.items() if name != f"{W}id")


def _is_font(element: etree._Element) -> bool:
    return any(
        each.tag == f"{W}rPr" and each.getparent().tag == f"{W}r" for each in (element, *element.iterancestors())
    )


def read(content: bytes) -> tuple[list[Line], dict[str, Record]]:
    document = Document(None)
    lines = read_docx(content, document, bundled_lexicon())
    return lines, {record["id"]: record for record in document.records}


def is_same_work(true: Record, found: Record) -> bool:
    titles = [squash(record.get("title", "")) for record in (true, found)]
    if min(map(len, titles)) >= 10 and partial_ratio(*titles) >= 90:
        return True
    return _name_and_year(true) == _name_and_year(found) and not titles[1]


def _name_and_year(record: Record) -> tuple[str, str]:
    first = (record.get("author") or [{}])[0]
    year = record.get("issued", {}).get("date-parts", [[""]])[0][0]
    return squash(first.get("family") or first.get("literal", "")), str(year)


def measure(path: Path, folder: Path, show_errors: bool) -> tuple[int, int, int, bool]:
    """How many citations were made live, of how many; how many other fields were made; whether the rest is the same."""
    true_lines, true_records = read(path.read_bytes())
    if not true_records:
        return 0, 0, 0, True
    typed, live = folder / path.name, folder / f"live-{path.name}"
    typed.write_bytes(flattened(path.read_bytes()))
    subprocess.run([*COMMAND, typed, "-o", live], check=True, capture_output=not show_errors)
    lines, records = read(live.read_bytes())
    right = total = others = 0
    for true_line, line in zip(true_lines, lines, strict=True):
        unclaimed = {link for link in line.links if link.keys}
        for true in (link for link in true_line.links if link.keys):
            fields = [link for link in line.links if link.keys and link.start < true.end and true.start < link.end]
            unclaimed -= set(fields)
            # Fields that were typed side by side within one pair of brackets rightly become one.
            beside = [
                each for each in true_line.links if any(f.start < each.end and each.start < f.end for f in fields)
            ]
            found = [records[key] for link in fields for key in link.keys]
            allowed = [true_records[key] for link in beside for key in link.keys]
            complete = all(any(is_same_work(true_records[key], each) for each in found) for key in true.keys)
            holds = complete and all(any(is_same_work(work, each) for work in allowed) for each in found)
            right, total = right + holds, total + 1
            if show_errors and not holds:
                print("  missed:", line.text[max(true.start - 30, 0) : true.end + 10], [f.get("title") for f in found])
        others += len(unclaimed)
        for link in unclaimed if show_errors else ():
            print("  other:", line.text[max(link.start - 30, 0) : link.end])
    return right, total, others, list(appearance(typed.read_bytes())) == list(appearance(live.read_bytes()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--errors", action="store_true", help="list each citation that was missed")
    arguments = parser.parse_args()
    all_right = all_total = 0
    with tempfile.TemporaryDirectory() as folder:
        for path in sorted(path for each in arguments.folders for path in each.glob("*.docx")):
            right, total, others, unchanged = measure(path, Path(folder), arguments.errors)
            all_right, all_total = all_right + right, all_total + total
            if total:
                rest = "nothing else changed" if unchanged else "OTHER CONTENT CHANGED"
                print(f"{path.name}: {right} of {total} live; {others} further fields; {rest}")
    print(f"all: {all_right} of {all_total}, {all_right / all_total:.1%}")


if __name__ == "__main__":
    main()
