import io
import json
import multiprocessing
import pickle
import re
import shutil
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import get_args

import pytest
import rispy
from hypothesis import given, settings
from hypothesis import strategies as st

import citeparse
from citeparse import formats, limits
from citeparse.bundled import find_model
from citeparse.errors import CiteparseError
from citeparse.parsing import pipeline
from citeparse.parsing.parser import Parser
from citeparse.records.builder import RecordBuilder

ARTICLE = "Okafor, N. (2019). Tidal clocks in shore crabs. Journal of Coastal Biology, 12(3), 45-67."


def test_a_reference_is_cleaned_and_parsed(parser):
    reference = parser.parse("  " + ARTICLE.replace(" ", "\xa0\n", 2))
    assert reference.text == ARTICLE
    assert reference.record["title"] == "Tidal clocks in shore crabs"
    assert (reference.line, reference.error) == (1, None)


def test_a_list_is_one_bibliography(parser):
    first, second, third = parser.parse_many([ARTICLE, ARTICLE, ARTICLE.replace("Okafor, N.", "———.")])
    assert first.record["id"] != second.record["id"]
    assert third.record["author"] == first.record["author"]
    assert parser.parse(ARTICLE) == first


def test_unrelated_texts_inherit_nothing(parser):
    first, second = parser.parse_many([ARTICLE, ARTICLE.replace("Okafor, N.", "———.")], related=False)
    assert ("author" in first.record, "author" in second.record, second.record["id"][-2:]) == (True, False, "-2")


def test_a_missing_value_keeps_its_place(parser):
    pandas = pytest.importorskip("pandas")
    references = parser.parse_many([None, float("nan"), pandas.NA, pandas.NaT, ARTICLE])
    assert [(each.text, each.error) for each in references] == [("", None)] * 4 + [(ARTICLE, None)]
    with pytest.raises(TypeError, match="reference 1 is bytes"):
        parser.parse(ARTICLE.encode())


@pytest.mark.slow
def test_eight_threads_give_the_results_of_one(parser, monkeypatch):
    random = Random(0)
    texts = [ARTICLE.replace("shore", "".join(random.choices("aeioustrn", k=7))) + ";" * (n % 9) for n in range(400)]
    expected = list(map(parser.parse, texts))
    interval, shared = sys.getswitchinterval(), Parser()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as threads:
            assert list(threads.map(shared.parse, texts)) == expected
    finally:
        sys.setswitchinterval(interval)


def test_a_pasted_list_and_a_file_are_cut_alike(parser, tmp_path):
    text = f"References\r\n\r\n{ARTICLE}\r\n{ARTICLE}"
    (path := tmp_path / "list.txt").write_bytes(text.encode())
    said = []
    pasted = [(each.line, each.record) for each in parser.parse_text(text, notify=said.append)]
    assert ([line for line, _ in pasted], len(said)) == ([3, 4], 1)
    for references, file in (parser.parse_file(path), str(path)), (parser.parse_file("-", text.encode()), "-"):
        assert [(each.line, each.record, each.file) for each in references] == [(*each, file) for each in pasted]


def test_a_file_that_cannot_be_read_raises_unless_the_error_is_taken(parser, tmp_path):
    (tmp_path / "a.txt").touch()
    (tmp_path / "b.txt").write_text(ARTICLE)
    with pytest.raises(CiteparseError, match=r"a\.txt: is empty"):
        list(parser.parse_file(tmp_path))
    errors = []
    assert [each.text for each in parser.parse_file(tmp_path, on_error=errors.append)] == [ARTICLE]
    assert len(errors) == 1


def test_no_row_inherits_from_another(parser):
    table = f"id\tref\n7\t{ARTICLE}\n8\t{ARTICLE.replace('Okafor, N.', '———.')}\n"
    references = parser.parse_file("table.tsv", table.encode(), column="ref")
    assert [(row["id"], row["author"]) for row in citeparse.rows(references)] == [("7", "Okafor, N."), ("8", None)]


def test_a_record_is_made_from_spans(parser):
    record = parser.from_spans("Tides. Quay Press.", [(7, 18, "publisher"), (0, 6, "title")]).record
    assert (record["title"], record["publisher"]) == ("Tides", "Quay Press")
    for spans, cause in ([(0, 9, "title")], "not a part"), ([(0, 5, "titel")], "did you mean 'title'"):
        with pytest.raises(CiteparseError, match=cause):
            parser.from_spans("Tides.", spans)


def test_references_parsed_apart_are_written_with_unique_ids(parser, tmp_path):
    references = [parser.parse(ARTICLE), parser.parse(ARTICLE)]
    assert [item["id"] for item in json.loads(citeparse.write(references, "csl"))] == ["okafor2019-1", "okafor2019-1-2"]
    citeparse.write(references, "bibtex", tmp_path / "out.bib", keys="place")
    assert "{okafor2019-2," in (tmp_path / "out.bib").read_text("utf-8")
    with pytest.raises(CiteparseError, match="use one of"):
        citeparse.write(references, "latex")


def test_a_bug_can_show_its_traceback(parser, monkeypatch):
    monkeypatch.setattr(RecordBuilder, "build_all", lambda *_: 1 / 0)
    assert "CITEPARSE_DEBUG=1" in parser.parse(ARTICLE).error
    monkeypatch.setenv("CITEPARSE_DEBUG", "1")
    with pytest.raises(ZeroDivisionError):
        parser.parse(ARTICLE)


def test_an_endless_list_is_parsed_lazily(parser, monkeypatch):
    monkeypatch.setattr(pipeline, "BATCH_REFERENCES", 4)
    assert [reference.line for reference in islice(parser.parse_many(ARTICLE for _ in count()), 6)] == [*range(1, 7)]


def test_mistaken_arguments_are_named(parser):
    with pytest.raises(TypeError, match="use parse"):
        parser.parse_many(ARTICLE)
    with pytest.raises(CiteparseError, match="'fast'"):
        Parser(inference="fast")


@pytest.mark.parametrize(
    ("name", "rest"),
    [
        ("{family} {given:.1}", ". Night feeding in eels. J Estuar Res. 2013;27(4):318-26."),
        ("{family}, {given:.1}.", " (2013). Night feeding in eels. Estuary Research, 27(4), 318-326."),
        ("{given:.1}. {family}", ', "Night feeding in eels," J. Estuar. Res., vol. 27, pp. 318-326, 2013.'),
        ("{given} {family}", ". Night feeding in eels. Journal of Estuaries, 27(4):318-326, 2013."),
    ],
)
def test_three_thousand_authors_are_parsed(parser, name, rest):
    random = Random(0)
    families = random.choices(["Marsh", "Oyelaran", "Keller", "van Dijk", "Sato", "O'Brien", "Núñez"], k=3000)
    names = [name.format(family=family, given=random.choice(["Anna", "David", "Maria"])) for family in families]
    record = parser.parse(", ".join(names) + rest).record
    assert (len(record["author"]), record["title"]) == (3000, "Night feeding in eels")


def test_an_over_long_text_keeps_its_place(parser):
    _, long, after = parser.parse_many([ARTICLE, "word " * limits.REFERENCE_CHARACTERS, ARTICLE])
    assert f"{limits.REFERENCE_CHARACTERS:,}" in long.error
    assert long.record["note"] == long.text
    assert (after.line, after.error) == (3, None)


@pytest.mark.parametrize("error", [CiteparseError("the pattern `year` ran away"), IndexError("out of range")])
def test_a_text_that_makes_a_stage_fail_does_not_affect_the_others(parser, monkeypatch, error):
    expected, build = parser.parse(ARTICLE), RecordBuilder.build_all

    def failing(self, texts, spans):
        if "poison" in texts:
            raise error
        return build(self, texts, spans)

    monkeypatch.setattr(RecordBuilder, "build_all", failing)
    good, bad = parser.parse_many([ARTICLE, "poison"])
    assert good == expected
    assert str(error) in bad.error
    assert (bad.record["note"], bad.confidence, bad.spans[0][:2]) == ("poison", 0, (0, 6))


PIECES = st.sampled_from(
    [*ARTICLE.split(), "ER  -", "}", "\\", "%", "@", "———.", "et al.", "https://", "10.5555/", "\n"]
)
ANY_TEXT = st.text(st.characters()) | st.lists(PIECES | st.text(max_size=4), max_size=20).map(" ".join)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(ANY_TEXT, min_size=1, max_size=5))
def test_any_text_gives_valid_output_in_every_format(parser, texts):
    references = list(parser.parse_many(texts))
    output = {}
    for format in get_args(formats.Format):
        formats.write(references, stream := io.BytesIO(), format)
        output[format] = stream.getvalue().decode()
        assert not re.search(r"[\x00-\x09\x0e-\x1f]", re.sub("\n\t+", "\n", output[format]))
    rows = [json.loads(line) for line in output["jsonl"].splitlines()]
    for row in rows:
        assert "error" not in row
        covered = [at for span in row["spans"] for at in range(span["start"], span["end"])]
        assert covered == sorted(set(covered))
        assert {at for at, character in enumerate(row["text"]) if character.isalnum()} <= set(covered)
    ids = [row["record"]["id"] for row in rows]
    assert len(set(ids)) == len(texts)
    assert [item["id"] for item in json.loads(output["csl"])] == ids
    assert [entry["id"] for entry in rispy.loads(output["ris"])] == ids
    assert re.findall(r"^@\w+\{([\w:.-]+),$", output["bibtex"], re.MULTILINE | re.ASCII) == ids
    assert all(line.count("{") == line.count("}") for line in output["bibtex"].splitlines() if line.startswith(" "))
    assert len(re.findall(r"^line \d+, ", output["table"], re.MULTILINE)) == len(texts)


@pytest.mark.slow
def test_a_pool_of_processes_can_use_a_parser():
    parser, texts = citeparse.Parser(), ["Quill, A. (1999). Slack water. Leeds: Aire Press.", "Roe, B. (2004). Salt."]
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.map(parser.parse, texts) == list(map(parser.parse, texts))
    assert len(pickle.dumps(parser)) < 1000


def test_a_pickled_parser_outlives_its_model_file(tmp_path):
    parser = citeparse.Parser(own := shutil.copy(find_model("cora"), tmp_path))
    Path(own).unlink()
    text = "A. Quill. Slack water. Tidal Letters, 3, 1999."
    assert pickle.loads(pickle.dumps(parser)).parse(text) == parser.parse(text)


def test_what_may_be_lost_is_a_warning_unless_somebody_is_told():
    parser, data = citeparse.Parser(), "Quill, A. (1999). Slack water. Tides, 3, 4–9.".encode("cp1252")
    with pytest.warns(citeparse.CiteparseWarning, match='refs.txt: .*encoding="cp1252"'):
        list(parser.parse_file("refs.txt", data, encoding="latin1"))
    with warnings.catch_warnings(action="error"):
        list(parser.parse_file("refs.txt", data, encoding="latin1", notify=(told := []).append))
    assert [(message.code, message.lost, "cp1252" in message) for message in told] == [("may-be-cp1252", True, True)]


def test_the_spans_cover_the_later_works_of_an_entry(parser):
    first = "A. Quill, B. Roe, J. Org. Chem. 1999, 12, 45–67;"
    reference = parser.parse(f"{first} C. Voss, D. Tarn, Chem. Rev. 2004, 8, 101–119.")
    assert reference.spans[-1] == (len(first) + 1, len(reference.text), "note")
    assert (reference.record["volume"], reference.record["note"][:7]) == ("12", "C. Voss")
