"""Checking and converting a manuscript of the project, with its entries as they have been corrected."""

import io
import zipfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from citeparse.checking.checker import check_document
from citeparse.checking.report import Finding, Report
from citeparse.document import Document
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.manuscripts import files
from citeparse.manuscripts.conversion import Conversion, convert
from citeparse.reference import Reference
from citeparse.web.review.item_json import document_from_json
from citeparse.web.review.store import Store

_MOST_SENTENCES = 3  # of one finding
_COPY = "live"  # the stem of a converted text and of its .bib file, inside their archive


class Converted(NamedTuple):
    content: bytes
    conversion: Conversion


def document_of(store: Store, id: int, with_match: Callable[[int, Reference], Reference]) -> Document:
    """Its references have the ids of their entries, and include those that were removed."""
    source = store.source(id)
    if not (stored := store.setting(f"document {id}")):
        raise CiteparseError("no-manuscript")
    references = [with_match(item.id, item.reference) for item in store.items(id)]
    return replace(document_from_json(stored), file=source.name, references=references, notices=source.notices)


def report_on(document: Document, lexicon: Lexicon, *, looking_up: bool) -> Report:
    kept = [each for each in document.references if not (each.review and each.review.removed)]
    return check_document(replace(document, references=kept), lexicon, looking_up=looking_up)


def report_view(report: Report) -> dict[str, Any]:
    return {
        "citations": report.citations,
        "findings": list(map(_finding_view, report.findings)),
        "doubts": list(map(_finding_view, report.doubts)),
        "unchecked": [notice.words("page") for notice in report.unchecked],
    }


def _finding_view(finding: Finding) -> dict[str, Any]:
    callouts = finding.callouts[:_MOST_SENTENCES]
    return {
        "code": finding.code,
        "message": finding.notice.words("page"),
        "entries": [int(entry.record["id"]) for entry in finding.entries],
        "sentences": [callout.mention._asdict() for callout in callouts],
    }


def converted(document: Document, content: bytes, encoding: str, lexicon: Lexicon) -> Converted:
    """A Word file, or else an archive of the text and its .bib file. The references must have their keys."""
    path = Path(document.file or "")
    database = None if files.kind_of(path) == "docx" else f"{_COPY}.bib"
    manuscript = files.open_manuscript(path, content, encoding, database, lexicon)
    conversion = convert(manuscript, document, lexicon)
    if not database:
        return Converted(manuscript.written(), conversion)
    with zipfile.ZipFile(archive := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as members:
        members.writestr(f"{_COPY}{path.suffix}", manuscript.written())
        files.write_database(conversion.entries, records := io.BytesIO(), lexicon)
        members.writestr(database, records.getvalue())
    return Converted(archive.getvalue(), conversion)
