"""Running every check on a document, and saying which could not be run."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import mode
from typing import get_args

from citeparse.bibliography.grouping import group
from citeparse.bibliography.mentions import add_mentions, find_callouts
from citeparse.bibliography.mentions.callouts import Callout
from citeparse.bibliography.mentions.targets import Targets
from citeparse.checking.alphabet import Alphabet
from citeparse.checking.citing import is_cited, placeholders, uncited, unlinked
from citeparse.checking.completeness import implausible, incomplete
from citeparse.checking.identifiers import bad_identifiers, repeated_keys, shared_dois
from citeparse.checking.report import Code, Finding, Report, finding
from citeparse.checking.sequence import citation_order, numbering
from citeparse.checking.verification import UNCATALOGUED, verified
from citeparse.document import Document
from citeparse.formats.variables import is_ibid
from citeparse.lexicon import Lexicon
from citeparse.messages import Notice
from citeparse.reference import Reference

_FEW_UNLISTED = 10  # with more, and more than half of the list, it is rather the list that was not read whole
# The losses that cost no page of the text.
_TEXT_KEPT = ("numbers-skip", "notes-missing", "notes-break-off", "left-out", "may-be-cp1252")
_ORDER = {code: place for place, code in enumerate(get_args(Code))}


def check_documents(documents: Iterable[Document], lexicon: Lexicon, *, looking_up: bool = False) -> Iterator[Report]:
    """A report on each document, whose body was read, and whose references were resolved and looked up.

    A source that cites by keys and has no list comes last, and is checked against the files of records in the run.
    """
    sources: list[Document] = []
    records: list[Reference] = []
    for document in documents:
        references = document.references = list(document.references)
        cites_keys = any(link.keys for line in document.body for link in line.links)
        if cites_keys and not document.records and all(each.footnote is not None for each in references):
            sources.append(document)
            continue
        if not document.body:
            records += [each for each in references if each.key and each.parse is None]
        yield check_document(document, lexicon, looking_up=looking_up)
    for source in sources:
        yield _against(source, records, lexicon) if records else check_document(source, lexicon)


def _against(source: Document, records: list[Reference], lexicon: Lexicon) -> Report:
    """A record that nobody cites is not printed, and so is no fault. The others are judged in their own file."""
    callouts = [each for each in find_callouts(replace(source, references=records), lexicon) if each.style == "key"]
    cited = {id(item.entry): item.entry for callout in callouts for item in callout.items if item.entry}
    findings = [*placeholders(source.body, lexicon), *unlinked((), callouts)]
    return Report(source.file, list(cited.values()), len(callouts), "key", findings, unchecked=_losses(source))


def check_document(document: Document, lexicon: Lexicon, *, looking_up: bool = False) -> Report:
    """`looking_up` says that a catalogue was named, even if none could be asked."""
    references = list(document.references)
    report = Report(document.file, references, unchecked=_losses(document))
    lists = Targets(document).lists
    # Without a list, the works that the notes cite in full are the bibliography.
    entries = [entry for each in lists for entry in each] or [each for each in references if not each.repeats]
    found = [
        *_of_citations(document, lists, lexicon, report),
        *(each for entries_of_list in lists for each in _of_list(entries_of_list)),
        *(finding("incomplete", "check-unreadable", entry, why=entry.failure) for entry in entries if entry.failure),
        *incomplete(entries, lexicon),
        *implausible(entries),
        *bad_identifiers(entries),
        *verified(entries),
    ]
    # The second copy of a work is seldom cited, and a citation of the work fits both.
    doubled = {id(entry) for each in found if each.code == "duplicate" and each.sure for entry in each.entries}
    for each in sorted(found, key=lambda each: _ORDER[each.code]):
        if not (each.code == "ambiguous" and doubled.issuperset(map(id, each.entries))):
            (report.findings if each.sure else report.doubts).append(each)
    if any(each.notice.code == "check-skipped-numbers" for each in found):  # which says the same
        report.unchecked = [notice for notice in report.unchecked if notice.code != "numbers-skip"]
    report.unchecked += _not_looked_up(entries, looking_up)
    return report


def _losses(document: Document) -> list[Notice]:
    return [notice for notice in document.notices if notice.lost]


def _of_citations(
    document: Document, lists: Sequence[Sequence[Reference]], lexicon: Lexicon, report: Report
) -> Iterator[Finding]:
    if not document.body:
        report.unchecked.append(Notice("unchecked-no-text"))
        return
    callouts = find_callouts(document, lexicon)
    add_mentions(document, callouts)
    yield from placeholders(document.body, lexicon)
    cited_lists = [entries for entries in lists if is_cited(entries, callouts)]
    if not lists:
        report.unchecked.append(Notice("unchecked-notes" if report.references else "unchecked-no-list"))
    elif left := sum(map(len, lists)) - sum(map(len, cited_lists)):
        report.unchecked.append(Notice("unchecked-hardly-cited", count=left))
    if not cited_lists:
        return
    counted = _counted(callouts)
    report.citations, report.style = len(counted), mode(callout.style for callout in counted)
    if report.style == "note":
        report.unchecked.append(Notice("unchecked-notes-against-list"))
    is_whole = not any(notice.lost and notice.code not in _TEXT_KEPT for notice in document.notices)
    found = [_unless_lost(each, lists) for each in unlinked([entry for each in lists for entry in each], callouts)]
    unlisted = [each for each in found if not each.entries]
    if len(unlisted) > max(_FEW_UNLISTED, sum(map(len, lists)) / 2):
        report.unchecked.append(Notice("unchecked-list-in-part", count=len(unlisted)))
        found = [each for each in found if each.entries]
    for entries in cited_lists:
        found += uncited(entries, callouts, document.body)
        found += [each for each in citation_order(entries, callouts) if not Alphabet(entries).is_kept]
    if not is_whole and (left_out := [each for each in found if each.code == "uncited"]):
        report.unchecked.append(Notice("unchecked-cited-where-unread", count=len(left_out)))
    yield from found if is_whole else (replace(each, sure=False) for each in found if each.code != "uncited")


def _unless_lost(found: Finding, lists: Sequence[Sequence[Reference]]) -> Finding:
    """A "citation" among the entries of a list is rather the label of one that was not taken for an entry."""
    numbers = [callout.parts[0].line.number for callout in found.callouts]
    among = any(entries[0].position < number < entries[-1].position for entries in lists for number in numbers)
    return replace(found, sure=False) if among and not found.entries else found


def _counted(callouts: list[Callout]) -> list[Callout]:
    """A note's mark is a citation only if it leads on to the list."""
    return [
        callout
        for callout in callouts
        if callout.style != "note" or any(item.entry and item.entry.footnote is None for item in callout.items)
    ]


def _of_list(entries: Sequence[Reference]) -> Iterator[Finding]:
    grouping = group(entries)
    for work in grouping.works:
        # "Ibid." repeats a work on purpose.
        copies = [entries[at] for at in work if at == work[0] or not _is_repeat(entries[at])]
        if len(copies) > 1:
            yield finding("duplicate", "check-duplicate", *copies)
    for one, other, _ in grouping.doubtful:
        yield finding("duplicate", "check-maybe-duplicate", entries[one], entries[other], sure=False)
    yield from repeated_keys(entries)
    yield from shared_dois([entries[work[0]] for work in grouping.works])
    if all(entry.parse and entry.row is None for entry in entries):  # records and rows are in no order of their own
        yield from numbering(entries)
        yield from Alphabet(entries).findings()


def _is_repeat(entry: Reference) -> bool:
    return entry.parse is not None and is_ibid(entry.parse.record)


def _not_looked_up(entries: Sequence[Reference], looking_up: bool) -> Iterator[Notice]:
    if not looking_up and not any(entry.looked_up or entry.match for entry in entries):
        yield Notice("unchecked-no-catalogue")
        return
    unmatched = [entry for entry in entries if not entry.match and not entry.failure]
    if count := sum(not entry.looked_up for entry in unmatched):
        yield Notice("unchecked-unanswered", count=count)
    if count := sum(entry.looked_up and entry.record.get("type") in UNCATALOGUED for entry in unmatched):
        yield Notice("unchecked-uncatalogued", count=count)
