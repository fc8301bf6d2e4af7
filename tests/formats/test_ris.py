import pytest
import rispy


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
            "secondary_authors": ["Tide Council"],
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


@pytest.mark.parametrize(
    ("record", "line"),
    [
        ({"page": "1-5, 9"}, "SP  - 1-5, 9"),
        ({"issued": {"literal": "n.d."}}, "PY  - n.d."),
        ({"issued": {"date-parts": [[1990]], "season": 2}}, "DA  - 1990///Summer"),
        ({"type": "book", "editor": [{"family": "Ito"}]}, "A3  - Ito"),
        ({"ISBN": "1", "ISSN": "2"}, "N1  - ISSN: 2"),
    ],
)
def test_tags(written, record, line):
    assert line in written("ris", record).splitlines()
