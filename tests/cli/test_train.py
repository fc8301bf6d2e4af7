import json
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from citeparse.cli.main import application

pytestmark = pytest.mark.slow
COMMAND = [sys.executable, "-m", "citeparse"]


def test_train_then_tag_with_ctrl_c_between(toy, tmp_path):
    train = [*COMMAND, "train", "--unlabeled", toy.text, "--rules", toy.rules, "--config", toy.config(passes=20)]
    with subprocess.Popen(train, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr.readline().startswith("pass 1 of 20: loss")
        process.send_signal(signal.SIGINT)
        assert "--resume" in process.stderr.read()
    assert process.returncode == 130

    resumed = subprocess.run([*train, "--resume", "--plot", "v.svg"], cwd=tmp_path, capture_output=True, text=True)
    assert resumed.returncode == 0
    assert "pass 1 of" not in resumed.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["citeparse-model.safetensors", "v.svg"]

    tagged = subprocess.run([*COMMAND, "tag"], input=toy.unseen[0], cwd=tmp_path, capture_output=True, text=True)
    assert "citeparse-model.safetensors" in tagged.stderr
    assert [span["label"] for span in json.loads(tagged.stdout)["spans"]] == ["author", "date", "title"]


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        (["--unlabeled", "absent.txt"], 1, "no such file"),
        (["--unlabeled", "empty.txt"], 1, "empty"),
        (["--unlabeled", "binary"], 1, "binary"),
        (["--rules", "absent.yaml"], 1, "no such rule file"),
        (["--init", "binary"], 1, "damaged"),
        (["--out", "absent/model"], 1, "folder does not exist"),
        (["--unlabeled", "more.txt", "--out", "more.txt"], 1, "also an input"),
        (["--plot", "plot.txt"], 1, ".png"),
        (["--plot", "a.png", "--out", "a.png"], 2, "also the model's file"),
        (["--device", "abacus"], 1, "no device 'abacus'"),
        (["--preset", "novel"], 2, "'paper'"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(toy, tmp_path, monkeypatch, options, status, cause):
    monkeypatch.chdir(tmp_path)
    files = {"empty.txt": b"", "binary": bytes(range(256)), "more.txt": b"Abara (1999). Tides.\n"}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    result = CliRunner().invoke(
        application(), ["train", "--unlabeled", str(toy.text), "--rules", str(toy.rules), *options]
    )
    assert result.exit_code == status
    (line,) = result.stderr.splitlines()
    assert cause in line
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == files
