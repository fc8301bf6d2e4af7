import re

import pytest

from citeparse.records.repairs.title_block import within_title_block
from citeparse.reference import Span, Tag

TAGS = [Tag(name, name) for name in ("author", "title", "publisher", "page", "note")]
TAGS += [Tag("journal", "container-title"), Tag("book", "container-title", "chapter"), Tag("date", "issued")]


def corrected(marked):
    """Bars stand where the title's block begins and ends."""
    fields = re.findall(r"(\w+)‹(.*?)›", marked)
    barred = " ".join(words for _, words in fields)
    text, spans = barred.replace("|", ""), []
    for label, words in fields:
        start = spans[-1].end + 1 if spans else 0
        spans.append(Span(start, start + len(words.replace("|", "")), label))
    spans = within_title_block(text, (barred.index("|"), barred.rindex("|") - 1), spans, TAGS)
    return " ".join(f"{label}‹{text[start:end]}›" for start, end, label in spans)


@pytest.mark.parametrize(
    ("marked", "right"),
    [
        ("author‹A Roe and B› title‹Poe. |Tides.|› date‹1999.›", "author‹A Roe and B Poe.› title‹Tides.› date‹1999.›"),
        ("title‹Seapedia. |Tides,› date‹1999.|›", "author‹Seapedia.› title‹Tides,› date‹1999.›"),
        ("author‹A. Roe. |Tides,› date‹1999.|›", "author‹A. Roe.› title‹Tides,› date‹1999.›"),
        ("author‹Roe.› title‹|Tides.| Sea Notes,› journal‹Annals›",
         "author‹Roe.› title‹Tides.› journal‹Sea Notes, Annals›"),
        ("author‹Roe.› title‹|Tides.› journal‹A guide.|› publisher‹Ebb.›",
         "author‹Roe.› title‹Tides. A guide.› publisher‹Ebb.›"),
        ("author‹Roe.› title‹|Tides.| In Ports,› page‹3-9.›", "author‹Roe.› title‹Tides.› book‹In Ports,› page‹3-9.›"),
        ("author‹Roe.› title‹|Tides.| Draft,› date‹1999.›", "author‹Roe.› title‹Tides.› note‹Draft,› date‹1999.›"),
    ],
)  # fmt: skip
def test_markup_overrules_the_network(marked, right):
    assert corrected(marked) == right


@pytest.mark.parametrize(
    "marked",
    [
        "author‹A. Roe.› journal‹|Sea Notes,› page‹3-9.|›",
        "title‹Tides.› publisher‹|Ebb,› date‹1999.|›",
        "author‹A. Roe.› title‹|Tides.› journal‹In Sea Notes.|› date‹1999.›",
    ],
)
def test_an_entry_without_names_or_title_is_left_alone(marked):
    assert corrected(marked) == marked.replace("|", "")
