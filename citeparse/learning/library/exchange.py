"""BibTeX and RIS entries as CSL-JSON items."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import pybtex.errors
import rispy
from pybtex.database import Person
from pybtex.database.input.bibtex import Parser
from pybtex.exceptions import PybtexError
from pylatexenc.latex2text import LatexNodes2Text

from citeparse.errors import CiteparseError
from citeparse.reference import Record

_TYPES = {  # BibTeX's and biblatex's in small letters, and those of RIS in capitals
    "article-journal": "article JOUR JFULL EJOUR",
    "article-magazine": "MGZN",
    "article-newspaper": "NEWS",
    "book": "book mvbook collection proceedings booklet manual BOOK EBOOK EDBOOK",
    "chapter": "incollection inbook inreference CHAP ECHAP ENCYC DICT",
    "paper-conference": "inproceedings conference CONF CPAPER",
    "report": "techreport report RPRT",
    "thesis": "phdthesis mastersthesis thesis THES",
    "webpage": "online www electronic ELEC WEB BLOG",
    "manuscript": "unpublished UNPB MANSCPT",
}
_TYPE_OF = {theirs: ours for ours, names in _TYPES.items() for theirs in names.split()}
# Each variable's fields in BibTeX, then its keys in what rispy reads, the most telling first.
_SOURCES = {
    "title": ("title", "title primary_title"),
    "container-title": (
        "journal journaltitle booktitle",
        "secondary_title journal_name alternate_title3 alternate_title2 custom3",
    ),
    "collection-title": ("series", "tertiary_title"),
    "publisher": ("publisher school institution organization", "publisher"),
    "publisher-place": ("address location", "place_published"),
    "genre": ("type", "type_of_work"),
    "volume": ("volume", "volume"),
    "issue": ("number issue", "number"),
    "page": ("pages", "start_page"),
    "edition": ("edition", "edition"),
    "issued": ("date year", "date year publication_year"),
    "DOI": ("doi", "doi"),
    "URL": ("url", "urls"),
}
_RIS_NAMES = {"author": ("authors", "first_authors"), "editor": ("secondary_authors", "editor")}
_KEY = re.compile(r"^([ \t]*@(?!string|comment|preamble)\w+\s*[{(])[^,=\n]*,", re.MULTILINE | re.IGNORECASE)
_VERBATIM = ("DOI", "URL")


def bibtex_items(text: str, path: Path) -> Iterator[Record]:
    """Repeated keys and unknown abbreviations, which real libraries have, are let pass. Broken syntax is not."""
    numbers = count()
    text = _KEY.sub(lambda found: f"{found[1]}{next(numbers)},", text)  # pybtex would drop an entry whose key is taken
    with pybtex.errors.capture() as problems:
        entries = Parser().parse_string(text).entries.values()
    if broken := next((problem for problem in problems if _is_broken_syntax(problem)), None):
        raise CiteparseError(f"{path}: {broken}; mend the entry, or export the library again")
    converter = LatexNodes2Text()

    def plain(latex: str) -> str:
        return str(converter.latex_to_text(re.sub(r"(?<!\\)([%&])", r"\\\1", latex)))

    def name(person: Person) -> dict[str, str]:
        parts = {
            "given": person.first_names + person.middle_names,
            "family": person.prelast_names + person.last_names,
            "suffix": person.lineage_names,
        }
        return {part: plain(" ".join(words)) for part, words in parts.items()}

    for entry in entries:
        item: Record = {"type": _TYPE_OF.get(entry.type, "document")}
        for variable, (fields, _) in _SOURCES.items():
            if value := next(filter(None, map(entry.fields.get, fields.split())), None):
                item[variable] = value if variable in _VERBATIM else plain(value)
        yield item | {role.lower(): list(map(name, people)) for role, people in entry.persons.items()}


def _is_broken_syntax(problem: PybtexError) -> bool:
    return getattr(problem, "error_type", "") == "syntax error"


def ris_items(text: str) -> Iterator[Record]:
    for entry in rispy.loads(text):
        item: Record = {"type": _TYPE_OF.get(entry["type_of_reference"], "document")}
        for variable, (_, keys) in _SOURCES.items():
            if value := next(filter(None, map(entry.get, keys.split())), None):
                item[variable] = value[0] if isinstance(value, list) else value
        if "page" in item and "end_page" in entry:
            item["page"] += f"-{entry['end_page']}"
        for role, keys_of_role in _RIS_NAMES.items():
            people: str | list[str] = next(filter(None, map(entry.get, keys_of_role)), [])
            people = [people] if isinstance(people, str) else people
            item[role] = [dict(zip(("family", "given", "suffix"), each.split(","), strict=False)) for each in people]
        yield item
