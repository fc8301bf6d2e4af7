import pytest


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("title‹Storia delle maree, 3 voll.›", {"title": "Storia delle maree", "number-of-volumes": "3"}),
        (
            "title‹Tides.› journal‹Harbour Review, Vol. 12›",
            {"title": "Tides", "container-title": "Harbour Review", "volume": "12"},
        ),
        (
            "title‹Tides.› journal‹Harbour Review, Vol› volume‹12›",
            {"container-title": "Harbour Review", "volume": "12"},
        ),
        ("title‹《潮汐论》第2卷›", {"title": "潮汐论", "volume": "2"}),
        ("title‹《潮汐论》，《港口学报》›", {"title": "潮汐论", "container-title": "港口学报"}),
        ('title‹"Tides return" (interview).›', {"title": "Tides return", "note": "interview"}),
        ("title‹Tides.› publisher‹Quay Press: 14-31›", {"publisher": "Quay Press", "page": "14-31"}),
        ("title‹Maree,› publisher-place‹Genova, s.d.›", {"publisher-place": "Genova", "issued": {"literal": "s.d."}}),
        ("title‹Tides.› journal‹Harbour Review› volume‹12› issued‹(4410):›", {"volume": "12", "issue": "4410"}),
        ("title‹Tides.› journal‹Ebb› issued‹(72). May 2005›", {"issue": "72", "issued": {"date-parts": [[2005, 5]]}}),
        ("title‹Tides.› publisher‹London: Ebb›", {"publisher": "Ebb", "publisher-place": "London"}),
        ("title‹Tides.› publisher‹Lisboa›", {"publisher": None, "publisher-place": "Lisboa"}),
        ("title‹Maree,› publisher-place‹Milano, Quaglia›", {"publisher": "Quaglia", "publisher-place": "Milano"}),
        ("title‹Maree,› publisher-place‹Quaglia, Milano›", {"publisher": "Quaglia", "publisher-place": "Milano"}),
        ("organisation‹Board of Tides› title‹at Sea. Ebb›", {"author": [{"literal": "Board of Tides at Sea"}]}),
        ("title‹Tides.› issued‹54. May 2005›", {"page": "54", "issued": {"date-parts": [[2005, 5]]}}),
        ("title‹Tides.› issued‹2005 May: 160-177›", {"page": "160-177", "issued": {"date-parts": [[2005, 5]]}}),
        (
            "title‹Tides return.› journal‹London: The Tidal Post›",
            {"container-title": "The Tidal Post", "publisher-place": "London"},
        ),
    ],
)
def test_a_piece_of_the_next_field_is_given_back(build, marked, expected):
    record = build(marked)
    assert {name: record.get(name) for name in expected} == expected


@pytest.mark.parametrize(
    ("marked", "variable", "value"),
    [
        ("title‹Tides, 3 ways›", "title", "Tides, 3 ways"),
        ("title‹Tides.› journal‹Harbour Review, Series B›", "container-title", "Harbour Review, Series B"),
        ("title‹Tides.› publisher‹Quay Press, NR›", "publisher", "Quay Press, NR"),
        ("title‹Tides.› publisher-place‹Pierre, S.D›", "publisher-place", "Pierre, S.D"),
        ("title‹Tides.› journal‹Harbours: A Review›", "container-title", "Harbours: A Review"),
        ("title‹Tides.› publisher-place‹London, Ontario›", "publisher-place", "London, Ontario"),
        ("title‹Tides.› publisher-place‹Berkeley, Calif›", "publisher-place", "Berkeley, Calif"),
        ("title‹Tides.› issued‹(1998)›", "issued", {"date-parts": [[1998]]}),
        ("title‹Tides.› issued‹12. Mai 2005›", "issued", {"date-parts": [[2005, 5, 12]]}),
    ],
)
def test_what_only_looks_like_one_stays(build, marked, variable, value):
    assert build(marked)[variable] == value


def test_a_chapter_in_its_authors_own_book(build):
    record = build("author‹Quill, A.:› title‹Ebbe,› booktitle‹in: ders., Gezeiten,› issued‹1999.›")
    assert (record["container-title"], record["container-author"]) == ("Gezeiten", record["author"])


def test_a_bodys_name_runs_up_to_its_year(build):
    record = build("organisation‹Amt für Häfen,› title‹Deiche und Siele› issued‹(2012):› note‹Sturmfluten.›")
    assert (record["author"], record["title"]) == ([{"literal": "Amt für Häfen, Deiche und Siele"}], "Sturmfluten")
