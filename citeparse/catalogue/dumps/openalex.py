"""OpenAlex's works, which are the same in its snapshot and in the answers of its service."""

from typing import Any

from citeparse.catalogue.dumps.values import filled, plain, whole_name
from citeparse.readers.records.values import add_names, date_of, doi_of, finish
from citeparse.reference import Record

FIELDS = (
    "id", "doi", "ids", "title", "type", "authorships", "primary_location", "biblio", "publication_year",
    "publication_date", "is_retracted",
)  # fmt: skip
"""What the service is asked for."""

_TYPES = {
    **dict.fromkeys(("article", "review", "letter", "editorial", "erratum", "retraction"), "article-journal"),
    "preprint": "article",
    "book": "book",
    "book-chapter": "chapter",
    "conference-paper": "paper-conference",
    "dissertation": "thesis",
    "reference-entry": "entry",
    "peer-review": "review",
    "dataset": "dataset",
    "standard": "standard",
    "software": "software",
    "report": "report",
}
# What OpenAlex gives as the source of a book or a chapter is its publisher's platform, or its series.
_SOURCE_VARIABLES = {"ebook platform": None, "book series": "collection-title"}


def is_work(item: dict[str, Any]) -> bool:
    return str(item.get("id")).startswith("https://openalex.org/W") and "issued" not in item and "author" not in item


def record_of(work: dict[str, Any]) -> Record:
    location = work.get("primary_location") or {}
    source, biblio, ids = location.get("source") or {}, work.get("biblio") or {}, work.get("ids") or {}
    kind = _TYPES.get(work.get("type", ""), "document")
    is_of_conference = source.get("type") == "conference" or location.get("raw_type") == "proceedings-article"
    if kind == "article-journal" and is_of_conference:
        kind = "paper-conference"
    record: Record = {"id": work["id"], "type": kind}
    add_names(record, "author", (whole_name(plain(_name(each))) for each in work.get("authorships") or ()))
    pages = (plain(biblio.get(end)) for end in ("first_page", "last_page"))
    values = {
        "title": plain(work.get("title") or work.get("display_name")),
        "container-title": "" if kind == "book" else plain(location.get("raw_source_name")),
        "volume": plain(biblio.get("volume")),
        "issue": plain(biblio.get("issue")),
        "page": "-".join(dict.fromkeys(filter(None, pages))),
        # Where only the year is known, the date is the first of January.
        "issued": date_of(
            str(work.get("publication_date") or work.get("publication_year") or "").removesuffix("-01-01")
        ),
        "DOI": doi_of(work.get("doi") or ""),
        "ISSN": ", ".join(source.get("issn") or ()),
        "PMID": _last_step(ids.get("pmid")),
        "PMCID": (number := _last_step(ids.get("pmcid")).removeprefix("PMC")) and f"PMC{number}",
    }
    if source.get("display_name") and (variable := _SOURCE_VARIABLES.get(source.get("type", ""), "container-title")):
        values[variable] = plain(source["display_name"])
    if kind in ("book", "chapter"):
        values["publisher"] = plain(source.get("host_organization_name"))
    if "arxiv.org/" in (address := location.get("landing_page_url") or ""):
        values["URL"] = address
    record |= filled(values)
    if work.get("is_retracted") and work.get("type") != "retraction":  # which is the notice
        record.setdefault("custom", {})["retracted"] = True
    if work.get("is_authors_truncated") and "author" in record:
        record.setdefault("custom", {})["et-al"] = ["author"]
    return finish(record)


def _name(authorship: dict[str, Any]) -> str | None:
    """As the work prints it, since the author whom OpenAlex takes it for may be another, or have another name now."""
    name: str | None = authorship.get("raw_author_name") or (authorship.get("author") or {}).get("display_name")
    return name


def _last_step(address: str | None) -> str:
    return (address or "").rstrip("/").rpartition("/")[2]
