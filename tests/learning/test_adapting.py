import json

import pytest

import citeparse
from citeparse.bundled import find_model
from citeparse.learning.rehearsal import changes
from citeparse.network.model_file import read_model

pytestmark = pytest.mark.slow


@pytest.fixture
def adapt(tmp_path):
    def run(base, settings, **sources):
        (tmp_path / "settings.yaml").write_text(settings)
        return citeparse.train(init=base, config=tmp_path / "settings.yaml", out=tmp_path / "model", **sources)

    return run


def test_a_library_is_enough_and_does_no_harm(adapt, tmp_path):
    (tmp_path / "mine.bib").write_text(
        "@book{a, author={Quillon, Ada}, title={Brine charts}, year=1987, publisher={Wharfside}}"
    )
    model = adapt("general", "{passes: 1, rehearse: 1, library: {renderings: 60}}", library=tmp_path / "mine.bib")
    old, new = read_model(find_model("general")), read_model(model)
    tried, changed = changes(old, new)
    assert (old.weights["infnet.output.weight"] != new.weights["infnet.output.weight"]).any()
    assert len(changed) < 0.03 * tried


def test_a_label_that_names_a_variable_needs_no_rule(adapt, toy, toy_model, tmp_path):
    with (tmp_path / "gold.jsonl").open("w") as file:
        for number, parsed in enumerate(citeparse.Parser(toy_model).parse_many(toy.unseen)):
            text = f"{parsed.text} Shelf {number}."
            spans = [span._asdict() for span in parsed.spans]
            spans.append({"start": len(parsed.text) + 1, "end": len(text), "label": "call-number"})
            print(json.dumps({"text": text, "spans": spans}), file=file)
    settings = "{passes: 5, rehearse: 0.1, batch_words: 80, learning_rate: 0.02}"
    model = adapt(toy_model, settings, labeled=tmp_path / "gold.jsonl")
    assert citeparse.Parser(model).parse("Gupta (2001). Salt maps. Shelf 5.").record["call-number"] == "Shelf 5"
    assert toy.share_right(model) >= 0.9


def test_changes_name_the_variables(toy_model):
    general = read_model(find_model("general"))
    assert changes(general, general)[1] == []
    tried, changed = changes(general, read_model(toy_model))
    assert len(changed) > tried / 2
    assert any("container-title" in change.variables for change in changed)
