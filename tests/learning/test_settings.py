import re
from pathlib import Path

import yaml

from citeparse.bundled import ROOT
from citeparse.learning.settings import Settings, choose_settings

PAGE = (ROOT / "docs" / "training.md").read_text("utf-8")


def test_the_manual_lists_every_setting_with_its_default():
    defaults = {}
    for name, value in Settings().model_dump().items():
        defaults |= {f"{name}.{key}": each for key, each in value.items()} if isinstance(value, dict) else {name: value}
    rows = re.findall(
        r"(?m)^\| `([\w.]+)` \| `?([^|`(]+?)`?(?: \(.*?\))? \|", PAGE.split("## Settings")[1].split("\n## ")[0]
    )
    assert {name: yaml.safe_load(value) for name, value in rows} == defaults


def test_the_manuals_example_lies_over_a_preset(tmp_path):
    (tmp_path / "settings.yaml").write_text(re.search(r"(?s)```yaml\n(.*?)```", PAGE)[1])
    settings = choose_settings("paper", tmp_path / "settings.yaml")
    assert (settings.objective, settings.architecture.global_energy) == ("compound", "tag-lm")
    assert (settings.rank.margin, settings.architecture.global_units) == (2, 500)


def test_a_settings_file_of_the_first_release_keeps_its_values():
    path = Path(__file__).parents[1] / "fixtures" / "settings-1.yaml"
    now = choose_settings("default", path).model_dump()
    for name, value in yaml.safe_load(path.read_text()).items():
        assert value.items() <= now[name].items() if isinstance(value, dict) else value == now[name]
