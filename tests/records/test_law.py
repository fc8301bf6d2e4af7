import pytest


@pytest.mark.parametrize(
    ("marked", "fields"),
    [
        (
            "title‹Judgment of› issued‹13 May 2014,› note‹Quay Lines,› number‹C-771/12,› note‹EU:C:2014:917.›",
            {"type": "legal_case", "title": "Quay Lines", "genre": "Judgment", "note": "EU:C:2014:917"},
        ),
        ("title‹Quay v Finland› note‹ECLI:EU:C:2014:917›", {"issued": {"date-parts": [[2014]]}}),
        (
            "title‹Käsereibe.› journal‹DE› note‹10› issued‹2005› volume‹012› issue‹345› page‹A1,› note‹2006.›",
            {"type": "patent", "number": "DE 10 2005 012 345 A1", "issued": {"date-parts": [[2006]]}, "page": None},
        ),
        (
            "tech‹U.S. Patent No. 6,871,204› note‹(filed June 4, 2002).›",
            {"type": "patent", "submitted": {"date-parts": [[2002, 6, 4]]}, "note": None},
        ),
    ],
)
def test_decisions_and_patents_are_known_by_their_numbers(build, marked, fields):
    record = build(marked)
    assert {name: record.get(name) for name in fields} == fields
