from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save

from citeparse import CiteparseError
from citeparse.network import model_file

VERSION_1 = Path(__file__).parent.parent / "fixtures" / "model-1.safetensors"


@pytest.mark.parametrize("inference", ["infnet", "gd", "guided"])
def test_format_1_still_tags(toy, inference):
    assert toy.share_right(VERSION_1, inference) == 1


def test_a_model_is_written_back_whole(toy_model, tmp_path):
    model_file.write_model(model_file.read_model(toy_model), tmp_path / "copy")
    assert (tmp_path / "copy").read_bytes() == toy_model.read_bytes()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:5000] + bytes([data[5000] ^ 1]) + data[5001:],
        lambda data: data.replace(b"infnet.output.bias", b"infnet.output.bean"),
        lambda data: b"Abara, N. (1999). Tides.\n" * 9,
        lambda data: save({"weight": np.zeros(3)}),
    ],
)
def test_damage_is_found(tmp_path, damage):
    (tmp_path / "model").write_bytes(damage(VERSION_1.read_bytes()))
    with pytest.raises(CiteparseError, match="is damaged or is not a citeparse model"):
        model_file.read_model(tmp_path / "model")


def test_a_newer_format_asks_for_an_upgrade(tmp_path, monkeypatch):
    model = model_file.read_model(VERSION_1)
    with monkeypatch.context() as later:
        later.setattr(model_file, "FORMAT_VERSION", 99)
        model_file.write_model(model, tmp_path / "model")
    with pytest.raises(CiteparseError, match=r"format 99 is newer.*upgrade"):
        model_file.read_model(tmp_path / "model")


def test_a_model_keeps_its_lexicon_and_format_1_takes_the_bundled_one(tmp_path):
    model = model_file.read_model(VERSION_1)
    assert "Hrsg" in model.lexicon["editor_word"]
    model.lexicon = model_file.lexicon_for({"classes": {"editor_word": {"words": ["toim"]}}})
    model_file.write_model(model, tmp_path / "taught")
    assert {"Hrsg", "toim"} <= set(model_file.read_model(tmp_path / "taught").lexicon["editor_word"])


def test_format_2_still_tags_and_takes_the_lists_that_it_lacks_from_the_bundled_lexicon(toy):
    path = VERSION_1.with_name("model-2.safetensors")
    lexicon = model_file.read_model(path).lexicon
    assert (lexicon["editor_word"], "May" in lexicon["month"]) == (("ed", "toim"), True)
    assert toy.share_right(path) == 1
