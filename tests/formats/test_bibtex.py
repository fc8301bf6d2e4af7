import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from citeparse.formats.bibtex_names import name_list
from citeparse.formats.latex import escape, escape_address, escape_title

ARTICLE = {
    "type": "article-journal",
    "author": [{"family": "Søndergård", "given": "Émile Ł."}, {"family": "王", "given": "小明"}],
    "title": "DNA repair in Arctic cod",
    "container-title": "Fish & Ice",
    "issued": {"date-parts": [[2013, 3, 4]]},
    "volume": "27",
    "issue": "4",
    "page": "318-26",
    "DOI": "10.5555/fi_2013.27",
}
AWKWARD = [
    r"a \input{x} b",
    "a } b",
    "a { b",
    "a }{ b",
    "100% of $5 & #1 a_b ~ ^^5c",
    "a @misc{x, b",
    'a "b',
    "a\\",
    "<b>a</b> -- b --- c",
    "Ünïcödé Текст 标题",
]


def test_an_article(written):
    assert written("bibtex", ARTICLE).endswith(
        "@article{r0,\n"
        "  author = {S{\\o}nderg{\\r{a}}rd, {\\'{E}}mile {\\L}. and {\\relax{}王}, {\\relax{}小}明},\n"
        "  year = {2013},\n"
        "  month = mar,\n"
        "  day = {4},\n"
        "  date = {2013-03-04},\n"
        "  title = {{DNA} repair in {Arctic} cod},\n"
        "  journal = {Fish \\& Ice},\n"
        "  volume = {27},\n"
        "  number = {4},\n"
        "  pages = {318--26},\n"
        "  doi = {10.5555/fi_2013.27},\n"
        "}\n\n"
    )


@pytest.mark.slow
def test_pandoc_reads_back_the_same_record(written, pandoc):
    assert pandoc(written("bibtex", ARTICLE)) == [ARTICLE | {"id": "r0"}]


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        ({"type": "book", "publisher": "P"}, ["@book{", "publisher = {P}"]),
        ({"type": "chapter", "container-title": "C"}, ["@incollection{", "booktitle = {C}"]),
        ({"type": "paper-conference", "container-title": "C"}, ["@inproceedings{", "booktitle = {C}"]),
        ({"type": "thesis", "publisher": "P"}, ["@phdthesis{", "school = {P}"]),
        ({"type": "thesis", "genre": "M.Sc. thesis"}, ["@mastersthesis{", "genre = {M.Sc. thesis}"]),
        ({"type": "thesis", "genre": "Tesi di Laurea"}, ["type = {Tesi di Laurea}"]),
        ({"edition": "2"}, ["edition = {2nd}"]),
        ({"edition": "3rd"}, ["edition = {3rd}", "execute = "]),
        ({"edition": "12"}, ["edition = {12th}"]),
        ({"type": "book", "edition": "Rev. ed."}, ["note = {Rev. ed.}"]),
        ({"id": "a b,c}"}, ["@misc{a-b-c-,", "key = {c}"]),
        ({"title": "Marsh v. Quay & Co."}, ["key = {Marsh v Quay}"]),
        ({"custom": {"seen-in": "r7"}}, ["seenin = {r7}"]),
        ({"type": "report", "publisher": "P", "number": "7"}, ["@techreport{", "institution = {P}", "number = {7}"]),
        ({"type": "webpage", "accessed": {"date-parts": [[2020, 1, 2]]}}, ["@misc{", "urldate = {2020-01-02}"]),
        ({"type": "article-journal", "issue": "2", "number": "e17"}, ["number = {2}", "eid = {e17}"]),
        (
            {"type": "book", "issue": "2", "number": "17", "note": "Reprint"},
            ["number = {2}", "note = {Reprint; number: 17}"],
        ),
        ({"issued": {"literal": "n.d."}}, ["year = {n.d.}"]),
        ({"custom": {"arxiv": "2101.00001"}}, ["eprint = {2101.00001}", "archiveprefix = {arXiv}"]),
        ({"issued": {"date-parts": [[1990], [1992]]}}, ["year = {1990}", "date = {1990/1992}"]),
        ({"issued": {"date-parts": [[1990]], "season": 1}}, ["month = {Spring}"]),
        ({"status": "in press"}, ["month = {in press}", "pubstate = {in press}"]),
        ({"page": "1-5, 9, S2–S4"}, ["pages = {1--5, 9, S2--S4}"]),
        ({"author": [{"family": "Ito"}], "custom": {"et-al": ["author"]}}, ["author = {Ito and others}"]),
    ],
)
def test_types_and_fields(written, record, expected):
    entry = written("bibtex", record)
    assert [part for part in expected if part not in entry] == []


@pytest.mark.parametrize(
    ("function", "text", "latex"),
    [
        (escape, "a_b {c} 5%", r"a\_b \{c\} 5\%"),
        (escape, "}", r"\vphantom{\{}\}"),
        (escape, "a--b-c", "a-{}-b-c"),
        (escape_title, "The pH of Lake Éire", "The {pH} of {Lake} {Éire}"),
        (escape_title, r"On \Foo", r"On {{\textbackslash{}Foo}}"),
        (escape_address, r"http://x.example/a_b%20#c~{d}\^", "http://x.example/a_b%20#c~%7Bd%7D%5C%5E"),
    ],
)
def test_escapes(function, text, latex):
    assert function(text) == latex


@pytest.mark.parametrize(
    ("name", "latex"),
    [
        ({"family": "Roux", "given": "Jean-Édouard"}, r"Roux, Jean-{\'{E}}douard"),
        ({"family": "O’Neil", "given": "Đ."}, r"O'Neil, {\relax{}Đ}."),
        ({"family": "Muñoz Peña"}, r"{Mu}{\~{n}}{oz Pe{\~{n}}a}"),
        ({"literal": "Tide & Salt – North"}, r"{Tide \& Salt – North}"),
        ({"family": "Ёлкина", "given": "Й."}, r"{\relax{}Ёлкина}, {\relax{}Й}."),
    ],
)
def test_names(name, latex):
    assert name_list([name], False) == latex


@pytest.mark.slow
def test_awkward_text_stays_text_for_pandoc(written, pandoc):
    items = pandoc(written("bibtex", *({"title": text, "note": text} for text in AWKWARD)))
    assert [(item["title"], item["note"]) for item in items] == [(text, text) for text in AWKWARD]


@pytest.mark.slow
def test_awkward_text_stays_text_for_bibtex(written, bibtex):
    items = bibtex(written("bibtex", *({"title": text, "author": [{"literal": text}]} for text in AWKWARD)))
    assert len(items) == len(AWKWARD)
    assert r"\input" not in items[0]
    assert "Ünïcödé {Текст} 标题" in items[-1]


@pytest.mark.slow
def test_names_are_split_only_between_people(written, pandoc, bibtex):
    names = [
        {"literal": "Food and Drink Council, Inc."},
        {"family": "Berg", "non-dropping-particle": "van der", "given": "H.", "suffix": "Jr."},
        {"family": "García Ruiz", "given": "A."},
        {"family": "Quill", "suffix": "III"},
        {"family": "Others"},
        {"family": "Smith, and", "given": "A, B and C"},
    ]
    entry = written("bibtex", {"author": names})
    read = pandoc(entry)[0]["author"]
    assert len(read) == len(names)
    assert read[:4] == [
        names[0],
        {"family": "Berg", "dropping-particle": "van der", "given": "H.", "suffix": "Jr."},
        *names[2:4],
    ]
    assert "{Food and Drink Council, Inc.}, H.~van~der Berg, Jr., A.~{Garc{\\'{i}}a Ruiz}," in bibtex(entry)[0]


@pytest.mark.slow
def test_an_abbreviating_style_keeps_accented_initials_whole(written, bibtex):
    entry = written("bibtex", {"author": [{"family": "Roux", "given": "Élise"}]})
    assert r"{\'{E}}.~Roux" in bibtex(entry, "abbrv")[0]


@pytest.mark.slow
def test_three_thousand_authors_arrive(written, pandoc, bibtex):
    names = [{"family": f"Name{i}", "given": "A. B."} for i in range(3000)]
    entry = written("bibtex", {"author": names})
    assert pandoc(entry)[0]["author"] == names
    assert bibtex(entry)[0].count("Name") == 3000


@pytest.mark.slow
def test_an_empty_record_is_an_entry(written, pandoc, bibtex):
    entries = written("bibtex", {}, {})
    assert len(pandoc(entries)) == len(bibtex(entries)) == 2


TEXTS = st.text(st.characters(codec="utf-8"), min_size=1) | st.text('\\{}%@", and-~#\n', min_size=1)
NAMES = st.fixed_dictionaries({"family": TEXTS}, optional={"given": TEXTS, "suffix": TEXTS})
RECORDS = st.fixed_dictionaries(
    {"author": st.lists(NAMES | st.fixed_dictionaries({"literal": TEXTS}), min_size=1, max_size=3)}
    | dict.fromkeys(("title", "URL", "page", "note"), TEXTS)
)


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=10)
@given(st.lists(RECORDS, min_size=20, max_size=20))
def test_every_entry_arrives_whatever_its_text(written, pandoc, bibtex, records):
    entries = written("bibtex", *records)
    assert [item["id"] for item in pandoc(entries)] == [f"r{i}" for i in range(len(records))]
    assert len(bibtex(entries)) == len(records)
