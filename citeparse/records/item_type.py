"""Deciding a record's item type from its tags, its cue words and the fields that it has."""

from collections.abc import Collection

from citeparse.records.lazy import pattern
from citeparse.records.punctuation import LETTERS
from citeparse.records.variables import words
from citeparse.reference import Record

_MEETINGS = words("""
    proceedings proc procs conference conf symposium symp workshop congress meeting colloquium convention tagung
    konferenz kongress tagungsband actes colloque congrès conférence journées actas congreso conferencia jornadas
    simposio anais congresso conferência simpósio encontro seminário atti convegno конференции конференция конф
    материалы конгресса симпозиума съезда
    aaai acl chi coling cvpr eccv emnlp focs icassp iccv iclr icml icra ijcai interspeech iros kdd naacl neurips nips
    sigcomm siggraph sigir sigmod soda stoc uai vldb
""")
_MEETING_PHRASES = pattern(
    r"会议|會議|会議|研讨会|研討會|大会|年会|论文集|論文集|予稿集|학술대회|Neural Inf"
    r"|['’][0-9]{2}\b|[A-Z]{3} (?:19|20)[0-9]{2}\b"
)
_IN_PRINT = words("publisher-place ISBN edition editor translator collection-title number-of-pages page")
_CONFERENCES = words("conference conf symposium symp workshop congress")
_PREPRINT_SERVERS = ("arxiv", "biorxiv", "medrxiv", "chemrxiv", "psyarxiv", "ssrn", "corr ", "preprint")
_NEWSPAPER = pattern(r"\b(?:Times|Post|Guardian|Herald|Telegraph|Daily|Zeitung|Monde|País)\b|日报|日報|新聞|신문")


def item_type(record: Record, stated: str | None, suggested: Collection[str]) -> str:
    """The type, given the one that the text states, if any, and those that its tags suggest."""
    container = record.get("container-title", "")
    if stated in ("book", "chapter"):
        return _part_of_book(container) if container and "title" in record else "book"
    if stated and not (stated in ("article", "manuscript", "report") and container and "volume" in record):
        return stated
    if container:
        return _contained(record, container, suggested)
    if "report" in suggested:
        return "report"
    if "arxiv" in record and "publisher" not in record:
        return "article"
    if "issue" in record or ("volume" in record and "page" in record and "publisher" not in record):
        return "article-journal"
    printed = not _IN_PRINT.isdisjoint(record)
    if _is_only_online(record):
        return "webpage"
    if "URL" in record and _IN_PRINT.intersection(record) == {"publisher-place"}:
        own_site = "accessed" in record and record.get("author") == [{"literal": record.get("publisher")}]
        if own_site or "medium" in record:
            return "webpage"  # Harvard and Vancouver styles give a site's place too
    return "book" if "publisher" in record or (printed and "title" in record) else "document"


def _contained(record: Record, container: str, suggested: Collection[str]) -> str:
    if "chapter" in suggested and "article-journal" not in suggested:
        kind = _part_of_book(container)
        return "webpage" if kind == "chapter" and _is_only_online(record) else kind
    if "volume" in record or "issue" in record:
        return "article-journal"
    lower = container.lower()
    if (lower + " ").startswith(_PREPRINT_SERVERS):
        return "article"
    if not _CONFERENCES.isdisjoint(LETTERS.findall(lower)):
        return "paper-conference"
    if _NEWSPAPER.search(container):
        return "article-newspaper"
    if "article-journal" not in suggested and ("editor" in record or "publisher" in record):
        return _part_of_book(container)
    return "webpage" if "URL" in record and "page" not in record and "DOI" not in record else "article-journal"


def _is_only_online(record: Record) -> bool:
    return ("URL" in record or record.get("medium") == "Web") and "DOI" not in record and _IN_PRINT.isdisjoint(record)


def _part_of_book(container: str) -> str:
    meeting = not _MEETINGS.isdisjoint(LETTERS.findall(container.lower())) or _MEETING_PHRASES.search(container)
    return "paper-conference" if meeting else "chapter"
