"""Our BibTeX as LaTeX and pandoc print it."""

import pytest

from citeparse.formats.latex_characters import _BEYOND_LATEX, _MEANINGS
from citeparse.reference import Doubt

pytestmark = pytest.mark.slow

STYLES = ["plain", "unsrt", "abbrv", "alpha", "acm", "apalike", "ieeetr", "siam", "biblatex"]
PEOPLE = (
    "Suárez, Á.|Šimek, Ž.|Popescu, Ș.|Novak, Đ.|Đurić, Þór|O’Neil, Ægir|Gąsior, Ő.|Yılmaz, İ.|Muñoz Ruiz, Ø.|"
    "Ruiz-Ávila, Å."
)
BODIES = [
    "AT&T Labs",
    "École du Sel",
    "«Red» Trust",
    "R & D Group",
    "3M Ålesund",
    "#Tide",
    "[Anon]",
    "A_B {C",
    "\\o/ Club",
]
NAMES = [dict(zip(("family", "given"), person.split(", "), strict=True)) for person in PEOPLE.split("|")]
NAMES += [{"literal": body} for body in BODIES]
WORK = {"title": "Salt | 5% of $3 <b>", "issued": {"date-parts": [[2020]]}}
ITO = {"author": [{"family": "Ito", "given": "K."}]}
# Each record, and what must be printed of it exactly once.
FOLLOWED_UP = [
    (ITO | WORK | {"type": "article", "number": "arXiv:2101.00001", "custom": {"arxiv": "2101.00001"}}, "2101.00001"),
    (ITO | WORK | {"type": "webpage", "URL": "https://example.org/a_b%20#c", "medium": "OL"}, "example.org/a_b%20#c"),
    (ITO | WORK | {"type": "dataset", "DOI": "10.5555/z_1", "medium": "Data set"}, "Data set; doi:10.5555/z_1"),
    (ITO | WORK | {"type": "patent", "genre": "U.S. Patent", "number": "5,123"}, "U.S. Patent 5,123"),
    (ITO | WORK | {"type": "manuscript"}, "Unpublished"),
    (ITO | WORK | {"type": "book", "edition": "2", "publisher": "Quay"}, "2nd"),
    (ITO | WORK | {"type": "thesis", "genre": "Ph.D. dissertation", "publisher": "Quay"}, "PhD thesis"),
    (ITO | WORK | {"type": "article-journal", "container-title": "Tides", "status": "forthcoming"}, "forthcoming"),
    (
        WORK
        | {"type": "legal_case", "container-title": "F.3d", "volume": "12", "page": "456", "locator": "460"}
        | {"number": "93-17", "authority": "9th Cir."},
        "12 F.3d 456, at 460, No. 93-17, 9th Cir.",
    ),
    (WORK | {"type": "legislation", "container-title": "U.S.C.", "volume": "33", "section": "407"}, "33 U.S.C. § 407"),
]
IN_PRESS = ITO | {"type": "article-journal", "title": "Ebb", "container-title": "Tides", "status": "in press"}


@pytest.mark.parametrize("style", STYLES)
def test_every_standard_style_prints_entries_that_can_be_followed_up(written, latex, style):
    # Labels are made in one way from a single name, and in another from several.
    lists = [*([name] for name in NAMES), *(NAMES[i : i + 3] for i in range(0, len(NAMES), 3))]
    books = [WORK | {"type": "book", "author": names, "publisher": "Quay"} for names in lists]
    undated = ITO | {"title": "Flow", "issued": {"literal": "bez roků"}}
    records = [*books, undated, IN_PRESS, *(record for record, _ in FOLLOWED_UP)]
    printed = latex(
        written("bibtex", *records, doubts=(Doubt("verbatim", field="title", text="unsure"),)), style
    ).lower()
    once = [wanted for _, wanted in FOLLOWED_UP] + ["in press"] * (style not in ("acm", "apalike", "siam"))
    assert {wanted: printed.count(wanted.lower()) for wanted in once} == dict.fromkeys(once, 1)
    assert [name for name in ("suárez", "šimek", "at&t labs", "école du sel") if name not in printed] == []
    assert [word for word in ("unsure", "medium", "2 edition") if word in printed] == []


@pytest.mark.parametrize("style", ["abbrv", "alpha", "authoryear"])
def test_latex_with_no_package_compiles_whatever_the_characters(written, latex, style):
    titles = ["Decay at √s ≥ 7 of β and Δ", "«Ðe» „ą” þ", "Соль и море", "海の塩 🌊 x̣̂", "Αλάτι", "".join(_MEANINGS)]
    people = [{"family": "Ёлкина", "given": "Йована"}, {"family": "王", "given": "小明"}, {"literal": "Ω 研究所"}]
    lists = [[name] for name in (*people, *NAMES[3:7])] + [people]
    records = [ITO | {"type": "book", "title": title, "publisher": title} for title in titles]
    records += [WORK | {"author": names, "URL": "https://example.org/β/соль"} for names in lists]
    printed = latex(written("bibtex", *records), style, fonts="")
    assert [sign for sign in ("√", "≥", "β", "[?]") if sign not in printed] == []


def test_what_needs_no_preamble_has_none_and_compiles(written, latex):
    title = " ".join(letter for letter in map(chr, range(0xA1, 0x2030)) if not _BEYOND_LATEX.match(letter))
    assert "@preamble" not in (entry := written("bibtex", {"title": title}))
    assert "Œ" in latex(entry, "plain", fonts="")


def test_the_characters_reach_pandoc_as_they_are(written, pandoc):
    assert pandoc(written("bibtex", {"title": "At √s ≥ 7 β соль"}))[0]["title"] == "At √s ≥ 7 β соль"


@pytest.mark.parametrize(("style", "wanted"), [("biblatex", ["2nd ed.", "Mar. 4, 2013"]), ("plain", ["2nd edition"])])
def test_an_edition_and_a_day_are_printed(written, latex, style, wanted):
    news = (
        ITO | WORK | {"type": "article-newspaper", "container-title": "Post", "issued": {"date-parts": [[2013, 3, 4]]}}
    )
    printed = latex(written("bibtex", news, ITO | WORK | {"type": "book", "edition": "2"}), style)
    assert [text for text in wanted if text not in printed] == []


def test_pandoc_keeps_every_letter_of_a_name(written, pandoc):
    (item,) = pandoc(written("bibtex", {"author": NAMES}))
    assert [list(name.values()) for name in item["author"]] == [list(name.values()) for name in NAMES]


def test_pandoc_prints_no_braces_and_a_status_once(written, citeproc):
    thesis = ITO | WORK | {"type": "thesis", "genre": "Doctoral Thesis", "publisher": "Quay"}
    printed = citeproc(written("bibtex", thesis, IN_PRESS), "bibtex")
    assert "Doctoral Thesis" in printed
    assert printed.lower().count("in press") == 1


def test_pandoc_still_reads_an_address_that_is_in_the_note_too(written, pandoc):
    page, data = pandoc(written("bibtex", FOLLOWED_UP[1][0], FOLLOWED_UP[2][0]))
    assert (page["URL"], data["DOI"]) == ("https://example.org/a_b%20#c", "10.5555/z_1")
