import json
from pathlib import Path
from typing import get_args

import pytest

import citeparse
from citeparse.errors import CiteparseError
from citeparse.formats import Format
from citeparse.parsing.batch import BatchParser
from citeparse.parsing.corrections.export import apply_corrections
from citeparse.parsing.corrections.lines import read_file

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture(scope="module")
def export(model, tmp_path_factory):
    path, parser = tmp_path_factory.mktemp("export") / "refs.jsonl", BatchParser(model, "infnet")

    def run(lines):
        path.write_text("\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines))
        filed, changes = read_file(str(path), [tag.name for tag in model.tags], pytest.fail), {}
        written = citeparse.write(apply_corrections(filed, parser, changes.__setitem__))
        return list(map(json.loads, written.splitlines())), changes

    return run


@pytest.fixture
def lines(parser):
    """The second line's dash stands for the authors of the first."""
    return list(map(json.loads, citeparse.write(parser.parse_file(FIXTURES / "references.txt")).splitlines()))


@pytest.fixture
def old_lines():
    return list(map(json.loads, (FIXTURES / "output-1.jsonl").read_text("utf-8").splitlines()))


@pytest.fixture(params=["lines", "old_lines"])
def either(request):
    return request.getfixturevalue(request.param)


def move_title_end(line, by):
    """Give the title's last characters to the field after it."""
    at = [span["label"] for span in line["spans"]].index("title")
    line["spans"][at]["end"] -= by
    line["spans"][at + 1]["start"] -= by


def test_an_unchanged_file_comes_back_as_it_was(export, either):
    assert export(either)[0] == either


def test_stored_lines_of_a_pdf_notes_and_a_table_come_back_as_they_were(export):
    stored = list(map(json.loads, (FIXTURES / "output-2.jsonl").read_text("utf-8").splitlines()))
    assert export(stored)[0] == stored


def test_changed_spans_give_a_new_record(export, either):
    move_title_end(either[0], len(" crabs."))
    (first, *_), changes = export(either)
    assert first["record"]["title"] == "Tidal clocks in shore"
    assert changes[1] in ("spans", "spans" if "file" in first else "maybe spans")


def test_spans_can_be_changed_again(export, lines):
    move_title_end(lines[0], len(" crabs."))
    lines = export(lines)[0]
    move_title_end(lines[0], len(" shore"))
    assert export(lines)[0][0]["record"]["title"] == "Tidal clocks in"


def test_a_changed_label_gives_a_new_record(export, either):
    either[0]["spans"][0]["label"] = "editor"
    record = export(either)[0][0]["record"]
    assert (record["editor"], "author" in record) == (either[0]["record"]["author"], False)


@pytest.mark.parametrize("edit", [{"title": "Tidal Clocks"}, {"DOI": "10.5555/tide"}, {"type": "book"}, {"id": "mine"}])
def test_an_edited_record_is_kept_through_two_exports(export, either, edit):
    either[0]["record"] |= edit
    del either[0]["record"]["page"]
    assert export(export(either)[0])[0][0]["record"] == either[0]["record"]


def test_words_moved_by_hand_are_kept_where_the_model_made_the_line(export, lines):
    record = lines[0]["record"]
    record["title"], record["container-title"] = record["container-title"], record["title"]
    once, changes = export(lines)
    assert (export(once)[0][0]["record"], changes, once[0]["confidence"]) == (record, {1: "record"}, 1)


def test_a_line_of_another_model_is_judged_by_its_words_and_said_to_be_unsure(export, lines):
    lines = [line | {"confidence": 0.123} for line in lines]
    move_title_end(lines[0], len(" crabs."))
    lines[2]["record"]["title"] = "Night feeding in elvers"
    written, changes = export(lines)
    assert [written[n]["record"]["title"] for n in (0, 2)] == ["Tidal clocks in shore", "Night feeding in elvers"]
    assert (changes, written[0]["confidence"]) == ({1: "maybe spans", 3: "maybe record"}, 0.123)


def test_both_changes_are_merged(export, lines):
    move_title_end(lines[0], len(" crabs."))
    lines[0]["record"]["volume"] = 13
    (first, *_), changes = export(lines)
    assert (first["record"]["title"], first["record"]["volume"], changes) == (
        "Tidal clocks in shore",
        "13",
        {1: "both"},
    )


def test_a_dash_follows_the_corrected_line_above(export, either):
    either[0]["record"]["author"] = [{"family": "Okafor", "given": "Ngozi"}]
    assert export(either)[0][1]["record"]["author"] == either[0]["record"]["author"]


def test_a_dash_keeps_its_authors_when_the_line_above_is_gone(export, either):
    either[0] = either[2] | {"line": 1}
    assert export(either)[0][1]["record"] == either[1]["record"]


def test_a_line_may_have_only_its_spans_or_only_its_record(export, lines):
    records = [lines[0].pop("record"), lines[1]["record"], lines[2]["record"]]
    del lines[2]["spans"]
    assert [line["record"] for line in export(lines)[0][:3]] == records


def test_a_line_that_could_not_be_parsed_keeps_its_error_until_it_is_mended(export):
    spans, record = [{"start": 0, "end": 6, "label": "note"}], {"id": "ref-1", "type": "document", "note": "Tides."}
    line = {"text": "Tides.", "spans": spans, "record": record, "confidence": 0.0, "line": 1, "error": "a bug"}
    assert export([line])[0] == [line]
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
    references = apply_corrections(read_file(str(path), [], pytest.fail), BatchParser(model, "infnet"), pytest.fail)
    written = citeparse.write(references, format)
    assert "Ngozi" in written and "Trust" in written


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("{oops", "is not JSON"),
        ("[]", 'has no "text"'),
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
