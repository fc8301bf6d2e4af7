"""PubMed's baseline, and its update files, which revise and delete. A record's id is its PMID."""

from collections.abc import Iterator

from citeparse.catalogue.dumps.changes import Addition, Change, Deletion, Entries
from citeparse.catalogue.dumps.values import filled
from citeparse.catalogue.dumps.xml_entries import children_of, read_xml, text_of
from citeparse.formats.variables import Date, Name
from citeparse.readers.records.values import add_names, date_of, finish, pages_of, person
from citeparse.reference import Record
from citeparse.xml_trees import Element

_IDENTIFIERS = {"doi": "DOI", "pmc": "PMCID"}


def read(head: bytes, rest: Iterator[bytes]) -> Entries:
    tags = ("PubmedArticle", "PubmedBookArticle", "DeleteCitation", "DeleteDocument")
    return read_xml(head, rest, "PubmedArticleSet", tags, _changes_of)


def _changes_of(entry: Element) -> list[Change]:
    if entry.tag.startswith("Delete"):
        return [Deletion(text_of(pmid)) for pmid in entry.iter("PMID")]
    parts = children_of(entry)
    is_article = entry.tag == "PubmedArticle"
    citation = children_of(parts["MedlineCitation" if is_article else "BookDocument"])
    record: Record = {"id": text_of(citation["PMID"])}
    record |= _article(citation) if is_article else _book(citation)
    record["PMID"] = record["id"]
    # The lists of identifiers that lie deeper are those of the works that it cites.
    for holder in (children_of(parts.get("PubmedData" if is_article else "PubmedBookData")), citation):
        for identifier in holder.get("ArticleIdList", ()):
            if variable := _IDENTIFIERS.get(identifier.get("IdType", "")):
                record.setdefault(variable, text_of(identifier))
    return [Addition(finish(filled(record)))]


def _article(citation: dict[str, Element]) -> Record:
    article = children_of(citation["Article"])
    journal = children_of(article.get("Journal"))
    issue = children_of(journal.get("JournalIssue"))
    record: Record = {"type": "article-journal"}
    _add_people(record, article.get("AuthorList"))
    issued, online = _date(issue.get("PubDate")), _date(article.get("ArticleDate"))
    english, original = _title(article.get("ArticleTitle")), _title(article.get("VernacularTitle"))
    record |= {
        "title": english or original,
        "original-title": english and original,
        "container-title": text_of(journal.get("Title")),
        "container-title-short": text_of(journal.get("ISOAbbreviation")),
        "volume": text_of(issue.get("Volume")),
        "issue": text_of(issue.get("Issue")),
        "page": _pages(article.get("Pagination")),
        "issued": issued or online,
        "available-date": online if issued and online != issued else None,
        "ISSN": text_of(journal.get("ISSN")),
    }
    for location in citation["Article"].iterchildren("ELocationID"):
        if location.get("ValidYN") != "N":
            if location.get("EIdType") == "doi":
                record["DOI"] = text_of(location)
            elif not record["page"] and (number := text_of(location)).isalnum():  # an article's number, as e1234
                record["page"] = number
    is_retracted = any(kind.text == "Retracted Publication" for kind in article.get("PublicationTypeList", ()))
    if is_retracted or any(
        link.get("RefType") == "RetractionIn" for link in citation.get("CommentsCorrectionsList", ())
    ):
        record.setdefault("custom", {})["retracted"] = True
    return record


def _book(document: dict[str, Element]) -> Record:
    book = children_of(document["Book"])
    publisher = children_of(book.get("Publisher"))
    chapter, title = _title(document.get("ArticleTitle")), _title(book.get("BookTitle"))
    record: Record = {"type": "chapter" if chapter else "book"}
    for people in (document.get("AuthorList"), *document["Book"].iterchildren("AuthorList")):
        _add_people(record, people)
    return record | {
        "title": chapter or title,
        "container-title": chapter and title,
        "collection-title": text_of(book.get("CollectionTitle")),
        "edition": text_of(book.get("Edition")),
        "page": _pages(document.get("Pagination")),
        "publisher": text_of(publisher.get("PublisherName")),
        "publisher-place": text_of(publisher.get("PublisherLocation")),
        "issued": _date(book.get("PubDate")),
        "ISBN": text_of(book.get("Isbn")),
    }


def _add_people(record: Record, people: Element | None) -> None:
    if people is None or (role := "editor" if people.get("Type") == "editors" else "author") in record:
        return
    add_names(record, role, (_name(children_of(each)) for each in people if each.get("ValidYN") != "N"))
    if people.get("CompleteYN") == "N" and role in record:
        record.setdefault("custom", {}).setdefault("et-al", []).append(role)


def _name(parts: dict[str, Element]) -> Name:
    if "LastName" not in parts:
        return {"literal": text_of(parts.get("CollectiveName"))}
    given = text_of(parts.get("ForeName")) or text_of(parts.get("Initials"))
    return person(text_of(parts["LastName"]), given, text_of(parts.get("Suffix")))


def _title(element: Element | None) -> str:
    """PubMed ends each with a full stop, and puts a translated one in brackets."""
    title = text_of(element).removesuffix(".")
    if title.startswith("[") and title.find("]") == len(title) - 1:
        title = title[1:-1].removesuffix(".")
    return "" if title == "Not Available" else title


def _pages(pagination: Element | None) -> str:
    parts = children_of(pagination)
    ends = "-".join(text_of(parts.get(end)) for end in ("StartPage", "EndPage"))
    return pages_of(text_of(parts.get("MedlinePgn")) or ends)


def _date(date: Element | None) -> Date | None:
    return None if date is None else date_of(" ".join(map(text_of, date)))
