import re

import pytest

from citeparse.bibliography.ids import Ids, stable_key

WORK = {"author": [{"family": "Šimek", "given": "Ž."}], "issued": {"date-parts": [[2011]]}}
SALT = WORK | {"title": "Salt: a history"}


def test_a_key_does_not_depend_on_the_style_or_the_place():
    other = {"author": [{"family": "SIMEK", "given": "Zdenek"}], "title": "Salt. A History", "citation-number": "7"}
    assert stable_key(SALT) == stable_key(SALT | other | {"id": "x-9", "DOI": "10.5555/1"})


def test_works_without_titles_are_told_apart_by_their_first_page():
    first, again, other = (stable_key(WORK | {"volume": "8", "page": page}) for page in ("11", "11-19", "47"))
    assert first == again != other


def test_inserting_a_work_of_the_same_author_and_year_renames_no_other():
    keys = Ids("stable")
    assert keys(WORK | {"title": "Salt: a future"}) != keys(SALT) == stable_key(SALT)


def test_keys_that_clash_are_numbered():
    keys = Ids("stable")
    assert [keys(SALT) for _ in range(3)] == [stable_key(SALT) + suffix for suffix in ("", "-2", "-3")]


@pytest.mark.parametrize("record", [{}, {"title": "{盐}, 5%"}, {"author": [{"literal": "AT&T"}]}, SALT])
def test_a_key_suits_bibtex(record):
    assert re.fullmatch(r"[a-z]+\d*-[0-9a-f]{6}", stable_key(record))
