"""A change above reaches the entries that depend on it."""

import random
from contextlib import closing, suppress

import pytest

from citeparse.bundled import find_model
from citeparse.errors import CiteparseError
from citeparse.web.engine import Engine
from citeparse.web.review.actions import Check, Edit, Join, Mark, Relabel, Relink, Split
from citeparse.web.review.database import Database
from citeparse.web.review.dependents import resolved
from citeparse.web.review.project import Project
from citeparse.web.review.store import Row, reading
from citeparse.web.review.values import texts_of

QUILL = "Quill, A. (1999). Slack water. Leeds: Aire Press."
ROE = "Roe, B. (2001). Neap tides. Hull: Wharfside Press."
DASH = "———. (2004). Salt maps. Leeds: Aire Press."
NOTES = [
    "1 Ada Quill, Slack Water (Leeds: Aire Press, 1999), 12.",
    "2 Bo Roe, Salt Maps (Hull: Wharfside, 2004), 3.",
    "3 Quill, Slack Water, 20.",
    "4 Ibid., 21.",
    "5 Ibid., 22.",
]


def field(server, variable):
    return [entry["fields"].get(variable) for entry in server.entries() if not entry["removed"]]


def test_ibid_follows_the_citation_above_to_another_work_and_back(server):
    _, other, short, *_ = before = server.add(NOTES, split="notes")
    server.act("link", short, work=other["id"])
    assert field(server, "title")[2:] == ["Salt Maps"] * 3
    assert field(server, "locator")[2:] == ["20", "21", "22"]
    server.turn()
    assert server.entries() == before


def test_ibid_follows_a_citation_that_is_made_a_work_of_its_own(server):
    short = server.add(NOTES, split="notes")[2]
    server.act("link", short, work=None)
    assert [entry["work"] for entry in server.entries()[2:]] == [None, short["id"], short["id"]]
    assert field(server, "publisher")[2:] == [None] * 3


def test_ibid_follows_a_split_above_it(server):
    first, second, _ = server.add([f"{NOTES[0][:-1]}; {NOTES[1][2:]} Ibid., 21."], split="notes")
    joined = server.act("join", first, below=second["id"])
    assert server.entries()[1]["work"] == first["id"]
    server.act("split", joined, word=len(first["words"]))
    assert field(server, "title") == ["Slack Water", "Salt Maps", "Salt Maps"]


def test_a_dash_follows_a_split_above_it(server):
    both, *_ = server.add([f"{QUILL} {ROE}", DASH, DASH])
    server.act("split", both, word=both["words"].index("Roe, "))
    assert field(server, "author") == ["Quill, A.", "Roe, B.", "Roe, B.", "Roe, B."]


def test_a_dash_keeps_the_author_of_a_removed_entry(server):
    server.act("remove", server.add([QUILL, ROE, DASH, DASH])[1])
    assert field(server, "author") == ["Quill, A.", "Roe, B.", "Roe, B."]


def test_a_dash_reaches_over_a_removed_line_that_was_no_reference(server):
    server.act("remove", server.add([QUILL, "214", DASH])[1])
    assert field(server, "author") == ["Quill, A.", "Quill, A."]
    assert not server.entries()[2]["doubtful"]


def test_a_typed_value_never_makes_an_entry_a_repeat(server):
    first, again = server.add([NOTES[0], "2" + NOTES[0][1:]], split="notes")
    server.act("remove", first)
    server.act("edit", again, variable="edition", seen="", value="2")
    server.act("restore", first)
    assert [record.get("edition") for record in server.export().json()] == [None, "2"]


def test_a_full_citation_keeps_its_record_after_a_short_form_that_had_no_work(server):
    server.add(["1 Quill, Slack Water, 20.", "2" + NOTES[0][1:]], split="notes")
    assert field(server, "publisher") == [None, "Aire Press"]


CITATIONS = [
    *(note[2:] for note in NOTES),
    "Ada Quill, Neap Tides (Leeds: Aire Press, 2003), 7.",
    "Idem, Spring Tides (Hull: Wharfside, 2008), 2.",
    "Idem, Neap Tides, 9.",
    "Roe, op. cit., 5.",
    "Quill, op. cit., 8; Roe, Salt Maps, 4.",
    "Farah, op. cit., 7.",
    "Supra note 2, at 14.",
    "Cy Eze, ‘Ferries’, in Roe, Salt Maps, 12–30.",
    "Moor v. Aire, 159 F.2d 169 (2d Cir. 1947).",
    "159 F.2d at 173.",
    "214",
]


def any_action(items, rng):
    place, word = rng.randrange(len(items) - 1), rng.randrange(1, 5)
    item = items[place]
    about = {"entry": item.id, "text": item.reference.text}
    author = {"variable": "author", "seen": texts_of(item.reference.record).get("author", "")}
    return rng.choice(
        [
            Relabel(action="relabel", first=word - 1, last=word, tag=rng.choice(["author", "title"]), **about),
            Edit(action="edit", value=[(rng.choice(["Farah", "Roe"]), "", "", False)], **author, **about),
            Split(action="split", word=word, **about),
            Join(action="join", below=items[place + 1].id, **about),
            Mark(action="restore" if item.review.removed else "remove", **about),
            Mark(action="uncheck", **about) if item.review.checked else Check(action="check", **about),
            Relink(action="link", work=rng.choice([None, rng.choice(items[: place + 1]).id]), **about),
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_explaining_only_the_notes_that_a_change_reaches_gives_what_a_whole_pass_does(tmp_path, until, seed):
    rng, engine, path = random.Random(seed), Engine(find_model("general")), tmp_path / "project.sqlite"
    notes = "\n".join(f"{mark} {text}" for mark, text in enumerate(rng.choices(CITATIONS, k=40), 1))
    with closing(Project(path, engine)) as project, closing(Database(path)) as database:
        project.intake.add("notes.txt", notes.encode(), {"split": "notes"})
        until(lambda: project.news(0)["entries"])
        for _ in range(60):
            with reading(database) as store:
                items = store.items(1)
            assert list(map(Row.of, items)) == list(map(Row.of, resolved(items, engine.model.lexicon)))
            with suppress(CiteparseError):
                project.act(any_action(items, rng))
