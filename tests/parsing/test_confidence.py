import pytest

from citeparse.parsing.confidence.checks import check

YEAR = {"date-parts": [[2019]]}
BOOK = {"type": "book", "author": [{"family": "Quill"}], "issued": YEAR, "title": "Tides", "publisher": "Faber"}
PAGE = {"type": "webpage", "title": "Tide tables", "URL": "https://example.org/tides"}
IBID = {"type": "document", "page": "45", "custom": {"repeat": {"whole_work": True}}}


def without(record, *names):
    return {name: value for name, value in record.items() if name not in names}


@pytest.mark.parametrize(
    ("record", "field", "said"),
    [
        (without(BOOK, "issued"), "issued", "no year"),
        (BOOK | {"issued": {"date-parts": [[2319]]}}, "issued", "future"),
        (without(BOOK, "title"), "title", "no title"),
        (BOOK | {"page": "67-45"}, "page", "reversed"),
        (BOOK | {"page": "318-12"}, "page", "reversed"),
        (BOOK | {"note": "12"}, "note", "stray number"),
        (BOOK | {"note": "reprinted; 45-67"}, "note", "stray number"),
        (BOOK | {"author": [{"family": "Quill AB Roe", "given": "C."}]}, "author", "initials"),
        (BOOK | {"editor": [{"family": "Roe", "given": "A. Quill B."}]}, "editor", "initials"),
        ({"type": "document", "title": "It rained all day"}, None, "too few"),
    ],
)
def test_a_check_names_the_field_and_the_fault(record, field, said):
    (doubt,) = check(record)
    assert doubt.field == field
    assert said in doubt.reason


@pytest.mark.parametrize(
    "record",
    [
        BOOK,
        PAGE,
        IBID,
        {"type": "article", "author": BOOK["author"], "custom": {"arxiv": "1901.00001"}},
        {"type": "article-journal", "author": BOOK["author"], "container-title": "Phys. Rev.", "issued": YEAR},
        {"type": "manuscript", "title": "Letter to a friend", "archive": "Harbour Archive"},
        BOOK | {"issued": {"literal": "in press"}},
        BOOK | {"issued": {"date-parts": [[2555]]}},
        *(BOOK | {"page": pages} for pages in ("98-103", "318-26", "ix-iv", "e1002", "5-5", "12-14, 3-9")),
        BOOK | {"note": "With 12 plates"},
        BOOK
        | {"author": [{"family": "St. John", "given": "J. Edgar"}, {"family": "de la Mar", "given": "Anna B. C."}]},
        BOOK | {"author": [{"literal": "U.S. Harbour Office"}]},
    ],
)
def test_a_sound_record_passes_the_checks(record):
    assert check(record) == ()
