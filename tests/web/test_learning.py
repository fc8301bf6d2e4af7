"""Learning from corrections."""

import json
from itertools import product
from unittest.mock import Mock

import psutil
import pytest

import citeparse
from citeparse.bundled import find_model
from citeparse.web.review import lessons
from citeparse.web.review.learner import Learnt

pytestmark = pytest.mark.slow


def running(server):
    return server.news()["learning"]["percent"] is not None


def test_learning_changes_unchecked_entries_alone_and_can_be_taken_back(serve, until, tmp_path):
    """The lesson is that a name which passes for a publisher's is a series."""
    server = serve()
    works = product(["Quill, A. (1999)", "Roe, B. (2004)", "Farah, N. (1987)"], ["Slack water", "Salt maps", "Bees"])
    for entry in server.add([f"{opening}. {title}. Wharfside Press." for opening, title in works])[:5]:
        last = len(entry["words"]) - 1
        server.act("relabel", entry, first=last - 1, last=last, tag="series")
    before = server.entries()
    server.post("/project/learning").raise_for_status()
    meanwhile = server.act("check", before[5])
    until(lambda: not running(server), seconds=300)

    news, after = server.news(), server.entries()
    assert (news["learning"]["failure"], news["lesson"]["examples"]) == (None, 5)
    assert after[:6] == [*before[:5], meanwhile]
    changed = [(old, new) for old, new in zip(before, after, strict=True) if new["before"]]
    assert [new["fields"].get("collection-title") for _, new in changed] == ["Wharfside Press"] * 3
    assert all(was == old["fields"].get(name, "") for old, new in changed for name, was in new["before"].items())

    (model := tmp_path / "learnt.safetensors").write_bytes(server.get("/project/model").content)
    old, new = changed[0]
    [exported] = map(json.loads, server.export("jsonl", entries=[new["id"]]).text.splitlines())
    assert exported["spans"] == [span._asdict() for span in citeparse.Parser(model).parse(exported["text"]).spans]
    assert len(list(map(json.loads, server.get("/project/corrections").text.splitlines()))) == 6
    assert serve().entries() == after

    declined = server.act("revert", new)
    assert declined == old | {"declined": True}
    kept = server.act("check", changed[1][1])
    server.act("unlearn", model=news["lesson"]["model"])
    decided = {each["id"]: each for each in (kept, meanwhile, declined)}
    assert server.entries() == [decided.get(each["id"], each) for each in before]
    assert server.get("/project/model").status_code == 400


def test_learning_can_be_cancelled(server, until):
    assert "nothing to learn" in server.post("/project/learning").json()["error"]
    server.act("check", server.add()[0])
    before, others = server.entries(), set(psutil.Process().children())
    server.post("/project/learning")
    [child] = until(lambda: set(psutil.Process().children()) - others)
    assert running(server)
    server.delete("/project/learning")
    assert not child.is_running()
    assert (running(server), server.news()["lesson"], server.entries()) == (False, None, before)


def test_without_torch_there_is_no_learning(serve, monkeypatch):
    monkeypatch.setattr(lessons, "find_spec", lambda name: None)
    server = serve()
    assert not server.news()["learning"]["possible"]
    assert "full install" in server.post("/project/learning").json()["error"]


def test_what_a_checked_entry_inherits_from_is_not_parsed_again(server, references, monkeypatch, until):
    """The lesson here is a model that reads every reference differently."""
    other = find_model("cora").read_bytes()
    monkeypatch.setattr(lessons, "Children", lambda _: Mock(return_value=Learnt(other, 0, 0)))
    monkeypatch.setattr("citeparse.web.review.learnt.supersedes", lambda *_: True)
    server.add([references[1], "Ibid., 12.", references[2]])
    before = server.add(["1 Ada Quill, Slack Water (Leeds: Aire Press, 1999).", "2 Ibid., 4."], "notes.txt", "notes")
    server.act("check", before[1])
    server.act("check", before[4])
    before = server.entries()
    server.post("/project/learning")
    until(lambda: not running(server))
    assert [old == new for old, new in zip(before, server.entries(), strict=True)] == [True, True, False, True, True]
