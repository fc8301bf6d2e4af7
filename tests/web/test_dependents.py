"""A change above reaches the entries that depend on it."""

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
