"""Reports as text for a terminal, as JSON Lines, and as one page that needs no other file."""

import textwrap
from collections.abc import Iterable, Iterator
from pathlib import PurePath
from typing import Any

import orjson

from citeparse.checking import ReportFormat
from citeparse.checking.outline import Outline, outline_of
from citeparse.checking.report import Finding, Report
from citeparse.formats.variables import text_of
from citeparse.messages import Face, Notice

_WIDTH = 110


def rendered(reports: Iterable[Report], format: ReportFormat, face: Face) -> Iterator[bytes]:
    """The output in pieces. Only the page waits for the last report."""
    if format == "html":
        yield _page([outline_of(report, "page") for report in reports])
        return
    for number, report in enumerate(reports):
        if format == "jsonl":
            yield from (orjson.dumps(object_of(each, report, face)) + b"\n" for each in report.findings)
        else:
            gap = "\n" if number else ""
            yield f"{gap}{_text(outline_of(report, face))}\n".encode(errors="replace")


def summary_of(report: Report, *, limits: bool) -> str:
    """The first line of the text, and if asked for, its doubts and what was not checked."""
    outline = outline_of(report, "cli")
    return _text(outline._replace(findings=[], limits=outline.limits if limits else []))


def object_of(finding: Finding, report: Report, face: Face) -> dict[str, Any]:
    """A line of JSONL. One about citations also has their `mentions`, as `tag --mentions` gives them."""
    found = {
        "file": report.file,
        "code": finding.code,
        "message": finding.notice.words(face),
        "entries": [entry.record.get("id") for entry in finding.entries],
        "page": finding.page,
    }
    mentions = [callout.mention._asdict() for callout in finding.callouts]
    return found | {"mentions": mentions} if mentions else found


def _text(outline: Outline) -> str:
    """Without control characters, by which a document could steer the terminal."""
    return "\n".join(map(text_of, _lines(outline)))


def _lines(outline: Outline) -> Iterator[str]:
    yield f"{outline.file}: {outline.summary}"
    for section in (*outline.findings, *outline.limits):
        yield from ("", section.heading)
        for point in section.points:
            yield from _wrapped(point.message, "  - ")
            for place, *text in point.quotations:
                yield from _wrapped((f"{place}: " if place else "") + "".join(text), "      ")


def _wrapped(text: str, indent: str) -> list[str]:
    later = " " * len(indent)
    return textwrap.wrap(
        text, _WIDTH, initial_indent=indent, subsequent_indent=later, break_long_words=False, break_on_hyphens=False
    )


def _page(outlines: list[Outline]) -> bytes:
    from citeparse.formats.html_page import html_page  # slow to import

    # The page is for sending, so it does not show the editor's folders.
    named = [outline._replace(file=PurePath(outline.file).name) for outline in outlines]
    return html_page(__package__, title=Notice("report-title").words("page"), outlines=named)
