import io
import json
import re
from itertools import count, islice
from random import Random
from typing import get_args

import pytest
import rispy
from hypothesis import given, settings
from hypothesis import strategies as st

from citeparse import formats, limits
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
    expected, build = parser.parse(ARTICLE), RecordBuilder.build

    def failing(self, text, spans):
        if text == "poison":
            raise error
        return build(self, text, spans)

    monkeypatch.setattr(RecordBuilder, "build", failing)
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
        assert not re.search(r"[\x00-\x09\x0e-\x1f]", output[format])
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
