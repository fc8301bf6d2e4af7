import shutil
from pathlib import Path

import pytest

import citeparse

EXAMPLE = Path(__file__).parents[2] / "examples" / "manuscript.md"


@pytest.fixture(scope="module")
def parser():
    return citeparse.Parser()


@pytest.fixture
def typed(tmp_path):
    return Path(shutil.copy(EXAMPLE, tmp_path / "typed.md"))


def test_convert_writes_the_copy_and_its_records(parser, typed):
    live, told = typed.with_name("live.md"), []
    done = citeparse.convert(str(typed), live, parser=parser, notify=told.append)
    assert (done.made_live, done.left_typed, done.database) == (3, 1, live.with_suffix(".bib"))
    assert "@brandt1987-2 traced" in live.read_text("utf-8")
    assert done.database.read_text("utf-8").count("\n@") == len(done.entries) == 4
    assert [message for message in told if message.code == "convert-unlisted" and "Quill 2011" in message]


def test_corrected_references_take_the_place_of_the_parsed(parser, typed):
    references = list(parser.parse_file(typed))
    references[1].record["publisher"] = "Heath Books"
    done = citeparse.convert(typed, typed.with_name("live.md"), parser=parser, records=references)
    assert "Heath Books" in done.database.read_text("utf-8")


@pytest.mark.parametrize(
    ("manuscript", "output", "code"),
    [
        ("typed.md", "typed.md", "output-is-input"),
        ("typed.md", "live.docx", "convert-ending"),
        ("absent.md", "live.md", "no-such-file"),
    ],
)
def test_a_refusal_writes_nothing(parser, typed, manuscript, output, code):
    with pytest.raises(citeparse.CiteparseError) as raised:
        citeparse.convert(typed.with_name(manuscript), typed.with_name(output), parser=parser)
    assert (raised.value.code, "--" in str(raised.value)) == (code, False)
    assert list(typed.parent.iterdir()) == [typed] and typed.read_bytes() == EXAMPLE.read_bytes()
