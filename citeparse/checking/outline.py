"""A report in words, section by section, which the terminal and the page each set in their own way."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from citeparse.checking.report import Finding, Report, name_of
from citeparse.messages import Face, Notice
from citeparse.reference import DOUBTFUL, Reference

_MOST_QUOTED = 3  # sentences or entries, for one finding
_MOST_NAMED = 8  # entries that may have been misread
_AROUND = 70  # characters on either side of a marker


class Quotation(NamedTuple):
    """An entry, or a sentence with its citation `marked`."""

    place: str
    before: str
    marked: str = ""
    after: str = ""


class Point(NamedTuple):
    message: str
    quotations: tuple[Quotation, ...] = ()


class Section(NamedTuple):
    heading: str
    points: list[Point]
    note: str = ""


class Outline(NamedTuple):
    file: str
    summary: str
    findings: list[Section]
    limits: list[Section]  # of the check itself: our doubts, and what was not checked


def outline_of(report: Report, face: Face) -> Outline:
    def say(code: str, **values: object) -> str:
        return Notice(code, **values).words(face)

    counts = [say("report-references", count=sum(not each.repeats for each in report.references))]
    if report.style:
        counts.append(say("report-citations", count=report.citations, style=Notice(f"report-style-{report.style}")))
    counts.append(say("report-findings", count=len(report.findings)) if report.findings else say("report-no-findings"))
    findings = [
        Section(say(f"heading-{code}"), [_point(each, face) for each in same])
        for code, same in groupby(report.findings, lambda each: each.code)
    ]
    doubts = [_point(each, face) for each in report.doubts]
    judged = {id(entry) for each in (*report.findings, *report.doubts) for entry in each.entries}
    if misread := [
        name_of(each)
        for each in report.references
        if each.confidence < DOUBTFUL and not _is_explained(each) and id(each) not in judged
    ]:
        named = [*misread[:_MOST_NAMED], "…"] if len(misread) > _MOST_NAMED else misread
        doubts.append(Point(say("report-doubtful-entries", count=len(misread), entries=named)))
    limits = [
        Section(say("report-doubts"), doubts, say("report-doubts-note")),
        Section(say("report-unchecked"), [Point(notice.words(face)) for notice in report.unchecked]),
    ]
    return Outline(report.file or "-", ", ".join(counts), findings, [each for each in limits if each.points])


def _is_explained(entry: Reference) -> bool:
    """A catalogue has confirmed the reading, or there is a finding which says that there was none."""
    return bool(entry.match or entry.failure or entry.repeats)


def _point(finding: Finding, face: Face) -> Point:
    if finding.code == "missing-doi":  # there may be one for each entry, so it gets no quotation
        return Point(finding.notice.at(_place_of(finding.entries[0]).words(face)).words(face))
    return Point(finding.notice.words(face), tuple(_quotations(finding, face)))


def _quotations(finding: Finding, face: Face) -> Iterator[Quotation]:
    for callout in finding.callouts[:_MOST_QUOTED]:
        before, marked, after = callout.context.partition(" ".join(callout.marker.split()))
        before = before if len(before) <= _AROUND else "…" + before[-_AROUND:].split(" ", 1)[-1]
        after = after if len(after) <= _AROUND else after[:_AROUND].rsplit(" ", 1)[0] + "…"
        place = Notice("report-page", pages=[callout.page]).words(face) if callout.page else ""
        yield Quotation(place, before, marked, after)
    if (more := len(finding.callouts) - _MOST_QUOTED) > 0:
        yield Quotation("", Notice("report-more-places", count=more).words(face))
    for entry in finding.entries[: 1 if finding.code == "order" else _MOST_QUOTED]:
        yield Quotation(_place_of(entry).words(face), entry.text)


def _place_of(entry: Reference) -> Notice:
    if entry.footnote is not None:
        return Notice("report-note", mark=entry.footnote)
    if entry.page:
        return Notice("report-page", pages=[entry.page])
    return Notice("report-entry" if entry.listed else "report-line", line=entry.line)
