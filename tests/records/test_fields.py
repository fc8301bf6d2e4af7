import pytest

from citeparse.records.builder import RecordBuilder
from citeparse.reference import Span, Tag


def read(text, variable):
    """What one span gives, less the item type."""
    record = RecordBuilder([Tag("tag", variable)]).build(text, [Span(0, len(text), "tag")])
    del record["type"]
    return record


def on(*parts, **more):
    return {"date-parts": list(parts), **more}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(1987).", {"issued": on([1987])}),
        ("1998a,", {"issued": on([1998]), "year-suffix": "a"}),
        ("(2011, March 5).", {"issued": on([2011, 3, 5])}),
        ("2011 Sept 5;", {"issued": on([2011, 9, 5])}),
        ("5. März 2011", {"issued": on([2011, 3, 5])}),
        ("1er août 2011", {"issued": on([2011, 8, 1])}),
        ("5 de enero de 2011", {"issued": on([2011, 1, 5])}),
        ("5 мая 2011 г.", {"issued": on([2011, 5, 5])}),
        ("2011年3月5日。", {"issued": on([2011, 3, 5])}),
        ("2011년 3월", {"issued": on([2011, 3])}),
        ("平成8年", {"issued": on([1996])}),
        ("2011-03-05", {"issued": on([2011, 3, 5])}),
        ("2011.03.", {"issued": on([2011, 3])}),
        ("05.03.2011", {"issued": on([2011, 3, 5])}),
        ("3/25/2011", {"issued": on([2011, 3, 25])}),
        ("3/4/2011", {"issued": on([2011]), "note": "3/4/2011"}),
        ("jan./mar. 2011.", {"issued": on([2011, 1], [2011, 3])}),
        ("June 3–7, 2011", {"issued": on([2011, 6, 3], [2011, 6, 7])}),
        ("Dec. 2010-Jan. 2011", {"issued": on([2010, 12], [2011, 1])}),
        ("1914–18", {"issued": on([1914], [1918])}),
        ("(Spring 1989):", {"issued": on([1989], season=1)}),
        ("ca. 1850", {"issued": on([1850], circa=True)}),
        ("c1999.", {"issued": on([1999])}),
        ("2003 [1910].", {"issued": on([2003]), "original-date": on([1910])}),
        ("(1910/2003)", {"issued": on([2003]), "original-date": on([1910])}),
        ("(n.d.).", {"issued": {"literal": "n.d."}}),
        ("[o. J.]", {"issued": {"literal": "o. J."}}),
        ("(in press).", {"status": "in press"}),
        ("2022 [cited 2023 Feb 6].", {"issued": on([2022]), "accessed": on([2023, 2, 6])}),
        ("Retrieved May 2, 2021, from", {"accessed": on([2021, 5, 2])}),
        ("4 January.", {"note": "4 January"}),
    ],
)
def test_dates(text, expected):
    assert read(text, "issued") == expected


@pytest.mark.parametrize(
    "text",
    [
        "viewed 9 October 2020,",
        "(дата обращения: 09.10.2020).",
        "[2020-10-09].",
        "Acesso em: 9 out. 2020.",
        "(consulté le 9 octobre 2020)",
        "(2020年10月9日閲覧)",
    ],
)
@pytest.mark.parametrize("variable", ["accessed", "note"])
def test_access_dates(text, variable):
    assert read(text, variable) == {"accessed": on([2020, 10, 9])}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("vol. 3,", {"volume": "3"}),
        ("XXI,", {"volume": "XXI"}),
        ("Vol. V,", {"volume": "V"}),
        ("12 (3),", {"volume": "12", "issue": "3"}),
        ("36.2", {"volume": "36", "issue": "2"}),
        ("Vol. 7, No. 5", {"volume": "7", "issue": "5"}),
        ("v. 26, n. 4,", {"volume": "26", "issue": "4"}),
        ("Jg. 23, Heft 2,", {"volume": "23", "issue": "2"}),
        ("23. Jg., H. 2", {"volume": "23", "issue": "2"}),
        ("t. IV, n° 1-2", {"volume": "IV", "issue": "1-2"}),
        ("Т. 15, № 3.", {"volume": "15", "issue": "3"}),
        ("제33권 제2호,", {"volume": "33", "issue": "2"}),
        ("第１２卷第３期", {"volume": "12", "issue": "3"}),
        ("no. 15,", {"issue": "15"}),
        ("7(1/2),", {"volume": "7", "issue": "1/2"}),
        ("58 Suppl 1:", {"volume": "58", "issue": "Suppl 1"}),
        ("58(4 Suppl):", {"volume": "58", "issue": "4 Suppl"}),
        ("58(4 Pt 2):", {"volume": "58", "issue": "4 Pt 2"}),
        ("27(4):318–26.", {"volume": "27", "issue": "4", "page": "318-26"}),
        ("10:e417", {"volume": "10", "page": "e417"}),
        ("2014;20(6):", {"volume": "20", "issue": "6", "issued": on([2014])}),
        ("49 (1996),", {"volume": "49", "issued": on([1996])}),
        ("2014(6)", {"volume": "2014", "issue": "6"}),
        ("37/3:", {"volume": "37", "issue": "3"}),
        ("29/30", {"volume": "29/30"}),
        ("(2) 45,", {"volume": "45", "note": "(2)"}),
        ("3 vols.", {"number-of-volumes": "3"}),
        ("SE-12(4)", {"volume": "SE-12", "issue": "4"}),
        ("abs/1504.01234", {"number": "arXiv:1504.01234", "custom": {"arxiv": "1504.01234"}}),
    ],
)
def test_volumes(text, expected):
    assert read(text, "volume") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(4):", "4"),
        ("núm. 3,", "3"),
        ("(Suppl 2):", "Suppl 2"),
        ("(Suppl. A)", "Suppl. A"),
        ("(Pt 17),", "Pt 17"),
        ("(1–2)", "1-2"),
        ("(Spring)", "Spring"),
    ],
)
def test_issues(text, expected):
    assert read(text, "issue") == {"issue": expected}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("pp. 3-9)", {"page": "3-9"}),
        ("547‑58.", {"page": "547-58"}),
        ("71 -- 88", {"page": "71-88"}),
        ("S. 131–152.", {"page": "131-152"}),
        ("S14-S21.", {"page": "S14-S21"}),
        ("С. 41-49.", {"page": "41-49"}),
        ("C. 41-49.", {"page": "41-49"}),
        ("e40417.", {"page": "e40417"}),
        ("eaav1234.", {"page": "eaav1234"}),
        ("btx170", {"page": "btx170"}),
        ("R-114.", {"page": "R-114"}),
        ("17 714–17 719.", {"page": "17714-17719"}),
        ("062501", {"page": "062501"}),
        ("pp. iv-xii", {"page": "iv-xii"}),
        ("pp. 3-9, 14", {"page": "3-9, 14"}),
        ("12:1–12:25", {"page": "12:1-12:25"}),
        ("45ff.", {"page": "45ff"}),
        ("32-34頁", {"page": "32-34"}),
        ("Article 104.", {"number": "104"}),
        ("Art. no. 104, 12 pages", {"number": "104", "number-of-pages": "12"}),
        ("761 p.", {"number-of-pages": "761"}),
        ("320 с.", {"number-of-pages": "320"}),
        ("xii, 340 pp.", {"number-of-pages": "xii, 340"}),
        ("p. 1-10. Epub 7", {"page": "1-10", "note": "Epub 7"}),
        ("passim", {"note": "passim"}),
    ],
)
def test_pages(text, expected):
    assert read(text, "page") == expected


@pytest.mark.parametrize(
    ("text", "variable", "expected"),
    [
        (
            "doi: 10.5555/ab. URL http://doi.example.com/10.5555/ab.",
            "DOI",
            {"DOI": "10.5555/ab", "URL": "http://doi.example.com/10.5555/ab"},
        ),
        ("doi:10.5555/ab.12.", "DOI", {"DOI": "10.5555/ab.12"}),
        ("doi:10.5555/3540543961˙7.", "DOI", {"DOI": "10.5555/3540543961_7"}),
        ("(doi:10.5555/S04(03)001-6)", "DOI", {"DOI": "10.5555/S04(03)001-6"}),
        ("DOI: 10.5555/(SICI)1(99)1:2<3::AID>3.0.CO;2-X.", "DOI", {"DOI": "10.5555/(SICI)1(99)1:2<3::AID>3.0.CO;2-X"}),
        ("doi: 10. 5555/ ab. 2016.07.", "DOI", {"DOI": "10.5555/ab.2016.07"}),
        ("https://doi.org/10.5555/a%28b%29", "URL", {"DOI": "10.5555/a(b)"}),
        ("https://doi.org/10.5555%2Fab", "URL", {"DOI": "10.5555/ab"}),
        (
            "doi:10.5555/ab. PMID: 123; PMCID: PMC45678.",
            "DOI",
            {"DOI": "10.5555/ab", "PMID": "123", "PMCID": "PMC45678"},
        ),
        ("Available from: http://a.example/b?c=1&d=2#e.", "URL", {"URL": "http://a.example/b?c=1&d=2#e"}),
        ("<http://a.example /b/c.html>.", "URL", {"URL": "http://a.example/b/c.html"}),
        ("(http://a.example/wiki/Tide_(sea)).", "URL", {"URL": "http://a.example/wiki/Tide_(sea)"}),
        ("Disponível em: a.example/b.", "URL", {"URL": "a.example/b"}),
        ("http://a.example/doi/10.5555/x", "URL", {"URL": "http://a.example/doi/10.5555/x", "DOI": "10.5555/x"}),
        ("http://a.example. 2019.", "URL", {"URL": "http://a.example", "note": "2019"}),
        ("http://a.example (accessed 2 May 2020)", "URL", {"URL": "http://a.example", "accessed": on([2020, 5, 2])}),
        ("http://a.example, http://b.example", "URL", {"URL": "http://a.example", "note": "http://b.example"}),
        ("ISBN 978-0-12-345678-9.", "note", {"ISBN": "978-0-12-345678-9"}),
        ("ISBN-10: 0 12 345678 X", "note", {"ISBN": "012345678X"}),
        ("Reprint. ISSN 1234-567X.", "note", {"ISSN": "1234-567X", "note": "Reprint"}),
        ("0-12-345678-9.", "ISBN", {"ISBN": "0-12-345678-9"}),
        ("Retrieved from", "note", {}),
        ("(Original work published 1646)", "note", {"original-date": on([1646])}),
        ("to appear.", "note", {"status": "to appear"}),
        ("second edition,", "note", {"edition": "2"}),
    ],
)
def test_identifiers_and_notes(text, variable, expected):
    assert read(text, variable) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("arXiv preprint arXiv:2004.01234v2,", "2004.01234v2"),
        ("[arXiv: 2004.01234 [hep-ph]].", "2004.01234"),
        ("hep-th/9901001", "hep-th/9901001"),
        ("https://arxiv.org/abs/math.AG/0301001", "math.AG/0301001"),
    ],
)
def test_arxiv(text, expected):
    assert read(text, "note")["custom"] == {"arxiv": expected}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Tides of the north.", "Tides of the north"),
        ("Why tides?", "Why tides?"),
        ('"Why tides?".', "Why tides?"),
        ("““Why tides?” Notes from a pier,”", "“Why tides?” Notes from a pier"),
        ('"Notes on "tides","', 'Notes on "tides"'),
        ("“Ebb” and “flow”.", "“Ebb” and “flow”"),
        ("'The sailors' tides,'", "The sailors' tides"),
        ("``Tides,''", "Tides"),
        ("« Les marées »,", "Les marées"),
        ("„Gezeiten“.", "Gezeiten"),
        ("《潮汐考》。", "潮汐考"),
        ("Приливы //", "Приливы"),
        ("Tides (and more).", "Tides (and more)"),
        ("Tides in the U.S.", "Tides in the U.S."),
        ("And then...", "And then..."),
        (".NET and C++.", ".NET and C++"),
        ("Idem and its uses.", "Idem and its uses"),
        ("In search of tides.", "In search of tides"),
    ],
)
def test_titles(text, expected):
    assert read(text, "title") == {"title": expected}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Nucl. Phys.", "Nucl. Phys."),
        ("Phys. Rev. D.", "Phys. Rev. D"),
        ("Eur. Phys. J.,", "Eur. Phys. J."),
        ("J. Tidal Studies.", "J. Tidal Studies"),
        ("J Tidal Res.", "J Tidal Res"),
        ("in Proceedings of Tides 9,", "Proceedings of Tides 9"),
        ("In: Gezeiten,", "Gezeiten"),
        ("Em Maré,", "Em Maré"),
        ("Em Estudos de marés,", "Estudos de marés"),
        ("In Vitro Tides,", "In Vitro Tides"),
        ("// Вестник приливов.", "Вестник приливов"),
        ("载《潮汐学报》", "潮汐学报"),
    ],
)
def test_containers(text, expected):
    assert read(text, "container-title") == {"container-title": expected}


@pytest.mark.parametrize(
    ("text", "variable", "expected"),
    [
        ("(PhD thesis, University of Hull).", "genre", {"genre": "PhD thesis", "publisher": "University of Hull"}),
        ("(2nd ed.,", "edition", {"edition": "2"}),
        ("3., überarb. Aufl.", "edition", {"edition": "3., überarb. Aufl."}),
        ("2-е изд.", "edition", {"edition": "2"}),
        ("第3版", "edition", {"edition": "3"}),
        ("(Tidal Studies 27).", "collection-title", {"collection-title": "Tidal Studies", "collection-number": "27"}),
        ("[14]", "citation-number", {"citation-number": "14"}),
        ("(Lyon:", "publisher-place", {"publisher-place": "Lyon"}),
        ("Washington, D.C.:", "publisher-place", {"publisher-place": "Washington, D.C."}),
        ("Pier & Co.,", "publisher", {"publisher": "Pier & Co."}),
        ("Tech. Rep. No. TR-93-3,", "genre", {"genre": "Tech. Rep.", "number": "TR-93-3"}),
        ("US Patent 5,123,456.", "genre", {"genre": "US Patent", "number": "5,123,456"}),
        ("(Ph.D. thesis).", "genre", {"genre": "Ph.D. thesis"}),
        ("No. 04-12,", "number", {"number": "04-12"}),
    ],
)
def test_other_fields(text, variable, expected):
    assert read(text, variable) == expected
