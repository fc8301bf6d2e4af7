import pytest

from citeparse.errors import CiteparseError
from citeparse.plots import check_plot_path, plot_comparison, plot_training


@pytest.mark.parametrize(("name", "signature"), [("v.png", b"\x89PNG"), ("v.SVG", b"<?xml"), ("v.pdf", b"%PDF")])
def test_the_suffix_gives_the_format(tmp_path, name, signature):
    plot_training([-20.0, 3.0, 11.5], tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(signature)
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_each_method_is_named_with_its_accuracy(tmp_path):
    plot_comparison([("greedy", 12.0, 45.44), ("model-infnet", 0.0, 96.0)], tmp_path / "a.svg")
    drawing = (tmp_path / "a.svg").read_text("utf-8")
    assert "greedy: 45.4" in drawing
    assert "model-infnet: 96.0" in drawing


@pytest.mark.parametrize(
    ("name", "message"),
    [("a", r"\.png"), ("a.txt", r"\.png"), ("missing/a.png", "folder does not exist"), ("folder.png", "directory")],
)
def test_a_bad_name_or_place_is_refused(tmp_path, name, message):
    (tmp_path / "folder.png").mkdir()
    with pytest.raises(CiteparseError, match=message):
        check_plot_path(tmp_path / name)
