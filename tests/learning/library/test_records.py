import json

import pytest

from citeparse import CiteparseError, CiteparseWarning
from citeparse.learning.library.records import read_library

RECORD = {
    "type": "article-journal",
    "title": "Salt & 5% of marées",
    "container-title": "Estuary Letters",
    "volume": "41",
    "issue": "3",
    "page": "205-219",
    "author": [{"family": "van Quillon", "given": "Zoë"}, {"literal": "Harbour Trust"}],
    "issued": {"date-parts": [[1987]]},
}
ITEM = RECORD | {
    "title": "Salt & 5% of <i>marées</i>",
    "volume": 41,
    "author": [{"non-dropping-particle": "van", "family": "Quillon", "given": "Zoë"}, {"literal": "Harbour Trust"}],
    "issued": {"date-parts": [["1987"]]},
    "abstract": "Not rendered.",
}
BIBTEX = r"""% Exported.
@string{el = "Estuary Letters"}
@Article{quillon, Title = {{S}alt \& 5\% of mar{\'e}es}, author = {van Quillon, Zo{\"e} and {Harbour Trust} and others},
  journal = el, volume = 41, number = {3}, pages = {205-219}, year = {1987}, month = unknown}
"""
RIS = """TY  - JOUR
TI  - Salt & 5% of marées
AU  - van Quillon, Zoë
AU  - Harbour Trust,
T2  - Estuary Letters
VL  - 41
IS  - 3
SP  - 205
EP  - 219
PY  - 1987///
ER  -
"""
SAVED = [BIBTEX, RIS, json.dumps([ITEM]), json.dumps([ITEM], indent=1), json.dumps(ITEM, indent=1), json.dumps(ITEM)]


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("save", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_every_format_gives_the_same_record(tmp_path, saved, save):
    (tmp_path / "library").write_bytes(save(saved).encode())
    assert read_library(tmp_path / "library") == [RECORD]


def test_a_folder_is_read_whole_and_repeated_keys_lose_nothing(tmp_path):
    (tmp_path / "a.bib").write_text(BIBTEX * 2, "utf-8")
    (tmp_path / "b.jsonl").write_text(f"{json.dumps(ITEM)}\n\n{json.dumps(ITEM)}\n", "utf-8")
    assert read_library(tmp_path) == [RECORD] * 4


def test_odd_values_are_passed_over(tmp_path):
    odd = {
        "title": "Tides",
        "author": [None, {}],
        "editor": None,
        "issued": {"date-parts": []},
        "page": [{}],
        "type": 0.5,
    }
    (tmp_path / "library").write_text(json.dumps([odd, 7, {"author": []}]))
    with pytest.warns(CiteparseWarning, match="line 1: is not a CSL"):
        assert read_library(tmp_path / "library") == [{"type": "document", "title": "Tides"}]


def test_a_broken_entry_is_named_and_costs_only_itself(tmp_path):
    (tmp_path / "library").write_text("@book{a, title = {Open\n@book{b, title = {B}}")
    with pytest.warns(CiteparseWarning, match="library: line 1: the entry cannot be read"):
        assert read_library(tmp_path / "library") == [{"type": "book", "title": "B"}]


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        ("Quillon, A. (1987). Tides.", "is not BibTeX, RIS or CSL-JSON"),
        ("[1] Quillon, A. (1987). Tides.", "is not BibTeX, RIS or CSL-JSON"),
        ("[]", "holds no records"),
    ],
)
def test_a_bad_library_is_named(tmp_path, saved, message):
    (tmp_path / "library").write_text(saved)
    with pytest.raises(CiteparseError, match=message):
        read_library(tmp_path / "library")
