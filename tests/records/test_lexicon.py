"""The cleaners know each cue that the rules know, and each that a rule file adds."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from citeparse.lexicon import bundled_lexicon, fold

LEXICON = bundled_lexicon()
ANNE = [{"family": "Roux", "given": "Anne"}]
WANG = [{"family": "王", "given": "明华"}]
YEAR = {"date-parts": [[2004]]}
MONTHS = "january february march april may june july august september october november december"


def spaced(name):
    return [entry for entry in LEXICON[name] if entry < "\u3000"]


def failures(build, entries, marked, **wanted):
    records = {entry: build(marked.format(entry)) for entry in entries}
    assert records
    return {entry: record for entry, record in records.items() if record | {"type": 0} != {"type": 0} | wanted}


@pytest.mark.parametrize("role", ["editor", "translator"])
@pytest.mark.parametrize("marked", ["author‹Anne Roux ({}),›", "author‹{}. Anne Roux,›"])
def test_roles(build, role, marked):
    entries = [entry.lower() if len(entry) < 4 else entry for entry in spaced(f"{role}_word")]
    assert not failures(build, entries, marked, **{role: ANNE})
    unspaced = set(LEXICON[f"{role}_word"]) - set(spaced(f"{role}_word"))
    assert not failures(build, unspaced, "author‹王明华 {}›", **{role: WANG})


@pytest.mark.parametrize(
    ("name", "marked", "wanted"),
    [
        ("volume_word", "volume‹{}. 12›", {"volume": "12"}),
        ("issue_word", "issue‹{}. 12›", {"issue": "12"}),
        ("page_word", "page‹{}. 12-14›", {"page": "12-14"}),
        ("part_word", "volume‹{}. 2›", {"part": "2"}),
        ("edition_word", "edition‹2. {}›", {"edition": "2"}),
        ("dated_word", "issued‹{} 2004›", {"issued": YEAR}),
        ("access_word", "accessed‹{} 2004›", {"accessed": YEAR}),
        ("link_word", "URL‹{}: https://example.org/a›", {"URL": "https://example.org/a"}),
        ("doi_word", "DOI‹{}: 10.5555/a1›", {"DOI": "10.5555/a1"}),
        ("in_word", "title‹Salt.› booktitle‹{}: Tides›", {"title": "Salt", "container-title": "Tides"}),
        ("original_word", "note‹({} 2004)›", {"original-date": YEAR}),
        ("and_word", "author‹Roux, Anne {} Roux, Anne›", {"author": ANNE * 2}),
        ("section_mark", "section‹{} 12(a)›", {"section": "12(a)"}),
        ("docket_mark", "number‹{}. 12-345›", {"number": "12-345"}),
    ],
)
def test_each_cue_is_stripped(build, name, marked, wanted):
    assert not failures(build, LEXICON[name], marked, **wanted)


def test_others(build):
    entries = [entry.replace(" ", ". ") if len(entry) == 3 else entry for entry in LEXICON["others_word"]]
    assert not failures(build, entries, "author‹Roux, Anne, {}.›", author=ANNE, custom={"et-al": ["author"]})


def test_months_and_seasons(build):
    for number, month in enumerate(MONTHS.split(), 1):
        assert not failures(build, LEXICON[month], "issued‹{} 2004›", issued={"date-parts": [[2004, number]]})
    for number, season in enumerate(["spring", "summer", "autumn", "winter"], 1):
        assert not failures(build, LEXICON[season], "issued‹{} 2004›", issued=YEAR | {"season": number})
    assert LEXICON.folded("month") == LEXICON.folded(*MONTHS.split(), "spring", "summer", "autumn", "winter")


def test_words_that_are_the_value(build):
    for entry in LEXICON["undated_word"]:
        assert build(f"issued‹({entry})›").keys() - {"type"} in ({"issued"}, {"status"}), entry
    for entry in LEXICON["status_word"]:
        assert build(f"note‹{entry}.›")["status"] == entry.lower()
    for entry in LEXICON["same_word"]:
        repeat = build(f"author‹{entry.capitalize()}.›")["custom"]["repeat"]
        assert repeat["whole_work"] == (fold(entry) not in LEXICON.folded("same_author_word"))
    for entry in LEXICON["thesis_word"]:
        assert build(f"tech‹{entry}›")["type"] == "thesis", entry
    for entry in LEXICON["particle"]:
        assert build(f"author‹A. {entry} Roux›")["author"][0]["non-dropping-particle"] == entry


def test_added_words_change_the_record_for_their_own_lexicon_only(build):
    taught = LEXICON.extended({"classes": {"editor_word": {"words": ["toim"]}, "march": {"words": ["maaliskuu"]}}})
    marked = "author‹Anne Roux, toim.› issued‹maaliskuu 2004›"
    with ThreadPoolExecutor(4) as pool:
        records = list(pool.map(lambda lexicon: build(marked, lexicon), [taught, LEXICON] * 4))
    assert records[::2] == [{"type": "document", "editor": ANNE, "issued": {"date-parts": [[2004, 3]]}}] * 4
    assert all("editor" not in record and record["issued"] == YEAR for record in records[1::2])
    assert "maaliskuu" in taught["month"]
