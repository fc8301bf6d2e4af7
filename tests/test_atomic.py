import os
import stat
from pathlib import Path

import pytest

from citeparse.atomic import atomic_write, refuse_overwrite
from citeparse.errors import CiteparseError


def write(path, data=b"new"):
    with atomic_write(path) as stream:
        stream.write(data)


def test_an_interrupt_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "out"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), atomic_write(path) as stream:
        stream.write(b"half")
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == "old"


def test_permissions_are_those_of_an_ordinary_file_or_of_the_old_one(tmp_path):
    path, ordinary = tmp_path / "out", tmp_path / "ordinary"
    ordinary.touch()
    write(path)
    assert path.stat().st_mode == ordinary.stat().st_mode
    path.chmod(0o640)
    write(path)
    assert stat.S_IMODE(path.stat().st_mode) == 0o640


def test_a_link_is_followed(tmp_path):
    (link := tmp_path / "link").symlink_to("target")
    write(link)
    assert link.is_symlink()
    assert (tmp_path / "target").read_text() == "new"


def test_a_pipe_is_written_directly(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write(pipe)
    assert os.read(reader, 10) == b"new"
    os.close(reader)


@pytest.mark.parametrize(("name", "reason"), [("missing/out", "folder does not exist"), (".", "directory")])
def test_an_unwritable_place_is_named(tmp_path, name, reason):
    with pytest.raises(CiteparseError, match=f"cannot be written.*{reason}"):
        write(tmp_path / name)


def denied(*_):
    raise PermissionError(13, "The process cannot access the file because it is being used by another process")


def test_a_file_that_another_program_has_locked_is_refused_before_the_work(tmp_path, monkeypatch):
    (path := tmp_path / "refs.csv").write_text("old")
    monkeypatch.setattr(os, "open", denied)
    with pytest.raises(CiteparseError, match=r"refs\.csv: .*open in another program"), atomic_write(path):
        pytest.fail("the work began")


def test_work_is_kept_if_the_file_is_locked_meanwhile(tmp_path, monkeypatch):
    (path := tmp_path / "refs.csv").write_text("old")
    monkeypatch.setattr(Path, "replace", denied)
    with pytest.raises(CiteparseError) as raised:
        write(path)
    assert {file: file.read_text() for file in tmp_path.iterdir()} == {
        path: "old",
        Path(raised.value.values["kept"]): "new",
    }


def test_a_draft_that_a_kill_left_goes_with_the_next_run(tmp_path, monkeypatch):
    with monkeypatch.context() as killed:
        killed.setattr(Path, "replace", lambda *_: None)
        killed.setattr(Path, "unlink", lambda *_, **__: None)
        write(tmp_path / "out")
    assert [file.suffix for file in tmp_path.iterdir()] == [".part"]
    write(tmp_path / "out")
    assert [file.name for file in tmp_path.iterdir()] == ["out"]


def test_an_input_is_recognised_under_another_name(tmp_path):
    (source := tmp_path / "refs").touch()
    (tmp_path / "hard").hardlink_to(source)
    (tmp_path / "soft").symlink_to(source)
    for name in ("refs", "hard", "soft"):
        with pytest.raises(CiteparseError, match="also an input"):
            refuse_overwrite(tmp_path / name, [tmp_path / "missing", source])
    refuse_overwrite(tmp_path / "other", [source])
