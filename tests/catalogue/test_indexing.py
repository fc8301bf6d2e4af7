import gzip
import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from typer.testing import CliRunner

from citeparse import CiteparseError, limits
from citeparse.catalogue import indexing
from citeparse.catalogue.file import CatalogueFile
from citeparse.cli.main import application

CROSSREF = {
    "DOI": "10.5555/tide.7",
    "member": "1",
    "type": "journal-article",
    "title": ["Tidal clocks of <i>Uca</i> &amp; its kin"],
    "subtitle": ["A review"],
    "author": [{"family": "van Voss", "given": "Ida"}, {"name": "Shore Group"}],
    "container-title": ["Journal of Salt"],
    "short-container-title": ["J. Salt"],
    "volume": "7",
    "page": "12–19",
    "issued": {"date-parts": [[2019, 12, 1]]},
    "published-online": {"date-parts": [[2019, 12, 1]]},
    "published-print": {"date-parts": [[2020, 2]]},
    "abstract": "Long.",
    "link": [{"URL": "x"}, {"URL": "y"}],
}
OPENALEX = {
    "id": "https://openalex.org/W7",
    "doi": "https://doi.org/10.5555/tide.7",
    "ids": {"pmid": "https://pubmed.ncbi.nlm.nih.gov/77"},
    "title": "Tidal clocks",
    "type": "article",
    "publication_date": "2020-01-01",
    "authorships": [{"raw_author_name": "Voss, Ida"}, {"author": {"display_name": "Jan de Wit"}}],
    "primary_location": {"source": {"display_name": "Journal of Salt", "type": "journal", "issn": None}},
    "biblio": {"volume": "7", "issue": None, "first_page": "12", "last_page": "12"},
    "is_retracted": True,
}
DBLP = """<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE dblp SYSTEM "dblp.dtd">
<dblp>
<www key="homepages/1/2"><author>Ida Voss</author><title>Home Page</title></www>
<article key="journals/salt/Broken"><title>An open <i>tag.</title></article><inproceedings key="conf/salt/M20">
<author>J&ouml;rg M\xfcller 0002</author><title>Salt &amp; H<sub>2</sub>O.</title><year>2020</year>
<booktitle>SALT</booktitle><ee>https://example.org/1</ee><ee>https://doi.org/10.5555/salt.1</ee>
</inproceedings>
</dblp>"""
RETRACTIONS = """Record ID,Title,RetractionDate,OriginalPaperDOI,OriginalPaperPubMedID,RetractionNature,Notes
1,Back,1/5/2022 0:00,10.5555/back,0,Reinstatement,
2,Back,11/5/2021 0:00,10.5555/BACK,,Retraction,"Two
lines, caf\xe9"
3,Gone,3/4/2020 0:00,unavailable,88.0,Retraction,"Never closed
4,Mended,3/4/2020 0:00,10.5555/mended,0,Correction,
5,Short
"""


def pubmed(*entries):
    return f"<?xml version='1.0'?>\n<PubmedArticleSet>\n{''.join(entries)}</PubmedArticleSet>"


def article(pmid, title, kind="Journal Article"):
    return f"""<PubmedArticle><MedlineCitation><PMID>{pmid}</PMID><Article><Journal><JournalIssue><Volume>7</Volume>
    <PubDate><MedlineDate>2020 Nov-Dec</MedlineDate></PubDate></JournalIssue><Title>Salt</Title></Journal>
    <ArticleTitle>{title}.</ArticleTitle><Pagination><MedlinePgn>12-9</MedlinePgn></Pagination>
    <AuthorList CompleteYN="N"><Author><LastName>Voss</LastName><Initials>IK</Initials></Author></AuthorList>
    <PublicationTypeList><PublicationType>{kind}</PublicationType></PublicationTypeList></Article></MedlineCitation>
    <PubmedData><ReferenceList><Reference><ArticleIdList><ArticleId IdType="doi">10.5555/cited</ArticleId>
    </ArticleIdList></Reference></ReferenceList></PubmedData></PubmedArticle>\n"""


def lines(items):
    return "".join(f"{json.dumps(item)}\n" for item in items)


def works(count):
    return [CROSSREF | {"DOI": f"10.5555/{number}"} for number in range(count)]


def records_in(path):
    with closing(sqlite3.connect(path)) as connection:
        return {key: json.loads(item) for key, item in connection.execute("SELECT id, item FROM records")}


class Run:
    """Writes files into a folder, and indexes it."""

    def __init__(self, folder):
        self.folder, self.out = folder / "dump", folder / "works.catalogue"

    def write(self, files):
        for name, content in files.items():
            data = content.encode() if isinstance(content, str) else content
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)

    def __call__(self, files):
        self.write(files)
        self.notices = []
        self.done = indexing.index([self.folder], self.out, self.notices.append)
        return records_in(self.out)

    def left_out(self):
        return [(each.places[-1], each.values["cause"].code) for each in self.notices if each.code == "bad-record"]

    def retractions(self, *identifiers):
        with closing(CatalogueFile(self.out)) as catalogue:
            return catalogue.retractions(identifiers)


@pytest.fixture
def run(tmp_path):
    return Run(tmp_path)


@pytest.mark.parametrize(
    "content",
    [
        lines([CROSSREF]),
        json.dumps({"items": [CROSSREF]}),
        json.dumps({"items": [CROSSREF]}, indent=2),
        "\ufeff" + lines([CROSSREF]).replace("\n", "\r\n\r\n"),
        json.dumps({"status": "ok", "message": {"facets": {}, "items": [CROSSREF], "query": {}}}),
        json.dumps({"status": "ok", "message": CROSSREF}),
    ],
    ids=["lines", "items", "indented", "windows", "answer", "one"],
)
def test_every_shape_of_crossref_gives_the_same_record(run, content):
    assert run({"0.gz": content}) == {
        "10.5555/tide.7": {
            "id": "10.5555/tide.7",
            "type": "article-journal",
            "author": [{"family": "Voss", "given": "Ida", "non-dropping-particle": "van"}, {"literal": "Shore Group"}],
            "title": "Tidal clocks of Uca & its kin: A review",
            "container-title": "Journal of Salt",
            "container-title-short": "J. Salt",
            "volume": "7",
            "page": "12-19",
            "issued": {"date-parts": [[2020, 2]]},
            "available-date": {"date-parts": [[2019, 12, 1]]},
            "DOI": "10.5555/tide.7",
        }
    }
    assert not run.notices


def test_a_notice_of_crossref_marks_the_work_that_it_retracts(run):
    updates = [{"DOI": "10.5555/a", "type": "retraction"}, {"DOI": "10.5555/b", "type": "correction"}]
    run({"0.jsonl": lines([CROSSREF | {"update-to": updates}])})
    assert run.retractions("DOI 10.5555/a", "DOI 10.5555/b", "DOI 10.5555/tide.7") == {"DOI 10.5555/a": True}


def test_a_snapshot_of_openalex_gives_its_latest_works(run):
    records = run(
        {
            "works/updated_date=2025-01-01/part_0000.gz": lines([OPENALEX | {"title": "An older title"}]),
            "works/updated_date=2025-06-01/part_0000.gz": lines([OPENALEX]),
            "works/manifest.json": json.dumps({"entries": [{"url": "s3://x"}]}, indent=1),
            "authors/part_0000.gz": lines([{"id": "https://openalex.org/A1", "title": "Dr"}]),
        }
    )
    assert list(records.values()) == [
        {
            "id": "https://openalex.org/W7",
            "type": "article-journal",
            "author": [
                {"family": "Voss", "given": "Ida"},
                {"family": "Wit", "given": "Jan", "non-dropping-particle": "de"},
            ],
            "title": "Tidal clocks",
            "container-title": "Journal of Salt",
            "volume": "7",
            "page": "12",
            "issued": {"date-parts": [[2020]]},
            "DOI": "10.5555/tide.7",
            "PMID": "77",
            "custom": {"retracted": True},
        }
    ]
    assert [(each.code, len(each.values["names"])) for each in run.notices] == [("not-sources", 2)]


def test_dblp_is_read_with_no_dtd(run):
    (record,) = run({"dblp.xml.gz": DBLP.encode("latin-1")}).values()
    assert record["author"] == [{"family": "Müller", "given": "Jörg"}]
    assert (record["id"], record["title"], record["DOI"]) == ("conf/salt/M20", "Salt & H2O", "10.5555/salt.1")
    assert run.left_out() == [("line 5", "record-not-xml")]


def test_an_entity_never_reads_a_file(run, tmp_path):
    (tmp_path / "private").write_text("private words")
    doctype = f'<!DOCTYPE dblp [<!ENTITY x SYSTEM "{(tmp_path / "private").as_uri()}">]>'
    assert not run({"a.xml": f'{doctype}<dblp><article key="a"><title>On &x;</title></article></dblp>'})
    assert run.done.bad == 1


def test_the_updates_of_pubmed_revise_and_delete(run):
    run({"baseline/n1.xml.gz": pubmed(article(1, "Tides"), article(2, "Bees"), article(3, "[Maps]"))})
    deletion = "<DeleteCitation><PMID>2</PMID><PMID>9</PMID></DeleteCitation>"
    records = run({"updatefiles/n2.xml.gz": pubmed(article(1, "Clocks", "Retracted Publication"), deletion)})
    assert {key: record["title"] for key, record in records.items()} == {"1": "Clocks", "3": "Maps"}
    assert (run.done.total, run.done.done_before) == (2, 3)
    assert records["1"]["custom"] == {"et-al": ["author"], "retracted": True}
    assert records["1"]["issued"] == {"date-parts": [[2020, 11]]}
    assert "DOI" not in records["1"]


@pytest.mark.parametrize(("comma", "end"), [(",", "\n"), (";", "\r\n"), (", ", "\r")])
def test_the_latest_row_of_retraction_watch_counts(run, comma, end):
    assert not run({"retractions.csv": RETRACTIONS.replace(",", comma).replace("\n", end).encode("cp1252")})
    known = run.retractions("DOI 10.5555/back", "PMID 88", "DOI 10.5555/mended")
    assert known == {"DOI 10.5555/back": False, "PMID 88": True}
    assert run.left_out() == [("line 7", "record-unreadable")]


def test_files_of_records_are_read_without_their_abstracts(run):
    records = run(
        {
            "a.bib": "@book{voss, title={Tides}, abstract={Long}}\n@book{bad, title={Open\n@book{ito, title={Salt}}",
            "b.ris.gz": "TY  - JOUR\nID  - ris\nTI  - Bees\nER  - \n",
            "c.json": json.dumps([{"id": "csl", "type": "book", "title": "Maps"}], indent=2),
        }
    )
    assert list(records) == ["voss", "ito", "ris", "csl"]
    assert "abstract" not in records["voss"]
    assert run.done.bad == 1


def test_a_byte_that_is_not_utf_8_costs_only_its_record(run):
    entries = [b"@book{a, title={Caf\xe9}}", b"@book{b, title={Tides}, abstract={Caf\xe9}}", b"@book{c, title={Salt}}"]
    assert list(run({"a.bib": b"\r".join(entries)})) == ["b", "c"]
    assert run.left_out() == [("line 1", "record-not-utf-8")]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_a_source_in_utf_16_is_read(run, encoding):
    records = run({"a.ris": "\ufeffTY  - JOUR\r\nID  - a\r\nTI  - Café\r\nER  - \r\n".encode(encoding)})
    assert records["a"]["title"] == "Café"


def test_a_csl_item_that_was_made_from_crossref_keeps_its_key(run):
    item = {"id": "voss", "type": "article-journal", "title": "Tides", "DOI": "10.5555/a", "member": "1"}
    assert run({"a.jsonl": lines([item])})["voss"]["type"] == "article-journal"


def test_the_title_in_the_language_of_a_work_is_kept(run):
    german = article(1, "[Tides]").replace("<Pagination>", "<VernacularTitle>Gezeiten.</VernacularTitle><Pagination>")
    records = run({"a.xml": pubmed(german), "b.jsonl": lines([CROSSREF | {"original-title": ["Gezeiten"]}])})
    assert [record["original-title"] for record in records.values()] == ["Gezeiten", "Gezeiten"]


def test_the_editor_who_handled_an_article_is_not_kept(run):
    editor = {"editor": [{"family": "Ito"}]}
    records = run({"a.jsonl": lines([CROSSREF | editor, CROSSREF | editor | {"DOI": "10.5555/b", "type": "book"}])})
    assert ["editor" in record for record in records.values()] == [False, True]


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_a_link_that_is_not_followed_is_named(run, tmp_path):
    run.write({"a.jsonl": lines(works(1))})
    (tmp_path / "elsewhere").mkdir()
    (run.folder / "more").symlink_to(tmp_path / "elsewhere")
    assert len(run({})) == 1
    assert [each.code for each in run.notices] == ["source-not-followed"]


@pytest.mark.parametrize("out", ["-", os.devnull])
def test_a_catalogue_is_not_written_to_a_stream(run, out):
    run.write({"a.jsonl": lines(works(1))})
    with pytest.raises(CiteparseError) as raised:
        indexing.index([run.folder], out, print)
    assert raised.value.code == "catalogue-is-stream"


def test_a_bad_line_costs_only_itself(run, monkeypatch):
    monkeypatch.setattr(limits, "ROW_CHARACTERS", 100_000)
    first, second = (json.dumps(work).encode() for work in works(2))
    misshapen = json.dumps(CROSSREF | {"author": 4}).encode()
    bad = [b'{"title": "caf\xe9"}', b"[1]", misshapen, b'{"id": "x"}', b"x" * 300_000, first[:50]]
    assert len(run({"a.jsonl": b"\n".join([first[:40], first, *bad, second])})) == 2
    assert run.left_out() == [
        ("line 1", "record-not-json"),
        ("line 3", "record-not-json"),
        ("line 4", "not-a-csl-item"),
        ("line 5", "record-unreadable"),
        ("line 6", "nothing-to-find-by"),
        ("line 7", "record-too-long"),
        ("line 8", "record-not-json"),
    ]


@pytest.mark.parametrize("indent", [None, 2])
def test_a_broken_item_of_a_long_array_costs_only_itself(run, indent):
    text = json.dumps({"items": works(400)}, indent=indent).replace('"10.5555/200"', '"10.5555/200')
    assert len(run({"0.json": text})) == 399
    assert run.done.bad == 1


@pytest.mark.parametrize(("lost", "kept"), [(2, 3), (100, 2)])
def test_an_array_that_is_cut_short_is_not_taken_for_whole(run, lost, kept):
    assert len(run({"0.json": json.dumps({"items": works(3)})[:-lost]})) == kept
    assert (run.done.unread, run.notices[-1].values["cause"].code) == (1, "dump-cut-short")


def test_an_array_whose_last_item_is_broken_is_whole(run):
    assert len(run({"0.json": json.dumps({"items": works(3)}).replace('"10.5555/2"', '"10.5555/2')})) == 2
    assert (run.done.bad, run.done.unread) == (1, 0)


def test_a_small_archive_that_is_cut_short_gives_what_it_has(run):
    run.write({"a.gz": lines(works(20))})
    (run.folder / "a.gz").write_bytes((run.folder / "a.gz").read_bytes()[:-20])
    assert "10.5555/0" in run({})
    assert run.done.unread == 1


def test_a_file_that_is_cut_short_is_named_and_the_others_are_read(run):
    run.write({"a.jsonl.gz": lines(works(2000))})
    damaged = run.folder / "a.jsonl.gz"
    damaged.write_bytes(damaged.read_bytes()[:-500])
    records = run({"b.xml": pubmed(article(1, "Tides"))[:-10], "c.xml.gz": "<html>", "d.jsonl": lines([OPENALEX])})
    causes = [each.values["cause"].code for each in run.notices]
    assert causes == ["damaged-gzip", "dump-cut-short", "web-page-for-dump"]
    assert {"10.5555/0", "1", OPENALEX["id"]} <= records.keys()
    assert run.done.unread == 3


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("\n<!DOCTYPE html><html><title>Are you a robot?</title>", "web-page-for-dump"),
        ('<?xml version="1.0"?>\n<!-- 1 -->\n<HTML>', "web-page-for-dump"),
        ('<div class="notice">Access denied</div>', "web-page-for-dump"),
        ('<?xml version="1.0"?>\n<Error><Code>AccessDenied</Code></Error>', "web-page-for-dump"),
        ("Voss, I. (2020). Tides.", "not-a-source"),
        (b"a.jsonl\0\0\n" + lines([CROSSREF]).encode(), "not-a-source"),
        ("", "empty-file"),
    ],
)
def test_what_is_no_source_is_refused_before_anything_is_written(run, content, code):
    run.write({"good.jsonl": lines([CROSSREF]), "dblp.xml.gz": content})
    with pytest.raises(CiteparseError) as raised:
        indexing.index([run.folder / "good.jsonl", run.folder / "dblp.xml.gz"], run.out, print)
    assert raised.value.code == code
    assert not run.out.exists()


KILLED = """
import os, signal, sys
from citeparse.catalogue import indexing
indexing._ENTRIES_IN_A_STEP = 100
indexing.index([sys.argv[1]], sys.argv[2], print, lambda now: now.added > 550 and os.kill(os.getpid(), signal.SIGKILL))
"""


@pytest.mark.skipif(os.name == "nt", reason="needs SIGKILL")
def test_a_run_that_was_killed_goes_on(run):
    run.write({"a.jsonl": lines(works(1000))})
    assert subprocess.run([sys.executable, "-c", KILLED, run.folder, run.out]).returncode == -signal.SIGKILL
    with pytest.raises(CiteparseError) as raised:
        CatalogueFile(run.out)
    assert raised.value.code == "catalogue-unfinished"
    assert len(run({})) == run.done.total == run.done.done_before + run.done.added == 1000
    assert run.done.done_before >= 500


def test_the_command_counts_and_names_what_it_left_out(run):
    run.write({"a.jsonl": f"{lines(works(3))}{{\n"})
    result = CliRunner().invoke(application(), ["index", str(run.folder), "-o", str(run.out)])
    assert result.exit_code == 0
    assert "a.jsonl: line 4: record 4 was left out" in result.stderr
    assert "Read 3 records. Left out 1 bad record." in result.stderr
    run.write({"b.xml": "<html>"})
    assert CliRunner().invoke(application(), ["index", str(run.folder), "-o", str(run.out)]).exit_code == 1
