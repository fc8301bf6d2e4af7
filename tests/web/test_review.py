"""Corrections, through the routes that the page uses."""

import io
import json
from typing import get_args

import pytest
from PIL import Image

import citeparse
from citeparse.bundled import find_model
from citeparse.formats import Format
from citeparse.network.model_file import read_model
from citeparse.parsing.batch import BatchParser
from citeparse.reference import Doubt
from citeparse.segment.strings import entry_of
from citeparse.web.review import corrections
from citeparse.web.review.items import Item

NOTES = [
    "1 See Ada Quill, Slack Water (Leeds: Aire Press, 1999), 12.",
    "2 Ibid., 14.",
    "3 Bo Roe, Salt Maps (Hull: Wharfside, 2004), 3; Quill, Slack Water, 20.",
    "4 Farah, op. cit., 7.",
]


def titles(entries):
    return [entry["fields"].get("title") for entry in entries]


def texts(entries):
    return ["".join(entry["words"]) for entry in entries]


def edit(server, entry, variable, value, **options):
    return server.act("edit", entry, variable=variable, seen=entry["fields"].get(variable, ""), value=value, **options)


@pytest.mark.parametrize("split", ["lines", "notes"])
def test_an_untouched_project_gives_what_the_library_does(server, references, split):
    lines = NOTES if split == "notes" else [*references, "Ibid., 12.", "———. (2905). More maps. Leeds: Aire Press."]
    server.add(lines, split=split)
    parsed = list(citeparse.Parser().parse_file("list.txt", "\n".join(lines).encode(), split=split))
    for format in get_args(Format):
        assert server.export(format).content.decode("utf-8-sig") == citeparse.write(parsed, format, keys="stable")


def test_relabelling_changes_the_record_and_what_repeats_it(server, references):
    first, _ = server.add([references[0], "Ibid., 12."])
    changed = server.act("relabel", first, first=4, last=4, tag="series")
    assert (changed["fields"]["title"], changed["fields"]["collection-title"]) == ("Slack", "water")
    assert server.entries()[1]["fields"]["title"] == "Slack"


def test_short_forms_follow_their_work(server, references):
    server.add(references, "other.txt")
    first, ibid, *_ = before = server.add(NOTES, split="notes")[3:]
    assert [entry["work"] for entry in before] == [None, first["id"], None, first["id"], None]
    edit(server, first, "title", "Still Water")
    assert titles(server.entries()[3:7]) == ["Still Water", "Still Water", "Salt Maps", "Still Water"]
    assert edit(server, ibid, "locator", "15")["fields"]["locator"] == "15"
    server.act("relabel", ibid, first=0, last=0, tag="title", status=400)
    linked, [work] = server.entries(), server.export(entries=[first["id"], ibid["id"]]).json()
    assert [each["id"] for each in server.export(entries=[ibid["id"]]).json()] == [work["id"]]

    server.act("remove", first)
    orphan = server.entries()[4]
    assert (orphan["work"], orphan["doubtful"], "Still" in server.export().text) == (None, True, False)
    server.act("restore", first)
    assert server.entries() == linked


def test_a_short_form_is_given_another_work_or_none(server):
    first, _, other, again, unknown = server.add(NOTES, split="notes")
    linked = server.act("link", unknown, work=other["id"])
    assert (unknown["doubtful"], linked["doubtful"]) == (True, False)
    assert (linked["fields"]["title"], linked["fields"]["locator"]) == ("Salt Maps", "7")
    assert "publisher" not in server.act("link", again, work=None)["fields"]
    server.act("link", first, work=other["id"], status=400)
    server.act("link", other, work=first["id"])
    assert [entry["work"] for entry in server.entries()] == [None, first["id"], first["id"], None, first["id"]]


def test_a_citation_that_is_split_off_finds_its_work(server):
    first, _, other, again, _ = server.add(NOTES, split="notes")
    server.act("split", server.act("join", other, below=again["id"]), word=len(other["words"]))
    assert server.entries()[3]["work"] == first["id"]


def test_a_correction_answers_doubts_and_raises_others(server):
    def reasons(entry):
        return [doubt["reason"] for doubt in entry["doubts"] if doubt["field"] == "page"]

    spoilt = edit(server, server.add()[1], "page", "67-45")
    assert (reasons(spoilt), spoilt["doubtful"]) == (["the range is reversed: it ends before it begins"], True)
    assert not reasons(edit(server, spoilt, "page", "67-75"))


def test_a_doubt_about_a_word_goes_when_the_word_is_labelled(references):
    parser = BatchParser(read_model(find_model("general")), "infnet")
    doubts = tuple(Doubt("contested-word", field="author", word=word, rival="title") for word in ("Slack", "Leeds"))
    parse = parser(references[:1])[0]._replace(doubts=doubts)
    item = Item(1, 1, 0, entry_of(references[0], 1)).with_parse(parse)
    relabelled = corrections.relabel(item, 3, 3, "series", parser)
    assert relabelled.parse.doubts == doubts[1:]


@pytest.mark.parametrize(
    ("variable", "typed", "value"),
    [
        ("title", " Still  water ", "Still water"),
        ("publisher", "", None),
        ("type", "report", "report"),
        ("issued", "2019-05-31", {"date-parts": [[2019, 5, 31]]}),
        ("issued", "2019/2020", {"date-parts": [[2019], [2020]]}),
        ("issued", "May 2019", {"date-parts": [[2019, 5]]}),
        (
            "editor",
            [["Roe", "B.", "Jr.", False], ["", "", "", False]],
            [{"family": "Roe", "given": "B.", "suffix": "Jr."}],
        ),
        ("author", [["Tide Office", "", "", True]], [{"literal": "Tide Office"}]),
        ("author", [["Homer", "", "", False]], [{"family": "Homer"}]),
    ],
)
def test_an_edit_outlives_relabelling_until_it_is_reset(server, variable, typed, value):
    entry = server.add()[0]
    before = server.export().json()[0].get(variable)
    edit(server, entry, variable, typed)
    server.act("relabel", entry, first=5, last=5, tag="note")
    assert server.export().json()[0].get(variable) == value
    server.act("reset", entry, variable=variable)
    assert server.export().json()[0].get(variable) == before


def test_bad_changes_are_refused_and_change_nothing(server):
    before = server.add()
    for action, details in [
        ("edit", {"variable": "issued", "seen": "1999", "value": "2019-02-30"}),
        ("edit", {"variable": "issued", "seen": "1999", "value": "19222"}),
        ("edit", {"variable": "type", "seen": "book", "value": "poem"}),
        ("edit", {"variable": "id", "seen": "", "value": "x"}),
        ("edit", {"variable": "author", "seen": "Quill, A.", "value": "Roe"}),
        ("relabel", {"first": 0, "last": 99, "tag": "title"}),
        ("relabel", {"first": 0, "last": 0, "tag": "rhyme"}),
        ("split", {"word": 0}),
    ]:
        server.act(action, before[0], status=400, **details)
    assert server.entries() == before


def test_joining_and_splitting_keep_every_word(server, references):
    before = server.add()
    joined = server.act("join", before[0], below=before[1]["id"])
    assert texts(server.entries()) == [" ".join(references[:2]), references[2]]
    server.act("split", joined, word=len(before[0]["words"]))
    assert [entry["fields"] for entry in server.entries()] == [entry["fields"] for entry in before]


def test_of_a_split_entry_only_the_part_that_was_relabelled_keeps_its_labels(server, references):
    first, second, both = server.add([*references[:2], " ".join(references[:2])])
    server.act("split", server.act("relabel", both, first=4, last=4, tag="series"), word=len(first["words"]))
    kept, parsed = server.entries()[2:]
    assert (kept["relabelled"], kept["labels"][4]) == (True, "series")
    assert (parsed["relabelled"], parsed["labels"]) == (False, second["labels"])


def test_keys_do_not_depend_on_what_else_is_exported(server):
    first, _, third = server.add()
    ids = [record["id"] for record in server.export().json()]
    server.act("remove", first)
    assert [record["id"] for record in server.export().json()] == ids[1:]
    assert [record["id"] for record in server.export(entries=[third["id"]]).json()] == ids[2:]
    server.act("restore", first)
    assert [record["id"] for record in server.export().json()] == ids


def test_two_tabs_overwrite_nothing_of_each_other(server):
    seen, below, _ = server.add()
    edit(server, seen, "title", "Still water")
    step = server.news()["undo"]["id"]
    assert edit(server, seen, "volume", "2")["fields"]["title"] == "Still water"
    edit(server, seen, "title", "Dead water", status=409)
    server.act("undo", step=step, status=409)
    server.act("join", seen, below=below["id"])
    server.act("relabel", seen, first=0, last=0, tag="title", status=409)
    server.act("check", below, status=409)


def test_the_news_holds_only_what_has_changed(server):
    entry = server.add()[1]
    news = server.news()
    server.act("check", entry)
    [changed] = server.get("/project", params={"since": news["revision"], "run": news["run"]}).json()["entries"]
    assert (changed["id"], changed["checked"]) == (entry["id"], True)
    assert len(server.get("/project", params={"since": 99, "run": "another"}).json()["entries"]) == 3


def test_a_file_is_added_once_and_can_be_removed(server, references):
    server.add()
    again = server.post("/project/sources?name=copy.txt", data="\n".join(references))
    assert (again.status_code, "as list.txt" in again.json()["error"]) == (409, True)
    server.act("remove-sources", sources=[1])
    assert server.export().json() == []
    server.turn()
    assert len(server.export().json()) == 3


@pytest.mark.parametrize(
    ("name", "content", "answer"),
    [
        ("a.csv", b'id,cited\n1,"M\xc3\xbcller, K. (1999). Ebbe."\n', {"column": "cited"}),
        ("a.txt", b"M\xfcller, K. (1999). Ebbe.\n", {"encoding": "cp1252"}),
        ("a.txt", "Müller, K. (1999). Ebbe.".encode("utf-16"), {"encoding": "utf-16"}),
        ("a.jsonl", "Müller, K. (1999). Ebbe.".encode(), {"split": "lines"}),
    ],
)
def test_the_page_can_ask_what_an_option_would_say(server, name, content, answer):
    assert not server.add(content, name, "auto")
    [source] = server.news()["sources"]
    failure, [[option, value]] = source["failure"], answer.items()
    assert failure["option"] == option and value in failure.get("choices", [value]) and "--" not in failure["message"]
    server.post(f"/project/sources/{source['id']}", json=answer)
    assert texts(server.settled()) == ["Müller, K. (1999). Ebbe."]


def test_no_message_sends_a_user_to_the_command_line(server, references):
    server.add(b"\x89PNG\r\n", "photo.png", "auto")
    server.add([text.replace("). ", ").\n") + "\n" for text in references], split="auto")
    photo, pasted = server.news()["sources"]
    refusal, [remark] = photo["failure"]["message"], pasted["messages"]
    assert refusal.endswith("OCR first") and "lines were joined" in remark and "--split" not in remark


def test_the_corrections_are_the_checked_and_relabelled_entries(server):
    first, second, _ = server.add()
    server.act("check", edit(server, first, "title", "Still water"))
    server.act("relabel", second, first=3, last=3, tag="note")
    typed, relabelled = map(json.loads, server.get("/project/corrections").text.splitlines())
    assert "title" not in [span["label"] for span in typed["spans"]]
    assert "note" in [span["label"] for span in relabelled["spans"]]


@pytest.mark.slow
def test_a_picture_shows_the_place_in_the_pdf(server, pdf):
    [picture] = server.add(pdf, "paper.pdf", "auto")[1]["pictures"]
    place = {"digest": server.news()["sources"][0]["digest"], **picture["box"]}
    image = Image.open(io.BytesIO(server.get("/project/picture", params=place).content))
    assert image.width / image.height == pytest.approx(picture["width"] / picture["height"], rel=0.05)
    middle = image.convert("L").crop((0, image.height * 0.45, image.width, image.height * 0.55))
    assert middle.getextrema()[0] < 60  # ink, and not the faded ink around it
    assert server.get("/project/picture", params=place | {"page": 2}).status_code == 400
