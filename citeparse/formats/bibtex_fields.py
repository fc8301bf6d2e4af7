"""BibTeX's entry types and fields against CSL's types and variables, for writing and for reading."""

import re
from functools import lru_cache

TYPES = {
    "article-journal": "article",
    "article-magazine": "article",
    "article-newspaper": "article",
    "review": "article",
    "review-book": "article",
    "book": "book",
    "classic": "book",
    "chapter": "incollection",
    "entry": "incollection",
    "entry-dictionary": "incollection",
    "entry-encyclopedia": "incollection",
    "paper-conference": "inproceedings",
    "thesis": "phdthesis",
    "report": "techreport",
    "manuscript": "unpublished",
    "pamphlet": "booklet",
}
SUBTYPES = {"article-magazine": "magazine", "article-newspaper": "newspaper"}  # biblatex's `entrysubtype`
# Entry types that are read but never written: biblatex's, and those of some styles and databases.
_OTHER_TYPES = {
    "book": "mvbook bookinbook collection mvcollection proceedings mvproceedings reference mvreference manual",
    "chapter": "inbook suppbook suppcollection",
    "dataset": "dataset data",
    "entry-encyclopedia": "inreference",
    "graphic": "artwork image",
    "legal_case": "jurisdiction",
    "legislation": "legislation",
    "motion_picture": "movie video",
    "paper-conference": "conference",
    "patent": "patent",
    "periodical": "periodical",
    "personal_communication": "letter",
    "report": "report",
    "review": "review",
    "software": "software",
    "song": "audio music",
    "standard": "standard",
    "thesis": "thesis mastersthesis",
    "treaty": "legal",
    "webpage": "online electronic www webpage",
}
_ITEM_TYPES = {kind: item_type for item_type, kind in reversed(TYPES.items())} | {
    kind: item_type for item_type, kinds in _OTHER_TYPES.items() for kind in kinds.split()
}

NAMES = {"author": "author", "editor": "editor", "translator": "translator", "container-author": "bookauthor"}
# Where two variables share a field, the first has it and the other goes to the note.
FIELDS = {
    "title": "title",
    "title-short": "shorttitle",
    "container-title": "howpublished",
    "container-title-short": "shortjournal",
    "event-title": "eventtitle",
    "event-place": "venue",
    "collection-title": "series",
    "version": "version",
    "volume": "volume",
    "number-of-volumes": "volumes",
    "issue": "number",
    "number": "number",
    "collection-number": "number",
    "chapter-number": "chapter",
    "page": "pages",
    "number-of-pages": "pagetotal",
    "publisher": "publisher",
    "publisher-place": "address",
    "DOI": "doi",
    "URL": "url",
    "arxiv": "eprint",
    "accessed": "urldate",
    "original-date": "origdate",
    "event-date": "eventdate",
    "ISBN": "isbn",
    "ISSN": "issn",
    "PMID": "pmid",
    "PMCID": "pmcid",
    "language": "language",
    "keyword": "keywords",
    "abstract": "abstract",
    "annote": "annote",
    # No style knows these fields. In the note, they would be printed.
    "medium": "medium",
    "source": "source",
    "citation-number": "citationnumber",
    "citation-label": "citationlabel",
    "year-suffix": "yearsuffix",
}
FIELDS_BY_TYPE = {
    "article": FIELDS | {"container-title": "journal", "number": "eid"},
    "book": FIELDS | {"container-title": "booktitle"},
    "incollection": FIELDS | {"container-title": "booktitle"},
    "inproceedings": FIELDS | {"container-title": "booktitle"},
    "phdthesis": FIELDS | {"publisher": "school", "genre": "type"},
    "mastersthesis": FIELDS | {"publisher": "school", "genre": "type"},
    "techreport": FIELDS | {"publisher": "institution", "genre": "type"},
}
# Fields that are read in any entry, besides those above. Of those that fill one variable, the first has it.
_OTHER_FIELDS = {
    "container-title": "journal journaltitle booktitle maintitle howpublished",
    "container-title-short": "abbrev_source_title journal-iso",
    "issued": "date year month day",
    "publisher": "publisher school institution organization",
    "publisher-place": "location",
    "edition": "edition",
    "issue": "issue",
    "number": "eid article-number articleno art_number",
    "number-of-pages": "numpages",
    "genre": "type genre",
    "status": "pubstate",
    "original-title": "origtitle",
    "original-publisher": "origpublisher",
    "keyword": "author_keywords keyword",
    "annote": "annotation",
    "language": "langid",
    "PMID": "pubmed_id pubmed-id",
    "note": "note addendum",
}
NUMBERED_EDITION = re.compile(r"(\d{1,4})(?:(?:st|nd|rd|th)(?: ed(?:\.|ition))?)?")


def item_type_of(kind: str) -> str:
    return _ITEM_TYPES.get(kind, "document")


@lru_cache(maxsize=100)
def variables_by_field(kind: str) -> dict[str, str]:
    """The variable that each field fills in an entry of this type, with the fields in the order of preference."""
    written = FIELDS_BY_TYPE.get(kind, FIELDS) | {"container-title": "journal" if kind == "article" else "booktitle"}
    table = {field: variable for variable, field in NAMES.items()}
    for variable, field in written.items():
        table.setdefault(field, variable)
    for variable, fields in _OTHER_FIELDS.items():
        for field in fields.split():
            table.setdefault(field, variable)
    return table
