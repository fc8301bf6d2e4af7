"""Catalogues, duplicates, manuscripts, and reading a file differently, through the page's routes."""

import io
import json
import threading
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

MANUSCRIPT = (Path(__file__).parents[2] / "examples" / "manuscript.md").read_bytes()
CRAB = {
    "id": "crab",
    "type": "article-journal",
    "title": "Tidal clocks of the shore crab",
    "author": [{"family": "Okafor", "given": "N."}],
    "container-title": "Marine Notes",
    "issued": {"date-parts": [[2019]]},
    "volume": "13",
    "issue": "3",
    "page": "45-67",
    "DOI": "10.5555/crab",
}


def add_library(server, content, name="library.json"):
    server.post("/project/sources", params={"name": name, "library": True}, data=content).raise_for_status()
    server.settled()


def offers(server, entry):
    match = server.get("/project/matches").json().get(str(entry["id"]))
    return match and {offer["variable"]: (offer["value"], offer["differs"]) for offer in match["offers"]}


def test_a_library_gives_values_to_accept(server, until):
    entry = server.add()[1]
    add_library(server, json.dumps([CRAB]))
    assert until(lambda: offers(server, entry)) == {"volume": ("13", True), "DOI": ("10.5555/crab", False)}
    assert len(server.entries()) == 3
    server.act("edit", entry, variable="volume", seen="12", value="13")
    until(lambda: offers(server, entry) == {"DOI": ("10.5555/crab", False)})
    assert json.loads(server.export("jsonl", entries=[entry["id"]]).text)["match"]["id"] == "crab"
    server.act("remove-sources", sources=[2])
    until(lambda: not server.get("/project/matches").json())


def test_a_list_is_no_library(server, references):
    add_library(server, "\n".join(references), "list.txt")
    assert "holds no records" in server.news()["sources"][0]["failure"]["message"]


def test_nothing_is_sent_to_a_service_that_was_not_chosen_in_this_run(serve, until, monkeypatch):
    asked = []

    class StandIn:
        def __init__(self, name, notify):
            self.name = name

        def candidates(self, profiles):
            asked.extend(profile.text for profile in profiles)
            return [[CRAB]] * len(profiles)

        def close(self):
            pass

    monkeypatch.setattr("citeparse.catalogue.services.service.Service", StandIn)
    server = serve()
    entry = server.add()[1]
    assert server.post("/project/catalogues", json={"services": ["https://example.org"]}).status_code == 400
    assert not asked
    server.post("/project/catalogues", json={"services": ["crossref"]})
    assert "volume" in until(lambda: offers(server, entry))
    assert (len(asked), serve().news()["catalogues"]["services"]) == (3, [])


def test_the_rest_of_a_removed_file_is_not_sent(server, until, monkeypatch):
    asked, removed = [], threading.Event()

    def candidates(profiles):
        asked.extend(profiles)
        removed.wait(60)
        return [[]] * len(profiles)

    stand_in = SimpleNamespace(name="crossref", candidates=candidates, close=lambda: None)
    monkeypatch.setattr("citeparse.catalogue.services.service.Service", lambda *_: stand_in)
    monkeypatch.setattr("citeparse.web.review.matches._AT_ONCE", 1)
    server.add()
    server.post("/project/catalogues", json={"services": ["crossref"]})
    until(lambda: asked)
    server.turn()
    removed.set()
    until(lambda: not server.news()["catalogues"]["left"])
    assert len(asked) == 1


def test_a_file_of_records_becomes_a_library(server, until):
    entry = server.add()[1]
    server.add(json.dumps([CRAB]).encode(), "mine.json", "auto")
    server.post("/project/sources/2", json={"library": True})
    assert "volume" in until(lambda: offers(server, entry))
    assert len(server.export().json()) == 3


def test_duplicates_are_merged_or_kept_apart(server, references):
    _, short, third = server.add()
    full, again = server.add([f"{references[1]} doi:10.5555/crab", references[2]], "other.txt")[3:]
    pairs = [[short["id"], full["id"]], [third["id"], again["id"]]]
    assert sorted(server.get("/project/duplicates").json()) == pairs
    assert server.act("merge", short, other=full["id"])["fields"]["DOI"] == "10.5555/crab"
    server.act("merge", full, other=short["id"], status=409)
    server.act("edit", full, variable="volume", seen="12", value="13", status=400)  # no download would hold it
    server.act("keep-apart", third, other=again["id"])
    assert (server.get("/project/duplicates").json(), len(server.export().json())) == ([], 4)
    server.act("remove", short)
    assert len(server.export().json()) == 4
    server.act("edit", full, variable="issue", seen="3", value="4")
    server.act("restore", short)
    server.act("unmerge", full)
    assert server.get("/project/duplicates").json() == pairs[:1]


def test_a_merged_duplicate_leaves_its_note_and_its_file(server):
    entry = "@book{{{0}, title={{Tides}}, author={{Roe, Ann}}, year=2001, note={{by {0}}}, file={{{0}.pdf}}}}"
    one, other = server.add([entry.format("ada"), entry.format("bo")], "own.bib", "auto")
    server.act("merge", one, other=other["id"])
    written = server.export("bibtex").text
    assert "file = {ada.pdf;bo.pdf}" in written and "note = {by ada; by bo}" in written


def test_a_file_of_records_is_edited_and_keeps_its_keys(server):
    (entry,) = server.add(b"@book{own:key, title={Tides}, author={Roe, Ann}, year=2001}", "own.bib", "auto")
    assert not entry["parsed"]
    server.act("check", server.act("edit", entry, variable="publisher", seen="", value="Aire Press"))
    for action, details in (("split", {"word": 1}), ("relabel", {"first": 0, "last": 0, "tag": "title"})):
        server.act(action, entry, status=400, **details)
    written = server.export("bibtex").text
    assert "@book{own:key," in written and "Aire Press" in written
    assert server.export("text", style="apa").text.strip() == "Roe, A. (2001). Tides. Aire Press."


def test_a_manuscript_is_checked_and_converted_as_it_was_corrected(serve):
    entries = serve().add(MANUSCRIPT, "paper.md", "auto")
    server = serve()
    unlisted, uncited = server.get("/project/sources/1/findings").json()["findings"]
    assert (unlisted["code"], uncited["code"], uncited["entries"]) == ("unlisted", "uncited", [entries[3]["id"]])
    assert "boatmen" in unlisted["sentences"][0]["context"]
    server.act("remove", entries[3])
    server.act("edit", entries[1], variable="publisher", seen="Moorland Press", value="Heath Books")
    report = server.get("/project/sources/1/report").text
    assert "Quill" in report and "Halloran" not in report
    assert server.get("/project/sources/1/converted?preview=true").text.startswith("Made 3 of 4")
    archive = zipfile.ZipFile(io.BytesIO(server.get("/project/sources/1/converted").content))
    text, key = archive.read("live.md").decode(), server.export().json()[1]["id"]
    assert f"@{key} traced" in text and "Halloran, T." in text and "Moorland" not in text
    assert "Heath Books" in archive.read("live.bib").decode()


@pytest.mark.parametrize(
    ("name", "content", "wrong", "right"),
    [
        ("a.csv", 'cited,other\n"Müller, K. (1999). Ebbe.",x\n'.encode(), {"column": "other"}, {"column": "cited"}),
        ("a.txt", b"M\xfcller, K. (1999). Ebbe.\n", {"encoding": "cp1251"}, {"encoding": "cp1252"}),
    ],
)
def test_a_reading_is_previewed_and_can_be_changed(server, name, content, wrong, right):
    server.add(content, name, "auto")
    server.post("/project/sources/1", json=wrong)
    server.settled()
    assert server.post("/project/sources/1/preview", json=right).json()["texts"] == ["Müller, K. (1999). Ebbe."]
    server.post("/project/sources/1", json=right)
    server.settled()
    assert [record["author"][0]["family"] for record in server.export().json()] == ["Müller"]
    server.turn()
    assert [source["state"] for source in server.news()["sources"]] == ["read", "removed"]


def test_a_folder_is_sifted_as_by_tag(service):
    names = ["a/paper.pdf", "a/run.py", "a/uv.lock", "a/refs.bib"]
    assert service.post("/project/passed-over", json=names).json() == names[1:3]
