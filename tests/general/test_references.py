"""Whole references, from text to record, by the shipped general model and by a search of the rules that it learns from.

A case in the tables gives a `text` and some of its record's variables. An empty value means that it is absent.
A date is `year-month-day`, and a name `particle+family/given/suffix` or `{literal}`.
"""

from pathlib import Path

import pytest
import yaml

import citeparse
from citeparse.bibliography.resolve import resolve_records
from citeparse.records.builder import RecordBuilder
from citeparse.records.repairs import Repairer
from citeparse.rules.loading import read_rules
from citeparse.rules.scoring import CompiledRules
from citeparse.text.cleaning import clean
from citeparse.text.tokens import tokenize

HERE = Path(__file__).parent
CASES = {
    name: case
    for table in ("hard-cases.yaml", "styles.yaml", "faults.yaml", "law.yaml")
    for name, case in yaml.load((HERE / table).read_text("utf-8"), yaml.BaseLoader).items()
}
LEARNT_CASES = yaml.load((HERE / "wider-styles.yaml").read_text("utf-8"), yaml.BaseLoader)
NOT_YET_LEARNT = {"byline with no comma"}
PROSE = [
    "We thank the staff of the county archive for their help with the maps.",
    "All samples were stored in the dark until they could be analysed.",
    "Prices rose sharply after the war. Few families could afford coal, so many burned peat.",
    "Die Ergebnisse werden im nächsten Kapitel ausführlich besprochen.",
]


@pytest.fixture(scope="module")
def parser():
    return citeparse.Parser("general")


@pytest.fixture(scope="module")
def search():
    rules = CompiledRules(read_rules("general"))
    builder = RecordBuilder(rules.tags)
    repair = Repairer(rules.tags, builder.lexicon)

    def records(*texts):
        references = [tokenize(clean(text)) for text in texts]
        labels = [[rules.tags[tag].name for tag in bound.best()] for bound in rules.bind(references)]
        tagged = [(tokens.text, tokens.tagged(tags)) for tokens, tags in zip(references, labels, strict=True)]
        return resolve_records(builder.build(text, repair(text, spans)) for text, spans in tagged)

    return records


@pytest.fixture(params=["model", "rules"])
def records(request):
    if request.param == "rules":
        return request.getfixturevalue("search")
    parser = request.getfixturevalue("parser")
    return lambda *texts: [reference.record for reference in parser.parse_many(texts)]


def written_name(name):
    if "literal" in name:
        return "{" + name["literal"] + "}"
    family = "+".join(filter(None, (name.get("non-dropping-particle"), name["family"])))
    return "/".join(filter(None, (family, name.get("given"), name.get("suffix"))))


def written(value):
    """A variable's value in the tables' notation."""
    if isinstance(value, list):
        return "; ".join(map(written_name, value))
    if isinstance(value, dict) and "date-parts" in value:
        return "/".join("-".join(map(str, date)) for date in value["date-parts"])
    return value.get("literal", value) if isinstance(value, dict) else value


@pytest.mark.parametrize("name", CASES)
def test_a_reference_gives_its_record(records, name):
    expected = dict(CASES[name])
    (record,) = records(expected.pop("text"))
    assert {variable: written(record.get(variable, "")) for variable in expected} == expected


@pytest.mark.parametrize("name", LEARNT_CASES)
def test_the_model_reads_what_it_was_shown(parser, name, request):
    if name in NOT_YET_LEARNT:
        request.applymarker(pytest.mark.xfail(strict=True))
    expected = dict(LEARNT_CASES[name])
    record = parser.parse(expected.pop("text")).record
    assert {variable: written(record.get(variable, "")) for variable in expected} == expected


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("Harte, L. M., Osei, K., & Voss, P.", "Harte/L. M.; Osei/K.; Voss/P."),
        ("Harte LM, Osei K, Voss P", "Harte/L. M.; Osei/K.; Voss/P."),
        ("Harte, L. M.; Osei, K.; Voss, P.", "Harte/L. M.; Osei/K.; Voss/P."),
        ("L. M. Harte, K. Osei and J.-P. Voss", "Harte/L. M.; Osei/K.; Voss/J.-P."),
        ("Laura M. Harte, Kofi Osei, and Peter Voss", "Harte/Laura M.; Osei/Kofi; Voss/Peter"),
        ("Harte, Laura M., Kofi Osei, and Peter Voss", "Harte/Laura M.; Osei/Kofi; Voss/Peter"),
        ("Harte, L., Jr., & Osei, K., III", "Harte/L./Jr.; Osei/K./III"),
        ("van den Berg, A., de la Torre, R., & al-Masri, S.", "van den+Berg/A.; de la+Torre/R.; al-Masri/S."),
        ("O'Dwyer, M., & Lloyd-Baker, T.", "O'Dwyer/M.; Lloyd-Baker/T."),
        ("National Institute for Coastal Research", "{National Institute for Coastal Research}"),
    ],
)
def test_names_are_split(records, names, expected):
    (record,) = records(f"{names} (2004). Seed banks in old meadows. Journal of Upland Ecology, 12(3), 45-67.")
    assert written(record["author"]) == expected
    assert record["title"] == "Seed banks in old meadows"


def test_a_dash_and_ibid_take_from_the_entry_before(records):
    first, same_author, same_work = records(
        "Roake, Tamsin. 1999. The Last Lamplighters. London: Routledge.",
        "———. 2003. Harbour Lights. Boston: Beacon Press.",
        "Ibid., pp. 45–47.",
    )
    assert written(first["author"]) == written(same_author["author"]) == "Roake/Tamsin"
    assert (same_work["title"], same_work["page"]) == ("Harbour Lights", "45-47")


@pytest.mark.parametrize("text", PROSE)
def test_prose_gets_a_low_confidence(parser, text):
    assert parser.parse(text).confidence < 0.5


@pytest.mark.parametrize("text", PROSE)
def test_the_rules_make_prose_a_note(search, text):
    (record,) = search(text)
    assert (record["type"], record["note"]) == ("document", text.rstrip("."))


def test_a_plain_reference_gets_a_high_confidence(parser):
    assert parser.parse(CASES["initials without stops"]["text"]).confidence > 0.5


def test_no_case_is_in_the_training_text():
    examples = HERE.parents[1] / "examples"
    training = {
        line for name in ("references.txt", "law.txt") for line in (examples / name).read_text("utf-8").splitlines()
    }
    assert training.isdisjoint([*PROSE, *(case["text"] for case in CASES.values())])
