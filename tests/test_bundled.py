"""The shipped models against the files that they were made from."""

import pytest

from citeparse.bundled import ROOT
from citeparse.network.model_file import lexicon_for, read_model
from citeparse.rules.loading import dump_rules, read_rules

MODELS = sorted((ROOT / "models").glob("*.safetensors"))


@pytest.mark.parametrize("path", MODELS, ids=lambda path: path.stem)
def test_a_model_holds_todays_rules_and_lexicon(path):
    model = read_model(path)
    assert model.rules == dump_rules(read_rules(path.stem)), "the rules have changed: train the model again"
    assert model.lexicon.classes == lexicon_for(model.rules).classes, "run: python fitting/lexicon.py"
    assert path.stat().st_size <= 25_000_000
