"""Learning from corrections."""

import json

import psutil
import pytest

import citeparse
from citeparse.web.review import lessons

pytestmark = pytest.mark.slow


def running(server):
    return server.news()["learning"]["percent"] is not None


def test_learning_changes_unchecked_entries_alone_and_can_be_taken_back(serve, toy, toy_model, until, tmp_path):
    server = serve(model=toy_model)
    texts = [f"{text} Spring tides." for text in toy.unseen]
    for entry in server.add(texts)[:10]:
        last = len(entry["words"]) - 1
        server.act("relabel", entry, first=last - 1, last=last, tag="author")
    server.act("check", server.entries()[10])
    before = server.entries()
    server.post("/project/learning").raise_for_status()
    meanwhile = server.act("check", before[11])
    until(lambda: not running(server), seconds=300)

    news, after = server.news(), server.entries()
    assert (news["learning"]["failure"], news["lesson"]["examples"]) == (None, 11)
    assert after[:12] == [*before[:11], meanwhile]
    changed = [(old, new) for old, new in zip(before, after, strict=True) if new["before"]]
    assert sum(new["labels"][-1] == "author" for _, new in changed) >= 9
    assert all(new["before"]["title"] == old["fields"]["title"] for old, new in changed)

    (model := tmp_path / "learnt.safetensors").write_bytes(server.get("/project/model").content)
    old, new = changed[0]
    assert citeparse.Parser(model).parse("".join(new["words"])).record["title"] == new["fields"]["title"]
    assert len(list(map(json.loads, server.get("/project/corrections").text.splitlines()))) == 12
    assert serve(model=toy_model).entries() == after

    assert server.act("revert", new) == old
    kept = server.act("check", changed[1][1])
    server.act("unlearn", model=news["lesson"]["model"])
    assert server.entries() == [{kept["id"]: kept, meanwhile["id"]: meanwhile}.get(each["id"], each) for each in before]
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
