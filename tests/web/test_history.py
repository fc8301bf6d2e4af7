"""One history for all that a person does, in which each change is whole and takes effect once."""

import json
import random
import sqlite3
import stat
import sys
from contextlib import closing
from copy import deepcopy
from unittest.mock import Mock

import pytest

from citeparse.bundled import find_model
from citeparse.errors import CiteparseError
from citeparse.lexicon import bundled_lexicon
from citeparse.web.review import intake, lessons
from citeparse.web.review.database import Database
from citeparse.web.review.dependents import resolved
from citeparse.web.review.learner import Learnt
from citeparse.web.review.store import Row, reading

QUILL = "Quill, A. (1999). Slack water. Leeds: Aire Press."
ROE = "Roe, B. (2001). Neap tides. Hull: Wharfside Press."
NOTES = [
    "1 Ada Quill, Slack Water (Leeds: Aire Press, 1999), 12.",
    "2 Ibid., 14.",
    "3 Bo Roe, Salt Maps (Hull: Wharfside, 2904), 3.",
    "4 Quill, Slack Water, 20; Roe, Salt Maps, 4.",
    "5 Farah, op. cit., 7.",
]


def text_of(entry):
    return "".join(entry["words"])


def live(server):
    read = {source["id"] for source in server.news()["sources"] if source["state"] == "read"}
    return [entry for entry in server.entries() if entry["source"] in read]


def edit(server, entry, variable, value):
    return server.act("edit", entry, variable=variable, seen=entry["fields"].get(variable, ""), value=value)


@pytest.fixture
def learn(monkeypatch, until):
    """A lesson with no training, whose model reads most references differently."""
    monkeypatch.setattr(lessons, "Children", lambda _: Mock(return_value=Learnt(find_model("cora").read_bytes(), 0, 0)))
    monkeypatch.setattr("citeparse.web.review.learnt.supersedes", lambda *_: True)

    def lesson(server):
        server.post("/project/learning").raise_for_status()
        until(lambda: server.news()["learning"]["percent"] is None)
        assert not server.news()["learning"]["failure"]

    return lesson


class Expected:
    """A project as plain lists: each file's entries as [text, checked, removed, typed note], and how many lessons."""

    def __init__(self):
        self.state, self.done, self.undone = {"files": {}, "lessons": 0}, [], []

    def step(self):
        self.done.append(deepcopy(self.state))
        self.undone.clear()
        return self.state

    def turn(self, action):
        source, target = (self.done, self.undone) if action == "undo" else (self.undone, self.done)
        target.append(self.state)
        self.state = source.pop()


def act_on_an_entry(server, expected, rng):
    if not (entries := [entry for entry in live(server) if not entry["removed"] and not entry["work"]]):
        return
    entry = rng.choice(entries)
    own = [each for each in live(server) if each["source"] == entry["source"]]
    place, word = own.index(entry), rng.randrange(len(entry["words"]))
    below = next(iter(own[place + 1 :]), {"removed": True})
    action = rng.choice(["check", "check", "remove", "note", "split", "join", "relabel"])
    if action == "join" and (below["removed"] or entry["edited"] or below["edited"]):
        return
    if (action == "split" and (not word or entry["edited"])) or (
        action == "relabel" and entry["labels"][word] == "series"
    ):
        return
    rows = expected.step()["files"][entry["source"]]
    match action:
        case "check":
            server.act("uncheck" if entry["checked"] else "check", entry)
            rows[place][1] = not entry["checked"]
        case "remove":
            server.act("remove", entry)
            rows[place][2] = True
        case "note":
            rows[place][3] = f"note {rng.random()}"
            edit(server, entry, "note", rows[place][3])
        case "relabel":
            server.act("relabel", entry, first=word, last=word, tag="series")
        case "split":
            server.act("split", entry, word=word)
            parts = ("".join(entry["words"][:word]).rstrip(), "".join(entry["words"][word:]))
            rows[place : place + 1] = [[part, False, False, None] for part in parts]
        case "join":
            server.act("join", entry, below=below["id"])
            rows[place : place + 2] = [[f"{text_of(entry)} {text_of(below)}", False, False, None]]


@pytest.mark.parametrize("seed", range(3))
def test_random_actions_undos_and_restarts(serve, learn, tmp_path, seed):
    rng, server, expected = random.Random(seed), serve(), Expected()
    views, meanings = {}, {}  # what was shown after each step, and the entry that each downloaded key was for
    for number in range(60):
        news, files = server.news(), expected.state["files"]
        match rng.choice(["add", "remove", "learn", "unlearn", "restart", "download", "redo"] + ["undo", "entry"] * 3):
            case "add" | "entry" if not files or rng.random() < 0.2:
                lines = rng.choice([[QUILL, "Ibid., 12.", ROE, "———. (2004). Salt maps."], NOTES])
                lines = [lines[0].replace("Aire", f"Aire{'e' * number}"), *lines[1:]]
                source = (added := server.add(lines, split="notes" if lines[1] == NOTES[1] else "lines"))[-1]["source"]
                rows = [[text_of(each), False, False, None] for each in added if each["source"] == source]
                expected.step()["files"][source] = rows
            case "entry":
                act_on_an_entry(server, expected, rng)
            case "remove" if len(files) > 1:
                server.act("remove-sources", sources=[source := rng.choice(sorted(files))])
                del expected.step()["files"][source]
            case "learn" if server.get("/project/corrections").text:
                learn(server)
                expected.step()["lessons"] += 1
            case "unlearn" if news["lesson"]:
                server.act("unlearn", model=news["lesson"]["model"])
                expected.step()["lessons"] -= 1
            case "undo" | "redo" as action if news[action]:
                server.turn(action)
                expected.turn(action)
                assert live(server) == views[len(expected.done)]
            case "restart":
                server = serve()
            case "download":
                works = [each for each in live(server) if not each["removed"] and not each["work"]]
                for entry, record in zip(works, server.export().json(), strict=True):
                    first = meanings.setdefault(record["id"], entry)
                    assert first["id"] == entry["id"] or first["fields"].get("title") == entry["fields"].get("title")

        views[0], views[len(expected.done)], news = [], live(server), server.news()
        assert [
            [text_of(each), each["checked"], each["removed"], each["fields"]["note"] if each["edited"] else None]
            for each in live(server)
        ] == [row for _, rows in sorted(expected.state["files"].items()) for row in rows]
        assert [bool(news[name]) for name in ("undo", "redo", "lesson")] == [
            *map(bool, (expected.done, expected.undone, expected.state["lessons"]))
        ]
        with closing(Database(tmp_path / "project.sqlite")) as database, reading(database) as store:
            for _, items in store.lists():  # no shortcut has left an entry as a whole pass would not
                assert list(map(Row.of, resolved(items, bundled_lexicon()))) == list(map(Row.of, items))


def test_a_change_that_is_sent_twice_takes_effect_once(serve):
    server = serve()
    for _ in range(2):
        server.post("/project/sources?name=a.txt&split=lines&once=1", data=f"{QUILL}\n{ROE}").raise_for_status()
    first, second = server.settled()
    join = {"action": "join", "entry": first["id"], "text": text_of(first), "below": second["id"]}
    for each in (server, serve()):
        each.post("/project/actions?once=2", json=join).raise_for_status()
    assert list(map(text_of, server.entries())) == [f"{QUILL} {ROE}"]


def test_a_check_mark_fails_with_what_it_depends_on(server):
    (entry,) = server.add([QUILL])
    title = {"variable": "title", "seen": "Slack water", "value": "Still water"}
    server.act("check", entry, typed=[title, {"variable": "issued", "seen": "1999", "value": "1999-13"}], status=400)
    server.act("check", entry, fields=entry["fields"] | {"title": "As it was before a lesson"}, status=409)
    assert server.entries() == [entry]
    checked = server.act("check", entry, typed=[title], fields=entry["fields"])
    assert (checked["checked"], checked["fields"]["title"]) == (True, "Still water")
    server.turn()
    assert server.entries() == [entry]


def test_typed_values_follow_their_words_through_a_split_and_a_join(server):
    (both,) = server.add([f"{QUILL} {ROE} 2nd ed."])
    both = edit(server, edit(server, both, "title", "Neap tides, revised"), "publisher", "Aire Press Ltd")
    server.act("split", both, word=both["words"].index("Roe, "))
    first, second = server.entries()
    assert (first["edited"], second["edited"]) == (["publisher"], ["title"])
    joined = server.act("join", first, below=edit(server, second, "ISBN", "978-0")["id"])
    assert sorted(joined["edited"]) == ["ISBN", "publisher"]


def test_a_downloaded_key_never_passes_to_another_work(server):
    def keys(**options):
        return [record["id"] for record in server.export(**options).json()]

    like = [QUILL, QUILL.replace("Leeds: Aire", "2nd ed. Hull: Quay")]
    first, second = server.add(like)
    one, other = keys()
    assert other == f"{one}-2"
    server.act("remove", first)
    edit(server, second, "title", "Slack water and other essays")
    assert keys() == [other]
    server.act("remove-sources", sources=[1])
    server.act("delete-sources", sources=[1])
    server.add([QUILL.replace("Aire", "Moor"), QUILL])
    assert keys(preview=True) == [f"{one}-3", one]


def test_every_lesson_is_taken_back_from_every_entry(server, learn, references):
    before = server.add()
    checked, _ = server.act("check", before[0]), server.act("remove", before[1])
    learn(server)
    server.act("restore", before[1])
    later = server.add([ROE], "later.txt")[-1]
    [plain] = map(json.loads, server.post("/api/parse?format=jsonl", json={"references": [ROE]}).text.splitlines())
    assert later["confidence"] != plain["confidence"] and server.entries()[1] != before[1]
    declined = server.act("revert", before[2])
    learn(server)
    assert server.entries()[2] == declined
    for _ in range(2):
        server.act("unlearn", model=server.news()["lesson"]["model"])
    assert server.entries()[:3] == [checked, before[1], declined]
    assert server.entries()[3]["confidence"] == plain["confidence"]


def test_a_file_that_is_added_again_is_never_there_twice(server):
    server.add()
    server.act("remove-sources", sources=[1])
    server.add()
    server.act("restore-sources", sources=[1], status=409)
    counts = []
    while server.news()["undo"]:
        server.turn()
        counts.append(len(live(server)))
    assert counts == [0, 3, 0]


def test_nothing_stays_of_a_file_that_is_deleted_or_left_out_of_a_copy(serve, learn, tmp_path):
    server, path = serve(), tmp_path / "project.sqlite"
    _, private = server.add([QUILL], "kept.txt") + server.add([ROE.replace("Roe", "Zyxwv")], "zyxwv.txt")[1:]
    server.act("check", edit(server, private, "note", "Zyxwv is the reviewer"))
    learn(server)
    server.export()
    server.act("delete-sources", sources=[2], status=409)
    server.act("remove-sources", sources=[2])
    (copy := tmp_path / "copy.sqlite").write_bytes(server.get("/project/copy").content)
    assert b"zyxwv" in path.read_bytes().lower()
    server.act("delete-sources", sources=[2])
    for file, opened in ((path, server), (copy, serve(copy))):
        assert b"zyxwv" not in file.read_bytes().lower()
        with closing(sqlite3.connect(file)) as connection:
            assert not connection.execute("SELECT * FROM models").fetchall()
        assert list(map(text_of, opened.entries())) == [QUILL]
        while opened.news()["undo"]:
            opened.turn()
        assert not live(opened)
    assert sys.platform == "win32" or stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_model_whose_lesson_was_undone_goes_with_its_file(server, learn, tmp_path):
    server.act("check", server.add()[0])
    learn(server)
    server.turn()
    server.act("remove-sources", sources=[1])
    (copy := tmp_path / "copy.sqlite").write_bytes(server.get("/project/copy").content)
    server.act("delete-sources", sources=[1])
    for file in (copy, tmp_path / "project.sqlite"):
        with closing(sqlite3.connect(file)) as connection:
            assert not connection.execute("SELECT id FROM models").fetchall()


def test_a_key_that_a_copy_took_over_does_not_go_back(server):
    (first,) = server.add([QUILL])
    [key] = [record["id"] for record in server.export().json()]
    server.act("remove", first)
    second = server.add([QUILL, ROE], "again.txt")[1]
    assert server.export().json()[0]["id"] == key
    edit(server, second, "edition", "2")
    server.export()
    server.act("restore", first)
    assert [record.get("edition") for record in server.export().json() if record["id"] == key] == ["2"]


def test_a_new_reading_that_is_given_up_brings_the_corrections_back(server):
    checked = server.act("check", server.add([QUILL.replace("Quill", "Müller")])[0])
    server.post("/project/sources/1", json={"encoding": "ascii"})
    server.settled()
    assert [source["state"] for source in server.news()["sources"]] == ["removed", "failed"]
    server.act("remove-sources", sources=[2])
    assert live(server) == [checked]


def test_adding_goes_on_once_a_full_disk_has_room(server, monkeypatch, until):
    with monkeypatch.context() as full:
        full.setattr(intake, "_RETRY_SECONDS", 0.05)
        full.setattr(intake, "_check_room", Mock(side_effect=CiteparseError("project-unusable", cause="disk is full")))
        for number in range(3):
            server.post("/project/sources?name=refs.txt&split=lines", data=f"{QUILL} {number}")
        until(lambda: "disk is full" in (server.news()["trouble"] or ""))
    assert len(server.settled()) == 3
    assert [source["name"] for source in server.news()["sources"]] == ["refs.txt", "refs (2).txt", "refs (3).txt"]
