"""Nothing is lost."""

import json
import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.web.review.database import Database
from citeparse.web.review.downloads import read_project
from citeparse.web.review.item_json import dumps, notice_from
from citeparse.web.review.store import writing

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.slow
def test_a_killed_server_has_lost_nothing(command, references, pdf, tmp_path):
    (tmp_path / "list.txt").write_text("\n".join(references))
    server = command("list.txt", "--project", "work.sqlite")
    before = server.settled()
    server.act("relabel", before[0], first=4, last=4, tag="series")
    after = server.entries()
    server.post("/project/sources?name=paper.pdf", data=pdf).raise_for_status()
    server.process.kill()
    server.process.wait()

    server = command("list.txt", "--project", "work.sqlite")
    assert "list.txt: is in the project already" in server.process.stderr.readline()
    entries = server.settled()
    assert (entries[:3], len(entries)) == (after, 6)
    server.turn()  # the adding of the PDF
    server.turn()
    assert server.entries()[:3] == before
    server.process.send_signal(signal.SIGINT)
    assert (server.process.wait(30), "Traceback" in server.process.stderr.read()) == (130, False)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["list.txt", "work.sqlite"]


def test_a_notice_is_stored_with_those_inside_it():
    notice = Notice("outer", one=Notice("inner", text="a"), some=[Notice("inner", text="b")], rows=[{"code": "7"}])
    assert notice_from(json.loads(dumps(notice))) == notice


def test_two_servers_may_share_a_project(serve):
    one, other = serve(), serve()
    entries = one.add()
    one.act("check", entries[0])
    other.act("check", entries[1])
    assert [entry["checked"] for entry in one.entries()] == [True, True, False]


def test_a_project_that_was_moved_away_takes_no_change_in_silence(server, tmp_path):
    entry = server.add()[0]
    (tmp_path / "project.sqlite").rename(tmp_path / "moved")
    answer = server.post("/project/actions", json={"action": "check", "entry": 1, "text": "".join(entry["words"])})
    assert "moved or deleted" in answer.json()["error"]


@pytest.mark.parametrize(
    ("statement", "words"),
    [("PRAGMA user_version = 3", "format 3"), ("PRAGMA application_id = 0", "another program's"), (None, "no project")],
)
def test_a_file_that_is_no_usable_project_is_left_alone(serve, tmp_path, statement, words):
    path = tmp_path / "other.sqlite"
    if statement:
        shutil.copy(FIXTURES / "project-1.sqlite", path)
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(statement)
    else:
        path.write_text("My thesis, of which there is no copy.\n" * 50)
    before = path.read_bytes()
    with pytest.raises(CiteparseError, match=words):
        serve(path)
    assert path.read_bytes() == before


def test_a_project_of_format_1_opens_with_its_history(serve, tmp_path):
    server = serve(Path(shutil.copy(FIXTURES / "project-1.sqlite", tmp_path)))
    first, repeat, removed, work, note = server.entries()
    assert (first["fields"]["title"], first["fields"]["volume"], first["checked"]) == ("Slack", "2", True)
    assert (repeat["fields"]["title"], removed["removed"]) == ("Slack", True)
    assert (note["work"], note["fields"]["locator"]) == (work["id"], "14")
    assert json.loads(server.export("jsonl").text.splitlines()[-1])["confidence"] == work["confidence"]
    while server.news()["undo"]:
        server.turn()
    titles = [record["title"] for record in server.export().json()]
    assert titles == ["Slack water", "Slack water", "Salt and maps", "Brine Charts"]


def test_a_project_of_format_2_opens_whole(serve, until, tmp_path):
    server = serve(Path(shutil.copy(FIXTURES / "project-2.sqlite", tmp_path)))
    assert [source["state"] for source in server.news()["sources"]] == ["read", "read", "removed", "library"]
    first, *others = server.export().json()
    assert (first["id"], first["title"], len(others)) == ("abara2004-e84583", "Silt", 4)
    findings = server.get("/project/sources/1/findings").json()["findings"]
    assert [finding["code"] for finding in findings][:2] == ["unlisted", "uncited"]
    assert until(lambda: server.get("/project/matches").json())["6"]["catalogue"] == "library.json"
    for _ in range(3):
        server.turn()
    records = server.export().json()
    assert (records[0]["title"], len(records)) == ("Sediment transport in braided rivers", 7)


def test_an_export_tells_of_losses_and_of_keys_that_can_still_change(server, tmp_path):
    def exported(**options):
        notices = []
        keys = [each.record["id"] for each in read_project(tmp_path / "project.sqlite", notices.append, **options)]
        return keys, [(notice.code, *notice.places, notice.values.get("count")) for notice in notices]

    server.add()
    with closing(Database(tmp_path / "project.sqlite")) as database, writing(database) as store:
        notices = [Notice("pages-scanned", pages=[2]), Notice("verbatim", text="No loss")]
        store.put_source(store.source(1)._replace(notices=notices))
    server.add(b"%PDF-1.4 no more", "cut.pdf")
    keys, notices = exported()
    losses = [("pages-scanned", "list.txt", None), ("source-failed", "cut.pdf", None)]
    assert notices == [*losses, ("keys-not-fixed", 3)]
    assert exported(warn_of_keys=False) == (keys, losses)
    assert [record["id"] for record in server.export().json()] == keys
    server.act("edit", server.entries()[0], variable="title", seen="Slack water", value="Still water")
    assert exported() == (keys, losses)
