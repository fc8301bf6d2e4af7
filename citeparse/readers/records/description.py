"""A record as a line that a person can read, for an entry that has no printed form."""

from citeparse.formats.variables import family_of, issued_year, text_of, without_rich_text
from citeparse.reference import Record
from citeparse.text.cleaning import clean

_MOST_NAMES = 20


def describe(record: Record) -> str:
    """
    >>> describe({"author": [{"family": "Ito", "given": "K."}], "title": "On <i>salt</i>", "container-title": "Tides",
    ...           "issued": {"date-parts": [[2013, 3]]}, "volume": "4", "issue": "2", "page": "1-9"})
    'Ito, K. (2013). On salt. Tides, 4(2), 1-9.'
    """
    get = record.get
    year = issued_year(record) or text_of(get("issued", ""))
    issue = f"({record['issue']})" if "issue" in record else ""
    source = (get("container-title") or get("collection-title"), get("volume", "") + issue, get("page"))
    parts = (
        f"{_names(record)} ({year})" if year else _names(record),
        get("title"),
        ", ".join(filter(None, source)),
        " ".join(filter(None, (get("genre"), get("number")))),
        "" if record.get("type") == "article-journal" else _imprint(record),
    )
    sentences = [part if part[-1] in ".?!" else f"{part}." for part in parts if part]
    address = f"https://doi.org/{record['DOI']}" if "DOI" in record else get("URL", "")
    text = " ".join([*sentences, address]).strip() or get("note") or get("id") or get("type", "")
    return clean(without_rich_text(text))


def _names(record: Record) -> str:
    role = "author" if "author" in record else "editor"
    names = record.get(role, ())
    shown = [
        name.get("literal") or ", ".join(filter(None, (family_of(name), name.get("given"))))
        for name in names[:_MOST_NAMES]
    ]
    if names and (len(names) > _MOST_NAMES or role in record.get("custom", {}).get("et-al", ())):
        shown.append("et al.")
    return "; ".join(shown) + (" (Ed.)" if names and role == "editor" else "")


def _imprint(record: Record) -> str:
    return ": ".join(filter(None, (record.get("publisher-place"), record.get("publisher"))))
