import json
import subprocess
import sys
from contextlib import closing

import pytest

from citeparse.bundled import find_model
from citeparse.catalogue.file import CatalogueFile
from citeparse.catalogue.matcher import Matcher
from citeparse.catalogue.writer import CatalogueWriter
from citeparse.document import Document
from citeparse.formats.jsonl import object_of
from citeparse.messages import Notice
from citeparse.network.model_file import read_model
from citeparse.parsing import pipeline
from citeparse.parsing.batch import BatchParser
from citeparse.processes.workers import Workers, in_turn
from citeparse.reference import Doubt, Parse, Reference

CRABS = "Okafor, N., et al. (2019). Tidal clocks in crabs. Mar. Biol. Notes, 12, 45."
SHRIMPS = "Okafor N, Lindgren P, Voss A. Lunar rhythms of shrimps in estuaries. Mar Biol Notes. 2020;13:201-22."
UNKNOWN = "Okafor N, Lindgren P. Solar compasses in sandhoppers. Mar Biol Notes. 2019;12:70-81."


class Service:
    """Offers all its records, or fails."""

    name = "service"

    def __init__(self, records=None):
        self.records, self.asked = records, 0

    def candidates(self, profiles):
        self.asked += len(profiles)
        return [Notice("verbatim", text="down") if self.records is None else self.records for _ in profiles]


@pytest.fixture(scope="module")
def run():
    model = read_model(find_model("general"))
    parsers = in_turn(BatchParser(model, "infnet"))

    def run(entries, *catalogues, records=(), notify=pytest.fail, **options):
        references = [Reference(each) if isinstance(each, str) else each for each in entries]
        matcher = Matcher(catalogues, notify, **options)
        documents = [Document("paper.docx", references, records=list(records))]
        return list(
            pipeline.references_of(pipeline.parse_documents(documents, parsers, model.lexicon, matcher=matcher))
        )

    return run


@pytest.fixture
def catalogue(works):
    with closing(CatalogueFile.of_records(works.values(), "works")) as catalogue:
        yield catalogue


def ids(references):
    return [each.match and each.match.id for each in references]


def codes(reference):
    return [(doubt.code, doubt.field) for doubt in reference.doubts]


def test_each_reference_finds_its_own_work_or_none(run, catalogue, works):
    erratum = "Okafor N et al. Erratum: Tidal clocks in crabs: a field study. Mar Biol Notes. 2019;12:190."
    record = Reference("", record={name: works["waves"][name] for name in ("type", "author", "title", "issued")})
    found = run([CRABS, erratum, "B. Quill, Mar. Biol. Notes 54, 1169 (1996).", UNKNOWN, record], catalogue)
    assert ids(found) == ["crabs", "erratum", "waves", None, "waves"]
    assert all(each.looked_up and not (each.match and each.match.differs) for each in found)
    assert "DOI" not in found[0].record and object_of(found[3])["match"] is None


def test_a_twin_is_not_taken_for_a_work_that_is_absent(run, works):
    assert ids(run([CRABS], Service([works["erratum"]]))) == [None]
    sibling = SHRIMPS.replace("shrimps", "prawns")
    assert ids(run([sibling.replace("201-22", "223-40"), sibling], Service([works["shrimps"]]))) == [None, "shrimps"]


def test_a_tie_between_two_works_gives_neither_and_a_duplicate_is_no_rival(run, works):
    waves, text = works["waves"], "Quill, B. Standing waves on shoals."
    reprint = waves | {
        "id": "reprint",
        "container-title": "Ocean Letters",
        "volume": "3",
        "page": "5-9",
        "DOI": "10.9/x",
    }
    assert ids(run([text], Service([waves, reprint]))) == [None]
    assert ids(run([text], Service([waves, waves | {"id": "again"}]))) == ["waves"]


def test_a_sparse_duplicate_hides_no_difference(run, works):
    sparse = {name: value for name, value in works["shrimps"].items() if name != "volume"} | {"id": "sparse"}
    (found,) = run([SHRIMPS.replace(";13:", ";31:")], Service([sparse, works["shrimps"]]))
    assert (found.match.id, found.match.differs) == ("shrimps", ("volume",))


def test_other_ways_to_cite_a_work(run, works):
    translated = works["shrimps"] | {"original-title": "Mondrhythmen der Garnelen in Flussmündungen"}
    by_issue = works["waves"] | {"id": "by-issue", "volume": "2014", "issue": "7", "page": "79"}
    records = [translated, works["waves"], by_issue | {"issued": {"date-parts": [[2014]]}}]
    texts = {
        "Okafor N, Lindgren P, Voss A. Mondrhythmen der Garnelen in Flussmündungen. 2020.": "shrimps",
        "B. Quill, MBN 07 (2014) 079.": "by-issue",
        "Tidal Collaboration, Mar. Biol. Notes 54, 1169 (1996).": "waves",
    }
    with closing(CatalogueFile.of_records(records, "works")) as catalogue:
        found = run(texts, catalogue)
    assert [each.match and (each.match.id, each.match.differs) for each in found] == [(id, ()) for id in texts.values()]


def test_identifiers_are_checked(run, catalogue):
    right, misused, stray = run([f"{text} doi:10.1234/shrimps" for text in (SHRIMPS, CRABS, UNKNOWN)], catalogue)
    assert ids([right, misused, stray]) == ["shrimps", "crabs", None]
    assert (right.match.differs, misused.match.differs) == ((), ("DOI",))
    assert ("identifier-of-another", "DOI") in codes(stray) and "Lunar rhythms" in stray.doubts[-1].reason


def test_a_made_up_prefix_is_known_only_to_a_large_catalogue(run, works):
    waves = {name: value for name, value in works["waves"].items() if name != "DOI"}
    others = [{"DOI": f"10.{1000 + number // 2}/{number}", "id": number} for number in range(800)]
    texts = [f"Quill B. Standing waves on shoals. Mar Biol Notes. 1996;54:1169. doi:10.{n}/w" for n in (99999, 1001)]
    for records, differs in (([waves], [(), ()]), ([waves, *others], [("DOI",), ()])):
        with closing(CatalogueFile.of_records(records, "works")) as catalogue:
            assert [each.match.differs for each in run(texts, catalogue)] == differs


def test_complete_fills_in_and_shows_both_values_of_a_contradiction(run, catalogue, works):
    online, wrong = run([CRABS.replace("2019", "2018"), SHRIMPS.replace("2020", "2012")], catalogue, complete=True)
    assert online.record == works["crabs"] | {"id": "okafor2018-1", "issued": {"date-parts": [[2018]]}}
    assert not online.doubts
    assert wrong.record["issued"] == {"date-parts": [[2020]]}
    assert codes(wrong) == [("differs", "issued")] and "“2012”" in wrong.doubts[0].reason
    assert "“2020”" in wrong.doubts[0].reason


def test_a_preprint_is_not_given_the_pages_of_the_article(run, catalogue):
    text = "Okafor N, et al. Lunar rhythms of shrimps in estuaries. arXiv preprint arXiv:1901.01234, 2019."
    (found,) = run([text], catalogue, complete=True)
    assert found.match.id == "shrimps" and len(found.record["author"]) == 3
    assert not {"page", "volume", "DOI"} & {*found.record}


def test_a_match_lifts_the_doubts_of_a_right_parse_only(catalogue, works):
    record = {name: works["shrimps"][name] for name in ("type", "author", "title", "volume", "page", "issued")}
    cut = record | {"title": "Lunar rhythms", "container-title": "of shrimps in estuaries. Mar Biol Notes"}
    doubts = (Doubt("unusual-field", field="title"),)
    entries = [Reference(SHRIMPS, [], each, 0.2, doubts=doubts, parse=Parse([], each, 0.2)) for each in (record, cut)]
    right, wrong = Matcher([catalogue], pytest.fail, complete=True).match(entries)
    assert ids([right, wrong]) == ["shrimps", "shrimps"]
    assert (right.doubts, right.confidence, wrong.doubts, wrong.confidence) == ((), 0.95, doubts, 0.2)
    assert [wrong.record[name] for name in ("title", "container-title")] == [record["title"], "Marine Biology Notes"]


def test_retractions_hold_across_catalogues_and_can_be_lifted(run, catalogue, works, tmp_path):
    with CatalogueWriter(tmp_path / "retractions") as writer:
        writer.retract("PMID", "77", date="2021-01-01")
        writer.retract("DOI", "10.1234/CRABS", retracted=False, date="2022-01-01")
        writer.retract("DOI", "10.1234/crabs", date="2021-01-01")
        writer.retract("DOI", "10.5678/elsewhere")
        writer.finish()
    with closing(CatalogueFile(tmp_path / "retractions")) as retractions:
        found = run([SHRIMPS, CRABS, f"{UNKNOWN} doi:10.5678/elsewhere"], catalogue, retractions)
    assert [("retracted", None) in codes(each) for each in found] == [True, False, True]
    assert [each.match.retracted for each in found[:2]] == [True, False]
    marked = works["shrimps"] | {"title": f"RETRACTED: {works['shrimps']['title']}"}
    assert run([SHRIMPS], Service([marked]))[0].match[3:] == ((), True)


def test_could_not_ask_is_not_the_same_as_not_found(run, catalogue):
    told, after = [], Service([])
    for order in ((Service(), catalogue, after), (catalogue, after, Service())):
        found, unknown, _ = run([CRABS, UNKNOWN, UNKNOWN], *order, notify=told.append)
        assert found.match.id == "crabs" and "match" not in object_of(unknown)
    assert len(told) == 2 and after.asked == 4


def test_embedded_records_are_asked_first(run, catalogue, works):
    own = [works["crabs"] | {"id": "zotero", "issue": "3"}]
    first, second = run([CRABS, SHRIMPS], catalogue, records=own, complete=True)
    assert (first.match[:2], first.record["issue"], second.match[:2]) == (
        ("zotero", "paper.docx"),
        "3",
        ("shrimps", "works"),
    )
    assert ids(run([CRABS], catalogue, records=own, embedded=False)) == ["crabs"]
    told = []
    assert not run([CRABS], complete=True, notify=told.append)[0].looked_up and len(told) == 1


def test_short_forms_and_dashes_are_matched_whatever_the_batch(run, catalogue, monkeypatch):
    def entries():
        notes = [Reference(text, footnote=str(mark)) for mark, text in enumerate([SHRIMPS, "Ibid., 210."], 1)]
        return [CRABS, "———. (2020). Lunar rhythms of shrimps in estuaries. Mar. Biol. Notes, 13, 201.", *notes]

    whole = run(entries(), catalogue, complete=True)
    assert ids(whole) == ["crabs", "shrimps", "shrimps", "shrimps"] and whole[3].record["locator"] == "210"
    monkeypatch.setattr(pipeline, "BATCH_REFERENCES", 1)
    assert run(entries(), catalogue, complete=True) == whole


def test_a_worker_without_the_catalogue_leaves_the_search_to_the_client(run, catalogue):
    tasks = []
    elsewhere = Workers(lambda task: tasks.append(task) or (lambda: None), lambda: 3)
    assert ids(run([CRABS, UNKNOWN] * 250, catalogue, workers=elsewhere)) == ["crabs", None] * 250
    assert len(tasks) == 2 and len(tasks[0]()) == 250


@pytest.mark.slow
def test_jobs_give_the_same_bytes_and_plain_tagging_imports_no_catalogue(write, works, tmp_path):
    (refs := tmp_path / "refs.txt").write_text("\n".join([CRABS, UNKNOWN, SHRIMPS] * 150), "utf-8")

    def tag(*options):
        command = [sys.executable, "-X", "importtime", "-m", "citeparse", "tag", refs, "--model", "general", *options]
        return subprocess.run(command, capture_output=True, check=True, encoding="utf-8")

    options = ["--catalogue", write(works.values()), "--complete"]
    output = tag(*options).stdout
    assert json.loads(output.splitlines()[-1])["record"]["PMID"] == "77"
    assert tag(*options, "--jobs", "2").stdout == output
    assert not any(name in tag().stderr for name in ("citeparse.catalogue", "bibliography.identity"))
