import json

import pytest

from citeparse import CiteparseError
from citeparse.bundled import find_model
from citeparse.learning.agreement import taught_by
from citeparse.learning.alignment import align
from citeparse.learning.supervision import Supervision
from citeparse.network.model_file import read_model
from citeparse.records.builder import RecordBuilder
from citeparse.rules.loading import restore_rules
from citeparse.rules.scoring import CompiledRules
from citeparse.text.tokens import tokenize

RECORD = {
    "type": "article-journal",
    "author": [{"family": "Voss", "given": "Ida K."}, {"family": "Ito", "given": "K."}],
    "title": "Tidal clocks of the fiddler crab since 1999",
    "container-title": "National Journal of Salt Research",
    "issued": {"date-parts": [[1999]]},
    "volume": "7",
    "page": "318-326",
}


def aligned(text, **changes):
    tokens, found = tokenize(text), {}
    for word, variable in zip(tokens.words, align(tokens, RECORD | changes), strict=True):
        found[variable] = f"{found.get(variable, '')} {word}".strip()
    return found


def test_values_are_found_however_they_are_printed():
    assert aligned(
        "318-26 Natl. J. Salt Res. 1999b TIDAL CLOCKS OF THE FIDDLER CRAB SINCE 1999, v. 7, VOSS IK, Ken Ito"
    ) == {
        "page": "318 26",
        "container-title": "Natl J Salt Res",
        "issued": "1999b",
        "title": "TIDAL CLOCKS OF THE FIDDLER CRAB SINCE 1999",
        None: "v",
        "volume": "7",
        "author": "VOSS IK Ken Ito",
    }


def test_a_title_with_a_slip_does_not_take_in_its_neighbours():
    found = aligned("Voss I et al. Tidal clocks of the fidler crab since 1999. In NJSR")
    assert (found[None], found["container-title"]) == ("et al In", "NJSR")


def test_numbers_that_cannot_be_told_apart_teach_nothing():
    assert align(tokenize("Voss 7 7 318"), RECORD | {"issue": "7"}) is None
    assert aligned("Voss 7 7-19", page="7-19")["volume"] == "7"


@pytest.fixture(scope="module")
def teach(tmp_path_factory):
    """From texts and a catalogue's records to the records of the best taggings."""
    model, path = read_model(find_model("general")), tmp_path_factory.mktemp("catalogue") / "works.json"
    supervision = Supervision.of_rules(CompiledRules(restore_rules(model.rules)))

    def teach(texts, records):
        path.write_text(json.dumps(records))
        taught = taught_by([path], list(map(tokenize, texts)), supervision, model, lambda _: None)
        return [RecordBuilder(model.tags).build(each.tokens.text, each.spans) for each in taught]

    return teach


@pytest.mark.slow
def test_a_styles_own_words_are_kept_out_of_the_values(teach):
    titles = [
        "Tidal clocks of fiddler crabs",
        "Northern bees in late winter",
        "Old maps of salt rivers",
        "Moss on slate roofs",
    ]
    records = [RECORD | {"title": title, "volume": str(volume)} for volume, title in enumerate(titles, 1)]
    form = "1999 {title} BY I. K. Voss, K. Ito FROM {container-title} AT {page} OF {volume}"
    taught = teach([form.format_map(record) for record in records], records[:3])
    names = ("title", "container-title", "volume", "page", "issued")
    assert [[each[name] for name in names] for each in taught] == [
        [each[name] for name in names] for each in records[:3]
    ]


@pytest.mark.slow
def test_a_field_that_the_catalogue_lacks_stays(teach):
    text = f"Voss, I. K., & Ito, K. (1999). {RECORD['title']}. {RECORD['container-title']}, 7(2), 318-326."
    (taught,) = teach([text], [RECORD | {"page": ""}])
    assert (taught["issue"], taught["page"]) == ("2", "318-326")


@pytest.mark.slow
def test_a_catalogue_that_has_none_of_the_works_is_refused(teach):
    with pytest.raises(CiteparseError) as raised:
        teach(["Roe, A. (2001). Maps of old rivers. Gannet."], [RECORD])
    assert raised.value.code == "catalogue-teaches-nothing"
