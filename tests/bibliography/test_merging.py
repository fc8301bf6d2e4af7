import csv
import json
import random
import subprocess
import sys

import pytest

from citeparse import Parser, write
from citeparse.bibliography.grouping import group
from citeparse.bibliography.merging import merge
from citeparse.reference import Cited, Match, Reference

CRABS = [
    "Okafor, N., et al. (2019). Tidal clocks in crabs. Mar. Biol. Notes, 12, 45.",
    "Okafor N, Lindgren P, Voss A. Tidal clocks in crabs: a field study. Mar Biol Notes. 2019;12(3):45-67.",
    "Nia Okafor, Per Lindgren, and Ada Voss. 2018. Tidal clocks in crabs. Marine Biology Notes 12, 45-67.",
    "N. Okafor, P. Lindgren, and A. Voss, Mar. Biol. Notes 12, 45 (2019). doi:10.1234/crabs",
]
ERRATUM = "Okafor N, Lindgren P, Voss A. Erratum: Tidal clocks in crabs: a field study. Mar Biol Notes. 2019;12:190."
VERSIONS = [
    "Quill B, Roe C. Standing waves on tidal shoals. Ocean Modelling. 2001;40:11-30.",
    "Quill B, Roe C. Standing waves on tidal shoals. In Proc. Coastal Engineering Conference, pp. 501-505, 2001.",
    "Quill B, Roe C. Standing waves on tidal shoals. 2001.",
]
TWO_DOIS = [f"Voss A. Salt marshes of the Wadden Sea. Marine Notes. 2019. doi:10.1234/{end}" for end in ("a1", "b2")]


@pytest.fixture(scope="module")
def parse():
    parser = Parser()
    return lambda texts: list(parser.parse_many(texts, related=False))


def test_the_first_entry_gets_the_fullest_record_and_the_counts(parse):
    entries = parse([*CRABS, ERRATUM])
    for entry, file in zip(entries, "abbcc", strict=True):
        entry.file = file
    first, *later, erratum = merge(entries).references
    assert (first.cited, erratum.cited) == (Cited(4, ("a", "b", "c")), Cited(1, ("c",)))
    assert [each.repeats for each in later] == ["okafor2019-1"] * 3 and first.repeats is erratum.repeats is None
    record = first.record
    assert [name["given"] for name in record["author"]] == ["Nia", "Per", "Ada"] and "custom" not in record
    assert (record["title"], record["container-title"]) == (
        "Tidal clocks in crabs: a field study",
        "Marine Biology Notes",
    )
    assert (record["issued"], record["page"], record["DOI"]) == ({"date-parts": [[2019]]}, "45-67", "10.1234/crabs")
    assert entries[0].cited is None and "DOI" not in entries[0].record


def test_groups_and_records_do_not_depend_on_the_order(parse):
    entries, rng, results = parse([*CRABS, *CRABS[:2], ERRATUM, *VERSIONS, *TWO_DOIS]), random.Random(0), set()
    for _ in range(20):
        rng.shuffle(entries)
        merged = merge(entries).references
        works = [
            (
                sorted(entries[place].text for place in work),
                json.dumps(merged[work[0]].record | {"id": 0}, sort_keys=True),
            )
            for work in group(entries).works
        ]
        results.add(repr(sorted(works)))
    assert len(results) == 1 and len(works) == 6


def test_a_vague_entry_does_not_chain_two_works(parse):
    works, doubtful = group(parse(VERSIONS))
    assert len(works) == 2 and not any({0, 1} <= {*work} for work in works) and len(doubtful) == 1


@pytest.mark.parametrize(
    "words", [("men", "women"), ("hypertension", "hypotension"), ("vitamin A", "vitamin D"), ("microbes", "macrobes")]
)
def test_sibling_studies_stay_apart_even_with_no_pages(parse, words):
    one, other = (
        f"Voss A, Quill B, Roe C. A randomized trial of aspirin for {word} in care. Lancet. 2001" for word in words
    )
    assert group(parse([f"{one};357:12-19.", f"{one}.", f"{other}.", f"{other};357:20-28."])).works == [[0, 1], [2, 3]]


def test_a_doubtful_pair_stays_apart_and_is_listed(parse):
    (first, second), [(one, other, likelihood)] = merge(parse(TWO_DOIS))
    assert (one, other) == (first, second) and 0.3 <= likelihood < 0.8 and second.repeats is None
    assert second.doubts[-1].reason == f"may be the same work as {first.record['id']}"


def test_entries_that_say_too_little_stay_apart(parse):
    assert len(group(parse(["", "", "Editorial.", "Editorial.", "Ibid.", "Ibid."])).works) == 6


def test_equal_addresses_and_equal_long_texts_are_one_work(parse):
    pages = ["https://example.org/tides/2019", "http://www.example.org/tides/2019/", "https://example.org/fees"]
    box = "harbour board papers uncatalogued second drawer from the left in the old custom house"
    assert group(parse([*pages, box, box])).works == [[0, 1], [2], [3, 4]]


def test_short_forms_count_for_their_work():
    notes = list(Parser().parse_text(f"{CRABS[1]}\nIbid., 50.", split="notes"))
    merged = merge([Parser().parse(CRABS[0]), *notes]).references
    assert merged[0].cited.times == 3 and [each.repeats for each in merged[1:]] == [merged[0].record["id"]] * 2


def test_a_catalogue_joins_entries_that_have_nothing_in_common():
    match = Match("1", "works", {"title": "Salt"})
    records = [{"type": "book", "title": "Salt"}, {"type": "book", "DOI": "10.1/salt"}]
    assert group([Reference("", record=record, match=match) for record in records]).works == [[0, 1]]


def library(fields, key="crabs"):
    return (
        f"@article{{{key}, author={{Okafor, Nia}}, title={{Tidal clocks in crabs}}, journal={{Marine Biology Notes}},"
        f" year=2019, volume=12, {fields}}}"
    )


def merged_as(format, **files):
    parser = Parser()
    entries = [each for ending, text in files.items() for each in parser.parse_file(f"refs.{ending}", text.encode())]
    (work,) = (each for each in merge(entries).references if not each.repeats)
    return write([work], format)


def test_the_notes_and_links_of_every_duplicate_are_kept():
    best = library("pages={45--67}, file={a.pdf}, note={read}, keywords={crabs}, owner={ada}, bdsk-file-1={x}")
    other = library(
        'FILE="b.pdf", note={lent to Bo}, keywords={Crabs, thesis}, owner={bo}, bdsk-file-1={y}, groups={Ch. 2},'
        " crossref={gone}, funding text 1={Trust}"
    )
    written = merged_as("bibtex", bib=f"{best}\n% ask Bo\n{other}\n{other}\n@Comment{{jabref-meta: x}}")
    for kept in (
        "file = {a.pdf;b.pdf}", "note = {read; lent to Bo}", "keywords = {crabs, thesis}", "owner = {ada}",
        "owner-2 = {bo}", "bdsk-file-2 = {y}", "groups = {Ch. 2}", "% ask Bo", "@Comment{jabref-meta: x}",
        "funding-text-1 = {Trust}",
    ):  # fmt: skip
        assert written.count(kept) == 1, kept
    assert "crossref" not in written and "-3" not in written
    assert merged_as("bibtex", bib=written).count("b.pdf") == 1


def test_each_format_gets_its_own_private_fields_whichever_entry_is_the_best():
    ris = "TY  - JOUR\nAU  - Okafor, N.\nTI  - Tidal clocks in crabs\nT2  - Marine Biology Notes\nPY  - 2019\n"
    files = {
        "txt": "Okafor, N. (2019). Tidal clocks in crabs. Marine Biology Notes, 12(3), 45-67. doi:10.1234/crabs",
        "bib": library("file={a.pdf}, keywords={thesis}"),
        "ris": f"{ris}L1  - b.pdf\nKW  - Tides, Spring\nKW  - Crabs\nER  - \n{ris}L1  - c.pdf\nER  - \n",
    }
    bibtex, ris = merged_as("bibtex", **files), merged_as("ris", **files).splitlines()
    assert all(field in bibtex for field in ("file = {a.pdf}", "pages = {45--67}", "doi = {10.1234/crabs}"))
    assert {"L1  - b.pdf", "L1  - c.pdf", "SP  - 45", "KW  - thesis", "KW  - Tides, Spring", "KW  - Crabs"} <= {*ris}
    assert "original" not in merged_as("csl", **files)


def test_the_custom_keys_of_every_duplicate_are_kept():
    work = {"type": "book", "title": "Tidal clocks in crabs", "author": [{"family": "Okafor"}], "issued": "2019"}
    customs = [{"shelf": "B2"}, {"shelf": "C1", "tags": ["read"], "cited": 7}, {"shelf": "C1"}]
    items = [work | {"publisher": "Quay Press", "custom": customs[0]}, *(work | {"custom": each} for each in customs)]
    (merged,) = json.loads(merged_as("csl", json=json.dumps(items)))
    ours = {"cited": 4, "cited-by": ["refs.json"]}
    assert merged["custom"] == {"shelf": "B2", "shelf-2": "C1", "tags": ["read"]} | ours


@pytest.mark.slow
def test_the_command_takes_lists_and_records(tmp_path):
    (tmp_path / "list.txt").write_text("\n".join([*CRABS[:2], *TWO_DOIS]), "utf-8")
    (tmp_path / "mine.bib").write_text(
        "@article{crabs, author={Okafor, Nia and Lindgren, Per and Voss, Ada}, title={Tidal Clocks in Crabs},"
        " journal={Marine Biology Notes}, volume=12, year=2019, abstract={They keep time.}}"
    )

    def run(*options):
        command = [sys.executable, "-m", "citeparse", "merge", "list.txt", "mine.bib", "--model", "general", *options]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, check=True, encoding="utf-8")

    done = run()
    lines = list(map(json.loads, done.stdout.splitlines()))
    assert [line.get("repeats") for line in lines] == [None, "okafor2019-1", None, None, "okafor2019-1"]
    assert lines[0]["cited"] == {"count": 3, "files": ["list.txt", "mine.bib"]}
    assert lines[0]["record"]["abstract"] == "They keep time."
    assert "Kept apart 1 pair" in done.stderr and "3 works" in done.stderr
    assert [row["cited"] for row in csv.DictReader(run("--format", "csv").stdout.splitlines())] == ["3", "1", "1"]
    assert run("--format", "bibtex").stdout.count("@article") == 3
