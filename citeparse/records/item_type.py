"""Deciding a record's item type from its tags, its cue words and the fields that it has."""

from collections.abc import Collection

from citeparse.lexicon import Lexicon
from citeparse.records.cues import cues, per_lexicon
from citeparse.records.law import legal_type
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import LETTERS
from citeparse.records.titles import is_site
from citeparse.records.variables import words
from citeparse.reference import Record

_MEETING_YEAR = pattern(r"['’][0-9]{2}\b|[A-Z]{3} (?:19|20)[0-9]{2}\b|\A[A-Z]{3,8}(?: [A-Z]{2,8})?\Z")
_IN_PRINT = words("publisher-place ISBN edition editor translator collection-title number-of-pages page")


def item_type(record: Record, stated: str | None, suggested: Collection[str], lexicon: Lexicon) -> str:
    """The type, given the one that the text states, if any, and those that its tags suggest."""
    container = record.get("container-title", "")
    if not stated and container and "volume" in record and suggested == ["article-journal"] and "author" in record:
        return "article-journal"  # most references
    if stated in ("book", "chapter"):
        return _part_of_book(container, lexicon) if container and "title" in record else "book"
    if stated and not (stated in ("article", "manuscript", "report") and container and "volume" in record):
        return stated
    if "author" not in record and (legal := legal_type(record, lexicon)):
        return legal
    if container:
        return _contained(record, container, suggested, lexicon)
    if "report" in suggested:
        return "report"
    if "arxiv" in record and "publisher" not in record:
        return "article"
    if "publisher" not in record and ("issue" in record or ("volume" in record and "page" in record)):
        return "article-journal"
    printed = not _IN_PRINT.isdisjoint(record)
    if _is_only_online(record) and (_has_day(record) or not is_press(record.get("publisher", ""), lexicon)):
        return "webpage"
    if "URL" in record and _IN_PRINT.intersection(record) == {"publisher-place"}:
        own_site = "accessed" in record and record.get("author") == [{"literal": record.get("publisher")}]
        book_online = "DOI" in record or "volume" in record or is_press(record.get("publisher", ""), lexicon)
        if own_site or ("medium" in record and not book_online):
            return "webpage"  # Harvard and Vancouver styles give a place even for a web site
    return "book" if "publisher" in record or (printed and "title" in record) else "document"


def is_press(publisher: str, lexicon: Lexicon) -> bool:
    """Whether a publisher is one of books, and not just any company."""
    said = set(LETTERS.findall(publisher.casefold())) - lexicon.folded("legal_form", "company_noun")
    return not said.isdisjoint(lexicon.folded("publisher_word")) or publisher.casefold() in lexicon.folded(
        "publisher_name"
    )


def _contained(record: Record, container: str, suggested: Collection[str], lexicon: Lexicon) -> str:
    if "chapter" in suggested and "article-journal" not in suggested:
        if is_site(container):
            return "webpage"
        kind = _part_of_book(container, lexicon)
        if _has_day(record) and _IN_PRINT.intersection(record) <= {"page"} and _is_newspaper(container, lexicon):
            return "article-newspaper"
        if _is_only_online(record) and (kind == "chapter" or container.isupper()):
            return "webpage"
        return kind
    if "volume" in record or "issue" in record:
        return "article-journal"
    if cues(lexicon, "server_name", "preprint_server", "preprint_word").leading(container):
        return "article"
    said = set(LETTERS.findall(container.casefold())) - lexicon.folded("serial_meeting_word")
    if not said.isdisjoint(lexicon.folded("meeting_word")):
        return "paper-conference"
    if is_site(container):
        return "webpage"
    scholarly = "DOI" in record or "PMID" in record or "arxiv" in record
    if not scholarly and _is_newspaper(container, lexicon):
        return "article-newspaper"
    if "article-journal" not in suggested and ("editor" in record or "publisher" in record):
        return _part_of_book(container, lexicon)
    if scholarly:
        return "article-journal"
    if ("URL" in record or "accessed" in record) and "page" not in record:
        return "webpage"
    daily = _has_day(record) and not cues(lexicon, "journal_word").search(container)
    return "article-newspaper" if daily and "." not in container else "article-journal"


def _has_day(record: Record) -> bool:
    return "issued" in record and bool(record["issued"].start[2])


def _is_newspaper(container: str, lexicon: Lexicon) -> bool:
    return bool(cues(lexicon, "newspaper_word", "newspaper_hint").search(container))


def _is_only_online(record: Record) -> bool:
    online = "URL" in record or "accessed" in record or record.get("medium") == "Web"
    return online and "DOI" not in record and _IN_PRINT.isdisjoint(record)


@per_lexicon
def _meeting_names(lexicon: Lexicon) -> frozenset[str]:
    return frozenset(lexicon["meeting_name"])


def _part_of_book(container: str, lexicon: Lexicon) -> str:
    meeting = (
        cues(lexicon, "meeting_word", "meeting_hint", "presented_word").search(container)
        or not _meeting_names(lexicon).isdisjoint(LETTERS.findall(container))
        or _MEETING_YEAR.search(container)
    )
    return "paper-conference" if meeting else "chapter"
