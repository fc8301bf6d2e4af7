import pytest
import rispy

from citeparse.reference import Doubt


def test_rispy_reads_a_chapter(written):
    record = {
        "type": "chapter",
        "author": [{"family": "Berg", "non-dropping-particle": "van", "given": "H.", "suffix": "Jr."}],
        "editor": [{"literal": "Tide Council"}],
        "title": "Salt",
        "container-title": "Seas",
        "issued": {"date-parts": [[2013, 3]]},
        "accessed": {"date-parts": [[2020, 1, 2]]},
        "page": "318–26",
        "publisher": "Quay Press",
        "URL": "https://seas.example/a;b",
        "jurisdiction": "Wales",
    }
    assert rispy.loads(written("ris", record)) == [
        {
            "type_of_reference": "CHAP",
            "id": "r0",
            "authors": ["van Berg, H., Jr."],
            "secondary_authors": ["Tide Council,"],
            "title": "Salt",
            "secondary_title": "Seas",
            "year": "2013",
            "date": "2013/03//",
            "access_date": "2020/01/02/",
            "start_page": "318",
            "end_page": "26",
            "publisher": "Quay Press",
            "urls": ["https://seas.example/a%3Bb"],
            "notes": ["jurisdiction: Wales"],
        }
    ]


@pytest.mark.parametrize("gap", [" ", "\n", "\r\n", "\u2028"])
def test_an_end_tag_in_the_text_stays_text(written, gap):
    first, second = rispy.loads(written("ris", {"title": f"A{gap}ER  - {gap}TY  - B"}, {"title": "ER  -"}))
    assert first["title"].split() == ["A", "ER", "-", "TY", "-", "B"]
    assert second["title"] == "ER  -"


ITO = {"family": "Ito", "given": "K."}
CASE = {"container-title": "F.3d", "volume": "12", "page": "456-58", "authority": "9th Cir.", "number": "93-17"}


# Each tag is the one that Zotero's RIS.js maps to the variable's field for that type.
@pytest.mark.parametrize(
    ("record", "lines"),
    [
        ({"page": "1-5, 9"}, "TY GEN|SP 1-5, 9"),
        ({"issued": {"literal": "n.d."}}, "TY GEN|N1 issued: n.d."),
        ({"issued": {"date-parts": [[1990]], "season": 2}}, "TY GEN|PY 1990|DA 1990///Summer"),
        ({"issued": {"date-parts": [[1990], [1992]]}}, "TY GEN|PY 1990|N1 issued: 1990/1992"),
        (
            {"issued": {"date-parts": [[1990, 5, 2], [1990, 5, 4]]}},
            "TY GEN|PY 1990|DA 1990/05/02/|N1 issued: 1990-05-02/1990-05-04",
        ),
        ({"author": [ITO], "custom": {"et-al": ["author"]}}, "TY GEN|AU Ito, K.|AU et al.,"),
        ({"author": [{"literal": "Harbour Trust"}]}, "TY GEN|AU Harbour Trust,"),
        ({"author": [{"literal": "Quay, Inc."}]}, "TY GEN|AU Quay Inc.,|N1 author: Quay, Inc."),
        ({"author": [{"family": "Berg", "dropping-particle": "van", "suffix": "III"}]}, "TY GEN|AU van Berg III,"),
        ({"type": "book", "editor": [ITO]}, "TY BOOK|A3 Ito, K."),
        ({"type": "book", "page": "4-9", "number-of-pages": "210"}, "TY BOOK|SP 210|N1 page: 4-9"),
        ({"type": "book", "ISSN": "2"}, "TY BOOK|N1 ISSN: 2"),
        ({"type": "article-journal", "ISBN": "1", "ISSN": "2"}, "TY JOUR|SN 2|N1 ISBN: 1"),
        ({"type": "webpage", "volume": "3", "number": "4"}, "TY ELEC|N1 volume: 3|N1 number: 4"),
        ({"type": "paper-conference", "container-title": "Proc. Tides"}, "TY CPAPER|C3 Proc. Tides|T2 Proc. Tides"),
        ({"type": "article", "number": "77"}, "TY RPRT|SN 77|M3 Preprint"),
        ({"type": "software", "version": "1.4"}, "TY COMP|ET 1.4"),
        (
            {"type": "legal_case", "locator": "457"} | CASE,
            "TY CASE|A2 F.3d|T2 F.3d|VL 12|SP 456-58|SV 93-17|PB 9th Cir.|N1 locator: 457",
        ),
        (
            {"type": "legislation", "container-title": "U.S.C.", "volume": "33", "section": "407", "number": "92-5"},
            "TY STAT|T2 U.S.C.|VL 33|M1 92-5|SE 407",
        ),
        ({"type": "patent", "number": "EP 1 234", "authority": "EPO"}, "TY PAT|SN EP 1 234|A2 EPO"),
    ],
)
def test_tags(written, record, lines):
    got = {line.replace("  - ", " ", 1) for line in written("ris", record).splitlines()}
    assert got - {"ID r0", "ER ", ""} == set(lines.split("|"))


def test_doubts_are_research_notes(written):
    (entry,) = rispy.loads(written("ris", {}, doubts=(Doubt("verbatim", field="issued", text="no year"),)))
    assert entry["research_notes"] == "doubt: issued: no year"
    assert "notes" not in entry
