import pickle
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from citeparse import Parser
from citeparse.bibliography.identity import Profile
from citeparse.catalogue.file import CatalogueFile
from citeparse.catalogue.opening import open_catalogue
from citeparse.catalogue.writer import CatalogueWriter, Progress
from citeparse.errors import CiteparseError

FIXTURE = Path(__file__).parents[1] / "fixtures" / "catalogue-1.sqlite"


def found(path, record):
    with closing(CatalogueFile(path)) as catalogue:
        return catalogue.candidates([Profile(record)])[0]


def code_of(action, *arguments):
    with pytest.raises(CiteparseError) as raised:
        action(*arguments)
    return raised.value.code


@pytest.mark.parametrize(
    "variables",
    [["DOI"], ["PMID"], ["title"], ["author", "volume", "page"], ["container-title", "volume", "page"]],
    ids="+".join,
)
def test_a_record_is_found_by_each_kind_of_key(write, works, variables):
    shrimps = works["shrimps"]
    assert found(write(works.values()), {name: shrimps[name] for name in variables}) == [shrimps]


def test_later_records_revise_and_delete(write, works):
    path, renamed = (
        write(works.values(), revises=True),
        works["waves"] | {"title": "Another name altogether", "page": "7"},
    )
    with CatalogueWriter(path) as writer:
        writer.add(works["waves"] | {"title": "A first attempt"}, revises=True)
        writer.add(renamed, revises=True)
        writer.delete("shrimps")
        writer.delete("never there")
        writer.delete("crabs")
        writer.add(works["crabs"], revises=True)
        assert writer.finish() == 3
    assert found(path, works["waves"]) == [renamed]
    assert found(path, works["shrimps"]) == []
    assert works["crabs"] in found(path, works["crabs"])


def test_a_library_key_replaces_only_the_same_work(write, works):
    crabs, waves = (works[name] | {"id": "key"} for name in ("crabs", "waves"))
    path = write([crabs, waves, waves | {"issue": "2"}])
    with CatalogueWriter(path) as writer:
        writer.delete("key")
        writer.add(works["shrimps"] | {"id": "key"}, revises=True)
        assert writer.finish() == 3
    assert found(path, crabs) == [crabs]
    assert found(path, waves) == [waves | {"issue": "2"}]


def test_an_interrupted_build_goes_on_from_its_checkpoint(tmp_path, works):
    path = tmp_path / "works"
    with pytest.raises(KeyboardInterrupt), CatalogueWriter(path) as writer:
        writer.add(works["crabs"])
        writer.checkpoint("dump", 1)
        writer.add(works["waves"])
        raise KeyboardInterrupt
    assert code_of(CatalogueFile, path) == "catalogue-unfinished"
    with CatalogueWriter(path) as writer:
        assert (writer.progress("dump"), writer.progress("other")) == (Progress(1, False), Progress(0, False))
        writer.add(works["waves"])
        writer.checkpoint("dump", 2, finished=True)
        assert writer.finish() == 2
    assert found(path, works["crabs"]) and found(path, works["waves"])


def test_an_addition_that_fails_before_a_checkpoint_leaves_the_catalogue_usable(write, works):
    path = write([works["crabs"]])
    with CatalogueWriter(path) as writer:
        writer.add(works["waves"])
    assert found(path, works["crabs"]) and not found(path, works["waves"])


def test_a_bad_record_costs_only_itself(tmp_path, works):
    with CatalogueWriter(tmp_path / "works") as writer:
        assert code_of(writer.add, {"title": ["a list"]}) == "not-a-csl-item"
        assert code_of(writer.add, {"id": "empty", "type": "book"}) == "nothing-to-find-by"
        writer.add({name: value for name, value in works["waves"].items() if name != "id"})
        assert writer.finish() == 1
    assert found(tmp_path / "works", works["waves"])[0]["id"].startswith("quill1996-")


def test_what_is_no_catalogue_is_refused_by_name(write, works, tmp_path):
    text, whole = tmp_path / "refs.txt", write(works.values())
    text.write_text("Quill, A. (1999). Slack water.")
    assert code_of(CatalogueWriter, text) == "not-a-catalogue" and text.read_text().startswith("Quill")
    assert code_of(open_catalogue, text, pytest.fail) == "no-catalogue"
    (empty := tmp_path / "empty.json").write_text("[]")
    assert code_of(open_catalogue, empty, pytest.fail) == "no-catalogue"
    assert code_of(open_catalogue, tmp_path, pytest.fail) == "catalogue-is-folder"
    assert code_of(open_catalogue, tmp_path / "none", pytest.fail) == "no-such-catalogue"
    (cut := tmp_path / "cut").write_bytes(whole.read_bytes()[:9000])
    assert code_of(found, cut, works["crabs"]) == "catalogue-damaged"
    with closing(sqlite3.connect(whole)) as connection:
        connection.execute("PRAGMA user_version = 2")
    assert code_of(CatalogueFile, whole) == code_of(CatalogueWriter, whole) == "catalogue-version"


def test_a_file_of_records_is_a_catalogue(tmp_path):
    path = tmp_path / "my #1?.bib"
    path.write_text("@book{q, author={Quill, Bea}, title={Slack Water}, year=1999}\n@book{bad, title={Cut")
    told = []
    with closing(open_catalogue(path, told.append)) as catalogue:
        with closing(pickle.loads(pickle.dumps(catalogue))) as copy:
            assert [each["id"] for each in copy.candidates([Profile({"title": "slack water"})])[0]] == ["q"]
        assert catalogue.name == str(path)
    assert len(told) == 1 and not catalogue.path.exists()


def test_the_first_format_is_searched_and_added_to(tmp_path, works):
    """Each reference shares only some kinds of key with its record, so that a change to any kind is noticed."""
    path = Path(shutil.copy(FIXTURE, tmp_path))
    texts = {
        "https://doi.org/10.1234/shrimps": "shrimps",
        "B. Quill, Mar. Biol. Notes 54, 1169 (1996).": "waves",
        "Okafor N, Lindgren P, Voss A. Tidal clocks in crabs. Mar Biol Notes. 2019.": "crabs",
        "Müller, Jörg. Über die Gezeiten der Nordsee. Kiel: Kai, 1901.": "gezeiten",
    }
    with CatalogueWriter(path) as writer:
        writer.add(works["waves"], revises=True)
        assert writer.finish() == 5
    matches = [each.match for each in Parser(catalogues=path).parse_many(texts)]
    assert [match.id for match in matches] == list(texts.values())
    assert [match.retracted for match in matches] == [True, False, False, False]
    assert found(path, {"title": "Uber die Gezeiten der Nordsee"}) and found(path, {"title": "The Gezeiten Nordsee"})
