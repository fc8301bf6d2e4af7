"""Files of records. Those in exports/ are one invented article, written as each program writes its exports."""

import io
import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from citeparse import formats
from citeparse.bibliography.edits import edited
from citeparse.bibliography.ids import with_ids
from citeparse.readers.records.kinds import ENDINGS, records_kind
from citeparse.readers.records.references import read_records
from citeparse.readers.records.values import date_of, inverted_name

FOLDER = Path(__file__).parent / "exports"
EXPORTS = sorted(path.name for path in FOLDER.iterdir())
ARTICLE = {
    "type": "article-journal",
    "title": "Salt & 5% of marées in the North Sea",
    "container-title": "Estuary Letters",
    "volume": "41",
    "issue": "3",
    "page": "205-219",
    "DOI": "10.5555/salt_41",
}


def export(name):
    return (ENDINGS | {".xml": "endnote_xml"})[Path(name).suffix], (FOLDER / name).read_text("utf-8")


def read(kind, text, size=1 << 16, originals=True):
    return list(read_records(kind, (text[i : i + size] for i in range(0, len(text), size)), originals))


def records(kind, text):
    return [reference.record for reference in read(kind, text, originals=False)]


def write(references, format):
    formats.write(with_ids(references, None), stream := io.BytesIO(), format)
    return stream.getvalue().decode().replace("\r\n", "\n")


@pytest.mark.parametrize("name", EXPORTS)
def test_every_export_gives_the_article(name):
    kind, text = export(name)
    assert records_kind(".txt", "\ufeff" + text.replace("\n", "\r\n")) == kind
    (reference,) = read(kind, text)
    record = reference.record
    assert {variable: record.get(variable) for variable in ARTICLE} == ARTICLE
    assert record["author"][0] == {"family": "Berg", "given": "Zoë", "non-dropping-particle": "van der"}
    assert [(name["family"], name["given"].replace(" ", "")) for name in record["author"][1:]] == [("Ito", "K.A.")]
    assert record["issued"]["date-parts"][0][0] == 2019
    assert record.keys().isdisjoint(("genre", "edition", "number", "archive"))
    assert reference.text.startswith("van der Berg, Zoë; Ito, K.")
    assert reference.text.endswith("Sea. Estuary Letters, 41(3), 205-219. https://doi.org/10.5555/salt_41")


@pytest.mark.parametrize(
    ("name", "line", "values"),
    [
        ("zotero.bib", 2, {"id": "berg_salt_2019", "URL": "https://example.org/a_b~c", "keyword": "salt, tides"}),
        ("zotero.bib", 2, {"abstract": "Tides carry salt > 5 km. They bring it back.", "PMID": "31234567"}),
        ("mendeley.bib", 6, {"id": None, "issued": {"date-parts": [[2019, 3]]}}),
        ("jabref.bib", 6, {"id": "Berg2019", "issued": {"date-parts": [[2019, 3]]}}),
        ("web-of-science.bib", 2, {"id": "WOS:000123456700001", "issued": {"date-parts": [[2019, 3, 15]]}}),
        ("endnote.ris", 1, {"id": "17", "PMID": "31234567", "PMCID": "PMC6543210", "ISSN": "1234-5679, 8765-4326"}),
        ("endnote.ris", 1, {"keyword": "salt, tides", "issued": {"date-parts": [[2019, 3]]}, "title-short": None}),
        ("embase.ris", 1, {"PMID": "31234567", "abstract": "Tides carry salt."}),
        ("ovid.ris", 2, {"accessed": None}),
        ("web-of-science.ris", 1, {"PMID": None, "issued": {"date-parts": [[2019, 3, 15]]}}),
        ("pubmed.nbib", 2, {"id": "31234567", "keyword": "*Salts; tides", "issued": {"date-parts": [[2019, 3]]}}),
        ("zotero.json", 2, {"container-title-short": "Estuary Lett.", "license": None}),
    ],
)
def test_what_only_some_exports_have(name, line, values):
    (reference,) = read(*export(name))
    assert {variable: reference.record.get(variable) for variable in values} == values
    assert (reference.line, reference.key) == (line, reference.record.get("id"))


@pytest.mark.parametrize("name", EXPORTS)
def test_the_size_of_the_pieces_does_not_matter(name):
    kind, text = export(name)
    assert read(kind, text * 3, size=7) == read(kind, text * 3)
    assert len(read(kind, text * 3)) == 3


@pytest.mark.parametrize("name", [name for name in EXPORTS if name.endswith((".bib", ".ris", ".json"))])
def test_nothing_is_lost_on_the_way_to_the_same_format(name):
    kind, text = export(name)
    references = read(kind, text)
    references[0].record = json.loads(json.dumps(references[0].record))  # as it comes back from JSONL
    again = write(references, kind)
    if kind == "csl":
        assert json.loads(again) == json.loads(text)
    text = re.sub(r"^(1\.|EF|Link to.*)$", "", text, flags=re.MULTILINE)
    assert set(re.findall(r"[^\W_]+", text)) - set(re.findall(r"[^\W_]+", again)) == set()
    assert records(kind, again)[0] | {"id": 0} == records(kind, text)[0] | {"id": 0}


@pytest.mark.parametrize(
    ("name", "unknown"), [("jabref.bib", "groups"), ("embase.ris", "L2001234567"), ("zotero.json", "license")]
)
@pytest.mark.parametrize(
    "edits",
    [
        {"title": "Brine", "issue": None, "ISSN": "1234-5679", "issued": {"date-parts": [[2020]]}},
        {"type": "chapter", "issue": None},
        {"et-al": ["author"]},
    ],
)
def test_a_correction_replaces_its_own_fields_and_no_others(name, unknown, edits):
    kind, text = export(name)
    (reference,) = read(kind, text)
    reference.record = edited(reference.record, edits)
    again = write([reference], kind)
    wanted = edited(records(kind, text)[0], edits)
    assert {variable: records(kind, again)[0].get(variable) for variable in (*wanted, "issue")} == {
        "issue": None
    } | wanted
    assert unknown in again


@pytest.mark.parametrize("format", ["bibtex", "ris", "csl"])
@pytest.mark.parametrize(
    "record",
    [
        ARTICLE
        | {"author": [{"family": "Ёлкина", "given": "Й."}, {"literal": "Salt & Sea"}], "custom": {"et-al": ["author"]}},
        {"type": "book", "title": "A {b} ~ c_d -- $5", "edition": "2", "editor": [{"family": "Suárez", "given": "Á."}]},
        {"type": "thesis", "genre": "M.Sc. thesis", "publisher": "Quay", "issued": {"date-parts": [[1990], [1992]]}},
        {"type": "report", "number": "7", "issued": {"date-parts": [[1990]], "season": 2}},
        {"type": "article-newspaper", "container-title": "Post", "issued": {"date-parts": [[2013, 3, 4]]}},
        {"type": "paper-conference", "container-title": "Proc. Tides", "issued": {"literal": "n.d."}},
    ],
)
def test_what_we_write_is_read_back(format, record):
    (reference,) = read("csl", json.dumps({"id": "k"} | record), originals=False)
    (again,) = records(format, write([reference], format))
    assert {variable: again.get(variable) for variable in record} == record


@pytest.mark.parametrize(
    ("kind", "text", "line"),
    [
        ("bibtex", "@book{a,title={A}}\n@book{b,\ntitle={B,\nyear=1}\n@book{c,title={C}}", 2),
        ("bibtex", "@book{a,title={A}}\n@book{b,title={B}},\nyear={1}}\n@book{c,title={C}}", 2),
        ("bibtex", '@book{a,title={A}}\n\n@book{b,title="B}\n  @book{c,title={C}}', 3),
        ("bibtex", "@book{a,title={A}} @book{b,title=B C} @book{c,title={C}}", 1),
        ("csl", '{"title":"A"}\n{"title":"B\n{"title":"C"}', 2),
        ("csl", '{"title":"A"}\n{"title":"B"\n{"title":"C"}', 2),
        ("csl", '[{"title":"A"},{"title":"B" x},{"title":"C"}]', 1),
        ("csl", '[\n {"title":"A"},\n {"title":"B",\n  "author":[\n   {]},\n {"title":"C"}]', 3),
        ("csl", '[{"title":"A"},\n"B",\n{"title":"C"}]', 2),
        ("csl", '{"title":"A"}\n{"title":"B\\ud800"}\n{"title":"C"}', 2),
    ],
)
def test_a_bad_entry_costs_only_itself(kind, text, line):
    first, bad, last = read(kind, text)
    assert (first.record["title"], last.record["title"]) == ("A", "C")
    assert (bad.line, bool(bad.error), "B" in bad.text) == (line, True, True)


def test_an_ris_entry_may_lack_its_end_and_is_doubted_if_the_file_ends_in_it():
    first, last = read("ris", "TY  - BOOK\nTI  - A\nTY  - BOOK\nTI  - B")
    assert (first.doubts, [doubt.code for doubt in last.doubts]) == ((), ["entry-cut-short"])


@pytest.mark.parametrize(
    ("lines", "values"),
    [
        ("TY CONF|T2 Proc. Tides", {"container-title": "Proc. Tides"}),
        ("TY CONF|T2 Tides '19|C3 Proc. Tides", {"container-title": "Proc. Tides", "event-title": "Tides '19"}),
        ("TY CPAPER|T2 Proc. Tides|C3 Quay Institute|AN WOS:1", {"container-title": "Proc. Tides"}),
        ("TY BOOK|T2 Sea Studies|SP 1|EP 210", {"collection-title": "Sea Studies", "number-of-pages": "210"}),
        ("TY CHAP|BT Seas|SN 9780306406157 (ISBN)", {"container-title": "Seas", "ISBN": "9780306406157"}),
        (
            "TY JOUR|JO J Tides|M1 4|AN 2002345|DB Embase",
            {"container-title": "J Tides", "issue": "4", "source": "Embase"},
        ),
    ],
)
def test_an_ris_tag_means_what_its_type_and_its_exporter_mean(lines, values):
    (record,) = records("ris", "".join(line.replace(" ", "  - ", 1) + "\n" for line in f"{lines}|ER ".split("|")))
    assert record == {"type": record["type"]} | values


def test_tags_survive_a_web_page():
    assert records("ris", "TY  - BOOK\nTI\xa0\xa0– A – B\nER  -") == [{"type": "book", "title": "A – B"}]


def test_an_entry_inherits_from_the_one_that_it_names():
    part, whole = records(
        "bibtex", "@inproceedings{a,title={A},crossref={P}} @proceedings{p,title={Tides},year=2001,doi={10.5555/p}}"
    )
    assert part == {"id": "a", "type": "paper-conference", "title": "A", "container-title": "Tides"} | {
        "issued": whole["issued"]
    }


def test_a_string_of_another_file_stays_a_name():
    assert "journal = IEEE_J_AC," in write(read("bibtex", "@article{a, journal = IEEE_J_AC}"), "bibtex")


@pytest.mark.parametrize(
    "fields", ["journal={arXiv preprint arXiv:2101.00001}", "eprint={2101.00001},archivePrefix={arXiv}"]
)
def test_an_arxiv_identifier_is_found(fields):
    assert records("bibtex", f"@article{{a,{fields}}}")[0]["custom"] == {"arxiv": "2101.00001"}


@pytest.mark.parametrize(
    "text",
    [
        '{"text": "Ito. Salt.", "type": "book", "title": "x"}\n',
        '{"cited": "Ito. Salt."}\n',
        "@ito (2020). Salt.",
        "Ito, K. (2020). On salt and the sea. Tides, 4, 1-9.\n@book{a, title = {A}}",
    ],
)
def test_other_texts_are_not_taken_for_records(text):
    assert records_kind(".txt", text) is None


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("2013/03/04/", [2013, 3, 4]),
        ("2013///", [2013]),
        ("4 March 2013", [2013, 3, 4]),
        ("04/03/2013", [2013]),
        ("2013/03/04/March 4", [2013, 3, 4]),
        ("2013-02-31", [2013, 2]),
        ("2013 Dec-2014 Jan", [2013, 12]),
    ],
)
def test_dates(text, parts):
    assert date_of(text) == {"date-parts": [parts]}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("World Tide Organization", {"literal": "World Tide Organization"}),
        ("Harbour Trust,", {"literal": "Harbour Trust"}),
        ("John A. Quill", {"family": "Quill", "given": "John A."}),
        ("Quill JA Jr", {"family": "Quill", "given": "J. A.", "suffix": "Jr"}),
        ("Quill, Jr., John", {"family": "Quill", "given": "John", "suffix": "Jr."}),
        ("WANG, LI", {"family": "WANG", "given": "LI"}),
    ],
)
def test_names(text, name):
    assert inverted_name(text) == name


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from(EXPORTS), st.integers(0, 800), st.integers(0, 30), st.text('{}"\\,@#%=[]\n -:a1$', max_size=4))
def test_a_damaged_file_never_crashes_a_reader_or_a_writer(name, start, length, inserted):
    kind, text = export(name)
    references = read(kind, text[:start] + inserted + text[start + length :])
    sound = [reference for reference in references if not reference.failure]
    assert all(reference.text for reference in references)
    assert all(write(sound, format) for format in ("bibtex", "ris", "csl", "tei", "csv") if sound)


@pytest.mark.parametrize(
    ("kind", "text", "values"),
    [
        ("ris", "TY  -  JOUR\nYR  -  2020\nER  -\n", {"issued": {"date-parts": [[2020]]}}),
        (
            "ris",
            "TY  - JOUR\nL3  - 10.5555/a\nAU  - [No author name available]\nER  -\n",
            {"DOI": "10.5555/a", "author": None},
        ),
        (
            "ris",
            "TY  - JOUR\nAU  - Cole Jr., P.\nER  -\n",
            {"author": [{"family": "Cole", "given": "P.", "suffix": "Jr."}]},
        ),
        ("bibtex", "@article{a, author={Kan Wu 0001}}", {"author": [{"family": "Wu", "given": "Kan"}]}),
        ("bibtex", "@article{a, title={Salt &amp; <tex-math>$k$</tex-math>-means}}", {"title": "Salt & k-means"}),
    ],
)
def test_the_habits_of_databases(kind, text, values):
    (record,) = records(kind, text)
    assert {variable: record.get(variable) for variable in values} == values


def test_a_broken_record_of_endnotes_xml_costs_no_other():
    kind, text = export("endnote.xml")
    record = text[text.index("<record>") : text.index("</records>")]
    broken, whole, cut = read(kind, f"<xml><records><record><titles></record>\n{record}{record[:90]}", size=50)
    assert broken.failure and cut.failure and whole.record["volume"] == "41" and whole.line == 2
