import io
import json
from pathlib import Path
from typing import get_args

import pytest

import citeparse
from citeparse.bibliography.resolve import resolve
from citeparse.errors import CiteparseError
from citeparse.formats import Format
from citeparse.parsing.batch import BatchParser
from citeparse.parsing.corrections.export import apply_corrections
from citeparse.parsing.corrections.lines import read_file
from citeparse.reference import Review

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture(scope="module")
def export(model, tmp_path_factory):
    path, builder = tmp_path_factory.mktemp("export") / "refs.jsonl", BatchParser(model, "infnet").builder

    def run(lines):
        path.write_text("\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines))
        filed, changes = read_file(str(path), [tag.name for tag in model.tags], pytest.fail), {}
        written = citeparse.write(apply_corrections(filed, builder, changes.__setitem__))
        return list(map(json.loads, written.splitlines())), changes

    return run


@pytest.fixture
def lines(parser):
    """The second line's dash stands for the authors of the first."""
    return list(map(json.loads, citeparse.write(parser.parse_file(FIXTURES / "references.txt")).splitlines()))


def stored(name):
    return list(map(json.loads, (FIXTURES / name).read_text("utf-8").splitlines()))


def without_version(lines):
    return [{key: value for key, value in line.items() if key != "format_version"} for line in lines]


def tagged(parser, *notes):
    text = "\n".join(f"{number} {note}" for number, note in enumerate(notes, 1))
    return list(map(json.loads, citeparse.write(parser.parse_text(text, split="notes")).splitlines()))


def titles(lines):
    return [line["record"].get("title") for line in lines]


def move_title_end(line, by):
    """Give the title's last characters to the field after it."""
    at = [span["label"] for span in line["spans"]].index("title")
    line["spans"][at]["end"] -= by
    line["spans"][at + 1]["start"] -= by


def test_an_unchanged_file_comes_back_as_it_was(export, lines):
    assert export(lines) == (lines, {})


@pytest.mark.parametrize("name", ["output-1.jsonl", "output-2.jsonl"])
def test_lines_of_earlier_formats_come_back_whole(export, name):
    written = export(stored(name))[0]
    assert export(written) == (written, {})
    for line in written:
        del line["digest"]
        for doubt in line.get("doubts", ()):
            del doubt["code"]
    assert without_version(written) == stored(name)


def test_changed_spans_give_a_new_record(export, lines):
    move_title_end(lines[0], len(" crabs."))
    (first, *_), changes = export(lines)
    assert (first["record"]["title"], changes) == ("Tidal clocks in shore", {1: "spans-changed"})


def test_spans_can_be_changed_again(export, lines):
    move_title_end(lines[0], len(" crabs."))
    lines = export(lines)[0]
    move_title_end(lines[0], len(" shore"))
    assert export(lines)[0][0]["record"]["title"] == "Tidal clocks in"


def test_a_changed_label_gives_a_new_record(export, lines):
    lines[0]["spans"][0]["label"] = "editor"
    record = export(lines)[0][0]["record"]
    assert (record["editor"], "author" in record) == (lines[0]["record"]["author"], False)


@pytest.mark.parametrize("edit", [{"title": "Tidal Clocks"}, {"DOI": "10.5555/tide"}, {"type": "book"}, {"id": "mine"}])
def test_an_edited_record_is_kept_through_two_exports(export, lines, edit):
    lines[0]["record"] |= edit
    del lines[0]["record"]["page"]
    assert export(export(lines)[0])[0][0]["record"] == lines[0]["record"]


def test_words_moved_by_hand_are_kept_whichever_release_made_the_line(export, lines):
    lines = [line | {"confidence": line["confidence"] - 0.004} for line in lines]
    record = lines[0]["record"]
    record["title"], record["container-title"] = record["container-title"], record["title"]
    once, changes = export(lines)
    assert (export(once)[0][0]["record"], changes, once[0]["confidence"]) == (record, {1: "record-edited"}, 1)


def test_a_typed_value_outlives_a_later_change_of_the_spans(export, lines):
    lines[0]["record"]["volume"] = "13"
    del lines[0]["record"]["page"]
    lines = export(lines)[0]
    move_title_end(lines[0], len(" crabs."))
    record = export(lines)[0][0]["record"]
    assert (record["title"], record["volume"], "page" in record) == ("Tidal clocks in shore", "13", False)


def test_with_no_digest_the_record_is_kept_until_it_is_removed(export):
    lines = stored("output-1.jsonl")
    move_title_end(lines[0], len(" crabs."))
    written, changes = export(lines)
    assert (written[0]["record"], changes[1]) == (lines[0]["record"], "no-digest")
    del lines[0]["record"]
    assert titles(export(lines)[0])[0] == "Tidal clocks in shore"


def test_a_dash_follows_the_second_part_of_a_line_that_was_split(export, parser, lines):
    [other] = map(json.loads, citeparse.write([parser.parse("Roe, B. (2001). Neaps. Leeds: Ebb.")]).splitlines())
    part = lines[0] | {"text": other["text"], "spans": other["spans"]}
    written = export([lines[0], part, *lines[1:]])[0]
    assert [line["record"]["author"][0]["family"] for line in written[:3]] == ["Okafor", "Roe", "Roe"]
    assert len({line["record"]["id"] for line in written}) == len(written)


NOTES = [
    "Ada Quill, Slack Water (Leeds: Aire Press, 1999), 12.",
    "Ben Roe, Salt Maps (Oxford: Quay Press, 2004), 7.",
    "Quill, Slack Water, 14.",
    "Ibid., 15.",
]


def test_short_forms_follow_their_corrected_work(export, parser):
    lines = tagged(parser, *NOTES)
    assert export(lines) == (lines, {})
    lines[0]["record"]["title"] = "Still Water"
    written = export(lines)[0]
    assert titles(written) == ["Still Water", "Salt Maps", "Still Water", "Still Water"]
    assert [line["record"]["locator"] for line in written] == ["12", "7", "14", "15"]


def test_ibid_follows_the_citation_above_to_another_work(export, parser):
    lines = tagged(parser, *NOTES)
    lines[2]["repeats"] = lines[1]["record"]["id"]
    written = export(lines)[0]
    assert titles(written) == ["Slack Water", "Salt Maps", "Salt Maps", "Salt Maps"]
    assert written[3]["repeats"] == lines[1]["record"]["id"]


def test_ibid_keeps_its_work_when_the_line_above_is_gone(export, parser):
    lines = tagged(parser, *NOTES)
    lines[1]["record"]["title"] = "Salt Charts"
    assert titles(export([*lines[:2], lines[3]])[0]) == ["Slack Water", "Salt Charts", "Slack Water"]


def test_both_changes_are_merged(export, lines):
    move_title_end(lines[0], len(" crabs."))
    lines[0]["record"]["volume"] = 13
    (first, *_), changes = export(lines)
    assert (first["record"]["title"], first["record"]["volume"], changes) == (
        "Tidal clocks in shore",
        "13",
        {1: "both-changed"},
    )


def test_a_dash_follows_the_corrected_line_above(export, lines):
    lines[0]["record"]["author"] = [{"family": "Okafor", "given": "Ngozi"}]
    assert export(lines)[0][1]["record"]["author"] == lines[0]["record"]["author"]


def test_a_dash_keeps_its_authors_when_the_line_above_is_gone(export, lines):
    lines[0] = lines[2] | {"line": 1}
    assert export(lines)[0][1]["record"] == lines[1]["record"]


def test_a_line_may_have_only_its_spans_or_only_its_record(export, lines):
    records = [lines[0].pop("record"), lines[1]["record"], lines[2]["record"]]
    del lines[2]["spans"]
    assert [line["record"] for line in export(lines)[0][:3]] == records


def test_a_line_that_could_not_be_parsed_keeps_its_error_until_it_is_mended(export):
    spans, record = [{"start": 0, "end": 6, "label": "note"}], {"id": "ref-1", "type": "document", "note": "Tides."}
    line = {"text": "Tides.", "spans": spans, "record": record, "confidence": 0.0, "line": 1, "error": "a bug"}
    assert export([line])[0][0].items() > line.items()
    for change in {"spans": [spans[0] | {"label": "title"}]}, {"record": {"id": "ref-1", "title": "Tides"}}:
        (mended,), _ = export([line | change])
        assert (mended["record"]["title"], "error" in mended) == ("Tides", False)


@pytest.mark.parametrize("format", get_args(Format))
def test_every_format_writes_a_sparse_record(model, tmp_path, format):
    records = [
        {"id": "a b}", "author": [{"given": "Ngozi"}], "volume": 3, "issued": {"raw": "long ago"}},
        {"editor": [{"literal": "Trust", "family": ""}], "issued": {"date-parts": [["-44", 3], [14]], "circa": True}},
        {
            "type": "book",
            "custom": {"et-al": ["author"], "mine": {"deep": [1]}},
            "issued": {"literal": "x", "season": 2},
        },
    ]
    (path := tmp_path / "refs.jsonl").write_text("\n".join(json.dumps({"text": "", "record": r}) for r in records))
    references = apply_corrections(
        read_file(str(path), [], pytest.fail), BatchParser(model, "infnet").builder, pytest.fail
    )
    written = citeparse.write(references, format)
    assert "Ngozi" in written and "Trust" in written


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("{oops", "is not JSON"),
        ("[]", 'has no "text"'),
        ({"format_version": 99}, "format 99, which is newer"),
        ({"confidence": "high"}, "not a number"),
        ({"spans": [{"start": 0, "end": 999, "label": "title"}]}, "not a part of the text"),
        ({"spans": [{"start": 0, "end": 9, "label": "titel"}]}, "did you mean 'title'"),
        ({"record": {"author": "Roe, A."}}, "not a list of names"),
        ({"record": {"issued": 2019}}, "not a date"),
        ({"record": {"issued": {"date-parts": [[2019, 14]]}}}, "not a date"),
        ({"record": {"pages": "1-2"}}, "did you mean 'page'"),
        ({"record": {"type": "journal"}}, "no CSL type"),
    ],
)
def test_a_bad_line_is_named(export, lines, change, cause):
    with pytest.raises(CiteparseError, match=rf"refs\.jsonl: line 3: .*{cause}"):
        export([lines[0], "", change if isinstance(change, str) else lines[1] | change])


def test_a_corrected_line_has_no_confidence_for_its_fields(export, lines):
    move_title_end(lines[0], len(" crabs."))
    (corrected, *_, untouched), _ = export(lines)
    assert "title" in lines[0]["field_confidence"]
    assert "field_confidence" not in corrected
    assert untouched["field_confidence"] == lines[-1]["field_confidence"]


@pytest.mark.parametrize("chances", [0.9, {"title": "high"}, {"title": 90}, {"title": -1}])
def test_a_spoilt_confidence_of_a_field_is_named(export, lines, chances):
    with pytest.raises(CiteparseError, match='line 1: "field_confidence"'):
        export([lines[0] | {"field_confidence": chances}])


def test_the_present_format_comes_back_as_it_was(export):
    assert export(stored("output-4.jsonl")) == (stored("output-4.jsonl"), {})


def test_a_doi_that_only_a_link_held_outlasts_new_spans(export, parser):
    reference = parser.parse("Okafor, N. (2019). Tidal clocks in shore crabs. Marine Notes, 12, 45-67.")
    reference.record["DOI"] = "10.5555/linked"
    (line,) = map(json.loads, citeparse.write([reference]).splitlines())
    line["spans"][-1]["label"] = "note"
    (corrected,), changes = export([line])
    assert (corrected["record"]["DOI"], changes) == ("10.5555/linked", {1: "spans-changed"})


def test_format_3_comes_back_as_it_was_but_for_its_version(export):
    lines, changes = export(stored("output-3.jsonl"))
    assert (without_version(lines), changes) == (stored("output-3.jsonl"), {})


def works(lines):
    """For each line, the place of the line that it repeats."""
    ids = [line["record"]["id"] for line in lines]
    return [ids.index(line["repeats"]) if "repeats" in line else None for line in lines]


def test_a_second_correction_of_a_value_reaches_its_short_forms(export, parser):
    lines = tagged(parser, *NOTES)
    for title in "Still Water", "Stiller Water":
        lines[0]["record"]["title"] = title
        lines, changes = export(lines)
        assert (titles(lines), changes) == ([title, "Salt Maps", title, title], {1: "record-edited"})


@pytest.mark.parametrize("everywhere", [False, True])
def test_short_forms_follow_an_id_that_was_typed(export, parser, everywhere):
    lines = tagged(parser, *NOTES)
    lines[0]["record"]["id"] = "mine"
    if everywhere:
        lines[2]["repeats"] = lines[3]["repeats"] = "mine"
    written, changes = export(lines)
    assert (works(written), written[0]["record"]["id"], changes) == ([None, None, 0, 0], "mine", {})


def test_lines_that_were_sorted_still_give_each_work_once(export, parser):
    assert works(export(tagged(parser, *NOTES)[::-1])[0]) == [3, 3, None, None]


def test_two_runs_in_one_file_keep_their_own_works(export, parser):
    assert works(export(2 * tagged(parser, *NOTES))[0]) == [None, None, 0, 0, None, None, 4, 4]


def test_ibid_follows_a_short_form_that_was_made_a_work_of_its_own(export, parser):
    lines = tagged(parser, *NOTES)
    del lines[2]["repeats"]
    lines, changes = export(lines)
    assert (works(lines), changes) == ([None, None, None, 2], {3: "repeats-changed"})
    lines[0]["record"]["title"] = "Still Water"
    assert titles(export(lines)[0]) == ["Still Water", "Salt Maps", "Slack Water", "Slack Water"]


def test_ibid_with_a_typed_value_keeps_both_that_and_its_corrected_work(export, parser):
    lines = tagged(parser, *NOTES)
    lines[0]["record"]["title"], lines[3]["record"]["note"] = "Still Water", "Check the page."
    written = export(lines)[0]
    assert (titles(written)[3], written[3]["record"]["note"], works(written)[3]) == (
        "Still Water",
        "Check the page.",
        0,
    )


def test_an_edit_that_a_bibliography_would_leave_out_is_told(export, parser):
    lines = tagged(parser, *NOTES)
    lines[2]["record"]["title"], lines[3]["record"]["locator"] = "Still Water", "16"
    assert export(lines)[1] == {3: "repeat-edited", 4: "record-edited"}
    lines[0]["record"]["title"] = "Still Water"
    assert export(lines)[1][3] == "record-edited"


def test_a_dash_keeps_what_a_catalogue_gave_it_when_the_line_above_is_corrected(export, parser):
    references = list(parser.parse_file(FIXTURES / "references.txt"))
    references[1].record |= {"DOI": "10.5555/neap", "title": "The catalogue's title"}
    lines = list(map(json.loads, citeparse.write(references).splitlines()))
    lines[0]["record"]["author"] = names = [{"family": "Okafor", "given": "Ngozi"}]
    assert export(lines)[0][1]["record"] == lines[1]["record"] | {"author": names}


def test_a_merged_entry_stays_merged_when_it_is_corrected(export, parser):
    twice = [each for _ in range(2) for each in parser.parse_file(FIXTURES / "references.txt")]
    lines = list(map(json.loads, citeparse.write(citeparse.merge(twice).references).splitlines()))
    before = works(lines)
    move_title_end(lines[5], len(" crabs."))
    lines[0]["record"]["id"] = "mine"
    assert works(export(lines)[0]) == before == [None] * 5 + [0, 1, 2, 3, 4]


@pytest.mark.parametrize("words", ["Tidal water clocks", "Tidal clock", "Clocks"])
def test_a_replacement_in_the_whole_line_spoils_no_other_field(export, lines, words):
    lines[0] = json.loads(json.dumps(lines[0]).replace("Tidal clocks", words))
    written, changes = export(lines)
    assert (written[0]["record"], written[0]["spans"], changes) == (lines[0]["record"], [], {1: "text-changed"})


def test_lines_that_went_through_pandas_come_back_as_they_were(export):
    pandas = pytest.importorskip("pandas")
    lines, _ = export(line for line in stored("output-3.jsonl") if "match" in line)
    table = pandas.read_json(io.StringIO("\n".join(map(json.dumps, lines))), lines=True)
    assert export(table.to_json(orient="records", lines=True).splitlines()) == (lines, {})


@pytest.mark.parametrize("text", [json.dumps({"text": ""}, indent=2), json.dumps([{"text": ""}], indent=2), "[{}]"])
def test_json_that_is_not_in_lines_is_told_how_to_become_so(export, text):
    with pytest.raises(CiteparseError, match="jq -c"):
        export([text])


def test_the_lines_of_a_file_of_records_come_back_and_take_a_new_key(export, parser):
    entries = f"@book{{a, title={{{'Tides ' * 1000}}}}}\n@book{{a, title={{Salt}}}}\n@book{{b, title={{Neaps}}}}"
    lines = list(map(json.loads, citeparse.write(parser.parse_file("refs.bib", entries.encode())).splitlines()))
    assert export(lines) == (lines, {})
    lines[1]["key"], lines[2]["record"]["id"] = "salt", "neaps"
    assert [(line["key"], line["record"]["id"]) for line in export(lines)[0]] == [
        (k, k) for k in ("a", "salt", "neaps")
    ]


def test_ibid_whose_work_was_removed_in_the_page_is_given_no_other(export, parser):
    references = list(parser.parse_text(f"1 {NOTES[0][:-1]}; {NOTES[1][:-1]}; ibid., 8.", split="notes"))
    references[1].review = Review(removed=True)
    first, _, last = resolve(references, parser.lexicon)
    lines = list(map(json.loads, citeparse.write([first, last]).splitlines()))
    lines[0]["record"]["title"] = "Still Water"
    assert export(lines)[0][1] == lines[1]
