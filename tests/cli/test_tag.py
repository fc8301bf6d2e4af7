import gzip
import json
import os
import pty
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from citeparse import limits
from citeparse.bundled import find_model
from citeparse.labelled.reading import read_labelled
from citeparse.network.model_file import read_model

pytestmark = pytest.mark.slow

FIXTURES = Path(__file__).parents[1] / "fixtures"
TEXT = (FIXTURES / "references.txt").read_text("utf-8")
CITEPARSE = [sys.executable, "-m", "citeparse"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("refs.txt").write_text(TEXT, "utf-8")


def run(*arguments, **options):
    return subprocess.run([*CITEPARSE, *arguments], encoding="utf-8", timeout=120, **PIPES | options)


def rows(output):
    return [json.loads(line) for line in output.splitlines()]


def test_jsonl_keeps_the_shape_of_the_first_release():
    done = run("tag", "refs.txt")
    for now, then in zip(rows(done.stdout), rows((FIXTURES / "output-1.jsonl").read_text("utf-8")), strict=True):
        assert {key: type(now[key]) for key in then} == {key: type(value) for key, value in then.items()}
        assert (now["text"], now["line"]) == (then["text"], then["line"])
        assert now["spans"][0].keys() == then["spans"][0].keys()
        assert {"id", "type"} <= now["record"].keys()
    assert done.returncode == 0
    assert done.stderr.startswith("Using the bundled model general.\nRead 5 references; ")


def test_output_of_the_first_release_and_of_this_one_opens_as_labels():
    assert run("tag", "refs.txt", "--model", "cora", "-o", "now.jsonl").returncode == 0
    tags = [tag.name for tag in read_model(find_model("cora")).tags]
    for path in (FIXTURES / "output-1.jsonl", Path("now.jsonl")):
        labelled = read_labelled(path, tags)
        assert [each.tokens.tagged([tags[label] for label in each.labels]) for each in labelled] == [
            [tuple(span.values()) for span in row["spans"]] for row in rows(path.read_text("utf-8"))
        ]


def test_every_way_in_and_out_gives_the_same_bytes():
    expected = run("tag", "refs.txt").stdout
    Path("refs.gz").write_bytes(gzip.compress(TEXT.encode()))
    ascii_locale = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert run("tag", "refs.gz", "--jobs", "2").stdout == expected.replace('"refs.txt"', '"refs.gz"')
    expected = expected.replace('"file":"refs.txt"', '"file":"-"')
    assert run("tag", input=TEXT, env=ascii_locale).stdout == expected
    assert run("tag", "-", "-o", "out", input=TEXT).stdout == ""
    assert Path("out").read_text("utf-8") == expected


def test_several_files_make_one_array_with_unique_ids():
    items = json.loads(run("tag", "refs.txt", "refs.txt", "--format", "csl").stdout)
    assert len({item["id"] for item in items}) == 10


def test_the_model_in_this_folder_is_taken_and_never_overwritten():
    shutil.copy(find_model("cora"), "citeparse-model.safetensors")
    done = run("tag", "refs.txt")
    assert "citeparse-model.safetensors" in done.stderr
    assert done.stdout == run("tag", "refs.txt", "--model", "cora").stdout
    assert "also an input" in run("tag", "refs.txt", "-o", "citeparse-model.safetensors").stderr


def test_the_closing_line_counts_what_deserves_a_look():
    prose = "we walked along the shore until it grew dark and then we went home"
    done = run("tag", "--split", "lines", input=f"{TEXT.splitlines()[0]}\n{prose}\n")
    assert "Read 2 references; 1 deserves a look" in done.stderr


def test_an_over_long_line_keeps_its_place_and_sets_the_status():
    first, *_, last = TEXT.splitlines()
    done = run("tag", "-o", "out", input=f"{first}\n{'word ' * limits.REFERENCE_CHARACTERS}\n{last}\n")
    assert ["error" in row for row in rows(Path("out").read_text("utf-8"))] == [False, True, False]
    assert done.returncode == 1
    assert "line 2: " in done.stderr
    assert "1 could not be parsed" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["refs.txt", "missing.txt"], 1, "missing.txt: no such file"),
        ([TEXT.splitlines()[0] * 3], 1, "pipe the text in"),
        (["empty.txt"], 1, "empty"),
        (["binary"], 1, "binary"),
        (["refs.txt", "--model", "binary"], 1, "binary"),
        (["refs.txt", "--model", "unknown"], 1, "no such model"),
        (["refs.txt", "-o", "./refs.txt"], 1, "also an input"),
        (["refs.txt", "-o", "missing/out"], 1, "cannot be written"),
        (["refs.txt", "-o", "refs.xlsx"], 1, ".xlsx files are not written"),
        (["-", "-o", "folder/"], 1, "no name for its output"),
        (["refs.txt", "--format", "xml"], 2, "'xml' is not one of"),
        (["refs.txt", "--min-confidence", "nan"], 2, "from 0 to 1"),
        (["refs.txt", "--jobs", "0"], 2, "--jobs"),
        (["refs.txt", "--jobs", "2", "--cluster", "unused"], 2, "--jobs"),
        (["refs.txt", "--fromat", "csl"], 2, "--format"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_no_file(arguments, status, cause):
    Path("empty.txt").touch()
    Path("binary").write_bytes(bytes(range(256)))
    Path("out").write_text("old")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    done = run("tag", "-o", "out", *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    assert cause in done.stderr
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_closed_stream_is_taken_as_empty():
    assert len(rows(run("tag", "refs.txt", preexec_fn=lambda: os.close(2)).stdout)) == 5
    assert "standard input: is empty" in run("tag", preexec_fn=lambda: os.close(0)).stderr


def test_a_reader_of_the_messages_that_stops_early_costs_no_output():
    reading, writing = os.pipe()
    os.close(reading)
    assert run("tag", "refs.txt", "-o", "out", stdout=writing, stderr=writing).returncode == 0
    os.close(writing)
    assert len(rows(Path("out").read_text("utf-8"))) == 5


def test_the_ending_chooses_the_format_unless_one_is_asked_for():
    run("tag", "refs.txt", "-o", "refs.BIB")
    assert Path("refs.BIB").read_text("utf-8").startswith("@")
    run("tag", "refs.txt", "-o", "lines.csv", "--format", "jsonl")
    run("export", "lines.csv", "-o", "refs.ris")
    assert Path("refs.ris").read_text("utf-8").count("TY  - ") == 5


def test_a_file_in_place_of_a_command_gets_a_hint():
    done = run("my paper.docx", "-o", "refs.bib")
    assert done.returncode == 2
    assert "citeparse tag 'my paper.docx' -o refs.bib" in done.stderr
    assert "citeparse tag " not in run("trian").stderr


def test_a_file_is_not_passed_over_for_the_output_of_its_namesake():
    for folder, line in zip("ab", TEXT.splitlines(), strict=False):
        Path(folder).mkdir()
        Path(folder, "list.txt").write_text(line, "utf-8")
    assert run("tag", "a", "-o", "out/").returncode == 0
    done = run("tag", "b", "-o", "out/")
    assert (done.returncode, "holds the references of a/list.txt" in done.stderr) == (1, True)


def test_a_folder_gets_a_file_for_each_input_and_only_new_work_is_done():
    Path("in/sub").mkdir(parents=True)
    for name in ("in/a.txt", "in/a.text", "in/sub/a.txt"):
        Path(name).write_text(TEXT, "utf-8")
    Path("in/late-error.txt").write_bytes(TEXT.encode() * 200 + b"\xff")
    done = run("tag", "in", "-o", "in/out/")
    written = sorted(path for path in Path("in/out").rglob("*") if path.is_file())
    assert [str(path) for path in written] == ["in/out/a.text.jsonl", "in/out/a.txt.jsonl", "in/out/sub/a.txt.jsonl"]
    assert (done.returncode, "1 of 4 files could not be read" in done.stderr) == (1, True)
    corrected, outdated, deleted = written
    expected = [run("tag", "in/a.txt").stdout, run("tag", "in/sub/a.txt").stdout]

    Path("in/late-error.txt").unlink()
    corrected.write_text("corrected")
    outdated.write_text("outdated")
    os.utime(outdated, (0, 0))
    deleted.unlink()
    done = run("tag", "in", "-o", "in/out")
    assert (done.returncode, "Passed over 1 file " in done.stderr) == (0, True)
    assert [path.read_text("utf-8") for path in written] == ["corrected", *expected]
    assert run("tag", "in", "-o", "in/out").stderr.startswith("Passed over 3 files ")


def test_an_input_is_protected_behind_a_redirection():
    with Path("refs.txt").open() as reading, Path("refs.txt").open("a") as appending:
        assert run("tag", "-o", "refs.txt", stdin=reading).returncode == 1
        assert run("tag", "refs.txt", stdout=appending).returncode == 1
    assert Path("refs.txt").read_text("utf-8") == TEXT


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_reader_that_stops_early_is_no_error(jobs):
    Path("many.txt").write_text(TEXT * 1000, "utf-8")
    with subprocess.Popen([*CITEPARSE, "tag", "many.txt", "--model", "general", "--jobs", jobs], **PIPES) as process:
        assert json.loads(process.stdout.readline())["line"] == 1
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("number", "jobs"),
    [(signal.SIGINT, "1"), (signal.SIGINT, "2"), (signal.SIGTERM, "2"), (signal.SIGHUP, "1"), (signal.SIGKILL, "1")],
)
def test_an_interrupt_is_quiet_and_leaves_no_file(number, jobs):
    command = [*CITEPARSE, "tag", "--model", "general", "--jobs", jobs, "-o", "out"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True, **PIPES) as process:
        process.stdin.write(TEXT.encode() * 1000)  # more than a pipe holds, so this returns once work is under way
        process.stdin.flush()
        os.killpg(process.pid, number)
        assert (process.stderr.read(), process.wait()) == (b"", -number if number == signal.SIGKILL else 128 + number)
    assert list(Path().iterdir()) == [Path("refs.txt")]


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_pipe_that_stays_open_is_answered(jobs):
    command = ["timeout", "120", *CITEPARSE, "tag", "--split", "lines", "--jobs", jobs]
    with subprocess.Popen(command, stdin=subprocess.PIPE, **PIPES) as process:
        for number, line in enumerate(TEXT.splitlines(keepends=True), 1):
            process.stdin.write(line.encode())
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["line"] == number


def test_a_folder_is_read_in_order_and_a_bad_file_costs_only_itself():
    Path("in/sub").mkdir(parents=True)
    items = "".join(f"<li>{line}</li>" for line in TEXT.splitlines())
    Path("in/z.html").write_text(f"<h1>References</h1><ul>{items}</ul>", "utf-8")
    Path("in/sub/b.txt").write_text(TEXT.splitlines()[1], "utf-8")
    Path("in/a.txt").write_text(TEXT.splitlines()[0], "utf-8")
    Path("in/cut.pdf").write_bytes(b"%PDF-1.4 and no more")
    Path("in/.hidden.txt").touch()
    Path("in/photo.png").touch()
    (out := Path("in/all.jsonl")).write_text("of an earlier run")
    done = run("tag", "./in", "-o", out)
    found = rows(out.read_text("utf-8"))
    assert [row["file"] for row in found] == ["./in/a.txt", "./in/sub/b.txt", *["./in/z.html"] * 5]
    assert "author" not in found[1]["record"]
    assert done.returncode == 1
    assert all(part in done.stderr for part in ("error: ./in/cut.pdf: ", "passed over photo.png", "1 of 4 files"))
    assert run("tag", "./in", "--jobs", "2").stdout == out.read_text("utf-8")


def test_stable_keys_outlast_an_insertion_and_low_confidence_is_counted():
    def ids(text, *options):
        done = run("tag", "--split", "lines", "--keys", "stable", *options, input=text)
        return [row["record"]["id"] for row in rows(done.stdout)], done.stderr

    first = TEXT.splitlines()[0]
    kept, said = ids(f"we walked home\n{first}", "--min-confidence", "0.5")
    assert kept == ids(first)[0]
    assert "Left out 1 " in said


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_named():
    with Path("/dev/full").open("w") as full:
        assert "standard output: cannot be written (No space" in run("tag", "refs.txt", stdout=full).stderr


def test_a_terminal_gets_a_progress_bar():
    screen, terminal = pty.openpty()
    done = run("tag", "refs.txt", stderr=terminal, env=os.environ | {"TERM": "xterm"})
    os.close(terminal)
    shown = b""
    with suppress(OSError):
        while piece := os.read(screen, 4096):
            shown += piece
    os.close(screen)
    assert b"Tagging" in shown
    assert len(rows(done.stdout)) == 5


def test_the_default_path_imports_nothing_heavy_and_numpy_only_once_threads_are_limited():
    script = """if True:
        import atexit, sys
        from citeparse.cli.main import main
        assert "numpy" not in sys.modules
        atexit.register(lambda: print(*sys.modules))
        main()
    """
    done = subprocess.run(
        [sys.executable, "-c", script, "tag", "refs.txt", "-o", "out"], text=True, check=True, **PIPES
    )
    assert {"torch", "numba", "pydantic", "yaml", "rich", "distributed"} & set(done.stdout.split()) == set()


def test_version_and_completion():
    assert run("--version").stdout.startswith("citeparse 0.")
    words = {"_CITEPARSE_COMPLETE": "complete_bash", "COMP_WORDS": "citeparse tag --format b", "COMP_CWORD": "3"}
    assert run(env=os.environ | words).stdout == "bibtex\n"


LIBRARY = """@book{quill, author = {Quill, Anna}, title = {Slack water and other tides}, year = 1999,
    publisher = {Aire Press}, doi = {10.1234/slack}}"""
CITED = "Quill, A. (1999). Slack water and other tides. Leeds: Aire Press."


def test_a_catalogue_is_asked_counted_and_never_overwritten():
    Path("library.bib").write_text(LIBRARY)
    done = run("tag", "--catalogue", "library.bib", "--complete", input=f"{CITED}\n{TEXT.splitlines()[0]}\n")
    found, absent = rows(done.stdout)
    assert (found["match"]["id"], found["record"]["DOI"], absent["match"]) == ("quill", "10.1234/slack", None)
    assert "1 found (0 with differences, 0 retracted), 1 not found." in done.stderr
    assert "also an input" in run("tag", "refs.txt", "--catalogue", "library.bib", "-o", "library.bib").stderr
